#pragma once

#include "qf-puzzle.h"

#define QF_MAX_MEGABYTES 1000000
#define QF_MIN_TIMEOUT 0.1
#define QF_MAX_TIMEOUT 600.0

/* The user's settings for the program that a document tests. Nothing runs until the user asks. The
 * command and the files are UTF-8, and never NULL. */
typedef struct
{
  const QfPuzzle *puzzle; /* the puzzle that the program solves; may differ from the document's */
  const char *command;    /* as typed, or the path of a source file */
  double timeout;         /* in seconds */
  guint megabytes;        /* 0 for no limit */
  const char *files; /* the name before “.in” and “.out”; empty for standard input and output */
  gboolean sanitize;
  gboolean panel_closed; /* ignored by qf_program_setup_equal(), since it affects no result */

  /* The fields below are never saved, so no file can set them. */
  gboolean unconfined;
  gboolean graded;          /* a pupil's program, which is confined as it was for grading */
  const char *pupil_folder; /* interned, or NULL */
} QfProgramSetup;

/* These three functions accept NULL. */
QfProgramSetup *qf_program_setup_copy (const QfProgramSetup *self);
void qf_program_setup_free (QfProgramSetup *self);
gboolean qf_program_setup_equal (const QfProgramSetup *a, const QfProgramSetup *b);

/* Returns @word as it is written in a command, with quotes only if it needs them. */
char *qf_command_quote_word (const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfProgramSetup, qf_program_setup_free)
