#pragma once

#include "qf-control.h"
#include "qf-square.h"

/* For every square of a picture, the fewest pixels in which a legal painting differs from it: the
 * square's cost. It never changes once built. */
typedef struct _QfQuadtree QfQuadtree;

typedef struct
{
  int blacks; /* black pixels in the square */
  int cost;
} QfBestCounter;

/* What a square would cost after each of qf_view_options, with its cut quadrants painted at best.
 */
typedef struct
{
  int costs[QF_N_CHOICES];
  int least;
} QfPrices;

/* @picture is square, with a power of two as its side. Returns NULL only when cancelled. */
QfQuadtree *qf_quadtree_new (const QfGrid *picture, QfControl *control, GError **error);
void qf_quadtree_free (QfQuadtree *self);

const QfGrid *qf_quadtree_get_picture (const QfQuadtree *self);
QfSquare qf_quadtree_get_root (const QfQuadtree *self);
QfBestCounter qf_quadtree_get_tally (const QfQuadtree *self, QfSquare square);

/* These two are for a square of side 2 or more. */
QfPrices qf_quadtree_get_prices (const QfQuadtree *self, QfSquare square);
/* The first of qf_view_options that costs the least. */
const QfChoice *qf_quadtree_choose (const QfQuadtree *self, QfSquare square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfQuadtree, qf_quadtree_free)
