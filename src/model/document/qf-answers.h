#pragma once

#include "qf-candidate.h"

/* The list of answers, as a GListModel of QfCandidate with Quadflip's own first, and what the
 * person has chosen to see of them.
 *
 * Signal "chosen": a choice has changed.
 * Signal "edited": an answer has come, gone or changed. */
#define QF_TYPE_ANSWERS (qf_answers_get_type ())
G_DECLARE_FINAL_TYPE (QfAnswers, qf_answers, QF, ANSWERS, GObject)

typedef struct
{
  QfCandidate *shown;
  QfCandidate *reference; /* what it is compared with; NULL for the ideal */
  guint64 best_index;     /* which of the best answers is shown as Quadflip's own */
  int step;
} QfChoices;

QfAnswers *qf_answers_new (void);
GListModel *qf_answers_get_list (QfAnswers *self);
QfCandidate *qf_answers_get_own (QfAnswers *self);

/* Adds it, in place of one for the same file, and shows it. */
void qf_answers_add (QfAnswers *self, QfCandidate *candidate);
void qf_answers_remove (QfAnswers *self, QfCandidate *candidate);
/* Leaves only Quadflip's own. */
void qf_answers_clear (QfAnswers *self);
/* @name, with a number after it if an answer has that name already. */
char *qf_answers_make_name (QfAnswers *self, const char *name);

const QfChoices *qf_answers_get_choices (QfAnswers *self);
void qf_answers_show (QfAnswers *self, QfCandidate *candidate);
void qf_answers_show_best (QfAnswers *self, guint64 index);
void qf_answers_compare_with (QfAnswers *self, QfCandidate *reference);
void qf_answers_set_step (QfAnswers *self, int step);
/* Drops the choices that made sense only for the last problem. */
void qf_answers_rewind (QfAnswers *self);

/* Quadflip's own is the first best answer when it is the reference, so it can be compared with the
 * others. No other answer can be compared with itself. */
gboolean qf_answers_can_compare_with (QfAnswers *self, QfCandidate *reference);
