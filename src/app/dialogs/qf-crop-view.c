#include "qf-crop-view.h"

#include <math.h>

#include "qf-signals.h"

#define MAX_TEXTURE_SIDE 800
/* The side of a corner's handle, and how near the pointer must be to grab it. */
#define HANDLE 8
#define GRAB_DISTANCE 14
#define MIN_ZOOM 0.05
/* One key press moves or resizes the frame by this fraction of its size. */
#define KEY_STEP 0.05

/* The crop frame, in pixels of the photo. */
typedef struct
{
  double x, y; /* the centre */
  double zoom; /* 1 for the largest frame of its shape that fits the photo */
} Frame;

struct _QfCropView
{
  GtkWidget parent_instance;

  GdkTexture *texture;
  QfSize size; /* of the photo */
  QfSize shape;
  Frame frame;

  Frame drag_start;
  int corner_x, corner_y; /* −1 or 1 for the corner being dragged, or 0 while moving the frame */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfCropView, qf_crop_view, GTK_TYPE_WIDGET)

static QfRect
get_largest (QfCropView *self)
{
  return qf_centre_within (self->size, self->shape);
}

QfRect
qf_crop_view_get_crop (QfCropView *self)
{
  QfRect largest = get_largest (self);
  int rows = MAX ((int) round (largest.rows * self->frame.zoom), 1);
  int columns = MAX ((int) round (largest.columns * self->frame.zoom), 1);
  int row = (int) (self->frame.y - rows / 2.0), column = (int) (self->frame.x - columns / 2.0);

  return (QfRect){ CLAMP (row, 0, self->size.rows - rows),
                   CLAMP (column, 0, self->size.columns - columns), rows, columns };
}

static void
set_frame (QfCropView *self, Frame frame)
{
  QfRect largest = get_largest (self);
  double zoom = CLAMP (frame.zoom, MIN_ZOOM, 1);
  double half_width = largest.columns * zoom / 2, half_height = largest.rows * zoom / 2;

  self->frame = (Frame){ CLAMP (frame.x, half_width, self->size.columns - half_width),
                         CLAMP (frame.y, half_height, self->size.rows - half_height), zoom };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The size on screen of one pixel of the photo. */
static double
get_scale (QfCropView *self)
{
  double width = MAX (gtk_widget_get_width (GTK_WIDGET (self)) - HANDLE, 1);
  double height = MAX (gtk_widget_get_height (GTK_WIDGET (self)) - HANDLE, 1);

  return MIN (width / self->size.columns, height / self->size.rows);
}

static graphene_rect_t
to_screen (QfCropView *self, QfRect rect)
{
  double scale = get_scale (self);
  double left = (gtk_widget_get_width (GTK_WIDGET (self)) - scale * self->size.columns) / 2;
  double top = (gtk_widget_get_height (GTK_WIDGET (self)) - scale * self->size.rows) / 2;

  return GRAPHENE_RECT_INIT (round (left + scale * rect.column), round (top + scale * rect.row),
                             round (scale * rect.columns), round (scale * rect.rows));
}

/* Sets @corner_x and @corner_y to 0 unless the point is near a corner of the frame. */
static void
find_corner (QfCropView *self, double x, double y, int *corner_x, int *corner_y)
{
  graphene_rect_t frame = to_screen (self, qf_crop_view_get_crop (self));
  double dx = x - frame.origin.x - frame.size.width / 2;
  double dy = y - frame.origin.y - frame.size.height / 2;
  /* Dragging the middle of a small frame must still move the frame. */
  gboolean near = fabs (fabs (dx) - frame.size.width / 2) < GRAB_DISTANCE &&
                  fabs (fabs (dy) - frame.size.height / 2) < GRAB_DISTANCE &&
                  (fabs (dx) > frame.size.width / 4 || fabs (dy) > frame.size.height / 4);

  *corner_x = near ? (int) copysign (1, dx) : 0;
  *corner_y = near ? (int) copysign (1, dy) : 0;
}

static void
drag_begin_cb (QfCropView *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->drag_start = self->frame;
  find_corner (self, x, y, &self->corner_x, &self->corner_y);
}

/* The opposite corner stays where it is. */
static Frame
move_corner (QfCropView *self, double dx, double dy)
{
  QfRect largest = get_largest (self);
  Frame frame = self->drag_start;
  double growth = (self->corner_x * dx / largest.columns + self->corner_y * dy / largest.rows) / 2;

  growth = CLAMP (growth, MIN_ZOOM - frame.zoom, 1 - frame.zoom);
  return (Frame){ frame.x + self->corner_x * growth * largest.columns / 2,
                  frame.y + self->corner_y * growth * largest.rows / 2, frame.zoom + growth };
}

static void
drag_update_cb (QfCropView *self, double dx, double dy)
{
  Frame start = self->drag_start;

  dx /= get_scale (self);
  dy /= get_scale (self);
  set_frame (self, self->corner_x != 0 ? move_corner (self, dx, dy)
                                       : (Frame){ start.x + dx, start.y + dy, start.zoom });
  g_signal_emit (self, changed_signal, 0);
}

static void
motion_cb (QfCropView *self, double x, double y)
{
  static const char *const cursors[] = { "nesw-resize", "move", "nwse-resize" };
  int corner_x, corner_y;

  find_corner (self, x, y, &corner_x, &corner_y);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), cursors[1 + corner_x * corner_y]);
}

static gboolean
key_pressed_cb (QfCropView *self, guint key)
{
  QfRect crop = qf_crop_view_get_crop (self);
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  int larger = (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) -
               (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract);

  if (right == 0 && down == 0 && larger == 0)
    return GDK_EVENT_PROPAGATE;

  set_frame (self, (Frame){ self->frame.x + right * MAX (KEY_STEP * crop.columns, 1),
                            self->frame.y + down * MAX (KEY_STEP * crop.rows, 1),
                            self->frame.zoom + larger * KEY_STEP });
  g_signal_emit (self, changed_signal, 0);
  return GDK_EVENT_STOP;
}

/* A white line with a dark edge is visible on any photo. */
static void
append_outline (GtkSnapshot *snapshot, graphene_rect_t rect, float width)
{
  static const GdkRGBA colours[] = { { 0, 0, 0, 0.6F }, { 1, 1, 1, 1 } };

  graphene_rect_inset (&rect, -1, -1);
  for (int i = 0; i < 2; i++)
    {
      float w = i == 0 ? width + 2 : width;

      gtk_snapshot_append_border (snapshot, &(GskRoundedRect){ .bounds = rect },
                                  (float[]){ w, w, w, w },
                                  (GdkRGBA[]){ colours[i], colours[i], colours[i], colours[i] });
      graphene_rect_inset (&rect, 1, 1);
    }
}

static void
qf_crop_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QfCropView *self = QF_CROP_VIEW (widget);
  graphene_rect_t photo, frame;

  if (self->texture == NULL)
    return;

  photo = to_screen (self, (QfRect){ 0, 0, self->size.rows, self->size.columns });
  frame = to_screen (self, qf_crop_view_get_crop (self));
  gtk_snapshot_append_texture (snapshot, self->texture, &photo);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, 0.55F }, &photo);
  gtk_snapshot_push_clip (snapshot, &frame);
  gtk_snapshot_append_texture (snapshot, self->texture, &photo);
  gtk_snapshot_pop (snapshot);

  append_outline (snapshot, frame, 1);
  for (int corner = 0; corner < 4; corner++)
    {
      float x = frame.origin.x + (corner & 1 ? frame.size.width : 0);
      float y = frame.origin.y + (corner & 2 ? frame.size.height : 0);

      append_outline (snapshot,
                      GRAPHENE_RECT_INIT (x - HANDLE / 2.0, y - HANDLE / 2.0, HANDLE, HANDLE),
                      HANDLE / 2.0F);
    }
}

static void
qf_crop_view_dispose (GObject *object)
{
  g_clear_object (&QF_CROP_VIEW (object)->texture);
  G_OBJECT_CLASS (qf_crop_view_parent_class)->dispose (object);
}

static void
qf_crop_view_class_init (QfCropViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qf_crop_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = qf_crop_view_snapshot;
  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_CROP_VIEW);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "cropview");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qf_crop_view_init (QfCropView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->size = self->shape = (QfSize){ 1, 1 };
  gtk_widget_set_focusable (widget, TRUE);
  qf_follow (self, drag, "drag-begin", drag_begin_cb);
  qf_follow (self, drag, "drag-update", drag_update_cb);
  qf_follow (self, motion, "motion", motion_cb);
  qf_follow (self, keys, "key-pressed", key_pressed_cb);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
}

/* Skips pixels instead of averaging them, to be fast for a photo of any size. */
static GdkTexture *
make_texture (const QfPhoto *photo)
{
  QfSize size = qf_photo_get_size (photo);
  int step = (MAX (size.rows, size.columns) + MAX_TEXTURE_SIDE - 1) / MAX_TEXTURE_SIDE;
  int width = MAX (size.columns / step, 1), height = MAX (size.rows / step, 1);
  guchar *pixel = g_malloc ((gsize) 3 * width * height);
  g_autoptr (GBytes) rgb = g_bytes_new_take (pixel, (gsize) 3 * width * height);

  for (int y = 0; y < height; y++)
    for (gsize x = 0; x < (gsize) width; x++, pixel += 3)
      memcpy (pixel, qf_photo_get_row (photo, y * step) + 3 * x * step, 3);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_R8G8B8, rgb, (gsize) 3 * width);
}

void
qf_crop_view_set_photo (QfCropView *self, const QfPhoto *photo)
{
  g_clear_object (&self->texture);
  self->texture = make_texture (photo);
  self->size = qf_photo_get_size (photo);
  set_frame (self, (Frame){ self->size.columns / 2.0, self->size.rows / 2.0, 1 });
}

void
qf_crop_view_set_shape (QfCropView *self, QfSize shape)
{
  self->shape = shape;
  set_frame (self, self->frame);
}
