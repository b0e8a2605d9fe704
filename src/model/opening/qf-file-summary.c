#include "qf-file-summary.h"

#include "qf-classify.h"
#include "qf-transform.h"

#define MAX_THUMBNAIL_SIDE 32

static QfDiagram *
make_thumbnail (const QfProblem *problem)
{
  int side = MAX (MAX (problem->size.rows, problem->size.columns), MAX_THUMBNAIL_SIDE);
  QfSize size = { MAX (problem->size.rows * MAX_THUMBNAIL_SIDE / side, 1),
                  MAX (problem->size.columns * MAX_THUMBNAIL_SIDE / side, 1) };
  g_autoptr (QfGrid) scaled = NULL;
  g_autoptr (QfGrid) cells = NULL;
  g_autoptr (QfProblem) small = NULL;

  if (qf_size_equal (size, problem->size))
    return qf_diagram_new (problem, problem->cells, NULL);

  scaled = qf_grid_resize (problem->cells, size, QF_FIT_SCALE);
  cells = qf_grid_clamp (scaled, 1);
  small = qf_problem_new (problem->puzzle, cells, NULL, NULL);
  return qf_diagram_new (small, cells, NULL);
}

static gboolean
judge_outputs (QfFileSummary *self, const QfContents *contents, const QfSolution *solution,
               QfControl *control, GError **error)
{
  GPtrArray *outputs = contents->answers;
  int worst = QF_VERDICT_RIGHT + 1;

  for (guint i = 0; i < outputs->len; i++)
    {
      const QfAnswerSource *output = outputs->pdata[i];
      g_autoptr (QfAnswer) answer = qf_answer_source_read (output, contents->problem);
      g_autoptr (QfVerdict) verdict =
          output->failure != NULL ? qf_verdict_ref (output->failure)
                                  : qf_judge (contents->problem, solution, answer, control, error);

      if (verdict == NULL)
        return FALSE;

      self->n_outputs++;
      self->n_wrong += verdict->kind < QF_VERDICT_UNPROVEN;
      self->n_unproven += verdict->kind == QF_VERDICT_UNPROVEN;
      if ((int) verdict->kind >= worst)
        continue;

      worst = verdict->kind;
      g_free (self->verdict);
      g_free (self->sentence);
      self->verdict = outputs->len > 1 && worst != QF_VERDICT_RIGHT
                          ? g_strjoin (": ", output->name, verdict->summary, NULL)
                          : g_strdup (verdict->summary);
      self->sentence = g_strdup (verdict->sentence);
    }
  return TRUE;
}

QfFileSummary *
qf_file_summary_new (GFile *file, const QfPuzzle *puzzle, QfControl *control, GError **error)
{
  g_autoptr (QfOpenResult) read = qf_classify_grid_file (file, puzzle, control);
  g_autoptr (QfFileSummary) self = g_new0 (QfFileSummary, 1);
  g_autoptr (QfSolution) solution = NULL;
  const QfProblem *problem = read->problem;

  if (qf_control_set_error_if_cancelled (control, error))
    return NULL;
  if (read->kind == QF_OPEN_ERROR)
    {
      self->error = g_utf8_make_valid (read->error->message, -1);
      return g_steal_pointer (&self);
    }

  solution = qf_solve (problem, control, error);
  if (solution == NULL || !judge_outputs (self, read->contents, solution, control, error))
    return NULL;

  self->puzzle = problem->puzzle;
  self->size = problem->size;
  self->thumbnail = make_thumbnail (problem);
  self->best = problem->puzzle->headline (solution);
  return g_steal_pointer (&self);
}

void
qf_file_summary_free (QfFileSummary *self)
{
  g_free (self->error);
  qf_diagram_unref (self->thumbnail);
  g_free (self->best);
  g_free (self->verdict);
  g_free (self->sentence);
  g_free (self);
}
