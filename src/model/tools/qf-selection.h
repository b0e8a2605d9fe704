#pragma once

#include "qf-grid.h"

/* A rectangle of a grid. Once lifted, its cells float over a copy of the rest of the grid, so the
 * cells that they cover are kept until you deselect. All zeros means no selection. */
typedef struct
{
  QfRect rect;
  QfGrid *floating; /* the size of the rectangle, or NULL until it is lifted */
  QfGrid *backdrop;
} QfSelection;

/* @rect, moved if needed so that at least one of its cells is on the grid. */
QfRect qf_selection_keep_on_grid (QfRect rect, QfSize grid);

QfSelection qf_selection_copy (const QfSelection *self);
void qf_selection_clear (QfSelection *self);

/* The selected cells of @grid, which the selection was made on or was last flattened to. */
QfGrid *qf_selection_dup_cells (const QfSelection *self, const QfGrid *grid);
/* Moves the selected cells out of @grid, leaving white. Does nothing if they are floating
 * already. */
void qf_selection_lift (QfSelection *self, const QfGrid *grid);

/* For a selection that floats. Cells of another size keep its top left corner. */
void qf_selection_set_cells (QfSelection *self, const QfGrid *cells);
/* Moves the top left corner to @corner, or as near as keeps a cell on the grid. */
void qf_selection_move (QfSelection *self, QfCell corner);
/* Returns the background grid with the floating cells drawn on it. */
QfGrid *qf_selection_flatten (const QfSelection *self);
