#include "qf-weigh.h"

#include "qf-proposal.h"

/* Larger boards are rare, whereas any picture is a board if it is cut finely enough. */
#define USUAL_CELLS 64
/* Of two boards the larger is likelier to be meant, but not by much. */
#define AREA_POWER 0.28
#define ICON_SIDE 72
#define STRIP_SAMPLES 3

/* How the states lie on the board. */
typedef struct
{
  int n_changes[2];  /* between neighbours in a row, and in a column */
  gboolean halved;   /* along one of those, they all lie at every other line */
  double busyness;   /* the share of all neighbours that differ */
  int n_odd;         /* tiles that are not in the commonest state */
  int n_inner_kinds; /* states that are found away from the top and the right */
  double variety;    /* the share of the rows and columns that repeat no other */
  double n_visible;  /* tiles that can be told from the next, by an outline or by their state */
  gboolean outlined;
} Pattern;

static int
count_different_lines (const QfTiles *tiles, gboolean columns)
{
  QfSize size = tiles->lattice.size;
  int n_lines = columns ? size.columns : size.rows;
  guint64 hashes[QF_SCAN_MAX_SIDE] = { 0 };
  int n_different = 0;

  for (int i = 0; i < tiles->n_cells; i++)
    {
      guint64 *hash = &hashes[columns ? i % size.columns : i / size.columns];

      *hash = *hash * 31 + tiles->states[i] + 1;
    }
  for (int a = 0; a < n_lines; a++)
    {
      int b = 0;

      while (hashes[b] != hashes[a])
        b++;
      n_different += a == b;
    }
  return n_different;
}

static gboolean
is_change (int state, int other)
{
  return state != other && state != QF_TILE_HOLE && other != QF_TILE_HOLE;
}

static void
count_changes (const QfTiles *tiles, gboolean down, Pattern *pattern)
{
  QfSize size = tiles->lattice.size;
  int by_parity[2] = { 0 };

  for (int row = down; row < size.rows; row++)
    for (int column = !down; column < size.columns; column++)
      by_parity[(down ? row : column) % 2] +=
          is_change (qf_tiles_get_state (tiles, row, column),
                     qf_tiles_get_state (tiles, row - down, column - !down));

  pattern->n_changes[down] = by_parity[0] + by_parity[1];
  pattern->halved |= (down ? size.rows : size.columns) >= 6 && pattern->n_changes[down] >= 4 &&
                     MIN (by_parity[0], by_parity[1]) == 0;
}

/* On a board of one colour, even a thin line is enough to separate the tiles. */
static gboolean
is_outlined (const QfTiles *tiles, const QfPatch *look)
{
  return qf_patch_resembles (look, look) ||
         (tiles->n_states == 1 && look->outline > 2 * look->relief + QF_TONE_NOISE / 16);
}

static Pattern
get_pattern (const QfTiles *tiles)
{
  QfSize size = tiles->lattice.size;
  Pattern pattern = { .n_odd = tiles->n_cells };
  gboolean inner[QF_MAX_STATES] = { 0 };
  int n_changes;

  count_changes (tiles, FALSE, &pattern);
  count_changes (tiles, TRUE, &pattern);
  for (int i = size.columns; i < tiles->n_cells; i++)
    if (tiles->states[i] != QF_TILE_HOLE && i % size.columns < size.columns - 1)
      inner[tiles->states[i]] = TRUE;
  for (int state = 0; state < tiles->n_states; state++)
    {
      pattern.n_inner_kinds += inner[state];
      pattern.n_odd = MIN (pattern.n_odd, tiles->n_cells - tiles->n_holes - tiles->counts[state]);
      if (is_outlined (tiles, &tiles->looks[state]))
        pattern.n_visible += tiles->counts[state];
    }

  n_changes = pattern.n_changes[0] + pattern.n_changes[1];
  pattern.outlined = pattern.n_visible == tiles->n_cells - tiles->n_holes;
  pattern.n_visible = MAX (pattern.n_visible, MIN (n_changes, tiles->n_cells));
  pattern.busyness = n_changes / MAX (2.0 * tiles->n_cells - size.rows - size.columns, 1);
  pattern.variety = sqrt ((double) count_different_lines (tiles, FALSE) *
                          count_different_lines (tiles, TRUE) / tiles->n_cells);
  return pattern;
}

/* Presses scatter the states. Stripes, chequers and large blocks come from something else, such as
 * a table, a window that covers some icons, or tiles that were cut into several. */
static gboolean
is_too_orderly (const QfTiles *tiles, const Pattern *pattern)
{
  QfSize size = tiles->lattice.size;

  if (tiles->n_states == 1)
    return FALSE;
  if (MIN (size.rows, size.columns) == 1)
    return pattern->n_changes[0] + pattern->n_changes[1] < 2;
  return pattern->n_changes[0] == 0 || pattern->n_changes[1] == 0 || pattern->halved ||
         (tiles->n_cells > 25 && pattern->busyness > 0.85 && tiles->n_states == 2) ||
         (pattern->variety < 0.4 &&
          (pattern->busyness > 0.2 || (!pattern->outlined && pattern->n_odd > 10))) ||
         (tiles->n_cells > 36 && pattern->n_changes[0] + pattern->n_changes[1] < pattern->n_odd);
}

/* Keys and dates bear different marks, as the tiles of some games do. But few of them differ in
 * colour, and those lie along the top or the right. */
static gboolean
is_like_keys (const QfTiles *tiles, const Pattern *pattern)
{
  QfSize size = tiles->lattice.size;

  return tiles->marked > 0.3 && tiles->fit < 0.94 &&
         (pattern->n_odd < 3 || pattern->n_inner_kinds < tiles->n_states ||
          (size.rows != size.columns && pattern->busyness < 0.25));
}

/* Any window has a few buttons in a row, so a small board must be plain, and large in the picture.
 */
static gboolean
is_like_buttons (const QfRaster *raster, const QfTiles *tiles, const Pattern *pattern)
{
  QfSize size = tiles->lattice.size;
  QfPoint pitch = qf_lattice_get_pitch (&tiles->lattice);

  if (MIN (size.rows, size.columns) >= 3 && pattern->n_visible >= 8)
    return FALSE;
  return pattern->n_visible < 4 || MAX (pitch.x, pitch.y) > 1.5 * MIN (pitch.x, pitch.y) ||
         tiles->marked > 0.1 || tiles->clarity < 8 || tiles->fit < 0.85 || tiles->n_holes > 0 ||
         pattern->n_odd < 2 || MIN (pitch.x, pitch.y) < 24 ||
         MAX (size.columns * pitch.x / raster->width, size.rows * pitch.y / raster->height) < 0.3;
}

/* An icon or a word may be a few even squares, but nobody could play on it. */
static gboolean
is_like_icon (const QfRaster *raster, const QfLattice *lattice)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);
  double side = MAX (lattice->size.columns * pitch.x, lattice->size.rows * pitch.y);

  return side * raster->shrink < ICON_SIDE && side < 0.3 * MIN (raster->width, raster->height);
}

/* A well scrambled board vouches for tiles that are less than alike, as in a photo, or for alike
 * ones whose colours are close. Anything looks scrambled if enough of it is left out as holes. */
static gboolean
is_plain_to_see (const QfTiles *tiles, const Pattern *pattern)
{
  gboolean scrambled = pattern->busyness > 0.25 && tiles->n_holes < 0.2 * tiles->n_cells;

  return tiles->fit > (scrambled ? 0.6 : 0.82) && tiles->clarity > 4 &&
         tiles->contrast > (scrambled && tiles->fit > 0.9 ? 6 : 10) * QF_TONE_NOISE &&
         tiles->n_holes < 0.5 * tiles->n_cells &&
         tiles->n_cells >= tiles->n_states * tiles->n_states;
}

/* How well the tiles fall into a few clear kinds. */
static double
get_neatness (const QfTiles *tiles)
{
  int n_strays = 0;

  for (int i = 0; i < tiles->n_cells; i++)
    n_strays += tiles->strays[i];
  return tiles->fit * tiles->fit * CLAMP (tiles->clarity / 6, 0.28, 1) *
         sqrt (CLAMP (tiles->contrast / 70, 0.2, 1)) * (1 - (double) n_strays / tiles->n_cells) /
         (1 + 0.15 * MAX (tiles->n_states - 2, 0));
}

static double
get_oblongness (const QfLattice *lattice)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);

  return MAX (pitch.x, pitch.y) / MIN (pitch.x, pitch.y);
}

/* How common games of this shape are. */
static double
get_usualness (const QfLattice *lattice)
{
  QfSize size = lattice->size;
  int shorter = MIN (size.rows, size.columns);
  int longer = MAX (size.rows, size.columns);
  double shape = shorter == longer ? 1 : shorter < 3 ? 0.6 : longer > 1.6 * shorter ? 0.7 : 0.85;

  return shape * MIN (pow ((double) USUAL_CELLS / (shorter * longer), 0.2), 1) /
         sqrt (get_oblongness (lattice)) * (qf_lattice_is_upright (lattice) ? 1 : 0.92);
}

double
qf_weigh_at_best (const QfLattice *lattice)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);

  return get_usualness (lattice) *
         pow (pitch.x * pitch.y * lattice->size.rows * lattice->size.columns, AREA_POWER);
}

QfWeight
qf_weigh (const QfRaster *raster, const QfTiles *tiles)
{
  QfPoint pitch = qf_lattice_get_pitch (&tiles->lattice);
  Pattern pattern = get_pattern (tiles);
  double area = pitch.x * pitch.y * (pattern.n_visible + tiles->n_cells - tiles->n_holes) / 2;
  gboolean suspect = is_too_orderly (tiles, &pattern) || is_like_keys (tiles, &pattern);
  QfWeight weight;

  weight.likeness = get_neatness (tiles) * get_usualness (&tiles->lattice) * pattern.n_visible /
                    (pattern.n_visible + 4) * (suspect ? 0.35 : 1);
  weight.score = weight.likeness * pow (area, AREA_POWER);
  weight.convincing = !suspect && weight.likeness > 0.25 &&
                      get_oblongness (&tiles->lattice) < 2.6 && is_plain_to_see (tiles, &pattern) &&
                      !is_like_buttons (raster, tiles, &pattern) &&
                      !is_like_icon (raster, &tiles->lattice);
  return weight;
}

gboolean
qf_weigh_excerpt (const QfTiles *tiles)
{
  Pattern pattern = get_pattern (tiles);

  return tiles->n_states == 1 || (tiles->fit > 0.4 && !is_too_orderly (tiles, &pattern));
}

/* Whether the tiles along @side are much less like their kind than the others are. */
static gboolean
is_misshapen (const QfTiles *tiles, QfRect range, QfSide side)
{
  QfRect edge = qf_rect_get_edge (range, side);
  int columns = tiles->lattice.size.columns;
  double rest = 0;
  int n_rest = 0, balance = 0;

  for (int i = 0; i < tiles->n_cells; i++)
    if (!qf_rect_contains (edge, (QfCell){ i / columns, i % columns }) && tiles->misfits[i] > 0)
      {
        rest += tiles->misfits[i];
        n_rest++;
      }
  for (int i = 0; i < tiles->n_cells; i++)
    if (qf_rect_contains (edge, (QfCell){ i / columns, i % columns }) && tiles->misfits[i] > 0)
      balance += tiles->misfits[i] > 2.2 * rest / MAX (n_rest, 1) + QF_TONE_NOISE ? 1 : -2;
  return balance > 0;
}

/* Whether every tile along @side is a stray, or in a state that is found only at the edges. */
static gboolean
is_foreign (const QfTiles *tiles, QfRect range, QfSide side)
{
  QfRect edge = qf_rect_get_edge (range, side);
  QfRect rest = qf_rect_push (range, side, -1);
  int columns = tiles->lattice.size.columns;
  gboolean known[QF_MAX_STATES] = { 0 };
  int n_known = 0;

  for (int i = 0; i < tiles->n_cells; i++)
    {
      QfCell cell = { i / columns, i % columns };
      gboolean at_label = side <= QF_SIDE_TOP && (cell.row == 0 || cell.column == 0);

      if (qf_rect_contains (rest, cell) && !at_label && tiles->states[i] != QF_TILE_HOLE &&
          !known[tiles->states[i]])
        {
          known[tiles->states[i]] = TRUE;
          n_known++;
        }
    }
  for (int i = 0; i < tiles->n_cells; i++)
    if (qf_rect_contains (edge, (QfCell){ i / columns, i % columns }) &&
        tiles->states[i] != QF_TILE_HOLE && known[tiles->states[i]] && !tiles->strays[i])
      return FALSE;
  return n_known >= 2 && edge.rows * edge.columns >= 3;
}

QfRect
qf_weigh_edges (const QfTiles *tiles)
{
  QfRect range = { 0, 0, tiles->lattice.size.rows, tiles->lattice.size.columns };

  for (QfSide side = 0; side < QF_N_SIDES; side++)
    if (MIN (range.rows, range.columns) >= 3 &&
        (is_foreign (tiles, range, side) || is_misshapen (tiles, range, side)))
      range = qf_rect_push (range, side, -1);
  return range;
}

/* Whether the strip of @patch that lies against the board, on the board's @side, is like @look. */
static gboolean
starts_like (const QfPatch *patch, const QfPatch *look, QfSide side)
{
  QfRect whole = { 0, 0, QF_PATCH_SIDE, QF_PATCH_SIDE };
  QfRect strip = qf_rect_push (whole, side, STRIP_SAMPLES - QF_PATCH_SIDE);
  QfTone ground = look->samples[0];
  float outline = 0, difference = 0;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_rect_contains (strip, (QfCell){ i / QF_PATCH_SIDE, i % QF_PATCH_SIDE }))
      {
        outline += MIN (qf_tone_distance (look->samples[i], ground),
                        2 * qf_tone_distance (ground, look->face));
        difference += qf_tone_distance (look->samples[i], patch->samples[i]);
      }
  return qf_patch_resembles (look, look) && difference < 0.5F * outline;
}

static int
count_tiles_beside (const QfRaster *raster, const QfTiles *tiles, QfSide side, gboolean in_part)
{
  QfRect range = { 0, 0, tiles->lattice.size.rows, tiles->lattice.size.columns };
  QfRect line = qf_rect_get_edge (qf_rect_push (range, side, 1), side);
  double inwards = !in_part ? 0 : side <= QF_SIDE_TOP ? 0.25 : -0.25;
  QfPoint probe = side % 2 == 0 ? (QfPoint){ 0.5 + inwards, 0.5 } : (QfPoint){ 0.5, 0.5 + inwards };
  int n_tiles = 0;

  for (int i = 0; i < line.rows * line.columns; i++)
    {
      QfCell cell = { line.row + i / line.columns, line.column + i % line.columns };
      gboolean alike = FALSE;
      QfPatch patch;

      if (!qf_raster_contains (raster, qf_lattice_locate (&tiles->lattice, cell.column + probe.x,
                                                          cell.row + probe.y)))
        continue;

      qf_raster_sample (raster, &tiles->lattice, cell, &patch);
      for (int state = 0; state < tiles->n_states; state++)
        alike |= in_part ? starts_like (&patch, &tiles->looks[state], side)
                         : qf_patch_resembles (&patch, &tiles->looks[state]);
      n_tiles += alike;
    }
  return n_tiles;
}

gboolean
qf_weigh_surroundings (const QfRaster *raster, const QfTiles *tiles)
{
  QfSize size = tiles->lattice.size;

  for (QfSide side = 0; side < QF_N_SIDES; side++)
    {
      int length = side % 2 == 0 ? size.rows : size.columns;
      int depth = tiles->n_cells / length;

      /* A banner or another window may hide most of the lines that would make it square. */
      if (4 * count_tiles_beside (raster, tiles, side, FALSE) > length ||
          (depth < length && depth > 1 && count_tiles_beside (raster, tiles, side, TRUE) > 0))
        return TRUE;
    }
  return FALSE;
}
