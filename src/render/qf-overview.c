#include "qf-overview.h"

#include <math.h>

#include "qf-grid-summary.h"
#include "qf-row-blender.h"

/* Up to MAX_RINGS marks get a ring each; more rings would hide the picture. When zoomed out, up to
 * MAX_ENLARGED_MARKS marks are drawn as small squares. A larger number of marks is visible without
 * enlarging. */
#define MAX_RINGS 24
#define MAX_ENLARGED_MARKS 2000
#define ENLARGED_MARK_SIZE 3
/* A picture narrower than this many pixels gets no rings, since they would hide it. */
#define MIN_SIZE_FOR_RINGS 200
/* Up to this many blocks, the view is drawn at a finer level and scaled down smoothly. */
#define MAX_SMOOTHED_BLOCKS 600000
/* If a block is at most this many pixels wide, finer blocks cost four times as much and look almost
 * the same. The limit is lower where the finer blocks are single cells. */
#define MAX_COARSE_BLOCK_SIZE 1.5
#define MAX_2X2_BLOCK_SIZE 1.25
/* A strip of this many blocks stays in the processor's cache from blending to painting. */
#define STRIP_BLOCKS 32768

G_STATIC_ASSERT (STRIP_BLOCKS >= QF_GRID_MAX_SIDE);

/* A grid whose set cells are painted in one colour, over the layers before it. */
typedef struct
{
  QfGridSummary *summary;
  const QfGrid *grid;
  const QfMarkTint *tint;
  QfMark mark;
  gint64 n_rare; /* the number of marks if they are few enough to highlight, or else 0 */
} TintedGrid;

/* A rectangle of square blocks, each 2^level cells wide. The rectangle is aligned to the grid's
 * 64-bit words. */
typedef struct
{
  int level;
  int first_row, n_rows;
  int first_word, n_words;
  int n_columns;
} Blocks;

struct _QfOverview
{
  QfDiagram *diagram;
  GArray *layers;
};

static void
layer_clear (gpointer data)
{
  TintedGrid *layer = data;

  qf_grid_summary_free (layer->summary);
}

QfOverview *
qf_overview_new (void)
{
  QfOverview *self = g_new0 (QfOverview, 1);

  self->layers = g_array_new (FALSE, FALSE, sizeof (TintedGrid));
  g_array_set_clear_func (self->layers, layer_clear);
  return self;
}

void
qf_overview_free (QfOverview *self)
{
  qf_diagram_unref (self->diagram);
  g_array_unref (self->layers);
  g_free (self);
}

static void
set_layer (QfOverview *self, guint index, TintedGrid layer)
{
  TintedGrid *slot;

  if (index == self->layers->len)
    g_array_append_vals (self->layers, &(TintedGrid){ qf_grid_summary_new () }, 1);

  slot = &g_array_index (self->layers, TintedGrid, index);
  layer.summary = slot->summary;
  *slot = layer;

  qf_grid_summary_set_grid (layer.summary, layer.grid);
  if (self->diagram->summaries != NULL)
    qf_grid_summary_reuse (layer.summary,
                           g_hash_table_lookup (self->diagram->summaries, layer.grid));
}

void
qf_overview_set_diagram (QfOverview *self, const QfDiagram *diagram)
{
  static const QfMarkTint black = { QF_COLOR_BLACK, 1 }, hole = { QF_COLOR_GREY, 1 };
  QfDiagram *old = self->diagram;
  guint n_layers = 0;

  self->diagram = qf_diagram_ref (diagram);
  qf_diagram_unref (old);
  set_layer (self, n_layers++, (TintedGrid){ .grid = diagram->cells, .tint = &black });
  if (diagram->holes != NULL)
    set_layer (self, n_layers++, (TintedGrid){ .grid = diagram->holes, .tint = &hole });

  for (guint i = 0; i < diagram->layers->len; i++)
    {
      const QfMarkLayer *layer = &g_array_index (diagram->layers, QfMarkLayer, i);
      const QfMarkTint *tint = qf_mark_get_tint (layer->mark);

      if (layer->count > 0)
        set_layer (
            self, n_layers++,
            (TintedGrid){ NULL, layer->cells, tint, layer->mark,
                          tint->ringed && layer->count <= MAX_ENLARGED_MARKS ? layer->count : 0 });
    }
  g_array_set_size (self->layers, n_layers);
}

static Blocks
find_blocks (QfRect visible, int level)
{
  Blocks blocks = { level, visible.row >> level, .first_word = visible.column / 64 };

  blocks.n_rows = ((visible.row + visible.rows - 1) >> level) + 1 - blocks.first_row;
  blocks.n_words = (visible.column + visible.columns - 1) / 64 + 1 - blocks.first_word;
  blocks.n_columns = blocks.n_words * (64 >> level);
  return blocks;
}

/* Returns the finest blocks that are at least a pixel wide, or one level finer if that is cheap. */
static Blocks
choose_blocks (const QfViewport *viewport)
{
  QfRect visible = qf_viewport_get_visible (viewport);
  int level = 0;

  while (level < QF_GRID_SUMMARY_MAX_LEVEL &&
         ldexp (viewport->cell_size * viewport->scale, level) < 1)
    level++;

  if (level > 0 && ldexp (viewport->cell_size * viewport->scale, level) >
                       (level > 1 ? MAX_COARSE_BLOCK_SIZE : MAX_2X2_BLOCK_SIZE))
    {
      Blocks finer = find_blocks (visible, level - 1);

      if ((gint64) finer.n_rows * finer.n_columns <= MAX_SMOOTHED_BLOCKS)
        return finer;
    }
  return find_blocks (visible, level);
}

static void
blend_blocks (const QfOverview *self, QfRowBlender *blender, const Blocks *blocks,
              cairo_surface_t *image)
{
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int row = 0; row < blocks->n_rows; row++, pixels += blocks->n_columns)
    {
      for (guint i = 0; i < self->layers->len; i++)
        qf_grid_summary_read (g_array_index (self->layers, TintedGrid, i).summary, blocks->level,
                              blocks->first_row + row, blocks->first_word, blocks->n_words,
                              qf_row_blender_get_coverage (blender, i));
      qf_row_blender_blend (blender, pixels);
    }
}

static void
add_box (cairo_t *cr, QfBox box)
{
  cairo_rectangle (cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

static gboolean
is_smoothed (const Blocks *blocks, const QfViewport *viewport)
{
  return ldexp (viewport->cell_size * viewport->scale, blocks->level) < 1;
}

static void
paint_strip (const QfOverview *self, cairo_t *cr, QfRowBlender *blender, const Blocks *strip,
             const QfViewport *viewport)
{
  double block_size = ldexp (viewport->cell_size, strip->level);
  QfBox corner = qf_viewport_get_box (viewport, (QfRect){ 0 });
  QfRect cells = qf_viewport_get_visible (viewport);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, strip->n_columns, strip->n_rows);

  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    g_error ("No memory for a view of %d by %d", strip->n_columns, strip->n_rows);
  blend_blocks (self, blender, strip, image);
  cairo_surface_mark_dirty (image);

  cells.row = strip->first_row << strip->level;
  cells.rows = strip->n_rows << strip->level;
  cairo_save (cr);
  add_box (cr, qf_viewport_get_box (viewport, qf_rect_clip (cells, viewport->grid)));
  cairo_translate (cr, corner.left + strip->first_word * 64 * viewport->cell_size,
                   corner.top + strip->first_row * block_size);
  cairo_scale (cr, block_size, block_size);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), is_smoothed (strip, viewport)
                                                       ? CAIRO_FILTER_BILINEAR
                                                       : CAIRO_FILTER_NEAREST);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

static void
paint_blocks (const QfOverview *self, cairo_t *cr, const Blocks *blocks, const QfViewport *viewport)
{
  g_autoptr (QfRowBlender) blender = qf_row_blender_new (self->layers->len, blocks->n_columns);
  int end = blocks->first_row + blocks->n_rows;
  Blocks strip = *blocks;

  for (guint i = 0; i < self->layers->len; i++)
    qf_row_blender_set_tint (blender, i, g_array_index (self->layers, TintedGrid, i).tint);

  /* Strips would show seams if they were smoothed, here or by the viewer of a document. */
  if (!is_smoothed (blocks, viewport) &&
      cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE)
    strip.n_rows = STRIP_BLOCKS / blocks->n_columns;

  for (; strip.first_row < end; strip.first_row += strip.n_rows)
    {
      strip.n_rows = MIN (strip.n_rows, end - strip.first_row);
      paint_strip (self, cr, blender, &strip, viewport);
    }
}

static void
highlight_block (const TintedGrid *layer, cairo_t *cr, QfBox block, double scale)
{
  double x = (block.left + block.right) / 2;
  double y = (block.top + block.bottom) / 2;

  if (layer->n_rare <= MAX_RINGS)
    {
      qf_mark_paint_ring (cr, layer->mark, x, y);
      return;
    }

  qf_set_color (cr, layer->tint->color, 1);
  cairo_rectangle (cr, round ((x - ENLARGED_MARK_SIZE / 2.0) * scale) / scale,
                   round ((y - ENLARGED_MARK_SIZE / 2.0) * scale) / scale, ENLARGED_MARK_SIZE,
                   ENLARGED_MARK_SIZE);
  cairo_fill (cr);
}

static void
highlight_layer (const TintedGrid *layer, cairo_t *cr, const Blocks *blocks,
                 const QfViewport *viewport)
{
  int n_groups = (blocks->n_columns + 7) / 8;
  g_autofree guint64 *groups = g_new0 (guint64, n_groups);
  guint8 *coverage = (guint8 *) groups;
  int side = 1 << blocks->level;

  for (int row = blocks->first_row; row < blocks->first_row + blocks->n_rows; row++)
    {
      qf_grid_summary_read (layer->summary, blocks->level, row, blocks->first_word, blocks->n_words,
                            coverage);
      /* Nearly all blocks are blank, so skip them eight at a time. */
      for (int group = 0; group < n_groups; group++)
        for (int i = group * 8; groups[group] != 0 && i < group * 8 + 8; i++)
          if (coverage[i] != 0)
            {
              QfRect block = { row * side, blocks->first_word * 64 + i * side, side, side };

              highlight_block (layer, cr, qf_viewport_get_box (viewport, block), viewport->scale);
            }
    }
}

static void
highlight_rare_marks (const QfOverview *self, cairo_t *cr, const Blocks *blocks,
                      const QfViewport *viewport)
{
  gint64 limit = viewport->cell_size < 1 ? MAX_ENLARGED_MARKS : MAX_RINGS;

  if (viewport->cell_size >= 1 &&
      MAX (viewport->grid.rows, viewport->grid.columns) * viewport->cell_size < MIN_SIZE_FOR_RINGS)
    return;

  for (guint i = 0; i < self->layers->len; i++)
    {
      const TintedGrid *layer = &g_array_index (self->layers, TintedGrid, i);

      if (layer->n_rare > 0 && layer->n_rare <= limit)
        highlight_layer (layer, cr, blocks, viewport);
    }
}

void
qf_overview_paint (QfOverview *self, cairo_t *cr, const QfViewport *viewport)
{
  Blocks blocks = choose_blocks (viewport);

  paint_blocks (self, cr, &blocks, viewport);
  highlight_rare_marks (self, cr, &blocks, viewport);
}

static void
add_runs (cairo_t *cr, const QfGrid *grid, QfRect visible, const QfViewport *viewport)
{
  int end = visible.column + visible.columns;

  for (int row = visible.row; row < visible.row + visible.rows; row++)
    for (int column = visible.column; column < end; column++)
      {
        int start = column;

        while (column < end && qf_grid_get (grid, (QfCell){ row, column }))
          column++;
        if (column > start)
          add_box (cr, qf_viewport_get_box (viewport, (QfRect){ row, start, 1, column - start }));
      }
}

/* Paints the set cells of @grid through a mask with one bit per cell. */
static void
paint_mask (cairo_t *cr, const QfGrid *grid, QfRect visible, const QfViewport *viewport)
{
  QfBox box = qf_viewport_get_box (viewport, visible);
  cairo_surface_t *mask =
      cairo_image_surface_create (CAIRO_FORMAT_A1, visible.columns, visible.rows);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (mask);
  guint32 *words = (guint32 *) cairo_image_surface_get_data (mask);
  int n_words = cairo_image_surface_get_stride (mask) / (int) sizeof *words;

  for (int row = 0; words != NULL && row < visible.rows; row++, words += n_words)
    for (int column = 0; column < visible.columns; column++)
      words[column / 32] |=
          (guint32) qf_grid_get (grid, (QfCell){ visible.row + row, visible.column + column })
          << (G_BYTE_ORDER == G_LITTLE_ENDIAN ? column % 32 : 31 - column % 32);
  cairo_surface_mark_dirty (mask);

  cairo_save (cr);
  cairo_translate (cr, box.left, box.top);
  cairo_scale (cr, viewport->cell_size, viewport->cell_size);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
  cairo_mask (cr, pattern);
  cairo_restore (cr);
  cairo_pattern_destroy (pattern);
  cairo_surface_destroy (mask);
}

void
qf_overview_trace (QfOverview *self, cairo_t *cr, const QfViewport *viewport)
{
  QfRect visible = qf_viewport_get_visible (viewport);
  Blocks blocks = find_blocks (visible, 0);

  add_box (cr, qf_viewport_get_box (viewport, visible));
  qf_set_color (cr, QF_COLOR_WHITE, 1);
  cairo_fill (cr);

  /* A layer is a single path, or viewers would show seams between its rows. */
  for (guint i = 0; i < self->layers->len; i++)
    {
      const TintedGrid *layer = &g_array_index (self->layers, TintedGrid, i);

      qf_set_color (cr, layer->tint->color, layer->tint->strength);
      /* A mask is far smaller than a path, but SVG viewers would blur it. */
      if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
        paint_mask (cr, layer->grid, visible, viewport);
      else
        {
          add_runs (cr, layer->grid, visible, viewport);
          cairo_fill (cr);
        }
    }
  highlight_rare_marks (self, cr, &blocks, viewport);
}
