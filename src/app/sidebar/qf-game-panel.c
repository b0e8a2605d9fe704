#include "qf-game-panel.h"

struct _QfGamePanel
{
  QfSection parent_instance;

  GtkSwitch *show_answer;
};

G_DEFINE_FINAL_TYPE (QfGamePanel, qf_game_panel, QF_TYPE_SECTION)

static void
show_answer_cb (QfGamePanel *self)
{
  qf_review_show_moves (qf_section_get_review (QF_SECTION (self)),
                        gtk_switch_get_active (self->show_answer));
}

static void
qf_game_panel_update (QfSection *section, const QfPresentation *shown)
{
  gtk_widget_set_visible (GTK_WIDGET (section), shown->mode == QF_MODE_PLAY);
  gtk_switch_set_active (QF_GAME_PANEL (section)->show_answer, shown->shows_moves);
}

static void
qf_game_panel_class_init (QfGamePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  QF_SECTION_CLASS (klass)->update = qf_game_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QfGamePanel, show_answer);
  gtk_widget_class_bind_template_callback (widget_class, show_answer_cb);
}

static void
qf_game_panel_init (QfGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
