#include "qf-assessment.h"

#include "qf-read-answer.h"

static QfAssessment *
assessment_new (GFile *file, GBytes *text)
{
  QfAssessment *self = g_atomic_rc_box_new0 (QfAssessment);

  self->file = file != NULL ? g_object_ref (file) : NULL;
  self->text = text != NULL ? g_bytes_ref (text) : NULL;
  return self;
}

QfAssessment *
qf_assessment_new_for_file (GFile *file)
{
  return assessment_new (file, NULL);
}

QfAssessment *
qf_assessment_new_for_text (GBytes *text)
{
  return assessment_new (NULL, text);
}

QfAssessment *
qf_assessment_new_for_cells (const QfGrid *cells)
{
  QfAssessment *self = assessment_new (NULL, NULL);

  self->answer = qf_answer_new_for_cells (cells);
  return self;
}

QfAssessment *
qf_assessment_new_for_failure (const char *summary, const char *sentence)
{
  QfAssessment *self = assessment_new (NULL, NULL);

  self->failure = qf_verdict_new (QF_VERDICT_MALFORMED, g_strdup (summary), g_strdup (sentence));
  self->answer = qf_answer_new (QF_ANSWER_MALFORMED);
  return self;
}

QfAssessment *
qf_assessment_ref (const QfAssessment *self)
{
  return g_atomic_rc_box_acquire ((QfAssessment *) self);
}

static void
assessment_clear (gpointer data)
{
  QfAssessment *self = data;

  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->failure, qf_verdict_unref);
  g_clear_pointer (&self->answer, qf_answer_unref);
  g_clear_pointer (&self->problem, qf_problem_unref);
  g_clear_pointer (&self->solution, qf_solution_unref);
  g_clear_pointer (&self->verdict, qf_verdict_unref);
}

void
qf_assessment_unref (QfAssessment *self)
{
  g_atomic_rc_box_release_full (self, assessment_clear);
}

/* How an output reads depends on the shape of the problem, but not on its colours. */
static gboolean
reads_alike (const QfProblem *a, const QfProblem *b)
{
  return a->puzzle == b->puzzle && qf_size_equal (a->size, b->size) &&
         qf_grid_equal (a->rules.holes, b->rules.holes);
}

static QfAnswer *
read_answer (const QfAssessment *self, const QfProblem *problem, QfControl *control)
{
  gboolean is_given = self->file == NULL && self->text == NULL;
  g_autoptr (GError) error = NULL;
  QfAnswer *answer;

  if (is_given || (self->problem != NULL && reads_alike (self->problem, problem)))
    return qf_answer_ref (self->answer);
  if (self->text != NULL)
    return qf_read_answer_bytes (self->text, problem);

  answer = qf_read_answer_file (self->file, problem, control, &error);
  if (answer == NULL)
    {
      answer = qf_answer_new (QF_ANSWER_MALFORMED);
      answer->remark = g_strdup (error->message);
    }
  return answer;
}

QfAssessment *
qf_assessment_update (const QfAssessment *self, const QfProblem *problem,
                      const QfSolution *solution, QfControl *control)
{
  g_autoptr (QfAssessment) update = NULL;

  if (self->problem == problem && self->solution == solution)
    return qf_assessment_ref (self);

  update = assessment_new (self->file, self->text);
  update->problem = qf_problem_ref (problem);
  update->solution = qf_solution_ref (solution);
  update->answer = read_answer (self, problem, control);
  if (self->failure != NULL)
    {
      update->failure = qf_verdict_ref (self->failure);
      update->verdict = qf_verdict_ref (self->failure);
    }
  else
    update->verdict = qf_judge (problem, solution, update->answer, control, NULL);

  /* A read that was cancelled must not pass for a malformed answer. */
  if (qf_control_set_error_if_cancelled (control, NULL))
    return NULL;
  return g_steal_pointer (&update);
}
