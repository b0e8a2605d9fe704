#include "qf-tiles.h"

#include <string.h>

#include "qf-holes.h"

/* Colours that are this clear settle the states, whatever else is on the tiles. */
#define PLAIN_CLARITY 6
#define CORE_DEPTH 4
#define PICTURE_DEPTH 2
/* More than this many is a page of text, and slow to sort. */
#define MAX_PICTURES 400

/* What may tell the states apart, in the order of trust. */
typedef enum
{
  CUE_FACE,
  CUE_CORE,    /* the colour in the middle: a lamp in a frame */
  CUE_PICTURE, /* all the samples: a cross or a ring */
  N_CUES,
} Cue;

typedef struct
{
  QfClusters *clusters;
  Cue cue;
} Sorting;

static void
append_cue (GArray *tones, const QfPatch *patch, Cue cue)
{
  QfTone tone = cue == CUE_CORE ? qf_patch_get_colour (patch, CORE_DEPTH) : patch->face;

  if (cue != CUE_PICTURE)
    g_array_append_val (tones, tone);
  else
    qf_patch_append_samples (patch, PICTURE_DEPTH, tones);
}

/* Sorts the cells that are not holes. */
static Sorting
sort (const QfTiles *self, const QfPatch *patches, int n_states)
{
  int n_tiles = self->n_cells - self->n_holes;
  Cue end = n_tiles <= MAX_PICTURES ? N_CUES : CUE_PICTURE;
  Sorting best = { NULL };

  for (Cue cue = 0; cue < end && (cue == 0 || best.clusters->clarity < PLAIN_CLARITY); cue++)
    {
      g_autoptr (GArray) tones = g_array_new (FALSE, FALSE, sizeof (QfTone));
      g_autoptr (QfClusters) clusters = NULL;

      for (int i = 0; i < self->n_cells; i++)
        if (self->states[i] != QF_TILE_HOLE)
          append_cue (tones, &patches[i], cue);
      clusters = qf_clusters_find ((const float *) tones->data, n_tiles, 3 * tones->len / n_tiles,
                                   n_states);

      if (cue == 0 || clusters->clarity > 1.3F * best.clusters->clarity)
        {
          g_clear_pointer (&best.clusters, qf_clusters_free);
          best = (Sorting){ g_steal_pointer (&clusters), cue };
        }
    }
  return best;
}

/* Whether the tiles alone show at least two states. A hover makes none, and nor does a pointer or
 * noise on the background. */
static gboolean
shows_states (const QfTiles *self, const QfPatch *patches, const QfClusters *clusters)
{
  const QfPatch *hole =
      patches + ((gint8 *) memchr (self->states, QF_TILE_HOLE, self->n_cells) - self->states);
  int counts[QF_MAX_STATES] = { 0 };
  int n_states = 0;

  for (int i = 0, tile = 0; i < self->n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      counts[clusters->groups[tile++]] +=
          qf_patch_distance (&patches[i], hole, 1) > QF_TONE_NOISE &&
          qf_tone_distance (qf_patch_get_colour (&patches[i], 3), hole->face) >
              1.5F * QF_TONE_NOISE;
  for (int i = 0; i < clusters->n_groups; i++)
    n_states += counts[i] > (self->n_holes > self->n_cells / 5);
  return n_states == clusters->n_groups && clusters->clarity > 4 &&
         clusters->gap > 7 * QF_TONE_NOISE;
}

/* Where the tiles are all alike, the places that show only background are the other state. */
static Sorting
sort_around_holes (QfTiles *self, const QfRaster *raster, const QfPatch *patches, int n_states)
{
  g_autofree guint8 *bare = qf_holes_find (raster, &self->lattice, patches);

  for (int i = 0; i < self->n_cells; i++)
    if (bare[i])
      {
        self->states[i] = QF_TILE_HOLE;
        self->n_holes++;
      }

  if (self->n_holes > 0 && self->n_holes < self->n_cells)
    {
      Sorting sorting = sort (self, patches, n_states);

      if (shows_states (self, patches, sorting.clusters) && sorting.clusters->n_groups >= n_states)
        return sorting;
      qf_clusters_free (sorting.clusters);
    }

  memset (self->states, 0, self->n_cells);
  self->n_holes = 0;
  return sort (self, patches, n_states);
}

static void
average_looks (QfTiles *self, const QfPatch *patches)
{
  for (int i = 0; i < self->n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      for (int j = 0; j < QF_PATCH_AREA; j++)
        qf_tone_add (&self->looks[self->states[i]].samples[j], patches[i].samples[j],
                     1.0F / self->counts[self->states[i]]);
  for (int state = 0; state < self->n_states; state++)
    qf_patch_summarize (&self->looks[state]);
}

/* The colour of a state where the states differ most. */
static QfTone
get_telling_tone (const QfTiles *self, int state)
{
  QfTone sum = { 0 };
  QfTone tone = { 0 };
  float total = 0;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_patch_get_depth (i) >= PICTURE_DEPTH)
      {
        float weight = 1;

        for (int other = 1; other < self->n_states; other++)
          weight +=
              powf (qf_tone_distance (self->looks[0].samples[i], self->looks[other].samples[i]), 3);
        qf_tone_add (&sum, self->looks[state].samples[i], weight);
        total += weight;
      }
  qf_tone_add (&tone, sum, 1 / total);
  return tone;
}

static void
choose_tones (QfTiles *self, Cue cue)
{
  float closest = self->n_states > 1 ? G_MAXFLOAT : 0;

  for (int a = 0; a < self->n_states; a++)
    {
      self->tones[a] = get_telling_tone (self, a);
      for (int b = 0; b < a; b++)
        closest = MIN (closest, qf_tone_distance (self->tones[a], self->tones[b]));
    }
  self->contrast = MAX (closest, self->gap);

  for (int a = 0; cue == CUE_FACE && closest < 1.6F * self->gap && a < self->n_states; a++)
    self->tones[a] = self->looks[a].face;
}

/* What hides a tile mostly leaves a part of it, so each sample votes where the looks differ. */
static int
vote (const QfTiles *self, const QfPatch *patch, int state)
{
  for (int other = 0; other < self->n_states; other++)
    {
      int balance = 0;

      for (int i = 0; i < QF_PATCH_AREA; i++)
        {
          QfTone own = self->looks[state].samples[i], others = self->looks[other].samples[i];
          float near = 0.25F * qf_tone_distance (own, others);

          if (qf_patch_get_depth (i) > 0 && near > 0.1F * self->gap)
            balance += (qf_tone_distance (patch->samples[i], others) < near) -
                       (qf_tone_distance (patch->samples[i], own) < near);
        }
      if (balance > 4)
        state = other;
    }
  return state;
}

static void
settle_strays (QfTiles *self, const QfPatch *patches)
{
  for (int i = 0; i < self->n_cells; i++)
    if (self->strays[i] && self->counts[self->states[i]] > 1)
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
      self->looks[ranks[a]] = old->looks[a];
      self->tones[ranks[a]] = old->tones[a];
    }
  for (int i = 0; i < self->n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      self->states[i] = ranks[self->states[i]];
}

/* Whether the middle of @patch differs from @look in shape, and not only in colour. */
static gboolean
has_own_mark (const QfPatch *patch, const QfPatch *look)
{
  float mark = 0, difference = 0;
  int n_samples = 0;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_patch_get_depth (i) >= CORE_DEPTH - 1)
      {
        float own = qf_tone_distance (patch->samples[i], patch->face);

        mark += own;
        difference += fabsf (own - qf_tone_distance (look->samples[i], look->face));
        n_samples++;
      }
  return difference > 0.35F * mark && difference > 1.5F * QF_TONE_NOISE * n_samples;
}

static void
measure_fit (QfTiles *self, const QfPatch *patches)
{
  QfPoint pitch = qf_lattice_get_pitch (&self->lattice);
  /* The rim of a small tile depends on how it was rounded to whole pixels. On a board of one
   * colour, that rounding can be most of what varies. */
  int depth = MIN (pitch.x, pitch.y) < 2 * QF_PATCH_SIDE || self->n_states == 1;
  QfTone mean = { 0 };
  float all = 1, left = 0;

  for (int i = 0; i < self->n_cells; i++)
    qf_tone_add (&mean, patches[i].face, 1.0F / self->n_cells);
  for (int i = 0; i < self->n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      {
        for (int j = 0; j < QF_PATCH_AREA; j++)
          all += qf_tone_distance (patches[i].samples[j], mean) / QF_PATCH_AREA;
        self->misfits[i] = qf_patch_distance (&patches[i], &self->looks[self->states[i]], depth);
        left += self->misfits[i];
        self->marked += (float) has_own_mark (&patches[i], &self->looks[self->states[i]]) /
                        (self->n_cells - self->n_holes);
      }
  self->fit = MAX (1 - left / all, 0);
}

/* Where the states differ only in a small mark, a pointer is enough to hide it. */
static void
doubt_misfits (QfTiles *self)
{
  float least = G_MAXFLOAT, usual = 0;

  for (int a = 0; a < self->n_states; a++)
    for (int b = 0; b < a; b++)
      least = MIN (least, qf_patch_distance (&self->looks[a], &self->looks[b], 1));
  for (int i = 0; i < self->n_cells; i++)
    usual += self->misfits[i] / (self->n_cells - self->n_holes);
  for (int i = 0; i < self->n_cells; i++)
    self->strays[i] |= self->misfits[i] > MAX (least, 3 * usual);
}

/* Paints all of @patch that is more than @depth inside in the colour of the samples at @depth. */
static void
fill_from_border (QfPatch *patch, int depth)
{
  QfTone border[QF_PATCH_AREA];
  int n_samples = 0;
  QfTone colour;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_patch_get_depth (i) == depth)
      border[n_samples++] = patch->samples[i];
  colour = qf_tone_median (border, n_samples);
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
  g_autofree QfPatch *patches = g_new (QfPatch, n_cells);
  QfTiles *self = g_new0 (QfTiles, 1);
  g_autoptr (QfClusters) clusters = NULL;
  Sorting sorting;

  self->lattice = *lattice;
  self->n_cells = n_cells;
  self->states = g_new0 (gint8, n_cells);
  self->strays = g_new0 (guint8, n_cells);
  self->distances = g_new0 (float, n_cells);
  self->misfits = g_new0 (float, n_cells);
  for (int i = 0; i < n_cells; i++)
    qf_raster_sample (raster, lattice,
                      (QfCell){ i / lattice->size.columns, i % lattice->size.columns },
                      &patches[i]);
  for (int i = 0; border_depth > 0 && i < n_cells; i++)
    fill_from_border (&patches[i], border_depth);

  sorting = sort_around_holes (self, raster, patches, n_states);
  clusters = sorting.clusters;
  self->n_states = clusters->n_groups;
  self->gap = clusters->gap;
  self->spread = clusters->spread;
  self->clarity = clusters->clarity;
  self->close = clusters->close;
  for (int i = 0, tile = 0; i < n_cells; i++)
    if (self->states[i] != QF_TILE_HOLE)
      {
        self->strays[i] = clusters->strays[tile];
        self->distances[i] = clusters->distances[tile];
        self->states[i] = clusters->groups[tile++];
        self->counts[self->states[i]]++;
      }

  average_looks (self, patches);
  settle_strays (self, patches);
  choose_tones (self, sorting.cue);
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
  g_free (self->strays);
  g_free (self->distances);
  g_free (self->misfits);
  g_free (self);
}
