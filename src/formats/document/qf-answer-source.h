#pragma once

#include "qf-puzzle.h"

typedef enum
{
  QF_ANSWER_DRAWN,
  QF_ANSWER_PASTED,
  QF_ANSWER_FROM_FILE,
  QF_ANSWER_FROM_PROGRAM,
} QfAnswerSourceKind;

/* An answer in the form in which it was given: drawn cells or text. It is parsed and judged again
 * for each problem, so neither result is stored. It is immutable once shared. */
typedef struct
{
  guint id; /* the same in every version of one answer, and never 0 */
  QfAnswerSourceKind kind;
  char *name;

  /* Exactly one of the next three fields is set. */
  QfGrid *cells;      /* a drawn answer, of the size that the problem had when it was drawn */
  GBytes *text;       /* pasted, printed by the program, or last read from the file */
  QfVerdict *failure; /* why the program gave no answer to judge */

  char *path;  /* the local file that the text came from, or NULL */
  GFile *file; /* the watched file, reloaded whenever it changes; or NULL */
} QfAnswerSource;

QfAnswerSource *qf_answer_source_new_drawn (const char *name, const QfGrid *cells);
QfAnswerSource *qf_answer_source_new_pasted (const char *name, GBytes *text);
QfAnswerSource *qf_answer_source_new_from_file (const char *name, GFile *file, GBytes *text);
/* Creates the source for an answer in a saved document. The document may name any file, so @path is
 * not watched. */
QfAnswerSource *qf_answer_source_new_stored (const char *name, const char *path, GBytes *text);
QfAnswerSource *qf_answer_source_new_output (const char *name, GBytes *text);
/* The source for a program that crashed or hung. The given texts are shown in place of a
 * verdict. */
QfAnswerSource *qf_answer_source_new_failure (const char *name, const char *summary,
                                              const char *sentence);

/* These functions return a new version of the same answer, with the same id. */
QfAnswerSource *qf_answer_source_with_cells (const QfAnswerSource *self, const QfGrid *cells);
QfAnswerSource *qf_answer_source_with_text (const QfAnswerSource *self, GBytes *text);
/* @self must not be the failure of a program. */
QfAnswerSource *qf_answer_source_with_name (const QfAnswerSource *self, const char *name);
/* The new version does not watch any file. */
QfAnswerSource *qf_answer_source_with_path (const QfAnswerSource *self, const char *path);
/* The new version watches the file at its path. */
QfAnswerSource *qf_answer_source_with_file_followed (const QfAnswerSource *self);

QfAnswerSource *qf_answer_source_ref (const QfAnswerSource *self);
void qf_answer_source_unref (QfAnswerSource *self);
/* Returns an empty array that owns its QfAnswerSource elements. */
GPtrArray *qf_answer_sources_new (void);

/* Parses @self as an answer to @problem. A drawing is padded or cropped to the problem's size, and
 * @self keeps all its cells. Slow for a long text. */
QfAnswer *qf_answer_source_read (const QfAnswerSource *self, const QfProblem *problem);

/* These functions read as much text as is needed to judge it as an answer to @problem. They do
 * blocking I/O. */
GBytes *qf_read_answer_text (GInputStream *stream, const QfProblem *problem, QfControl *control,
                             GError **error);
GBytes *qf_load_answer_text (GFile *file, const QfProblem *problem, QfControl *control,
                             GError **error);
/* Loads an answer from @file. The answer is named after the file and watches it, unless it is a
 * pipe. Does blocking I/O. */
QfAnswerSource *qf_answer_source_load (GFile *file, const QfProblem *problem, QfControl *control,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfAnswerSource, qf_answer_source_unref)
