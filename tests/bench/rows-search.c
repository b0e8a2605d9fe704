/* Fliptile's search, on two cores: light answers, the time left, and stopping. */

#include <math.h>

#include "job.h"
#include "qf-fliptile-solver.h"

#define SECONDS_BEFORE_ASKING 1.0

/* By what factor the time that the job foretold was off. */
static double
check_time_left (const QfProblem *problem)
{
  double seconds_left, foretold;
  g_auto (Job) job = { 0 };

  job_start (&job, problem, 0);
  g_usleep ((gulong) (SECONDS_BEFORE_ASKING * G_USEC_PER_SEC));
  qf_control_get_progress (job.control, &seconds_left);
  foretold = bench_now () - job.start + seconds_left;
  job_wait (&job);
  return foretold / job.seconds;
}

void
bench_time_left (void)
{
  g_autoptr (QfProblem) lines =
      bench_scrambled_under ((QfSize){ 19, 19 }, &(QfRules){ .reach = QF_REACH_LINES });
  g_autoptr (QfProblem) plain = bench_scrambled_board ((QfSize){ 79, 79 }, 0.5, NULL);
  double error = fabs (check_time_left (lines) - 1);

  bench_report ("The time left of a sweep", "true (taken as within 20%)", error <= 0.2,
                "%.0f%% off", error * 100);
  bench_note ("a split of a random 79 × 79, whose pairs are a guess, foretold %.2f × its time",
              check_time_left (plain));
}

void
bench_light_scrambles (void)
{
  static const int sides[] = { 79, 128 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autofree char *work = g_strdup_printf ("%d × %d, scrambled on 5%%", sides[i], sides[i]);
      g_autoptr (QfProblem) problem =
          bench_scrambled_board ((QfSize){ sides[i], sides[i] }, 0.05, NULL);
      double seconds = job_time_proof (problem, QF_DEFAULT_TIME_LIMIT);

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

/* The longest that @end takes to work, at a few moments of a job that would go on for longer.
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
  static const int sides[] = { 79, 512, 4096 };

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
