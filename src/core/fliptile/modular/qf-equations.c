/* Each row of the table holds the change that some flips make to the tiles, followed by those
 * flips. Adding rows preserves that, so a row whose first half is zero holds flips that change
 * nothing.
 *
 * The second half of the transposed table holds the invariants: tile weights whose weighted sum no
 * flip changes. For any k, a board is solvable exactly when it has the same sums as the goal.
 *
 * If the goal is that all tiles are the same, an extra free move advances every tile. */

#include "qf-equations.h"

#include <string.h>

#include "qf-reach.h"
#include "qf-residues.h"

static int
count_cells (const QfProblem *problem)
{
  return problem->size.rows * problem->size.columns;
}

static QfCell
get_cell (QfSize size, int index)
{
  return (QfCell){ index / size.columns, index % size.columns };
}

static void
pack (const QfGrid *grid, guint8 *vector)
{
  int columns = qf_grid_get_size (grid).columns;

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (grid, &cell);)
    vector[cell.row * columns + cell.column] = qf_grid_get_value (grid, cell);
}

QfGrid *
qf_equations_unpack (const guint8 *vector, QfSize size)
{
  QfGrid *grid = qf_grid_new (size);

  for (int i = 0; i < size.rows * size.columns; i++)
    if (vector[i] != 0)
      qf_grid_set_value (grid, get_cell (size, i), vector[i]);
  return grid;
}

/* The table of moves: a row for each cell, and a last row for the free move that advances every
 * tile. */
static guint8 *
tabulate_moves (const QfProblem *problem)
{
  int n = count_cells (problem);
  guint8 *moves = g_malloc0_n (n + 1, n);

  for (int i = 0; i < n; i++)
    {
      QfCell cell = get_cell (problem->size, i);
      g_autoptr (QfGrid) turned = qf_reach_of_cell (&problem->rules, problem->size, cell);

      pack (turned, moves + i * n);
      moves[n * n + i] = problem->rules.goal == QF_GOAL_SAME && !qf_problem_is_hole (problem, cell);
    }
  return moves;
}

/* Writes each tile's state minus its goal state, modulo k, to @vector. */
static void
pack_excess (const QfProblem *problem, guint8 *vector)
{
  g_autoptr (QfGrid) goal = qf_rules_dup_goal (&problem->rules, problem->size);
  g_autoptr (QfGrid) excess = qf_tiles_add (problem->cells, goal, -1, problem->states.count);

  pack (excess, vector);
}

gboolean
qf_equations_solve (const QfProblem *problem, guint8 **origin, GPtrArray **parts,
                    QfControl *control, GError **error)
{
  int n = count_cells (problem);
  g_autoptr (QfHowell) table = qf_howell_new (2 * n, problem->states.count);
  g_autofree guint8 *moves = tabulate_moves (problem);
  g_autofree guint8 *row = g_malloc0_n (2, n);

  /* qf_howell_insert() overwrites each row with zeros. */
  for (int i = 0; i <= n; i++)
    {
      if (qf_control_set_error_if_cancelled (control, error))
        return FALSE;
      memcpy (row, moves + i * n, n);
      if (i < n)
        row[n + i] = qf_rules_can_press (&problem->rules, get_cell (problem->size, i));
      qf_howell_insert (table, row);
    }

  pack_excess (problem, row);
  qf_howell_reduce (table, row, 0);
  if (qf_residues_weigh (row, n) > 0)
    return TRUE;

  qf_howell_tidy (table, n);
  *origin = g_memdup2 (row + n, n);
  *parts = qf_modular_parts_new (table, n, *origin, n, problem->states.count);
  return TRUE;
}

/* The invariants are the rows of the result that start in column n + 1 or later. */
static QfHowell *
find_invariants (const QfProblem *problem, QfControl *control, GError **error)
{
  int n = count_cells (problem);
  g_autoptr (QfHowell) table = qf_howell_new (2 * n + 1, problem->states.count);
  g_autofree guint8 *moves = tabulate_moves (problem);
  g_autofree guint8 *row = g_malloc0 (2 * n + 1);

  for (int tile = 0; tile < n; tile++)
    {
      if (qf_control_set_error_if_cancelled (control, error))
        return NULL;
      for (int move = 0; move <= n; move++)
        row[move] = moves[move * n + tile];
      row[n + 1 + tile] = !qf_problem_is_hole (problem, get_cell (problem->size, tile));
      qf_howell_insert (table, row);
    }
  qf_howell_tidy (table, n + 1);
  return g_steal_pointer (&table);
}

/* Removes the one-tile changes that do not satisfy @invariant. @changes has, for each tile, a bit
 * for each amount that may still make the board solvable. */
static void
sift_changes (guint *changes, const guint8 *invariant, int fault, int n, int k)
{
  for (int tile = 0; tile < n; tile++)
    for (int amount = 0; amount < k && changes[tile] != 0; amount++)
      if ((fault + amount * invariant[tile]) % k != 0)
        changes[tile] &= ~(1U << amount);
}

gboolean
qf_equations_refute (const QfProblem *problem, QfGrid **proof, QfGrid **remedies,
                     QfControl *control, GError **error)
{
  int n = count_cells (problem);
  int k = problem->states.count;
  g_autoptr (QfHowell) table = find_invariants (problem, control, error);
  g_autofree guint8 *excess = g_malloc0 (n);
  g_autofree guint *changes = g_new (guint, n);
  const guint8 *lightest = NULL;

  if (table == NULL)
    return FALSE;

  pack_excess (problem, excess);
  for (int tile = 0; tile < n; tile++)
    changes[tile] = (1U << k) - 1;
  for (int tile = 0; tile < n; tile++)
    {
      const guint8 *row = qf_howell_get_row (table, n + 1 + tile);
      const guint8 *invariant = row != NULL ? row + n + 1 : NULL;
      int fault = invariant != NULL ? qf_residues_dot (invariant, excess, n, k) : 0;

      if (invariant != NULL)
        sift_changes (changes, invariant, fault, n, k);
      if (fault != 0 &&
          (lightest == NULL || qf_residues_weigh (invariant, n) < qf_residues_weigh (lightest, n)))
        lightest = invariant;
    }

  g_assert (lightest != NULL);
  *proof = qf_equations_unpack (lightest, problem->size);
  *remedies = qf_grid_new (problem->size);
  for (int tile = 0; tile < n; tile++)
    qf_grid_set_value (*remedies, get_cell (problem->size, tile),
                       MAX (g_bit_nth_lsf (changes[tile], 0), 0));
  return TRUE;
}
