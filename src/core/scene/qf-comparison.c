#include "qf-comparison.h"

#include "qf-answer.h"
#include "qf-problem.h"
#include "qf-solution.h"
#include "qf-verdict.h"

QfComparison *
qf_comparison_copy (const QfComparison *self)
{
  QfComparison *copy = g_memdup2 (self, sizeof *self);

  qf_problem_ref (self->problem);
  qf_solution_ref (self->solution);
  qf_answer_ref (self->answer);
  if (self->verdict != NULL)
    qf_verdict_ref (self->verdict);
  if (self->reference != NULL)
    qf_answer_ref (self->reference);
  qf_grid_ref (self->first_row);
  copy->answer_name = g_strdup (self->answer_name);
  copy->reference_name = g_strdup (self->reference_name);
  return copy;
}

void
qf_comparison_free (QfComparison *self)
{
  qf_problem_unref ((QfProblem *) self->problem);
  qf_solution_unref ((QfSolution *) self->solution);
  qf_answer_unref ((QfAnswer *) self->answer);
  if (self->verdict != NULL)
    qf_verdict_unref ((QfVerdict *) self->verdict);
  if (self->reference != NULL)
    qf_answer_unref ((QfAnswer *) self->reference);
  qf_grid_unref ((QfGrid *) self->first_row);
  g_free ((char *) self->answer_name);
  g_free ((char *) self->reference_name);
  g_free (self);
}
