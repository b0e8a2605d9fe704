#include "qf-clusters.h"

#include <string.h>

#include "qf-raster.h"

/* The points are first split into this many small groups, which are then merged two at a time. Of
 * all the stages, the one with the best separated groups is used. */
#define MAX_SEEDS 20
#define MIN_GAP (2 * QF_SCAN_COLOR_NOISE)

typedef struct
{
  const float *points;
  int n_points, length;

  int n_centres;
  float *centres;
  int weights[MAX_SEEDS];
} Clustering;

static const float *
get_point (const Clustering *self, int index)
{
  return self->points + (gsize) index * self->length;
}

static float *
get_centre (const Clustering *self, int index)
{
  return self->centres + (gsize) index * self->length;
}

static float
get_distance (const Clustering *self, const float *a, const float *b)
{
  float sum = 0;

  for (int i = 0; i < self->length; i++)
    sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sqrtf (3 * sum / self->length);
}

/* Adds @weight points at @place to group @index, and moves its centre to the new mean. */
static void
add_to_centre (Clustering *self, int index, const float *place, int weight)
{
  float *centre = get_centre (self, index);

  self->weights[index] += weight;
  for (int i = 0; i < self->length; i++)
    centre[i] += (place[i] - centre[i]) * weight / self->weights[index];
}

/* Each seed is the point that is farthest from all earlier seeds. */
static void
choose_seeds (Clustering *self)
{
  g_autofree float *distances = g_new0 (float, self->n_points);
  g_autofree guint8 *nearest = g_new0 (guint8, self->n_points);
  int farthest = 0;

  do
    {
      const float *seed = get_point (self, farthest);

      for (int i = 0; i < self->n_points; i++)
        {
          float distance = get_distance (self, get_point (self, i), seed);

          if (self->n_centres == 0 || distance < distances[i])
            {
              distances[i] = distance;
              nearest[i] = self->n_centres;
            }
        }
      for (int i = 0; i < self->n_points; i++)
        if (distances[i] > distances[farthest])
          farthest = i;
    }
  while (++self->n_centres < MAX_SEEDS && distances[farthest] > QF_SCAN_COLOR_NOISE);

  for (int i = 0; i < self->n_points; i++)
    add_to_centre (self, nearest[i], get_point (self, i), 1);
}

/* Uses Ward's method: merges the two groups whose union adds least to the squared distances. */
static void
merge_closest (Clustering *self)
{
  float least = G_MAXFLOAT;
  int kept = 0, gone = 1;

  for (int a = 0; a < self->n_centres; a++)
    for (int b = a + 1; b < self->n_centres; b++)
      {
        float distance = get_distance (self, get_centre (self, a), get_centre (self, b));
        float cost = distance * distance * self->weights[a] * self->weights[b] /
                     (self->weights[a] + self->weights[b]);

        if (cost < least)
          {
            least = cost;
            kept = a;
            gone = b;
          }
      }
  add_to_centre (self, kept, get_centre (self, gone), self->weights[gone]);
  self->weights[gone] = self->weights[--self->n_centres];
  memmove (get_centre (self, gone), get_centre (self, self->n_centres),
           self->length * sizeof (float));
}

/* A group of one point is dropped as a hovered tile, if two larger groups remain. */
static int
choose_centres (const Clustering *self, gboolean keep_all, const float **centres)
{
  int n_shared = 0, n_chosen = 0;

  for (int i = 0; i < self->n_centres; i++)
    n_shared += self->weights[i] > 1;
  for (int i = 0; i < self->n_centres; i++)
    if (keep_all || n_shared < 2 || self->weights[i] > 1)
      centres[n_chosen++] = get_centre (self, i);
  return n_chosen;
}

/* A point is an outlier if it lies far towards another group, or far from all groups. The limit is
 * stricter when the other points are close together. */
static gboolean
is_outlier (const Clustering *self, const QfClusters *clusters, const float **centres, int index)
{
  const float *own = centres[clusters->groups[index]];
  float near = get_distance (self, get_point (self, index), own);
  float limit = near > 4 * clusters->spread + QF_SCAN_COLOR_NOISE ? 0.2F : 0.36F;

  for (int i = 0; i < clusters->n_groups; i++)
    if (centres[i] != own)
      {
        float far = get_distance (self, get_point (self, index), centres[i]);
        float gap = get_distance (self, own, centres[i]);

        if ((near * near + gap * gap - far * far) / (2 * gap * gap) > limit || near > 0.5F * far)
          return TRUE;
      }
  return FALSE;
}

static QfClusters *
clusters_new (int n_points, int n_groups)
{
  QfClusters *self = g_new0 (QfClusters, 1);

  self->n_groups = n_groups;
  self->groups = g_new0 (guint8, n_points);
  self->outliers = g_new0 (guint8, n_points);
  self->distances = g_new0 (float, n_points);
  return self;
}

static QfClusters *
assign (const Clustering *self, const float **centres, int n_centres)
{
  QfClusters *clusters = clusters_new (self->n_points, n_centres);
  float squares = 0, worst = 0;

  clusters->gap = G_MAXFLOAT;
  for (int a = 0; a < n_centres; a++)
    for (int b = a + 1; b < n_centres; b++)
      clusters->gap = MIN (clusters->gap, get_distance (self, centres[a], centres[b]));

  for (int i = 0; i < self->n_points; i++)
    {
      float least = G_MAXFLOAT;

      for (int group = 0; group < n_centres; group++)
        {
          float distance = get_distance (self, get_point (self, i), centres[group]);

          if (distance < least)
            {
              least = distance;
              clusters->groups[i] = group;
            }
        }
      clusters->distances[i] = least;
      squares += least * least;
      worst = MAX (worst, least * least);
    }

  clusters->spread = sqrtf (MAX (squares - worst, 0) / MAX (self->n_points - n_centres, 1));
  clusters->separation = clusters->gap / (clusters->spread + QF_SCAN_COLOR_NOISE);
  return clusters;
}

/* Rates a grouping. Two states are far more common than more, and each state needs a few tiles. */
static float
rate_grouping (const QfClusters *clusters, int n_points, int n_wanted)
{
  if (clusters->gap < MIN_GAP || (n_wanted > 0 && clusters->n_groups > n_wanted))
    return 0;
  if (clusters->n_groups == n_wanted)
    return (clusters->separation > 2.5F ? 100 : 1) * clusters->separation;
  if (clusters->n_groups > MAX (2, (n_points + 2) / 2.5))
    return 0;
  return clusters->separation * (clusters->n_groups == 2 ? 1 : 0.85F);
}

QfClusters *
qf_clusters_find (const float *points, int n_points, int length, int n_groups)
{
  g_autofree float *storage = g_new0 (float, MAX_SEEDS *length);
  Clustering clustering = { points, n_points, length, .centres = storage };
  QfClusters *best = clusters_new (n_points, 1);
  float scores[QF_MAX_STATES + 1] = { 0 };
  float most = 0;

  for (choose_seeds (&clustering); clustering.n_centres >= 2; merge_closest (&clustering))
    {
      const float *centres[MAX_SEEDS];
      int n_centres = choose_centres (&clustering, clustering.n_centres == n_groups, centres);
      g_autoptr (QfClusters) clusters = NULL;
      float score;

      if (clustering.n_centres > QF_MAX_STATES + 1 || n_centres > QF_MAX_STATES)
        continue;

      clusters = assign (&clustering, centres, n_centres);
      score = rate_grouping (clusters, n_points, n_groups);
      scores[n_centres] = MAX (scores[n_centres], score);
      if (score > most)
        {
          most = score;
          for (int i = 0; i < n_points; i++)
            clusters->outliers[i] = is_outlier (&clustering, clusters, centres, i);
          qf_clusters_free (best);
          best = g_steal_pointer (&clusters);
        }
    }

  for (int i = 2; n_groups == 0 && i <= QF_MAX_STATES; i++)
    best->ambiguous |= i != best->n_groups && scores[i] > MAX (0.6F * most, 3);
  return best;
}

void
qf_clusters_free (QfClusters *self)
{
  g_free (self->groups);
  g_free (self->outliers);
  g_free (self->distances);
  g_free (self);
}
