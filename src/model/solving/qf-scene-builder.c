#include "qf-scene-builder.h"

#include "qf-job.h"
#include "qf-signals.h"

/* Most boards are temporarily impossible while the user enters them, so an impossible board is
 * reported only after a pause of this length. */
#define ENTERING_MS 2000
#define MAX_ENTERED_CELLS 2

typedef struct
{
  gboolean is_set;
  QfCell cell;
} OptionalCell;

struct _QfSceneBuilder
{
  GObject parent_instance;

  QfContents *contents;
  gboolean is_new;
  gboolean drawing_answer;
  gboolean hides_marks;
  gboolean shows_plan;
  QfProblem *problem; /* the problem that the solution solves */
  QfSolution *solution;

  QfJob *scene_jobs;
  QfEvaluation *evaluation;
  guint entering_source;
  QfVisitedMismatch visit;

  QfJob *count_jobs;
  QfCount n_best;
  gboolean counted; /* n_best belongs to the current solution */

  QfJob *explain_jobs;
  QfExplanation *explanation;
  OptionalCell pointer;
  OptionalCell pin; /* if set, explained instead of the pointer's cell */
};

typedef struct
{
  QfProblem *problem;
  QfSolution *solution;
  QfCount n_best;
} CountJob;

typedef struct
{
  QfEvaluation *evaluation;
  QfCell cell;
  QfExplanation *explanation;
} ExplainJob;

static const QfJobLimits in_background = { .background = TRUE };
static guint updated_signal;

G_DEFINE_FINAL_TYPE (QfSceneBuilder, qf_scene_builder, G_TYPE_OBJECT)

/* Whether the evaluation matches the current contents. The step is not compared, because the texts
 * would flicker while the steps play. */
static gboolean
is_current (QfSceneBuilder *self)
{
  const QfContents *now = self->contents;
  const QfContents *then = self->evaluation != NULL ? self->evaluation->contents : NULL;

  return then != NULL && self->evaluation->comparison.problem == now->problem &&
         then->answers == now->answers && then->view_options.shown == now->view_options.shown &&
         then->view_options.reference == now->view_options.reference &&
         then->view_options.best_index == now->view_options.best_index;
}

/* The first row of moves while the steps show the method, or else NULL. */
static const QfGrid *
get_first_row (QfSceneBuilder *self)
{
  const QfGrid *row = self->contents->first_row;
  QfSize size = { 1, self->contents->problem->size.columns };

  return row != NULL && qf_size_equal (qf_grid_get_size (row), size) ? row : NULL;
}

static gboolean
count_is_current (QfSceneBuilder *self)
{
  return self->counted && self->problem == self->contents->problem;
}

static gpointer
explain_run (gpointer data, QfControl *control, GError **error)
{
  ExplainJob *job = data;
  const QfComparison *comparison = &job->evaluation->comparison;

  job->explanation =
      comparison->problem->puzzle->explain_step (comparison, job->cell, control, NULL);
  return data;
}

/* Takes ownership of @explanation. */
static void
set_explanation (QfSceneBuilder *self, QfExplanation *explanation)
{
  if (explanation == NULL && self->explanation == NULL)
    return;

  g_clear_pointer (&self->explanation, qf_explanation_unref);
  self->explanation = explanation;
  g_signal_emit (self, updated_signal, 0);
}

static void
explain_done (gpointer self, gpointer data, const GError *error)
{
  set_explanation (self, g_steal_pointer (&((ExplainJob *) data)->explanation));
}

static void
explain_free (gpointer data)
{
  g_autofree ExplainJob *job = data;

  qf_evaluation_unref (job->evaluation);
  g_clear_pointer (&job->explanation, qf_explanation_unref);
}

static gboolean
can_explain (QfSceneBuilder *self)
{
  const QfProblem *problem = self->contents->problem;

  if (!is_current (self) || problem->puzzle->explain_step == NULL)
    return FALSE;
  return self->pin.is_set ||
         (self->pointer.is_set && self->evaluation->scene->step != QF_STEP_NONE &&
          qf_size_contains (problem->size, self->pointer.cell));
}

static void
explain (QfSceneBuilder *self)
{
  ExplainJob *job;

  if (!can_explain (self))
    {
      qf_job_cancel (self->explain_jobs);
      set_explanation (self, NULL);
      return;
    }

  job = g_new (ExplainJob, 1);
  *job = (ExplainJob){ qf_evaluation_ref (self->evaluation),
                       self->pin.is_set ? self->pin.cell : self->pointer.cell };
  qf_job_submit (self->explain_jobs, job, NULL);
}

static gpointer
scene_run (gpointer job, QfControl *control, GError **error)
{
  qf_evaluation_run (job, control);
  return job;
}

static void
scene_done (gpointer data, gpointer job, const GError *error)
{
  QfSceneBuilder *self = data;

  g_clear_pointer (&self->evaluation, qf_evaluation_unref);
  self->evaluation = qf_evaluation_ref (job);
  self->visit.number = 0;
  explain (self);
  g_signal_emit (self, updated_signal, 0);
}

static QfProofDetail
choose_detail (QfSceneBuilder *self)
{
  const QfViewOptions *view_options = &self->contents->view_options;

  if (view_options->asks_why || view_options->shown != QF_OWN_ANSWER)
    return QF_DETAIL_PROOF;
  return self->entering_source != 0 ? QF_DETAIL_NOTHING : QF_DETAIL_ADVICE;
}

static void
make_scene (QfSceneBuilder *self)
{
  QfEvaluation *job;
  guint64 best_index = self->contents->view_options.best_index;

  if (self->solution == NULL)
    return;

  /* The index may come from a file, so it may be out of range. */
  if (!count_is_current (self) || best_index >= qf_count_saturate (self->n_best))
    best_index = 0;
  job = qf_evaluation_new (self->contents, self->problem, self->solution, best_index,
                           self->hides_marks && !self->drawing_answer, self->evaluation);
  job->comparison.detail = choose_detail (self);
  job->comparison.problem_is_new = self->is_new && self->contents->answers->len == 0;
  job->comparison.shows_plan = self->shows_plan && !self->drawing_answer;
  job->comparison.answer_is_draft = self->drawing_answer;
  if (self->problem == self->contents->problem)
    job->comparison.first_row = qf_grid_ref (get_first_row (self));
  qf_job_submit (self->scene_jobs, job, &in_background);
}

static gboolean
is_impossible (QfSceneBuilder *self)
{
  return self->solution != NULL && self->solution->status == QF_STATUS_IMPOSSIBLE;
}

static void
entering_ended_cb (gpointer data)
{
  QfSceneBuilder *self = data;

  self->entering_source = 0;
  if (is_impossible (self))
    make_scene (self);
}

static void
notice_entering (QfSceneBuilder *self, const QfProblem *before, const QfProblem *after)
{
  g_autoptr (QfGrid) changed = NULL;

  g_clear_handle_id (&self->entering_source, g_source_remove);
  if (!qf_problem_takes_rules (after) || !qf_problem_same_rules (before, after))
    return;

  changed = qf_grid_combine (before->cells, QF_GRID_XOR, after->cells);
  if (qf_grid_count (changed) <= MAX_ENTERED_CELLS)
    self->entering_source = g_timeout_add_once (ENTERING_MS, entering_ended_cb, self);
}

static gpointer
count_run (gpointer data, QfControl *control, GError **error)
{
  CountJob *job = data;

  if (!job->problem->puzzle->count_best (job->problem, job->solution, control, &job->n_best))
    job->n_best = (QfCount){ 0 };
  return data;
}

static void
count_done (gpointer user_data, gpointer data, const GError *error)
{
  QfSceneBuilder *self = user_data;
  CountJob *job = data;

  self->n_best = job->n_best;
  self->counted = job->solution == self->solution;
  if (self->contents->view_options.best_index > 0)
    make_scene (self);
  g_signal_emit (self, updated_signal, 0);
}

static void
count_free (gpointer data)
{
  g_autofree CountJob *job = data;

  qf_problem_unref (job->problem);
  qf_solution_unref (job->solution);
}

/* Counts the best answers. On a large picture this takes longer than solving, so the scene does not
 * wait for it. */
static void
count (QfSceneBuilder *self)
{
  CountJob *job;

  /* Skip counting during a drag, to leave the CPU free for solving the next problem. */
  if (self->counted || self->problem != self->contents->problem)
    return;

  job = g_new (CountJob, 1);
  *job = (CountJob){ qf_problem_ref (self->problem), qf_solution_ref (self->solution) };
  qf_job_submit (self->count_jobs, job, &in_background);
}

static void
qf_scene_builder_finalize (GObject *object)
{
  QfSceneBuilder *self = QF_SCENE_BUILDER (object);

  g_clear_handle_id (&self->entering_source, g_source_remove);
  g_object_unref (self->scene_jobs);
  g_object_unref (self->count_jobs);
  g_object_unref (self->explain_jobs);
  g_clear_pointer (&self->contents, qf_contents_unref);
  g_clear_pointer (&self->problem, qf_problem_unref);
  g_clear_pointer (&self->solution, qf_solution_unref);
  g_clear_pointer (&self->evaluation, qf_evaluation_unref);
  g_clear_pointer (&self->explanation, qf_explanation_unref);

  G_OBJECT_CLASS (qf_scene_builder_parent_class)->finalize (object);
}

static void
qf_scene_builder_class_init (QfSceneBuilderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_scene_builder_finalize;

  updated_signal = qf_signal_new_plain ("updated", QF_TYPE_SCENE_BUILDER);
}

static void
qf_scene_builder_init (QfSceneBuilder *self)
{
  static const QfJobFuncs scene_funcs = { scene_run, scene_done,
                                          (GDestroyNotify) qf_evaluation_unref };
  static const QfJobFuncs count_funcs = { count_run, count_done, count_free };
  static const QfJobFuncs explain_funcs = { explain_run, explain_done, explain_free };

  self->scene_jobs = qf_job_new_latest_only (&scene_funcs, self);
  self->count_jobs = qf_job_new_latest_only (&count_funcs, self);
  self->explain_jobs = qf_job_new_latest_only (&explain_funcs, self);
}

QfSceneBuilder *
qf_scene_builder_new (void)
{
  return g_object_new (QF_TYPE_SCENE_BUILDER, NULL);
}

static gboolean
is_mostly_new (const QfProblem *problem, const QfProblem *old)
{
  int n_shared = 0;

  for (int row = 0; qf_size_equal (problem->size, old->size) && row < problem->size.rows; row++)
    n_shared += qf_grid_shares_band (problem->cells, old->cells, row);
  return 2 * n_shared < problem->size.rows;
}

/* The scene of a huge picture takes six times the picture's memory, so it is freed early when it no
 * longer resembles the picture. */
static void
free_huge_scene (QfSceneBuilder *self)
{
  if (self->problem == NULL || !qf_problem_is_huge (self->problem) ||
      !is_mostly_new (self->contents->problem, self->problem))
    return;

  qf_job_cancel (self->scene_jobs);
  qf_job_cancel (self->count_jobs);
  g_clear_pointer (&self->evaluation, qf_evaluation_unref);
  g_clear_pointer (&self->solution, qf_solution_unref);
  g_clear_pointer (&self->problem, qf_problem_unref);
}

void
qf_scene_builder_set_contents (QfSceneBuilder *self, const QfContents *contents, gboolean is_new,
                               QfMode mode)
{
  g_autoptr (QfContents) old = g_steal_pointer (&self->contents);
  gboolean same_mode = self->drawing_answer == (mode == QF_MODE_ANSWER);

  self->contents = qf_contents_ref (contents);
  self->is_new = is_new;
  self->drawing_answer = mode == QF_MODE_ANSWER;
  if (old == NULL || (old == contents && same_mode))
    return;

  if (contents->problem != old->problem || contents->view_options.shown != old->view_options.shown)
    self->pin.is_set = FALSE;

  free_huge_scene (self);

  /* The scene of a new problem is built when its solution arrives. */
  if (contents->problem != old->problem)
    notice_entering (self, old->problem, contents->problem);
  else if (!same_mode || !qf_contents_same_around (contents, old))
    make_scene (self);
  if (!can_explain (self))
    explain (self);
}

void
qf_scene_builder_set_solution (QfSceneBuilder *self, const QfProblem *problem,
                               const QfSolution *solution)
{
  g_autoptr (QfSolution) old = self->solution;

  self->solution = qf_solution_ref (solution);
  self->counted &= solution == old;
  qf_problem_assign (&self->problem, problem);
  make_scene (self);
  count (self);
}

void
qf_scene_builder_point_at (QfSceneBuilder *self, const QfCell *cell)
{
  self->pointer = cell != NULL ? (OptionalCell){ TRUE, *cell } : (OptionalCell){ FALSE };
  if (!self->pin.is_set)
    explain (self);
}

void
qf_scene_builder_unpin (QfSceneBuilder *self)
{
  self->pin.is_set = FALSE;
  explain (self);
}

void
qf_scene_builder_pick (QfSceneBuilder *self, QfCell cell)
{
  if (!is_current (self) || !qf_size_contains (self->contents->problem->size, cell))
    return;

  self->pin = (OptionalCell){ !self->pin.is_set || !qf_cell_equal (cell, self->pin.cell), cell };
  explain (self);
}

void
qf_scene_builder_hide_marks (QfSceneBuilder *self, gboolean hide)
{
  self->hides_marks = hide;
  make_scene (self);
}

void
qf_scene_builder_show_plan (QfSceneBuilder *self, gboolean show)
{
  self->shows_plan = show;
  make_scene (self);
}

void
qf_scene_builder_visit (QfSceneBuilder *self, QfCell cell)
{
  const QfGrid *stops = self->evaluation->scene->stops;
  QfSize size = qf_grid_get_size (stops);
  g_autoptr (QfGrid) later = qf_grid_copy (stops);
  gint64 total = qf_grid_count (stops);

  qf_grid_fill (later, (QfRect){ 0, 0, cell.row, size.columns }, FALSE);
  qf_grid_fill (later, (QfRect){ cell.row, 0, 1, cell.column + 1 }, FALSE);
  self->visit = (QfVisitedMismatch){ cell, total - qf_grid_count (later), total };
}

static QfSceneStatus
judge_freshness (QfSceneBuilder *self, const QfSolverProgress *solver)
{
  if (is_current (self))
    return QF_SCENE_CURRENT;
  if (self->evaluation == NULL || (!solver->has_answer && solver->state != QF_SOLVER_BUSY))
    return QF_SCENE_WAITING;
  return QF_SCENE_STALE;
}

void
qf_scene_builder_present (QfSceneBuilder *self, QfDisplayState *display_state)
{
  display_state->scene_status = judge_freshness (self, &display_state->solver);
  display_state->hides_marks = self->hides_marks;
  display_state->shows_plan = self->shows_plan;
  if (self->evaluation == NULL)
    return;

  display_state->evaluation = qf_evaluation_ref (self->evaluation);
  display_state->scene = qf_scene_ref (self->evaluation->scene);
  display_state->comparison = &self->evaluation->comparison;
  display_state->n_best = self->n_best;
  display_state->count_is_current = count_is_current (self);
  display_state->visit = self->visit;
  display_state->pinned = self->pin.is_set;
  display_state->shows_method = get_first_row (self) != NULL;
  if (self->explanation != NULL)
    display_state->explanation = qf_explanation_ref (self->explanation);
}

gboolean
qf_scene_builder_is_busy (QfSceneBuilder *self)
{
  return qf_job_is_busy (self->scene_jobs) || qf_job_is_busy (self->count_jobs) ||
         qf_job_is_busy (self->explain_jobs) ||
         (self->entering_source != 0 && is_impossible (self));
}
