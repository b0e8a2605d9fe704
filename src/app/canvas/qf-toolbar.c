#include "qf-toolbar.h"

#include <glib/gi18n.h>

#include "qf-rules-panel.h"
#include "qf-signals.h"
#include "qf-view-switcher.h"

struct _QfToolbar
{
  AdwBin parent_instance;

  GtkWidget *mode_switch;
  GtkToggleButton *draw_button;
  GtkToggleButton *play_button;
  GtkWidget *tools;
  GtkWidget *hole_button;
  GtkWidget *brush_button;
  AdwButtonContent *brush_content;
  GMenu *brush_menu;
  GtkWidget *rules_button;
  QfRulesPanel *rules_panel;
  QfViewSwitcher *view_switcher;

  QfPresenter *presenter;
  int max_brush_size; /* that the menu was made for */
};

G_DEFINE_FINAL_TYPE (QfToolbar, qf_toolbar, ADW_TYPE_BIN)

static void
fill_brush_menu (QfToolbar *self, int max_size)
{
  self->max_brush_size = max_size;
  g_menu_remove_all (self->brush_menu);
  for (int size = 1; size <= max_size; size *= 2)
    {
      /* Translators: the rows and columns of a grid or a brush. */
      g_autofree char *label = g_strdup_printf (_ ("%d × %d"), size, size);
      g_autofree char *action = g_strdup_printf ("edit.brush-size(%d)", size);

      g_menu_append (self->brush_menu, label, action);
    }
}

static void
refresh_brush (QfToolbar *self, QfEditor *editor)
{
  int max_size = qf_editor_get_max_brush_size (editor);
  g_autofree char *size = g_strdup_printf ("%d", qf_editor_get_brush_size (editor));

  if (max_size != self->max_brush_size)
    fill_brush_menu (self, max_size);
  if (!g_str_equal (size, adw_button_content_get_label (self->brush_content)))
    adw_button_content_set_label (self->brush_content, size);
  gtk_widget_set_visible (self->brush_button, max_size > 1);
}

static void
refresh (QfToolbar *self)
{
  QfEditor *editor = qf_presenter_get_editor (self->presenter);
  QfMode mode = qf_review_get_mode (qf_presenter_get_review (self->presenter));
  const QfPuzzle *puzzle = qf_editor_get_problem (editor)->puzzle;

  gtk_toggle_button_set_active (mode == QF_MODE_PLAY ? self->play_button : self->draw_button, TRUE);
  gtk_widget_set_visible (self->mode_switch, puzzle->move != NULL && mode != QF_MODE_ANSWER);
  gtk_widget_set_visible (self->tools, mode != QF_MODE_PLAY);
  gtk_widget_set_visible (self->hole_button, qf_editor_can_cut_holes (editor));
  gtk_widget_set_visible (self->rules_button, puzzle->takes_rules && mode == QF_MODE_DRAW);
  gtk_widget_set_visible (GTK_WIDGET (self->view_switcher), mode == QF_MODE_DRAW);
  refresh_brush (self, editor);
}

static void
mode_toggled_cb (QfToolbar *self, GtkToggleButton *button)
{
  QfReview *review = qf_presenter_get_review (self->presenter);
  gboolean play = button == self->play_button;

  if (gtk_toggle_button_get_active (button) &&
      play != (qf_review_get_mode (review) == QF_MODE_PLAY))
    qf_review_set_mode (review, play ? QF_MODE_PLAY : QF_MODE_DRAW);
}

static void
qf_toolbar_finalize (GObject *object)
{
  g_clear_object (&QF_TOOLBAR (object)->presenter);

  G_OBJECT_CLASS (qf_toolbar_parent_class)->finalize (object);
}

static void
qf_toolbar_class_init (QfToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_toolbar_finalize;

  g_type_ensure (QF_TYPE_RULES_PANEL);
  g_type_ensure (QF_TYPE_VIEW_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, mode_switch);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, draw_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, play_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, tools);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, hole_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, brush_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, brush_content);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, brush_menu);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, rules_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, rules_panel);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, view_switcher);
}

static void
qf_toolbar_init (QfToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qf_toolbar_set_presenter (QfToolbar *self, QfPresenter *presenter)
{
  self->presenter = g_object_ref (presenter);
  qf_rules_panel_set_document (self->rules_panel,
                               qf_review_get_document (qf_presenter_get_review (presenter)));
  qf_view_switcher_follow (self->view_switcher, presenter);

  qf_follow (self, self->draw_button, "toggled", mode_toggled_cb);
  qf_follow (self, self->play_button, "toggled", mode_toggled_cb);
  qf_follow (self, presenter, "changed", refresh);
  refresh (self);
}
