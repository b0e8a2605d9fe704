#pragma once

#include "qf-howell.h"

/* The presses of some cells in all the answers of a board: an origin, plus any sum of rows that
 * change nothing. No row reaches out of its part, so each part is a search of its own. Weights add,
 * counts multiply, and the tie-break holds part by part. A part never changes. */
typedef struct
{
  int k;
  int length;
  int depth; /* the number of rows */

  /* The cells are in the order of the last row that changes them, so that once rows 0 to i are
   * chosen, those before ends[i] are settled. */
  int *cells;
  int *ends;
  int *pivots; /* where each row has the first of its cells in reading order */
  guint8 *origin;
  guint8 *rows;
} QfModularPart;

/* Splits @origin plus the rows of @quiet from the column @first on. Cells count from there, and one
 * that no row changes is in no part. */
GPtrArray *qf_modular_parts_new (const QfHowell *quiet, int first, const guint8 *origin,
                                 int n_cells, int k);

static inline const guint8 *
qf_modular_part_get_row (const QfModularPart *self, int row)
{
  return self->rows + (gsize) row * self->length;
}
