#include "qf-read-result.h"

#include <glib/gi18n-lib.h>

#include "qf-contents.h"
#include "qf-error.h"

void
qf_read_result_free (QfReadResult *self)
{
  qf_grid_unref (self->cells);
  qf_rules_clear (&self->rules);
  g_clear_pointer (&self->photo, qf_photo_unref);
  g_clear_pointer (&self->contents, qf_contents_unref);
  g_free (self);
}

void
qf_read_result_make_board (QfReadResult *self)
{
  self->puzzle = &qf_fliptile;
  self->may_be_board = FALSE;
  self->made_board = self->has_header;
  self->lossy = TRUE;
}

QfProblem *
qf_read_result_to_problem (const QfReadResult *self, const QfPuzzle *puzzle, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->puzzle == NULL && puzzle == NULL)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                   _ ("The file has no header to say which puzzle it is"));
      return NULL;
    }
  return qf_problem_new (self->puzzle != NULL ? self->puzzle : puzzle, self->cells, &self->rules,
                         error);
}

QfReadResult *
qf_read_result_assign_symbols (const QfReadResult *self, const int *meanings)
{
  QfSize size = qf_grid_get_size (self->cells);
  g_autoptr (QfGrid) holes =
      self->rules.holes != NULL ? qf_grid_copy (self->rules.holes) : qf_grid_new (size);
  QfReadResult *meant = g_new0 (QfReadResult, 1);

  *meant = (QfReadResult){ .puzzle = self->puzzle,
                           .has_header = self->has_header,
                           .may_be_board = self->may_be_board,
                           .lossy = TRUE };
  meant->cells = qf_grid_new (size);
  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    {
      int meaning = meanings[qf_grid_get_value (self->cells, cell)];

      if (meaning == QF_MEANS_HOLE)
        qf_grid_set (holes, cell, TRUE);
      else if (!qf_grid_get (holes, cell))
        qf_grid_set_value (meant->cells, cell, meaning);
    }

  qf_rules_normalise (&(QfRules){ .holes = holes, .states = self->rules.states }, &meant->rules);
  /* A board written in symbols is taken as Fliptile, unless its header says otherwise. */
  if (meant->puzzle == NULL || (meant->may_be_board && !qf_rules_is_plain (&meant->rules)))
    qf_read_result_make_board (meant);
  return meant;
}
