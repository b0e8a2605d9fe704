#include "baselines.h"
#include "bench.h"

#define SIDE 4096

typedef struct
{
  const QfProblem *problem;
  const guint8 *ideal;
  gint64 cost;
} Race;

static void
run_recursion (gpointer data)
{
  Race *race = data;
  g_autofree guint8 *choices = g_malloc (SIDE * SIDE / 3 + 1);
  g_autofree guint8 *painting = g_malloc (SIDE * SIDE);

  race->cost = baseline_recursion (race->ideal, SIDE, choices, painting);
}

static void
run_solver (gpointer data)
{
  Race *race = data;
  g_autoptr (QfSolution) solution = qf_slikar.solve (race->problem, NULL, NULL);

  g_assert_cmpint (solution->cost, ==, race->cost);
}

/* Both get and free their own memory. In a first run that is mostly page faults, so it is told
 * apart. */
void
bench_slikar_solver (void)
{
  g_autoptr (QfProblem) problem = bench_random_problem (&qf_slikar, SIDE);
  g_autofree guint8 *ideal = g_malloc (SIDE * SIDE);
  Race race = { problem, ideal };
  double first_baseline, first_solver, baseline, solver;

  for (int i = 0; i < SIDE * SIDE; i++)
    ideal[i] = qf_grid_get (problem->cells, (QfCell){ i / SIDE, i % SIDE });

  first_baseline = bench_time (run_recursion, &race, 1);
  first_solver = bench_time (run_solver, &race, 1);
  baseline = bench_time (run_recursion, &race, 20);
  solver = bench_time (run_solver, &race, 200);
  bench_report ("SLIKAR solver at 4096, with painting", "at least 50 × a byte recursion",
                baseline / solver >= 50, "%.0f ×", baseline / solver);
  bench_note ("%.2f ms against %.1f ms; on fresh memory, %.2f ms against %.1f ms", solver * 1e3,
              baseline * 1e3, first_solver * 1e3, first_baseline * 1e3);
}
