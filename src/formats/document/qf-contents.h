#pragma once

#include "qf-answer-source.h"
#include "qf-program-setup.h"

#define QF_MAX_ANSWERS 200

/* In place of the id of a QfAnswerSource. */
#define QF_OWN_ANSWER 0u
#define QF_NO_ANSWER G_MAXUINT

/* What a person has chosen to see. */
typedef struct
{
  guint shown;
  guint reference;    /* what it is laid over; QF_NO_ANSWER for the ideal */
  guint64 best_index; /* which of the best answers is shown as Quadflip's own */
  int step;
  gboolean asks_why; /* the problem is impossible */
} QfViewOptions;

#define QF_VIEW_OPTIONS_SHOWING(id) ((QfViewOptions){ (id), QF_NO_ANSWER, 0, QF_STEP_NONE })

gboolean qf_view_options_equal (const QfViewOptions *a, const QfViewOptions *b);
/* Quadflip's own is the first best answer when it is the reference, so it can be compared with the
 * others. No other answer can be compared with itself. */
gboolean qf_view_options_allow_reference (const QfViewOptions *self, guint reference);

/* All that a document holds at one moment. It never changes, so a worker may save or judge it while
 * the person goes on. Versions share whatever they have in common. */
struct _QfContents
{
  const QfProblem *problem;
  GPtrArray *answers;            /* of QfAnswerSource, without Quadflip's own */
  QfViewOptions view_options;    /* they name only answers that are there */
  const QfProgramSetup *program; /* or NULL */
};

#define QF_TYPE_CONTENTS (qf_contents_get_type ())
GType qf_contents_get_type (void);

QfContents *qf_contents_new (const QfProblem *problem);
QfContents *qf_contents_ref (const QfContents *self);
void qf_contents_unref (QfContents *self);
/* As qf_problem_assign(). */
gboolean qf_contents_assign (QfContents **slot, const QfContents *contents);

/* Everything but the problem stays as it is. */
QfContents *qf_contents_around (const QfContents *self, const QfProblem *problem);
/* TRUE if they share everything but the problem. */
gboolean qf_contents_same_around (const QfContents *a, const QfContents *b);

/* Drops a program's output and the choices that made sense only for the old problem. */
QfContents *qf_contents_with_problem (const QfContents *self, const QfProblem *problem);
QfContents *qf_contents_with_view_options (const QfContents *self, QfViewOptions view_options);
QfContents *qf_contents_with_answers (const QfContents *self, GPtrArray *answers);
QfContents *qf_contents_with_program (const QfContents *self, const QfProgramSetup *program);
/* It takes the place of an older version, of an answer from the same file or, for a program's
 * output, of the last output. Otherwise it goes at the end. */
QfContents *qf_contents_with_answer (const QfContents *self, const QfAnswerSource *answer);
QfContents *qf_contents_without_answer (const QfContents *self, guint id);
QfContents *qf_contents_without_output (const QfContents *self);

/* Both return NULL if there is none. */
const QfAnswerSource *qf_contents_find_answer (const QfContents *self, guint id);
const QfAnswerSource *qf_contents_find_output (const QfContents *self);
/* Translated. @id may be QF_OWN_ANSWER. */
const char *qf_contents_get_answer_name (const QfContents *self, guint id);
/* @name, with a number after it if an answer has that name already. */
char *qf_contents_make_answer_name (const QfContents *self, const char *name);

/* Whether the person has added and drawn the same in both. What a program or a followed file has
 * said meanwhile is not their doing, and does not count. */
gboolean qf_contents_same_answers (const QfContents *a, const QfContents *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfContents, qf_contents_unref)
