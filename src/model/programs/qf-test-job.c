#include "qf-test-job.h"

#include <glib/gi18n-lib.h>

#include "qf-classify.h"
#include "qf-command-line.h"
#include "qf-language.h"
#include "qf-stress.h"
#include "qf-test-loop.h"

/* What the steps of a running job share. */
typedef struct
{
  QfTestJob *job;
  QfControl *control;
  GCancellable *cancellable;
  GStrv argv;
  QfProgram limits;
  GPtrArray *attempts; /* one for each test that has been run, in order */
} JobState;

void
qf_build_cache_clear (QfBuildCache *self)
{
  g_clear_pointer (&self->plain, qf_build_unref);
  g_clear_pointer (&self->sanitized, qf_build_unref);
}

void
qf_test_update_free (QfTestUpdate *self)
{
  qf_test_case_unref (self->test);
  g_clear_pointer (&self->attempt, qf_attempt_unref);
  g_free (self);
}

QfTestJob *
qf_test_job_new (const QfProgramSetup *setup)
{
  QfTestJob *self = g_new0 (QfTestJob, 1);

  self->setup = qf_program_setup_copy (setup);
  self->tests = qf_test_set_new ();
  self->updates = g_async_queue_new_full ((GDestroyNotify) qf_test_update_free);
  self->phase = QF_TEST_BUILDING;
  return self;
}

void
qf_test_job_free (QfTestJob *self)
{
  qf_program_setup_free (self->setup);
  g_free (self->directory);
  g_ptr_array_unref (self->tests);
  qf_build_cache_clear (&self->builds);
  g_async_queue_unref (self->updates);
  g_clear_pointer (&self->refusal, qf_build_unref);
  g_free (self);
}

static void
post_update (QfTestJob *self, QfTestUpdate update)
{
  qf_test_case_ref (update.test);
  if (update.attempt != NULL)
    qf_attempt_ref (update.attempt);
  g_async_queue_push (self->updates, g_memdup2 (&update, sizeof update));
}

static gboolean
has_problem (gconstpointer test, gconstpointer problem)
{
  return qf_problem_equal (((const QfTestCase *) test)->problem, problem);
}

static void
add_standard_tests (QfTestJob *self)
{
  g_autoptr (GPtrArray) standard = qf_test_set_new_standard (self->setup->puzzle);

  for (guint i = 0; i < standard->len; i++)
    {
      QfTestCase *test = standard->pdata[i];

      if (g_ptr_array_find_with_equal_func (self->tests, test->problem, has_problem, NULL))
        continue;
      g_ptr_array_add (self->tests, qf_test_case_ref (test));
      post_update (self, (QfTestUpdate){ test });
    }
}

/* Reads the tests that are files. Those that cannot be read, or are for another puzzle, are
 * dropped. */
static void
read_files (QfTestJob *self, QfControl *control)
{
  g_autoptr (GPtrArray) planned = self->tests;

  self->tests = qf_test_set_new ();
  for (guint i = 0; i < planned->len && !qf_control_should_stop (control); i++)
    {
      const QfTestCase *test = planned->pdata[i];
      g_autoptr (QfOpenResult) read =
          test->file != NULL ? qf_classify_grid_file (test->file, self->setup->puzzle, control)
                             : NULL;

      if (read == NULL)
        g_ptr_array_add (self->tests, qf_test_case_ref (test));
      else if (read->problem != NULL && read->problem->puzzle == self->setup->puzzle)
        g_ptr_array_add (self->tests,
                         qf_test_case_new_for_file (test->name, test->file, read->problem));
    }
}

static gboolean
update_build (JobState *self, GError **error)
{
  QfBuildCache *builds = &self->job->builds;
  QfBuildOptions options = { MAX (QF_BUILD_TIMEOUT, self->limits.timeout),
                             .unconfined = self->limits.unconfined, .precompile = TRUE };

  if (builds->plain != NULL && qf_build_is_current (builds->plain))
    return TRUE;

  qf_build_cache_clear (builds);
  builds->plain =
      qf_build_new ((const char *const *) self->argv, &options, self->cancellable, error);
  return builds->plain != NULL;
}

static QfProblem *
get_problem (guint index, gpointer data)
{
  const QfTestCase *test = ((JobState *) data)->job->tests->pdata[index];

  return qf_problem_ref (test->problem);
}

static void
keep_attempt (guint index, const QfAttempt *attempt, gpointer data)
{
  JobState *self = data;

  g_ptr_array_add (self->attempts, qf_attempt_ref (attempt));
  post_update (self->job, (QfTestUpdate){ self->job->tests->pdata[index], (QfAttempt *) attempt });
}

static gboolean
run_tests (JobState *self, const QfProgram *program, GError **error)
{
  QfTestLoop loop = { program, self->job->tests->len, get_problem, keep_attempt, self };
  gboolean ran;

  g_atomic_int_set (&self->job->phase, QF_TEST_RUNNING);
  ran = qf_test_loop_run (&loop, self->cancellable, error);
  self->job->score = loop.score;
  g_clear_pointer (&loop.failure, qf_attempt_unref);
  return ran;
}

static gboolean
search (JobState *self, const QfProgram *program, GError **error)
{
  QfStress stress = { self->job->setup->puzzle, QF_DEFAULT_RUNS, g_random_int () };
  g_autoptr (QfStressResult) result = NULL;
  g_autofree char *name = NULL;
  const QfProblem *problem;

  g_atomic_int_set (&self->job->phase, QF_TEST_SEARCHING);
  result = qf_stress_run (&stress, program, self->control, error);
  if (result == NULL)
    return FALSE;

  self->job->score = result->score;
  if (result->failure == NULL)
    {
      self->job->n_searched = result->n_passed;
      return TRUE;
    }

  problem = result->failure->problem;
  /* Translators: the name of a test that a search found, with its size. */
  name = g_strdup_printf (_ ("Found %d × %d"), problem->size.rows, problem->size.columns);
  g_ptr_array_insert (self->job->tests, 0, qf_test_case_new (name, problem));
  g_ptr_array_insert (self->attempts, 0, qf_attempt_ref (result->failure));
  post_update (self->job,
               (QfTestUpdate){ self->job->tests->pdata[0], result->failure, .is_found = TRUE });
  return TRUE;
}

/* Sanitized runs have no tight memory limit, so skip the tests that exceeded it. */
static QfProblem *
get_problem_to_sanitize (guint index, gpointer data)
{
  const QfAttempt *plain = ((JobState *) data)->attempts->pdata[index];

  return plain->fault != QF_FAULT_MEMORY ? qf_problem_ref (plain->problem) : NULL;
}

static void
keep_sanitizer_report (guint index, const QfAttempt *attempt, gpointer data)
{
  QfTestJob *job = ((JobState *) data)->job;

  if (attempt->fault == QF_FAULT_SANITIZER)
    post_update (job, (QfTestUpdate){ job->tests->pdata[index], (QfAttempt *) attempt,
                                      .is_sanitized = TRUE });
}

static gboolean
sanitize (JobState *self, GError **error)
{
  QfBuildCache *builds = &self->job->builds;
  QfProgram program;
  QfTestLoop loop = { &program, self->attempts->len, get_problem_to_sanitize, keep_sanitizer_report,
                      self };
  gboolean ran;

  g_atomic_int_set (&self->job->phase, QF_TEST_SANITIZING);
  if (builds->sanitized == NULL || builds->sanitized->failure != NULL)
    {
      g_clear_pointer (&builds->sanitized, qf_build_unref);
      builds->sanitized = qf_build_new_sanitized (builds->plain, self->cancellable, error);
    }
  if (builds->sanitized == NULL)
    return FALSE;
  self->job->could_not_sanitize = builds->sanitized->failure != NULL;
  if (self->job->could_not_sanitize)
    return TRUE;

  program = qf_build_get_program (builds->sanitized, &self->limits);
  ran = qf_test_loop_run (&loop, self->cancellable, error);
  g_clear_pointer (&loop.failure, qf_attempt_unref);
  return ran;
}

static gboolean
build_and_test (JobState *self, GError **error)
{
  QfTestJob *job = self->job;
  const QfLanguage *language;
  QfProgram program;

  self->argv = qf_command_line_split (job->setup->command, error);
  if (self->argv == NULL || !qf_program_setup_get_limits (job->setup, &self->limits, error))
    return FALSE;
  if (job->directory != NULL)
    qf_command_line_resolve (self->argv, job->directory);
  read_files (job, self->control);
  if (job->adds_standard_tests)
    add_standard_tests (job);

  if (!update_build (self, error))
    return FALSE;
  if (job->builds.plain->failure != NULL)
    {
      job->refusal = qf_build_ref (job->builds.plain);
      return TRUE;
    }

  program = qf_build_get_program (job->builds.plain, &self->limits);
  if (!run_tests (self, &program, error) ||
      (job->searches && job->score.other_puzzle == NULL && !search (self, &program, error)))
    return FALSE;
  if (job->score.other_puzzle != NULL)
    return TRUE;

  language = qf_language_for_file (self->argv[0]);
  return !job->setup->sanitize || language == NULL || language->sanitize == NULL ||
         sanitize (self, error);
}

void
qf_test_job_run (QfTestJob *self, QfControl *control)
{
  g_autoptr (GPtrArray) attempts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) qf_attempt_unref);
  JobState state = { self, control, qf_control_get_cancellable (control), .attempts = attempts };
  g_autoptr (GError) error = NULL;

  if (!build_and_test (&state, &error) && !g_cancellable_is_cancelled (state.cancellable))
    self->refusal = qf_build_new_failed (error);
  g_strfreev (state.argv);
}
