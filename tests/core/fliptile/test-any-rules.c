/* Wires, buttons, goals and every number of states, against all sets of presses. */

#include <math.h>

#include "qf-fliptile-model.h"
#include "qf-fliptile.h"
#include "qf-reach.h"

#define MAX_CELLS 12
#define MAX_SETS 7000

/* A board in plain numbers. */
typedef struct
{
  QfProblem *problem;
  int k, n;
  int turns[MAX_CELLS][MAX_CELLS];
  gboolean pressable[MAX_CELLS], is_tile[MAX_CELLS];
  int tiles[MAX_CELLS], goal[MAX_CELLS];
  gboolean same;
} Board;

static void
board_clear (Board *self)
{
  qf_problem_unref (self->problem);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Board, board_clear)

static QfCell
cell_of (QfSize size, int index)
{
  return (QfCell){ index / size.columns, index % size.columns };
}

static QfGrid *
grid_of (QfSize size, const int *values)
{
  QfGrid *grid = qf_grid_new (size);

  for (int i = 0; i < size.rows * size.columns; i++)
    qf_grid_set_value (grid, cell_of (size, i), values[i]);
  return grid;
}

static gboolean
chance (double probability)
{
  return g_test_rand_double () < probability;
}

static void
roll_moves (Board *self, QfSize size, QfReach reach, QfWires *wires)
{
  double wired = g_test_rand_int_range (0, 3) / 2.0;
  double density = g_test_rand_double_range (0.1, 0.7);

  for (int i = 0; i < self->n; i++)
    {
      gboolean has_wire = chance (wired);
      g_autoptr (QfGrid) wire = NULL;
      QfCell a = cell_of (size, i);

      self->pressable[i] = has_wire || (self->is_tile[i] && reach == QF_REACH_PLUS);
      for (int j = 0; j < self->n && self->pressable[i]; j++)
        {
          QfCell b = cell_of (size, j);

          if (self->is_tile[j] && has_wire)
            self->turns[i][j] = chance (density) ? g_test_rand_int_range (1, self->k) : 0;
          else if (self->is_tile[j])
            self->turns[i][j] = ABS (a.row - b.row) + ABS (a.column - b.column) <= 1;
        }
      wire = grid_of (size, self->turns[i]);
      qf_wires_set (wires, a, has_wire ? wire : NULL);
    }
}

/* Half of the boards are scrambled from the goal, since most others are impossible. */
static void
roll_tiles (Board *self, QfGoal goal)
{
  gboolean scrambled = g_test_rand_bit ();
  int level = goal == QF_GOAL_WHITE   ? 0
              : goal == QF_GOAL_BLACK ? self->k - 1
                                      : g_test_rand_int_range (0, self->k);

  for (int j = 0; j < self->n; j++)
    if (self->is_tile[j])
      {
        self->goal[j] = goal == QF_GOAL_DRAWN ? g_test_rand_int_range (0, self->k) : level;
        self->tiles[j] = scrambled ? self->goal[j] : g_test_rand_int_range (0, self->k);
      }
  g_assert (self->k > 1);
  for (int i = 0; i < self->n; i++)
    for (int j = 0, times = g_test_rand_int_range (0, self->k); j < self->n; j++)
      self->tiles[j] = (self->tiles[j] + times * self->turns[i][j]) % self->k;
}

static Board
roll_board (int k)
{
  int most = (int) (log (MAX_SETS) / log (k));
  int rows = g_test_rand_int_range (1, 4);
  QfSize size = { rows, g_test_rand_int_range (1, most / rows + 1) };
  Board self = { .k = k, .n = size.rows * size.columns };
  g_autoptr (QfWires) wires = qf_wires_new (size, NULL);
  g_autoptr (QfGrid) holes = qf_test_random_grid (size, g_test_rand_int_range (0, 3) * 0.3);
  g_autoptr (QfGrid) cells = NULL;
  g_autoptr (QfGrid) goal = NULL;
  QfRules rules = { .reach = chance (0.4) ? QF_REACH_NONE : QF_REACH_PLUS, .states.count = k };

  rules.goal = g_test_rand_int_range (0, QF_GOAL_SAME + 1);
  self.same = rules.goal == QF_GOAL_SAME;
  for (int i = 0; i < self.n; i++)
    self.is_tile[i] = !qf_grid_get (holes, cell_of (size, i));
  roll_moves (&self, size, rules.reach, wires);
  roll_tiles (&self, rules.goal);

  rules.holes = holes;
  rules.wires = wires;
  goal = grid_of (size, self.goal);
  rules.drawn_goal = goal;
  cells = grid_of (size, self.tiles);
  self.problem = qf_problem_new (&qf_fliptile, cells, &rules, NULL);
  return self;
}

static gboolean
wins (const Board *self, const int *presses)
{
  int first = -1;

  for (int j = 0; j < self->n; j++)
    {
      int state = self->tiles[j];

      if (!self->is_tile[j])
        continue;
      for (int i = 0; i < self->n; i++)
        state += presses[i] * self->turns[i][j];
      state %= self->k;
      first = first < 0 ? state : first;
      if (state != (self->same ? first : self->goal[j]))
        return FALSE;
    }
  return TRUE;
}

/* In the order of the tie-break. */
static gboolean
next_presses (const Board *self, int *presses)
{
  for (int i = self->n - 1; i >= 0; i--)
    {
      if (self->pressable[i] && ++presses[i] < self->k)
        return TRUE;
      presses[i] = 0;
    }
  return FALSE;
}

static GPtrArray *
list_best (const Board *self)
{
  GPtrArray *best = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_grid_unref);
  int presses[MAX_CELLS] = { 0 };
  int least = G_MAXINT;

  do
    {
      int cost = 0;

      for (int i = 0; i < self->n; i++)
        cost += presses[i];
      if (cost > least || !wins (self, presses))
        continue;
      if (cost < least)
        g_ptr_array_set_size (best, 0);
      least = cost;
      g_ptr_array_add (best, grid_of (self->problem->size, presses));
    }
  while (next_presses (self, presses));
  return best;
}

static int
weigh (const Board *self, const QfGrid *proof, const int *values)
{
  int sum = 0;

  for (int j = 0; j < self->n; j++)
    sum += qf_grid_get_value (proof, cell_of (self->problem->size, j)) * values[j];
  return sum % self->k;
}

static void
check_proof (const Board *self, const QfGrid *proof)
{
  g_assert_cmpint (qf_grid_find_highest (proof), <, self->k);
  for (int i = 0; i < self->n; i++)
    {
      g_assert_cmpint (weigh (self, proof, self->turns[i]), ==, 0);
      g_assert_true (self->is_tile[i] || !qf_grid_get (proof, cell_of (self->problem->size, i)));
    }
  for (int state = 0; state < self->k; state++)
    g_assert_cmpint (weigh (self, proof, self->tiles), !=,
                     self->same ? qf_grid_sum (proof) * state % self->k
                                : weigh (self, proof, self->goal));
}

/* The solver is trusted for this, as it is checked on the same kind of board. */
static void
check_remedies (const Board *self, const QfSolution *solution)
{
  const QfProblem *problem = self->problem;
  g_autoptr (QfGrid) remedies = qf_fliptile_dup_remedies (problem, solution, NULL, NULL);

  for (int j = 0; j < self->n; j++)
    {
      QfCell cell = cell_of (problem->size, j);
      gboolean mends = FALSE;

      for (int state = 0; state < self->k; state++)
        {
          g_autoptr (QfGrid) cells = qf_grid_copy (problem->cells);
          g_autoptr (QfProblem) changed = NULL;
          g_autoptr (QfSolution) other = NULL;

          qf_grid_set_value (cells, cell, state);
          changed = qf_problem_with_cells (problem, cells);
          other = qf_fliptile.solve (changed, NULL, NULL);
          mends |= other->status != QF_STATUS_IMPOSSIBLE;
        }
      g_assert_cmpint (qf_grid_get (remedies, cell), ==, mends);
    }
}

static void
check_every_best (const QfProblem *problem, const QfSolution *solution, GPtrArray *best)
{
  for (guint i = 0, n_best = best->len; i < n_best; i++)
    {
      g_autoptr (QfGrid) cells = qf_fliptile.nth_best (problem, solution, i, NULL, NULL);
      g_autoptr (QfAnswer) answer = qf_answer_new_for_cells (cells);
      g_autoptr (QfVerdict) verdict = qf_judge (problem, solution, answer, NULL, NULL);
      guint found;

      g_assert_true (
          g_ptr_array_find_with_equal_func (best, cells, (GEqualFunc) qf_grid_equal, &found));
      g_ptr_array_remove_index (best, found);
      g_assert_cmpint (verdict->kind, ==, i == 0 ? QF_VERDICT_RIGHT : QF_VERDICT_NOT_FIRST);
    }
}

/* Each step shows the board as the same moves leave it in a game, which the last of them wins. */
static void
check_playing (const QfProblem *problem, const QfSolution *solution)
{
  g_autoptr (QfProblem) position = qf_problem_ref (problem);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  QfComparison comparison = { problem, solution, answer };

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (solution->cells, &cell);)
    for (int i = 0; i < qf_grid_get_value (solution->cells, cell); i++)
      {
        g_autoptr (QfProblem) next = qf_fliptile.play (position, cell);
        g_autoptr (QfScene) scene = NULL;

        g_assert_false (qf_fliptile.is_won (position));
        qf_problem_assign (&position, next);
        comparison.step++;
        scene = qf_annotate (&comparison, NULL, NULL);
        g_assert_cmpint (scene->n_steps, ==, solution->cost);
        g_assert_true (qf_grid_equal (scene->overlay->cells, position->cells));
      }
  g_assert_true (qf_fliptile.is_won (position));
}

static void
check_turning (const QfProblem *problem, const QfSolution *solution)
{
  QfTurn turn = g_test_rand_int_range (0, QF_TURN_TRANSPOSE + 1);
  g_autoptr (QfProblem) turned = qf_problem_turn (problem, turn);
  g_autoptr (QfGrid) presses = qf_grid_turn (solution->cells, turn);
  g_autoptr (QfGrid) board = qf_fliptile_play (turned, presses);

  g_assert_true (qf_fliptile_is_solved (turned, board));
}

static void
test_against_all_presses (gconstpointer data)
{
  int n_impossible = 0;
  int n_tied = 0;

  for (int round = 0; round < (g_test_thorough () ? 20000 : 600); round++)
    {
      g_auto (Board) board = roll_board (GPOINTER_TO_INT (data));
      g_autoptr (GPtrArray) best = list_best (&board);
      g_autoptr (QfSolution) solution = qf_fliptile.solve (board.problem, NULL, NULL);
      QfCount count;

      g_assert_true (qf_fliptile.count_best (board.problem, solution, NULL, &count));
      g_assert_cmpuint (qf_count_saturate (count), ==, best->len);
      g_assert_cmpint (solution->status, ==,
                       best->len > 0 ? QF_STATUS_OPTIMAL : QF_STATUS_IMPOSSIBLE);
      n_impossible += best->len == 0;
      n_tied += best->len > 1;
      if (best->len == 0)
        {
          check_proof (&board, solution->proof);
          check_remedies (&board, solution);
          continue;
        }

      g_assert_true (qf_grid_equal (solution->cells, best->pdata[0]));
      g_assert_cmpint (solution->cost, ==, qf_grid_sum (best->pdata[0]));
      g_assert_cmpint (solution->lower_bound, ==, solution->cost);
      check_every_best (board.problem, solution, best);
      check_playing (board.problem, solution);
      check_turning (board.problem, solution);
    }
  g_assert_cmpint (n_impossible, >, 0);
  g_assert_cmpint (n_tied, >, 0);
}

/* A row of @n_tiles, under @n_buttons with random wires, scrambled by them. */
static QfProblem *
roll_levers (int k, int n_tiles, int n_buttons, GRand *rand)
{
  QfSize size = { 2, MAX (n_tiles, n_buttons) };
  g_autoptr (QfGrid) holes = qf_grid_new (size);
  g_autoptr (QfWires) wires = qf_wires_new (size, NULL);
  g_autoptr (QfProblem) blank = NULL;
  g_autoptr (QfGrid) cells = NULL;

  qf_grid_fill (holes, (QfRect){ 0, 0, 2, size.columns }, TRUE);
  qf_grid_fill (holes, (QfRect){ 0, 0, 1, n_tiles }, FALSE);
  for (int i = 0; i < n_buttons; i++)
    {
      g_autoptr (QfGrid) wire = qf_grid_new_random_values (size, k, 0.6, rand);

      qf_wires_set (wires, (QfCell){ 1, i }, wire);
    }
  blank = qf_problem_new (
      &qf_fliptile, holes,
      &(QfRules){ .reach = QF_REACH_NONE, .holes = holes, .wires = wires, .states.count = k },
      NULL);
  cells = qf_fliptile.scramble (blank, 0.7, rand);
  return qf_problem_with_cells (blank, cells);
}

/* A search that is stopped after every round, and taken up again, ends as one that never was. */
static void
test_stop_and_resume (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (QfProblem) problem = roll_levers (4, 19, 31, rand);
  g_autoptr (QfSolution) whole = qf_fliptile.solve (problem, NULL, NULL);
  g_autoptr (QfSolution) so_far = NULL;
  QfCount counts[2];
  int n_rounds = 0;

  do
    {
      g_autoptr (QfSolution) earlier = g_steal_pointer (&so_far);
      g_autoptr (QfControl) control = qf_control_new (&(QfJobLimits){ .resume = earlier }, NULL);
      g_autoptr (QfGrid) board = NULL;

      qf_control_stop (control);
      so_far = qf_fliptile.solve (problem, control, NULL);
      board = qf_fliptile_play (problem, so_far->cells);
      g_assert_true (qf_grid_is_blank (board));
      g_assert_cmpint (so_far->lower_bound, <=, whole->cost);
      g_assert_cmpint (qf_fliptile.count_best (problem, so_far, NULL, &counts[0]), ==,
                       so_far->status == QF_STATUS_OPTIMAL);
      n_rounds++;
    }
  while (so_far->status == QF_STATUS_UNPROVEN);

  g_assert_cmpint (n_rounds, >, 1);
  g_assert_true (qf_grid_equal (so_far->cells, whole->cells));
  g_assert_true (qf_fliptile.count_best (problem, whole, NULL, &counts[1]));
  g_assert_cmpuint (qf_count_saturate (counts[0]), ==, qf_count_saturate (counts[1]));
}

/* Each of 176 islands of two tiles needs two flips, shared out in any of three ways. */
static void
test_islands (void)
{
  QfSize size = { 32, 32 };
  g_autoptr (QfGrid) holes = qf_grid_new (size);
  g_autoptr (QfGrid) cells = qf_grid_new (size);
  g_autoptr (QfProblem) problem = NULL;
  g_autoptr (QfSolution) solution = NULL;
  g_autofree char *optima = NULL;
  QfCount count;

  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    qf_grid_set (holes, cell, cell.row % 2 == 1 || cell.column % 3 == 2);
  qf_grid_fill_value (cells, (QfRect){ 0, 0, 32, 32 }, 4);
  problem =
      qf_problem_new (&qf_fliptile, cells, &(QfRules){ .holes = holes, .states.count = 6 }, NULL);
  solution = qf_fliptile.solve (problem, NULL, NULL);

  g_assert_cmpint (solution->status, ==, QF_STATUS_OPTIMAL);
  g_assert_cmpint (solution->cost, ==, 2 * 176);
  g_assert_cmpint (qf_grid_get_value (solution->cells, (QfCell){ 0, 1 }), ==, 2);
  g_assert_true (qf_fliptile.count_best (problem, solution, NULL, &count));
  optima = qf_count_to_string (count);
  g_assert_cmpstr (optima, ==, "9.4e83");
}

static void
test_cancelled (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (QfProblem) problem = roll_levers (3, 4, 8, rand);
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autoptr (GError) error = NULL;

  qf_control_cancel (control);
  g_assert_null (qf_fliptile.solve (problem, control, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_resizing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (QfProblem) problem = roll_levers (5, 4, 4, rand);
  g_autoptr (QfProblem) padded = qf_problem_resize (problem, (QfSize){ 5, 7 }, QF_FIT_PAD, NULL);
  g_autoptr (QfProblem) back = qf_problem_resize (padded, problem->size, QF_FIT_CROP, NULL);
  g_autoptr (GError) scaling = NULL;
  g_autoptr (GError) growing = NULL;
  g_autoptr (GError) refilling = NULL;

  g_assert_true (qf_problem_equal (problem, back));
  g_assert_null (qf_problem_resize (problem, (QfSize){ 4, 8 }, QF_FIT_SCALE, &scaling));
  qf_assert_says (scaling->message, "wires cannot be scaled");
  g_assert_null (qf_problem_resize (problem, (QfSize){ 2, 33 }, QF_FIT_PAD, &growing));
  qf_assert_says (growing->message, "at most 32 × 32");
  g_assert_null (qf_problem_refill (problem, padded->cells, &refilling));
  qf_assert_says (refilling->message, "do not fit");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (int k = 2; k <= QF_MAX_STATES; k++)
    {
      g_autofree char *path = g_strdup_printf ("/any-rules/against-all-presses/%d-states", k);

      g_test_add_data_func (path, GINT_TO_POINTER (k), test_against_all_presses);
    }
  g_test_add_func ("/any-rules/stop-and-resume", test_stop_and_resume);
  g_test_add_func ("/any-rules/islands", test_islands);
  g_test_add_func ("/any-rules/cancelled", test_cancelled);
  g_test_add_func ("/any-rules/resizing", test_resizing);
  return g_test_run ();
}
