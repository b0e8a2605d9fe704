#include "qf-large-cells.h"

#include <math.h>
#include <string.h>

#include "qf-cell-painter.h"

typedef struct
{
  QfCellPainter painter;
  GHashTable *images; /* cell images, keyed by content and size */
} CellCache;

static const guint32 *
get_cell_image (const CellCache *cache, QfCellContent content, int width, int height)
{
  /* Cell sizes differ by at most one pixel, so their lowest bits are enough for the key. */
  gpointer key =
      GUINT_TO_POINTER (content | ((width & 1U) << 1 | (height & 1U)) << QF_CONTENT_BITS);
  cairo_surface_t *image = g_hash_table_lookup (cache->images, key);

  if (image == NULL)
    {
      double scale = cache->painter.scale;
      cairo_t *cr;

      image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
      cr = cairo_create (image);
      cairo_scale (cr, scale, scale);
      qf_cell_painter_paint (&cache->painter, cr, content, width / scale, height / scale);
      cairo_destroy (cr);
      cairo_surface_flush (image);
      g_hash_table_insert (cache->images, key, image);
    }
  return (const guint32 *) cairo_image_surface_get_data (image);
}

/* Returns the @n + 1 edges of @n cells, in device pixels from the first edge. */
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
make_image (const CellCache *cache, const QfDiagram *diagram, QfRect visible,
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
        QfCellContent content =
            qf_cell_content_at (diagram, (QfCell){ visible.row + row, visible.column + column });
        const guint32 *from = get_cell_image (cache, content, width, height);
        guint32 *to = pixels + ys[row] * stride + xs[column];

        for (int y = 0; y < height; y++, from += width, to += stride)
          memcpy (to, from, width * sizeof (guint32));
      }
  cairo_surface_mark_dirty (image);
  return image;
}

void
qf_large_cells_paint (cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport,
                      const QfTheme *theme)
{
  g_autoptr (GHashTable) images =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  CellCache cache = { { diagram->style, theme, viewport->scale, diagram->states }, images };
  QfRect visible = qf_viewport_get_visible (viewport);
  QfBox box = qf_viewport_get_box (viewport, visible);
  cairo_surface_t *image = make_image (&cache, diagram, visible, viewport);

  cairo_save (cr);
  cairo_translate (cr, box.left, box.top);
  cairo_scale (cr, 1 / viewport->scale, 1 / viewport->scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

static gboolean
is_hole (const QfDiagram *diagram, QfCell cell)
{
  return diagram->holes != NULL && qf_grid_get (diagram->holes, cell);
}

/* Adds a grid line along the top of each visible row or, if @down is set, along the left of each
 * column. The lines are interrupted at holes. */
static void
add_grid_lines (cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport, gboolean down)
{
  QfRect visible = qf_viewport_get_visible (viewport);
  double width = qf_crisp_width (1, viewport->scale);
  int n_lines = down ? visible.columns : visible.rows;
  int length = down ? visible.rows : visible.columns;

  for (int line = 0; line < n_lines; line++)
    for (int i = 0, start = 0; i <= length; i++)
      {
        QfCell cell = { visible.row + (down ? i : line), visible.column + (down ? line : i) };
        QfBox end;
        double span;

        if (i < length && !is_hole (diagram, cell))
          continue;

        end = qf_viewport_get_box (viewport, (QfRect){ cell.row, cell.column });
        span = (i - start) * viewport->cell_size;
        if (i > start && down)
          cairo_rectangle (cr, end.left, end.top - span, width, span);
        else if (i > start)
          cairo_rectangle (cr, end.left - span, end.top, span, width);
        start = i + 1;
      }
}

/* Groups the visible cells by content. Returns a table that maps each content to QfCellOrigins. */
static GHashTable *
group_cells (const QfDiagram *diagram, const QfViewport *viewport)
{
  GHashTable *groups = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  QfRect visible = qf_viewport_get_visible (viewport);

  for (int row = visible.row; row < visible.row + visible.rows; row++)
    for (int column = visible.column; column < visible.column + visible.columns; column++)
      {
        QfBox box = qf_viewport_get_box (viewport, (QfRect){ row, column, 1, 1 });
        QfCellOrigin origin = { box.left, box.top };
        gpointer key = GUINT_TO_POINTER (qf_cell_content_at (diagram, (QfCell){ row, column }));
        GArray *origins = g_hash_table_lookup (groups, key);

        if (origins == NULL)
          {
            origins = g_array_new (FALSE, FALSE, sizeof origin);
            g_hash_table_insert (groups, key, origins);
          }
        g_array_append_val (origins, origin);
      }
  return groups;
}

static void
trace_groups (cairo_t *cr, GHashTable *groups, const QfDiagram *diagram, const QfViewport *viewport,
              const QfTheme *theme)
{
  QfCellPainter painter = { diagram->style, theme, viewport->scale, diagram->states };
  GHashTableIter iter;
  gpointer key;
  GArray *origins;

  g_hash_table_iter_init (&iter, groups);
  while (g_hash_table_iter_next (&iter, &key, (gpointer *) &origins))
    qf_cell_painter_paint_many (&painter, cr, GPOINTER_TO_UINT (key), viewport->cell_size,
                                viewport->cell_size, (const QfCellOrigin *) origins->data,
                                origins->len);

  if (diagram->style == QF_CELL_STYLE_PIXELS)
    {
      add_grid_lines (cr, diagram, viewport, FALSE);
      add_grid_lines (cr, diagram, viewport, TRUE);
      qf_cell_painter_fill_grid_lines (&painter, cr, viewport->cell_size);
    }
}

/* Returns a unique name: a hash of the cells, their position and their size. */
static char *
name_groups (GHashTable *groups, const cairo_matrix_t *matrix, double cell_size)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  GHashTableIter iter;
  gpointer key;
  GArray *origins;

  g_checksum_update (checksum, (const guchar *) matrix, sizeof *matrix);
  g_checksum_update (checksum, (const guchar *) &cell_size, sizeof cell_size);
  g_hash_table_iter_init (&iter, groups);
  while (g_hash_table_iter_next (&iter, &key, (gpointer *) &origins))
    {
      g_checksum_update (checksum, (const guchar *) &key, sizeof key);
      g_checksum_update (checksum, (const guchar *) origins->data,
                         (gssize) (origins->len * sizeof (QfCellOrigin)));
    }
  return g_strdup (g_checksum_get_string (checksum));
}

/* Paints through a named recording surface. A PDF stores each named surface only once, even if many
 * pages show it. */
static void
trace_shared (cairo_t *cr, GHashTable *groups, const QfDiagram *diagram, const QfViewport *viewport,
              const QfTheme *theme)
{
  double right = viewport->width, bottom = viewport->height;
  cairo_surface_t *recording;
  cairo_matrix_t matrix;
  cairo_t *recorder;
  char *name;

  /* The recording uses the page's coordinates, so that points are rounded as on the page. */
  cairo_get_matrix (cr, &matrix);
  cairo_user_to_device (cr, &right, &bottom);
  recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, ceil (right), ceil (bottom) });
  recorder = cairo_create (recording);
  cairo_set_matrix (recorder, &matrix);
  trace_groups (recorder, groups, diagram, viewport, theme);
  cairo_destroy (recorder);

  name = name_groups (groups, &matrix, viewport->cell_size);
  cairo_surface_set_mime_data (recording, CAIRO_MIME_TYPE_UNIQUE_ID, (guchar *) name, strlen (name),
                               g_free, name);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (recording);
}

void
qf_large_cells_trace (cairo_t *cr, const QfDiagram *diagram, const QfViewport *viewport,
                      const QfTheme *theme)
{
  g_autoptr (GHashTable) groups = group_cells (diagram, viewport);

  /* The board without marks is the same on every slide. */
  if (diagram->style == QF_CELL_STYLE_TILES && diagram->layers->len == 0 &&
      cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
    trace_shared (cr, groups, diagram, viewport, theme);
  else
    trace_groups (cr, groups, diagram, viewport, theme);
}
