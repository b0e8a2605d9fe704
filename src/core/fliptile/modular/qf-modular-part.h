#pragma once

#include "qf-howell.h"

/* An independent part of the answers of a board with k states: a group of cells, one answer for
 * them (the origin), and rows of flips that change no tile. Every answer is the origin plus a sum
 * of rows. No row touches a cell of another part, so each part is searched alone: costs add, counts
 * multiply, and the tie-break applies to each part. It is immutable. */
typedef struct
{
  int k;
  int length;
  int depth; /* the number of equation rows */

  /* The cells are sorted by the last row that changes them. Once rows 0 to i are chosen, the cells
   * before ends[i] are fixed. */
  int *cells;
  int *ends;
  int *pivots; /* for each row, the index in “cells” of its first cell in reading order */
  guint8 *origin;
  guint8 *rows;
} QfModularPart;

/* Splits the answers into independent parts. They are @origin plus the rows of @quiet, whose cells
 * start at column @first. A cell that no row changes belongs to no part. */
GPtrArray *qf_modular_parts_new (const QfHowell *quiet, int first, const guint8 *origin,
                                 int n_cells, int k);

static inline const guint8 *
qf_modular_part_get_row (const QfModularPart *self, int row)
{
  return self->rows + (gsize) row * self->length;
}
