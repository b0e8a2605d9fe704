#include "qf-controller.h"

#include <glib/gi18n.h>

#include "qf-game.h"
#include "qf-scene-builder.h"
#include "qf-signals.h"

#define MAX_SCRAMBLES 20

struct _QfController
{
  GObject parent_instance;

  QfDocument *document;
  QfProblem *problem; /* the document's problem when the mode was last checked */
  QfEditTarget *target;
  QfSolver *solver;
  gboolean search_was_extended; /* the user chose Keep Searching for this problem */
  QfSceneBuilder *scene_builder;

  /* The mode: at most one of these is set. */
  QfGame *game;
  guint drawing; /* the id of the answer being drawn, or QF_NO_ANSWER */

  QfDisplayState *display_state; /* NULL when it is outdated */
};

enum
{
  PROP_DOCUMENT = 1,
  PROP_DISPLAY_STATE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint reveal_signal;

G_DEFINE_FINAL_TYPE (QfController, qf_controller, G_TYPE_OBJECT)

static void
outdate (QfController *self)
{
  g_clear_pointer (&self->display_state, qf_display_state_unref);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DISPLAY_STATE]);
}

/* Returns the better of @found and the document's stored answer, and keeps the better one in the
 * document. */
static QfSolution *
merge_best_found (QfController *self, const QfSolution *found)
{
  const QfGrid *stored = qf_document_get_contents (self->document)->best_found;
  QfSolution *best = qf_solution_improve (found, self->problem, stored);

  if (best->status == QF_STATUS_UNPROVEN || stored != NULL)
    qf_document_keep_best (self->document, best->cells, self->search_was_extended);
  return best;
}

static void
solved_cb (QfController *self, const QfProblem *problem, const QfSolution *found)
{
  g_autoptr (QfSolution) solution =
      problem == self->problem ? merge_best_found (self, found) : qf_solution_ref (found);

  if (self->game != NULL)
    qf_game_set_solution (self->game, problem, solution);
  /* The solution of a game's position may arrive after the game has ended. The scene built from
   * that solution is soon replaced. */
  if (self->game == NULL || problem == self->problem)
    qf_scene_builder_set_solution (self->scene_builder, problem, solution);
}

static void
leave_mode (QfController *self)
{
  g_clear_pointer (&self->game, qf_game_free);
  self->drawing = QF_NO_ANSWER;
}

/* Property notifications are held back from here until end_update(). */
static void
begin_update (QfController *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  g_object_freeze_notify (G_OBJECT (self->target));
}

static void
end_update (QfController *self)
{
  const QfContents *contents = qf_document_get_contents (self->document);

  self->search_was_extended &= self->problem == contents->problem;
  if (qf_problem_assign (&self->problem, contents->problem) ||
      (self->drawing != QF_NO_ANSWER && self->drawing != contents->view_options.shown))
    leave_mode (self);

  qf_scene_builder_set_contents (self->scene_builder, contents,
                                 qf_document_get_origin (self->document)->file == NULL,
                                 qf_controller_get_mode (self));
  if (self->game != NULL)
    {
      qf_edit_target_select (self->target, qf_game_get_position (self->game), QF_NO_ANSWER);
      qf_solver_solve (self->solver, qf_game_update (self->game));
    }
  else
    {
      qf_edit_target_select (self->target, self->document, self->drawing);
      qf_solver_solve (self->solver, contents->problem);
    }
  outdate (self);

  g_object_thaw_notify (G_OBJECT (self->target));
  g_object_thaw_notify (G_OBJECT (self));
}

static void
update (QfController *self)
{
  begin_update (self);
  end_update (self);
}

static void
qf_controller_finalize (GObject *object)
{
  QfController *self = QF_CONTROLLER (object);

  leave_mode (self);
  g_clear_pointer (&self->display_state, qf_display_state_unref);
  g_object_unref (self->scene_builder);
  g_object_unref (self->solver);
  g_object_unref (self->target);
  qf_problem_unref (self->problem);
  g_object_unref (self->document);

  G_OBJECT_CLASS (qf_controller_parent_class)->finalize (object);
}

static void
qf_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QfController *self = QF_CONTROLLER (object);

  switch (id)
    {
    case PROP_DOCUMENT:
      g_value_set_object (value, self->document);
      break;
    case PROP_DISPLAY_STATE:
      g_value_set_boxed (value, qf_controller_get_display_state (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
qf_controller_class_init (QfControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = qf_controller_finalize;
  object_class->get_property = qf_controller_get_property;

  properties[PROP_DOCUMENT] = g_param_spec_object ("document", NULL, NULL, QF_TYPE_DOCUMENT, flags);
  properties[PROP_DISPLAY_STATE] =
      g_param_spec_boxed ("display-state", NULL, NULL, QF_TYPE_DISPLAY_STATE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  reveal_signal = g_signal_new ("reveal", QF_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
qf_controller_init (QfController *self)
{
  self->drawing = QF_NO_ANSWER;
  self->target = qf_edit_target_new ();
  self->solver = qf_solver_new ();
  self->scene_builder = qf_scene_builder_new ();

  qf_follow (self, self->solver, "solved", solved_cb);
  qf_follow (self, self->solver, "progress", outdate);
  qf_follow (self, self->scene_builder, "updated", outdate);
}

QfController *
qf_controller_new (QfDocument *document)
{
  QfController *self = g_object_new (QF_TYPE_CONTROLLER, NULL);

  qf_controller_set_document (self, document);
  return self;
}

QfDocument *
qf_controller_get_document (QfController *self)
{
  return self->document;
}

void
qf_controller_set_document (QfController *self, QfDocument *document)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (document == self->document)
    return;

  begin_update (self);
  if (self->document != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->document, self);
      qf_document_commit (self->document);
    }
  leave_mode (self);
  g_set_object (&self->document, document);
  qf_follow (self, document, "notify::contents", update);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DOCUMENT]);
  end_update (self);
}

const QfDisplayState *
qf_controller_get_display_state (QfController *self)
{
  if (self->display_state != NULL)
    return self->display_state;

  self->display_state = qf_display_state_new (qf_document_get_contents (self->document));
  self->display_state->mode = qf_controller_get_mode (self);
  self->display_state->solver = qf_solver_get_progress (self->solver);
  if (self->game != NULL)
    qf_game_present (self->game, self->display_state);
  else
    qf_scene_builder_present (self->scene_builder, self->display_state);
  return self->display_state;
}

gboolean
qf_controller_is_settled (QfController *self)
{
  const QfDisplayState *display_state = qf_controller_get_display_state (self);

  return display_state->scene_status == QF_SCENE_CURRENT &&
         display_state->solver.state == QF_SOLVER_IDLE &&
         !qf_scene_builder_is_busy (self->scene_builder);
}

QfEditTarget *
qf_controller_get_target (QfController *self)
{
  return self->target;
}

QfMode
qf_controller_get_mode (QfController *self)
{
  if (self->game != NULL)
    return QF_MODE_PLAY;
  return self->drawing != QF_NO_ANSWER ? QF_MODE_ANSWER : QF_MODE_DRAW;
}

/* Call only between begin_update() and end_update(). */
static void
start_game (QfController *self, const QfGrid *plan, gboolean show_moves)
{
  const QfSolution *par;

  leave_mode (self);
  qf_solver_solve (self->solver, self->problem);
  par = qf_solver_get_solution (self->solver);

  self->game = qf_game_new (self->problem, plan);
  qf_game_show_moves (self->game, show_moves);
  if (par != NULL)
    {
      g_autoptr (QfSolution) best = qf_solution_improve (
          par, self->problem, qf_document_get_contents (self->document)->best_found);

      qf_game_set_solution (self->game, self->problem, best);
    }
  qf_follow (self, qf_game_get_position (self->game), "notify::contents", update);
}

void
qf_controller_set_mode (QfController *self, QfMode mode)
{
  const QfContents *contents;
  const QfAnswerSource *shown;

  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (mode == qf_controller_get_mode (self))
    return;

  begin_update (self);
  qf_document_commit (self->document);
  contents = qf_document_get_contents (self->document);
  shown = qf_contents_find_answer (contents, contents->view_options.shown);

  leave_mode (self);
  if (mode == QF_MODE_PLAY && contents->problem->puzzle->play != NULL)
    start_game (self, NULL, FALSE);
  else if (mode == QF_MODE_ANSWER && shown != NULL && shown->kind == QF_ANSWER_DRAWN)
    self->drawing = shown->id;
  end_update (self);
}

void
qf_controller_stop (QfController *self)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  qf_solver_stop (self->solver);
}

void
qf_controller_keep_searching (QfController *self)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  self->search_was_extended = TRUE;
  qf_solver_resume (self->solver);
}

/* The cells of the shown answer, or NULL if it has none or belongs to an older problem. */
static const QfGrid *
get_shown_cells (QfController *self)
{
  const QfComparison *shown = qf_controller_get_display_state (self)->comparison;

  if (shown == NULL || shown->problem != self->problem || shown->answer->kind != QF_ANSWER_CELLS)
    return NULL;
  return shown->answer->cells;
}

gboolean
qf_controller_draw_answer (QfController *self, gboolean blank, GError **error)
{
  const QfGrid *shown = blank ? NULL : get_shown_cells (self);
  g_autoptr (QfGrid) cells =
      shown != NULL ? qf_grid_ref (shown) : qf_grid_new (self->problem->size);
  g_autofree char *name = qf_contents_make_answer_name (
      qf_document_get_contents (self->document), gettext (self->problem->puzzle->answer_title));
  g_autoptr (QfAnswerSource) answer = qf_answer_source_new_drawn (name, cells);

  if (!qf_document_add_answers (self->document, &answer, 1, error))
    return FALSE;

  qf_controller_set_mode (self, QF_MODE_ANSWER);
  return TRUE;
}

void
qf_controller_point_at (QfController *self, const QfCell *cell)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  qf_scene_builder_point_at (self->scene_builder, cell);
}

void
qf_controller_unpin (QfController *self)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  qf_scene_builder_unpin (self->scene_builder);
}

void
qf_controller_hide_marks (QfController *self, gboolean hide)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  qf_scene_builder_hide_marks (self->scene_builder, hide);
  outdate (self);
}

void
qf_controller_show_plan (QfController *self, gboolean show)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  qf_scene_builder_show_plan (self->scene_builder, show);
  outdate (self);
}

void
qf_controller_visit (QfController *self, QfCell cell)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (self->game == NULL)
    qf_scene_builder_visit (self->scene_builder, cell);
  outdate (self);
  g_signal_emit (self, reveal_signal, 0, &(QfRect){ cell.row, cell.column, 1, 1 });
}

/* Starts the by-hand method from the first row of the answer that is shown. */
static void
start_method (QfController *self)
{
  const QfDisplayState *shown = qf_controller_get_display_state (self);
  const QfGrid *moves = get_shown_cells (self);
  g_autoptr (QfGrid) row = qf_grid_new ((QfSize){ 1, self->problem->size.columns });

  if (shown->scene_status != QF_SCENE_CURRENT || !shown->scene->has_method || shown->shows_method)
    return;

  if (moves != NULL && qf_size_equal (qf_grid_get_size (moves), self->problem->size))
    for (QfCell cell = { 0, -1 }; qf_grid_find_next (moves, &cell) && cell.row == 0;)
      qf_grid_set (row, cell, TRUE);
  qf_document_show_method (self->document, row);
}

void
qf_controller_show_method (QfController *self, gboolean show)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (self->game != NULL)
    return;

  if (show)
    start_method (self);
  else
    qf_document_show_step (self->document, QF_STEP_NONE);
}

/* Does nothing unless the method is shown and @cell is in its first row. */
static void
toggle_first_row (QfController *self, QfCell cell)
{
  const QfDisplayState *shown = qf_controller_get_display_state (self);
  g_autoptr (QfGrid) row = NULL;

  if (!shown->shows_method ||
      !qf_size_contains (qf_grid_get_size (shown->contents->first_row), cell))
    return;

  row = qf_grid_copy (shown->contents->first_row);
  qf_grid_toggle (row, cell);
  qf_document_show_method (self->document, row);
}

static gboolean
marks_a_move (QfController *self, QfCell cell)
{
  const QfGrid *moves = get_shown_cells (self);

  return moves != NULL && self->problem->puzzle->play != NULL &&
         qf_controller_get_display_state (self)->comparison->step == QF_STEP_NONE &&
         qf_size_contains (self->problem->size, cell) && qf_grid_get (moves, cell);
}

static void
tick_off (QfController *self, QfCell cell)
{
  g_autoptr (QfGrid) plan = qf_grid_ref (get_shown_cells (self));

  begin_update (self);
  start_game (self, plan, TRUE);
  qf_game_move (self->game, cell);
  end_update (self);
}

static gboolean
marks_a_remedy (QfController *self, QfCell cell)
{
  const QfScene *scene = qf_controller_get_display_state (self)->scene;

  return scene != NULL && scene->problem == self->problem && scene->remedies != NULL &&
         qf_size_contains (self->problem->size, cell) && qf_grid_get (scene->remedies, cell);
}

static void
mend (QfController *self, QfCell clicked)
{
  const QfScene *scene = qf_controller_get_display_state (self)->scene;
  g_autoptr (QfGrid) cells = qf_grid_copy (self->problem->cells);
  g_autoptr (QfProblem) solvable = NULL;

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (scene->remedies, &cell);)
    if (scene->needs_all_remedies || qf_cell_equal (cell, clicked))
      {
        int state = qf_grid_get_value (cells, cell) + qf_grid_get_value (scene->remedies, cell);

        qf_grid_set_value (cells, cell, state % self->problem->states.count);
      }
  solvable = qf_problem_with_cells (self->problem, cells);
  qf_document_edit (self->document, solvable);
}

void
qf_controller_pick_cell (QfController *self, QfCell cell)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (qf_controller_get_mode (self) != QF_MODE_DRAW)
    return;

  if (marks_a_move (self, cell))
    tick_off (self, cell);
  else if (marks_a_remedy (self, cell))
    mend (self, cell);
  else
    {
      toggle_first_row (self, cell);
      qf_scene_builder_pick (self->scene_builder, cell);
    }
}

void
qf_controller_move (QfController *self, QfCell cell)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (self->game != NULL && qf_size_contains (self->problem->size, cell))
    qf_game_move (self->game, cell);
}

void
qf_controller_hint (QfController *self)
{
  QfCell cell;

  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (self->game == NULL || !qf_game_hint (self->game, &cell))
    return;

  outdate (self);
  g_signal_emit (self, reveal_signal, 0, &(QfRect){ cell.row, cell.column, 1, 1 });
}

void
qf_controller_show_moves (QfController *self, gboolean show)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (self->game == NULL || show == qf_controller_get_display_state (self)->shows_moves)
    return;

  qf_game_show_moves (self->game, show);
  outdate (self);
}

void
qf_controller_restart (QfController *self)
{
  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (self->game == NULL)
    return;

  begin_update (self);
  start_game (self, NULL, qf_controller_get_display_state (self)->shows_moves);
  end_update (self);
}

void
qf_controller_play_another (QfController *self)
{
  g_autoptr (GRand) rand = g_rand_new ();
  g_autoptr (QfProblem) board = NULL;

  g_return_if_fail (QF_IS_CONTROLLER (self));

  if (!qf_controller_get_display_state (self)->can_play_another)
    return;

  /* A small board often scrambles back to its goal, and one with no moves always does. */
  for (int i = 0; board == NULL || (i < MAX_SCRAMBLES && board->puzzle->is_won (board)); i++)
    {
      g_autoptr (QfGrid) cells = self->problem->puzzle->scramble (self->problem, 0.5, rand);

      g_clear_pointer (&board, qf_problem_unref);
      board = qf_problem_with_cells (self->problem, cells);
    }

  begin_update (self);
  qf_document_edit (self->document, board);
  start_game (self, NULL, FALSE);
  end_update (self);
}
