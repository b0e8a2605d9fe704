#include "qf-text-header.h"

#include <glib/gi18n-lib.h>

QfTextHeader
qf_text_header_new (const int *numbers, int n_numbers)
{
  const QfPuzzle *const *puzzle = qf_puzzles;

  while ((*puzzle)->text.header_numbers != n_numbers)
    puzzle++;
  return (QfTextHeader){ *puzzle, { numbers[0], numbers[n_numbers - 1] } };
}

gboolean
qf_text_header_check_limit (const QfTextHeader *self, QfTextPosition place, GError **error)
{
  int limit = self->puzzle->max_side;
  g_autoptr (GError) cause = NULL;

  if (MAX (self->size.rows, self->size.columns) <= limit)
    return TRUE;

  cause = g_error_new (QF_ERROR, QF_ERROR_LIMIT,
                       /* Translators: %s is the name of a puzzle. */
                       _ ("the header asks for more than %d × %d, which is the limit for %s"),
                       limit, limit, self->puzzle->name);
  return qf_refuse_because (error, place, cause);
}

gboolean
qf_check_grid_limit (QfSize size, GError **error)
{
  if (MAX (size.rows, size.columns) <= QF_GRID_MAX_SIDE)
    return TRUE;

  g_set_error (error, QF_ERROR, QF_ERROR_LIMIT, _ ("A grid can be at most %d × %d, not %d × %d"),
               QF_GRID_MAX_SIDE, QF_GRID_MAX_SIDE, size.rows, size.columns);
  return FALSE;
}
