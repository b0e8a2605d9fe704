#pragma once

#include "qf-states.h"

/* The result of clustering: points, sorted into the number of groups that separates them best. */
typedef struct
{
  int n_groups;       /* 1 if the points are all alike */
  float gap;          /* the distance between the centres of the two closest groups */
  float spread;       /* the typical distance of a point from its centre, without the worst */
  float separation;   /* the gap divided by the spread; 0 for one group */
  gboolean ambiguous; /* another number of groups fits about as well */
  guint8 *groups;     /* the group of each point */
  guint8 *outliers;   /* for each point, whether it might belong elsewhere */
  float *distances;   /* for each point, its distance from the centre of its group */
} QfClusters;

/* @points are @n_points runs of colours, each of @length floats, three to a colour. Their distance
 * is the root mean square of those between their colours. With @n_groups, there are that many
 * unless the points show fewer. */
QfClusters *qf_clusters_find (const float *points, int n_points, int length, int n_groups);
void qf_clusters_free (QfClusters *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfClusters, qf_clusters_free)
