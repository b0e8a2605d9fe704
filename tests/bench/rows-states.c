/* Boards with more than two states. */

#include "bench.h"
#include "qf-transform.h"

#define PENCIL_SIDE 10

static QfProblem *
scrambled (const QfProblem *blank, GRand *rand)
{
  g_autoptr (QfGrid) cells = qf_fliptile.scramble (blank, 1 - 1.0 / blank->states.count, rand);

  return qf_problem_with_cells (blank, cells);
}

/* The largest board, with every cell wired at random. It has @nullity more presses than tiles, so
 * there are at least k^@nullity answers, and they differ nearly everywhere. That leaves the search
 * nothing to cut off or to split. */
static QfProblem *
densely_wired (int k, int nullity)
{
  const QfSize size = { QF_RULES_MAX_WIRED_SIDE, QF_RULES_MAX_WIRED_SIDE };
  g_autoptr (GRand) rand = g_rand_new_with_seed (k);
  g_autoptr (QfWires) wires = qf_wires_new (size, NULL);
  g_autoptr (QfGrid) holes = qf_grid_new (size);
  g_autoptr (QfProblem) blank = NULL;

  qf_grid_fill (holes, (QfRect){ size.rows - 1, 0, 1, nullity }, TRUE);
  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    {
      g_autoptr (QfGrid) wire = qf_grid_new_random_values (size, k, 1 - 1.0 / k, rand);

      qf_wires_set (wires, cell, wire);
    }
  blank = qf_problem_new (&qf_fliptile, holes,
                          &(QfRules){ .holes = holes, .wires = wires, .states.count = k }, NULL);
  return scrambled (blank, rand);
}

static void
solve (gpointer problem)
{
  qf_solution_unref (qf_fliptile.solve (problem, NULL, NULL));
}

void
bench_states_proven (void)
{
  /* For each k, the power that is nearest to 10⁷. */
  static const int nullities[] = {
    [3] = 15, [4] = 12, [5] = 10, [6] = 9, [7] = 8, [8] = 8, [9] = 7
  };
  double slowest = 0;
  int slowest_k = 0;

  for (int k = 3; k <= QF_MAX_STATES; k++)
    {
      g_autoptr (QfProblem) problem = densely_wired (k, nullities[k]);
      double seconds = bench_time (solve, problem, 1);

      slowest_k = seconds > slowest ? k : slowest_k;
      slowest = MAX (slowest, seconds);
    }
  bench_report ("About 10⁷ answers, 3 to 9 states", "proven in 10 s",
                slowest <= QF_DEFAULT_TIME_LIMIT, "%.1f s", slowest);
  bench_note ("The slowest has %d states", slowest_k);
}

void
bench_states_pencil (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double slowest = 0;

  for (int k = 3; k <= QF_MAX_STATES; k++)
    {
      g_autoptr (QfGrid) cells =
          qf_grid_new_random_values ((QfSize){ PENCIL_SIDE, PENCIL_SIDE }, k, 0.5, rand);
      g_autoptr (QfProblem) drawn =
          qf_problem_new (&qf_fliptile, cells, &(QfRules){ .states.count = k }, NULL);
      g_autoptr (QfProblem) solvable = scrambled (drawn, rand);
      double seconds[] = { bench_time (solve, drawn, 3), bench_time (solve, solvable, 3) };

      slowest = MAX (slowest, MAX (seconds[0], seconds[1]));
    }
  bench_report ("10 × 10 with 3 to 9 states", "inside a 60 Hz frame", slowest <= BENCH_FRAME,
                "%.1f ms", slowest * 1e3);
}

void
bench_states_memory (void)
{
  g_autoptr (QfProblem) problem = densely_wired (QF_MAX_STATES, 4);
  BenchUsage usage = bench_run_proof (problem);

  bench_report ("32 × 32, 9 states, all wired", "under 256 MB", usage.peak_bytes < 256 * BENCH_MB,
                "%.0f MB", usage.peak_bytes / BENCH_MB);
}
