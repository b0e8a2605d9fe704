#include "qf-answer-row.h"

#include <glib/gi18n.h>

#include "qf-widgets.h"

struct _QfAnswerRow
{
  QfSection parent_instance;

  GtkWidget *check;
  GtkLabel *name;
  GtkLabel *status;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *edit;
  GtkWidget *remove;

  QfCandidate *candidate;
};

G_DEFINE_FINAL_TYPE (QfAnswerRow, qf_answer_row, QF_TYPE_SECTION)

static QfAnswers *
get_answers (QfAnswerRow *self)
{
  return qf_review_get_answers (qf_section_get_review (QF_SECTION (self)));
}

/* Goes round, so that the button under the pointer or the focus never turns insensitive. */
static void
step_best (QfAnswerRow *self, gboolean forwards)
{
  QfBestCounter *tally = qf_review_get_tally (qf_section_get_review (QF_SECTION (self)));
  guint64 index = qf_answers_get_choices (get_answers (self))->best_index;
  QfCount count;
  guint64 n;

  if (!qf_best_counter_is_current (tally) || !qf_best_counter_get (tally, &count) ||
      count.mantissa == 0)
    return;

  n = qf_count_saturate (count);
  if (forwards)
    qf_answers_show_best (get_answers (self), (index + 1) % n);
  else if (index > 0 || count.exponent == 0)
    qf_answers_show_best (get_answers (self), (index + n - 1) % n);
}

static void
previous_clicked_cb (QfAnswerRow *self)
{
  step_best (self, FALSE);
}

static void
next_clicked_cb (QfAnswerRow *self)
{
  step_best (self, TRUE);
}

static void
edit_clicked_cb (QfAnswerRow *self)
{
  qf_answers_show (get_answers (self), self->candidate);
  qf_review_set_mode (qf_section_get_review (QF_SECTION (self)), QF_MODE_ANSWER);
}

static void
remove_clicked_cb (QfAnswerRow *self)
{
  qf_answers_remove (get_answers (self), self->candidate);
}

static char *
describe_own (const QfSolution *solution, const QfCount *count, guint64 index)
{
  g_autofree char *total = NULL;

  if (solution == NULL)
    return g_strdup (_ ("Not solved yet"));
  if (solution->status == QF_STATUS_IMPOSSIBLE)
    return g_strdup (_ ("Proven impossible"));
  if (solution->status == QF_STATUS_UNPROVEN)
    return g_strdup (_ ("The best found so far"));
  if (count == NULL)
    return g_strdup (_ ("Proven best"));
  if (qf_count_saturate (*count) <= 1)
    return g_strdup (_ ("The only best answer"));

  total = qf_count_to_label (*count);
  /* Translators: which of the equally good answers is shown, and how many there are. */
  return g_strdup_printf (_ ("%'llu of %s best"), index + 1ULL, total);
}

static void
update_own (QfAnswerRow *self, QfReview *review)
{
  const QfComparison *shown =
      qf_review_is_waiting (review) ? NULL : qf_review_get_comparison (review);
  QfBestCounter *tally = qf_review_get_tally (review);
  QfCount count;
  gboolean counted = qf_best_counter_get (tally, &count) && shown != NULL;
  gboolean several = counted && qf_count_saturate (count) > 1;
  guint64 index = qf_answers_get_choices (get_answers (self))->best_index;
  gboolean is_another_best = index > 0 && shown != NULL && shown->answer_name != NULL;
  g_autofree char *status =
      describe_own (shown != NULL ? shown->solution : NULL, counted ? &count : NULL, index);

  gtk_label_set_label (self->name, is_another_best ? shown->answer_name
                                                   : qf_candidate_get_name (self->candidate));
  gtk_label_set_label (self->status, status);
  qf_widget_set_css_class (GTK_WIDGET (self->status), "stale",
                           shown != NULL && !qf_best_counter_is_current (tally));
  gtk_widget_set_visible (self->previous, several);
  gtk_widget_set_visible (self->next, several);
}

static void
update_other (QfAnswerRow *self, QfReview *review)
{
  const QfVerdict *verdict =
      qf_review_is_waiting (review) ? NULL : qf_candidate_get_verdict (self->candidate);

  gtk_label_set_label (self->status, verdict != NULL ? verdict->summary : _ ("Not judged yet"));
  qf_widget_set_verdict_style (GTK_WIDGET (self->status), verdict);
  qf_widget_set_css_class (GTK_WIDGET (self->status), "stale", !qf_review_is_current (review));
  gtk_widget_set_visible (self->edit, qf_candidate_get_sheet (self->candidate) != NULL);
  gtk_widget_set_visible (self->remove, TRUE);
}

static void
qf_answer_row_update (QfSection *section, QfReview *review)
{
  QfAnswerRow *self = QF_ANSWER_ROW (section);
  QfAnswers *answers = get_answers (self);

  gtk_widget_set_visible (self->check,
                          g_list_model_get_n_items (qf_answers_get_list (answers)) > 1);
  if (qf_answers_get_choices (answers)->shown == self->candidate)
    gtk_widget_set_state_flags (self->check, GTK_STATE_FLAG_CHECKED, FALSE);
  else
    gtk_widget_unset_state_flags (self->check, GTK_STATE_FLAG_CHECKED);
  if (self->candidate == qf_answers_get_own (answers))
    update_own (self, review);
  else
    update_other (self, review);
}

static void
qf_answer_row_finalize (GObject *object)
{
  g_clear_object (&QF_ANSWER_ROW (object)->candidate);

  G_OBJECT_CLASS (qf_answer_row_parent_class)->finalize (object);
}

static void
qf_answer_row_class_init (QfAnswerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_answer_row_finalize;
  QF_SECTION_CLASS (klass)->update = qf_answer_row_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-answer-row.ui");
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, check);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, name);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, status);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, previous);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, next);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, edit);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, edit_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
qf_answer_row_init (QfAnswerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qf_answer_row_new (QfReview *review, QfCandidate *candidate)
{
  QfAnswerRow *self = g_object_new (QF_TYPE_ANSWER_ROW, NULL);

  self->candidate = g_object_ref (candidate);
  gtk_label_set_label (self->name, qf_candidate_get_name (candidate));
  qf_section_set_review (QF_SECTION (self), review);
  return GTK_WIDGET (self);
}
