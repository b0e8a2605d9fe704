#include "qf-game.h"

#include <glib/gi18n.h>

#include "qf-signals.h"

struct _QfGame
{
  GObject parent_instance;

  QfProblem *board;
  QfSolver *par;
  QfDocument *position;
  QfSolver *solver;
  gboolean show_answer;
  gboolean show_hint;

  gboolean won;
  QfScene *scene;
  char *headline;
  char *sentence;
};

static guint changed_signal;
static guint hinted_signal;

G_DEFINE_FINAL_TYPE (QfGame, qf_game, G_TYPE_OBJECT)

static char *
make_headline (gboolean won, guint moves)
{
  if (won)
    return g_strdup_printf (ngettext ("Solved in %u flip", "Solved in %u flips", moves), moves);
  return g_strdup_printf (ngettext ("%u flip so far", "%u flips so far", moves), moves);
}

static char *
make_sentence (const QfSolution *par, gboolean won, guint moves)
{
  int best;

  if (par == NULL)
    return g_strdup (_ ("The fewest flips are not known yet."));
  if (par->status == QF_STATUS_IMPOSSIBLE)
    return g_strdup (_ ("No flips can solve this board."));

  best = (int) par->cost;
  if (par->lower_bound < par->cost)
    return g_strdup_printf (ngettext ("The best found is %d flip, not proven.",
                                      "The best found is %d flips, not proven.", best),
                            best);
  if (won && moves == (guint) best)
    return g_strdup (_ ("Nobody can do it in fewer."));
  return g_strdup_printf (ngettext ("The best is %d flip.", "The best is %d flips.", best), best);
}

/* The flips that finish from here, or NULL if there are none or they are not known yet. */
static const QfSolution *
get_way_on (QfGame *self)
{
  const QfSolution *solution = qf_solver_get_current (self->solver);

  return solution != NULL && solution->cells != NULL && solution->cost > 0 ? solution : NULL;
}

static QfCell
pick_hint (const QfSolution *way_on)
{
  QfCell cell = { 0, -1 };

  qf_grid_find_next (way_on->cells, &cell);
  return cell;
}

static void
add_marks (QfGame *self, QfPanel *panel, const QfSolution *way_on)
{
  gboolean proven = way_on->lower_bound == way_on->cost;

  if (self->show_answer)
    qf_panel_add_layer (panel, QF_MARK_FLIP, way_on->cells,
                        proven ? _ ("Flips to go") : _ ("Flips to go, not proven fewest"));
  if (self->show_hint)
    {
      g_autoptr (QfGrid) hint = qf_grid_new (self->board->size);

      qf_grid_set (hint, pick_hint (way_on), TRUE);
      qf_panel_add_layer (panel, QF_MARK_HINT, hint,
                          proven ? _ ("Flip this next") : _ ("Flip this next, not proven best"));
    }
}

static void
refresh (QfGame *self)
{
  static const char *const tasks[] = {
    [QF_GOAL_WHITE] = N_ ("Flip tiles until all are white"),
    [QF_GOAL_BLACK] = N_ ("Flip tiles until all are black"),
    [QF_GOAL_DRAWN] = N_ ("Flip tiles until they match the goal"),
  };
  const QfProblem *position = qf_document_get_problem (self->position);
  g_autoptr (QfGrid) goal = qf_rules_dup_goal (&position->rules, position->size);
  guint moves = qf_document_get_depth (self->position);
  const QfSolution *way_on = get_way_on (self);

  g_clear_pointer (&self->scene, qf_scene_unref);
  self->scene = qf_scene_new (position);
  self->scene->overlay = qf_panel_new (position, position->cells, _ (tasks[position->rules.goal]));
  self->scene->source = qf_panel_ref (self->scene->overlay);
  if (way_on != NULL)
    add_marks (self, self->scene->overlay, way_on);

  self->won = qf_grid_equal (position->cells, goal);
  g_free (self->headline);
  self->headline = make_headline (self->won, moves);
  g_free (self->sentence);
  self->sentence = make_sentence (qf_solver_get_current (self->par), self->won, moves);
  g_signal_emit (self, changed_signal, 0);
}

static void
moved_cb (QfGame *self)
{
  self->show_hint = FALSE;
  refresh (self);
}

static void
qf_game_finalize (GObject *object)
{
  QfGame *self = QF_GAME (object);

  qf_problem_unref (self->board);
  g_object_unref (self->par);
  g_object_unref (self->solver);
  g_object_unref (self->position);
  qf_scene_unref (self->scene);
  g_free (self->headline);
  g_free (self->sentence);

  G_OBJECT_CLASS (qf_game_parent_class)->finalize (object);
}

static void
qf_game_class_init (QfGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_game_finalize;

  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_GAME);
  hinted_signal = g_signal_new ("hinted", QF_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
qf_game_init (QfGame *self)
{
}

QfGame *
qf_game_new (const QfProblem *board, QfSolver *par)
{
  QfGame *self = g_object_new (QF_TYPE_GAME, NULL);

  self->board = qf_problem_ref (board);
  self->par = g_object_ref (par);
  self->position = qf_document_new (board);
  self->solver = qf_solver_new (self->position);

  qf_follow (self, self->position, "notify::problem", moved_cb);
  /* Restarting from a position that equals the board changes only the count. */
  qf_follow (self, self->position, "reset", moved_cb);
  qf_follow (self, self->solver, "solved", refresh);
  qf_follow (self, par, "solved", refresh);
  refresh (self);
  return self;
}

QfDocument *
qf_game_get_position (QfGame *self)
{
  return self->position;
}

QfSolver *
qf_game_get_solver (QfGame *self)
{
  return self->solver;
}

const QfScene *
qf_game_get_scene (QfGame *self)
{
  return self->scene;
}

const char *
qf_game_get_headline (QfGame *self)
{
  return self->headline;
}

const char *
qf_game_get_sentence (QfGame *self)
{
  return self->sentence;
}

gboolean
qf_game_is_won (QfGame *self)
{
  return self->won;
}

void
qf_game_restart (QfGame *self)
{
  qf_document_reset (self->position, self->board);
}

gboolean
qf_game_can_hint (QfGame *self)
{
  return get_way_on (self) != NULL;
}

void
qf_game_hint (QfGame *self)
{
  QfCell cell;

  if (!qf_game_can_hint (self))
    return;

  cell = pick_hint (get_way_on (self));
  self->show_hint = TRUE;
  refresh (self);
  g_signal_emit (self, hinted_signal, 0, &(QfRect){ cell.row, cell.column, 1, 1 });
}

gboolean
qf_game_get_show_answer (QfGame *self)
{
  return self->show_answer;
}

void
qf_game_set_show_answer (QfGame *self, gboolean show)
{
  if (self->show_answer == show)
    return;

  self->show_answer = show;
  refresh (self);
}
