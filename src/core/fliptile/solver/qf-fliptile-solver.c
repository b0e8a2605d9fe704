#include "qf-fliptile-solver.h"

#include "qf-reach.h"
#include "qf-search.h"
#include "qf-system-cache.h"

/* Roughly how many invariants can be computed in the time that it takes to solve one board. */
#define INVARIANTS_PER_SOLVE 4

/* One board as a coset: all the sets of flips that solve it. */
typedef struct
{
  QfSize size;
  QfControl *control;
  QfSystem *system;
  guint64 *result; /* one answer, or the proof that there is none */
  gboolean solvable;
  QfCoset answers;
  gint64 least_flips; /* a lower bound: the flips needed to touch every wrong tile */
} Board;

static void
board_clear (Board *self)
{
  g_clear_pointer (&self->system, qf_system_unref);
  g_clear_pointer (&self->result, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Board, board_clear)

static guint64 *
dup_tiles_to_turn (const QfProblem *problem)
{
  g_autoptr (QfGrid) goal = qf_rules_dup_goal_near (&problem->rules, problem->cells);
  g_autoptr (QfGrid) wrong = qf_grid_combine (problem->cells, QF_GRID_XOR, goal);
  guint64 *tiles = qf_bits_new ((gsize) problem->size.rows * problem->size.columns);

  qf_system_pack (wrong, tiles);
  return tiles;
}

/* A tile's class for the chessboard split: whether its row and its column are odd. */
static int
class_of_tile (gconstpointer layout, gsize tile)
{
  const QfSize *size = layout;

  return (int) (tile / size->columns % 2 * 2 + tile % size->columns % 2);
}

static gboolean
board_init (Board *self, const QfProblem *problem, QfControl *control, GError **error)
{
  g_autofree guint64 *tiles = dup_tiles_to_turn (problem);
  QfSystem *system = qf_system_obtain (problem, control, error);

  if (system == NULL)
    return FALSE;

  self->size = problem->size;
  self->control = control;
  self->system = system;
  self->least_flips = qf_reach_count_least_flips (
      &problem->rules, problem->size, qf_bits_count (tiles, qf_bits_words (system->n_cells)));
  self->result = qf_bits_new (system->n_cells);
  self->solvable = system->solve (system, tiles, self->result);
  self->answers = (QfCoset){
    .length = system->n_cells,
    .dimension = system->nullity,
    .origin = self->result,
    .add_chosen = system->add_quiet,
    .basis = system,
    .class_of = class_of_tile,
    .layout = &problem->size,
  };
  return TRUE;
}

static QfSolution *
solution_new (const Board *board, const QfSearchResult *outcome)
{
  QfSolution *solution = qf_solution_new (outcome->proven ? QF_STATUS_OPTIMAL : QF_STATUS_UNPROVEN);

  solution->cells = qf_system_unpack (outcome->member, board->size);
  solution->cost = outcome->weight;
  solution->lower_bound = MAX (outcome->lower_bound, board->least_flips);
  solution->seconds_to_prove = outcome->seconds_to_prove;
  return solution;
}

static void
post_best (const QfSearchResult *outcome, gpointer user_data)
{
  const Board *board = user_data;
  g_autoptr (QfSolution) best = solution_new (board, outcome);

  qf_control_post_best (board->control, best);
}

QfSolution *
qf_fliptile_solve (const QfProblem *problem, QfControl *control, GError **error)
{
  const QfSolution *resume = qf_control_get_limits (control)->resume;
  g_autoptr (QfSolution) solution = NULL;
  g_auto (Board) board = { 0 };
  QfSearch *search;

  if (!board_init (&board, problem, control, error))
    return NULL;

  if (!board.solvable)
    {
      solution = qf_solution_new (QF_STATUS_IMPOSSIBLE);
      solution->proof = qf_system_unpack (board.result, problem->size);
      return g_steal_pointer (&solution);
    }

  search = qf_search_run (&board.answers, resume != NULL ? resume->detail : NULL, control,
                          control != NULL ? post_best : NULL, &board);
  solution = solution_new (&board, qf_search_get_outcome (search));
  solution->detail = search;
  solution->free_detail = (GDestroyNotify) qf_search_free;

  if (qf_control_set_error_if_cancelled (control, error))
    return NULL;
  return g_steal_pointer (&solution);
}

gboolean
qf_fliptile_count_best (const QfProblem *problem, const QfSolution *solution, QfControl *control,
                        QfCount *count)
{
  if (solution->status == QF_STATUS_IMPOSSIBLE)
    {
      *count = qf_count_exact (0);
      return TRUE;
    }
  return solution->detail != NULL && qf_search_count_lightest (solution->detail, count);
}

QfGrid *
qf_fliptile_nth_best (const QfProblem *problem, const QfSolution *solution, guint64 index,
                      QfControl *control, GError **error)
{
  g_autofree guint64 *flips = NULL;
  g_auto (Board) board = { 0 };

  if (index == 0)
    return qf_grid_ref (solution->cells);
  if (!board_init (&board, problem, control, error))
    return NULL;

  flips = qf_search_dup_nth_lightest (solution->detail, &board.answers, index, control, error);
  return flips != NULL ? qf_system_unpack (flips, problem->size) : NULL;
}

/* Removes candidates that one invariant rules out. A board is solvable when it overlaps every
 * invariant in an even number of tiles. So a tile that makes it solvable lies in each invariant
 * with an odd overlap, and in no other. */
static void
filter_by_invariant (const QfSystem *system, const guint64 *tiles, int index, guint64 *candidates)
{
  const gsize n_words = qf_bits_words (system->n_cells);
  g_autofree guint64 *invariant = qf_bits_new (system->n_cells);
  guint64 invert;

  system->add_invariant (system, index, invariant);
  invert = qf_bits_dot (invariant, tiles, n_words) ? 0 : G_MAXUINT64;
  for (gsize word = 0; word < n_words; word++)
    candidates[word] &= invariant[word] ^ invert;
}

static gboolean
is_remedy (const QfSystem *system, guint64 *tiles, gsize tile)
{
  g_autofree guint64 *result = qf_bits_new (system->n_cells);
  gboolean solvable;

  qf_bits_toggle (tiles, tile);
  solvable = system->solve (system, tiles, result);
  qf_bits_toggle (tiles, tile);
  return solvable;
}

/* Filters the candidates by invariants, until it is quicker to solve the board for each remaining
 * candidate. */
static gboolean
keep_remedies (const QfSystem *system, guint64 *tiles, guint64 *candidates, QfControl *control,
               GError **error)
{
  const gsize n_words = qf_bits_words (system->n_cells);
  int n_left = system->n_invariants;

  while (n_left > 0 && n_left < INVARIANTS_PER_SOLVE * qf_bits_count (candidates, n_words))
    {
      if (qf_control_set_error_if_cancelled (control, error))
        return FALSE;
      filter_by_invariant (system, tiles, system->n_invariants - n_left--, candidates);
    }

  for (gsize word = 0; n_left > 0 && word < n_words; word++)
    for (guint64 untried = candidates[word]; untried != 0; untried &= untried - 1)
      {
        gsize tile = word * 64 + __builtin_ctzll (untried);

        if (qf_control_set_error_if_cancelled (control, error))
          return FALSE;
        if (!is_remedy (system, tiles, tile))
          qf_bits_toggle (candidates, tile);
      }
  return TRUE;
}

QfGrid *
qf_fliptile_find_remedies (const QfProblem *problem, QfControl *control, GError **error)
{
  g_autofree guint64 *tiles = dup_tiles_to_turn (problem);
  g_auto (Board) board = { 0 };

  if (!board_init (&board, problem, control, error))
    return NULL;
  if (board.solvable)
    return qf_grid_new (problem->size);

  /* Only a tile in the proof of impossibility can make the board solvable. */
  if (!keep_remedies (board.system, tiles, board.result, control, error))
    return NULL;
  return qf_system_unpack (board.result, problem->size);
}

QfGrid *
qf_fliptile_pick_quiet_flips (const QfProblem *problem, GRand *rand)
{
  g_autoptr (QfSystem) system = qf_system_obtain (problem, NULL, NULL);
  g_autofree guint64 *choice = qf_bits_new (system->nullity);
  g_autofree guint64 *flips = qf_bits_new (system->n_cells);

  while (system->nullity > 0 && qf_bits_find_first (choice, qf_bits_words (system->nullity)) < 0)
    for (int i = 0; i < system->nullity; i++)
      if (g_rand_boolean (rand))
        qf_bits_toggle (choice, i);

  system->add_quiet (system, choice, system->n_cells, flips);
  return qf_system_unpack (flips, problem->size);
}

int
qf_fliptile_get_nullity (const QfProblem *problem)
{
  g_autoptr (QfSystem) system = qf_system_obtain (problem, NULL, NULL);

  return system->nullity;
}
