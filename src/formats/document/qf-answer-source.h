#pragma once

#include "qf-puzzle.h"

typedef enum
{
  QF_ANSWER_DRAWN,
  QF_ANSWER_PASTED,
  QF_ANSWER_FROM_FILE,
  QF_ANSWER_FROM_PROGRAM,
} QfAnswerSourceKind;

/* An answer as a person gave it. What it says depends on the problem that it is read for, so that
 * and its verdict are derived, and never stored. It never changes once shared. */
typedef struct
{
  guint id; /* the same in every version of one answer, and never 0 */
  QfAnswerSourceKind kind;
  char *name;

  /* It has one of these. */
  QfGrid *cells;      /* drawn; of the size that the problem had then */
  GBytes *text;       /* pasted, printed by the program, or last read from the file */
  QfVerdict *failure; /* why the program gave no answer to judge */

  GFile *file; /* the one that it follows, or NULL */
} QfAnswerSource;

QfAnswerSource *qf_answer_source_new_drawn (const char *name, const QfGrid *cells);
QfAnswerSource *qf_answer_source_new_pasted (const char *name, GBytes *text);
QfAnswerSource *qf_answer_source_new_from_file (const char *name, GFile *file, GBytes *text);
QfAnswerSource *qf_answer_source_new_output (const char *name, GBytes *text);
/* For a program that crashed or hung. These words stand in for a verdict. */
QfAnswerSource *qf_answer_source_new_failure (const char *name, const char *summary,
                                              const char *sentence);

/* The next version of the same answer. */
QfAnswerSource *qf_answer_source_with_cells (const QfAnswerSource *self, const QfGrid *cells);
QfAnswerSource *qf_answer_source_with_text (const QfAnswerSource *self, GBytes *text);

QfAnswerSource *qf_answer_source_ref (const QfAnswerSource *self);
void qf_answer_source_unref (QfAnswerSource *self);
/* An empty array that owns its answers. */
GPtrArray *qf_answer_sources_new (void);

/* What it says as an answer to @problem. A drawing follows the problem: it is padded or cropped to
 * its size, and loses nothing by that, since the source stays as it is. Slow for a long text. */
QfAnswer *qf_answer_source_read (const QfAnswerSource *self, const QfProblem *problem);

/* As much of @file as is needed to judge it as an answer to @problem. Blocks. */
GBytes *qf_load_answer_text (GFile *file, const QfProblem *problem, QfControl *control,
                             GError **error);
/* The answer that follows @file, named after it. Blocks. */
QfAnswerSource *qf_answer_source_load (GFile *file, const QfProblem *problem, QfControl *control,
                                       GError **error);
/* The same, if it is a regular file that has the form of an answer to @problem; or else NULL. */
QfAnswerSource *qf_answer_source_recognise (GFile *file, const QfProblem *problem,
                                            QfControl *control);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfAnswerSource, qf_answer_source_unref)
