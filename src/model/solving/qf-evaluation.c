#include "qf-evaluation.h"

#include <glib/gi18n.h>

#include "qf-painter.h"

/* What is derived from an answer's source. Either part is NULL until it is worked out. */
typedef struct
{
  const QfAnswerSource *source;
  QfAnswer *answer;
  QfVerdict *verdict;
} Assessment;

static void
assessment_clear (gpointer data)
{
  Assessment *assessment = data;

  g_clear_pointer (&assessment->answer, qf_answer_unref);
  g_clear_pointer (&assessment->verdict, qf_verdict_unref);
}

static const Assessment *
find_assessment (const QfEvaluation *self, guint id)
{
  for (guint i = 0; i < self->assessments->len; i++)
    if (g_array_index (self->assessments, Assessment, i).source->id == id)
      return &g_array_index (self->assessments, Assessment, i);
  return NULL;
}

/* How a text reads depends on the shape of the problem, but not on its colours. */
static void
carry_over (QfEvaluation *self, const QfEvaluation *previous)
{
  const QfComparison *now = &self->comparison, *then = &previous->comparison;

  if (!qf_problem_same_answer_shape (now->problem, then->problem))
    return;

  for (guint i = 0; i < self->assessments->len; i++)
    {
      Assessment *new = &g_array_index (self->assessments, Assessment, i);
      const Assessment *old = find_assessment (previous, new->source->id);

      if (old == NULL || old->source != new->source)
        continue;
      new->answer = qf_answer_ref (old->answer);
      if (now->problem == then->problem && now->solution == then->solution)
        new->verdict = qf_verdict_ref (old->verdict);
    }
}

QfEvaluation *
qf_evaluation_new (const QfContents *contents, const QfProblem *problem, const QfSolution *solution,
                   guint64 best_index, const QfEvaluation *previous)
{
  QfEvaluation *self = g_atomic_rc_box_new0 (QfEvaluation);

  self->contents = qf_contents_ref (contents);
  self->comparison.problem = qf_problem_ref (problem);
  self->comparison.solution = qf_solution_ref (solution);
  self->comparison.step = contents->view_options.step;
  self->best_index = best_index;

  self->assessments = g_array_new (FALSE, FALSE, sizeof (Assessment));
  g_array_set_clear_func (self->assessments, assessment_clear);
  for (guint i = 0; i < contents->answers->len; i++)
    g_array_append_vals (self->assessments, &(Assessment){ contents->answers->pdata[i] }, 1);
  if (previous != NULL)
    carry_over (self, previous);
  return self;
}

QfEvaluation *
qf_evaluation_ref (const QfEvaluation *self)
{
  return g_atomic_rc_box_acquire ((QfEvaluation *) self);
}

static void
scene_job_clear (gpointer data)
{
  QfEvaluation *self = data;

  qf_contents_unref (self->contents);
  qf_problem_unref ((QfProblem *) self->comparison.problem);
  qf_solution_unref ((QfSolution *) self->comparison.solution);
  qf_grid_unref ((QfGrid *) self->comparison.first_row);
  g_clear_pointer (&self->scene, qf_scene_unref);
  g_array_unref (self->assessments);
  g_clear_pointer (&self->own_answer, qf_answer_unref);
  g_clear_pointer (&self->other_best, qf_answer_unref);
  g_clear_pointer (&self->other_verdict, qf_verdict_unref);
  g_free (self->other_name);
}

void
qf_evaluation_unref (QfEvaluation *self)
{
  g_atomic_rc_box_release_full (self, scene_job_clear);
}

static gboolean
assess_all (QfEvaluation *self, QfControl *control)
{
  const QfComparison *comparison = &self->comparison;

  for (guint i = 0; i < self->assessments->len; i++)
    {
      Assessment *it = &g_array_index (self->assessments, Assessment, i);

      if (it->answer == NULL)
        it->answer = qf_answer_source_read (it->source, comparison->problem);
      if (it->verdict == NULL && it->source->failure != NULL)
        it->verdict = qf_verdict_ref (it->source->failure);
      else if (it->verdict == NULL)
        it->verdict =
            qf_judge (comparison->problem, comparison->solution, it->answer, control, NULL);
      if (it->verdict == NULL)
        return FALSE;
    }
  return TRUE;
}

/* It is judged like anyone's answer, since a tie-break can make it wrong. */
static gboolean
show_other_best (QfEvaluation *self, QfControl *control)
{
  QfComparison *comparison = &self->comparison;
  const QfProblem *problem = comparison->problem;
  g_autoptr (QfGrid) cells =
      problem->puzzle->nth_best (problem, comparison->solution, self->best_index, control, NULL);

  if (cells == NULL)
    return FALSE;

  self->other_best = qf_answer_new_for_cells (cells);
  self->other_verdict = qf_judge (problem, comparison->solution, self->other_best, control, NULL);
  if (self->other_verdict == NULL)
    return FALSE;

  self->other_name = g_strdup_printf (_ ("Best answer %llu"), self->best_index + 1ULL);
  comparison->answer = self->other_best;
  comparison->answer_name = self->other_name;
  if (self->other_verdict->kind != QF_VERDICT_RIGHT)
    comparison->verdict = self->other_verdict;
  return TRUE;
}

static gboolean
pick_answer (QfEvaluation *self, QfControl *control)
{
  const Assessment *shown = find_assessment (self, self->contents->view_options.shown);

  if (shown != NULL)
    {
      self->comparison.answer = shown->answer;
      self->comparison.answer_name = shown->source->name;
      self->comparison.verdict = shown->verdict;
      return TRUE;
    }

  self->comparison.answer = self->own_answer;
  return self->best_index == 0 || show_other_best (self, control);
}

static void
pick_reference (QfEvaluation *self)
{
  guint id = self->contents->view_options.reference;
  const QfAnswer *answer;

  if (id == QF_NO_ANSWER)
    return;

  answer = id == QF_OWN_ANSWER ? self->own_answer : find_assessment (self, id)->answer;
  if (answer->kind == QF_ANSWER_CELLS)
    {
      self->comparison.reference = answer;
      self->comparison.reference_name = qf_contents_get_answer_name (self->contents, id);
    }
}

gboolean
qf_evaluation_run (QfEvaluation *self, QfControl *control)
{
  self->own_answer = qf_answer_new_for_solution (self->comparison.solution);
  if (!assess_all (self, control) || !pick_answer (self, control))
    return FALSE;
  pick_reference (self);

  self->scene = qf_annotate (&self->comparison, control, NULL);
  if (self->scene == NULL)
    return FALSE;

  /* The other diagrams have a single grid each, which is quick enough to paint unprepared. */
  qf_prepare_diagram (self->scene->overlay);
  return TRUE;
}

const QfVerdict *
qf_evaluation_get_verdict (const QfEvaluation *self, guint id)
{
  const Assessment *assessment = find_assessment (self, id);

  return assessment != NULL ? assessment->verdict : NULL;
}
