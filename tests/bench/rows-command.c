/* Whole runs of `quadflip-cli solve`, from a file in the page cache to /dev/null. */

#include "bench.h"
#include "qf-fliptile-solver.h"

static BenchUsage
solve_random (const QfPuzzle *puzzle, int side)
{
  g_autoptr (QfProblem) problem = bench_random_problem (puzzle, side);

  return bench_run_solve (problem);
}

void
bench_slikar_file (void)
{
  g_autoptr (QfProblem) problem = bench_random_problem (&qf_slikar, 16384);
  g_autoptr (BenchFile) file = bench_file_new (problem);
  BenchUsage baseline = bench_run ("wc", "-l", file);
  BenchUsage solve = bench_run (BENCH_CLI, "solve", file);
  double ratio = solve.seconds / baseline.seconds;

  bench_report ("solve on a 16,384 text file", "at most 4 × wc -l", ratio <= 4, "%.1f ×", ratio);
  bench_note ("%.0f ms against %.0f ms", solve.seconds * 1e3, baseline.seconds * 1e3);
  bench_report ("solve on a 16,384 text file", "at most 160 MB", solve.peak_bytes <= 160 * BENCH_MB,
                "%.0f MB", solve.peak_bytes / BENCH_MB);
}

void
bench_contest_memory (void)
{
  for (int i = 0; qf_puzzles[i] != NULL; i++)
    {
      const QfPuzzle *puzzle = qf_puzzles[i];
      BenchUsage usage = solve_random (puzzle, puzzle->contest_max_side);
      g_autofree char *work =
          g_strdup_printf ("solve on %s at %d", puzzle->name, puzzle->contest_max_side);

      bench_report (work, "under 16 MB", usage.peak_bytes < 16 * BENCH_MB, "%.1f MB",
                    usage.peak_bytes / BENCH_MB);
      bench_note ("%.1f ms", usage.seconds * 1e3);
    }
}

void
bench_fliptile_file (void)
{
  BenchUsage baseline = solve_random (&qf_slikar, 4096);
  BenchUsage solve = solve_random (&qf_fliptile, 4095);
  double ratio = solve.seconds / baseline.seconds;

  bench_report ("solve on Fliptile at 4095", "at most 20 × SLIKAR at 4096", ratio <= 20, "%.1f ×",
                ratio);
  bench_note ("%.0f ms against %.1f ms", solve.seconds * 1e3, baseline.seconds * 1e3);
  bench_report ("solve on Fliptile at 4095", "at most 256 MB", solve.peak_bytes <= 256 * BENCH_MB,
                "%.0f MB", solve.peak_bytes / BENCH_MB);
}

static void
print_growth (const QfPuzzle *puzzle, const int *sides, gsize n_sides)
{
  BenchUsage last = { 0 };

  for (gsize i = 0; i < n_sides; i++)
    {
      BenchUsage usage = solve_random (puzzle, sides[i]);

      g_print ("%-10s %6d %10.1f %9.1f", puzzle->name, sides[i], usage.seconds * 1e3,
               usage.peak_bytes / BENCH_MB);
      if (i > 0)
        g_print (" %9.1f %8.1f %9.1f", (double) sides[i] * sides[i] / sides[i - 1] / sides[i - 1],
                 usage.seconds / last.seconds, usage.peak_bytes / last.peak_bytes);
      g_print ("\n");
      last = usage;
    }
}

/* The largest side up to @side at which a board has one answer, so that no search hides how the
 * rest grows. */
static int
find_side_without_search (int side)
{
  for (;; side--)
    {
      g_autoptr (QfProblem) problem = bench_random_problem (&qf_fliptile, side);

      if (qf_fliptile_get_nullity (problem) == 0)
        return side;
    }
}

void
bench_growth (void)
{
  static const int slikar_sides[] = { 64, 256, 1024, 4096, 16384 };
  int fliptile_sides[] = { 13, 41, 130, 410, 1295, 4095 };

  for (gsize i = 0; i < G_N_ELEMENTS (fliptile_sides); i++)
    fliptile_sides[i] = find_side_without_search (fliptile_sides[i]);

  g_print ("\nHow solve grows from each size to the next\n"
           "PUZZLE       SIDE         MS   PEAK MB   × CELLS   × TIME  × MEMORY\n");
  print_growth (&qf_slikar, slikar_sides, G_N_ELEMENTS (slikar_sides));
  print_growth (&qf_fliptile, fliptile_sides, G_N_ELEMENTS (fliptile_sides));
}
