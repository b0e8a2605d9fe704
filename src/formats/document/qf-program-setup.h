#pragma once

#include "qf-puzzle.h"

#define QF_MAX_MEGABYTES 1000000
#define QF_MIN_TIMEOUT 0.1
#define QF_MAX_TIMEOUT 600.0

/* The program that a document is for testing, as the person set it up. It is only data: nothing
 * runs until they ask. Its strings are UTF-8, and never NULL. */
typedef struct
{
  const QfPuzzle *puzzle; /* that it solves, which need not be the document's */
  const char *command;    /* as typed, or the path of a source */
  double timeout;         /* in seconds */
  guint megabytes;        /* 0 for no limit */
  const char *files; /* the name before “.in” and “.out”; empty for standard input and output */
  gboolean sanitize;
} QfProgramSetup;

/* All three accept NULL. */
QfProgramSetup *qf_program_setup_copy (const QfProgramSetup *self);
void qf_program_setup_free (QfProgramSetup *self);
gboolean qf_program_setup_equal (const QfProgramSetup *a, const QfProgramSetup *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfProgramSetup, qf_program_setup_free)
