#include "qf-pointer.h"

#include <math.h>

#include "qf-signals.h"

#define WHEEL_CLICK_PIXELS 60.0
#define WHEEL_CLICK_ZOOM 1.25
/* A press that moves no farther than this is a click. */
#define CLICK_PIXELS 8
/* A drag past the edge pans each second by this multiple of the distance past the edge. */
#define EDGE_PAN_RATE 8.0

typedef enum
{
  DRAG_NONE,
  DRAG_TOOL,
  DRAG_CLICK, /* becomes a pan if the pointer moves */
  DRAG_PAN,
  DRAG_SWIPE,
} Drag;

struct _QfPointer
{
  GObject parent_instance;

  GtkWidget *widget;
  int pane;
  QfViewModel *view_model;
  QfEditor *editor;
  QfCamera *camera;
  QfCursor *cursor;

  double x, y;
  gboolean inside;
  Drag drag;
  QfPressMode press;
  const char *shape;

  guint edge_pan;
  gint64 edge_pan_time;
  double pinch_scale;
  double pending_zoom;
};

static guint pressed_signal;

G_DEFINE_FINAL_TYPE (QfPointer, qf_pointer, G_TYPE_OBJECT)

static const QfPane *
get_pane (QfPointer *self)
{
  return qf_view_model_get_pane (self->view_model, self->pane);
}

static QfCell
get_cell (QfPointer *self)
{
  return qf_viewport_get_cell (qf_camera_get_viewport (self->camera), self->x, self->y);
}

/* TRUE over a cell that is scrolled under the row or column numbers, where it cannot be seen. */
static gboolean
is_over_hidden_cell (QfPointer *self)
{
  QfBox box = qf_view_model_get_grid_box (self->view_model);

  return (self->x < box.left || self->y < box.top) &&
         qf_size_contains (qf_camera_get_viewport (self->camera)->grid, get_cell (self));
}

/* TRUE on a painting, where a click shows the table of the painter's choices. */
static gboolean
explains_choices (QfPointer *self)
{
  const QfScene *scene =
      qf_controller_get_display_state (qf_editor_get_controller (self->editor))->scene;

  return scene != NULL && get_pane (self)->diagram == scene->overlay && scene->n_steps > 0 &&
         scene->problem->puzzle->explain_step != NULL;
}

static gboolean
takes_click (QfPointer *self, QfCell cell)
{
  const QfPane *pane = get_pane (self);
  const QfMarkLayer *layer = pane->faded ? NULL : qf_diagram_find_layer (pane->diagram, cell);

  if (pane->editable)
    return qf_controller_get_mode (qf_editor_get_controller (self->editor)) == QF_MODE_PLAY ||
           qf_view_model_starts_wiring_at (self->view_model, self->pane, cell);
  return qf_view_model_is_wiring (self->view_model) || explains_choices (self) ||
         (layer != NULL && (layer->mark == QF_MARK_FLIP || layer->mark == QF_MARK_REMEDY));
}

static const char *
choose_shape (QfPointer *self)
{
  const QfPane *pane = get_pane (self);
  QfCell cell = get_cell (self);

  if (self->drag == DRAG_PAN)
    return "grabbing";
  if (qf_editor_is_busy (self->editor))
    return "progress";
  if (qf_rect_contains (qf_editor_get_selection (self->editor), cell) && pane->editable)
    return "move";
  if (!qf_size_contains (qf_grid_get_size (pane->diagram->cells), cell) ||
      is_over_hidden_cell (self))
    return NULL;
  if (pane->past_swipe != NULL)
    return "col-resize";
  if (takes_click (self, cell))
    return "pointer";
  return pane->editable ? "crosshair" : NULL;
}

static void
update_shape (QfPointer *self)
{
  const char *shape = choose_shape (self);

  if (g_strcmp0 (shape, self->shape) != 0)
    gtk_widget_set_cursor_from_name (self->widget, shape);
  self->shape = shape;
}

static void
point (QfPointer *self)
{
  QfCell cell = get_cell (self);

  if (self->drag == DRAG_TOOL)
    qf_editor_drag (self->editor, cell);
  qf_cursor_set_pointer (self->cursor, is_over_hidden_cell (self) ? NULL : &cell);
  update_shape (self);
}

/* Panning and zooming change the cell under the pointer, even if the pointer has not moved. */
static void
camera_moved_cb (QfPointer *self)
{
  if (self->drag == DRAG_TOOL || (self->inside && qf_cursor_get_pointer (self->cursor) != NULL))
    point (self);
}

static void
motion_cb (QfPointer *self, double x, double y)
{
  /* GTK repeats the last position after each layout, which must not replace the keyboard's
   * cursor. */
  if (self->drag != DRAG_NONE || (self->inside && x == self->x && y == self->y))
    return;

  self->inside = TRUE;
  self->x = x;
  self->y = y;
  point (self);
}

static gboolean
clear_pointer_cb (gpointer cursor)
{
  qf_cursor_set_pointer (cursor, NULL);
  return G_SOURCE_REMOVE;
}

static void
leave_cb (QfPointer *self)
{
  self->inside = FALSE;

  /* GTK also sends “leave” when a canvas is hidden during allocation, when labels must not change.
   */
  if (!gtk_widget_get_child_visible (self->widget))
    g_idle_add_full (G_PRIORITY_HIGH, clear_pointer_cb, g_object_ref (self->cursor),
                     g_object_unref);
  else
    qf_cursor_set_pointer (self->cursor, NULL);
}

static gboolean
edge_pan_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QfPointer *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = MIN ((now - self->edge_pan_time) / (double) G_USEC_PER_SEC, 0.05);
  QfBox margins = qf_viewport_get_margins (qf_camera_get_viewport (self->camera));
  double dx = CLAMP (self->x, margins.left, gtk_widget_get_width (widget)) - self->x;
  double dy = CLAMP (self->y, margins.top, gtk_widget_get_height (widget)) - self->y;

  self->edge_pan_time = now;
  if (dx == 0 && dy == 0)
    {
      self->edge_pan = 0;
      return G_SOURCE_REMOVE;
    }

  qf_camera_pan (self->camera, dx * EDGE_PAN_RATE * seconds, dy * EDGE_PAN_RATE * seconds);
  return G_SOURCE_CONTINUE;
}

static void
move_swipe (QfPointer *self)
{
  QfBox box = qf_view_model_get_grid_box (self->view_model);

  qf_view_model_set_swipe (self->view_model, (self->x - box.left) / MAX (box.right - box.left, 1));
}

static Drag
choose_drag (QfPointer *self, guint button)
{
  const QfPane *pane = get_pane (self);

  if (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY)
    return button == GDK_BUTTON_MIDDLE ? DRAG_PAN : DRAG_NONE;
  if (pane->past_swipe != NULL)
    return DRAG_SWIPE;
  if (is_over_hidden_cell (self))
    return DRAG_PAN;
  if (qf_view_model_starts_wiring_at (self->view_model, self->pane, get_cell (self)))
    return DRAG_CLICK;
  return pane->editable ? DRAG_TOOL : DRAG_CLICK;
}

static void
drag_begin_cb (QfPointer *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  QfPressMode press = modifiers & GDK_SHIFT_MASK ? QF_PRESS_STRAIGHT : QF_PRESS_DRAW;

  self->x = x;
  self->y = y;
  self->drag = choose_drag (self, button);
  self->press = button == GDK_BUTTON_SECONDARY ? QF_PRESS_ERASE : press;
  g_signal_emit (self, pressed_signal, 0);

  if (self->drag == DRAG_TOOL)
    qf_editor_press (self->editor, get_cell (self), self->press);
  else if (self->drag == DRAG_SWIPE)
    move_swipe (self);
  point (self);
}

/* GTK sends one motion event for each frame. The event's history has the positions in between,
 * which keep a quickly drawn curve smooth. */
static void
replay_history (QfPointer *self, GdkEvent *event)
{
  const QfViewport *viewport = qf_camera_get_viewport (self->camera);
  g_autofree GdkTimeCoord *history = NULL;
  guint length = 0;
  double x, y;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY)
    return;

  gdk_event_get_position (event, &x, &y);
  history = gdk_event_get_history (event, &length);
  for (guint i = 0; i < length; i++)
    if (history[i].flags & GDK_AXIS_FLAG_X)
      qf_editor_pass (self->editor,
                      qf_viewport_get_cell (viewport, self->x + history[i].axes[GDK_AXIS_X] - x,
                                            self->y + history[i].axes[GDK_AXIS_Y] - y));
}

static void
drag_update_cb (QfPointer *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double last_x = self->x;
  double last_y = self->y;

  if (self->drag == DRAG_CLICK && hypot (offset_x, offset_y) <= CLICK_PIXELS)
    return;
  if (self->drag == DRAG_CLICK)
    self->drag = DRAG_PAN;

  gtk_gesture_drag_get_start_point (gesture, &self->x, &self->y);
  self->x += offset_x;
  self->y += offset_y;

  if (self->drag == DRAG_PAN)
    qf_camera_pan (self->camera, self->x - last_x, self->y - last_y);
  else if (self->drag == DRAG_SWIPE)
    move_swipe (self);
  else if (self->drag == DRAG_TOOL)
    {
      GtkEventController *controller = GTK_EVENT_CONTROLLER (gesture);

      qf_editor_constrain (
          self->editor,
          (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0);
      replay_history (self, gtk_event_controller_get_current_event (controller));
      if (self->edge_pan == 0)
        self->edge_pan = gtk_widget_add_tick_callback (self->widget, edge_pan_cb, self, NULL);
    }
  point (self);
}

static void
stop_edge_pan (QfPointer *self)
{
  if (self->edge_pan != 0)
    gtk_widget_remove_tick_callback (self->widget, self->edge_pan);
  self->edge_pan = 0;
}

static void
drag_end_cb (QfPointer *self)
{
  stop_edge_pan (self);

  /* Move the keyboard cursor to where the drag ended. */
  if (self->drag == DRAG_TOOL)
    {
      qf_editor_release (self->editor);
      qf_cursor_hide_at (self->cursor, get_cell (self));
    }
  else if (self->drag == DRAG_CLICK)
    qf_view_model_click (self->view_model, self->pane, get_cell (self), self->press);
  self->drag = DRAG_NONE;
  update_shape (self);
}

/* Runs before drag_end_cb() when the canvas is unmapped or a second finger touches the screen. */
static void
drag_cancel_cb (QfPointer *self)
{
  if (self->drag == DRAG_CLICK)
    self->drag = DRAG_NONE;
}

/* Large cells grow by whole pixels, so small zoom factors are accumulated until they add a
 * pixel. */
static void
zoom_smoothly (QfPointer *self, double factor)
{
  const QfViewport *viewport = qf_camera_get_viewport (self->camera);
  double pixels = viewport->cell_size * viewport->scale;

  self->pending_zoom *= factor;
  if (pixels >= 2 && fabs (pixels * self->pending_zoom - pixels) < 0.5)
    return;

  qf_camera_zoom (self->camera, self->pending_zoom, self->x, self->y);
  self->pending_zoom = 1;
}

static gboolean
scroll_cb (QfPointer *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  gboolean wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  double pixels = wheel ? WHEEL_CLICK_PIXELS : 1;

  if (modifiers & GDK_CONTROL_MASK)
    zoom_smoothly (self, pow (WHEEL_CLICK_ZOOM, -dy * pixels / WHEEL_CLICK_PIXELS));
  else if (modifiers & GDK_SHIFT_MASK)
    qf_camera_pan (self->camera, -dy * pixels, -dx * pixels);
  else
    qf_camera_pan (self->camera, -dx * pixels, -dy * pixels);
  return GDK_EVENT_STOP;
}

/* The first finger of a pinch has started a stroke, which is cancelled here. */
static void
pinch_begin_cb (QfPointer *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  qf_editor_cancel (self->editor);
  drag_cancel_cb (self);
  self->pinch_scale = 1;
  gtk_gesture_get_bounding_box_center (gesture, &self->x, &self->y);
}

/* @scale is relative to the start of the pinch. */
static void
pinch_cb (QfPointer *self, double scale, GtkGesture *gesture)
{
  double last_x = self->x;
  double last_y = self->y;

  gtk_gesture_get_bounding_box_center (gesture, &self->x, &self->y);
  qf_camera_pan (self->camera, self->x - last_x, self->y - last_y);
  zoom_smoothly (self, scale / self->pinch_scale);
  self->pinch_scale = scale;
}

static void
qf_pointer_finalize (GObject *object)
{
  QfPointer *self = QF_POINTER (object);

  stop_edge_pan (self);
  g_object_unref (self->view_model);

  G_OBJECT_CLASS (qf_pointer_parent_class)->finalize (object);
}

static void
qf_pointer_class_init (QfPointerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_pointer_finalize;

  pressed_signal = qf_signal_new_plain ("pressed", QF_TYPE_POINTER);
}

static void
qf_pointer_init (QfPointer *self)
{
  self->pending_zoom = 1;
}

static gpointer
add_controller (QfPointer *self, gpointer controller)
{
  gtk_widget_add_controller (self->widget, controller);
  return controller;
}

static void
add_controllers (QfPointer *self)
{
  /* The pinch gesture is added last, so it sees a second finger before the drag ends and
   * commits. */
  GtkGestureSingle *drag = add_controller (self, gtk_gesture_drag_new ());
  GtkGesture *pinch = add_controller (self, gtk_gesture_zoom_new ());
  GtkEventController *motion = add_controller (self, gtk_event_controller_motion_new ());
  GtkEventController *scroll = add_controller (
      self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));

  gtk_gesture_single_set_button (drag, 0);
  qf_follow (self, drag, "drag-begin", drag_begin_cb);
  qf_follow (self, drag, "drag-update", drag_update_cb);
  qf_follow (self, drag, "drag-end", drag_end_cb);
  qf_follow (self, drag, "cancel", drag_cancel_cb);
  qf_follow (self, pinch, "begin", pinch_begin_cb);
  qf_follow (self, pinch, "scale-changed", pinch_cb);
  /* “enter” is not used, since it can also be emitted during allocation. A motion event always
   * follows it. */
  qf_follow (self, motion, "motion", motion_cb);
  qf_follow (self, motion, "leave", leave_cb);
  qf_follow (self, scroll, "scroll", scroll_cb);

  /* A gesture holds a reference to its widget until the release, which an unmapped canvas never
   * gets. */
  qf_follow (drag, self->widget, "unmap", gtk_event_controller_reset);
  qf_follow (pinch, self->widget, "unmap", gtk_event_controller_reset);
}

QfPointer *
qf_pointer_new (GtkWidget *widget, QfViewModel *view_model, int pane)
{
  QfPointer *self = g_object_new (QF_TYPE_POINTER, NULL);

  self->widget = widget;
  self->pane = pane;
  self->view_model = g_object_ref (view_model);
  self->editor = qf_view_model_get_editor (self->view_model);
  self->camera = qf_view_model_get_camera (self->view_model);
  self->cursor = qf_view_model_get_cursor (self->view_model);

  add_controllers (self);
  qf_follow (self, self->camera, "moved", camera_moved_cb);
  qf_follow (self, self->view_model, "panes-changed", update_shape);
  qf_follow (self, self->editor, "notify::busy", update_shape);
  qf_follow (self, self->editor, "notify::selection", update_shape);
  return self;
}
