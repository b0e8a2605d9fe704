/* Whole runs of `quadflip-cli grade` and `stress`, on the tests' own Fliptile solver. */

#include "bench.h"
#include "qf-temp-folder.h"
#include "qf-test-set.h"
#include "qf-write.h"

#define N_PUPILS 20
#define N_RUNS 5

/* The time on the clock for @script, which gets the CLI as $0 and the solver as $1. */
static double
time_script (const char *folder, const char *script)
{
  const char *argv[] = { "bash", "-c", script, BENCH_CLI, BENCH_SOLVER, NULL };
  double start = bench_now ();
  int status;

  if (!g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                     NULL, NULL, NULL, NULL, &status, NULL) ||
      status != 0)
    g_error ("Could not run: %s", script);
  return bench_now () - start;
}

static void
set_up_class (const char *folder)
{
  g_autoptr (GPtrArray) tests = qf_test_set_new_standard (&qf_fliptile);

  for (guint i = 0; i < tests->len; i++)
    {
      const QfTestCase *test = tests->pdata[i];
      g_autoptr (GBytes) text = qf_problem_to_bytes (test->problem);
      g_autofree char *path = g_strconcat (folder, "/", test->name, ".in", NULL);

      g_file_set_contents (path, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text),
                           NULL);
    }
  time_script (
      folder, "mkdir class; for i in {1.." G_STRINGIFY (N_PUPILS) "}; do cp \"$1\" class/$i; done");
}

void
bench_grading (void)
{
  g_autoptr (QfTempFolder) folder = qf_temp_folder_new (NULL, NULL);
  double loop = G_MAXDOUBLE, grade = G_MAXDOUBLE;

  set_up_class (folder);
  /* In turns, so that a busy spell meets both. */
  for (int i = 0; i < N_RUNS; i++)
    {
      double one_loop =
          time_script (folder, "for p in class/*; do for t in *.in; do $p <$t; done; done");
      double one_grade = time_script (folder, "\"$0\" grade --puzzle fliptile --jobs 2 class");

      loop = MIN (loop, one_loop);
      grade = MIN (grade, one_grade);
    }
  bench_report ("grade 20 programs on two cores", "at most 1 × a shell loop", grade <= loop,
                "%.2f ×", grade / loop);
  bench_note ("%.2f s against %.2f s", grade, loop);
}

void
bench_largest_fault (void)
{
  double seconds =
      time_script (NULL, "\"$0\" stress --puzzle fliptile --seed 1 \"$1\" last-tile; test $? = 1");

  bench_report ("stress on a fault that needs 15 × 15", "under 5 s", seconds < 5, "%.1f s",
                seconds);
}
