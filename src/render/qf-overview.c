#include "qf-overview.h"

#include <math.h>

#include "qf-blender.h"
#include "qf-summary.h"

/* More beacons than this would hide the picture that they point into. More marks are only enlarged,
 * and past that they show by their number. */
#define MAX_BEACONS 24
#define MAX_SPECKS 2000
#define SPECK_SIZE 3
/* In a picture of fewer pixels across, any would hide it, and each cell is in plain sight. */
#define MIN_BEACON_ROOM 200
/* A view of at most this many blocks can afford finer ones than it has pixels. */
#define MAX_SMOOTHED_BLOCKS 600000
/* A strip of this many blocks stays in the processor's cache from blending to painting. */
#define STRIP_BLOCKS 32768

G_STATIC_ASSERT (STRIP_BLOCKS >= QF_GRID_MAX_SIDE);

/* One grid, laid in one colour over white and the coats before it. */
typedef struct
{
  QfSummary *summary;
  const QfGrid *grid;
  const QfTint *tint;
  QfMark mark;
  gint64 n_rare; /* the number of marks if they need help to be seen, or else 0 */
} Coat;

/* A rectangle of blocks. It starts and ends with a word of the grid. */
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
  GArray *coats;
};

static void
coat_clear (gpointer data)
{
  Coat *coat = data;

  qf_summary_free (coat->summary);
}

QfOverview *
qf_overview_new (void)
{
  QfOverview *self = g_new0 (QfOverview, 1);

  self->coats = g_array_new (FALSE, FALSE, sizeof (Coat));
  g_array_set_clear_func (self->coats, coat_clear);
  return self;
}

void
qf_overview_free (QfOverview *self)
{
  qf_diagram_unref (self->diagram);
  g_array_unref (self->coats);
  g_free (self);
}

static void
set_coat (QfOverview *self, guint index, Coat coat)
{
  Coat *slot;

  if (index == self->coats->len)
    g_array_append_vals (self->coats, &(Coat){ qf_summary_new () }, 1);

  slot = &g_array_index (self->coats, Coat, index);
  coat.summary = slot->summary;
  *slot = coat;

  qf_summary_set_grid (coat.summary, coat.grid);
  if (self->diagram->summaries != NULL)
    qf_summary_learn (coat.summary, g_hash_table_lookup (self->diagram->summaries, coat.grid));
}

void
qf_overview_set_diagram (QfOverview *self, const QfDiagram *diagram)
{
  static const QfTint black = { QF_COLOR_BLACK, 1 }, hole = { QF_COLOR_GREY, 1 };
  QfDiagram *old = self->diagram;
  guint n_coats = 0;

  self->diagram = qf_diagram_ref (diagram);
  qf_diagram_unref (old);
  set_coat (self, n_coats++, (Coat){ .grid = diagram->cells, .tint = &black });
  if (diagram->holes != NULL)
    set_coat (self, n_coats++, (Coat){ .grid = diagram->holes, .tint = &hole });

  for (guint i = 0; i < diagram->layers->len; i++)
    {
      const QfLayer *layer = &g_array_index (diagram->layers, QfLayer, i);
      const QfTint *tint = qf_mark_get_tint (layer->mark);

      if (layer->count > 0)
        set_coat (self, n_coats++,
                  (Coat){ NULL, layer->cells, tint, layer->mark,
                          tint->beacon && layer->count <= MAX_SPECKS ? layer->count : 0 });
    }
  g_array_set_size (self->coats, n_coats);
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

/* The finest blocks that are no smaller than a pixel, or the next finer where that is cheap. */
static Blocks
choose_blocks (const QfViewport *viewport)
{
  QfRect visible = qf_viewport_get_visible (viewport);
  int level = 0;

  while (level < QF_SUMMARY_MAX_LEVEL && ldexp (viewport->cell_size * viewport->scale, level) < 1)
    level++;

  if (level > 0 && ldexp (viewport->cell_size * viewport->scale, level) > 1)
    {
      Blocks finer = find_blocks (visible, level - 1);

      if ((gint64) finer.n_rows * finer.n_columns <= MAX_SMOOTHED_BLOCKS)
        return finer;
    }
  return find_blocks (visible, level);
}

static void
blend_blocks (const QfOverview *self, QfBlender *blender, const Blocks *blocks,
              cairo_surface_t *image)
{
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int row = 0; row < blocks->n_rows; row++, pixels += blocks->n_columns)
    {
      for (guint i = 0; i < self->coats->len; i++)
        qf_summary_read (g_array_index (self->coats, Coat, i).summary, blocks->level,
                         blocks->first_row + row, blocks->first_word, blocks->n_words,
                         qf_blender_get_coverage (blender, i));
      qf_blender_blend (blender, pixels);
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
paint_strip (const QfOverview *self, cairo_t *cr, QfBlender *blender, const Blocks *strip,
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
  g_autoptr (QfBlender) blender = qf_blender_new (self->coats->len, blocks->n_columns);
  int end = blocks->first_row + blocks->n_rows;
  Blocks strip = *blocks;

  for (guint i = 0; i < self->coats->len; i++)
    qf_blender_set_tint (blender, i, g_array_index (self->coats, Coat, i).tint);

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
point_out (const Coat *coat, cairo_t *cr, QfBox block, double scale)
{
  double x = (block.left + block.right) / 2;
  double y = (block.top + block.bottom) / 2;

  if (coat->n_rare <= MAX_BEACONS)
    {
      qf_paint_beacon (cr, coat->mark, x, y);
      return;
    }

  qf_set_color (cr, coat->tint->color, 1);
  cairo_rectangle (cr, round ((x - SPECK_SIZE / 2.0) * scale) / scale,
                   round ((y - SPECK_SIZE / 2.0) * scale) / scale, SPECK_SIZE, SPECK_SIZE);
  cairo_fill (cr);
}

static void
point_out_coat (const Coat *coat, cairo_t *cr, const Blocks *blocks, const QfViewport *viewport)
{
  int n_groups = (blocks->n_columns + 7) / 8;
  g_autofree guint64 *groups = g_new0 (guint64, n_groups);
  guint8 *coverage = (guint8 *) groups;
  int side = 1 << blocks->level;

  for (int row = blocks->first_row; row < blocks->first_row + blocks->n_rows; row++)
    {
      qf_summary_read (coat->summary, blocks->level, row, blocks->first_word, blocks->n_words,
                       coverage);
      /* Nearly all blocks are blank, so they are passed over eight at a time. */
      for (int group = 0; group < n_groups; group++)
        for (int i = group * 8; groups[group] != 0 && i < group * 8 + 8; i++)
          if (coverage[i] != 0)
            {
              QfRect block = { row * side, blocks->first_word * 64 + i * side, side, side };

              point_out (coat, cr, qf_viewport_get_box (viewport, block), viewport->scale);
            }
    }
}

static void
point_out_rare_marks (const QfOverview *self, cairo_t *cr, const Blocks *blocks,
                      const QfViewport *viewport)
{
  gint64 limit = viewport->cell_size < 1 ? MAX_SPECKS : MAX_BEACONS;

  if (viewport->cell_size >= 1 &&
      MAX (viewport->grid.rows, viewport->grid.columns) * viewport->cell_size < MIN_BEACON_ROOM)
    return;

  for (guint i = 0; i < self->coats->len; i++)
    {
      const Coat *coat = &g_array_index (self->coats, Coat, i);

      if (coat->n_rare > 0 && coat->n_rare <= limit)
        point_out_coat (coat, cr, blocks, viewport);
    }
}

void
qf_overview_paint (QfOverview *self, cairo_t *cr, const QfViewport *viewport)
{
  Blocks blocks = choose_blocks (viewport);

  paint_blocks (self, cr, &blocks, viewport);
  point_out_rare_marks (self, cr, &blocks, viewport);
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

void
qf_overview_trace (QfOverview *self, cairo_t *cr, const QfViewport *viewport)
{
  QfRect visible = qf_viewport_get_visible (viewport);
  Blocks blocks = find_blocks (visible, 0);

  add_box (cr, qf_viewport_get_box (viewport, visible));
  qf_set_color (cr, QF_COLOR_WHITE, 1);
  cairo_fill (cr);

  /* A coat is a single path, or viewers would show seams between its rows. */
  for (guint i = 0; i < self->coats->len; i++)
    {
      const Coat *coat = &g_array_index (self->coats, Coat, i);

      add_runs (cr, coat->grid, visible, viewport);
      qf_set_color (cr, coat->tint->color, coat->tint->strength);
      cairo_fill (cr);
    }
  point_out_rare_marks (self, cr, &blocks, viewport);
}
