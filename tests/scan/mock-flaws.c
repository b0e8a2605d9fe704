#include "mock-flaws.h"

#include <string.h>

static const char *const names[N_FLAWS] = { "cut off", "hover", "marks", "glow" };

typedef enum
{
  SHAPE_SQUARE,
  SHAPE_DISC,
  SHAPE_FRAME,
  SHAPE_GLOW,
} Shape;

/* What is drawn over each chosen tile. */
typedef struct
{
  Shape shape;
  double radius; /* in cells */
  Colour colour;
  double opacity;
  gboolean chosen[MOCK_MAX_SIDE][MOCK_MAX_SIDE];
} Layer;

static Layer
invent_hover (Pen pen, QfSize size)
{
  Layer layer = { SHAPE_SQUARE, 0.47, pick_colour (pen, pick (pen, 0.1, 0.95), 0.4) };
  QfCell cell = { pick_int (pen, 0, size.rows - 1), 0 };
  int reach = chance (pen, 0.25);

  cell.column = pick_int (pen, 0, size.columns - 1);
  layer.opacity = chance (pen, 0.6) ? 1 : pick (pen, 0.3, 0.8);
  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      layer.chosen[row][column] = ABS (row - cell.row) + ABS (column - cell.column) <= reach;
  return layer;
}

static Layer
invent_marks (Pen pen, QfSize size)
{
  Layer layer = { pick_int (pen, SHAPE_SQUARE, SHAPE_FRAME), .opacity = 1 };
  double share = pick (pen, 0.15, 0.5);

  layer.colour = pick_colour (pen, pick (pen, 0, 1), 0.4);
  layer.radius = layer.shape == SHAPE_FRAME ? 0.45 : pick (pen, 0.12, 0.34);
  if (layer.shape == SHAPE_SQUARE && chance (pen, 0.3))
    {
      layer.radius = 0.47;
      layer.opacity = pick (pen, 0.2, 0.6);
    }
  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      layer.chosen[row][column] = chance (pen, share);
  return layer;
}

static Layer
invent_glow (Pen pen, const QfScan *scan)
{
  int lit = scan->states.count - 1;
  guint32 rgb = scan->states.colours[lit];
  Layer layer = { SHAPE_GLOW,
                  pick (pen, 0.9, 1.8),
                  { (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0 } };

  layer.opacity = pick (pen, 0.3, 0.8);
  for (int row = 0; row < scan->lattice.size.rows; row++)
    for (int column = 0; column < scan->lattice.size.columns; column++)
      layer.chosen[row][column] = scan->cells[row][column] == lit;
  return layer;
}

/* How much the shape covers of a point that is @x and @y cells from its centre. */
static double
get_coverage (const Layer *layer, double x, double y)
{
  double square = MAX (fabs (x), fabs (y));

  if (layer->shape == SHAPE_GLOW)
    return MAX (1 - sqrt (x * x + y * y) / layer->radius, 0);
  if (layer->shape == SHAPE_DISC)
    return sqrt (x * x + y * y) < layer->radius;
  return square < layer->radius && (layer->shape == SHAPE_SQUARE || square > layer->radius - 0.1);
}

static void
draw_layer (const Layer *layer, const QfLattice *lattice, QfPoint point, guchar *pixel)
{
  QfPoint place = qf_lattice_find (lattice, point);
  double channels[] = { layer->colour.red, layer->colour.green, layer->colour.blue };
  int reach = layer->shape == SHAPE_GLOW ? 2 : 0;
  int row = floor (CLAMP (place.y, -9, 99)), column = floor (CLAMP (place.x, -9, 99));
  double clear = 1;

  for (int y = MAX (row - reach, 0); y <= MIN (row + reach, lattice->size.rows - 1); y++)
    for (int x = MAX (column - reach, 0); x <= MIN (column + reach, lattice->size.columns - 1); x++)
      if (layer->chosen[y][x])
        clear *= 1 - layer->opacity * get_coverage (layer, place.x - x - 0.5, place.y - y - 0.5);
  for (int i = 0; clear < 1 && i < 3; i++)
    pixel[i] = clear * pixel[i] + (1 - clear) * 255 * CLAMP (channels[i], 0, 1);
}

/* The part of the picture that is left after a cut through the board. */
static QfRect
invent_crop (Pen pen, const QfRaster *raster, const QfLattice *lattice)
{
  int edges[] = { 0, 0, raster->width, raster->height };
  QfSide first = pick_int (pen, 0, QF_N_SIDES - 1);

  for (int i = chance (pen, 0.25); i >= 0; i--)
    {
      QfSide side = (first + i) % QF_N_SIDES;
      double cut = pick (pen, 0.1, 0.5);
      double share = side <= QF_SIDE_TOP ? cut : 1 - cut;
      QfPoint point =
          qf_lattice_locate (lattice, share * lattice->size.columns, share * lattice->size.rows);

      edges[side] = side % 2 == 0 ? point.x : point.y;
    }
  return (QfRect){ edges[1], edges[0], edges[3] - edges[1], edges[2] - edges[0] };
}

static QfRaster *
add_flaw (const QfRaster *raster, const QfScan *scan, Flaw flaw, Pen pen)
{
  QfLattice lattice = qf_lattice_scale (&scan->lattice, 1.0 / raster->shrink);
  QfRect crop = flaw == FLAW_CUT_OFF ? invent_crop (pen, raster, &lattice)
                                     : (QfRect){ 0, 0, raster->height, raster->width };
  Layer layer = flaw == FLAW_HOVER   ? invent_hover (pen, lattice.size)
                : flaw == FLAW_MARKS ? invent_marks (pen, lattice.size)
                                     : invent_glow (pen, scan);
  const guchar *from = g_bytes_get_data (raster->rgb, NULL);
  gsize stride = (gsize) 3 * crop.columns;
  guchar *rgb = g_malloc (stride * crop.rows);
  g_autoptr (GBytes) bytes = g_bytes_new_take (rgb, stride * crop.rows);
  g_autoptr (QfPhoto) photo = NULL;

  for (int y = 0; y < crop.rows; y++, rgb += stride)
    {
      memcpy (rgb, from + 3 * ((gsize) (crop.row + y) * raster->width + crop.column), stride);
      for (gsize x = 0; flaw != FLAW_CUT_OFF && x < stride / 3; x++)
        draw_layer (&layer, &lattice, (QfPoint){ x + 0.5, y + 0.5 }, rgb + 3 * x);
    }
  photo = qf_photo_new ((QfSize){ crop.rows, crop.columns }, bytes);
  return qf_raster_new (photo);
}

void
mock_flaws_try (const QfRaster *raster, const QfScan *scan, const MockBoard *board, guint32 seed,
                FlawTally tallies[N_FLAWS])
{
  for (Flaw flaw = 0; flaw < N_FLAWS; flaw++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (N_FLAWS * seed + flaw);
      g_autoptr (QfRaster) flawed = add_flaw (raster, scan, flaw, (Pen){ NULL, rand });
      g_autoptr (GPtrArray) scans = qf_scan_find (flawed, &(QfScanHints){ 0 }, NULL, NULL);
      gboolean exact = scans->len > 0 && mock_board_matches (board, scans->pdata[0]);
      gboolean wrong = scans->len > 0 && !exact && qf_scan_is_sure (scans->pdata[0]);

      tallies[flaw].n_pictures++;
      tallies[flaw].n_exact += exact;
      tallies[flaw].n_wrong += wrong;
      if (wrong)
        g_test_message ("%s, seed %u: sure and wrong", names[flaw], seed);
    }
}

void
mock_flaws_check (const FlawTally tallies[N_FLAWS])
{
  for (Flaw flaw = 0; flaw < N_FLAWS; flaw++)
    g_test_message ("%s: %d pictures, %d exact, %d wrong and sure", names[flaw],
                    tallies[flaw].n_pictures, tallies[flaw].n_exact, tallies[flaw].n_wrong);
  for (Flaw flaw = 0; flaw < N_FLAWS; flaw++)
    {
      g_assert_cmpint (tallies[flaw].n_pictures, >, 0);
      g_assert_cmpint (tallies[flaw].n_wrong, <=, (tallies[flaw].n_pictures + 24) / 25);
    }
}
