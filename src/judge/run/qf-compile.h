#pragma once

#include "qf-diagnostic.h"
#include "qf-run.h"

typedef struct
{
  double timeout; /* seconds of processor time for one run of the compiler */
  gboolean sanitize;
  gboolean unconfined;
  /* More builds will follow, so a missing precompiled header is worth making in the background. */
  gboolean precompile;
} QfBuildOptions;

/* The compiling of one source: what to compile, and then the results, which the caller owns. */
typedef struct
{
  const QfToolchain *toolchain;
  const char *copy; /* the source's copy, in the folder where the compiler runs */
  const char *home; /* the folder of the original, where its headers are */
  const char *text;
  QfBuildOptions options;

  GStrv argv;  /* the command that runs the program */
  char *note;  /* a sentence, if it needed an older standard */
  GBytes *log; /* what the compiler printed, if it refused the source */
  QfDiagnostic diagnostic;
} QfCompilation;

/* Runs the compiler, more than once if C++ needs an older standard. Blocks. Fails with a QF_ERROR
 * if the source is at fault, and in another domain if it is not. */
gboolean qf_compile (QfCompilation *self, GCancellable *cancellable, GError **error);
