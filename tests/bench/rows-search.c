/* Fliptile's search for the fewest flips, on two cores. */

#include <math.h>

#include "baselines.h"
#include "bench.h"
#include "qf-fliptile-solver.h"

#define N_THREADS 2
/* Every step of the Gray code costs the same, so 2^26 of them stand for all. */
#define SAMPLED_BITS 26

/* A solve on a thread of its own, so that it can be watched and stopped. */
typedef struct
{
  const QfProblem *problem;
  QfControl *control;
  GThread *thread;
  double start;

  /* Known after job_wait(); the solution is NULL if the job was cancelled. */
  QfSolution *solution;
  double seconds;
} Job;

static gpointer
job_run (gpointer data)
{
  Job *job = data;

  return job->problem->puzzle->solve (job->problem, job->control, NULL);
}

static void
job_start (Job *job, const QfProblem *problem, double time_limit)
{
  *job = (Job){ problem, qf_control_new (&(QfLimits){ time_limit, N_THREADS }, NULL) };
  job->start = bench_now ();
  job->thread = g_thread_new ("solve", job_run, job);
}

static void
job_wait (Job *job)
{
  job->solution = g_thread_join (job->thread);
  job->seconds = bench_now () - job->start;
}

static void
job_clear (Job *job)
{
  g_clear_pointer (&job->control, qf_control_unref);
  g_clear_pointer (&job->solution, qf_solution_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static gboolean
job_has_proof (const Job *job)
{
  return job->solution->status == QF_STATUS_OPTIMAL;
}

/* The time to prove a board that was scrambled on @density of its tiles, or infinity if that is
 * not done within @time_limit. */
static double
time_proof (QfSize size, double density, double time_limit)
{
  g_autoptr (QfProblem) problem = bench_scrambled_board (size, density, NULL);
  g_auto (Job) job = { 0 };

  job_start (&job, problem, time_limit);
  job_wait (&job);
  return job_has_proof (&job) ? job.seconds : INFINITY;
}

static double
time_39 (void)
{
  double least = INFINITY;

  for (int i = 0; i < 3; i++)
    least = fmin (least, time_proof ((QfSize){ 39, 39 }, 0.5, 0));
  return least;
}

static BaselineFlips
pack_flips (const QfGrid *grid)
{
  BaselineFlips flips = { 0 };

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (grid, &cell);)
    {
      int index = cell.row * 39 + cell.column;

      flips.words[index / 64] |= (guint64) 1 << (index % 64);
    }
  return flips;
}

static void
run_gray_code (gpointer data)
{
  const BaselineFlips *flips = data;

  g_assert_cmpint (baseline_gray_code (flips[0], flips + 1, SAMPLED_BITS), >, 0);
}

void
bench_fliptile_39 (void)
{
  g_autoptr (QfProblem) random = bench_random_problem (&qf_fliptile, 39);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  BaselineFlips flips[1 + SAMPLED_BITS] = { pack_flips (random->cells) };
  double baseline, search;

  for (int i = 1; i <= SAMPLED_BITS; i++)
    {
      g_autoptr (QfGrid) quiet = qf_fliptile_pick_quiet_flips (random, rand);

      flips[i] = pack_flips (quiet);
    }

  baseline = ldexp (bench_time (run_gray_code, flips, 3), 32 - SAMPLED_BITS);
  search = time_39 ();
  bench_report ("Fliptile 39 × 39, proven", "at least 20 × Gray code and popcount",
                baseline / search >= 20, "%.0f ×", baseline / search);
  bench_note (
      "%.2f s on %d threads against %.1f s on one, scaled up from 2^%d of the 2^32 solutions",
      search, N_THREADS, baseline, SAMPLED_BITS);
}

void
bench_fliptile_up_to_60 (void)
{
  QfSize slowest = { 0 };
  double longest = 0;
  int n_proven = 0;

  for (QfSize size = { 1, 1 }; size.rows <= 60; size.rows++)
    for (size.columns = 1; size.columns <= 60; size.columns++)
      {
        double seconds = time_proof (size, 0.5, QF_DEFAULT_TIME_LIMIT);

        n_proven += seconds <= QF_DEFAULT_TIME_LIMIT;
        if (seconds > longest)
          {
            longest = seconds;
            slowest = size;
          }
      }

  bench_report ("A board of every size up to 60 × 60", "proven in the time limit",
                n_proven == 60 * 60, "%d of %d", n_proven, 60 * 60);
  bench_note ("the slowest, %d × %d, takes %.2f s", slowest.rows, slowest.columns, longest);
}

void
bench_fliptile_61 (void)
{
  g_autoptr (QfProblem) problem = bench_scrambled_board ((QfSize){ 61, 61 }, 0.5, NULL);
  double cost_at_39 = ldexp (time_39 (), -32);
  double fraction, seconds_left, asked, ratio, error;
  g_auto (Job) job = { 0 };

  job_start (&job, problem, 0);
  g_usleep ((gulong) (QF_DEFAULT_TIME_LIMIT * G_USEC_PER_SEC));
  fraction = qf_control_get_progress (job.control, &seconds_left);
  asked = bench_now () - job.start;
  job_wait (&job);

  ratio = ldexp (job.seconds, -40) / cost_at_39;
  bench_report ("Fliptile 61 × 61, proven", "at most 2 × 39 × 39 per solution",
                job_has_proof (&job) && ratio <= 2, "%.2f ×", ratio);
  bench_note ("%.0f s for 2^40 solutions", job.seconds);

  error = fmax (fabs ((asked + seconds_left) / job.seconds - 1),
                fabs (fraction * job.seconds / asked - 1));
  bench_report ("Its progress and time left", "true (taken as within 20%)", error <= 0.2,
                "%.0f%% off", error * 100);
  bench_note ("after %.0f s it said %.1f%% done and %.0f s left", asked, fraction * 100,
              seconds_left);
}

void
bench_light_scrambles (void)
{
  static const int sides[] = { 79, 128 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autofree char *work = g_strdup_printf ("%d × %d, scrambled on 5%%", sides[i], sides[i]);
      double seconds = time_proof ((QfSize){ sides[i], sides[i] }, 0.05, QF_DEFAULT_TIME_LIMIT);

      bench_report (work, "proven in the time limit", seconds <= QF_DEFAULT_TIME_LIMIT, "%.3f s",
                    seconds);
    }
}

void
bench_large_scramble (void)
{
  gint64 n_flips;
  g_autoptr (QfProblem) problem = bench_scrambled_board ((QfSize){ 512, 512 }, 0.01, &n_flips);
  g_auto (Job) job = { 0 };

  job_start (&job, problem, QF_DEFAULT_TIME_LIMIT);
  job_wait (&job);
  bench_report ("512 × 512, scrambled on 1%", "no more flips, in the time limit",
                job.solution->cost <= n_flips, "%d flips for %d", (int) job.solution->cost,
                (int) n_flips);
  bench_note ("%s after %.2f s", job_has_proof (&job) ? "proven" : "not proven", job.seconds);
}

/* The longest that @end takes to work, at a few moments of a job that would go on for much longer.
 */
static double
time_ending (const QfProblem *problem, void (*end) (QfControl *control))
{
  static const int delays_ms[] = { 700, 1300, 2100 };
  double longest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (delays_ms); i++)
    {
      g_auto (Job) job = { 0 };
      double asked;

      job_start (&job, problem, 0);
      g_usleep (delays_ms[i] * G_TIME_SPAN_MILLISECOND);
      asked = bench_now ();
      end (job.control);
      job_wait (&job);
      longest = fmax (longest, bench_now () - asked);
    }
  return longest;
}

void
bench_stopping (void)
{
  static const int sides[] = { 61, 512, 4096 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autoptr (QfProblem) problem =
          bench_scrambled_board ((QfSize){ sides[i], sides[i] }, 0.5, NULL);
      g_autofree char *work = g_strdup_printf ("Ending a search at %d", sides[i]);
      double stop = time_ending (problem, qf_control_stop);
      double cancel = time_ending (problem, qf_control_cancel);

      bench_report (work, "within 100 ms", fmax (stop, cancel) <= 0.1, "%.1f ms",
                    fmax (stop, cancel) * 1e3);
      bench_note ("%.1f ms to stop and keep the best answer, %.1f ms to cancel", stop * 1e3,
                  cancel * 1e3);
    }
}
