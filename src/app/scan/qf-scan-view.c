#include "qf-scan-view.h"

#include <glib/gi18n.h>

#include "qf-scan-overlay.h"
#include "qf-signals.h"

#define PADDING 12
/* The margin that is shown around the board, as a fraction of the board's size. */
#define BOARD_MARGIN 0.14
#define GRAB_DISTANCE 16
#define DRAG_THRESHOLD 6
#define KEY_STEP 2
#define NO_CORNER (-1)

struct _QfScanView
{
  GtkWidget parent_instance;

  QfScanEditor *scan_editor;
  GdkTexture *texture;
  graphene_rect_t picture, board_area; /* the two areas that can be shown, in the photo's pixels */
  gboolean whole;

  QfCell cursor;
  gboolean uses_keyboard; /* the keyboard was used last, so the cursor is visible */

  int corner;       /* the corner that is being dragged, or NO_CORNER */
  QfPoint start;    /* where that corner, or else the pointer, started */
  gboolean dragged; /* the pointer moved too far for a click */
};

enum
{
  PROP_WHOLE = 1,
};

static GParamSpec *whole_property;
static guint cursor_moved_signal;

G_DEFINE_FINAL_TYPE (QfScanView, qf_scan_view, GTK_TYPE_WIDGET)

static const QfScan *
get_scan (QfScanView *self)
{
  return qf_scan_editor_get_scan (self->scan_editor);
}

/* Returns the transform from the picture's pixels to the widget's pixels. */
static QfLattice
get_view (QfScanView *self)
{
  const graphene_rect_t *shown = self->whole ? &self->picture : &self->board_area;
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  double scale = MIN (MAX (width - 2 * PADDING, 1) / shown->size.width,
                      MAX (height - 2 * PADDING, 1) / shown->size.height);

  return qf_lattice_upright (
      (QfSize){ 1, 1 },
      (QfPoint){ width / 2.0 - scale * (shown->origin.x + shown->size.width / 2),
                 height / 2.0 - scale * (shown->origin.y + shown->size.height / 2) },
      (QfPoint){ scale, scale });
}

QfPoint
qf_scan_view_locate (QfScanView *self, QfPoint place)
{
  QfLattice view = get_view (self);

  return qf_lattice_locate (&view, place.x, place.y);
}

static QfPoint
to_picture (QfScanView *self, QfPoint point)
{
  QfLattice view = get_view (self);

  return qf_lattice_find (&view, point);
}

static QfLattice
get_shown_lattice (QfScanView *self)
{
  QfLattice view = get_view (self);

  return qf_lattice_place (&get_scan (self)->lattice, &view);
}

static QfPoint
locate_corner (QfScanView *self, int corner)
{
  QfLattice lattice = get_shown_lattice (self);
  QfPoint corners[4];

  qf_lattice_get_corners (&lattice, corners);
  return corners[corner];
}

static int
find_corner (QfScanView *self, QfPoint point)
{
  QfLattice lattice = get_shown_lattice (self);
  QfPoint pitch = qf_lattice_get_pitch (&lattice);
  double grip = CLAMP (MIN (pitch.x, pitch.y) / 2, QF_SCAN_HANDLE_RADIUS, GRAB_DISTANCE);

  for (int corner = 0; corner < 4; corner++)
    if (qf_point_distance (point, locate_corner (self, corner)) <= grip)
      return corner;
  return NO_CORNER;
}

static gboolean
find_cell (QfScanView *self, QfPoint point, QfCell *cell)
{
  const QfLattice *lattice = &get_scan (self)->lattice;
  QfPoint place = qf_lattice_find (lattice, to_picture (self, point));

  if (!(place.x >= 0 && place.x < lattice->size.columns && place.y >= 0 &&
        place.y < lattice->size.rows))
    return FALSE;

  *cell = (QfCell){ place.y, place.x };
  return TRUE;
}

static gboolean
shows_cursor (QfScanView *self)
{
  return self->uses_keyboard && gtk_widget_is_focus (GTK_WIDGET (self));
}

char *
qf_scan_view_describe_cursor (QfScanView *self)
{
  QfCell cell = self->cursor;
  gint8 state = get_scan (self)->cells[cell.row][cell.column];

  if (!shows_cursor (self))
    return NULL;
  if (state == QF_SCAN_HOLE)
    return g_strdup_printf (_ ("Row %d, column %d: a hole"), cell.row + 1, cell.column + 1);
  return g_strdup_printf (get_scan (self)->doubtful[cell.row][cell.column]
                              ? _ ("Row %d, column %d: perhaps colour %d")
                              : _ ("Row %d, column %d: colour %d"),
                          cell.row + 1, cell.column + 1, state + 1);
}

static void
refresh (QfScanView *self)
{
  QfSize size = get_scan (self)->lattice.size;
  g_autofree char *place = NULL;

  self->cursor = (QfCell){ CLAMP (self->cursor.row, 0, size.rows - 1),
                           CLAMP (self->cursor.column, 0, size.columns - 1) };
  place = qf_scan_view_describe_cursor (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  place != NULL ? place : _ ("The board as it was read"), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, cursor_moved_signal, 0);
}

static void
set_whole (QfScanView *self, gboolean whole)
{
  if (whole == self->whole)
    return;

  self->whole = whole;
  g_object_notify_by_pspec (G_OBJECT (self), whole_property);
}

void
qf_scan_view_show_board (QfScanView *self)
{
  graphene_rect_t *box = &self->board_area;
  QfPoint corners[4];
  float margin;

  qf_lattice_get_corners (&get_scan (self)->lattice, corners);
  graphene_rect_init (box, corners[0].x, corners[0].y, 0, 0);
  for (int i = 1; i < 4; i++)
    graphene_rect_expand (box, &GRAPHENE_POINT_INIT (corners[i].x, corners[i].y), box);
  margin = BOARD_MARGIN * MAX (box->size.width, box->size.height);
  graphene_rect_inset (box, -margin, -margin);

  set_whole (self, FALSE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
cycle (QfScanView *self, QfCell cell)
{
  const QfScan *scan = get_scan (self);

  qf_scan_editor_correct (self->scan_editor, cell,
                          (scan->cells[cell.row][cell.column] + 1) % scan->states.count);
}

static void
toggle_hole (QfScanView *self, QfCell cell)
{
  gboolean is_hole = get_scan (self)->cells[cell.row][cell.column] == QF_SCAN_HOLE;

  qf_scan_editor_correct (self->scan_editor, cell, is_hole ? 0 : QF_SCAN_HOLE);
}

static void
drag_begin_cb (QfScanView *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->corner = find_corner (self, (QfPoint){ x, y });
  self->start = self->corner != NO_CORNER ? locate_corner (self, self->corner) : (QfPoint){ x, y };
  self->dragged = self->uses_keyboard = FALSE;
  refresh (self);
}

static void
drag_update_cb (QfScanView *self, double x, double y)
{
  QfPoint place = to_picture (self, (QfPoint){ self->start.x + x, self->start.y + y });

  self->dragged |=
      self->corner != NO_CORNER ? x != 0 || y != 0 : MIN (fabs (x), fabs (y)) > DRAG_THRESHOLD;
  if (self->dragged && self->corner != NO_CORNER)
    qf_scan_editor_move_corner (self->scan_editor, self->corner, place);
  else if (self->dragged)
    qf_scan_editor_set_box (self->scan_editor, to_picture (self, self->start), place);
}

static void
drag_end_cb (QfScanView *self, double x, double y, GtkGestureSingle *gesture)
{
  if (self->corner != NO_CORNER)
    return;

  if (self->dragged)
    qf_scan_view_show_board (self);
  else if (find_cell (self, self->start, &self->cursor))
    (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY
         ? toggle_hole
         : cycle) (self, self->cursor);
}

static void
motion_cb (QfScanView *self, double x, double y)
{
  QfCell cell;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   find_corner (self, (QfPoint){ x, y }) != NO_CORNER ? "move"
                                   : find_cell (self, (QfPoint){ x, y }, &cell)       ? NULL
                                                                                : "crosshair");
}

/* Moves the board's corner that is nearest to the cursor. */
static void
move_nearest_corner (QfScanView *self, QfCell direction)
{
  QfSize size = get_scan (self)->lattice.size;
  gboolean right = 2 * self->cursor.column >= size.columns;
  int corner = 2 * self->cursor.row >= size.rows ? 3 - right : right;
  QfPoint point = locate_corner (self, corner);

  qf_scan_editor_move_corner (self->scan_editor, corner,
                              to_picture (self, (QfPoint){ point.x + KEY_STEP * direction.column,
                                                           point.y + KEY_STEP * direction.row }));
}

static gboolean
key_pressed_cb (QfScanView *self, guint key, guint code, GdkModifierType modifiers)
{
  QfCell direction = { (key == GDK_KEY_Down) - (key == GDK_KEY_Up),
                       (key == GDK_KEY_Right) - (key == GDK_KEY_Left) };
  gboolean is_arrow = direction.row != 0 || direction.column != 0;
  int number = g_unichar_digit_value (gdk_keyval_to_unicode (key));

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;

  if (is_arrow && (modifiers & GDK_SHIFT_MASK))
    move_nearest_corner (self, direction);
  else if (is_arrow)
    self->cursor =
        (QfCell){ self->cursor.row + direction.row, self->cursor.column + direction.column };
  else if (key == GDK_KEY_space)
    cycle (self, self->cursor);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    toggle_hole (self, self->cursor);
  else if (number >= 1 && number <= get_scan (self)->states.count)
    qf_scan_editor_correct (self->scan_editor, self->cursor, number - 1);
  else
    return FALSE;

  self->uses_keyboard = TRUE;
  refresh (self);
  return TRUE;
}

static void
focus_changed_cb (QfScanView *self)
{
  self->uses_keyboard = TRUE;
  if (self->scan_editor != NULL)
    refresh (self);
}

static void
qf_scan_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QfScanView *self = QF_SCAN_VIEW (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  QfPoint first, last;
  QfLattice lattice;
  cairo_t *cr;

  if (self->scan_editor == NULL)
    return;

  first = qf_scan_view_locate (self, (QfPoint){ 0, 0 });
  last =
      qf_scan_view_locate (self, (QfPoint){ self->picture.size.width, self->picture.size.height });
  gtk_snapshot_append_texture (
      snapshot, self->texture,
      &GRAPHENE_RECT_INIT (first.x, first.y, last.x - first.x, last.y - first.y));

  lattice = get_shown_lattice (self);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  if (qf_scan_editor_is_placed (self->scan_editor) || shows_cursor (self))
    qf_scan_overlay_draw (cr, widget, get_scan (self), &lattice,
                          shows_cursor (self) ? &self->cursor : NULL);
  else
    qf_scan_overlay_draw_lattice (cr, &lattice);
  cairo_destroy (cr);
}

static void
qf_scan_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, QF_SCAN_VIEW (object)->whole);
}

static void
qf_scan_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QfScanView *self = QF_SCAN_VIEW (object);

  if (!g_value_get_boolean (value) && self->scan_editor != NULL)
    qf_scan_view_show_board (self);
  set_whole (self, g_value_get_boolean (value));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
qf_scan_view_dispose (GObject *object)
{
  QfScanView *self = QF_SCAN_VIEW (object);

  if (self->scan_editor != NULL)
    g_signal_handlers_disconnect_by_data (self->scan_editor, self);
  g_clear_object (&self->scan_editor);
  g_clear_object (&self->texture);
  G_OBJECT_CLASS (qf_scan_view_parent_class)->dispose (object);
}

static void
qf_scan_view_class_init (QfScanViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qf_scan_view_get_property;
  object_class->set_property = qf_scan_view_set_property;
  object_class->dispose = qf_scan_view_dispose;
  widget_class->snapshot = qf_scan_view_snapshot;

  whole_property =
      g_param_spec_boolean ("whole", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_WHOLE, whole_property);
  cursor_moved_signal = qf_signal_new_plain ("cursor-moved", QF_TYPE_SCAN_VIEW);
  gtk_widget_class_set_css_name (widget_class, "scanview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
qf_scan_view_init (QfScanView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);

  qf_follow (self, drag, "drag-begin", drag_begin_cb);
  qf_follow (self, drag, "drag-update", drag_update_cb);
  qf_follow (self, drag, "drag-end", drag_end_cb);
  qf_follow (self, motion, "motion", motion_cb);
  qf_follow (self, keys, "key-pressed", key_pressed_cb);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (focus_changed_cb), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
}

void
qf_scan_view_set_scan_editor (QfScanView *self, QfScanEditor *scan_editor)
{
  const QfScreenshot *screenshot = qf_scan_editor_get_screenshot (scan_editor);
  const QfRaster *raster = screenshot->raster;

  self->scan_editor = g_object_ref (scan_editor);
  self->texture = gdk_memory_texture_new (raster->width, raster->height, GDK_MEMORY_R8G8B8,
                                          raster->rgb, (gsize) 3 * raster->width);
  graphene_rect_init (&self->picture, 0, 0, raster->width * raster->shrink,
                      raster->height * raster->shrink);
  qf_follow (self, scan_editor, "board-changed", refresh);

  qf_scan_view_show_board (self);
  set_whole (self, !qf_screenshot_shows_board (screenshot));
  refresh (self);
}
