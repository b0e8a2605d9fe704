#include "qf-draft.h"

/* On a grid of up to this many cells, any operation takes less than one frame. */
#define MAX_QUICK_CELLS (1024 * 1024)

struct _QfDraft
{
  QfEditTarget *target;
  guint epoch; /* the target's epoch when the step and the selection were last checked */
  QfJob *worker;
  QfDraftFunc callback;
  gpointer data;
  guint cancel_check; /* an idle source, or 0 */

  QfDraftState state;
  QfPlane plane;
  QfProblem *base;  /* the input of operations; NULL when idle */
  QfProblem *ahead; /* the latest result, if it has not been passed to the target */
  QfSelection selection;
  gboolean reselected; /* qf_draft_select() was called while the step was closing */
};

typedef struct
{
  QfOperation operation;
  QfPlane plane;
  QfProblem *problem;
  QfSelection selection;
  char *report;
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
drop_if_outdated (QfDraft *self)
{
  if (self->epoch == qf_edit_target_get_epoch (self->target))
    return;

  self->epoch = qf_edit_target_get_epoch (self->target);
  end_step (self);
  qf_selection_clear (&self->selection);
}

static void
update_target (QfDraft *self)
{
  g_autoptr (QfProblem) problem = g_steal_pointer (&self->ahead);

  if (problem != NULL)
    qf_edit_target_draft (self->target, problem);
}

static void
show (QfDraft *self, const QfProblem *problem)
{
  qf_problem_assign (&self->ahead, problem);

  /* Solving a huge problem at every step of a drag would slow the drag down. */
  if (!qf_problem_is_huge (problem))
    update_target (self);
}

static void
finish (QfDraft *self)
{
  self->state = QF_DRAFT_IDLE;
  update_target (self);
  end_step (self);
  qf_edit_target_commit (self->target);
}

static gpointer
job_run (gpointer data, QfControl *control, GError **error)
{
  Job *job = data;
  g_autoptr (QfProblem) before = job->problem;

  if (qf_operation_uses_solver (&job->operation))
    job->problem =
        qf_operation_solve (&job->operation, before, &job->selection, &job->report, control, error);
  else
    job->problem = qf_operation_apply (&job->operation, before, job->plane, &job->selection);
  return job->problem != NULL ? job : NULL;
}

static void
job_done (gpointer user_data, gpointer data, const GError *error)
{
  QfDraft *self = user_data;
  Job *job = data;

  if (qf_draft_get_state (self) == QF_DRAFT_IDLE)
    return;

  if (job == NULL)
    {
      qf_draft_discard (self);
      self->callback (self->data, error->message);
      return;
    }

  if (!self->reselected)
    {
      qf_selection_clear (&self->selection);
      self->selection = qf_selection_copy (&job->selection);
    }
  show (self, job->problem);
  if (self->state == QF_DRAFT_CLOSING && !qf_job_is_busy (self->worker))
    finish (self);
  self->callback (self->data, job->report);
}

static void
discard_if_cancelled (gpointer data)
{
  QfDraft *self = data;

  self->cancel_check = 0;
  if (qf_draft_get_state (self) != QF_DRAFT_CLOSING || qf_job_is_busy (self->worker))
    return;

  qf_draft_discard (self);
  self->callback (self->data, NULL);
}

/* job_done() follows this signal at once, unless the job was cancelled. */
static void
job_finished_cb (QfDraft *self)
{
  if (self->cancel_check == 0)
    self->cancel_check = g_idle_add_once (discard_if_cancelled, self);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->problem, qf_problem_unref);
  qf_grid_unref ((QfGrid *) job->operation.painting);
  g_free (job->report);
  qf_selection_clear (&job->selection);
  g_free (job);
}

QfDraft *
qf_draft_new (QfEditTarget *target, QfDraftFunc callback, gpointer data)
{
  static const QfJobFuncs funcs = { job_run, job_done, job_free };
  QfDraft *self = g_new (QfDraft, 1);

  *self =
      (QfDraft){ g_object_ref (target), 0, qf_job_new_latest_only (&funcs, self), callback, data };
  g_signal_connect_swapped (self->worker, "finished", G_CALLBACK (job_finished_cb), self);
  drop_if_outdated (self);
  return self;
}

void
qf_draft_free (QfDraft *self)
{
  end_step (self);
  qf_selection_clear (&self->selection);
  g_object_unref (self->target);
  g_clear_handle_id (&self->cancel_check, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->worker, self);
  g_object_unref (self->worker);
  g_free (self);
}

QfDraftState
qf_draft_get_state (QfDraft *self)
{
  drop_if_outdated (self);
  return self->state;
}

QfJob *
qf_draft_get_job (QfDraft *self)
{
  return self->worker;
}

const QfProblem *
qf_draft_get_problem (QfDraft *self)
{
  return qf_draft_is_ahead (self) ? self->ahead : qf_edit_target_get_problem (self->target);
}

gboolean
qf_draft_is_ahead (QfDraft *self)
{
  drop_if_outdated (self);
  return self->ahead != NULL;
}

QfSelection *
qf_draft_get_selection (QfDraft *self)
{
  drop_if_outdated (self);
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

  if (!qf_operation_uses_solver (operation) &&
      self->base->size.rows * self->base->size.columns <= MAX_QUICK_CELLS)
    {
      result = qf_operation_apply (operation, self->base, self->plane, &self->selection);
      show (self, result);
      return;
    }

  job = g_new (Job, 1);
  *job = (Job){ *operation, self->plane, qf_problem_ref (self->base),
                qf_selection_copy (&self->selection) };
  job->operation.painting = qf_grid_ref (operation->painting);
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
