#include "qf-scan.h"

#include <glib/gi18n-lib.h>

#include "qf-cut-off.h"
#include "qf-error.h"
#include "qf-finder.h"
#include "qf-highlights.h"
#include "qf-puzzle.h"
#include "qf-seams.h"

#define MIN_PLAUSIBILITY 0.08
#define MAX_BOARDS 4
/* Another board is offered at OFFERED_SHARE of the best score, and makes the result doubtful at
 * RIVAL_SHARE. */
#define OFFERED_SHARE 0.35
#define RIVAL_SHARE 0.62
/* A rival that extends the board needs this share of the score, unless it has over LARGE_GROWTH
 * times as many cells. */
#define EXTENSION_SHARE 0.8
#define LARGE_GROWTH 2
/* With a lower separation, the number of states is in doubt. */
#define MIN_SURE_SEPARATION 3
/* How far, in cells, the user's outline may be from the board's true outline. */
#define OUTLINE_TOLERANCE 0.42
#define DISTINCT_COLOURS 30

QfPhoto *
qf_scan_dup_photo (const QfReadResult *reading, GError **error)
{
  if (reading->format == QF_FORMAT_TEXT || reading->format == QF_FORMAT_DOCUMENT)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("This is a grid in text, not a picture"));
      return NULL;
    }
  return reading->photo != NULL ? qf_photo_ref (reading->photo)
                                : qf_photo_new_from_grid (reading->cells, error);
}

/* Every state needs a distinct colour, even a state that was not seen or differs only in shape. */
static QfScanColor
choose_tone (const QfTiles *tiles, const QfScanColor *earlier, int state)
{
  QfScanColor tone = tiles->tones[MIN (state, tiles->n_states - 1)];
  gboolean taken = state >= tiles->n_states;

  for (int i = 0; i < state; i++)
    taken |= qf_scan_color_distance (tone, earlier[i]) < 2 * QF_SCAN_COLOR_NOISE;
  if (taken && state > 0)
    tone.light = fmodf (earlier[state - 1].light + (state == 1 ? 128 : DISTINCT_COLOURS), 256);
  return tone;
}

static QfScan *
scan_from_tiles (const QfRaster *raster, const QfTiles *tiles, int n_states)
{
  QfScan *self = g_new0 (QfScan, 1);
  int columns = tiles->lattice.size.columns;
  QfScanColor tones[QF_MAX_STATES];
  g_autofree guint8 *covered = qf_highlights_find_covered_tiles (raster, tiles);

  self->lattice = qf_lattice_scale (&tiles->lattice, raster->shrink);
  self->states = (QfStates){ MAX (MAX (tiles->n_states, n_states), 2), TRUE };
  for (int state = 0; state < self->states.count; state++)
    {
      tones[state] = choose_tone (tiles, tones, state);
      self->states.colours[state] = qf_scan_color_to_rgb (tones[state]);
    }

  for (int i = 0; i < tiles->n_cells; i++)
    {
      self->cells[i / columns][i % columns] =
          tiles->states[i] == QF_TILE_HOLE ? QF_SCAN_HOLE : tiles->states[i];
      self->doubtful[i / columns][i % columns] = tiles->outliers[i] || covered[i];
    }

  if (tiles->n_states == 1)
    self->doubts |= QF_DOUBT_ALIKE;
  else if (tiles->ambiguous || tiles->n_states < n_states ||
           tiles->separation < MIN_SURE_SEPARATION)
    self->doubts |= QF_DOUBT_STATES;
  return self;
}

/* Like scan_from_tiles(), but allows for what the game has drawn over the tiles. */
static QfScan *
scan_new (const QfRaster *raster, const QfTiles *tiles, int n_states)
{
  g_autoptr (QfTiles) borders = qf_highlights_read_around_marks (raster, tiles);
  gboolean borders_are_better =
      borders != NULL &&
      (n_states > 0 ? borders->n_states == n_states && borders->separation > 2 * tiles->separation
                    : borders->n_states < tiles->n_states);
  QfScan *self = scan_from_tiles (raster, borders_are_better ? borders : tiles, n_states);

  if (borders != NULL || (n_states == 0 && qf_highlights_may_add_states (raster, tiles)))
    self->doubts |= QF_DOUBT_MARKS;
  return self;
}

QfScan *
qf_scan_read (const QfRaster *raster, const QfLattice *lattice, int n_states)
{
  QfLattice shrunk = qf_lattice_scale (lattice, 1.0 / raster->shrink);
  g_autoptr (QfTiles) tiles = NULL;

  g_return_val_if_fail (MAX (lattice->size.rows, lattice->size.columns) <= QF_SCAN_MAX_SIDE, NULL);
  g_return_val_if_fail (n_states >= 0 && n_states <= QF_MAX_STATES, NULL);

  tiles = qf_tiles_read (raster, &shrunk, n_states);
  return scan_new (raster, tiles, n_states);
}

static const QfBoardCandidate *
get_candidate (const GArray *candidates, guint index)
{
  return &g_array_index (candidates, QfBoardCandidate, index);
}

/* Finds the cells of @lattice that fill @outline. They must fill it evenly, and match the board's
 * size if that is known. */
static gboolean
fill_outline (const QfLattice *lattice, const QfLattice *outline, QfSize size, QfLattice *filled)
{
  QfPoint corners[4];
  QfRect range;

  qf_lattice_get_corners (outline, corners);
  for (int i = 0; i < 4; i++)
    {
      corners[i] = qf_lattice_find (lattice, corners[i]);
      if (!(MAX (fabs (corners[i].x), fabs (corners[i].y)) < 2 * QF_SCAN_MAX_SIDE))
        return FALSE;
    }
  range = (QfRect){ round (corners[0].y), round (corners[0].x),
                    round (corners[2].y) - round (corners[0].y),
                    round (corners[2].x) - round (corners[0].x) };

  for (int i = 0; i < 4; i++)
    if (fabs (corners[i].x - range.column - (i == 1 || i == 2 ? range.columns : 0)) >
            OUTLINE_TOLERANCE ||
        fabs (corners[i].y - range.row - (i >= 2 ? range.rows : 0)) > OUTLINE_TOLERANCE)
      return FALSE;

  *filled = qf_lattice_take (lattice, range);
  return !qf_rect_is_empty (range) && MAX (range.rows, range.columns) <= QF_SCAN_MAX_SIDE &&
         (size.rows == 0 || qf_size_equal (size, filled->size)) &&
         qf_finder_get_overlap (filled, lattice) > 0.15;
}

/* A detected lattice is more exact than the user's outline, so it is used if it fits the
 * outline. */
static QfScan *
read_outline (const QfRaster *raster, const GArray *candidates, const QfLattice *outline,
              const QfScanHints *hints)
{
  QfSize counted = hints->size.rows > 0 ? hints->size : qf_seams_count (raster, outline);
  QfSize size = { MIN (counted.rows, QF_SCAN_MAX_SIDE), MIN (counted.columns, QF_SCAN_MAX_SIDE) };
  g_autoptr (QfTiles) tiles = NULL;
  QfLattice lattice = qf_lattice_divide (outline, size);
  gboolean found = FALSE;
  QfScan *self;

  tiles = qf_tiles_read (raster, &lattice, hints->n_states);
  for (guint i = 0; i < candidates->len && !found; i++)
    if (fill_outline (&get_candidate (candidates, i)->tiles->lattice, outline, hints->size,
                      &lattice))
      {
        QfTiles *other = qf_tiles_read (raster, &lattice, hints->n_states);

        found = other->fit > tiles->fit - 0.05;
        qf_tiles_free (found ? tiles : other);
        tiles = found ? other : tiles;
      }

  self = scan_new (raster, tiles, hints->n_states);
  if (hints->size.rows > 0 ? tiles->fit < 0.5 : !qf_rate_board (raster, tiles).convincing)
    self->doubts |= QF_DOUBT_BOARD;
  if (!found && !qf_size_equal (size, counted))
    self->doubts |= QF_DOUBT_TOO_LARGE;
  return self;
}

static gboolean
is_eligible (const QfBoardCandidate *candidate, const QfScanHints *hints)
{
  return candidate->rating.plausibility >= MIN_PLAUSIBILITY &&
         (hints->size.rows == 0 || qf_size_equal (hints->size, candidate->tiles->lattice.size));
}

/* Whether @other has the rows and columns of @own, but is larger. Solvers show a small table of
 * flips beside the board, and that table may be the clearer of the two. */
static gboolean
is_larger_copy (const QfLattice *other, const QfLattice *own)
{
  return qf_size_equal (own->size, other->size) &&
         qf_lattice_get_pitch (other).x > qf_lattice_get_pitch (own).x &&
         qf_finder_get_overlap (other, own) == 0;
}

/* Whether @own is a single row or column of the board @other. */
static gboolean
is_line_of (const QfLattice *own, const QfLattice *other)
{
  return MIN (own->size.rows, own->size.columns) == 1 &&
         MIN (other->size.rows, other->size.columns) > 2 && qf_finder_get_overlap (own, other) == 1;
}

/* Returns the doubt that @other causes, because it may be the intended board, or the whole board of
 * which only a part was found. */
static QfScanDoubts
get_rival_doubt (const QfBoardCandidate *candidate, const QfBoardCandidate *other)
{
  const QfLattice *own = &candidate->tiles->lattice;
  double share = other->rating.score / candidate->rating.score;
  double growth = (double) other->tiles->n_cells / candidate->tiles->n_cells;
  double within;

  if (is_larger_copy (&other->tiles->lattice, own))
    return QF_DOUBT_RIVAL;
  if (is_line_of (own, &other->tiles->lattice))
    return QF_DOUBT_EDGES;
  if (share < RIVAL_SHARE)
    return 0;

  within = qf_finder_get_overlap (&other->tiles->lattice, own);
  if (within == 0)
    return QF_DOUBT_RIVAL;
  if (within < 1 && growth > 1 &&
      (share > EXTENSION_SHARE || (growth > LARGE_GROWTH && other->rating.convincing)))
    return QF_DOUBT_EDGES;
  return 0;
}

static QfScan *
scan_candidate (const QfRaster *raster, const GArray *candidates, const QfBoardCandidate *candidate,
                const QfScanHints *hints)
{
  QfScan *self = scan_new (raster, candidate->tiles, hints->n_states);

  if (!candidate->rating.convincing)
    self->doubts |= QF_DOUBT_BOARD;
  if (hints->size.rows == 0 && candidate->has_unclear_edges)
    self->doubts |= QF_DOUBT_EDGES;
  if (hints->size.rows == 0 && qf_cut_off_by_picture (raster, candidate->tiles))
    self->doubts |= QF_DOUBT_CUT_OFF;
  if (qf_cut_off_by_limit (raster, candidate->tiles))
    self->doubts |= QF_DOUBT_TOO_LARGE;
  for (guint i = 0; i < candidates->len; i++)
    if (is_eligible (get_candidate (candidates, i), hints))
      self->doubts |= get_rival_doubt (candidate, get_candidate (candidates, i));
  g_debug ("Found a %d x %d board among %u candidates: %d states, score %.1f, doubts %#x",
           self->lattice.size.rows, self->lattice.size.columns, candidates->len, self->states.count,
           candidate->rating.score, self->doubts);
  return self;
}

static gboolean
is_covered (const QfRaster *raster, const QfBoardCandidate *candidate, const GPtrArray *scans)
{
  QfLattice lattice = qf_lattice_scale (&candidate->tiles->lattice, raster->shrink);

  for (guint i = 0; i < scans->len; i++)
    if (qf_finder_get_overlap (&lattice, &((const QfScan *) scans->pdata[i])->lattice) > 0.2)
      return TRUE;
  return FALSE;
}

/* Whether the two states of @tiles are only the inside and the outside of @board. */
static gboolean
shows_only_outline (const QfTiles *tiles, const QfLattice *board)
{
  int columns = tiles->lattice.size.columns;
  int n_agreeing = 0;

  for (int i = 0; i < tiles->n_cells; i++)
    {
      QfPoint centre =
          qf_lattice_get_centre (&tiles->lattice, (QfCell){ i / columns, i % columns });

      n_agreeing += qf_lattice_contains (board, centre) == (tiles->states[i] == 0);
    }
  return tiles->n_states == 2 && (n_agreeing == 0 || n_agreeing == tiles->n_cells);
}

/* A board of one colour scores less than a lattice that mistakes the page for a second colour. */
static gboolean
hides_one_colour_board (const GArray *candidates, const QfBoardCandidate *candidate,
                        const QfScanHints *hints)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      const QfBoardCandidate *other = get_candidate (candidates, i);

      if (other->tiles->n_states == 1 && is_eligible (other, hints) &&
          shows_only_outline (candidate->tiles, &other->tiles->lattice))
        return TRUE;
    }
  return FALSE;
}

static void
choose (const QfRaster *raster, const GArray *candidates, const QfScanHints *hints,
        GPtrArray *scans)
{
  double least = 0;

  for (guint i = 0; i < candidates->len && scans->len < MAX_BOARDS; i++)
    {
      const QfBoardCandidate *candidate = get_candidate (candidates, i);

      if (is_eligible (candidate, hints) && candidate->rating.score >= least &&
          !is_covered (raster, candidate, scans) &&
          !hides_one_colour_board (candidates, candidate, hints))
        {
          least = MAX (least, OFFERED_SHARE * candidate->rating.score);
          g_ptr_array_add (scans, scan_candidate (raster, candidates, candidate, hints));
        }
    }
}

/* If no board of the given size was found, divide the best board of any size, or else the whole
 * picture. */
static QfScan *
force_size (const QfRaster *raster, const GArray *candidates, const QfScanHints *hints)
{
  QfLattice outline = qf_lattice_upright ((QfSize){ 1, 1 }, (QfPoint){ 0, 0 },
                                          (QfPoint){ raster->width, raster->height });
  QfScan *self;

  if (candidates->len > 0 && get_candidate (candidates, 0)->rating.plausibility >= MIN_PLAUSIBILITY)
    outline = qf_lattice_divide (&get_candidate (candidates, 0)->tiles->lattice, outline.size);
  self = read_outline (raster, candidates, &outline, hints);
  self->doubts |= QF_DOUBT_BOARD;
  return self;
}

GPtrArray *
qf_scan_find (const QfRaster *raster, const QfScanHints *hints, QfControl *control, GError **error)
{
  g_autoptr (GArray) candidates = NULL;
  GPtrArray *scans;

  g_return_val_if_fail (MAX (hints->size.rows, hints->size.columns) <= QF_SCAN_MAX_SIDE, NULL);
  g_return_val_if_fail (hints->n_states >= 0 && hints->n_states <= QF_MAX_STATES, NULL);

  candidates = qf_finder_search (raster, hints->n_states, control);
  if (qf_control_set_error_if_cancelled (control, error))
    return NULL;

  scans = g_ptr_array_new_with_free_func (g_free);
  if (hints->outline != NULL)
    {
      QfLattice outline = qf_lattice_scale (hints->outline, 1.0 / raster->shrink);

      g_ptr_array_add (scans, read_outline (raster, candidates, &outline, hints));
      return scans;
    }

  choose (raster, candidates, hints, scans);
  if (scans->len == 0 && hints->size.rows > 0)
    g_ptr_array_add (scans, force_size (raster, candidates, hints));
  return scans;
}

int
qf_scan_count_doubtful (const QfScan *self)
{
  int n_doubtful = 0;

  for (int row = 0; row < self->lattice.size.rows; row++)
    for (int column = 0; column < self->lattice.size.columns; column++)
      n_doubtful += self->doubtful[row][column];
  return n_doubtful;
}

gboolean
qf_scan_is_sure (const QfScan *self)
{
  return self->doubts == 0 && qf_scan_count_doubtful (self) == 0;
}

const char *
qf_scan_describe_doubt (const QfScan *self)
{
  G_STATIC_ASSERT (QF_SCAN_MAX_SIDE == 64);

  if (self->doubts & QF_DOUBT_TOO_LARGE)
    return _ ("The board is too large: at most 64 rows and 64 columns can be read from a picture");
  if (self->doubts & QF_DOUBT_ALIKE)
    return _ ("All the tiles have one colour. Is that colour the goal?");
  if (self->doubts & QF_DOUBT_BOARD)
    return _ ("This may not be the board, or its rows and columns may be wrong");
  if (self->doubts & QF_DOUBT_CUT_OFF)
    return _ ("The board may go on past the edge of the picture");
  if (self->doubts & QF_DOUBT_EDGES)
    return _ ("It is not clear where the board ends");
  if (self->doubts & QF_DOUBT_RIVAL)
    return _ ("The picture seems to have more than one board");
  if (self->doubts & QF_DOUBT_MARKS)
    return _ ("Marks or a glow on the tiles may have been read as colours or holes");
  if (self->doubts & QF_DOUBT_STATES)
    return _ ("It is not clear how many colours the tiles have");
  return NULL;
}

void
qf_scan_renumber (QfScan *self, const int *numbers, QfStates states)
{
  self->states = states;
  for (int row = 0; row < self->lattice.size.rows; row++)
    for (int column = 0; column < self->lattice.size.columns; column++)
      if (self->cells[row][column] != QF_SCAN_HOLE)
        self->cells[row][column] = numbers[self->cells[row][column]];
}

void
qf_scan_rotate (QfScan *self, int first, gboolean backwards)
{
  QfStates states = self->states;
  int numbers[QF_MAX_STATES] = { 0 };

  for (int state = 0; state < states.count; state++)
    {
      numbers[state] = (states.count + (backwards ? first - state : state - first)) % states.count;
      states.colours[numbers[state]] = self->states.colours[state];
    }
  qf_scan_renumber (self, numbers, states);
}

QfProblem *
qf_scan_to_problem (const QfScan *self, const QfRules *rules, GError **error)
{
  QfSize size = self->lattice.size;
  g_autoptr (QfGrid) cells = qf_grid_new (size);
  g_autoptr (QfGrid) holes = qf_grid_new (size);
  QfRules own = rules != NULL ? *rules : (QfRules){ 0 };

  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      if (self->cells[row][column] == QF_SCAN_HOLE)
        qf_grid_set_value (holes, (QfCell){ row, column }, 1);
      else
        qf_grid_set_value (cells, (QfCell){ row, column }, self->cells[row][column]);

  own.holes = holes;
  own.states = self->states;
  return qf_problem_new (&qf_fliptile, cells, &own, error);
}
