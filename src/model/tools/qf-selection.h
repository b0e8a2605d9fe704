#pragma once

#include "qf-grid.h"

/* A rectangle of a grid. Once lifted, its cells float over a backdrop, so that moving them across
 * the picture, or over its edge, loses nothing. All zeros is no selection. */
typedef struct
{
  QfRect rect;
  QfGrid *floating; /* the size of the rectangle, or NULL until it is lifted */
  QfGrid *backdrop;
} QfSelection;

/* @rect, moved as little as leaves a cell of it on the grid. */
QfRect qf_selection_keep_in_reach (QfRect rect, QfSize grid);

QfSelection qf_selection_copy (const QfSelection *self);
void qf_selection_clear (QfSelection *self);

/* The selected cells of @grid, which is the grid that the selection was made on or last gave. */
QfGrid *qf_selection_dup_cells (const QfSelection *self, const QfGrid *grid);
/* Takes the cells out of @grid and leaves white, unless they float already. */
void qf_selection_lift (QfSelection *self, const QfGrid *grid);

/* For a selection that floats. Other cells keep the top left corner. */
void qf_selection_set_cells (QfSelection *self, const QfGrid *cells);
/* Moves the top left corner to @corner, or as near as is in reach. */
void qf_selection_move (QfSelection *self, QfCell corner);
/* The backdrop with the cells on it. */
QfGrid *qf_selection_flatten (const QfSelection *self);
