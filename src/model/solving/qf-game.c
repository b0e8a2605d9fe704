#include "qf-game.h"

#include <glib/gi18n.h>

/* Boards with sides up to this length can be scrambled within one frame. */
#define MAX_SCRAMBLED_SIDE 256

/* The moves that win the game from one position. */
typedef struct
{
  QfProblem *position;
  QfGrid *moves;   /* NULL if there are none, or they are not known yet */
  gboolean given;  /* from the plan or an earlier entry, so no solution replaces it */
  gboolean fewest; /* the number of moves is proven minimal */
} RemainingMoves;

struct _QfGame
{
  QfProblem *board;
  QfSolution *par; /* the best solution of the starting board, or NULL */
  QfDocument *position;
  GArray *history; /* of RemainingMoves, indexed by the number of moves made */

  gboolean shows_moves;
  gboolean shows_hint;
  QfScene *scene; /* NULL when it is outdated */
};

static void
remaining_clear (gpointer data)
{
  RemainingMoves *remaining = data;

  g_clear_pointer (&remaining->position, qf_problem_unref);
  g_clear_pointer (&remaining->moves, qf_grid_unref);
}

static RemainingMoves *
get_remaining (QfGame *self)
{
  return &g_array_index (self->history, RemainingMoves, qf_document_get_depth (self->position));
}

static void
outdate (QfGame *self)
{
  g_clear_pointer (&self->scene, qf_scene_unref);
}

/* Takes ownership of @moves. They are dropped if they are used up before the game is won. */
static void
add_remaining (QfGame *self, const QfProblem *position, QfGrid *moves, gboolean fewest)
{
  RemainingMoves remaining = { qf_problem_ref (position), moves, .fewest = fewest };

  if (moves != NULL && qf_grid_is_blank (moves))
    g_clear_pointer (&remaining.moves, qf_grid_unref);
  remaining.given = remaining.moves != NULL;
  g_array_append_val (self->history, remaining);
}

QfGame *
qf_game_new (const QfProblem *board, const QfGrid *plan)
{
  QfGame *self = g_new0 (QfGame, 1);

  self->board = qf_problem_ref (board);
  self->position = qf_document_new (board, NULL);
  self->history = g_array_new (FALSE, FALSE, sizeof (RemainingMoves));
  g_array_set_clear_func (self->history, remaining_clear);
  add_remaining (self, board, qf_grid_ref (plan), FALSE);
  return self;
}

void
qf_game_free (QfGame *self)
{
  outdate (self);
  g_array_unref (self->history);
  g_object_unref (self->position);
  g_clear_pointer (&self->par, qf_solution_unref);
  qf_problem_unref (self->board);
  g_free (self);
}

QfDocument *
qf_game_get_position (QfGame *self)
{
  return self->position;
}

static gboolean
is_won (const QfProblem *position)
{
  return position->puzzle->is_won (position);
}

const QfProblem *
qf_game_update (QfGame *self)
{
  const RemainingMoves *remaining = get_remaining (self);

  self->shows_hint = FALSE;
  outdate (self);
  return remaining->given || is_won (remaining->position) ? self->board : remaining->position;
}

void
qf_game_set_solution (QfGame *self, const QfProblem *problem, const QfSolution *solution)
{
  RemainingMoves *remaining = get_remaining (self);

  if (problem == self->board)
    {
      g_clear_pointer (&self->par, qf_solution_unref);
      self->par = qf_solution_ref (solution);
    }
  if (problem == remaining->position && !remaining->given)
    {
      qf_grid_unref (remaining->moves);
      remaining->moves = solution->cost > 0 ? qf_grid_ref (solution->cells) : NULL;
    }
  if (problem == remaining->position && remaining->moves != NULL)
    remaining->fewest = qf_grid_sum (remaining->moves) == solution->lower_bound;
  outdate (self);
}

static QfGrid *
tick_off (const QfGrid *moves, QfCell cell)
{
  QfGrid *rest;

  if (moves == NULL || !qf_grid_get (moves, cell))
    return NULL;

  rest = qf_grid_copy (moves);
  qf_grid_set_value (rest, cell, qf_grid_get_value (moves, cell) - 1);
  return rest;
}

void
qf_game_move (QfGame *self, QfCell cell)
{
  RemainingMoves remaining = *get_remaining (self);
  g_autoptr (QfProblem) next = remaining.position->puzzle->play (remaining.position, cell);

  if (next == NULL || qf_problem_equal (next, remaining.position))
    return;

  g_array_set_size (self->history, qf_document_get_depth (self->position) + 1);
  add_remaining (self, next, tick_off (remaining.moves, cell), remaining.fewest);
  qf_document_edit (self->position, next);
}

static gboolean
find_next_move (QfGame *self, QfCell *cell)
{
  const RemainingMoves *remaining = get_remaining (self);

  *cell = (QfCell){ 0, -1 };
  return remaining->moves != NULL && !is_won (remaining->position) &&
         qf_grid_find_next (remaining->moves, cell);
}

gboolean
qf_game_hint (QfGame *self, QfCell *cell)
{
  self->shows_hint = find_next_move (self, cell);
  outdate (self);
  return self->shows_hint;
}

void
qf_game_show_moves (QfGame *self, gboolean show)
{
  self->shows_moves = show;
  outdate (self);
}

static void
add_marks (QfGame *self, QfDiagram *diagram)
{
  const RemainingMoves *remaining = get_remaining (self);
  g_autoptr (QfGrid) hint = NULL;
  QfCell cell;

  if (!find_next_move (self, &cell))
    return;

  if (self->shows_moves)
    qf_diagram_add_layer (diagram, QF_MARK_FLIP, remaining->moves,
                          remaining->fewest ? _ ("Flips") : _ ("Flips, not proven fewest"));
  else if (self->shows_hint)
    {
      hint = qf_grid_new (self->board->size);
      qf_grid_set (hint, cell, TRUE);
      qf_diagram_add_layer (diagram, QF_MARK_FLIP, hint,
                            remaining->fewest ? _ ("Flip this next")
                                              : _ ("Flip this next, not proven best"));
    }
}

/* While the remaining moves are marked, the headline says how many are left. */
static char *
make_headline (QfGame *self)
{
  const RemainingMoves *remaining = get_remaining (self);
  QfCell next;
  int n_left;

  if (!self->shows_moves || !find_next_move (self, &next))
    return remaining->position->puzzle->describe_progress (remaining->position,
                                                           qf_document_get_depth (self->position));

  n_left = (int) qf_grid_sum (remaining->moves);
  return g_strdup_printf (ngettext ("%'d flip to go", "%'d flips to go", n_left), n_left);
}

static QfScene *
make_scene (QfGame *self)
{
  const QfProblem *position = qf_document_get_problem (self->position);
  const QfPuzzle *puzzle = position->puzzle;
  guint n_moves = qf_document_get_depth (self->position);
  gboolean won = n_moves > 0 && is_won (position);
  g_autofree char *title = won ? g_strdup (_ ("You did it!")) : puzzle->describe_goal (position);
  QfScene *scene = qf_scene_new (position);

  scene->overlay = qf_diagram_new (position, position->cells, title);
  scene->source = qf_diagram_ref (scene->overlay);
  add_marks (self, scene->overlay);
  scene->headline = make_headline (self);
  scene->sentence = puzzle->describe_par (position, n_moves, self->par);
  if (won)
    scene->verdict =
        qf_verdict_new (QF_VERDICT_RIGHT, g_strdup (scene->headline), g_strdup (scene->sentence));
  return scene;
}

void
qf_game_present (QfGame *self, QfDisplayState *display_state)
{
  QfCell next;

  /* Keep the scene if nothing changed, because a new one makes the canvas repaint. */
  if (self->scene == NULL)
    self->scene = make_scene (self);

  display_state->scene = qf_scene_ref (self->scene);
  display_state->can_play_another =
      is_won (self->scene->problem) &&
      MAX (self->board->size.rows, self->board->size.columns) <= MAX_SCRAMBLED_SIDE;
  display_state->can_hint = find_next_move (self, &next);
  display_state->shows_moves = self->shows_moves;
}
