#include "qf-scene-job.h"

#include <glib/gi18n.h>

#include "qf-painter.h"

/* The worker reads nothing of the candidate but its name, which never changes. */
typedef struct
{
  QfCandidate *candidate;
  QfAssessment *original; /* NULL for Quadflip's own */
  QfAssessment *update;
} Entry;

#define NO_REFERENCE (-1)

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_object_unref (entry->candidate);
  g_clear_pointer (&entry->original, qf_assessment_unref);
  g_clear_pointer (&entry->update, qf_assessment_unref);
}

QfSceneJob *
qf_scene_job_new (const QfProblem *problem, const QfSolution *solution, QfAnswers *answers,
                  guint revision)
{
  QfSceneJob *self = g_rc_box_new0 (QfSceneJob);
  const QfChoices *choices = qf_answers_get_choices (answers);
  GListModel *list = qf_answers_get_list (answers);

  self->revision = revision;
  self->comparison.problem = qf_problem_ref (problem);
  self->comparison.solution = qf_solution_ref (solution);
  self->comparison.step = choices->step;
  self->best_index = choices->best_index;
  self->reference = NO_REFERENCE;
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, entry_clear);

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      Entry entry = { g_list_model_get_item (list, i) };
      const QfAssessment *assessment = qf_candidate_get_assessment (entry.candidate);

      entry.original = assessment != NULL ? qf_assessment_ref (assessment) : NULL;
      g_array_append_val (self->entries, entry);
      if (entry.candidate == choices->shown)
        self->shown = i;
      if (entry.candidate == choices->reference)
        self->reference = (int) i;
    }
  return self;
}

QfSceneJob *
qf_scene_job_ref (const QfSceneJob *self)
{
  return g_rc_box_acquire ((QfSceneJob *) self);
}

static void
staging_clear (gpointer data)
{
  QfSceneJob *self = data;

  qf_problem_unref ((QfProblem *) self->comparison.problem);
  qf_solution_unref ((QfSolution *) self->comparison.solution);
  g_clear_pointer (&self->scene, qf_scene_unref);
  g_free (self->headline);
  g_free (self->sentence);
  g_array_unref (self->entries);
  g_clear_pointer (&self->own_answer, qf_answer_unref);
  g_clear_pointer (&self->other_best, qf_answer_unref);
  g_clear_pointer (&self->other_verdict, qf_verdict_unref);
  g_free (self->other_name);
}

void
qf_scene_job_unref (QfSceneJob *self)
{
  g_rc_box_release_full (self, staging_clear);
}

static gboolean
assess_all (QfSceneJob *self, QfControl *control)
{
  self->own_answer = qf_answer_new_for_solution (self->comparison.solution);

  for (guint i = 1; i < self->entries->len; i++)
    {
      Entry *entry = &g_array_index (self->entries, Entry, i);

      entry->update = qf_assessment_update (entry->original, self->comparison.problem,
                                            self->comparison.solution, control);
      if (entry->update == NULL)
        return FALSE;
    }
  return TRUE;
}

/* It is judged like anyone's answer, since a tie-break can make it wrong. */
static gboolean
show_other_best (QfSceneJob *self, QfControl *control)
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
pick_answer (QfSceneJob *self, QfControl *control)
{
  const Entry *entry = &g_array_index (self->entries, Entry, self->shown);

  if (entry->update != NULL)
    {
      self->comparison.answer = entry->update->answer;
      self->comparison.answer_name = qf_candidate_get_name (entry->candidate);
      self->comparison.verdict = entry->update->verdict;
      return TRUE;
    }

  self->comparison.answer = self->own_answer;
  return self->best_index == 0 || show_other_best (self, control);
}

static void
pick_reference (QfSceneJob *self)
{
  const Entry *entry;
  const QfAnswer *answer;

  if (self->reference == NO_REFERENCE)
    return;

  entry = &g_array_index (self->entries, Entry, self->reference);
  answer = entry->update != NULL ? entry->update->answer : self->own_answer;
  if (answer->kind == QF_ANSWER_CELLS &&
      qf_size_equal (qf_grid_get_size (answer->cells), self->comparison.problem->size))
    {
      self->comparison.reference = answer;
      self->comparison.reference_name = qf_candidate_get_name (entry->candidate);
    }
}

gboolean
qf_scene_job_run (QfSceneJob *self, QfControl *control)
{
  const QfComparison *comparison = &self->comparison;
  const QfPuzzle *puzzle = comparison->problem->puzzle;

  if (!assess_all (self, control) || !pick_answer (self, control))
    return FALSE;
  pick_reference (self);

  if (comparison->verdict != NULL)
    {
      self->headline = g_strdup (comparison->verdict->summary);
      self->sentence = g_strdup (comparison->verdict->sentence);
    }
  else
    {
      self->headline = puzzle->headline (comparison->solution);
      self->sentence = puzzle->assurance (comparison->solution);
    }

  self->scene = puzzle->annotate (comparison, control, NULL);
  if (self->scene == NULL)
    return FALSE;

  /* The other panels have a single grid each, which is quick enough to paint unprepared. */
  qf_prepare_panel (self->scene->overlay);
  return TRUE;
}

void
qf_scene_job_report (const QfSceneJob *self)
{
  for (guint i = 1; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      qf_candidate_keep_update (entry->candidate, entry->original, entry->update);
    }
}
