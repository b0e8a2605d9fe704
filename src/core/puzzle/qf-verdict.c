#include "qf-verdict.h"

#include <glib/gi18n.h>

#include "qf-answer.h"
#include "qf-explanation.h"
#include "qf-problem.h"
#include "qf-puzzle-table.h"
#include "qf-solution.h"
#include "qf-transform.h"

QfVerdict *
qf_verdict_new (QfVerdictKind kind, char *summary, char *sentence)
{
  QfVerdict *self = g_atomic_rc_box_new0 (QfVerdict);

  self->kind = kind;
  self->summary = summary;
  self->sentence = sentence;
  return self;
}

QfVerdict *
qf_verdict_ref (const QfVerdict *self)
{
  return g_atomic_rc_box_acquire ((QfVerdict *) self);
}

static void
verdict_clear (gpointer data)
{
  QfVerdict *self = data;

  g_free (self->summary);
  g_free (self->sentence);
  qf_grid_unref (self->cells);
  g_clear_pointer (&self->wrong_choice, qf_explanation_unref);
  g_free (self->short_sentence);
}

void
qf_verdict_unref (QfVerdict *self)
{
  g_atomic_rc_box_release_full (self, verdict_clear);
}

/* Returns why @answer is malformed for @problem, or NULL if it is well formed. */
static char *
describe_bad_form (const QfProblem *problem, const QfAnswer *answer)
{
  QfSize size;

  if (answer->kind == QF_ANSWER_MALFORMED)
    return g_strdup (answer->remark);
  if (answer->kind == QF_ANSWER_IMPOSSIBLE)
    return problem->puzzle->text.may_be_impossible
               ? NULL
               : g_strdup_printf (_ ("In %s the answer is never IMPOSSIBLE."),
                                  problem->puzzle->name);

  size = qf_grid_get_size (answer->cells);
  if (qf_size_equal (size, problem->size))
    return NULL;
  return g_strdup_printf (_ ("The answer is %d × %d, but the grid is %d × %d."), size.rows,
                          size.columns, problem->size.rows, problem->size.columns);
}

QfVerdict *
qf_judge (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer,
          QfControl *control, GError **error)
{
  char *fault;

  g_return_val_if_fail (problem != NULL && answer != NULL, NULL);

  fault = describe_bad_form (problem, answer);
  if (fault != NULL)
    return qf_verdict_new (QF_VERDICT_MALFORMED, g_strdup (_ ("Wrong format")), fault);
  return problem->puzzle->judge (problem, solution, answer, control, error);
}

QfSolution *
qf_solution_improve (const QfSolution *self, const QfProblem *problem, const QfGrid *cells)
{
  g_autoptr (QfGrid) in_range = NULL;
  g_autoptr (QfAnswer) answer = NULL;
  g_autoptr (QfVerdict) verdict = NULL;
  QfSolution *improved;

  if (self->status != QF_STATUS_UNPROVEN || cells == NULL || qf_grid_equal (cells, self->cells))
    return qf_solution_ref (self);

  in_range = qf_grid_clamp (cells, problem->states.count - 1);
  answer = qf_answer_new_for_cells (in_range);
  verdict = qf_judge (problem, self, answer, NULL, NULL);
  if (verdict->kind != QF_VERDICT_UNPROVEN)
    return qf_solution_ref (self);

  improved = qf_solution_new (QF_STATUS_UNPROVEN);
  improved->cells = qf_grid_ref (in_range);
  improved->cost = qf_grid_sum (in_range);
  improved->lower_bound = self->lower_bound;
  improved->seconds_to_prove = self->seconds_to_prove;
  return improved;
}
