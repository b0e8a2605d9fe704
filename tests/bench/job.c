#include "job.h"

#include <math.h>

static gpointer
job_run (gpointer data)
{
  Job *job = data;

  return job->problem->puzzle->solve (job->problem, job->control, NULL);
}

void
job_start (Job *job, const QfProblem *problem, double time_limit)
{
  *job = (Job){ problem, qf_control_new (&(QfJobLimits){ time_limit, BENCH_N_THREADS }, NULL) };
  job->start = bench_now ();
  job->thread = g_thread_new ("solve", job_run, job);
}

void
job_wait (Job *job)
{
  job->solution = g_thread_join (job->thread);
  job->seconds = bench_now () - job->start;
}

void
job_clear (Job *job)
{
  g_clear_pointer (&job->control, qf_control_unref);
  g_clear_pointer (&job->solution, qf_solution_unref);
}

gboolean
job_has_proof (const Job *job)
{
  return job->solution->status == QF_STATUS_OPTIMAL;
}

double
job_time_proof (const QfProblem *problem, double time_limit)
{
  g_auto (Job) job = { 0 };

  job_start (&job, problem, time_limit);
  job_wait (&job);
  return job_has_proof (&job) ? job.seconds : INFINITY;
}
