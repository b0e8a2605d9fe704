#include "qf-workspace.h"

#include <glib/gi18n.h>

#include "qf-actions.h"
#include "qf-canvas-area.h"
#include "qf-clipboard.h"
#include "qf-resize-dialog.h"
#include "qf-signals.h"
#include "qf-status-line.h"
#include "qf-toasts.h"
#include "qf-toolbar.h"

#define BLINK_KEY GDK_KEY_b

struct _QfWorkspace
{
  AdwBin parent_instance;

  QfToolbar *toolbar;
  GtkWidget *answer_bar;
  QfCanvasArea *canvas_area;
  QfStatusLine *status_line;

  QfViewModel *view_model;
  GSimpleActionGroup *edit_actions;
  GSimpleActionGroup *view_actions;
  GtkEventController *blink_keys; /* attached to the window */
};

static guint paste_signal;

G_DEFINE_FINAL_TYPE (QfWorkspace, qf_workspace, ADW_TYPE_BIN)

static QfEditor *
get_editor (QfWorkspace *self)
{
  return qf_view_model_get_editor (self->view_model);
}

static QfMode
get_mode (QfWorkspace *self)
{
  return qf_controller_get_mode (qf_view_model_get_controller (self->view_model));
}

/* Returns FALSE unless the Result view is shown, which hides the grid that is being edited. */
static gboolean
copy_result (QfWorkspace *self)
{
  if (qf_view_model_get_view (self->view_model) != QF_VIEW_RESULT)
    return FALSE;

  qf_clipboard_copy_cells (GTK_WIDGET (self),
                           qf_view_model_get_pane (self->view_model, 0)->diagram->cells);
  qf_show_toast (GTK_WIDGET (self), _ ("Copied the shown grid as text"));
  return TRUE;
}

static void
copy_target_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfEditor *editor = get_editor (data);
  const QfProblem *problem = qf_editor_get_problem (editor);
  g_autoptr (QfGrid) cells = qf_editor_dup_cells (editor);
  gboolean whole = qf_size_equal (qf_grid_get_size (cells), problem->size);

  if (whole && qf_editor_get_plane (editor) == QF_PLANE_CELLS && get_mode (data) != QF_MODE_ANSWER)
    qf_clipboard_copy_problem (data, problem);
  else
    qf_clipboard_copy_cells (data, cells);

  if (qf_rect_is_empty (qf_editor_get_selection (editor)))
    qf_show_toast (data, _ ("Copied the whole grid as text"));
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (!copy_result (data))
    copy_target_cb (action, parameter, data);
}

static void
cut_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  copy_target_cb (action, parameter, data);
  qf_editor_perform (get_editor (data), (QfOperation){ QF_OPERATION_DELETE });
}

static gboolean
fits (QfWorkspace *self, const QfGrid *cells)
{
  QfSize room = qf_editor_get_problem (get_editor (self))->size;
  QfSize size = qf_grid_get_size (cells);

  return size.rows <= room.rows && size.columns <= room.columns;
}

/* Pastes cells as a floating selection at the pointer or cursor, or else at the first visible
 * cell. */
static void
float_cells (QfWorkspace *self, const QfGrid *cells)
{
  const QfViewport *viewport = qf_view_model_get_viewport (self->view_model);
  const QfCell *spot = qf_cursor_get_active_cell (qf_view_model_get_cursor (self->view_model));
  QfBox box = qf_view_model_get_grid_box (self->view_model);
  QfCell corner = qf_viewport_get_cell (viewport, box.left, box.top);

  if (spot != NULL && qf_rect_contains (qf_viewport_get_visible (viewport), *spot))
    corner = *spot;
  qf_view_model_show_target (self->view_model);
  qf_editor_paste (get_editor (self), cells, corner);
  qf_workspace_focus_canvas (self);
}

gboolean
qf_workspace_paste_cells (QfWorkspace *self, const QfGrid *cells)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || !fits (self, cells))
    return FALSE;

  float_cells (self, cells);
  return TRUE;
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const QfGrid *cells = qf_clipboard_peek_cells (self);

  if (cells == NULL || !qf_workspace_paste_cells (self, cells))
    g_signal_emit (self, paste_signal, 0);
}

static void
resize_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (data));

  gtk_window_present (GTK_WINDOW (qf_resize_dialog_new (window, get_editor (data))));
}

static void
go_to_cell_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  qf_status_line_ask_for_cell (QF_WORKSPACE (data)->status_line);
}

static void
done_cb (QfWorkspace *self)
{
  qf_controller_set_mode (qf_view_model_get_controller (self->view_model), QF_MODE_DRAW);
  qf_workspace_focus_canvas (self);
}

static void
refresh (QfWorkspace *self)
{
  gtk_widget_set_visible (self->answer_bar, get_mode (self) == QF_MODE_ANSWER);
  qf_update_edit_actions (G_ACTION_MAP (self->edit_actions), self->view_model);
  qf_update_view_actions (G_ACTION_MAP (self->view_actions), self->view_model);
}

static void
busy_changed_cb (QfWorkspace *self)
{
  if (qf_editor_is_busy (get_editor (self)))
    qf_show_progress (GTK_WIDGET (self), _ ("Changing the grid…"),
                      qf_editor_get_job (get_editor (self)));
}

static gboolean
blink_key_pressed_cb (QfWorkspace *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (gdk_keyval_to_lower (keyval) != BLINK_KEY ||
      modifiers & gtk_accelerator_get_default_mod_mask () ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  qf_view_model_set_blinking (self->view_model, TRUE);
  return GDK_EVENT_STOP;
}

static void
stop_blinking (QfWorkspace *self)
{
  if (self->view_model != NULL)
    qf_view_model_set_blinking (self->view_model, FALSE);
}

/* A shortcut does not report the release of its key, so blinking uses a key controller. The
 * controller is attached to the window, so that it works wherever the focus is. */
static void
qf_workspace_root (GtkWidget *widget)
{
  QfWorkspace *self = QF_WORKSPACE (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  GTK_WIDGET_CLASS (qf_workspace_parent_class)->root (widget);

  self->blink_keys = gtk_event_controller_key_new ();
  gtk_widget_add_controller (window, self->blink_keys);
  qf_follow (self, self->blink_keys, "key-pressed", blink_key_pressed_cb);
  qf_follow (self, self->blink_keys, "key-released", stop_blinking);
  qf_follow (self, window, "notify::is-active", stop_blinking);
}

static void
qf_workspace_unroot (GtkWidget *widget)
{
  QfWorkspace *self = QF_WORKSPACE (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  g_signal_handlers_disconnect_by_func (window, stop_blinking, self);
  gtk_widget_remove_controller (window, g_steal_pointer (&self->blink_keys));

  GTK_WIDGET_CLASS (qf_workspace_parent_class)->unroot (widget);
}

/* Removes the actions, because they point at this widget and the window may keep the group
 * longer. */
static void
retire_actions (GSimpleActionGroup *group)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (group));

  for (int i = 0; names[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (group), names[i]);
}

static void
qf_workspace_dispose (GObject *object)
{
  QfWorkspace *self = QF_WORKSPACE (object);

  if (self->view_model != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->view_model, self);
      g_signal_handlers_disconnect_by_data (get_editor (self), self);
      retire_actions (self->edit_actions);
      retire_actions (self->view_actions);
    }
  g_clear_object (&self->edit_actions);
  g_clear_object (&self->view_actions);
  g_clear_object (&self->view_model);

  G_OBJECT_CLASS (qf_workspace_parent_class)->dispose (object);
}

static void
qf_workspace_class_init (QfWorkspaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_workspace_dispose;
  widget_class->root = qf_workspace_root;
  widget_class->unroot = qf_workspace_unroot;

  paste_signal = qf_signal_new_plain ("paste", QF_TYPE_WORKSPACE);

  g_type_ensure (QF_TYPE_CANVAS_AREA);
  g_type_ensure (QF_TYPE_STATUS_LINE);
  g_type_ensure (QF_TYPE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-workspace.ui");
  gtk_widget_class_bind_template_child (widget_class, QfWorkspace, toolbar);
  gtk_widget_class_bind_template_child (widget_class, QfWorkspace, answer_bar);
  gtk_widget_class_bind_template_child (widget_class, QfWorkspace, canvas_area);
  gtk_widget_class_bind_template_child (widget_class, QfWorkspace, status_line);
  gtk_widget_class_bind_template_callback (widget_class, done_cb);
}

static void
qf_workspace_init (QfWorkspace *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->edit_actions = g_simple_action_group_new ();
  self->view_actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (widget, "edit", G_ACTION_GROUP (self->edit_actions));
  gtk_widget_insert_action_group (widget, "view", G_ACTION_GROUP (self->view_actions));
  gtk_widget_init_template (widget);
}

void
qf_workspace_set_controller (QfWorkspace *self, QfController *controller)
{
  static const GActionEntry edit_entries[] = {
    { "cut", cut_cb },
    { "copy", copy_cb },
    { "paste", paste_cb },
    { "resize", resize_cb },
  };
  static const GActionEntry view_entry = { "go-to-cell", go_to_cell_cb };
  GActionMap *edit = G_ACTION_MAP (self->edit_actions);
  GActionMap *view = G_ACTION_MAP (self->view_actions);

  self->view_model = qf_view_model_new (controller);
  g_action_map_add_action_entries (edit, edit_entries, G_N_ELEMENTS (edit_entries), self);
  g_action_map_add_action_entries (view, &view_entry, 1, self);
  qf_add_edit_actions (edit, self->view_model);
  qf_add_view_actions (view, self->view_model);

  qf_toolbar_set_view_model (self->toolbar, self->view_model);
  qf_canvas_area_set_view_model (self->canvas_area, self->view_model);
  qf_status_line_set_view_model (self->status_line, self->view_model);
  qf_follow (self, self->status_line, "went", qf_workspace_focus_canvas);
  qf_follow (self, self->view_model, "panes-changed", refresh);
  qf_follow (self, get_editor (self), "notify", refresh);
  qf_follow (self, get_editor (self), "notify::busy", busy_changed_cb);
  qf_follow (self, get_editor (self), "report", qf_show_toast);
  refresh (self);
}

void
qf_workspace_focus_canvas (QfWorkspace *self)
{
  qf_canvas_area_focus_canvas (self->canvas_area);
}

void
qf_workspace_show_headline (QfWorkspace *self, gboolean show)
{
  qf_status_line_show_headline (self->status_line, show);
}

GActionGroup *
qf_workspace_get_edit_actions (QfWorkspace *self)
{
  return G_ACTION_GROUP (self->edit_actions);
}

GActionGroup *
qf_workspace_get_view_actions (QfWorkspace *self)
{
  return G_ACTION_GROUP (self->view_actions);
}

QfView
qf_workspace_get_view (QfWorkspace *self, double *swipe, QfRect *area)
{
  *swipe = qf_view_model_get_swipe (self->view_model);
  *area = qf_viewport_get_visible (qf_view_model_get_viewport (self->view_model));
  return qf_view_model_get_view (self->view_model);
}
