#include "qf-tiles.h"

#include <string.h>

#include "qf-holes.h"

/* If the colours separate this well, they decide the states, whatever else is on the tiles. */
#define CLEAR_SEPARATION 6
#define CENTRE_DEPTH 4
#define PICTURE_DEPTH 2
/* With more tiles than this, comparing all their samples is too slow, and is skipped. */
#define MAX_PICTURES 400

/* The features that may tell the states apart, the most reliable first. */
typedef enum
{
  FEATURE_COLOUR,
  FEATURE_CENTRE,  /* the colour in the middle: a lamp in a frame */
  FEATURE_SAMPLES, /* all the samples: a cross or a ring */
  N_FEATURES,
} Feature;

typedef struct
{
  QfClusters *clusters;
  Feature feature;
} Grouping;

static void
append_feature (GArray *tones, const QfCellSamples *patch, Feature feature)
{
  QfScanColor tone =
      feature == FEATURE_CENTRE ? qf_patch_get_colour (patch, CENTRE_DEPTH) : patch->face;

  if (feature != FEATURE_SAMPLES)
    g_array_append_val (tones, tone);
  else
    qf_patch_append_samples (patch, PICTURE_DEPTH, tones);
}

/* Clusters the cells that are not holes. */
static Grouping
group_tiles (const QfTiles *self, const QfCellSamples *patches, int n_states)
{
  int n_tiles = self->n_cells - self->n_holes;
  Feature end = n_tiles <= MAX_PICTURES ? N_FEATURES : FEATURE_SAMPLES;
  Grouping best = { NULL };

  for (Feature feature = 0;
       feature < end && (feature == 0 || best.clusters->separation < CLEAR_SEPARATION); feature++)
    {
      g_autoptr (GArray) tones = g_array_new (FALSE, FALSE, sizeof (QfScanColor));
      g_autoptr (QfClusters) clusters = NULL;

      for (int i = 0; i < self->n_cells; i++)
        if (self->states[i] != QF_TILE_HOLE)
          append_feature (tones, &patches[i], feature);
      clusters = qf_clusters_find ((const float *) tones->data, n_tiles, 3 * tones->len / n_tiles,
                                   n_states);

      if (feature == 0 || clusters->separation > 1.3F * best.clusters->separation)
        {
          g_clear_pointer (&best.clusters, qf_clusters_free);
          best = (Grouping){ g_steal_pointer (&clusters), feature };
        }
    }
  return best;
}

/* Whether the tiles show at least two states without the holes. A hover, a pointer or noise on the
 * background does not count as a state. */
static gboolean
shows_states (const QfTiles *self, const QfCellSamples *patches, const QfClusters *clusters)
{
  const QfCellSamples *hole =
      patches + ((gint8 *) memchr (self->states, QF_TILE_HOLE, self->n_cells) - self->states);
  int counts[QF_MAX_STATES] = { 0 };
  int n_states = 0;

  for (int i = 0, tile = 0; i < self->n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      counts[clusters->groups[tile++]] +=
          qf_patch_distance (&patches[i], hole, 1) > QF_SCAN_COLOR_NOISE &&
          qf_scan_color_distance (qf_patch_get_colour (&patches[i], 3), hole->face) >
              1.5F * QF_SCAN_COLOR_NOISE;
  for (int i = 0; i < clusters->n_groups; i++)
    n_states += counts[i] > (self->n_holes > self->n_cells / 5);
  return n_states == clusters->n_groups && clusters->separation > 4 &&
         clusters->gap > 7 * QF_SCAN_COLOR_NOISE;
}

/* Clusters the tiles around the holes. If the tiles are all alike, the cells that show only
 * background are the other state, and not holes. */
static Grouping
group_around_holes (QfTiles *self, const QfRaster *raster, const QfCellSamples *patches,
                    int n_states)
{
  g_autofree guint8 *empty = qf_holes_find (raster, &self->lattice, patches);

  for (int i = 0; i < self->n_cells; i++)
    if (empty[i])
      {
        self->states[i] = QF_TILE_HOLE;
        self->n_holes++;
      }

  if (self->n_holes > 0 && self->n_holes < self->n_cells)
    {
      Grouping grouping = group_tiles (self, patches, n_states);

      if (shows_states (self, patches, grouping.clusters) &&
          grouping.clusters->n_groups >= n_states)
        return grouping;
      qf_clusters_free (grouping.clusters);
    }

  memset (self->states, 0, self->n_cells);
  self->n_holes = 0;
  return group_tiles (self, patches, n_states);
}

static void
average_states (QfTiles *self, const QfCellSamples *patches)
{
  for (int i = 0; i < self->n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      for (int j = 0; j < QF_PATCH_AREA; j++)
        qf_scan_color_add (&self->means[self->states[i]].samples[j], patches[i].samples[j],
                           1.0F / self->counts[self->states[i]]);
  for (int state = 0; state < self->n_states; state++)
    qf_patch_summarize (&self->means[state]);
}

/* The colour of a state where the states differ most. */
static QfScanColor
get_distinctive_tone (const QfTiles *self, int state)
{
  QfScanColor sum = { 0 };
  QfScanColor tone = { 0 };
  float total = 0;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_patch_get_depth (i) >= PICTURE_DEPTH)
      {
        float weight = 1;

        for (int other = 1; other < self->n_states; other++)
          weight += powf (
              qf_scan_color_distance (self->means[0].samples[i], self->means[other].samples[i]), 3);
        qf_scan_color_add (&sum, self->means[state].samples[i], weight);
        total += weight;
      }
  qf_scan_color_add (&tone, sum, 1 / total);
  return tone;
}

static void
choose_tones (QfTiles *self, Feature feature)
{
  float closest = self->n_states > 1 ? G_MAXFLOAT : 0;

  for (int a = 0; a < self->n_states; a++)
    {
      self->tones[a] = get_distinctive_tone (self, a);
      for (int b = 0; b < a; b++)
        closest = MIN (closest, qf_scan_color_distance (self->tones[a], self->tones[b]));
    }
  self->contrast = MAX (closest, self->gap);

  for (int a = 0; feature == FEATURE_COLOUR && closest < 1.6F * self->gap && a < self->n_states;
       a++)
    self->tones[a] = self->means[a].face;
}

/* A pointer usually hides only part of a tile, so let each sample vote where the states differ. */
static int
vote (const QfTiles *self, const QfCellSamples *patch, int state)
{
  for (int other = 0; other < self->n_states; other++)
    {
      int balance = 0;

      for (int i = 0; i < QF_PATCH_AREA; i++)
        {
          QfScanColor own = self->means[state].samples[i], others = self->means[other].samples[i];
          float near = 0.25F * qf_scan_color_distance (own, others);

          if (qf_patch_get_depth (i) > 0 && near > 0.1F * self->gap)
            balance += (qf_scan_color_distance (patch->samples[i], others) < near) -
                       (qf_scan_color_distance (patch->samples[i], own) < near);
        }
      if (balance > 4)
        state = other;
    }
  return state;
}

static void
vote_on_outliers (QfTiles *self, const QfCellSamples *patches)
{
  for (int i = 0; i < self->n_cells; i++)
    if (self->outliers[i] && self->counts[self->states[i]] > 1)
      {
        self->counts[self->states[i]]--;
        self->states[i] = vote (self, &patches[i], self->states[i]);
        self->counts[self->states[i]]++;
      }
}

static void
number_by_lightness (QfTiles *self)
{
  g_autofree QfTiles *old = g_memdup2 (self, sizeof *self);
  int ranks[QF_MAX_STATES] = { 0 };

  for (int a = 0; a < self->n_states; a++)
    {
      for (int b = 0; b < self->n_states; b++)
        ranks[a] += old->tones[b].light < old->tones[a].light ||
                    (old->tones[b].light == old->tones[a].light && b < a);
      self->counts[ranks[a]] = old->counts[a];
      self->means[ranks[a]] = old->means[a];
      self->tones[ranks[a]] = old->tones[a];
    }
  for (int i = 0; i < self->n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      self->states[i] = ranks[self->states[i]];
}

/* Whether the middle of @patch differs from @mean in shape, and not only in colour. */
static gboolean
has_own_mark (const QfCellSamples *patch, const QfCellSamples *mean)
{
  float mark = 0, difference = 0;
  int n_samples = 0;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_patch_get_depth (i) >= CENTRE_DEPTH - 1)
      {
        float own = qf_scan_color_distance (patch->samples[i], patch->face);

        mark += own;
        difference += fabsf (own - qf_scan_color_distance (mean->samples[i], mean->face));
        n_samples++;
      }
  return difference > 0.35F * mark && difference > 1.5F * QF_SCAN_COLOR_NOISE * n_samples;
}

static void
measure_fit (QfTiles *self, const QfCellSamples *patches)
{
  QfPoint pitch = qf_lattice_get_pitch (&self->lattice);
  /* The rim of a small tile depends on how it was rounded to whole pixels. On a board of one
   * colour, that rounding can be most of what varies. */
  int depth = MIN (pitch.x, pitch.y) < 2 * QF_PATCH_SIDE || self->n_states == 1;
  QfScanColor mean = { 0 };
  float all = 1, left = 0;

  for (int i = 0; i < self->n_cells; i++)
    qf_scan_color_add (&mean, patches[i].face, 1.0F / self->n_cells);
  for (int i = 0; i < self->n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      {
        for (int j = 0; j < QF_PATCH_AREA; j++)
          all += qf_scan_color_distance (patches[i].samples[j], mean) / QF_PATCH_AREA;
        self->misfits[i] = qf_patch_distance (&patches[i], &self->means[self->states[i]], depth);
        left += self->misfits[i];
        self->marked += (float) has_own_mark (&patches[i], &self->means[self->states[i]]) /
                        (self->n_cells - self->n_holes);
      }
  self->fit = MAX (1 - left / all, 0);
}

/* Marks tiles that match their state badly as outliers, since a pointer can hide a small mark. */
static void
doubt_misfits (QfTiles *self)
{
  float least = G_MAXFLOAT, usual = 0;

  for (int a = 0; a < self->n_states; a++)
    for (int b = 0; b < a; b++)
      least = MIN (least, qf_patch_distance (&self->means[a], &self->means[b], 1));
  for (int i = 0; i < self->n_cells; i++)
    usual += self->misfits[i] / (self->n_cells - self->n_holes);
  for (int i = 0; i < self->n_cells; i++)
    self->outliers[i] |= self->misfits[i] > MAX (least, 3 * usual);
}

/* Paints all of @patch that is more than @depth inside in the colour of the samples at @depth. */
static void
fill_from_border (QfCellSamples *patch, int depth)
{
  QfScanColor border[QF_PATCH_AREA];
  int n_samples = 0;
  QfScanColor colour;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_patch_get_depth (i) == depth)
      border[n_samples++] = patch->samples[i];
  colour = qf_scan_color_median (border, n_samples);
  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_patch_get_depth (i) > depth)
      patch->samples[i] = colour;
  qf_patch_summarize (patch);
  patch->face = colour;
}

/* @border_depth is 0 to read the whole of each tile. */
static QfTiles *
read_tiles (const QfRaster *raster, const QfLattice *lattice, int n_states, int border_depth)
{
  int n_cells = lattice->size.rows * lattice->size.columns;
  g_autofree QfCellSamples *patches = g_new (QfCellSamples, n_cells);
  QfTiles *self = g_new0 (QfTiles, 1);
  g_autoptr (QfClusters) clusters = NULL;
  Grouping grouping;

  self->lattice = *lattice;
  self->n_cells = n_cells;
  self->states = g_new0 (gint8, n_cells);
  self->outliers = g_new0 (guint8, n_cells);
  self->distances = g_new0 (float, n_cells);
  self->misfits = g_new0 (float, n_cells);
  for (int i = 0; i < n_cells; i++)
    qf_raster_sample (raster, lattice,
                      (QfCell){ i / lattice->size.columns, i % lattice->size.columns },
                      &patches[i]);
  for (int i = 0; border_depth > 0 && i < n_cells; i++)
    fill_from_border (&patches[i], border_depth);

  grouping = group_around_holes (self, raster, patches, n_states);
  clusters = grouping.clusters;
  self->n_states = clusters->n_groups;
  self->gap = clusters->gap;
  self->spread = clusters->spread;
  self->separation = clusters->separation;
  self->ambiguous = clusters->ambiguous;
  for (int i = 0, tile = 0; i < n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      {
        self->outliers[i] = clusters->outliers[tile];
        self->distances[i] = clusters->distances[tile];
        self->states[i] = clusters->groups[tile++];
        self->counts[self->states[i]]++;
      }

  average_states (self, patches);
  vote_on_outliers (self, patches);
  choose_tones (self, grouping.feature);
  number_by_lightness (self);

  measure_fit (self, patches);
  doubt_misfits (self);
  return self;
}

QfTiles *
qf_tiles_read (const QfRaster *raster, const QfLattice *lattice, int n_states)
{
  return read_tiles (raster, lattice, n_states, 0);
}

QfTiles *
qf_tiles_read_borders (const QfRaster *raster, const QfLattice *lattice, int depth)
{
  return read_tiles (raster, lattice, 0, depth);
}

void
qf_tiles_free (QfTiles *self)
{
  g_free (self->states);
  g_free (self->outliers);
  g_free (self->distances);
  g_free (self->misfits);
  g_free (self);
}
