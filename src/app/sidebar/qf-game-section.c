#include "qf-game-section.h"

#include "qf-widgets.h"

struct _QfGameSection
{
  QfSection parent_instance;

  GtkWidget *invitation;
  GtkToggleButton *method;
  GtkWidget *method_hint;
  GtkWidget *controls;
  GtkToggleButton *show_moves;
  GtkWidget *another;
  GtkToggleButton *why;
  GtkLabel *proof;
};

G_DEFINE_FINAL_TYPE (QfGameSection, qf_game_section, QF_TYPE_SECTION)

static void
show_moves_cb (QfGameSection *self)
{
  qf_controller_show_moves (qf_section_get_controller (QF_SECTION (self)),
                            gtk_toggle_button_get_active (self->show_moves));
}

static void
method_cb (QfGameSection *self)
{
  gboolean active = gtk_toggle_button_get_active (self->method);

  if (active != qf_section_get_display_state (QF_SECTION (self))->shows_method)
    qf_controller_show_method (qf_section_get_controller (QF_SECTION (self)), active);
}

static void
another_cb (QfGameSection *self)
{
  qf_controller_play_another (qf_section_get_controller (QF_SECTION (self)));
}

static void
why_cb (QfGameSection *self)
{
  QfDocument *document = qf_section_get_document (QF_SECTION (self));
  QfViewOptions view_options = qf_document_get_contents (document)->view_options;

  view_options.asks_why = gtk_toggle_button_get_active (self->why);
  qf_document_choose (document, view_options);
}

static gboolean
can_be_ticked_off (const QfComparison *comparison)
{
  return comparison->problem->puzzle->play != NULL && comparison->verdict == NULL &&
         comparison->solution->cost > 0 && comparison->solution->cells != NULL;
}

static gboolean
can_ask_why (const QfComparison *comparison)
{
  return comparison->solution->status == QF_STATUS_IMPOSSIBLE && comparison->verdict == NULL &&
         comparison->detail != QF_DETAIL_NOTHING;
}

static void
qf_game_section_update (QfSection *section, const QfDisplayState *shown)
{
  QfGameSection *self = QF_GAME_SECTION (section);
  const QfComparison *comparison = qf_display_state_get_comparison (shown);
  gboolean shows_whole = comparison != NULL && comparison->step == QF_STEP_NONE;
  gboolean invites = shows_whole && comparison->reference == NULL && can_be_ticked_off (comparison);
  gboolean offers_why = shows_whole && can_ask_why (comparison);
  gboolean offers_method =
      comparison != NULL && shown->scene->has_method && !qf_display_state_is_blank (shown);
  gboolean playing = shown->mode == QF_MODE_PLAY;
  const char *proof = shows_whole ? shown->scene->proof : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          invites || offers_why || offers_method || playing || proof != NULL);
  gtk_widget_set_visible (self->invitation, invites);
  gtk_widget_set_visible (GTK_WIDGET (self->method), offers_method);
  gtk_widget_set_visible (self->method_hint, shown->shows_method);
  gtk_widget_set_visible (self->controls, playing);
  gtk_widget_set_visible (self->another, shown->can_play_another);
  gtk_widget_set_visible (GTK_WIDGET (self->why), offers_why);
  gtk_toggle_button_set_active (self->method, shown->shows_method);
  gtk_toggle_button_set_active (self->show_moves, shown->shows_moves);
  gtk_toggle_button_set_active (self->why, shown->contents->view_options.asks_why);
  qf_label_set_optional_text (self->proof, proof);
}

static void
qf_game_section_class_init (QfGameSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  QF_SECTION_CLASS (klass)->update = qf_game_section_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-game-section.ui");
  gtk_widget_class_bind_template_child (widget_class, QfGameSection, invitation);
  gtk_widget_class_bind_template_child (widget_class, QfGameSection, method);
  gtk_widget_class_bind_template_child (widget_class, QfGameSection, method_hint);
  gtk_widget_class_bind_template_child (widget_class, QfGameSection, controls);
  gtk_widget_class_bind_template_child (widget_class, QfGameSection, show_moves);
  gtk_widget_class_bind_template_child (widget_class, QfGameSection, another);
  gtk_widget_class_bind_template_child (widget_class, QfGameSection, why);
  gtk_widget_class_bind_template_child (widget_class, QfGameSection, proof);
  gtk_widget_class_bind_template_callback (widget_class, show_moves_cb);
  gtk_widget_class_bind_template_callback (widget_class, method_cb);
  gtk_widget_class_bind_template_callback (widget_class, another_cb);
  gtk_widget_class_bind_template_callback (widget_class, why_cb);
}

static void
qf_game_section_init (QfGameSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
