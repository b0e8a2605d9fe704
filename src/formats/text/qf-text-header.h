#pragma once

#include "qf-input.h"
#include "qf-puzzle.h"

/* The one or two numbers that start a judge's input and identify its puzzle. */
typedef struct
{
  const QfPuzzle *puzzle;
  QfSize size;
} QfTextHeader;

#define QF_TEXT_HEADER_MAX_NUMBERS 2

QfTextHeader qf_text_header_new (const int *numbers, int n_numbers);
/* Fails with QF_ERROR_LIMIT if a side exceeds the puzzle's limit. */
gboolean qf_text_header_check_limit (const QfTextHeader *self, QfTextPosition place,
                                     GError **error);
/* Fails with QF_ERROR_LIMIT if a side exceeds the limit that applies to all grids. */
gboolean qf_check_grid_limit (QfSize size, GError **error);

/* Appends a decimal digit to @number. On overflow the result is G_MAXINT. */
static inline int
qf_append_digit (int number, int digit)
{
  return MIN ((gint64) number * 10 + (digit - '0'), G_MAXINT);
}
