#include "qf-selection.h"

#include "qf-draw.h"
#include "qf-transform.h"

QfSelection
qf_selection_copy (const QfSelection *self)
{
  return (QfSelection){ self->rect, qf_grid_ref (self->floating), qf_grid_ref (self->backdrop) };
}

void
qf_selection_clear (QfSelection *self)
{
  qf_grid_unref (self->floating);
  qf_grid_unref (self->backdrop);
  *self = (QfSelection){ 0 };
}

QfGrid *
qf_selection_dup_cells (const QfSelection *self, const QfGrid *grid)
{
  return self->floating != NULL ? qf_grid_ref (self->floating) : qf_grid_extract (grid, self->rect);
}

void
qf_selection_lift (QfSelection *self, const QfGrid *grid)
{
  if (self->floating != NULL)
    return;

  self->floating = qf_grid_extract (grid, self->rect);
  self->backdrop = qf_grid_copy (grid);
  qf_grid_fill (self->backdrop, self->rect, FALSE);
}

void
qf_selection_set_cells (QfSelection *self, const QfGrid *cells)
{
  QfSize size = qf_grid_get_size (cells);

  qf_grid_unref (self->floating);
  self->floating = qf_grid_ref (cells);
  self->rect.rows = size.rows;
  self->rect.columns = size.columns;
  qf_selection_move (self, (QfCell){ self->rect.row, self->rect.column });
}

void
qf_selection_move (QfSelection *self, QfCell corner)
{
  QfSize size = qf_grid_get_size (self->backdrop);

  self->rect.row = CLAMP (corner.row, 1 - self->rect.rows, size.rows - 1);
  self->rect.column = CLAMP (corner.column, 1 - self->rect.columns, size.columns - 1);
}

QfGrid *
qf_selection_flatten (const QfSelection *self)
{
  QfGrid *grid = qf_grid_copy (self->backdrop);

  qf_draw_stamp (grid, self->floating, (QfCell){ self->rect.row, self->rect.column });
  return grid;
}
