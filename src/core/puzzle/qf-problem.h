#pragma once

#include <glib-object.h>

#include "qf-rules.h"
#include "qf-types.h"

/* What is to be solved. It never changes, so read its fields freely, on any thread.
 *
 * A problem is normalised, so that equal problems have equal fields: cells and goal are off under
 * holes, no holes is NULL, and a drawn reach or goal is there only if the rules use it. */
struct _QfProblem
{
  const QfPuzzle *puzzle;
  QfSize size;
  const QfGrid *cells;
  QfRules rules;
};

#define QF_TYPE_PROBLEM (qf_problem_get_type ())
GType qf_problem_get_type (void);

/* Fails unless @puzzle has this size under these rules. NULL @rules are the plain ones. */
gboolean qf_problem_check_size (const QfPuzzle *puzzle, QfSize size, const QfRules *rules,
                                GError **error);

QfProblem *qf_problem_new (const QfPuzzle *puzzle, const QfGrid *cells, const QfRules *rules,
                           GError **error);
/* The same puzzle and rules, with other cells of the same size. */
QfProblem *qf_problem_with_cells (const QfProblem *self, const QfGrid *cells);
QfProblem *qf_problem_ref (const QfProblem *self);
void qf_problem_unref (QfProblem *self);
/* As g_set_object(): makes @slot hold @problem, and returns TRUE if it held another, or NULL. */
gboolean qf_problem_assign (QfProblem **slot, const QfProblem *problem);

/* What to write over its cells, translated. It tells of a goal that is not white. */
const char *qf_problem_get_title (const QfProblem *self);

gboolean qf_problem_equal (const QfProblem *a, const QfProblem *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfProblem, qf_problem_unref)
