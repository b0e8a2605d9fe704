#include "qf-review-parts.h"

#include <glib/gi18n.h>

#include "qf-latest-job.h"
#include "qf-signals.h"

struct _QfReview
{
  GObject parent_instance;

  QfDocument *document;
  QfSolver *solver;
  QfBestCounter *tally;
  QfAnswers *answers;
  QfExplainer *explainer;

  /* The mode: at most one of these is set. */
  QfGame *game;
  QfDocument *drawing;

  QfCandidate *output; /* the last that a program gave, if any */

  QfLatestJob *lane;
  QfSceneJob *staging;
  guint revision; /* counts the changes to answers, which outdate a staging as an edit does */

  gboolean pointing;
  QfCell pointer;
};

static guint changed_signal;
static guint reveal_signal;

G_DEFINE_FINAL_TYPE (QfReview, qf_review, G_TYPE_OBJECT)

static void
emit_changed (QfReview *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
explain (QfReview *self)
{
  gboolean wanted = self->pointing && self->game == NULL && qf_review_is_current (self);

  qf_explainer_ask (self->explainer, self->staging, wanted ? &self->pointer : NULL);
}

static gboolean
staging_run (gpointer staging, QfControl *control)
{
  return qf_scene_job_run (staging, control);
}

static void
staging_done (gpointer staging, gpointer user_data)
{
  QfReview *self = user_data;

  g_clear_pointer (&self->staging, qf_scene_job_unref);
  self->staging = qf_scene_job_ref (staging);
  qf_scene_job_report (staging);
  explain (self);
  emit_changed (self);
}

static void
restage (QfReview *self)
{
  const QfProblem *problem;
  const QfSolution *solution = qf_solver_get_latest (self->solver, &problem);

  if (solution != NULL)
    qf_latest_job_submit (self->lane,
                          qf_scene_job_new (problem, solution, self->answers, self->revision),
                          &(QfLimits){ .background = TRUE });
}

static QfDocument *
get_shown_sheet (QfReview *self)
{
  return qf_candidate_get_sheet (qf_answers_get_choices (self->answers)->shown);
}

static void
chosen_cb (QfReview *self)
{
  if (self->drawing != NULL && self->drawing != get_shown_sheet (self))
    qf_review_set_mode (self, QF_MODE_DRAW);
  restage (self);
  emit_changed (self);
}

static void
answers_edited_cb (QfReview *self)
{
  self->revision++;
  restage (self);
  emit_changed (self);
}

static void
drop_output (QfReview *self)
{
  g_autoptr (QfCandidate) output = g_steal_pointer (&self->output);

  if (output != NULL)
    qf_answers_remove (self->answers, output);
}

static void
problem_changed_cb (QfReview *self)
{
  /* A program is not to blame for how its output fits another grid. */
  drop_output (self);
  qf_review_set_mode (self, QF_MODE_DRAW);
  qf_answers_rewind (self->answers);
  explain (self);
  emit_changed (self);
}

static void
reset_cb (QfReview *self)
{
  problem_changed_cb (self);
  qf_answers_clear (self->answers);
}

static void
qf_review_dispose (GObject *object)
{
  QfReview *self = QF_REVIEW (object);

  g_clear_object (&self->lane);
  g_clear_object (&self->game);
  g_clear_object (&self->drawing);
  g_clear_object (&self->output);
  g_clear_object (&self->explainer);
  g_clear_object (&self->tally);
  g_clear_object (&self->solver);
  g_clear_object (&self->answers);
  g_clear_object (&self->document);
  g_clear_pointer (&self->staging, qf_scene_job_unref);

  G_OBJECT_CLASS (qf_review_parent_class)->dispose (object);
}

static void
qf_review_class_init (QfReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qf_review_dispose;

  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_REVIEW);
  reveal_signal = g_signal_new ("reveal", QF_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
qf_review_init (QfReview *self)
{
  static const QfLatestJobFuncs funcs = { staging_run, staging_done,
                                          (GDestroyNotify) qf_scene_job_unref };

  self->lane = qf_latest_job_new (&funcs, self);
  self->answers = qf_answers_new ();
  self->explainer = qf_explainer_new ();

  qf_follow (self, self->answers, "chosen", chosen_cb);
  qf_follow (self, self->answers, "edited", answers_edited_cb);
  qf_follow (self, self->explainer, "changed", emit_changed);
}

QfReview *
qf_review_new (QfDocument *document)
{
  QfReview *self = g_object_new (QF_TYPE_REVIEW, NULL);

  self->document = g_object_ref (document);
  qf_follow (self, document, "notify::problem", problem_changed_cb);
  qf_follow (self, document, "reset", reset_cb);

  self->solver = qf_solver_new (document);
  qf_follow (self, self->solver, "solved", restage);
  qf_follow (self, self->solver, "progress", emit_changed);

  self->tally = qf_best_counter_new (self->solver);
  qf_follow (self, self->tally, "changed", emit_changed);
  return self;
}

QfDocument *
qf_review_get_document (QfReview *self)
{
  return self->document;
}

QfMode
qf_review_get_mode (QfReview *self)
{
  if (self->game != NULL)
    return QF_MODE_PLAY;
  return self->drawing != NULL ? QF_MODE_ANSWER : QF_MODE_DRAW;
}

static void
start_game (QfReview *self, const QfProblem *board)
{
  self->game = qf_game_new (board, self->solver);
  qf_follow (self, self->game, "changed", emit_changed);
  qf_follow (self, self->game, "hinted", qf_review_reveal);
  qf_follow (self, qf_game_get_solver (self->game), "progress", emit_changed);
}

void
qf_review_set_mode (QfReview *self, QfMode mode)
{
  const QfProblem *problem = qf_document_get_problem (self->document);

  if (mode == qf_review_get_mode (self))
    return;

  g_clear_object (&self->game);
  g_clear_object (&self->drawing);
  if (mode == QF_MODE_PLAY && problem->puzzle->move != NULL)
    start_game (self, problem);
  else if (mode == QF_MODE_ANSWER)
    g_set_object (&self->drawing, get_shown_sheet (self));
  emit_changed (self);
}

QfDocument *
qf_review_get_sheet (QfReview *self)
{
  if (self->game != NULL)
    return qf_game_get_position (self->game);
  return self->drawing != NULL ? self->drawing : self->document;
}

const QfScene *
qf_review_get_scene (QfReview *self)
{
  if (self->game != NULL)
    return qf_game_get_scene (self->game);
  return self->staging != NULL ? self->staging->scene : NULL;
}

gboolean
qf_review_is_current (QfReview *self)
{
  if (self->game != NULL)
    return TRUE;
  return self->staging != NULL && self->staging->revision == self->revision &&
         self->staging->comparison.problem == qf_document_get_problem (self->document);
}

gboolean
qf_review_is_waiting (QfReview *self)
{
  QfSolverState state = qf_solver_get_state (self->solver);

  if (qf_review_is_current (self))
    return FALSE;
  return self->staging == NULL || state == QF_SOLVER_STOPPED ||
         (state == QF_SOLVER_SLOW && qf_solver_get_current (self->solver) == NULL);
}

gboolean
qf_review_is_settled (QfReview *self)
{
  return qf_review_is_current (self) && !qf_latest_job_is_busy (self->lane) &&
         qf_best_counter_is_current (self->tally) &&
         qf_solver_get_state (qf_review_get_solver (self)) == QF_SOLVER_IDLE;
}

const char *
qf_review_get_headline (QfReview *self)
{
  if (self->game != NULL)
    return qf_game_get_headline (self->game);
  return self->staging != NULL ? self->staging->headline : "";
}

const char *
qf_review_get_sentence (QfReview *self)
{
  if (self->game != NULL)
    return qf_game_get_sentence (self->game);
  return self->staging != NULL ? self->staging->sentence : "";
}

void
qf_review_point_at (QfReview *self, const QfCell *cell)
{
  self->pointing = cell != NULL;
  if (cell != NULL)
    self->pointer = *cell;
  explain (self);
}

QfRect
qf_review_get_explained_square (QfReview *self)
{
  const QfExplanation *explanation = qf_explainer_get_explanation (self->explainer);

  return explanation != NULL ? explanation->square : (QfRect){ 0 };
}

void
qf_review_add_output (QfReview *self, QfCandidate *output)
{
  qf_review_set_mode (self, QF_MODE_DRAW);
  drop_output (self);
  self->output = g_object_ref (output);
  qf_answers_add (self->answers, self->output);
  qf_answers_compare_with (self->answers, qf_answers_get_own (self->answers));
}

static QfGrid *
dup_shown_cells (QfReview *self, QfSize size)
{
  const QfComparison *comparison = qf_review_get_comparison (self);
  const QfGrid *cells = comparison != NULL ? comparison->answer->cells : NULL;

  if (cells != NULL && qf_size_equal (qf_grid_get_size (cells), size))
    return qf_grid_ref (cells);
  return qf_grid_new (size);
}

void
qf_review_draw_answer (QfReview *self)
{
  const QfProblem *problem = qf_document_get_problem (self->document);
  g_autoptr (QfGrid) cells = dup_shown_cells (self, problem->size);
  g_autoptr (QfProblem) start = qf_problem_with_cells (problem, cells);
  g_autofree char *name =
      qf_answers_make_name (self->answers, gettext (problem->puzzle->answer_title));
  g_autoptr (QfCandidate) candidate = qf_candidate_new_drawn (name, start);

  qf_answers_add (self->answers, candidate);
  qf_review_set_mode (self, QF_MODE_ANSWER);
}

void
qf_review_reveal (QfReview *self, const QfRect *rect)
{
  g_signal_emit (self, reveal_signal, 0, rect);
}

QfAnswers *
qf_review_get_answers (QfReview *self)
{
  return self->answers;
}

QfBestCounter *
qf_review_get_tally (QfReview *self)
{
  return self->tally;
}

QfExplainer *
qf_review_get_explainer (QfReview *self)
{
  return self->explainer;
}

QfSolver *
qf_review_get_solver (QfReview *self)
{
  return self->game != NULL ? qf_game_get_solver (self->game) : self->solver;
}

QfGame *
qf_review_get_game (QfReview *self)
{
  return self->game;
}

const QfComparison *
qf_review_get_comparison (QfReview *self)
{
  return self->game == NULL && self->staging != NULL ? &self->staging->comparison : NULL;
}
