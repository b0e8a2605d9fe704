#pragma once

#include "qf-grid.h"
#include "qf-types.h"

/* Functions that make a new grid: random, turned, resized, or cut out of another. */

typedef enum
{
  QF_TURN_MIRROR_LEFT_RIGHT,
  QF_TURN_MIRROR_TOP_BOTTOM,
  QF_TURN_CLOCKWISE,
  QF_TURN_ANTICLOCKWISE,
  QF_TURN_TRANSPOSE,
} QfTurn;

/* Padding and cropping keep the top left corner. Both pad a side that grows and crop one that
 * shrinks. */
typedef enum
{
  QF_FIT_PAD,
  QF_FIT_CROP,
  QF_FIT_SCALE,
} QfFitMode;

/* Each cell is on with probability @density. A seed gives the same grid on every machine. */
QfGrid *qf_grid_new_random (QfSize size, double density, GRand *rand);
/* Like qf_grid_new_random(), but a cell that is on has any value from 1 to @n_values − 1. */
QfGrid *qf_grid_new_random_values (QfSize size, int n_values, double density, GRand *rand);
/* Each value v becomes @n_values − 1 − v. */
QfGrid *qf_grid_invert_values (const QfGrid *self, int n_values);
/* Returns the cells in @rect. The part of @rect that is outside the grid is white. */
QfGrid *qf_grid_extract (const QfGrid *self, QfRect rect);
QfGrid *qf_grid_turn (const QfGrid *self, QfTurn turn);
QfGrid *qf_grid_resize (const QfGrid *self, QfSize size, QfFitMode fit);
