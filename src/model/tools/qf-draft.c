#include "qf-draft.h"

#include "qf-job.h"

/* Up to this many cells, any operation fits in a frame. */
#define MAX_QUICK_CELLS (1024 * 1024)

struct _QfDraft
{
  QfEditTarget *target;
  guint epoch; /* of the target: what all below is good for */
  QfJob *worker;
  void (*worked) (gpointer data);
  gpointer data;

  QfDraftState state;
  QfPlane plane;
  QfProblem *base;  /* what operations apply to; NULL when idle */
  QfProblem *ahead; /* the last result, if the target has not heard of it */
  QfSelection selection;
  gboolean reselected; /* since the step began to close */
};

typedef struct
{
  QfOperation operation;
  QfPlane plane;
  QfProblem *problem;
  QfSelection selection;
} Job;

static void
end_step (QfDraft *self)
{
  self->state = QF_DRAFT_IDLE;
  qf_job_cancel (self->worker);
  qf_problem_assign (&self->base, NULL);
  qf_problem_assign (&self->ahead, NULL);
}

static void
catch_up (QfDraft *self)
{
  if (self->epoch == qf_edit_target_get_epoch (self->target))
    return;

  self->epoch = qf_edit_target_get_epoch (self->target);
  end_step (self);
  qf_selection_clear (&self->selection);
}

static void
tell_target (QfDraft *self)
{
  g_autoptr (QfProblem) problem = g_steal_pointer (&self->ahead);

  if (problem != NULL)
    qf_edit_target_draft (self->target, problem);
}

static void
show (QfDraft *self, const QfProblem *problem)
{
  qf_problem_assign (&self->ahead, problem);

  /* Solving every draft would only take the processor and the memory from the gesture. */
  if (!qf_problem_is_huge (problem))
    tell_target (self);
}

static void
finish (QfDraft *self)
{
  self->state = QF_DRAFT_IDLE;
  tell_target (self);
  end_step (self);
  qf_edit_target_commit (self->target);
}

static gpointer
job_run (gpointer data, QfControl *control, GError **error)
{
  Job *job = data;
  g_autoptr (QfProblem) before = job->problem;

  job->problem = qf_operation_apply (&job->operation, before, job->plane, &job->selection);
  return data;
}

static void
job_done (gpointer user_data, gpointer data, const GError *error)
{
  QfDraft *self = user_data;
  Job *job = data;

  if (qf_draft_get_state (self) == QF_DRAFT_IDLE)
    return;

  if (!self->reselected)
    {
      qf_selection_clear (&self->selection);
      self->selection = qf_selection_copy (&job->selection);
    }
  show (self, job->problem);
  if (self->state == QF_DRAFT_CLOSING && !qf_job_is_busy (self->worker))
    finish (self);
  self->worked (self->data);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  qf_problem_unref (job->problem);
  qf_selection_clear (&job->selection);
  g_free (job);
}

QfDraft *
qf_draft_new (QfEditTarget *target, void (*worked) (gpointer data), gpointer data)
{
  static const QfJobFuncs funcs = { job_run, job_done, job_free };
  QfDraft *self = g_new (QfDraft, 1);

  *self =
      (QfDraft){ g_object_ref (target), 0, qf_job_new_latest_only (&funcs, self), worked, data };
  catch_up (self);
  return self;
}

void
qf_draft_free (QfDraft *self)
{
  end_step (self);
  qf_selection_clear (&self->selection);
  g_object_unref (self->target);
  g_object_unref (self->worker);
  g_free (self);
}

QfDraftState
qf_draft_get_state (QfDraft *self)
{
  catch_up (self);
  return self->state;
}

const QfProblem *
qf_draft_get_problem (QfDraft *self)
{
  return qf_draft_is_ahead (self) ? self->ahead : qf_edit_target_get_problem (self->target);
}

gboolean
qf_draft_is_ahead (QfDraft *self)
{
  catch_up (self);
  return self->ahead != NULL;
}

QfSelection *
qf_draft_get_selection (QfDraft *self)
{
  catch_up (self);
  return &self->selection;
}

void
qf_draft_select (QfDraft *self, QfRect rect)
{
  self->reselected = qf_draft_get_state (self) == QF_DRAFT_CLOSING;
  qf_selection_clear (&self->selection);
  self->selection.rect = rect;
}

void
qf_draft_open (QfDraft *self, QfPlane plane)
{
  if (qf_draft_get_state (self) == QF_DRAFT_IDLE)
    qf_problem_assign (&self->base, qf_edit_target_get_problem (self->target));
  self->state = QF_DRAFT_OPEN;
  self->plane = plane;
  self->reselected = FALSE;
}

void
qf_draft_try (QfDraft *self, const QfOperation *operation)
{
  g_autoptr (QfProblem) result = NULL;
  Job *job;

  if (qf_draft_get_state (self) != QF_DRAFT_OPEN)
    return;

  if (self->base->size.rows * self->base->size.columns <= MAX_QUICK_CELLS)
    {
      result = qf_operation_apply (operation, self->base, self->plane, &self->selection);
      show (self, result);
      return;
    }

  job = g_new (Job, 1);
  *job = (Job){ *operation, self->plane, qf_problem_ref (self->base),
                qf_selection_copy (&self->selection) };
  qf_job_submit (self->worker, job, NULL);
}

void
qf_draft_add (QfDraft *self, const QfOperation *operation)
{
  g_autoptr (QfProblem) result = NULL;

  if (qf_draft_get_state (self) != QF_DRAFT_OPEN)
    return;

  result = qf_operation_apply (operation, self->base, self->plane, &self->selection);
  qf_problem_assign (&self->base, result);
}

void
qf_draft_show (QfDraft *self)
{
  if (qf_draft_get_state (self) == QF_DRAFT_OPEN)
    show (self, self->base);
}

void
qf_draft_commit (QfDraft *self)
{
  if (qf_draft_get_state (self) != QF_DRAFT_OPEN)
    return;

  self->state = QF_DRAFT_CLOSING;
  if (!qf_job_is_busy (self->worker))
    finish (self);
}

void
qf_draft_discard (QfDraft *self)
{
  if (qf_draft_get_state (self) == QF_DRAFT_IDLE)
    return;

  end_step (self);
  qf_edit_target_discard (self->target);
}
