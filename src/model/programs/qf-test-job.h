#pragma once

#include "qf-grade.h"
#include "qf-program-setup.h"

/* One round of testing, on a worker thread: the program is built, run on some tests, optionally
 * stress tested, and then run again with sanitizers. The sanitized runs are separate and come last,
 * since sanitizers are slow to build and distort the time and memory measurements. */

typedef enum
{
  QF_TEST_IDLE,
  QF_TEST_BUILDING,
  QF_TEST_RUNNING,
  QF_TEST_SEARCHING,
  QF_TEST_SANITIZING,
} QfTestPhase;

/* The latest builds of one command, kept so that an unchanged source is not built again. Either may
 * be NULL. */
typedef struct
{
  QfBuild *plain, *sanitized;
} QfBuildCache;

void qf_build_cache_clear (QfBuildCache *self);

/* A test and its result, sent from the worker to the main loop. */
typedef struct
{
  QfTestCase *test;
  QfAttempt *attempt;    /* NULL for a standard test that is yet to run */
  gboolean is_found;     /* TRUE if the stress search found this input */
  gboolean is_sanitized; /* the attempt is the second run, with sanitizers */
} QfTestUpdate;

void qf_test_update_free (QfTestUpdate *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfTestUpdate, qf_test_update_free)

typedef struct
{
  /* The caller sets these fields before the job runs. */
  QfProgramSetup *setup;
  char *directory;  /* the base for relative paths in the command; NULL for the current folder */
  GPtrArray *tests; /* in the order of running */
  gboolean adds_standard_tests;
  gboolean searches;
  QfBuildCache builds; /* passed from each job to the next */

  /* Any thread may read these fields while the job runs. */
  GAsyncQueue *updates;
  int phase; /* atomic */

  /* The results, valid once the job has ended. */
  QfBuild *refusal; /* why the program could not be run, or NULL */
  guint n_searched; /* the number of runs of a stress search that found no failure */
  QfScore score;    /* only its notes are used; the table has the counts */
  gboolean could_not_sanitize;
} QfTestJob;

QfTestJob *qf_test_job_new (const QfProgramSetup *setup);
void qf_test_job_free (QfTestJob *self);

/* Runs the job, and blocks. Partial results are kept after cancellation. A stress search posts its
 * progress. */
void qf_test_job_run (QfTestJob *self, QfControl *control);
