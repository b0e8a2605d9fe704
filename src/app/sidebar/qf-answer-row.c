#include "qf-answer-row.h"

#include <glib/gi18n.h>

#include "qf-alerts.h"
#include "qf-widgets.h"

#define MAX_NAME_LENGTH 255

struct _QfAnswerRow
{
  QfSection parent_instance;

  GtkWidget *check;
  GtkLabel *name;
  GtkLabel *status;
  GtkWidget *follow;
  GtkWidget *edit;
  GtkWidget *rename;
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
  static const QfAlertResponse responses[] = {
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
rename_confirmed_cb (QfAnswerRow *self, const char *response, AdwMessageDialog *dialog)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));

  qf_document_rename_answer (get_document (self), self->id, gtk_editable_get_text (entry));
}

static void
rename_clicked_cb (QfAnswerRow *self)
{
  static const QfAlertResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "rename", N_ ("_Rename"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  AdwMessageDialog *dialog = qf_ask (GTK_WIDGET (self), _ ("Rename Answer"), "", responses);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", gtk_label_get_text (self->name),
                                   "max-length", MAX_NAME_LENGTH, "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  adw_message_dialog_set_extra_child (dialog, entry);
  gtk_widget_grab_focus (entry);
  g_signal_connect_object (dialog, "response::rename", G_CALLBACK (rename_confirmed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
remove_clicked_cb (QfAnswerRow *self)
{
  qf_document_remove_answer (get_document (self), self->id);
}

static const char *
describe_origin (const QfAnswerSource *answer)
{
  static const char *const origins[] = {
    [QF_ANSWER_DRAWN] = N_ ("Drawn here"),
    [QF_ANSWER_PASTED] = N_ ("From the clipboard"),
    [QF_ANSWER_FROM_FILE] = N_ ("Updates with its file"),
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
  else
    status = comparison->problem->puzzle->headline (comparison->solution);
  gtk_label_set_label (self->status, status);
}

static void
update_other (QfAnswerRow *self, const QfDisplayState *shown, const QfAnswerSource *answer)
{
  const QfVerdict *verdict = qf_display_state_get_verdict (shown, answer->id);

  gtk_label_set_label (self->status, verdict != NULL ? verdict->summary : _ ("Not judged yet"));
  qf_widget_set_verdict_style (GTK_WIDGET (self->status), verdict);
  gtk_widget_set_visible (self->follow, answer->path != NULL && answer->file == NULL);
  gtk_widget_set_visible (self->edit, answer->kind == QF_ANSWER_DRAWN);
  gtk_widget_set_visible (self->rename, answer->kind != QF_ANSWER_FROM_PROGRAM);
  gtk_widget_set_visible (self->remove, TRUE);
}

static void
qf_answer_row_update (QfSection *section, const QfDisplayState *shown)
{
  QfAnswerRow *self = QF_ANSWER_ROW (section);
  const QfAnswerSource *answer = qf_contents_find_answer (shown->contents, self->id);

  /* The answer was removed, and the list is about to remove this row. */
  if (self->id != QF_OWN_ANSWER && answer == NULL)
    return;

  if (shown->contents->view_options.shown == self->id)
    gtk_widget_set_state_flags (self->check, GTK_STATE_FLAG_CHECKED, FALSE);
  else
    gtk_widget_unset_state_flags (self->check, GTK_STATE_FLAG_CHECKED);
  gtk_label_set_label (self->name, qf_contents_get_answer_name (shown->contents, self->id));
  qf_widget_set_css_class (GTK_WIDGET (self->status), "stale",
                           shown->scene_status != QF_SCENE_CURRENT);
  if (answer != NULL)
    update_other (self, shown, answer);
  else
    update_own (self, shown);
}

/* Shows the name and the verdict in a tooltip, because the row may truncate them. */
static gboolean
qf_answer_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard,
                             GtkTooltip *tooltip)
{
  QfAnswerRow *self = QF_ANSWER_ROW (widget);
  const QfAnswerSource *answer =
      qf_contents_find_answer (qf_document_get_contents (get_document (self)), self->id);
  g_autofree char *text =
      g_strjoin ("\n", gtk_label_get_text (self->name), gtk_label_get_text (self->status),
                 answer != NULL ? describe_origin (answer) : NULL, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

/* Uses the two labels as the accessible name of the list's row. */
static void
qf_answer_row_root (GtkWidget *widget)
{
  QfAnswerRow *self = QF_ANSWER_ROW (widget);

  GTK_WIDGET_CLASS (qf_answer_row_parent_class)->root (widget);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_parent (widget)),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->name, self->status,
                                  NULL, -1);
}

static void
qf_answer_row_class_init (QfAnswerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  QF_SECTION_CLASS (klass)->update = qf_answer_row_update;
  widget_class->query_tooltip = qf_answer_row_query_tooltip;
  widget_class->root = qf_answer_row_root;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-answer-row.ui");
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, check);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, name);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, status);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, follow);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, edit);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, rename);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, follow_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, edit_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, rename_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
qf_answer_row_init (QfAnswerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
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
