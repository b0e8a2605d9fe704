#include "qf-margins.h"

#include "qf-proposal.h"

/* The margins inside one frame differ by less than this, in cells. */
#define SLACK 0.14
#define MAX_FRAME_MARGIN 0.6

typedef struct
{
  const QfRaster *raster;
  const QfLattice *lattice;
  QfPoint pitch;
  QfScanColor colour;
  float tolerance;
} MarginColourTest;

/* The share of a line of pixels, @distance cells outside @side, that has another colour. */
static double
get_other_share (const MarginColourTest *self, QfRect range, QfSide side, double distance)
{
  gboolean across = side == QF_SIDE_LEFT || side == QF_SIDE_RIGHT;
  int length = across ? range.rows : range.columns;
  double start = across ? range.column : range.row;
  double out = side <= QF_SIDE_TOP ? start - distance
                                   : start + (across ? range.columns : range.rows) + distance;
  QfPoint box = across ? (QfPoint){ 1, 0.6 * self->pitch.y } : (QfPoint){ 0.6 * self->pitch.x, 1 };
  int n_odd = 0;

  for (int i = 0; i < length; i++)
    {
      QfPoint point = across ? qf_lattice_locate (self->lattice, out, range.row + i + 0.5)
                             : qf_lattice_locate (self->lattice, range.column + i + 0.5, out);

      n_odd += !qf_raster_contains (self->raster, point) ||
               qf_scan_color_distance (qf_raster_average (self->raster, point, box), self->colour) >
                   self->tolerance;
    }
  return (double) n_odd / length;
}

/* Returns how many cells the colour continues for, from @start. The test is more tolerant near the
 * tiles, because of their blur or glow. */
static double
measure_room (const MarginColourTest *self, QfRect range, QfSide side, double start)
{
  double step = 1 / (side == QF_SIDE_LEFT || side == QF_SIDE_RIGHT ? self->pitch.x : self->pitch.y);
  int n_steps = start / step;

  for (; n_steps * step < QF_SCAN_MAX_SIDE; n_steps++)
    if (get_other_share (self, range, side, (n_steps + 0.5) * step) >
        (n_steps * step < 0.3 ? 0.95 : 0.45))
      break;
  return n_steps * step;
}

/* Adds rows or columns to make @range square, as most boards are, and centres it in the available
 * space. */
static QfRect
make_square (QfRect range, double *rooms)
{
  while (range.rows != range.columns && MIN (range.rows, range.columns) > 1)
    {
      QfSide first = range.rows < range.columns ? QF_SIDE_TOP : QF_SIDE_LEFT;
      QfSide side = rooms[first] > rooms[first + 2] ? first : first + 2;

      if (rooms[side] < 1 - SLACK || ABS (range.rows - range.columns) > 2)
        break;
      range = qf_rect_push (range, side, 1);
      rooms[side]--;
    }
  return range;
}

/* Extends @range to where the colour ends, if that leaves the same margin on every side. Sets @seen
 * if the picture clearly shows where the colour ends. */
static QfRect
extend (const MarginColourTest *self, QfRect range, gboolean *seen)
{
  double blur = 1.6 / MIN (self->pitch.x, self->pitch.y);
  double rooms[QF_N_SIDES];
  double least = 1, most = 0;
  int n_sides_with_room = 0;
  QfRect framed = range;

  for (QfSide side = 0; side < QF_N_SIDES; side++)
    {
      int n_lines;

      rooms[side] = measure_room (self, range, side, blur);
      n_lines = rooms[side] + SLACK + blur / 2;
      least = MIN (least, rooms[side] - n_lines);
      most = MAX (most, rooms[side] - n_lines);
      n_sides_with_room += n_lines > 0;
      framed = qf_rect_push (framed, side, n_lines);
    }

  *seen = n_sides_with_room == 0;
  if (n_sides_with_room == 0)
    return range;

  if (most - least < SLACK + 1.5 * blur && most < MAX_FRAME_MARGIN &&
      MAX (framed.rows, framed.columns) <= QF_SCAN_MAX_SIDE)
    {
      /* The rows inside a frame could also be a wide margin. */
      *seen = n_sides_with_room < QF_N_SIDES && most <= SLACK + blur;
      return n_sides_with_room == QF_N_SIDES && MIN (range.rows, range.columns) > 3 ? range
                                                                                    : framed;
    }

  return make_square (range, rooms);
}

/* Whether the board is square, and has so many visible tiles that an empty row and an empty column
 * at its edge are very unlikely. */
static gboolean
is_surely_whole (const QfTiles *tiles, int state)
{
  QfSize size = tiles->lattice.size;
  double empty_line = pow ((double) tiles->counts[state] / tiles->n_cells, size.rows + 1);

  return size.rows == size.columns && size.rows >= 5 && 4 * empty_line * empty_line < 0.005;
}

QfRect
qf_margins_find_board (const QfRaster *raster, const QfTiles *tiles, gboolean *guessed)
{
  QfRect range = { 0, 0, tiles->lattice.size.rows, tiles->lattice.size.columns };
  MarginColourTest area = {
    raster,
    &tiles->lattice,
    qf_lattice_get_pitch (&tiles->lattice),
    .tolerance = MIN (2.5F * QF_SCAN_COLOR_NOISE + 2 * tiles->spread, 0.4F * tiles->gap),
  };

  *guessed = FALSE;
  /* The first round accepts only board edges that are visible. The second also accepts guesses. */
  for (int round = 0; round < 2 && tiles->n_states > 1; round++)
    for (int state = 0; state < tiles->n_states; state++)
      if (tiles->means[state].unevenness < QF_SCAN_COLOR_NOISE + 0.03F * tiles->gap)
        {
          gboolean whole =
              is_surely_whole (tiles, state) && range.rows * range.columns == tiles->n_cells;
          QfRect extended;
          gboolean seen;

          area.colour = tiles->means[state].face;
          extended = extend (&area, range, &seen);
          if (seen || (round > 0 && !whole))
            {
              range = extended;
              *guessed |= !seen;
            }
        }
  return range;
}
