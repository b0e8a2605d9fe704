#include "qf-test-job.h"

#include <glib/gi18n-lib.h>

#include "qf-command-line.h"
#include "qf-language.h"
#include "qf-stress.h"

/* What the steps of a job share. */
typedef struct
{
  QfTestJob *job;
  QfControl *control;
  GCancellable *cancellable;
  GStrv argv;
  QfProgram terms;
  GPtrArray *attempts; /* for the first of the job's tests */
} Steps;

void
qf_builds_clear (QfBuilds *self)
{
  g_clear_pointer (&self->plain, qf_build_unref);
  g_clear_pointer (&self->sanitized, qf_build_unref);
}

void
qf_test_news_free (QfTestNews *self)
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
  self->news = g_async_queue_new_full ((GDestroyNotify) qf_test_news_free);
  self->phase = QF_TEST_BUILDING;
  return self;
}

void
qf_test_job_free (QfTestJob *self)
{
  qf_program_setup_free (self->setup);
  g_ptr_array_unref (self->tests);
  qf_builds_clear (&self->builds);
  g_async_queue_unref (self->news);
  g_clear_pointer (&self->refusal, qf_build_unref);
  g_free (self);
}

static void
tell (QfTestJob *self, const QfTestCase *test, const QfAttempt *attempt, gboolean is_found)
{
  QfTestNews news = { qf_test_case_ref (test), attempt != NULL ? qf_attempt_ref (attempt) : NULL,
                      is_found };

  self->left_children |= attempt != NULL && attempt->run->left_children;
  self->left_input_unread |= attempt != NULL && attempt->fault == QF_FAULT_UNREAD_INPUT;
  g_async_queue_push (self->news, g_memdup2 (&news, sizeof news));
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
      const QfTestCase *test = standard->pdata[i];

      if (g_ptr_array_find_with_equal_func (self->tests, test->problem, has_problem, NULL))
        continue;
      g_ptr_array_add (self->tests, qf_test_case_ref (test));
      tell (self, test, NULL, FALSE);
    }
}

static double
get_build_timeout (Steps *self)
{
  return MAX (QF_BUILD_TIMEOUT, self->terms.timeout);
}

static gboolean
update_build (Steps *self, GError **error)
{
  QfBuilds *builds = &self->job->builds;

  if (builds->plain != NULL && qf_build_is_current (builds->plain))
    return TRUE;

  qf_builds_clear (builds);
  builds->plain = qf_build_new ((const char *const *) self->argv,
                                &(QfBuildOptions){ get_build_timeout (self), .precompile = TRUE },
                                self->cancellable, error);
  return builds->plain != NULL;
}

/* One at a time, so that the times are true. */
static gboolean
run_tests (Steps *self, const QfProgram *program, GError **error)
{
  int n_timeouts = 0;

  g_atomic_int_set (&self->job->phase, QF_TEST_RUNNING);
  for (guint i = 0; i < self->job->tests->len && n_timeouts < QF_MAX_TIMEOUTS; i++)
    {
      const QfTestCase *test = self->job->tests->pdata[i];
      QfAttempt *attempt = qf_attempt_run (program, test->problem, NULL, self->cancellable, error);

      if (attempt == NULL)
        return FALSE;
      n_timeouts += attempt->fault == QF_FAULT_HANG;
      g_ptr_array_add (self->attempts, attempt);
      tell (self->job, test, attempt, FALSE);
    }
  return TRUE;
}

static gboolean
search (Steps *self, const QfProgram *program, GError **error)
{
  QfStress stress = { self->job->setup->puzzle, QF_DEFAULT_RUNS, g_random_int () };
  g_autoptr (QfFindings) findings = NULL;
  g_autofree char *name = NULL;
  const QfProblem *problem;

  g_atomic_int_set (&self->job->phase, QF_TEST_SEARCHING);
  findings = qf_stress_run (&stress, program, self->control, error);
  if (findings == NULL)
    return FALSE;

  self->job->left_children |= findings->left_children;
  if (findings->failure == NULL)
    {
      self->job->n_searched = findings->n_passed;
      return TRUE;
    }

  problem = findings->failure->problem;
  /* Translators: the name of a test that a search found, with its size. */
  name = g_strdup_printf (_ ("Found %d × %d"), problem->size.rows, problem->size.columns);
  g_ptr_array_insert (self->job->tests, 0, qf_test_case_new (name, problem));
  g_ptr_array_insert (self->attempts, 0, qf_attempt_ref (findings->failure));
  tell (self->job, self->job->tests->pdata[0], findings->failure, TRUE);
  return TRUE;
}

/* Only what a sanitizer catches is news. */
static gboolean
sanitize (Steps *self, GError **error)
{
  QfBuilds *builds = &self->job->builds;
  QfProgram program;
  int n_timeouts = 0;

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

  program = qf_build_get_program (builds->sanitized, &self->terms);
  for (guint i = 0; i < self->attempts->len && n_timeouts < QF_MAX_TIMEOUTS; i++)
    {
      const QfAttempt *plain = self->attempts->pdata[i];
      g_autoptr (QfAttempt) attempt = NULL;

      /* Nothing would stop it this time. */
      if (plain->fault == QF_FAULT_MEMORY)
        continue;
      attempt =
          qf_attempt_run (&program, plain->problem, plain->solution, self->cancellable, error);
      if (attempt == NULL)
        return FALSE;
      n_timeouts += attempt->fault == QF_FAULT_HANG;
      if (attempt->fault == QF_FAULT_SANITIZER)
        tell (self->job, self->job->tests->pdata[i], attempt, FALSE);
    }
  return TRUE;
}

static gboolean
take_steps (Steps *self, GError **error)
{
  QfTestJob *job = self->job;
  const QfLanguage *language;
  QfProgram program;

  self->argv = qf_command_line_split (job->setup->command, error);
  if (self->argv == NULL || !qf_program_setup_get_terms (job->setup, &self->terms, error))
    return FALSE;
  if (job->adds_standard_tests)
    add_standard_tests (job);

  if (!update_build (self, error))
    return FALSE;
  if (job->builds.plain->failure != NULL)
    {
      job->refusal = qf_build_ref (job->builds.plain);
      return TRUE;
    }

  program = qf_build_get_program (job->builds.plain, &self->terms);
  if (!run_tests (self, &program, error) || (job->searches && !search (self, &program, error)))
    return FALSE;

  language = qf_language_for_file (self->argv[0]);
  return !job->setup->sanitize || language == NULL || language->sanitize == NULL ||
         sanitize (self, error);
}

void
qf_test_job_run (QfTestJob *self, QfControl *control)
{
  g_autoptr (GPtrArray) attempts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) qf_attempt_unref);
  Steps steps = { self, control, qf_control_get_cancellable (control), .attempts = attempts };
  g_autoptr (GError) error = NULL;

  if (!take_steps (&steps, &error) && !g_cancellable_is_cancelled (steps.cancellable))
    self->refusal = qf_build_new_failed (error);
  g_strfreev (steps.argv);
}
