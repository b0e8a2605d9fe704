#pragma once

#include "qf-puzzle.h"

#define QF_MAX_MEGABYTES 1000000
#define QF_MIN_TIMEOUT 0.1
#define QF_MAX_TIMEOUT 600.0

/* The program that a document is for testing, as the user set it up. Nothing runs until they ask.
 * The command and the files are UTF-8, and never NULL. */
typedef struct
{
  const QfPuzzle *puzzle; /* the puzzle that the program solves; the document's may differ */
  const char *command;    /* as typed, or the path of a source */
  double timeout;         /* in seconds */
  guint megabytes;        /* 0 for no limit */
  const char *files; /* the name before “.in” and “.out”; empty for standard input and output */
  gboolean sanitize;
  gboolean panel_closed; /* qf_program_setup_equal() ignores it, since no result depends on it */

  /* These are never saved, so no file can set them. */
  gboolean unconfined;
  gboolean graded;          /* it is a pupil's program, and is confined as it was for grading */
  const char *pupil_folder; /* interned, or NULL */
} QfProgramSetup;

/* These three functions accept NULL. */
QfProgramSetup *qf_program_setup_copy (const QfProgramSetup *self);
void qf_program_setup_free (QfProgramSetup *self);
gboolean qf_program_setup_equal (const QfProgramSetup *a, const QfProgramSetup *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfProgramSetup, qf_program_setup_free)
