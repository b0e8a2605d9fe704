#include "workspace-support.h"

#include "qf-settings.h"
#include "qf-test-controller.h"

static void
set_up (Desk *self, gconstpointer data)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, "0000/0000/0000/0000");

  self->document = qf_document_new (problem, NULL);
  self->controller = qf_controller_new (self->document);
  self->workspace = g_object_new (QF_TYPE_WORKSPACE, NULL);
  self->window = g_object_new (GTK_TYPE_WINDOW, "child", self->workspace, "default-width", 900,
                               "default-height", 450, NULL);
  qf_workspace_set_controller (QF_WORKSPACE (self->workspace), self->controller);
  self->canvas = qf_test_find_type (self->workspace, QF_TYPE_CANVAS);
  self->view_model = qf_canvas_get_view_model (self->canvas);

  qf_workspace_focus_canvas (QF_WORKSPACE (self->workspace));
  gtk_window_present (GTK_WINDOW (self->window));
  desk_settle (self);

  /* The display's real pointer may happen to be over the window. */
  gtk_widget_set_can_target (self->workspace, FALSE);
  qf_cursor_set_pointer (qf_view_model_get_cursor (self->view_model), NULL);
}

static void
tear_down (Desk *self, gconstpointer data)
{
  g_autoptr (GSettings) settings = qf_settings_new ();

  g_settings_reset (settings, "view");
  gtk_window_destroy (GTK_WINDOW (self->window));
  g_assert_finalize_object (self->controller);
  g_object_unref (self->document);
}

void
desk_add_test (const char *path, void (*test) (Desk *, gconstpointer))
{
  g_test_add (path, Desk, NULL, set_up, test, tear_down);
}

void
desk_open (Desk *self, const QfPuzzle *puzzle, const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, rows);

  desk_open_grid (self, puzzle, problem->cells, &problem->rules);
}

void
desk_open_grid (Desk *self, const QfPuzzle *puzzle, const QfGrid *cells, const QfRules *rules)
{
  g_autoptr (QfProblem) problem = qf_problem_new (puzzle, cells, rules, NULL);

  g_set_object (&self->document, qf_test_controller_open (self->controller, problem));
  desk_settle (self);
}

void
desk_settle (Desk *self)
{
  qf_test_wait_until (qf_controller_is_settled (self->controller));
  qf_test_wait_for_frames (self->window);
}

const QfProblem *
desk_get_problem (Desk *self)
{
  return qf_document_get_problem (self->document);
}

gboolean
desk_says (Desk *self, const char *text)
{
  return qf_test_find_text (self->workspace, text) != NULL;
}

void
desk_do (Desk *self, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (self->workspace, name, target));
}

static gpointer
find_controller (Desk *self, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (self->canvas));

  for (guint i = 0;; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
}

void
desk_press (Desk *self, guint keyval, GdkModifierType modifiers)
{
  gboolean handled = FALSE;

  g_signal_emit_by_name (find_controller (self, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed",
                         keyval, 0, modifiers, &handled);
  g_assert_true (handled);
}

void
desk_release (Desk *self, guint keyval)
{
  g_signal_emit_by_name (find_controller (self, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-released",
                         keyval, 0, 0);
}

void
desk_point (Desk *self, QfCell cell)
{
  QfBox box = qf_viewport_get_box (qf_view_model_get_viewport (self->view_model),
                                   qf_rect_spanning (cell, cell));

  g_signal_emit_by_name (find_controller (self, GTK_TYPE_EVENT_CONTROLLER_MOTION), "motion",
                         (box.left + box.right) / 2, (box.top + box.bottom) / 2);
}
