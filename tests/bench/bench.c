#include "bench.h"

#include <stdlib.h>
#include <time.h>

#include "qf-reach.h"
#include "qf-transform.h"
#include "qf-write.h"

#define SEED 1
#define N_COMMAND_RUNS 5

double
bench_now (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

static double
processor_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &time);
  return (double) time.tv_sec + (double) time.tv_nsec * 1e-9;
}

double
bench_time (void (*run) (gpointer data), gpointer data, int n_runs)
{
  double least = G_MAXDOUBLE;

  for (int i = 0; i < n_runs; i++)
    {
      double start = processor_time ();
      double seconds;

      run (data);
      seconds = processor_time () - start;
      least = MIN (least, seconds);
    }
  return least;
}

static int
compare_doubles (const void *a, const void *b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

double
bench_percentile (double *values, int n_values, int percent)
{
  qsort (values, n_values, sizeof (double), compare_doubles);
  return values[MIN (n_values * percent / 100, n_values - 1)];
}

static QfGrid *
seeded_grid (QfSize size, double density)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  return qf_grid_new_random (size, density, rand);
}

QfProblem *
bench_random_problem (const QfPuzzle *puzzle, int side)
{
  g_autoptr (QfGrid) cells = seeded_grid ((QfSize){ side, side }, 0.5);

  return qf_problem_new (puzzle, cells, NULL, NULL);
}

static QfProblem *
scramble (const QfGrid *flips, const QfRules *rules)
{
  g_autoptr (QfGrid) board = qf_reach_of_flips (rules, flips);

  return qf_problem_new (&qf_fliptile, board, rules, NULL);
}

QfProblem *
bench_scrambled_board (QfSize size, double density, gint64 *n_flips)
{
  g_autoptr (QfGrid) flips = seeded_grid (size, density);

  if (n_flips != NULL)
    *n_flips = qf_grid_count (flips);
  return scramble (flips, &(QfRules){ 0 });
}

QfProblem *
bench_scrambled_under (QfSize size, const QfRules *rules)
{
  g_autoptr (QfGrid) flips = seeded_grid (size, 0.5);

  return scramble (flips, rules);
}

BenchFile *
bench_file_new (const QfProblem *problem)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GError) error = NULL;
  GFile *file = g_file_new_tmp ("quadflip-bench-XXXXXX.in", &stream, &error);

  g_assert_no_error (error);
  if (!qf_write_problem (g_io_stream_get_output_stream (G_IO_STREAM (stream)), problem,
                         QF_FORMAT_TEXT, NULL, &error))
    bench_file_free (g_steal_pointer (&file));
  g_assert_no_error (error);
  return file;
}

void
bench_file_free (BenchFile *self)
{
  g_file_delete (self, NULL, NULL);
  g_object_unref (self);
}

/* @argv starts with the meter. */
static BenchUsage
run_once (const char *const *argv)
{
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  double seconds;
  char *rest;
  int status;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL,
                     &status, &error) ||
      !g_spawn_check_wait_status (status, &error))
    g_error ("Could not measure %s on %s: %s", argv[1], argv[2], error->message);

  seconds = g_ascii_strtod (output, &rest);
  return (BenchUsage){ seconds, g_ascii_strtod (rest, NULL) };
}

BenchUsage
bench_run_command (const char *const *command, int n_runs)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  BenchUsage usage = { G_MAXDOUBLE, 0 };

  g_strv_builder_add (builder, BENCH_METER);
  g_strv_builder_addv (builder, (const char **) command);
  argv = g_strv_builder_end (builder);
  for (int i = 0; i < n_runs; i++)
    {
      BenchUsage run = run_once ((const char *const *) argv);

      usage =
          (BenchUsage){ MIN (usage.seconds, run.seconds), MAX (usage.peak_bytes, run.peak_bytes) };
    }
  return usage;
}

BenchUsage
bench_run (const char *program, const char *argument, BenchFile *file)
{
  return bench_run_command ((const char *[]){ program, argument, g_file_peek_path (file), NULL },
                            N_COMMAND_RUNS);
}

BenchUsage
bench_run_proof (const QfProblem *problem)
{
  g_autoptr (BenchFile) file = bench_file_new (problem);
  const char *argv[] = { BENCH_METER,      BENCH_CLI, "solve", g_file_peek_path (file),
                         "--time-limit=0", NULL };

  return run_once (argv);
}

BenchUsage
bench_run_solve (const QfProblem *problem)
{
  g_autoptr (BenchFile) file = bench_file_new (problem);

  return bench_run (BENCH_CLI, "solve", file);
}
