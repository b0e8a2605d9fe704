#include "qf-overview.h"

#include <math.h>
#include <string.h>

#include "qf-cell-art.h"
#include "qf-cpu.h"
#include "qf-summary.h"

/* More beacons than this would hide the picture that they point into. More marks are only enlarged,
 * and past that they show by their number. */
#define MAX_BEACONS 24
#define MAX_SPECKS 2000
#define SPECK_SIZE 3
/* A view of at most this many blocks can afford finer ones than it has pixels. */
#define MAX_SMOOTHED_BLOCKS 600000
/* Blended on each side of the view, for scrolling into. */
#define SPARE_BLOCKS 64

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
  QfPanel *panel;
  GArray *coats;

  /* The blend that was painted last, or NULL. It serves until the view leaves it. */
  cairo_surface_t *image;
  Blocks image_blocks;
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
  qf_panel_unref (self->panel);
  g_array_unref (self->coats);
  cairo_surface_destroy (self->image);
  g_free (self);
}

static void
set_coat (QfOverview *self, guint index, Coat coat)
{
  Coat *slot;

  if (index == self->coats->len)
    g_array_append_vals (self->coats, &(Coat){ qf_summary_new () }, 1);

  slot = &g_array_index (self->coats, Coat, index);
  if (slot->grid != coat.grid || slot->tint != coat.tint)
    g_clear_pointer (&self->image, cairo_surface_destroy);
  coat.summary = slot->summary;
  *slot = coat;

  qf_summary_set_grid (coat.summary, coat.grid);
  if (self->panel->summaries != NULL)
    qf_summary_learn (coat.summary, g_hash_table_lookup (self->panel->summaries, coat.grid));
}

void
qf_overview_set_panel (QfOverview *self, const QfPanel *panel)
{
  static const QfTint black = { QF_COLOR_BLACK, 1 }, hole = { QF_COLOR_GREY, 1 };
  QfPanel *old = self->panel;
  guint n_coats = 0;

  self->panel = qf_panel_ref (panel);
  qf_panel_unref (old);
  set_coat (self, n_coats++, (Coat){ .grid = panel->cells, .tint = &black });
  if (panel->holes != NULL)
    set_coat (self, n_coats++, (Coat){ .grid = panel->holes, .tint = &hole });

  for (guint i = 0; i < panel->layers->len; i++)
    {
      const QfLayer *layer = &g_array_index (panel->layers, QfLayer, i);
      const QfTint *tint = qf_mark_get_tint (layer->mark);

      if (layer->count > 0)
        set_coat (self, n_coats++,
                  (Coat){ NULL, layer->cells, tint, layer->mark,
                          tint->beacon && layer->count <= MAX_SPECKS ? layer->count : 0 });
    }
  if (n_coats < self->coats->len)
    g_clear_pointer (&self->image, cairo_surface_destroy);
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

QF_INLINE guint16
mix (guint16 under, guint16 over, guint16 alpha)
{
  return (guint16) (under * (QF_COVERAGE_FULL - alpha) + over * alpha) >> QF_COVERAGE_BITS;
}

/* @coverage has a row of @width for each coat. Each loop over a row becomes vector code. */
QF_INLINE void
blend_body (const Coat *coats, guint n_coats, const guint8 *coverage, int width, guint32 *pixels)
{
  guint16 reds[QF_GRID_MAX_SIDE], greens[QF_GRID_MAX_SIDE], blues[QF_GRID_MAX_SIDE];

  for (int x = 0; x < width; x++)
    reds[x] = greens[x] = blues[x] = 0xff;

  for (guint i = 0; i < n_coats; i++, coverage += width)
    {
      const QfTint *tint = coats[i].tint;
      guint16 least = (guint16) (tint->least * QF_COVERAGE_FULL);
      guint16 range = (guint16) (tint->strength * QF_COVERAGE_FULL) - least;
      guint8 red = tint->color >> 16, green = tint->color >> 8, blue = tint->color;

      for (int x = 0; x < width; x++)
        {
          guint16 part = coverage[x];
          guint16 alpha = (part != 0 ? least : 0) + ((guint16) (part * range) >> QF_COVERAGE_BITS);

          reds[x] = mix (reds[x], red, alpha);
          greens[x] = mix (greens[x], green, alpha);
          blues[x] = mix (blues[x], blue, alpha);
        }
    }

  for (int x = 0; x < width; x++)
    pixels[x] = 0xffU << 24 | reds[x] << 16 | greens[x] << 8 | blues[x];
}

QF_DEFINE_CLONES (blend,
                  (const Coat *coats, guint n_coats, const guint8 *coverage, int width,
                   guint32 *pixels),
                  (coats, n_coats, coverage, width, pixels))

/* Blends the words from @start to before @end, of one row of blocks. */
static void
blend_words (const QfOverview *self, int level, int row, int start, int end, guint8 *coverage,
             guint32 *pixels)
{
  const Coat *coats = &g_array_index (self->coats, Coat, 0);
  int width = (end - start) * (64 >> level);

  if (width == 0)
    return;

  for (guint i = 0; i < self->coats->len; i++)
    qf_summary_read (coats[i].summary, level, row, start, end - start, coverage + i * width);
  blend (coats, self->coats->len, coverage, width, pixels);
}

static guint32 *
find_pixels (cairo_surface_t *image, const Blocks *blocks, int row, int word)
{
  return (guint32 *) cairo_image_surface_get_data (image) +
         (gsize) (row - blocks->first_row) * blocks->n_columns +
         (word - blocks->first_word) * (64 >> blocks->level);
}

/* What the present image has of @blocks is copied, so that scrolling blends only what is new. */
static cairo_surface_t *
make_image (const QfOverview *self, const Blocks *blocks)
{
  const Blocks *old = &self->image_blocks;
  int first = blocks->first_word, end = first + blocks->n_words;
  int kept_first = MAX (first, old->first_word);
  int kept_end = MIN (end, old->first_word + old->n_words);
  gboolean overlaps = self->image != NULL && old->level == blocks->level && kept_first < kept_end;
  g_autofree guint8 *coverage = g_malloc_n (self->coats->len, blocks->n_columns);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, blocks->n_columns, blocks->n_rows);

  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    g_error ("No memory for a view of %d by %d", blocks->n_columns, blocks->n_rows);

  for (int row = blocks->first_row; row < blocks->first_row + blocks->n_rows; row++)
    {
      gboolean kept = overlaps && row >= old->first_row && row < old->first_row + old->n_rows;

      blend_words (self, blocks->level, row, first, kept ? kept_first : end, coverage,
                   find_pixels (image, blocks, row, first));
      if (!kept)
        continue;

      memcpy (find_pixels (image, blocks, row, kept_first),
              find_pixels (self->image, old, row, kept_first),
              sizeof (guint32) * (kept_end - kept_first) * (64 >> blocks->level));
      blend_words (self, blocks->level, row, kept_end, end, coverage,
                   find_pixels (image, blocks, row, kept_end));
    }
  cairo_surface_mark_dirty (image);
  return image;
}

static gboolean
blocks_contain (const Blocks *outer, const Blocks *inner)
{
  return outer->level == inner->level && outer->first_row <= inner->first_row &&
         outer->first_row + outer->n_rows >= inner->first_row + inner->n_rows &&
         outer->first_word <= inner->first_word &&
         outer->first_word + outer->n_words >= inner->first_word + inner->n_words;
}

static void
update_image (QfOverview *self, const Blocks *needed, const QfViewport *viewport)
{
  QfRect area = qf_viewport_get_visible (viewport);
  int spare = SPARE_BLOCKS << needed->level;
  cairo_surface_t *image;
  Blocks blocks;

  if (self->image != NULL && blocks_contain (&self->image_blocks, needed))
    return;

  area = (QfRect){ area.row - spare, area.column - spare, area.rows + 2 * spare,
                   area.columns + 2 * spare };
  blocks = find_blocks (qf_rect_clip (area, viewport->grid), needed->level);
  image = make_image (self, &blocks);
  cairo_surface_destroy (self->image);
  self->image = image;
  self->image_blocks = blocks;
}

static void
add_box (cairo_t *cr, QfBox box)
{
  cairo_rectangle (cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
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
  double block_size = ldexp (viewport->cell_size, blocks.level);
  QfBox corner = qf_viewport_get_box (viewport, (QfRect){ 0 });

  update_image (self, &blocks, viewport);
  cairo_save (cr);
  add_box (cr, qf_viewport_get_box (viewport, qf_viewport_get_visible (viewport)));
  cairo_translate (cr, corner.left + self->image_blocks.first_word * 64 * viewport->cell_size,
                   corner.top + self->image_blocks.first_row * block_size);
  cairo_scale (cr, block_size, block_size);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), block_size * viewport->scale < 1
                                                       ? CAIRO_FILTER_BILINEAR
                                                       : CAIRO_FILTER_NEAREST);
  cairo_fill (cr);
  cairo_restore (cr);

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
