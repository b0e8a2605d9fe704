#pragma once

#include "qf-diagnostic.h"
#include "qf-run.h"

typedef struct
{
  double timeout; /* seconds of CPU time for one run of the compiler */
  gboolean sanitize;
  gboolean unconfined;
  /* Set if more builds will follow, so that a missing precompiled header is created in the
   * background. */
  gboolean precompile;
} QfBuildOptions;

/* The compilation of one source: the inputs, and then the results, which the caller owns. */
typedef struct
{
  const QfToolchain *toolchain;
  const char *copy; /* the source's copy, in the folder where the compiler runs */
  const char *home; /* the original source's folder, which holds its headers */
  const char *text;
  QfBuildOptions options;

  GStrv argv;  /* the command that runs the program */
  char *note;  /* a sentence, if the source needed an older standard */
  GBytes *log; /* what the compiler printed, if it refused the source */
  QfDiagnostic diagnostic;
} QfCompilation;

/* Runs the compiler, more than once if C++ needs an older standard. Blocks. The error's domain is
 * QF_ERROR only if the source is at fault. */
gboolean qf_compile (QfCompilation *self, GCancellable *cancellable, GError **error);
