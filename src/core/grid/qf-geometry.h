#pragma once

#include <glib.h>

/* A cell's row and column, counted from 0. They count from 1 only in text that a person reads. */

typedef struct
{
  int row, column;
} QfCell;

typedef struct
{
  int rows, columns;
} QfSize;

typedef struct
{
  int row, column, rows, columns;
} QfRect;

static inline gboolean
qf_cell_equal (QfCell a, QfCell b)
{
  return a.row == b.row && a.column == b.column;
}

static inline gboolean
qf_size_equal (QfSize a, QfSize b)
{
  return a.rows == b.rows && a.columns == b.columns;
}

static inline gboolean
qf_size_contains (QfSize size, QfCell cell)
{
  return cell.row >= 0 && cell.row < size.rows && cell.column >= 0 && cell.column < size.columns;
}

/* Moves to the next cell in reading order. After the last cell, the row is past the end. */
static inline void
qf_cell_advance (QfCell *cell, QfSize size)
{
  *cell = cell->column + 1 < size.columns ? (QfCell){ cell->row, cell->column + 1 }
                                          : (QfCell){ cell->row + 1, 0 };
}

static inline gboolean
qf_rect_is_empty (QfRect rect)
{
  return rect.rows <= 0 || rect.columns <= 0;
}

static inline gboolean
qf_rect_contains (QfRect rect, QfCell cell)
{
  return qf_size_contains ((QfSize){ rect.rows, rect.columns },
                           (QfCell){ cell.row - rect.row, cell.column - rect.column });
}

/* The smallest rectangle that holds both cells. */
static inline QfRect
qf_rect_spanning (QfCell a, QfCell b)
{
  return (QfRect){ MIN (a.row, b.row), MIN (a.column, b.column), ABS (a.row - b.row) + 1,
                   ABS (a.column - b.column) + 1 };
}

static inline QfRect
qf_rect_clip (QfRect rect, QfSize size)
{
  int row = MAX (rect.row, 0);
  int column = MAX (rect.column, 0);

  return (QfRect){ row, column, MAX (MIN (rect.row + rect.rows, size.rows) - row, 0),
                   MAX (MIN (rect.column + rect.columns, size.columns) - column, 0) };
}
