#pragma once

#include "qf-states.h"

/* Points sorted into the few groups that they fall into most clearly. */
typedef struct
{
  int n_groups;     /* 1 if nothing tells the points apart */
  float gap;        /* between the centres of the two closest groups */
  float spread;     /* of the points around their centres, but for a stray or two */
  float clarity;    /* the gap, in spreads; 0 for one group */
  gboolean close;   /* another number of groups is about as clear */
  guint8 *groups;   /* of each point */
  guint8 *strays;   /* for each point, whether it might belong elsewhere */
  float *distances; /* of each point from the centre of its group */
} QfClusters;

/* @points are @n_points runs of colours, each of @length floats, three to a colour. Their distance
 * is the root mean square of those between their colours. With @n_groups, there are that many
 * unless the points show fewer. */
QfClusters *qf_clusters_find (const float *points, int n_points, int length, int n_groups);
void qf_clusters_free (QfClusters *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfClusters, qf_clusters_free)
