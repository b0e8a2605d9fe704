#pragma once

#include "qf-quadtree.h"

/* Builds a painting from the costs in a quadtree, and recovers the choices from a painting. */

/* Paints @square of @canvas, which must be white, as close to the tree's picture as the rules
 * allow. */
void qf_paint_best (const QfQuadtree *tree, QfSquare square, QfGrid *canvas);

/* Breaks ties between equally close paintings: the one most like @first wins, and then the one most
 * like @second. */
typedef struct
{
  const QfGrid *first, *second;
} QfTieBreak;

/* As qf_paint_best(), but ties within small squares are broken by @preferred. */
void qf_paint_best_like (const QfQuadtree *tree, QfSquare square, QfTieBreak preferred,
                         QfGrid *canvas);

/* A square that is split into quadrants, and the choice of which ones are filled white and
 * black. */
typedef struct
{
  QfSquare square;
  const QfQuadrantChoice *choice;
} QfSquareCut;

/* The cuts that make the valid @painting, from the largest square down and in reading order among
 * those of one size. Returns an array of QfSquareCut, or NULL when cancelled. */
GArray *qf_list_cuts (const QfGrid *painting, QfControl *control, GError **error);

/* The smallest of @cuts that holds @cell and has a side of @least_side or more, or NULL. */
const QfSquareCut *qf_find_cut (const GArray *cuts, QfCell cell, int least_side);

/* Returns how many more pixels differ from the picture of @ideal after this cut of @painting than
 * after the best cut, assuming that all later cuts are optimal. */
int qf_square_cut_get_loss (const QfSquareCut *self, const QfGrid *painting,
                            const QfQuadtree *ideal);
