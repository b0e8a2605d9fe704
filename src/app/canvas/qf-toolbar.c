#include "qf-toolbar.h"

#include <glib/gi18n.h>

#include "qf-signals.h"
#include "qf-tool-buttons.h"
#include "qf-view-switcher.h"

/* A board with at most this many tiles per side needs only clicks, so its tools and views are
 * hidden. */
#define MAX_SMALL_SIDE 12

struct _QfToolbar
{
  AdwBin parent_instance;

  GtkWidget *play_button;
  QfToolButtons *tools;
  GtkWidget *edit_button;
  QfViewSwitcher *view_switcher;
  GtkWidget *back_button;
  GtkWidget *task_bar;
  GtkLabel *task;

  QfViewModel *view_model;

  /* Set when the menu or a shortcut selects a hidden tool or view. The buttons then stay visible
   * until another document is opened. */
  gboolean tools_wanted;
  gboolean views_wanted;
};

G_DEFINE_FINAL_TYPE (QfToolbar, qf_toolbar, ADW_TYPE_BIN)

static void
refresh (QfToolbar *self)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);
  QfController *controller = qf_view_model_get_controller (self->view_model);
  QfMode mode = qf_controller_get_mode (controller);
  gboolean on_test =
      mode == QF_MODE_DRAW && qf_document_is_test (qf_controller_get_document (controller));
  const QfProblem *problem = qf_editor_get_problem (editor);
  QfTool tool = qf_editor_get_tool (editor);
  gboolean is_board = problem->puzzle->move != NULL;
  gboolean is_small = is_board && MAX (problem->size.rows, problem->size.columns) <= MAX_SMALL_SIDE;
  gboolean on_rules = qf_tool_changes_rules (tool);
  gboolean drawing = mode != QF_MODE_PLAY && !on_rules && !on_test;

  self->tools_wanted |= (tool != QF_TOOL_PENCIL && !on_rules) ||
                        qf_editor_get_brush (editor).symmetry != QF_SYMMETRY_NONE;
  self->views_wanted |=
      mode == QF_MODE_DRAW &&
      (qf_view_model_get_view (self->view_model) != QF_VIEW_SIDE_BY_SIDE ||
       qf_controller_get_display_state (qf_view_model_get_controller (self->view_model))
               ->contents->answers->len > 0);

  gtk_widget_set_visible (self->play_button,
                          is_board && mode != QF_MODE_ANSWER && !on_rules && !on_test);
  gtk_widget_set_visible (GTK_WIDGET (self->tools), drawing && (!is_small || self->tools_wanted));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "toolbar.show-tools",
                                 is_small && !self->tools_wanted);
  gtk_widget_set_visible (self->edit_button, drawing);
  gtk_widget_set_visible (GTK_WIDGET (self->view_switcher),
                          mode == QF_MODE_DRAW && !on_rules &&
                              (!is_small || on_test || self->views_wanted));
  gtk_widget_set_visible (self->back_button, mode == QF_MODE_PLAY);
  gtk_widget_set_visible (self->task_bar, on_rules);
  gtk_label_set_label (self->task,
                       tool == QF_TOOL_WIRE ? _ ("Editing Wires") : _ ("Cutting Holes"));
}

static void
document_changed_cb (QfToolbar *self)
{
  self->tools_wanted = self->views_wanted = FALSE;
  refresh (self);
}

static void
show_tools_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QF_TOOLBAR (widget)->tools_wanted = TRUE;
  refresh (QF_TOOLBAR (widget));
}

static void
qf_toolbar_finalize (GObject *object)
{
  g_clear_object (&QF_TOOLBAR (object)->view_model);

  G_OBJECT_CLASS (qf_toolbar_parent_class)->finalize (object);
}

static void
qf_toolbar_class_init (QfToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_toolbar_finalize;

  gtk_widget_class_install_action (widget_class, "toolbar.show-tools", NULL, show_tools_action);

  g_type_ensure (QF_TYPE_TOOL_BUTTONS);
  g_type_ensure (QF_TYPE_VIEW_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, play_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, tools);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, edit_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, view_switcher);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, back_button);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, task_bar);
  gtk_widget_class_bind_template_child (widget_class, QfToolbar, task);
}

static void
qf_toolbar_init (QfToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qf_toolbar_set_view_model (QfToolbar *self, QfViewModel *view_model)
{
  self->view_model = g_object_ref (view_model);
  qf_tool_buttons_set_editor (self->tools, qf_view_model_get_editor (view_model));
  qf_view_switcher_follow (self->view_switcher, view_model);

  qf_follow (self, qf_view_model_get_controller (view_model), "notify::document",
             document_changed_cb);
  qf_follow (self, qf_view_model_get_editor (view_model), "notify::tool", refresh);
  qf_follow (self, qf_view_model_get_editor (view_model), "notify::brush", refresh);
  qf_follow (self, view_model, "panes-changed", refresh);
  refresh (self);
}
