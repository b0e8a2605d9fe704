#include "qf-modular-part.h"

/* The rows and cells of a board before it is split into parts. A row is identified by its pivot
 * cell. */
typedef struct
{
  int n_cells;
  const guint8 **rows;
  int *last_rows; /* for each cell, the last row that changes it, or −1 */
  int *links;     /* union-find: an earlier row of the same part, or the row itself */
} BoardRows;

static int
find_first_row (const BoardRows *whole, int row)
{
  while (whole->links[row] != row)
    row = whole->links[row] = whole->links[whole->links[row]];
  return row;
}

static void
link_row (BoardRows *whole, int row)
{
  for (int cell = row; cell < whole->n_cells; cell++)
    if (whole->rows[row][cell] != 0)
      {
        int own = find_first_row (whole, row);
        int other =
            whole->last_rows[cell] >= 0 ? find_first_row (whole, whole->last_rows[cell]) : own;

        whole->links[MAX (own, other)] = MIN (own, other);
        whole->last_rows[cell] = row;
      }
}

static QfModularPart *
part_new (const BoardRows *whole, int first_row, const guint8 *origin, int k)
{
  QfModularPart *self = g_new0 (QfModularPart, 1);
  int n_cells = whole->n_cells;

  self->k = k;
  self->cells = g_new (int, n_cells);
  self->ends = g_new (int, n_cells);
  self->pivots = g_new (int, n_cells);
  for (int row = first_row; row < n_cells; row++)
    if (whole->rows[row] != NULL && find_first_row (whole, row) == first_row)
      {
        self->pivots[self->depth] = self->length;
        for (int cell = row; cell < n_cells; cell++)
          if (whole->last_rows[cell] == row)
            self->cells[self->length++] = cell;
        self->ends[self->depth++] = self->length;
      }

  self->origin = g_malloc (self->length);
  self->rows = g_malloc_n (self->depth, self->length);
  for (int i = 0; i < self->length; i++)
    {
      self->origin[i] = origin[self->cells[i]];
      for (int row = 0; row < self->depth; row++)
        self->rows[row * self->length + i] =
            whole->rows[self->cells[self->pivots[row]]][self->cells[i]];
    }
  return self;
}

static void
part_free (gpointer data)
{
  QfModularPart *self = data;

  g_free (self->cells);
  g_free (self->ends);
  g_free (self->pivots);
  g_free (self->origin);
  g_free (self->rows);
  g_free (self);
}

GPtrArray *
qf_modular_parts_new (const QfHowell *quiet, int first, const guint8 *origin, int n_cells, int k)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (part_free);
  g_autofree const guint8 **rows = g_new0 (const guint8 *, n_cells);
  g_autofree int *last_rows = g_new0 (int, n_cells);
  g_autofree int *links = g_new0 (int, n_cells);
  BoardRows whole = { n_cells, rows, last_rows, links };

  for (int cell = 0; cell < n_cells; cell++)
    {
      const guint8 *row = qf_howell_get_row (quiet, first + cell);

      rows[cell] = row != NULL ? row + first : NULL;
      last_rows[cell] = -1;
      links[cell] = cell;
    }
  for (int row = 0; row < n_cells; row++)
    if (rows[row] != NULL)
      link_row (&whole, row);
  for (int row = 0; row < n_cells; row++)
    if (rows[row] != NULL && links[row] == row)
      g_ptr_array_add (parts, part_new (&whole, row, origin, k));
  return parts;
}
