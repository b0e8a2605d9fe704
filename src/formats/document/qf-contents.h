#pragma once

#include "qf-answer-source.h"
#include "qf-program-setup.h"

#define QF_MAX_ANSWERS 200

/* Special values for an answer's id: Quadflip's own answer, and no answer. */
#define QF_OWN_ANSWER 0u
#define QF_NO_ANSWER G_MAXUINT

/* Which answer and which step of a document are shown. */
typedef struct
{
  guint shown;
  guint reference;    /* the answer to compare with; QF_NO_ANSWER for the ideal */
  guint64 best_index; /* which of the solver's equally good answers is shown */
  int step;
  gboolean asks_why; /* show the proof that the problem is impossible */
} QfViewOptions;

#define QF_VIEW_OPTIONS_SHOWING(id) ((QfViewOptions){ (id), QF_NO_ANSWER, 0, QF_STEP_NONE })

gboolean qf_view_options_equal (const QfViewOptions *a, const QfViewOptions *b);
/* An answer cannot be its own reference. The exception is Quadflip's own answer while a best answer
 * other than the first is shown, because as a reference it always means the first best answer. */
gboolean qf_view_options_allow_reference (const QfViewOptions *self, guint reference);

/* A snapshot of everything in a document. It is immutable, so a worker thread can save or judge it
 * while the user edits. Snapshots share their unchanged parts. */
struct _QfContents
{
  const QfProblem *problem;
  GPtrArray *answers;            /* of QfAnswerSource; the solver's answer is not included */
  QfViewOptions view_options;    /* refer only to answers that exist */
  const QfProgramSetup *program; /* or NULL */

  /* The next two fields may be NULL. They may come from a file, so check them against the problem
   * before use. */
  const QfGrid *first_row;  /* the first row of moves, while the steps show the method */
  const QfGrid *best_found; /* the best answer that a long search has found */
};

#define QF_TYPE_CONTENTS (qf_contents_get_type ())
GType qf_contents_get_type (void);

QfContents *qf_contents_new (const QfProblem *problem);
QfContents *qf_contents_ref (const QfContents *self);
void qf_contents_unref (QfContents *self);
/* Stores a reference to @contents in @slot. Returns TRUE if @slot held different contents. */
gboolean qf_contents_assign (QfContents **slot, const QfContents *contents);

/* Replaces the problem, and keeps everything else. */
QfContents *qf_contents_around (const QfContents *self, const QfProblem *problem);
/* TRUE if the two snapshots share everything except the problem. */
gboolean qf_contents_same_around (const QfContents *a, const QfContents *b);

/* Replaces the problem, and drops what was valid only for the old one: a program's output, the
 * step, the reference and the best answer found. */
QfContents *qf_contents_with_problem (const QfContents *self, const QfProblem *problem);
QfContents *qf_contents_with_view_options (const QfContents *self, QfViewOptions view_options);
QfContents *qf_contents_with_answers (const QfContents *self, GPtrArray *answers);
QfContents *qf_contents_with_program (const QfContents *self, const QfProgramSetup *program);
QfContents *qf_contents_with_first_row (const QfContents *self, const QfGrid *first_row);
QfContents *qf_contents_with_best_found (const QfContents *self, const QfGrid *best_found);
/* @answer replaces its own older version, an answer from the same file or, if it is a program's
 * output, the previous output. Otherwise it is appended. */
QfContents *qf_contents_with_answer (const QfContents *self, const QfAnswerSource *answer);
/* Adds folder names to distinguish answers from files of the same name, as in "a/03.out". An answer
 * that the user has renamed keeps its name. */
QfContents *qf_contents_with_distinct_names (const QfContents *self);
QfContents *qf_contents_without_answer (const QfContents *self, guint id);
QfContents *qf_contents_without_output (const QfContents *self);

/* These two functions return NULL if there is no such answer. */
const QfAnswerSource *qf_contents_find_answer (const QfContents *self, guint id);
const QfAnswerSource *qf_contents_find_output (const QfContents *self);
/* Returns the translated name of answer @id, which may be QF_OWN_ANSWER for the solver's. */
const char *qf_contents_get_answer_name (const QfContents *self, guint id);
/* Returns @name, with a number appended if an answer already has that name. */
char *qf_contents_make_answer_name (const QfContents *self, const char *name);

/* TRUE if both snapshots have the same added answers, with the same names and drawn cells. A
 * program's output and new text from a watched file are ignored, since they are not the user's
 * edits. */
gboolean qf_contents_same_answers (const QfContents *a, const QfContents *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfContents, qf_contents_unref)
