#pragma once

#include "bench.h"

#define BENCH_N_THREADS 2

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

void job_start (Job *job, const QfProblem *problem, double time_limit);
void job_wait (Job *job);
gboolean job_has_proof (const Job *job);
void job_clear (Job *job);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

/* The time to prove @problem, or infinity if that is not done within @time_limit. */
double job_time_proof (const QfProblem *problem, double time_limit);
