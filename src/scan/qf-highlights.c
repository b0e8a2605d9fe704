#include "qf-highlights.h"

#include <stdlib.h>

/* A tile has a unique colour if its distance from its state's colour is more than this many times
 * the spread, plus MIN_TINT. */
#define MAX_SPREADS 4
#define MIN_TINT (3 * QF_SCAN_COLOR_NOISE)
/* For is_shade(): the least distance from grey, and the largest share of white or black. */
#define MIN_CHROMA (3 * QF_SCAN_COLOR_NOISE)
#define MAX_SHADE 0.2F
/* A highlight covers at most the tiles of one flip. */
#define MAX_COVERED_TILES 5
/* This share of a rim may match its state, although the tile is covered. */
#define RIM_QUANTILE 0.4
/* The most that a tile's colour adds to its error, so that a mild tint alone does not make the tile
 * doubtful. */
#define MAX_COLOUR_ERROR (2.5F * QF_SCAN_COLOR_NOISE)
/* A covered tile's error is above this many times the typical error, plus MIN_RIM_ERROR. */
#define RIM_ERROR_RATIO 1.5F
#define MIN_RIM_ERROR (3 * QF_SCAN_COLOR_NOISE)
/* Two shapes are equal if at most MAX_SHAPE_SAMPLES samples differ by more than SHAPE_TOLERANCE. */
#define MAX_SHAPE_SAMPLES 3
#define SHAPE_TOLERANCE 0.3F
/* With a glow, less than this share of one state's tiles are next to a lit tile. */
#define MAX_UNLIT_BESIDE_SHARE 0.35
#define MIN_TILES_PER_STATE 4
/* On a smaller board, the states can form any pattern by chance. */
#define MIN_PATTERN_CELLS 16
/* A state is rare if it has less than this share of the average number of tiles per state. */
#define RARE_SHARE 0.45
/* Two colours are shades of the same colour if their distance is under this share of the largest
 * distance. */
#define SHADE_SHARE 0.35F
/* The cosine above which two differences of colour have the same direction. */
#define PARALLEL 0.985F
#define MAX_BORDER_DEPTH 2
#define MAX_TILES_COMPARED 64
/* The separation that another grouping of the tiles needs to make the reading doubtful. */
#define MIN_SEPARATION 6
#define MIN_DESIGN_SEPARATION 3.5F
#define MIN_GAP (8 * QF_SCAN_COLOR_NOISE)

/* Whether @tone is @colour, made a little lighter or darker. Such a highlight leaves the state
 * visible. Greys do not count, since any grey highlight would pass. */
static gboolean
is_shade (QfScanColor tone, QfScanColor colour)
{
  float end = tone.light > colour.light ? 255 : 0;
  float share = fabsf (tone.light - colour.light) / MAX (fabsf (end - colour.light), 1);

  return hypotf (colour.red, colour.blue) > MIN_CHROMA && share < MAX_SHADE &&
         hypotf (tone.red - (1 - share) * colour.red, tone.blue - (1 - share) * colour.blue) <
             QF_SCAN_COLOR_NOISE;
}

/* Whether the tile at @cell has a colour that no other tile has. */
static gboolean
has_own_colour (const QfRaster *raster, const QfTiles *tiles, QfCell cell)
{
  int index = cell.row * tiles->lattice.size.columns + cell.column;
  gint8 state = tiles->states[index];
  QfCellSamples patch;

  if (state == QF_TILE_HOLE)
    return FALSE;
  if (tiles->counts[state] == 1)
    return tiles->n_cells > MIN_TILES_PER_STATE * tiles->n_states;
  if (tiles->distances[index] <= MAX_SPREADS * tiles->spread + MIN_TINT)
    return FALSE;

  qf_raster_sample (raster, &tiles->lattice, cell, &patch);
  return qf_scan_color_distance (patch.face, tiles->means[state].face) < 2 * QF_SCAN_COLOR_NOISE ||
         !is_shade (patch.face, tiles->means[state].face);
}

static int
compare_floats (gconstpointer a, gconstpointer b)
{
  return (*(const float *) a > *(const float *) b) - (*(const float *) a < *(const float *) b);
}

/* Returns how far most of the outermost samples of the tile at @index are from its state's samples.
 * A tint that changes the rim as much as the middle is ignored. */
static float
measure_rim (const QfRaster *raster, const QfTiles *tiles, int index)
{
  const QfCellSamples *mean = &tiles->means[tiles->states[index]];
  int columns = tiles->lattice.size.columns;
  float distances[QF_PATCH_AREA];
  int n_samples = 0;
  QfCellSamples patch;

  qf_raster_sample (raster, &tiles->lattice, (QfCell){ index / columns, index % columns }, &patch);
  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_patch_get_depth (i) == 0)
      {
        QfScanColor tinted = mean->samples[i];

        qf_scan_color_add (&tinted, patch.face, 1);
        qf_scan_color_add (&tinted, mean->face, -1);
        distances[n_samples++] = MIN (qf_scan_color_distance (patch.samples[i], mean->samples[i]),
                                      qf_scan_color_distance (patch.samples[i], tinted));
      }
  qsort (distances, n_samples, sizeof *distances, compare_floats);
  return distances[(int) (RIM_QUANTILE * n_samples)];
}

/* A highlight may have nearly the colour of a state, but it seldom ends exactly where a tile does.
 * So each tile's rim and colour together are compared with those of the other tiles. */
guint8 *
qf_highlights_find_covered_tiles (const QfRaster *raster, const QfTiles *tiles)
{
  g_autofree float *errors = g_new0 (float, tiles->n_cells);
  g_autofree float *sorted = g_new (float, tiles->n_cells);
  guint8 *covered = g_new (guint8, tiles->n_cells);
  int columns = tiles->lattice.size.columns;
  int n_tiles = 0;
  float usual;

  for (int i = 0; i < tiles->n_cells; i++)
    if (tiles->states[i] != QF_TILE_HOLE)
      {
        errors[i] = measure_rim (raster, tiles, i) + MIN (tiles->distances[i], MAX_COLOUR_ERROR);
        sorted[n_tiles++] = errors[i];
      }
  qsort (sorted, n_tiles, sizeof *sorted, compare_floats);
  usual = sorted[MAX (n_tiles / 2, n_tiles - 1 - MAX_COVERED_TILES)];

  for (int i = 0; i < tiles->n_cells; i++)
    covered[i] = errors[i] > RIM_ERROR_RATIO * usual + MIN_RIM_ERROR ||
                 has_own_colour (raster, tiles, (QfCell){ i / columns, i % columns });
  return covered;
}

/* Whether all tiles of @state fit in three rows and columns, like a preview of one press. */
static gboolean
is_local (const QfTiles *tiles, int state)
{
  int columns = tiles->lattice.size.columns;
  QfCell first = { G_MAXINT, G_MAXINT }, last = { 0, 0 };

  for (int i = 0; i < tiles->n_cells; i++)
    if (tiles->states[i] == state)
      {
        first = (QfCell){ MIN (first.row, i / columns), MIN (first.column, i % columns) };
        last = (QfCell){ i / columns, MAX (last.column, i % columns) };
      }
  return tiles->n_cells >= MIN_PATTERN_CELLS && last.row - first.row < 3 &&
         last.column - first.column < 3;
}

static QfScanColor
get_difference (const QfTiles *tiles, int from, int to)
{
  QfScanColor difference = tiles->tones[to];

  qf_scan_color_add (&difference, tiles->tones[from], -1);
  return difference;
}

static gboolean
are_parallel (QfScanColor a, QfScanColor b)
{
  QfScanColor zero = { 0 };

  return fabsf (a.light * b.light + a.red * b.red + a.blue * b.blue) >
         PARALLEL * qf_scan_color_distance (a, zero) * qf_scan_color_distance (b, zero);
}

/* Whether the states' colours suggest a translucent layer. Such a layer makes colours that are
 * close to the underlying colours, or lie between two of them, or differ from each other in the
 * same way as the underlying colours. */
static gboolean
has_blended_colours (const QfTiles *tiles)
{
  int n = tiles->n_states;
  float least = G_MAXFLOAT, most = 0;

  for (int pair = 0; pair < n * n; pair++)
    if (pair / n < pair % n)
      {
        QfScanColor difference = get_difference (tiles, pair / n, pair % n);
        float distance = qf_scan_color_distance (difference, (QfScanColor){ 0 });

        least = MIN (least, distance);
        most = MAX (most, distance);
        for (int other = 0; other < pair; other++)
          if (other / n < other % n &&
              are_parallel (difference, get_difference (tiles, other / n, other % n)))
            return TRUE;
      }
  return least < SHADE_SHARE * most;
}

/* Returns the share of the cells in @state that are next to a cell in @other. @state may be
 * QF_TILE_HOLE. */
static double
get_share_beside (const QfTiles *tiles, int state, int other)
{
  int columns = tiles->lattice.size.columns;
  int n_cells = 0, n_beside = 0;

  for (int i = 0; i < tiles->n_cells; i++)
    if (tiles->states[i] == state)
      {
        n_cells++;
        n_beside += (i % columns > 0 && tiles->states[i - 1] == other) ||
                    (i % columns < columns - 1 && tiles->states[i + 1] == other) ||
                    (i >= columns && tiles->states[i - columns] == other) ||
                    (i + columns < tiles->n_cells && tiles->states[i + columns] == other);
      }
  return (double) n_beside / MAX (n_cells, 1);
}

/* A glow splits the unlit cells in two: those next to lit tiles, and those further away. */
static gboolean
has_glow (const QfTiles *tiles)
{
  int first = tiles->n_holes > 0 ? QF_TILE_HOLE : 0;

  for (int lit = 0; lit < tiles->n_states; lit++)
    {
      double least = 1, most = 0;

      for (int state = first; state < tiles->n_states; state++)
        if (state != lit)
          {
            double share = get_share_beside (tiles, state, lit);

            least = MIN (least, share);
            most = MAX (most, share);
          }
      if (most == 1 && least < MAX_UNLIT_BESIDE_SHARE)
        return TRUE;
    }
  return FALSE;
}

/* Whether the tiles of @state clearly have two designs, such as the digits 0 and 1. The designs may
 * then be the true states, and the colour may be a highlight. */
static gboolean
has_two_designs (const QfRaster *raster, const QfTiles *tiles, int state)
{
  g_autoptr (GArray) tones = g_array_new (FALSE, FALSE, sizeof (QfScanColor));
  g_autoptr (QfClusters) clusters = NULL;
  int columns = tiles->lattice.size.columns;
  int n_tiles = 0, n_second = 0;

  for (int i = 0; i < tiles->n_cells && n_tiles < MAX_TILES_COMPARED; i++)
    if (tiles->states[i] == state)
      {
        QfCellSamples patch;

        qf_raster_sample (raster, &tiles->lattice, (QfCell){ i / columns, i % columns }, &patch);
        qf_patch_append_samples (&patch, MAX_BORDER_DEPTH + 1, tones);
        n_tiles++;
      }
  if (n_tiles < MIN_TILES_PER_STATE)
    return FALSE;

  clusters = qf_clusters_find ((const float *) tones->data, n_tiles, 3 * tones->len / n_tiles, 2);
  for (int i = 0; i < n_tiles; i++)
    n_second += clusters->groups[i];
  return clusters->separation > MIN_DESIGN_SEPARATION && clusters->gap > MIN_GAP / 2 &&
         MIN (n_second, n_tiles - n_second) > 1;
}

/* Computes how much the means of states @a and @b differ at each sample, as a share of the largest
 * difference. */
static void
map_difference (const QfTiles *tiles, int a, int b, float *shares)
{
  float most = QF_SCAN_COLOR_NOISE;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    {
      shares[i] = qf_scan_color_distance (tiles->means[a].samples[i], tiles->means[b].samples[i]);
      most = MAX (most, shares[i]);
    }
  for (int i = 0; i < QF_PATCH_AREA; i++)
    shares[i] /= most;
}

/* The states of a game are usually one shape in several colours, so any two states differ in the
 * same places. A mark has a different shape. */
static gboolean
has_several_shapes (const QfTiles *tiles)
{
  float first[QF_PATCH_AREA], other[QF_PATCH_AREA];

  map_difference (tiles, 0, 1, first);
  for (int a = 2; a < tiles->n_states; a++)
    for (int b = 0; b < a; b++)
      {
        int n_different = 0;

        map_difference (tiles, a, b, other);
        for (int i = 0; i < QF_PATCH_AREA; i++)
          n_different += fabsf (first[i] - other[i]) > SHAPE_TOLERANCE;
        if (n_different > MAX_SHAPE_SAMPLES)
          return TRUE;
      }
  return FALSE;
}

gboolean
qf_highlights_may_add_states (const QfRaster *raster, const QfTiles *tiles)
{
  int n_tiles = tiles->n_cells - tiles->n_holes;

  for (int state = 0; state < tiles->n_states; state++)
    if (has_two_designs (raster, tiles, state) ||
        ((tiles->n_states > 2 || tiles->n_holes > 0) && is_local (tiles, state)))
      return TRUE;
  if (tiles->n_cells >= MIN_PATTERN_CELLS && has_glow (tiles))
    return TRUE;
  if (tiles->n_states <= 2)
    return FALSE;

  for (int state = 0; state < tiles->n_states; state++)
    if (tiles->counts[state] * tiles->n_states < RARE_SHARE * n_tiles)
      return TRUE;
  return tiles->n_cells < MIN_TILES_PER_STATE * tiles->n_states || has_blended_colours (tiles) ||
         has_several_shapes (tiles);
}

/* How many tiles have another state in @borders than most tiles of their state in @tiles. */
static int
count_conflicts (const QfTiles *tiles, const QfTiles *borders)
{
  int counts[QF_MAX_STATES][QF_MAX_STATES] = { 0 };
  int n_conflicts = 0;

  for (int i = 0; i < tiles->n_cells; i++)
    if (tiles->states[i] != QF_TILE_HOLE && borders->states[i] != QF_TILE_HOLE)
      counts[tiles->states[i]][borders->states[i]]++;
  for (int state = 0; state < tiles->n_states; state++)
    {
      int most = 0;

      for (int other = 0; other < borders->n_states; other++)
        {
          n_conflicts += counts[state][other];
          most = MAX (most, counts[state][other]);
        }
      n_conflicts -= most;
    }
  return n_conflicts;
}

QfTiles *
qf_highlights_read_around_marks (const QfRaster *raster, const QfTiles *tiles)
{
  for (int depth = 1; depth <= MAX_BORDER_DEPTH; depth++)
    {
      g_autoptr (QfTiles) borders = qf_tiles_read_borders (raster, &tiles->lattice, depth);

      if (borders->separation > MIN_SEPARATION && borders->gap > MIN_GAP &&
          (borders->n_states < tiles->n_states || count_conflicts (tiles, borders) > 1 ||
           borders->n_holes < tiles->n_holes))
        return g_steal_pointer (&borders);
    }
  return NULL;
}
