#include "qf-cut-off.h"

#include "qf-proposal.h"

/* Distances are in cells. With this much space beside the board, another row would be visible. */
#define MIN_CLEAR_ROOM 0.95
/* The margins of a picture that was cropped to fit differ by less than this. */
#define MAX_MARGIN_DIFFERENCE 0.25
/* How far a picture may be cropped into the board, or the board's edge may be misplaced. */
#define MAX_CROP 0.08
/* A strip that is thinner than this, in pixels, is too thin to analyse. */
#define MIN_STRIP 2.5
#define MIN_CHANGE (4 * QF_SCAN_COLOR_NOISE)
#define MAX_TILES_COMPARED 64

/* What the picture shows just outside one side of the board. */
typedef enum
{
  BEYOND_OTHER,   /* something other than tiles, so the board ends there */
  BEYOND_UNKNOWN, /* too little is visible to decide */
  BEYOND_TILES,
} OutsideContent;

static gboolean
is_left_or_right (QfSide side)
{
  return side == QF_SIDE_LEFT || side == QF_SIDE_RIGHT;
}

/* The width of one pixel in cells, at right angles to @side. */
static double
get_pixel (const QfLattice *lattice, QfSide side)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);

  return 1 / (is_left_or_right (side) ? pitch.x : pitch.y);
}

/* The point that lies @depth cells into @cell, going in the direction of @side. */
static QfPoint
locate (const QfLattice *lattice, QfCell cell, QfSide side, double depth)
{
  double offset = side <= QF_SIDE_TOP ? 1 - depth : depth;

  return is_left_or_right (side)
             ? qf_lattice_locate (lattice, cell.column + offset, cell.row + 0.5)
             : qf_lattice_locate (lattice, cell.column + 0.5, cell.row + offset);
}

/* Returns the mean colour of a short line of pixels, parallel to @side, through the point from
 * locate(). */
static QfScanColor
sample (const QfRaster *raster, const QfLattice *lattice, QfCell cell, QfSide side, double depth)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);

  return qf_raster_average (raster, locate (lattice, cell, side, depth),
                            is_left_or_right (side) ? (QfPoint){ 1, pitch.y / 3 }
                                                    : (QfPoint){ pitch.x / 3, 1 });
}

/* Returns the distance in cells from @cell's inner side to the picture's edge. It is negative if
 * that side is outside the picture. */
static double
measure_room (const QfRaster *raster, const QfLattice *lattice, QfCell cell, QfSide side)
{
  QfPoint point = locate (lattice, cell, side, 0);
  double pixels[] = { point.x, point.y, raster->width - point.x, raster->height - point.y };

  return pixels[side] * get_pixel (lattice, side);
}

/* Whether some tile of the board has the colour @tone within one pixel of @depth. */
static gboolean
matches_a_tile (const QfRaster *raster, const QfTiles *tiles, QfSide side, double depth,
                QfScanColor tone)
{
  int columns = tiles->lattice.size.columns;
  double pixel = get_pixel (&tiles->lattice, side);

  for (int i = 0; i < tiles->n_cells; i += 1 + tiles->n_cells / MAX_TILES_COMPARED)
    for (int shift = -1; shift <= 1; shift++)
      if (qf_scan_color_distance (
              tone, sample (raster, &tiles->lattice, (QfCell){ i / columns, i % columns }, side,
                            depth + shift * pixel)) < 2 * QF_SCAN_COLOR_NOISE + tiles->spread)
        return TRUE;
  return FALSE;
}

/* Compares what is visible of the next row or column with the same part of the board's own tiles.
 * Sets @room to the least distance from the board to the picture's edge. */
static OutsideContent
look_beyond (const QfRaster *raster, const QfTiles *tiles, QfSide side, double *room)
{
  const QfLattice *lattice = &tiles->lattice;
  QfRect board = { 0, 0, lattice->size.rows, lattice->size.columns };
  QfRect line = qf_rect_get_edge (qf_rect_push (board, side, 1), side);
  int length = line.rows * line.columns;
  double pixel = get_pixel (lattice, side);
  int n_other = 0, n_changes = 0;
  QfScanColor last_tone = { 0 };
  QfPoint last_point = { 0 };

  *room = G_MAXDOUBLE;
  for (int i = 0; i < length; i++)
    {
      QfCell cell = { line.row + i / line.columns, line.column + i % line.columns };
      double own_room = measure_room (raster, lattice, cell, side);
      double depth = MIN (own_room - pixel, 0.5);
      QfScanColor tone = sample (raster, lattice, cell, side, depth);
      QfPoint point = locate (lattice, cell, side, depth);
      QfPoint between = { (point.x + last_point.x) / 2, (point.y + last_point.y) / 2 };

      *room = MIN (*room, own_room);
      if (own_room < MIN_STRIP * pixel)
        continue;
      if (!matches_a_tile (raster, tiles, side, depth, tone))
        n_other++;
      else if (i > 0)
        n_changes += qf_scan_color_distance (tone, last_tone) > MIN_CHANGE ||
                     qf_scan_color_distance (
                         tone, qf_raster_average (raster, between, (QfPoint){ 1, 1 })) > MIN_CHANGE;
      last_tone = tone;
      last_point = point;
    }

  if (3 * n_other >= 2 * length && *room > MAX_CROP)
    return BEYOND_OTHER;
  /* A margin may have the colour of a tile, but it has no gaps and no other colour. */
  return n_changes > 0 && 4 * n_other <= length && *room >= MIN_STRIP * pixel ? BEYOND_TILES
                                                                              : BEYOND_UNKNOWN;
}

/* Whether the margins on two opposite sides are narrow and about equal. */
static gboolean
fills (double room, double opposite)
{
  return MAX (room, opposite) < MIN_CLEAR_ROOM && fabs (room - opposite) < MAX_MARGIN_DIFFERENCE;
}

gboolean
qf_cut_off_by_picture (const QfRaster *raster, const QfTiles *tiles)
{
  double rooms[QF_N_SIDES];
  gboolean unknown = FALSE;

  for (QfSide side = 0; side < QF_N_SIDES; side++)
    {
      OutsideContent beyond = look_beyond (raster, tiles, side, &rooms[side]);

      if (rooms[side] >= MIN_CLEAR_ROOM)
        continue;
      if (beyond == BEYOND_TILES || rooms[side] < -MAX_CROP - get_pixel (&tiles->lattice, side))
        return TRUE;
      unknown |= beyond == BEYOND_UNKNOWN;
    }

  /* A square board that fills the picture's width or height is taken to be complete. */
  return unknown && !(tiles->lattice.size.rows == tiles->lattice.size.columns &&
                      (fills (rooms[QF_SIDE_LEFT], rooms[QF_SIDE_RIGHT]) ||
                       fills (rooms[QF_SIDE_TOP], rooms[QF_SIDE_BOTTOM])));
}

gboolean
qf_cut_off_by_limit (const QfRaster *raster, const QfTiles *tiles)
{
  QfSize size = tiles->lattice.size;
  double room;

  for (QfSide side = 0; side < QF_N_SIDES; side++)
    if ((is_left_or_right (side) ? size.columns : size.rows) == QF_SCAN_MAX_SIDE &&
        look_beyond (raster, tiles, side, &room) == BEYOND_TILES)
      return TRUE;
  return FALSE;
}
