#pragma once

#include "qf-control.h"
#include "qf-square-stats.h"
#include "qf-square.h"

/* Stores the cost of every square of a picture: the fewest pixels in which a valid painting differs
 * from that square. The tree is immutable once shared. */
typedef struct _QfQuadtree QfQuadtree;

/* The cost of a square under each of qf_choices, if its cut quadrants are painted best. */
typedef struct
{
  int costs[QF_N_CHOICES];
  int least;
} QfCostTable;

/* @picture is square, with a power of two as its side. Returns NULL only when cancelled. */
QfQuadtree *qf_quadtree_new (const QfGrid *picture, QfControl *control, GError **error);
void qf_quadtree_free (QfQuadtree *self);

const QfGrid *qf_quadtree_get_picture (const QfQuadtree *self);
QfSquare qf_quadtree_get_root (const QfQuadtree *self);
QfSquareStats qf_quadtree_get_stats (const QfQuadtree *self, QfSquare square);

/* These two functions require a square of side 2 or more. */
QfCostTable qf_quadtree_get_cost_table (const QfQuadtree *self, QfSquare square);
/* Returns the first entry of qf_choices with the least cost. */
const QfQuadrantChoice *qf_quadtree_choose (const QfQuadtree *self, QfSquare square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfQuadtree, qf_quadtree_free)
