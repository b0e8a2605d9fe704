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

  guint id;
};

G_DEFINE_FINAL_TYPE (QfAnswerRow, qf_answer_row, QF_TYPE_SECTION)

static QfDocument *
get_document (QfAnswerRow *self)
{
  return qf_section_get_document (QF_SECTION (self));
}

/* Goes round, so that the button under the pointer or the focus never turns insensitive. */
static void
step_best (QfAnswerRow *self, gboolean forwards)
{
  const QfPresentation *shown = qf_section_get_presentation (QF_SECTION (self));
  QfChoices choices = QF_CHOICES_SHOWING (QF_OWN_ANSWER);
  guint64 index = shown->contents->choices.best_index;
  guint64 n = qf_count_saturate (shown->n_best);

  if (!shown->count_is_current || n == 0 || (!forwards && index == 0 && shown->n_best.exponent > 0))
    return;

  choices.reference = shown->contents->choices.reference;
  choices.best_index = forwards ? (index + 1) % n : (index > 0 ? index : n) - 1;
  qf_document_choose (get_document (self), choices);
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
  qf_document_show_answer (get_document (self), self->id);
  qf_review_set_mode (qf_section_get_review (QF_SECTION (self)), QF_MODE_ANSWER);
}

static void
remove_clicked_cb (QfAnswerRow *self)
{
  qf_document_remove_answer (get_document (self), self->id);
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
update_own (QfAnswerRow *self, const QfPresentation *shown)
{
  const QfComparison *comparison = qf_presentation_get_comparison (shown);
  guint64 n_best = comparison != NULL ? qf_count_saturate (shown->n_best) : 0;
  guint64 index = shown->contents->choices.best_index;
  gboolean is_another_best = index > 0 && comparison != NULL && comparison->answer_name != NULL;
  g_autofree char *status = describe_own (comparison != NULL ? comparison->solution : NULL,
                                          n_best > 0 ? &shown->n_best : NULL, index);

  gtk_label_set_label (
      self->name, is_another_best ? comparison->answer_name
                                  : qf_contents_get_answer_name (shown->contents, QF_OWN_ANSWER));
  gtk_label_set_label (self->status, status);
  qf_widget_set_css_class (GTK_WIDGET (self->status), "stale",
                           comparison != NULL && !shown->count_is_current);
  gtk_widget_set_visible (self->previous, n_best > 1);
  gtk_widget_set_visible (self->next, n_best > 1);
}

static void
update_other (QfAnswerRow *self, const QfPresentation *shown, const QfAnswerSource *answer)
{
  const QfVerdict *verdict = qf_presentation_get_verdict (shown, answer->id);

  gtk_label_set_label (self->name, answer->name);
  gtk_label_set_label (self->status, verdict != NULL ? verdict->summary : _ ("Not judged yet"));
  qf_widget_set_verdict_style (GTK_WIDGET (self->status), verdict);
  qf_widget_set_css_class (GTK_WIDGET (self->status), "stale",
                           shown->freshness != QF_SCENE_CURRENT);
  gtk_widget_set_visible (self->edit, answer->kind == QF_ANSWER_DRAWN);
  gtk_widget_set_visible (self->remove, TRUE);
}

static void
qf_answer_row_update (QfSection *section, const QfPresentation *shown)
{
  QfAnswerRow *self = QF_ANSWER_ROW (section);
  const QfAnswerSource *answer = qf_contents_find_answer (shown->contents, self->id);

  gtk_widget_set_visible (self->check, shown->contents->answers->len > 0);
  if (shown->contents->choices.shown == self->id)
    gtk_widget_set_state_flags (self->check, GTK_STATE_FLAG_CHECKED, FALSE);
  else
    gtk_widget_unset_state_flags (self->check, GTK_STATE_FLAG_CHECKED);

  /* An answer that has gone is about to lose its row. */
  if (self->id == QF_OWN_ANSWER)
    update_own (self, shown);
  else if (answer != NULL)
    update_other (self, shown, answer);
}

static void
qf_answer_row_class_init (QfAnswerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
qf_answer_row_new (QfReview *review, guint id)
{
  QfAnswerRow *self = g_object_new (QF_TYPE_ANSWER_ROW, NULL);

  self->id = id;
  qf_section_set_review (QF_SECTION (self), review);
  return GTK_WIDGET (self);
}

guint
qf_answer_row_get_id (QfAnswerRow *self)
{
  return self->id;
}
