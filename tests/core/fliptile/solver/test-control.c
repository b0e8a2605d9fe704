/* Stopping, cancelling, watching and resuming a long search, and solving on many threads at once.
 */

#include <pthread.h>

#include "qf-boards.h"
#include "qf-test.h"

#define N_JOBS 4

static const QfRules plain;
static const QfRules lines = { .reach = QF_REACH_LINES };

typedef struct
{
  QfProblem *problem;
  QfControl *control;
  QfSolution *solution;
  GError *error;
  pthread_t thread;
} Job;

static void *
run_job (void *data)
{
  Job *job = data;

  job->solution = qf_fliptile_solve (job->problem, job->control, &job->error);
  return NULL;
}

/* Takes @problem. */
static void
job_start (Job *job, QfProblem *problem)
{
  *job = (Job){ problem, qf_control_new (&(QfJobLimits){ .background = TRUE }, NULL) };
  g_assert_cmpint (pthread_create (&job->thread, NULL, run_job, job), ==, 0);
}

static void
job_clear (Job *job)
{
  g_clear_pointer (&job->problem, qf_problem_unref);
  g_clear_pointer (&job->control, qf_control_unref);
  g_clear_pointer (&job->solution, qf_solution_unref);
  g_clear_error (&job->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static void
wait_for_progress (const Job *job)
{
  double seconds_left;

  qf_test_sleep_until (qf_control_get_progress (job->control, &seconds_left) > 0);
  g_assert_cmpfloat (seconds_left, >, 0);
}

/* The board has 2^80 answers, so the test would time out if the search went on. */
static void
test_stop_keeps_the_best (void)
{
  g_autoptr (QfSolution) posted = NULL;
  g_auto (Job) job = { 0 };

  job_start (&job, qf_test_scramble ((QfSize){ 123, 123 }, &plain, 0.5, NULL));
  wait_for_progress (&job);
  qf_control_stop (job.control);
  pthread_join (job.thread, NULL);

  g_assert_no_error (job.error);
  g_assert_cmpint (job.solution->status, ==, QF_STATUS_UNPROVEN);
  g_assert_cmpfloat (job.solution->seconds_to_prove, >, 0);
  qf_assert_solution_holds (job.problem, job.solution);

  posted = qf_control_dup_best (job.control);
  g_assert_cmpint (posted->status, ==, QF_STATUS_UNPROVEN);
  g_assert_cmpint (posted->cost, >=, job.solution->cost);
  qf_assert_solution_holds (job.problem, posted);
}

static void
test_cancel_fails (void)
{
  g_auto (Job) job = { 0 };

  job_start (&job, qf_test_scramble ((QfSize){ 21, 21 }, &lines, 0.5, NULL));
  wait_for_progress (&job);
  qf_control_cancel (job.control);
  pthread_join (job.thread, NULL);

  g_assert_error (job.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (job.solution);
}

static void
test_small_board_ignores_stop (void)
{
  g_autoptr (QfProblem) problem = qf_test_all_black (19);
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autoptr (QfSolution) solution = NULL;

  qf_control_stop (control);
  solution = qf_fliptile_solve (problem, control, NULL);
  g_assert_cmpint (solution->status, ==, QF_STATUS_OPTIMAL);
}

/* Searches in ever longer spells, each from where the last one stopped. */
static void
check_resuming (const QfProblem *problem)
{
  g_autoptr (QfSolution) whole = qf_test_solve (problem, &(QfJobLimits){ .n_threads = 1 });
  QfJobLimits limits = { .time_limit = 1e-9, .n_threads = 3 };
  g_autoptr (QfSolution) latest = qf_test_solve (problem, &limits);
  QfCount whole_count, resumed_count;

  g_assert_cmpint (latest->status, ==, QF_STATUS_UNPROVEN);
  for (limits.time_limit = 0.001; latest->status == QF_STATUS_UNPROVEN; limits.time_limit *= 1.5)
    {
      g_autoptr (QfSolution) earlier = g_steal_pointer (&latest);

      limits.resume = earlier;
      latest = qf_test_solve (problem, &limits);
      g_assert_cmpint (latest->cost, <=, earlier->cost);
      g_assert_cmpint (latest->lower_bound, >=, earlier->lower_bound);
      g_assert_cmpint (latest->lower_bound, <=, whole->cost);
    }

  g_assert_true (qf_grid_equal (latest->cells, whole->cells));
  g_assert_true (qf_fliptile_count_best (problem, whole, NULL, &whole_count));
  g_assert_true (qf_fliptile_count_best (problem, latest, NULL, &resumed_count));
  g_assert_cmpuint (qf_count_saturate (resumed_count), ==, qf_count_saturate (whole_count));
}

static void
test_resume_sweep (void)
{
  g_autoptr (QfProblem) problem = qf_test_scramble ((QfSize){ 15, 13 }, &lines, 0.5, NULL);

  check_resuming (problem);
}

static void
test_resume_decoding (void)
{
  g_autoptr (QfProblem) problem = qf_test_scramble ((QfSize){ 79, 79 }, &plain, 0.04, NULL);

  check_resuming (problem);
}

static void
test_resume_split (void)
{
  g_autoptr (QfProblem) problem = qf_test_scramble ((QfSize){ 79, 119 }, &plain, 0.5, NULL);

  check_resuming (problem);
}

/* Two islands of 31 × 47, each with 2^31 answers. */
static void
test_resume_parts (void)
{
  g_autoptr (QfGrid) holes = qf_grid_new ((QfSize){ 63, 47 });
  g_autoptr (QfProblem) problem = NULL;

  qf_grid_fill (holes, (QfRect){ 31, 0, 1, 47 }, TRUE);
  problem = qf_test_scramble ((QfSize){ 63, 47 }, &(QfRules){ .holes = holes }, 0.5, NULL);
  check_resuming (problem);
}

/* They share M4RI and the kept eliminations. */
static void
test_jobs_at_once (void)
{
  for (int round = 0; round < 20; round++)
    {
      Job jobs[N_JOBS];

      for (int i = 0; i < N_JOBS; i++)
        {
          QfSize size = { g_test_rand_int_range (7, 10), g_test_rand_int_range (7, 10) };

          job_start (&jobs[i], qf_test_scramble (size, &lines, 0.5, NULL));
        }
      for (int i = 0; i < N_JOBS; i++)
        pthread_join (jobs[i].thread, NULL);
      for (int i = 0; i < N_JOBS; i++)
        {
          g_assert_cmpint (jobs[i].solution->status, ==, QF_STATUS_OPTIMAL);
          qf_assert_solution_holds (jobs[i].problem, jobs[i].solution);
          job_clear (&jobs[i]);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/control/stop-keeps-the-best", test_stop_keeps_the_best);
  g_test_add_func ("/solver/control/cancel-fails", test_cancel_fails);
  g_test_add_func ("/solver/control/small-board-ignores-stop", test_small_board_ignores_stop);
  g_test_add_func ("/solver/control/resume-sweep", test_resume_sweep);
  g_test_add_func ("/solver/control/resume-decoding", test_resume_decoding);
  g_test_add_func ("/solver/control/resume-split", test_resume_split);
  g_test_add_func ("/solver/control/resume-parts", test_resume_parts);
  g_test_add_func ("/solver/control/jobs-at-once", test_jobs_at_once);
  return g_test_run ();
}
