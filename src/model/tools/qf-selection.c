#include "qf-selection.h"

#include "qf-draw.h"
#include "qf-transform.h"

QfRect
qf_selection_keep_on_grid (QfRect rect, QfSize grid)
{
  rect.row = CLAMP (rect.row, 1 - rect.rows, grid.rows - 1);
  rect.column = CLAMP (rect.column, 1 - rect.columns, grid.columns - 1);
  return rect;
}

static gboolean
covers (const QfSelection *self, const QfGrid *grid)
{
  return self->rect.row == 0 && self->rect.column == 0 &&
         qf_size_equal ((QfSize){ self->rect.rows, self->rect.columns }, qf_grid_get_size (grid));
}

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
  if (self->floating != NULL)
    return qf_grid_ref (self->floating);
  return covers (self, grid) ? qf_grid_ref (grid) : qf_grid_extract (grid, self->rect);
}

void
qf_selection_lift (QfSelection *self, const QfGrid *grid)
{
  if (self->floating != NULL)
    return;

  self->floating = qf_selection_dup_cells (self, grid);
  if (covers (self, grid))
    {
      /* A blank grid is cheap: all its bands share the same memory. */
      self->backdrop = qf_grid_new (qf_grid_get_size (grid));
      return;
    }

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
  QfRect rect = { corner.row, corner.column, self->rect.rows, self->rect.columns };

  self->rect = qf_selection_keep_on_grid (rect, qf_grid_get_size (self->backdrop));
}

QfGrid *
qf_selection_flatten (const QfSelection *self)
{
  QfGrid *grid;

  if (covers (self, self->backdrop))
    return qf_grid_ref (self->floating);

  grid = qf_grid_copy (self->backdrop);
  qf_draw_stamp (grid, self->floating, (QfCell){ self->rect.row, self->rect.column });
  return grid;
}
