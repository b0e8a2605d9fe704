#include "qf-rating.h"

#include "qf-proposal.h"

/* Limits for detecting a pattern that is too regular for a game. */
#define MIN_HALVED_SIDE 6          /* lines needed to notice tiles that were divided in two */
#define MIN_HALVED_CHANGES 4       /* changes of state needed to notice such tiles */
#define MAX_CHEQUERED_CELLS 25     /* a larger board is not chequered by chance */
#define CHEQUERED_CHANGE_RATE 0.85 /* the share of differing neighbours that is chequered */
#define MIN_VARIETY 0.4            /* with fewer distinct lines, a pattern may be stripes */
#define STRIPED_CHANGE_RATE 0.2    /* it is stripes if more neighbours than this differ */
#define STRIPED_MINORITY 10        /* or if more tiles without outlines are in a rarer state */
#define MAX_BLOCKY_CELLS 36        /* a larger board does not form solid blocks by chance */
#define MAX_EXACT_CHEQUER_CELLS 9  /* a larger board is not exactly chequered by chance */
#define CLEAR_ROW_CELLS 5          /* a single row this long may change state only once, */
#define CLEAR_ROW_SEPARATION 15    /* if its states are this far apart */

/* Limits for detecting a cell that holds several tiles. */
#define REPEAT_MIN_UNEVENNESS (2 * QF_SCAN_COLOR_NOISE) /* a flatter cell shows no repeat */
#define REPEAT_TOLERANCE 0.4F /* between its halves, as a share of its unevenness */

/* Limits for detecting a keyboard or a calendar. */
#define KEYS_MARKED_SHARE 0.3 /* a larger share of the keys have a unique label */
#define KEYS_FIT 0.94         /* the labels keep the fit below this */
#define KEYS_MINORITY 3       /* fewer keys have another colour */
#define KEYS_CHANGE_RATE 0.25 /* or the grid is not square, and fewer neighbours differ */

/* A board below LARGE_SIDE or LARGE_VISIBLE is small, and must meet the SMALL_ limits. */
#define LARGE_SIDE 3                /* rows, and columns */
#define LARGE_VISIBLE 8             /* visible tiles */
#define SMALL_MIN_VISIBLE 4         /* visible tiles */
#define SMALL_MAX_ASPECT 1.5        /* a tile's longer side over its shorter */
#define SMALL_MAX_MARKED_SHARE 0.1  /* tiles with a label of their own */
#define SMALL_MIN_SEPARATION 8      /* of the states; see QfClusters */
#define SMALL_MIN_FIT 0.85          /* see QfTiles */
#define SMALL_MIN_MINORITY 2        /* tiles outside the most common state */
#define SMALL_MIN_PITCH 24          /* in pixels */
#define SMALL_MIN_PICTURE_SHARE 0.3 /* of the picture's width or height */

/* A lattice that is smaller than both limits below is an icon. */
#define ICON_SIDE 72           /* in the photo's pixels */
#define ICON_PICTURE_SHARE 0.3 /* of the picture's shorter side */

/* The limits that a convincing board must meet. */
#define MIN_PLAUSIBILITY 0.25                   /* see QfRating */
#define MAX_ASPECT 2.6                          /* a tile's longer side over its shorter */
#define MIN_SEPARATION 4                        /* of the states */
#define MAX_HOLE_SHARE 0.5                      /* of all cells */
#define MIN_FIT 0.82                            /* see QfTiles */
#define MIN_CONTRAST (10 * QF_SCAN_COLOR_NOISE) /* between the two closest states */

/* A board is scrambled if it meets the first two limits below. It then needs less fit and
 * contrast. */
#define SCRAMBLED_CHANGE_RATE 0.25                       /* more of its neighbours differ */
#define SCRAMBLED_HOLE_SHARE 0.2                         /* fewer of its cells are holes */
#define SCRAMBLED_MIN_FIT 0.6                            /* in place of MIN_FIT */
#define SCRAMBLED_MIN_CONTRAST (6 * QF_SCAN_COLOR_NOISE) /* in place of MIN_CONTRAST */
#define CLOSE_COLOURS_MIN_FIT 0.9 /* the fit that this lower contrast needs */

/* The factors of the plausibility. */
#define FULL_SEPARATION 6            /* a higher separation gains nothing */
#define LEAST_SEPARATION_FACTOR 0.28 /* keeps a board of one colour above 0 */
#define FULL_CONTRAST 70             /* a higher contrast gains nothing */
#define LEAST_CONTRAST_FACTOR 0.2    /* keeps a board of one colour above 0 */
#define EXTRA_STATE_PENALTY 0.15     /* for each state after the second */
#define THIN_BOARD_FACTOR 0.85       /* for fewer than LARGE_SIDE rows or columns */
#define LONG_BOARD_RATIO 1.6         /* a board with a higher ratio of sides is long */
#define LONG_BOARD_FACTOR 0.7        /* for a long board */
#define OBLONG_BOARD_FACTOR 0.85     /* for any other board that is not square */
#define SLANTED_FACTOR 0.92          /* for a board that is seen at an angle */
#define USUAL_CELLS 64               /* larger boards are rare, and fit any picture */
#define MANY_CELLS_POWER 0.2         /* how fast the factor falls past USUAL_CELLS */
#define HALF_CREDIT_VISIBLE 4        /* this many visible tiles give a factor of 0.5 */
#define SUSPECT_FACTOR 0.35          /* for a pattern that is too regular, or like keys */

/* The factors that only rank boards. */
#define IN_PICTURE_POWER 2   /* of the share of the board that is in the picture */
#define LABEL_PENALTY 0.3    /* if every tile has a label of its own */
#define EXACT_SEPARATION 20  /* a higher separation gains nothing */
#define SEPARATION_POWER 0.3 /* how fast the factor falls below EXACT_SEPARATION */

/* Other limits. */
#define AREA_POWER 0.28       /* the larger of two boards is likelier, but not by much */
#define MIN_EXCERPT_FIT 0.4   /* of the middle of a huge lattice */
#define EDGE_MISFIT_RATIO 2.2 /* how much worse an outer line fits if it is not tiles */
#define STRIP_SAMPLES 3       /* how much of a partly hidden tile is compared */
#define STRIP_TOLERANCE 0.5F  /* its difference, as a share of a tile's outline */
#define THIN_OUTLINE                                                                               \
  (QF_SCAN_COLOR_NOISE / 16) /* the faintest line between tiles of one colour                      \
                              */

/* Statistics on how the states are spread over the board. */
typedef struct
{
  int n_changes[2];   /* neighbours that differ, along the rows and along the columns */
  gboolean halved;    /* in one direction, the state changes only at every other line */
  double change_rate; /* the share of all neighbours that differ */
  int n_minority;     /* tiles that are not in the most common state */
  int n_inner_states; /* states that occur outside the top row and the right column */
  double variety;     /* the share of the rows and columns that are distinct */
  double n_visible;   /* tiles that an outline or their state separates from the next */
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
  pattern->halved |= (down ? size.rows : size.columns) >= MIN_HALVED_SIDE &&
                     pattern->n_changes[down] >= MIN_HALVED_CHANGES &&
                     MIN (by_parity[0], by_parity[1]) == 0;
}

/* On a board of one colour, even a thin line is enough to separate the tiles. */
static gboolean
is_outlined (const QfTiles *tiles, const QfCellSamples *mean)
{
  return qf_patch_resembles (mean, mean) ||
         (tiles->n_states == 1 && mean->outline > 2 * mean->unevenness + THIN_OUTLINE);
}

static Pattern
get_pattern (const QfTiles *tiles)
{
  QfSize size = tiles->lattice.size;
  Pattern pattern = { .n_minority = tiles->n_cells };
  gboolean inner[QF_MAX_STATES] = { 0 };
  int n_changes;

  count_changes (tiles, FALSE, &pattern);
  count_changes (tiles, TRUE, &pattern);
  for (int i = size.columns; i < tiles->n_cells; i++)
    if (tiles->states[i] != QF_TILE_HOLE && i % size.columns < size.columns - 1)
      inner[tiles->states[i]] = TRUE;
  for (int state = 0; state < tiles->n_states; state++)
    {
      pattern.n_inner_states += inner[state];
      pattern.n_minority =
          MIN (pattern.n_minority, tiles->n_cells - tiles->n_holes - tiles->counts[state]);
      if (is_outlined (tiles, &tiles->means[state]))
        pattern.n_visible += tiles->counts[state];
    }

  n_changes = pattern.n_changes[0] + pattern.n_changes[1];
  pattern.outlined = pattern.n_visible == tiles->n_cells - tiles->n_holes;
  pattern.n_visible = MAX (pattern.n_visible, MIN (n_changes, tiles->n_cells));
  pattern.change_rate = n_changes / MAX (2.0 * tiles->n_cells - size.rows - size.columns, 1);
  pattern.variety = sqrt ((double) count_different_lines (tiles, FALSE) *
                          count_different_lines (tiles, TRUE) / tiles->n_cells);
  return pattern;
}

/* Flips scatter the states. Stripes, chequers and large blocks come from something else, such as a
 * table, a window that covers some icons, or tiles that were each divided into several. */
static gboolean
is_too_regular (const QfTiles *tiles, const Pattern *pattern)
{
  QfSize size = tiles->lattice.size;

  if (tiles->n_states == 1)
    return FALSE;
  if (MIN (size.rows, size.columns) == 1)
    return pattern->n_changes[0] + pattern->n_changes[1] < 2 &&
           !(pattern->outlined && tiles->n_cells >= CLEAR_ROW_CELLS &&
             tiles->separation > CLEAR_ROW_SEPARATION);
  return pattern->n_changes[0] == 0 || pattern->n_changes[1] == 0 || pattern->halved ||
         (tiles->n_cells > MAX_CHEQUERED_CELLS && pattern->change_rate > CHEQUERED_CHANGE_RATE &&
          tiles->n_states == 2) ||
         (pattern->variety < MIN_VARIETY &&
          (pattern->change_rate > STRIPED_CHANGE_RATE ||
           (!pattern->outlined && pattern->n_minority > STRIPED_MINORITY))) ||
         (tiles->n_cells > MAX_BLOCKY_CELLS &&
          pattern->n_changes[0] + pattern->n_changes[1] < pattern->n_minority);
}

/* Keyboard keys and calendar dates have different labels, as the tiles of some games do. But few
 * keys or dates differ in colour, and those few lie along the top or the right. */
static gboolean
is_like_keys (const QfTiles *tiles, const Pattern *pattern)
{
  QfSize size = tiles->lattice.size;

  return tiles->marked > KEYS_MARKED_SHARE && tiles->fit < KEYS_FIT &&
         (pattern->n_minority < KEYS_MINORITY || pattern->n_inner_states < tiles->n_states ||
          (size.rows != size.columns && pattern->change_rate < KEYS_CHANGE_RATE));
}

/* The background of a transparent image is exactly chequered, which a game seldom is. */
static gboolean
is_chequered_background (const QfTiles *tiles, const Pattern *pattern)
{
  return tiles->n_states == 2 && tiles->n_cells > MAX_EXACT_CHEQUER_CELLS &&
         pattern->change_rate == 1;
}

/* Whether the most common tile repeats after half its width or height, so that each cell really
 * holds several tiles. */
static gboolean
has_several_tiles_per_cell (const QfTiles *tiles)
{
  const int half = QF_PATCH_SIDE / 2;
  const QfCellSamples *mean;
  float across = 0, down = 0;
  int common = 0;

  for (int state = 1; state < tiles->n_states; state++)
    if (tiles->counts[state] > tiles->counts[common])
      common = state;
  mean = &tiles->means[common];
  for (int a = 0; a < QF_PATCH_SIDE; a++)
    for (int b = 0; b < half; b++)
      {
        across += qf_scan_color_distance (mean->samples[a * QF_PATCH_SIDE + b],
                                          mean->samples[a * QF_PATCH_SIDE + b + half]);
        down += qf_scan_color_distance (mean->samples[b * QF_PATCH_SIDE + a],
                                        mean->samples[(b + half) * QF_PATCH_SIDE + a]);
      }
  return mean->unevenness > REPEAT_MIN_UNEVENNESS &&
         MIN (across, down) < REPEAT_TOLERANCE * mean->unevenness * QF_PATCH_AREA / 2;
}

/* The share of @lattice that is in the picture, or 1 if it is slanted. */
static double
get_share_in_picture (const QfRaster *raster, const QfLattice *lattice)
{
  QfPoint first = qf_lattice_locate (lattice, 0, 0);
  QfPoint last = qf_lattice_locate (lattice, lattice->size.columns, lattice->size.rows);

  if (!qf_lattice_is_upright (lattice))
    return 1;
  return (MIN (last.x, raster->width) - MAX (first.x, 0)) / (last.x - first.x) *
         (MIN (last.y, raster->height) - MAX (first.y, 0)) / (last.y - first.y);
}

/* Any window has a few buttons in a row, so a board of few tiles must be very clear, and large in
 * the picture. */
static gboolean
is_like_buttons (const QfRaster *raster, const QfTiles *tiles, const Pattern *pattern)
{
  QfSize size = tiles->lattice.size;
  QfPoint pitch = qf_lattice_get_pitch (&tiles->lattice);

  if (MIN (size.rows, size.columns) >= LARGE_SIDE && pattern->n_visible >= LARGE_VISIBLE)
    return FALSE;
  return pattern->n_visible < SMALL_MIN_VISIBLE ||
         MAX (pitch.x, pitch.y) > SMALL_MAX_ASPECT * MIN (pitch.x, pitch.y) ||
         tiles->marked > SMALL_MAX_MARKED_SHARE || tiles->separation < SMALL_MIN_SEPARATION ||
         tiles->fit < SMALL_MIN_FIT || tiles->n_holes > 0 ||
         pattern->n_minority < SMALL_MIN_MINORITY || MIN (pitch.x, pitch.y) < SMALL_MIN_PITCH ||
         MAX (size.columns * pitch.x / raster->width, size.rows * pitch.y / raster->height) <
             SMALL_MIN_PICTURE_SHARE;
}

/* An icon or a word may look like a few even squares, but is too small to play on. */
static gboolean
is_like_icon (const QfRaster *raster, const QfLattice *lattice)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);
  double side = MAX (lattice->size.columns * pitch.x, lattice->size.rows * pitch.y);

  return side * raster->shrink < ICON_SIDE &&
         side < ICON_PICTURE_SHARE * MIN (raster->width, raster->height);
}

/* Whether the states are clearly visible. A well scrambled board may have less uniform tiles, as in
 * a photo, or closer colours. Many holes make any lattice look scrambled, so the exception does not
 * apply then. */
static gboolean
has_clear_states (const QfTiles *tiles, const Pattern *pattern)
{
  gboolean scrambled = pattern->change_rate > SCRAMBLED_CHANGE_RATE &&
                       tiles->n_holes < SCRAMBLED_HOLE_SHARE * tiles->n_cells;

  return tiles->fit > (scrambled ? SCRAMBLED_MIN_FIT : MIN_FIT) &&
         tiles->separation > MIN_SEPARATION &&
         tiles->contrast > (scrambled && tiles->fit > CLOSE_COLOURS_MIN_FIT ? SCRAMBLED_MIN_CONTRAST
                                                                            : MIN_CONTRAST) &&
         tiles->n_holes < MAX_HOLE_SHARE * tiles->n_cells &&
         tiles->n_cells >= tiles->n_states * tiles->n_states;
}

/* How well the tiles fall into a few clear states, from 0 to 1. */
static double
get_state_quality (const QfTiles *tiles)
{
  int n_outliers = 0;

  for (int i = 0; i < tiles->n_cells; i++)
    n_outliers += tiles->outliers[i];
  return tiles->fit * tiles->fit *
         CLAMP (tiles->separation / FULL_SEPARATION, LEAST_SEPARATION_FACTOR, 1) *
         sqrt (CLAMP (tiles->contrast / FULL_CONTRAST, LEAST_CONTRAST_FACTOR, 1)) *
         (1 - (double) n_outliers / tiles->n_cells) /
         (1 + EXTRA_STATE_PENALTY * MAX (tiles->n_states - 2, 0));
}

static double
get_aspect (const QfLattice *lattice)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);

  return MAX (pitch.x, pitch.y) / MIN (pitch.x, pitch.y);
}

/* How common games of this shape are, from 0 to 1. */
static double
get_shape_factor (const QfLattice *lattice)
{
  QfSize size = lattice->size;
  int shorter = MIN (size.rows, size.columns);
  int longer = MAX (size.rows, size.columns);
  double shape = shorter == longer                     ? 1
                 : shorter < LARGE_SIDE                ? THIN_BOARD_FACTOR
                 : longer > LONG_BOARD_RATIO * shorter ? LONG_BOARD_FACTOR
                                                       : OBLONG_BOARD_FACTOR;

  return shape * MIN (pow ((double) USUAL_CELLS / (shorter * longer), MANY_CELLS_POWER), 1) /
         sqrt (get_aspect (lattice)) * (qf_lattice_is_upright (lattice) ? 1 : SLANTED_FACTOR);
}

/* Returns a factor from 0 to 1 that prefers a board that is wholly in the picture, has no labels
 * and has exact colours. A real game may lack these properties, so they rank boards but do not
 * lower their plausibility. */
static double
get_preference (const QfRaster *raster, const QfTiles *tiles)
{
  double separation = CLAMP (tiles->separation, MIN_SEPARATION, EXACT_SEPARATION);

  return pow (get_share_in_picture (raster, &tiles->lattice), IN_PICTURE_POWER) *
         (1 - LABEL_PENALTY * tiles->marked) *
         pow (separation / EXACT_SEPARATION, SEPARATION_POWER);
}

double
qf_rating_get_best_score (const QfLattice *lattice)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);

  return get_shape_factor (lattice) *
         pow (pitch.x * pitch.y * lattice->size.rows * lattice->size.columns, AREA_POWER);
}

QfRating
qf_rate_board (const QfRaster *raster, const QfTiles *tiles)
{
  QfPoint pitch = qf_lattice_get_pitch (&tiles->lattice);
  Pattern pattern = get_pattern (tiles);
  double area = pitch.x * pitch.y * (pattern.n_visible + tiles->n_cells - tiles->n_holes) / 2;
  gboolean suspect = is_too_regular (tiles, &pattern) || is_like_keys (tiles, &pattern) ||
                     has_several_tiles_per_cell (tiles);
  QfRating rating;

  rating.plausibility = get_state_quality (tiles) * get_shape_factor (&tiles->lattice) *
                        pattern.n_visible / (pattern.n_visible + HALF_CREDIT_VISIBLE) *
                        (suspect ? SUSPECT_FACTOR : 1) *
                        (is_chequered_background (tiles, &pattern) ? SUSPECT_FACTOR : 1);
  rating.score = rating.plausibility * pow (area, AREA_POWER) * get_preference (raster, tiles);
  rating.convincing =
      !suspect && rating.plausibility > MIN_PLAUSIBILITY &&
      get_aspect (&tiles->lattice) < MAX_ASPECT && has_clear_states (tiles, &pattern) &&
      !is_like_buttons (raster, tiles, &pattern) && !is_like_icon (raster, &tiles->lattice);
  return rating;
}

gboolean
qf_rating_accepts_part (const QfTiles *tiles)
{
  Pattern pattern = get_pattern (tiles);

  return tiles->n_states == 1 ||
         (tiles->fit > MIN_EXCERPT_FIT && !is_too_regular (tiles, &pattern));
}

/* Whether the tiles along @side match their states much worse than the other tiles do. */
static gboolean
edge_fits_badly (const QfTiles *tiles, QfRect range, QfSide side)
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
      balance +=
          tiles->misfits[i] > EDGE_MISFIT_RATIO * rest / MAX (n_rest, 1) + QF_SCAN_COLOR_NOISE ? 1
                                                                                               : -2;
  return balance > 0;
}

/* Whether every tile along @side is an outlier, or in a state that occurs only at the edges. */
static gboolean
edge_has_other_states (const QfTiles *tiles, QfRect range, QfSide side)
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
        tiles->states[i] != QF_TILE_HOLE && known[tiles->states[i]] && !tiles->outliers[i])
      return FALSE;
  return n_known >= 2 && edge.rows * edge.columns >= 3;
}

QfRect
qf_rating_trim_edges (const QfTiles *tiles)
{
  QfRect range = { 0, 0, tiles->lattice.size.rows, tiles->lattice.size.columns };

  for (QfSide side = 0; side < QF_N_SIDES; side++)
    if (MIN (range.rows, range.columns) >= 3 &&
        (edge_has_other_states (tiles, range, side) || edge_fits_badly (tiles, range, side)))
      range = qf_rect_push (range, side, -1);
  return range;
}

/* Whether the strip of @patch that touches the board's @side is like the same strip of @mean. */
static gboolean
starts_like (const QfCellSamples *patch, const QfCellSamples *mean, QfSide side)
{
  QfRect whole = { 0, 0, QF_PATCH_SIDE, QF_PATCH_SIDE };
  QfRect strip = qf_rect_push (whole, side, STRIP_SAMPLES - QF_PATCH_SIDE);
  QfScanColor background = mean->samples[0];
  float outline = 0, difference = 0;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_rect_contains (strip, (QfCell){ i / QF_PATCH_SIDE, i % QF_PATCH_SIDE }))
      {
        outline += MIN (qf_scan_color_distance (mean->samples[i], background),
                        2 * qf_scan_color_distance (background, mean->face));
        difference += qf_scan_color_distance (mean->samples[i], patch->samples[i]);
      }
  return qf_patch_resembles (mean, mean) && difference < STRIP_TOLERANCE * outline;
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
      QfCellSamples patch;

      if (!qf_raster_contains (raster, qf_lattice_locate (&tiles->lattice, cell.column + probe.x,
                                                          cell.row + probe.y)))
        continue;

      qf_raster_sample (raster, &tiles->lattice, cell, &patch);
      for (int state = 0; state < tiles->n_states; state++)
        alike |= in_part ? starts_like (&patch, &tiles->means[state], side)
                         : qf_patch_resembles (&patch, &tiles->means[state]);
      n_tiles += alike;
    }
  return n_tiles;
}

gboolean
qf_rating_has_tiles_beside (const QfRaster *raster, const QfTiles *tiles)
{
  QfSize size = tiles->lattice.size;

  for (QfSide side = 0; side < QF_N_SIDES; side++)
    {
      int length = side % 2 == 0 ? size.rows : size.columns;
      int depth = tiles->n_cells / length;

      /* A banner or another window may hide most of the lines that would make the board square. */
      if (4 * count_tiles_beside (raster, tiles, side, FALSE) > length ||
          (depth < length && depth > 1 && count_tiles_beside (raster, tiles, side, TRUE) > 0))
        return TRUE;
    }
  return FALSE;
}
