#pragma once

#include "qf-grid.h"

/* A selected rectangle of a grid. After its cells are lifted, they float over a copy of the
 * remaining grid, so covered cells are kept until the user deselects. A zeroed struct means no
 * selection. */
typedef struct
{
  QfRect rect;
  QfGrid *floating; /* the lifted cells, or NULL until they are lifted */
  QfGrid *backdrop;
} QfSelection;

/* @rect, moved if needed so that at least one of its cells is on the grid. */
QfRect qf_selection_keep_on_grid (QfRect rect, QfSize grid);

QfSelection qf_selection_copy (const QfSelection *self);
void qf_selection_clear (QfSelection *self);

/* Returns a copy of the selected cells. @grid is the grid on which the selection was made, or the
 * last result of flattening it. */
QfGrid *qf_selection_dup_cells (const QfSelection *self, const QfGrid *grid);
/* Moves the selected cells out of @grid, leaving white. Does nothing if they are floating
 * already. */
void qf_selection_lift (QfSelection *self, const QfGrid *grid);

/* Replaces the cells of a floating selection. If @cells has a different size, the top left corner
 * stays in place. */
void qf_selection_set_cells (QfSelection *self, const QfGrid *cells);
/* Moves the top left corner to @corner, clamped so that at least one selected cell stays on the
 * grid. */
void qf_selection_move (QfSelection *self, QfCell corner);
/* Returns the background grid with the floating cells drawn on it. */
QfGrid *qf_selection_flatten (const QfSelection *self);
