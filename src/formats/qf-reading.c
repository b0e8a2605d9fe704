#include "qf-reading.h"

#include <glib/gi18n-lib.h>

#include "qf-contents.h"
#include "qf-error.h"

void
qf_reading_free (QfReading *self)
{
  qf_grid_unref (self->cells);
  qf_rules_clear (&self->rules);
  g_clear_pointer (&self->photo, qf_photo_unref);
  g_clear_pointer (&self->contents, qf_contents_unref);
  g_free (self);
}

QfProblem *
qf_reading_to_problem (const QfReading *self, const QfPuzzle *puzzle, GError **error)
{
  if (self->puzzle == NULL && puzzle == NULL)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                   _ ("The file has no header to say which puzzle it is"));
      return NULL;
    }
  return qf_problem_new (self->puzzle != NULL ? self->puzzle : puzzle, self->cells, &self->rules,
                         error);
}
