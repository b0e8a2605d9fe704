#include "qf-camera.h"

#include "qf-signals.h"

struct _QfCamera
{
  GObject parent_instance;

  QfViewport viewport;
  gboolean fitted;
  gboolean allows_numbers;
};

static guint moved_signal;

G_DEFINE_FINAL_TYPE (QfCamera, qf_camera, G_TYPE_OBJECT)

static void
qf_camera_class_init (QfCameraClass *klass)
{
  moved_signal = qf_signal_new_plain ("moved", QF_TYPE_CAMERA);
}

/* The default area is used only until the first layout. */
static void
qf_camera_init (QfCamera *self)
{
  self->viewport = (QfViewport){ .grid = { 1, 1 }, .width = 400, .height = 400, .scale = 1 };
  qf_camera_fit (self);
}

QfCamera *
qf_camera_new (void)
{
  return g_object_new (QF_TYPE_CAMERA, NULL);
}

const QfViewport *
qf_camera_get_viewport (QfCamera *self)
{
  return &self->viewport;
}

static void
update_numbers (QfCamera *self)
{
  self->viewport.hides_numbers =
      !self->allows_numbers || !qf_viewport_has_room_for_numbers (&self->viewport);
}

void
qf_camera_set_area (QfCamera *self, int width, int height, double scale, double text_size,
                    gboolean allows_numbers)
{
  QfViewport *viewport = &self->viewport;

  if (width == viewport->width && height == viewport->height && scale == viewport->scale &&
      text_size == viewport->text_size && allows_numbers == self->allows_numbers)
    return;

  /* Keep the same cell in the middle. */
  viewport->x += (width - viewport->width) / 2.0;
  viewport->y += (height - viewport->height) / 2.0;
  viewport->width = width;
  viewport->height = height;
  viewport->scale = scale;
  viewport->text_size = text_size;
  self->allows_numbers = allows_numbers;
  update_numbers (self);
  if (self->fitted)
    qf_viewport_fit (viewport);
  else
    qf_viewport_clamp (viewport);
}

void
qf_camera_set_grid (QfCamera *self, QfSize size)
{
  if (qf_size_equal (size, self->viewport.grid))
    return;

  self->viewport.grid = size;
  update_numbers (self);
  qf_camera_fit (self);
}

void
qf_camera_fit (QfCamera *self)
{
  self->fitted = TRUE;
  qf_viewport_fit (&self->viewport);
  g_signal_emit (self, moved_signal, 0);
}

gboolean
qf_camera_is_fitted (QfCamera *self)
{
  return self->fitted;
}

static void
move_to (QfCamera *self, const QfViewport *viewport)
{
  if (qf_viewport_equal (viewport, &self->viewport))
    return;

  self->fitted = FALSE;
  self->viewport = *viewport;
  g_signal_emit (self, moved_signal, 0);
}

void
qf_camera_zoom (QfCamera *self, double factor, double x, double y)
{
  QfViewport viewport = self->viewport;

  qf_viewport_zoom (&viewport, factor, x, y);
  move_to (self, &viewport);
}

void
qf_camera_pan (QfCamera *self, double dx, double dy)
{
  QfViewport viewport = self->viewport;

  viewport.x += dx;
  viewport.y += dy;
  qf_viewport_clamp (&viewport);
  move_to (self, &viewport);
}

void
qf_camera_show (QfCamera *self, QfRect rect)
{
  QfViewport viewport = self->viewport;

  qf_viewport_show (&viewport, rect);
  move_to (self, &viewport);
}

void
qf_camera_focus (QfCamera *self, QfRect rect)
{
  QfViewport viewport = self->viewport;

  qf_viewport_focus (&viewport, rect);
  move_to (self, &viewport);
}

gboolean
qf_viewport_equal (const QfViewport *a, const QfViewport *b)
{
  return qf_size_equal (a->grid, b->grid) && a->width == b->width && a->height == b->height &&
         a->scale == b->scale && a->cell_size == b->cell_size && a->x == b->x && a->y == b->y &&
         a->text_size == b->text_size && a->hides_numbers == b->hides_numbers;
}
