#pragma once

#include "qf-states.h"

/* The result of clustering: points, sorted into the number of groups that separates them best. */
typedef struct
{
  int n_groups;       /* 1 if the points are all alike */
  float gap;          /* the distance between the centres of the two closest groups */
  float spread;       /* a point's typical distance from its centre, ignoring the farthest */
  float separation;   /* the gap divided by the spread; 0 for one group */
  gboolean ambiguous; /* another number of groups fits about as well */
  guint8 *groups;     /* the group of each point */
  guint8 *outliers;   /* for each point, whether it might belong to another group */
  float *distances;   /* for each point, its distance from the centre of its group */
} QfClusters;

/* @points holds @n_points points. Each point is a list of colours: @length floats, three per
 * colour. The distance between two points is the root mean square of the distances between their
 * colours. If @n_groups is set, the result has that many groups, unless the points form fewer. */
QfClusters *qf_clusters_find (const float *points, int n_points, int length, int n_groups);
void qf_clusters_free (QfClusters *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfClusters, qf_clusters_free)
