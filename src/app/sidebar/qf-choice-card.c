#include "qf-choice-card.h"

#include "qf-choice-table.h"
#include "qf-dialog.h"
#include "qf-widgets.h"

struct _QfChoiceCard
{
  QfSection parent_instance;

  GtkWidget *invitation;
  GtkWidget *card;
  GtkLabel *heading;
  GtkWidget *unpin;
  QfChoiceTable *table;
};

G_DEFINE_FINAL_TYPE (QfChoiceCard, qf_choice_card, QF_TYPE_SECTION)

static const QfExplanation *
get_explanation (const QfDisplayState *shown)
{
  const QfScene *scene = qf_display_state_get_scene (shown);

  if (scene == NULL)
    return NULL;
  return shown->explanation != NULL ? shown->explanation : qf_scene_get_wrong_choice (scene);
}

static void
enlarge_cb (QfChoiceCard *self)
{
  const QfExplanation *explanation =
      get_explanation (qf_section_get_display_state (QF_SECTION (self)));
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWindow *dialog;

  if (explanation == NULL)
    return;

  builder = gtk_builder_new_from_resource ("/io/github/quadflip/Quadflip/qf-choice-dialog.ui");
  dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  qf_choice_table_set_explanation (QF_CHOICE_TABLE (gtk_builder_get_object (builder, "table")),
                                   explanation, QF_CHOICE_TABLE_ALL);
  gtk_window_set_title (dialog, explanation->heading);
  gtk_window_set_transient_for (dialog, qf_widget_get_window (GTK_WIDGET (self)));
  gtk_window_present (dialog);
}

static void
unpin_cb (QfChoiceCard *self)
{
  qf_controller_unpin (qf_section_get_controller (QF_SECTION (self)));
}

static void
qf_choice_card_update (QfSection *section, const QfDisplayState *shown)
{
  QfChoiceCard *self = QF_CHOICE_CARD (section);
  const QfScene *scene = qf_display_state_get_scene (shown);
  const QfExplanation *explanation = get_explanation (shown);
  gboolean invites = explanation == NULL && scene != NULL && scene->step != QF_STEP_NONE &&
                     scene->problem->puzzle->explain_step != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), explanation != NULL || invites);
  gtk_widget_set_visible (self->invitation, invites);
  gtk_widget_set_visible (self->card, explanation != NULL);
  if (explanation == NULL)
    return;

  qf_widget_set_css_class (self->card, "stale", shown->scene_status != QF_SCENE_CURRENT);
  gtk_label_set_label (self->heading, explanation->heading);
  gtk_widget_set_visible (self->unpin, shown->explanation != NULL && shown->pinned);
  qf_choice_table_set_explanation (self->table, explanation,
                                   shown->explanation != NULL ? QF_CHOICE_TABLE_ALL
                                                              : QF_CHOICE_TABLE_CONTRAST);
}

static void
qf_choice_card_class_init (QfChoiceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  QF_SECTION_CLASS (klass)->update = qf_choice_card_update;

  g_type_ensure (QF_TYPE_DIALOG);
  g_type_ensure (QF_TYPE_CHOICE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-choice-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QfChoiceCard, invitation);
  gtk_widget_class_bind_template_child (widget_class, QfChoiceCard, card);
  gtk_widget_class_bind_template_child (widget_class, QfChoiceCard, heading);
  gtk_widget_class_bind_template_child (widget_class, QfChoiceCard, unpin);
  gtk_widget_class_bind_template_child (widget_class, QfChoiceCard, table);
  gtk_widget_class_bind_template_callback (widget_class, enlarge_cb);
  gtk_widget_class_bind_template_callback (widget_class, unpin_cb);
}

static void
qf_choice_card_init (QfChoiceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
