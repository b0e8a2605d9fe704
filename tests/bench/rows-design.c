#include "bench.h"
#include "qf-position.h"

#define POSITION_SIDE 512
#define N_PENCIL_CLICKS 200

/* One black pixel allows all n² shifts, which is the most work that the search can have. */
static QfProblem *
one_pixel (int side)
{
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ side, side });

  qf_grid_set (cells, (QfCell){ side / 3, side / 3 }, TRUE);
  return qf_problem_new (&qf_slikar, cells, NULL, NULL);
}

static void
find_position (gpointer data)
{
  const QfProblem *problem = data;
  QfPicturePosition best;

  qf_position_find_best (problem->cells, &best, NULL, NULL);
}

/* Solves n of the n² shifts, since all of them would take many seconds. */
static void
solve_one_row_of_shifts (gpointer data)
{
  const QfProblem *problem = data;

  for (int column = 0; column < POSITION_SIDE; column++)
    {
      QfPicturePosition position = { { 0, column - POSITION_SIDE / 3 } };
      g_autoptr (QfGrid) cells = qf_position_move_picture (&position, problem->cells);
      g_autoptr (QfProblem) moved = qf_problem_with_cells (problem, cells);

      qf_solution_unref (qf_slikar.solve (moved, NULL, NULL));
    }
}

void
bench_best_position (void)
{
  g_autoptr (QfProblem) problem = one_pixel (POSITION_SIDE);
  g_autoptr (QfProblem) largest = one_pixel (QF_POSITION_MAX_SIDE);
  double search = bench_time (find_position, problem, 5);
  double baseline = POSITION_SIDE * bench_time (solve_one_row_of_shifts, problem, 3);

  bench_report ("Find Best Position at 512", "at least 50 × solving each shift",
                baseline / search >= 50, "%.0f ×", baseline / search);
  bench_note ("%.1f ms against %.1f s, scaled up from %d shifts; at %d it takes %.2f s",
              search * 1e3, baseline, POSITION_SIDE, QF_POSITION_MAX_SIDE,
              bench_time (find_position, largest, 1));
}

/* All that follows a click: solving, and the scene with the tiles to change. */
static void
solve_and_mark (gpointer data)
{
  const QfProblem *problem = data;
  g_autoptr (QfSolution) solution = qf_fliptile.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  QfComparison comparison = { problem, solution, answer, .step = QF_STEP_NONE,
                              .detail = QF_DETAIL_ADVICE };

  qf_scene_unref (qf_annotate (&comparison, NULL, NULL));
}

static double
time_slowest_click (QfSize size)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double slowest = 0;

  for (int i = 0; i < N_PENCIL_CLICKS; i++)
    {
      g_autoptr (QfGrid) cells = qf_grid_new_random (size, 0.5, rand);
      g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, cells, NULL, NULL);
      double seconds = bench_time (solve_and_mark, problem, 2);

      slowest = MAX (slowest, seconds);
    }
  return slowest;
}

void
bench_make_solvable (void)
{
  double contest = time_slowest_click ((QfSize){ 11, 15 });
  double large = time_slowest_click ((QfSize){ 19, 19 });

  bench_report ("Make Solvable at 11 × 15 and 19 × 19", "inside a 60 Hz frame",
                MAX (contest, large) <= BENCH_FRAME, "%.2f ms, %.2f ms", contest * 1e3,
                large * 1e3);
}
