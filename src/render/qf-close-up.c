#include "qf-close-up.h"

#include <math.h>
#include <string.h>

#include "qf-cell-art.h"

typedef struct
{
  QfCellArt art;
  GHashTable *images; /* by look and size */
} Stamps;

static const guint32 *
get_stamp (const Stamps *stamps, QfLook look, int width, int height)
{
  /* Cells differ by a pixel at most, so the lowest bits tell their sizes apart. */
  gpointer key = GUINT_TO_POINTER (look | ((width & 1U) << 1 | (height & 1U)) << QF_LOOK_BITS);
  cairo_surface_t *image = g_hash_table_lookup (stamps->images, key);

  if (image == NULL)
    {
      double scale = stamps->art.scale;
      cairo_t *cr;

      image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
      cr = cairo_create (image);
      cairo_scale (cr, scale, scale);
      qf_cell_art_paint (&stamps->art, cr, look, width / scale, height / scale);
      cairo_destroy (cr);
      cairo_surface_flush (image);
      g_hash_table_insert (stamps->images, key, image);
    }
  return (const guint32 *) cairo_image_surface_get_data (image);
}

/* The device pixel at which each of @n cells starts, and the last ends, counted from the first. */
static int *
find_edges (int first, int n, const QfViewport *viewport)
{
  double pixels = viewport->cell_size * viewport->scale;
  int *edges = g_new0 (int, n + 1);

  for (int i = 0; i <= n; i++)
    edges[i] = (int) (floor ((first + i) * pixels + 0.5) - floor (first * pixels + 0.5));
  return edges;
}

static cairo_surface_t *
make_image (const Stamps *stamps, const QfDiagram *diagram, QfRect visible,
            const QfViewport *viewport)
{
  g_autofree int *xs = find_edges (visible.column, visible.columns, viewport);
  g_autofree int *ys = find_edges (visible.row, visible.rows, viewport);
  gsize stride = xs[visible.columns];
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, xs[visible.columns], ys[visible.rows]);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int row = 0; pixels != NULL && row < visible.rows; row++)
    for (int column = 0; column < visible.columns; column++)
      {
        int width = xs[column + 1] - xs[column];
        int height = ys[row + 1] - ys[row];
        QfLook look = qf_look_at (diagram, (QfCell){ visible.row + row, visible.column + column });
        const guint32 *from = get_stamp (stamps, look, width, height);
        guint32 *to = pixels + ys[row] * stride + xs[column];

        for (int y = 0; y < height; y++, from += width, to += stride)
          memcpy (to, from, width * sizeof (guint32));
      }
  cairo_surface_mark_dirty (image);
  return image;
}

void
qf_close_up_paint (cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport,
                   const QfTheme *theme)
{
  g_autoptr (GHashTable) images =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  Stamps stamps = { { diagram->style, theme, viewport->scale, diagram->states }, images };
  QfRect visible = qf_viewport_get_visible (viewport);
  QfBox box = qf_viewport_get_box (viewport, visible);
  cairo_surface_t *image = make_image (&stamps, diagram, visible, viewport);

  cairo_save (cr);
  cairo_translate (cr, box.left, box.top);
  cairo_scale (cr, 1 / viewport->scale, 1 / viewport->scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

void
qf_close_up_trace (cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport,
                   const QfTheme *theme)
{
  QfCellArt art = { diagram->style, theme, viewport->scale, diagram->states };
  QfRect visible = qf_viewport_get_visible (viewport);

  for (int row = visible.row; row < visible.row + visible.rows; row++)
    for (int column = visible.column; column < visible.column + visible.columns; column++)
      {
        QfBox box = qf_viewport_get_box (viewport, (QfRect){ row, column, 1, 1 });

        cairo_save (cr);
        cairo_translate (cr, box.left, box.top);
        qf_cell_art_paint (&art, cr, qf_look_at (diagram, (QfCell){ row, column }),
                           box.right - box.left, box.bottom - box.top);
        cairo_restore (cr);
      }
}
