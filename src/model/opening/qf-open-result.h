#pragma once

#include "qf-document.h"
#include "qf-screenshot.h"

/* Where the data to open came from. */
typedef enum
{
  QF_SOURCE_FILES,     /* chosen, dropped, copied in a file manager or named on the command line */
  QF_SOURCE_CLIPBOARD, /* pasted text or a pasted image */
  QF_SOURCE_TABLE,     /* a row of the open folder: no rules are kept, and no question is asked */
} QfOpenSource;

typedef enum
{
  QF_OPEN_ERROR,
  QF_OPEN_DOCUMENT,       /* contents that are ready to show */
  QF_OPEN_IMPORT,         /* data whose size, threshold or symbols the user must choose */
  QF_OPEN_SCREENSHOT,     /* a picture that probably shows a board */
  QF_OPEN_ANSWERS,        /* what the user gave as answers to the open grid */
  QF_OPEN_LIKELY_ANSWERS, /* outputs without an input, which may be answers to the open grid */
  QF_OPEN_FOLDER,         /* several grid files, with the contents of the first readable file */
  QF_OPEN_PROGRAM,        /* only a program */
  QF_OPEN_SUBMISSIONS,    /* a folder of programs to grade */
} QfOpenKind;

/* The result of qf_classify(), immutable once returned. The kind is the most likely interpretation.
 * The fields for other interpretations are set too, in case the user prefers one. Unset fields are
 * NULL. */
typedef struct
{
  QfOpenKind kind;
  QfOpenSource source;
  QfOrigin *origin; /* never NULL */
  GError *error;

  QfReadResult *reading;
  QfContents *contents; /* what the file holds; for a plain grid file, with the answers below */
  QfProblem *problem;   /* the problem of the contents, under any rules that were kept */
  GString *notice;      /* lines to show with the document; may be empty */
  QfScreenshot *screenshot;
  GPtrArray *answers; /* of QfAnswerSource; may be empty */

  GPtrArray *grid_files; /* of GFile, in natural order */
  GFile *folder;         /* the folder, if one was opened */
  GFile *program;        /* may be set for any kind */
} QfOpenResult;

QfOpenResult *qf_open_result_new (QfOpenSource source, const char *name, GFile *file);
QfOpenResult *qf_open_result_ref (const QfOpenResult *self);
void qf_open_result_unref (QfOpenResult *self);

/* @self must have a reading and must not be shared yet. Always sets the kind. Also sets the
 * contents, the problem and the notice if the user has no choices to make. @current is the problem
 * in the window, whose puzzle and rules apply where the reading has none. */
void qf_open_result_interpret (QfOpenResult *self, const QfProblem *current);

/* TRUE for pasted cells with no header, holes or states, which can float over the open grid. */
gboolean qf_open_result_is_pasted_cells (const QfOpenResult *self);
/* Returns a blank document if there are no contents, as for a folder of unreadable files. */
QfDocument *qf_open_result_make_document (const QfOpenResult *self);

/* Returns @problem with the rules of @current, unless @problem has its own rules or those of
 * @current do not fit it. A user who has set up a game's rules wants them for the next board too.
 * If @current has rules, adds a line to @notice that says whether they were kept. */
QfProblem *qf_keep_rules (const QfProblem *problem, const QfProblem *current, GString *notice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfOpenResult, qf_open_result_unref)
