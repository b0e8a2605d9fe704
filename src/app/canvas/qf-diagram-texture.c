#include "qf-diagram-texture.h"

#include <math.h>

#include "qf-camera.h"

struct _QfDiagramTexture
{
  QfPainter *painter;
  GdkTexture *texture;

  /* What the texture shows. */
  QfDiagram *diagram;
  QfGrid *reach;
  QfViewport viewport;
  gboolean dark;
  gboolean high_contrast;
  gboolean quadrant_lines;
  PangoFontDescription *font;
};

QfDiagramTexture *
qf_diagram_texture_new (void)
{
  return g_new0 (QfDiagramTexture, 1);
}

static void
forget (QfDiagramTexture *self)
{
  g_clear_object (&self->texture);
  g_clear_pointer (&self->diagram, qf_diagram_unref);
  g_clear_pointer (&self->reach, qf_grid_unref);
  g_clear_pointer (&self->font, pango_font_description_free);
}

void
qf_diagram_texture_clear (QfDiagramTexture *self)
{
  forget (self);
  g_clear_pointer (&self->painter, qf_painter_free);
}

void
qf_diagram_texture_free (QfDiagramTexture *self)
{
  qf_diagram_texture_clear (self);
  g_free (self);
}

/* Takes ownership of @surface. */
static GdkTexture *
wrap_surface (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, bytes, stride);
}

static GdkTexture *
paint (QfDiagramTexture *self, const QfTheme *theme)
{
  const QfViewport *viewport = &self->viewport;
  g_autoptr (QfDiagram) diagram = qf_diagram_copy (self->diagram);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ceil (viewport->width * viewport->scale),
                                  ceil (viewport->height * viewport->scale));
  cairo_t *cr;

  if (self->painter == NULL)
    self->painter = qf_painter_new ();
  if (self->reach != NULL)
    qf_diagram_add_layer (diagram, QF_MARK_REACH, self->reach, NULL);

  cairo_surface_set_device_scale (surface, viewport->scale, viewport->scale);
  cr = cairo_create (surface);
  qf_painter_paint (self->painter, cr, diagram, viewport, theme);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return wrap_surface (surface);
}

void
qf_diagram_texture_snapshot (QfDiagramTexture *self, GtkSnapshot *snapshot,
                             const QfDiagram *diagram, const QfGrid *reach,
                             const QfViewport *viewport, const QfTheme *theme)
{
  if (diagram != self->diagram || reach != self->reach ||
      !qf_viewport_equal (viewport, &self->viewport) || theme->dark != self->dark ||
      theme->high_contrast != self->high_contrast ||
      theme->quadrant_lines != self->quadrant_lines ||
      !pango_font_description_equal (theme->font, self->font))
    {
      forget (self);
      self->diagram = qf_diagram_ref (diagram);
      self->reach = qf_grid_ref (reach);
      self->viewport = *viewport;
      self->dark = theme->dark;
      self->high_contrast = theme->high_contrast;
      self->quadrant_lines = theme->quadrant_lines;
      self->font = pango_font_description_copy (theme->font);
      self->texture = paint (self, theme);
    }

  gtk_snapshot_append_texture (snapshot, self->texture,
                               &GRAPHENE_RECT_INIT (0, 0, viewport->width, viewport->height));
}
