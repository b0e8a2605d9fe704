#pragma once

#include "qf-grade.h"
#include "qf-program-setup.h"

/* One go at a program, on a worker: it is built, run on some tests, perhaps searched for a failure,
 * and then run again with sanitizers. They come last since they are slow to build, and would
 * falsify the time and the memory. */

typedef enum
{
  QF_TEST_IDLE,
  QF_TEST_BUILDING,
  QF_TEST_RUNNING,
  QF_TEST_SEARCHING,
  QF_TEST_SANITIZING,
} QfTestPhase;

/* The builds of one command. Either may be NULL. */
typedef struct
{
  QfBuild *plain, *sanitized;
} QfBuilds;

void qf_builds_clear (QfBuilds *self);

/* What the job has learned of a test. */
typedef struct
{
  QfTestCase *test;
  QfAttempt *attempt; /* NULL for a standard test that is yet to run */
  gboolean is_found;  /* by the search */
} QfTestNews;

void qf_test_news_free (QfTestNews *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfTestNews, qf_test_news_free)

typedef struct
{
  /* To be set before it runs. */
  QfProgramSetup *setup;
  GPtrArray *tests; /* in the order of running */
  gboolean adds_standard_tests;
  gboolean searches;
  QfBuilds builds; /* from the last job; afterwards, for the next */

  /* For any thread. */
  GAsyncQueue *news;
  int phase; /* atomic */

  /* To be read afterwards. */
  QfBuild *refusal; /* why the program could not be run, or NULL */
  guint n_searched; /* the runs of a search that found nothing */
  gboolean left_children;
  gboolean left_input_unread;
  gboolean could_not_sanitize;
} QfTestJob;

QfTestJob *qf_test_job_new (const QfProgramSetup *setup);
void qf_test_job_free (QfTestJob *self);

/* Blocks. Cancelling keeps what has been learned. A search posts its progress. */
void qf_test_job_run (QfTestJob *self, QfControl *control);
