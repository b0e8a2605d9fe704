#include "qf-comparison.h"

#include <glib/gi18n.h>

#include "qf-answer.h"
#include "qf-problem.h"
#include "qf-puzzle-table.h"
#include "qf-scene.h"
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

/* The legend of a step counts only what is done so far, so the whole answer's cost would
 * contradict it. */
static void
word_step (QfScene *scene, int step)
{
  scene->step = CLAMP (step, 0, scene->n_steps);
  scene->headline = g_strdup_printf (_ ("Step %'d of %'d"), scene->step, scene->n_steps);
  scene->sentence = g_steal_pointer (&scene->caption);
}

static void
word_verdict (QfScene *scene, const QfComparison *comparison)
{
  const QfVerdict *verdict = comparison->verdict;
  const QfAnswer *reference = comparison->reference;

  scene->headline = g_strdup (verdict->summary);
  scene->sentence = g_strdup (verdict->gist != NULL ? verdict->gist : verdict->sentence);
  scene->verdict = qf_verdict_ref (verdict);

  /* A verdict already weighs an answer against Quadflip's. */
  if (reference != NULL && reference->cells == comparison->solution->cells)
    g_clear_pointer (&scene->caption, g_free);
}

QfScene *
qf_annotate (const QfComparison *comparison, QfControl *control, GError **error)
{
  const QfPuzzle *puzzle = comparison->problem->puzzle;
  gboolean has_method = puzzle->has_method != NULL && puzzle->has_method (comparison->problem);
  gboolean stepping = comparison->step != QF_STEP_NONE;
  QfScene *scene = has_method && stepping && comparison->first_row != NULL
                       ? puzzle->show_method (comparison)
                       : puzzle->annotate (comparison, control, error);

  if (scene == NULL)
    return NULL;

  scene->has_method = has_method;
  if (scene->headline != NULL)
    return scene;

  if (stepping && scene->n_steps > 0)
    word_step (scene, comparison->step);
  else if (comparison->verdict != NULL)
    word_verdict (scene, comparison);
  else
    {
      scene->headline = puzzle->headline (comparison->solution);
      scene->sentence = puzzle->assurance (comparison->solution);
    }
  return scene;
}
