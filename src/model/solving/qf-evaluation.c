#include "qf-evaluation.h"

#include <glib/gi18n.h>

#include "qf-answer-group.h"
#include "qf-painter.h"
#include "qf-reach.h"

/* An answer's source, parsed and judged. The last two fields are NULL until they are computed. */
typedef struct
{
  const QfAnswerSource *source;
  QfAnswer *answer;
  QfVerdict *verdict;
} ParsedAnswer;

static void
parsed_answer_clear (gpointer data)
{
  ParsedAnswer *parsed = data;

  g_clear_pointer (&parsed->answer, qf_answer_unref);
  g_clear_pointer (&parsed->verdict, qf_verdict_unref);
}

static const ParsedAnswer *
find_answer (const QfEvaluation *self, guint id)
{
  for (guint i = 0; i < self->answers->len; i++)
    if (g_array_index (self->answers, ParsedAnswer, i).source->id == id)
      return &g_array_index (self->answers, ParsedAnswer, i);
  return NULL;
}

/* Reuses results of @previous. Parsing depends only on the problem's shape, but a verdict needs the
 * same problem and solution. */
static void
carry_over (QfEvaluation *self, const QfEvaluation *previous)
{
  const QfComparison *now = &self->comparison, *then = &previous->comparison;

  if (!qf_problem_same_answer_shape (now->problem, then->problem))
    return;

  for (guint i = 0; i < self->answers->len; i++)
    {
      ParsedAnswer *new = &g_array_index (self->answers, ParsedAnswer, i);
      const ParsedAnswer *old = find_answer (previous, new->source->id);

      if (old == NULL || old->source != new->source)
        continue;
      new->answer = qf_answer_ref (old->answer);
      if (now->problem == then->problem && now->solution == then->solution)
        new->verdict = qf_verdict_ref (old->verdict);
    }

  if (previous->added_groups != NULL && self->contents->answers == previous->contents->answers &&
      now->problem == then->problem && now->solution == then->solution &&
      now->hides_marks == then->hides_marks)
    self->added_groups = g_ptr_array_ref (previous->added_groups);
}

/* Keeps the previously shown best answer, if the user stepped from it to the current one. */
static void
remember_earlier_best (QfEvaluation *self, const QfEvaluation *previous)
{
  if (self->comparison.problem != previous->comparison.problem ||
      self->comparison.solution != previous->comparison.solution ||
      self->contents->view_options.shown != QF_OWN_ANSWER ||
      previous->contents->view_options.shown != QF_OWN_ANSWER)
    return;

  if (self->best_index != previous->best_index)
    {
      self->earlier_best = qf_answer_ref (previous->comparison.answer);
      self->earlier_index = previous->best_index;
    }
  else if (previous->earlier_best != NULL)
    {
      self->earlier_best = qf_answer_ref (previous->earlier_best);
      self->earlier_index = previous->earlier_index;
    }
}

QfEvaluation *
qf_evaluation_new (const QfContents *contents, const QfProblem *problem, const QfSolution *solution,
                   guint64 best_index, gboolean hides_marks, const QfEvaluation *previous)
{
  QfEvaluation *self = g_atomic_rc_box_new0 (QfEvaluation);

  self->contents = qf_contents_ref (contents);
  self->comparison.problem = qf_problem_ref (problem);
  self->comparison.solution = qf_solution_ref (solution);
  self->comparison.step = contents->view_options.step;
  self->comparison.hides_marks = hides_marks;
  self->best_index = best_index;

  self->answers = g_array_new (FALSE, FALSE, sizeof (ParsedAnswer));
  g_array_set_clear_func (self->answers, parsed_answer_clear);
  for (guint i = 0; i < contents->answers->len; i++)
    g_array_append_vals (self->answers, &(ParsedAnswer){ contents->answers->pdata[i] }, 1);
  if (previous != NULL)
    {
      carry_over (self, previous);
      remember_earlier_best (self, previous);
    }
  return self;
}

QfEvaluation *
qf_evaluation_ref (const QfEvaluation *self)
{
  return g_atomic_rc_box_acquire ((QfEvaluation *) self);
}

static void
evaluation_clear (gpointer data)
{
  QfEvaluation *self = data;

  qf_contents_unref (self->contents);
  qf_problem_unref ((QfProblem *) self->comparison.problem);
  qf_solution_unref ((QfSolution *) self->comparison.solution);
  qf_grid_unref ((QfGrid *) self->comparison.first_row);
  g_clear_pointer (&self->scene, qf_scene_unref);
  g_array_unref (self->answers);
  g_clear_pointer (&self->own_answer, qf_answer_unref);
  g_clear_pointer (&self->other_best, qf_answer_unref);
  g_clear_pointer (&self->earlier_best, qf_answer_unref);
  g_clear_pointer (&self->other_verdict, qf_verdict_unref);
  g_free (self->other_name);
  g_clear_pointer (&self->added_groups, g_ptr_array_unref);
}

void
qf_evaluation_unref (QfEvaluation *self)
{
  g_atomic_rc_box_release_full (self, evaluation_clear);
}

static gboolean
judge_all (QfEvaluation *self, QfControl *control)
{
  const QfComparison *comparison = &self->comparison;

  for (guint i = 0; i < self->answers->len; i++)
    {
      ParsedAnswer *it = &g_array_index (self->answers, ParsedAnswer, i);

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

/* An alternative best answer is judged like an answer that the user added, because a tie-break rule
 * can make it wrong. */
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

  self->other_name = g_strdup_printf (_ ("Best answer %'llu"), self->best_index + 1ULL);
  comparison->answer = self->other_best;
  comparison->answer_name = self->other_name;
  if (self->other_verdict->kind != QF_VERDICT_RIGHT)
    comparison->verdict = self->other_verdict;
  return TRUE;
}

static gboolean
pick_answer (QfEvaluation *self, QfControl *control)
{
  const ParsedAnswer *shown = find_answer (self, self->contents->view_options.shown);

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

  answer = id == QF_OWN_ANSWER ? self->own_answer : find_answer (self, id)->answer;
  if (answer->kind == QF_ANSWER_CELLS)
    {
      self->comparison.reference = answer;
      self->comparison.reference_name = qf_contents_get_answer_name (self->contents, id);
    }
}

static GPtrArray *
group_added_answers (QfEvaluation *self, QfControl *control)
{
  guint n_answers = self->answers->len;
  g_autofree QfJudgedAnswer *judged = g_new (QfJudgedAnswer, n_answers);
  GPtrArray *groups;

  for (guint i = 0; i < n_answers; i++)
    {
      const ParsedAnswer *it = &g_array_index (self->answers, ParsedAnswer, i);

      judged[i] = (QfJudgedAnswer){ it->source->id, it->source->name, it->answer, it->verdict };
    }
  groups = qf_group_answers (&self->comparison, judged, n_answers, control, NULL);
  for (guint i = 0; groups != NULL && i < groups->len; i++)
    qf_prepare_diagram (((QfAnswerGroup *) groups->pdata[i])->diagram);
  return groups;
}

static gboolean
add_groups (QfEvaluation *self, QfControl *control)
{
  const QfComparison *shown = &self->comparison;
  QfComparison own = {
    shown->problem,
    shown->solution,
    self->own_answer,
    .step = QF_STEP_NONE,
    .detail = QF_DETAIL_ADVICE,
    .hides_marks = shown->hides_marks,
  };
  g_autoptr (QfScene) own_scene = self->contents->view_options.shown == QF_OWN_ANSWER
                                      ? qf_scene_ref (self->scene)
                                      : qf_annotate (&own, control, NULL);

  if (self->added_groups == NULL)
    self->added_groups = group_added_answers (self, control);
  if (own_scene == NULL || self->added_groups == NULL)
    return FALSE;

  qf_scene_set_groups (self->scene, own_scene, self->added_groups);
  return TRUE;
}

static void
mark_changes (QfEvaluation *self)
{
  g_autoptr (QfGrid) changed =
      qf_tiles_compare (self->earlier_best->cells, self->comparison.answer->cells);
  g_autofree char *label =
      g_strdup_printf (_ ("Changed from answer %'llu"), self->earlier_index + 1ULL);

  qf_diagram_add_layer (self->scene->overlay, QF_MARK_CHANGED, changed, label);
}

gboolean
qf_evaluation_run (QfEvaluation *self, QfControl *control)
{
  gboolean whole_answer;

  self->own_answer = qf_answer_new_for_solution (self->comparison.solution);
  if (!judge_all (self, control) || !pick_answer (self, control))
    return FALSE;
  pick_reference (self);

  self->scene = qf_annotate (&self->comparison, control, NULL);
  if (self->scene == NULL)
    return FALSE;

  whole_answer = self->scene->step == QF_STEP_NONE && !self->scene->has_reference &&
                 !self->comparison.answer_is_draft;
  if (whole_answer && self->earlier_best != NULL && self->scene->overlay != self->scene->result)
    mark_changes (self);
  if (whole_answer && !add_groups (self, control))
    return FALSE;

  /* Only the overlay is prepared. The other diagrams have a single grid each, so they paint quickly
   * without preparation. */
  qf_prepare_diagram (self->scene->overlay);
  return TRUE;
}

const QfVerdict *
qf_evaluation_get_verdict (const QfEvaluation *self, guint id)
{
  const ParsedAnswer *parsed = find_answer (self, id);

  return parsed != NULL ? parsed->verdict : NULL;
}
