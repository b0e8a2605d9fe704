#include "qf-answer-row.h"

#include <glib/gi18n.h>

#include "qf-alerts.h"
#include "qf-widgets.h"

struct _QfAnswerRow
{
  QfSection parent_instance;

  GtkWidget *check;
  GtkLabel *name;
  GtkLabel *status;
  GtkWidget *follow;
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

static void
edit_clicked_cb (QfAnswerRow *self)
{
  qf_document_show_answer (get_document (self), self->id);
  qf_controller_set_mode (qf_section_get_controller (QF_SECTION (self)), QF_MODE_ANSWER);
}

static void
follow_confirmed_cb (QfAnswerRow *self)
{
  qf_document_follow_answer (get_document (self), self->id);
}

/* A document from someone else can name any file, so the user sees the path before it is read. */
static void
follow_clicked_cb (QfAnswerRow *self)
{
  static const QfResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "follow", N_ ("_Follow File") },
    { NULL },
  };
  const QfContents *contents = qf_document_get_contents (get_document (self));
  g_autofree char *path =
      g_filename_display_name (qf_contents_find_answer (contents, self->id)->path);
  g_autofree char *body = g_strdup_printf (
      _ ("The text of this file will replace the answer, now and whenever the file "
         "changes, and will be saved in the document:\n\n%s"),
      path);

  g_signal_connect_object (qf_ask (GTK_WIDGET (self), _ ("Follow This File?"), body, responses),
                           "response::follow", G_CALLBACK (follow_confirmed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
remove_clicked_cb (QfAnswerRow *self)
{
  qf_document_remove_answer (get_document (self), self->id);
}

/* The headline has the cost or the verdict of the answer that is shown, so its row tells where it
 * comes from. */
static const char *
describe_origin (const QfAnswerSource *answer)
{
  static const char *const origins[] = {
    [QF_ANSWER_DRAWN] = N_ ("Drawn here"),
    [QF_ANSWER_PASTED] = N_ ("From the clipboard"),
    [QF_ANSWER_FROM_FILE] = N_ ("Read again when the file changes"),
    [QF_ANSWER_FROM_PROGRAM] = N_ ("Printed by the program"),
  };

  if (answer->path != NULL && answer->file == NULL)
    return _ ("Saved in the document");
  return _ (origins[answer->kind]);
}

static void
update_own (QfAnswerRow *self, const QfDisplayState *shown)
{
  const QfComparison *comparison = qf_display_state_get_comparison (shown);
  g_autofree char *status = NULL;

  if (comparison == NULL)
    status = g_strdup (_ ("Not solved yet"));
  else if (shown->contents->view_options.shown != QF_OWN_ANSWER)
    status = comparison->problem->puzzle->headline (comparison->solution);
  else
    status =
        g_strdup (comparison->solution->status == QF_STATUS_UNPROVEN ? _ ("The best found so far")
                                                                     : _ ("Proven"));
  gtk_label_set_label (self->status, status);
}

static void
update_other (QfAnswerRow *self, const QfDisplayState *shown, const QfAnswerSource *answer)
{
  const QfVerdict *verdict = qf_display_state_get_verdict (shown, answer->id);
  gboolean is_headline = verdict != NULL && verdict == shown->scene->verdict;

  gtk_label_set_label (self->status, is_headline       ? describe_origin (answer)
                                     : verdict != NULL ? verdict->summary
                                                       : _ ("Not judged yet"));
  qf_widget_set_verdict_style (GTK_WIDGET (self->status), is_headline ? NULL : verdict);
  gtk_widget_set_visible (self->follow, answer->path != NULL && answer->file == NULL);
  gtk_widget_set_visible (self->edit, answer->kind == QF_ANSWER_DRAWN);
  gtk_widget_set_visible (self->remove, TRUE);
}

static void
qf_answer_row_update (QfSection *section, const QfDisplayState *shown)
{
  QfAnswerRow *self = QF_ANSWER_ROW (section);
  const QfAnswerSource *answer = qf_contents_find_answer (shown->contents, self->id);

  /* An answer that has gone is about to lose its row. */
  if (self->id != QF_OWN_ANSWER && answer == NULL)
    return;

  if (shown->contents->view_options.shown == self->id)
    gtk_widget_set_state_flags (self->check, GTK_STATE_FLAG_CHECKED, FALSE);
  else
    gtk_widget_unset_state_flags (self->check, GTK_STATE_FLAG_CHECKED);
  gtk_label_set_label (self->name, qf_contents_get_answer_name (shown->contents, self->id));
  qf_widget_set_css_class (GTK_WIDGET (self->status), "stale",
                           shown->freshness != QF_SCENE_CURRENT);
  if (answer != NULL)
    update_other (self, shown, answer);
  else
    update_own (self, shown);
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
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, follow);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, edit);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, follow_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, edit_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
qf_answer_row_init (QfAnswerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qf_answer_row_new (QfController *controller, guint id)
{
  QfAnswerRow *self = g_object_new (QF_TYPE_ANSWER_ROW, NULL);

  self->id = id;
  qf_section_set_controller (QF_SECTION (self), controller);
  return GTK_WIDGET (self);
}

guint
qf_answer_row_get_id (QfAnswerRow *self)
{
  return self->id;
}
