#include "qf-grade.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-folder.h"
#include "qf-language.h"
#include "qf-worker-pool.h"

QfGrade *
qf_grade_ref (const QfGrade *self)
{
  return g_atomic_rc_box_acquire ((QfGrade *) self);
}

static void
clear_grade (gpointer data)
{
  QfGrade *self = data;

  g_free (self->path);
  g_ptr_array_unref (self->tests);
  g_ptr_array_unref (self->attempts);
  g_clear_pointer (&self->refusal, qf_build_unref);
}

void
qf_grade_unref (QfGrade *self)
{
  g_atomic_rc_box_release_full (self, clear_grade);
}

/* A spreadsheet would take some names for formulas. */
static char *
make_field (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *field = g_string_new (valid);

  if (strspn (valid, "=+-@\t\r") > 0)
    g_string_prepend_c (field, '\'');
  if (strpbrk (valid, ",\"\r\n") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (field, '"'), '"');
    }
  return g_string_free (field, FALSE);
}

char *
qf_grade_to_csv (const QfGrade *self, const char *name)
{
  const QfTestCase *failed =
      self->first_failure >= 0 ? self->tests->pdata[self->first_failure] : NULL;
  g_autofree char *program = make_field (name);
  g_autofree char *test = make_field (failed != NULL ? failed->name : "");
  char seconds[G_ASCII_DTOSTR_BUF_SIZE], megabytes[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (seconds, sizeof seconds, "%.3f", self->most.seconds);
  g_ascii_formatd (megabytes, sizeof megabytes, "%.1f", self->most.megabytes);
  return g_strdup_printf ("%s,%s,%u,%u,%s,%s,%s\n", program, self->code, self->n_passed,
                          self->tests->len, seconds, megabytes, test);
}

static gboolean
is_gradable (const char *path)
{
  return qf_language_for_file (path) != NULL || qf_file_is_program (path);
}

static gboolean
add_programs (GPtrArray *programs, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *on_path = g_find_program_in_path (path);
  guint before = programs->len;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      if (!qf_folder_gather (path, is_gradable, programs, error))
        return FALSE;
      if (programs->len == before)
        g_set_error (error, QF_ERROR, QF_ERROR_USAGE, _ ("%s holds no sources and no programs"),
                     name);
    }
  else if (g_file_test (path, G_FILE_TEST_EXISTS) || on_path != NULL)
    g_ptr_array_add (programs, g_strdup (path));
  else
    g_set_error (error, QF_ERROR, QF_ERROR_USAGE, "%s: %s", name, g_strerror (ENOENT));
  return programs->len > before;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
qf_list_programs (const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) programs = g_ptr_array_new_with_free_func (g_free);

  for (; *paths != NULL; paths++)
    if (!add_programs (programs, *paths, error))
      return NULL;

  g_ptr_array_sort (programs, compare_paths);
  for (guint i = programs->len; i > 1; i--)
    if (g_str_equal (programs->pdata[i - 1], programs->pdata[i - 2]))
      g_ptr_array_remove_index (programs, i - 1);
  return g_steal_pointer (&programs);
}

typedef struct
{
  const QfGrading *grading;
  QfControl *control;
  GPtrArray *solutions; /* one for each test */
  int next_program;     /* atomic */
  int n_runs_done;      /* atomic; those left out count too */
} Graders;

static void
count_runs (Graders *self, guint n_runs)
{
  double n_done = g_atomic_int_add (&self->n_runs_done, n_runs) + n_runs;

  qf_control_post_progress (self->control,
                            n_done / self->grading->paths->len / self->grading->tests->len, -1);
}

/* Takes @attempt. */
static void
add_attempt (QfGrade *self, QfAttempt *attempt)
{
  if (attempt->fault == QF_FAULT_NONE)
    self->n_passed++;
  else if (self->first_failure < 0)
    {
      self->first_failure = (int) self->attempts->len;
      self->code = qf_fault_get_code (attempt->fault);
    }
  qf_usage_raise (&self->most, attempt->run->usage);
  g_ptr_array_add (self->attempts, attempt);
}

static void
run_tests (Graders *self, const QfBuild *build, QfGrade *grade)
{
  QfProgram program = qf_build_get_program (build, &self->grading->terms);
  int n_timeouts = 0;

  /* What one program writes must not meet another, nor land among the teacher's files. */
  program.apart = TRUE;
  for (guint i = 0; i < grade->tests->len && n_timeouts < QF_MAX_TIMEOUTS; i++)
    {
      const QfTestCase *test = grade->tests->pdata[i];
      g_autoptr (GError) error = NULL;
      QfAttempt *attempt = qf_attempt_run (&program, test->problem, self->solutions->pdata[i],
                                           qf_control_get_cancellable (self->control), &error);

      if (attempt == NULL)
        {
          grade->refusal = qf_build_new_failed (error);
          return;
        }
      n_timeouts += attempt->fault == QF_FAULT_HANG;
      add_attempt (grade, attempt);
      count_runs (self, 1);
    }
}

static void
grade_program (Graders *self, guint index)
{
  GCancellable *cancellable = qf_control_get_cancellable (self->control);
  const char *path = self->grading->paths->pdata[index];
  gboolean is_here = strchr (path, '/') == NULL && g_file_test (path, G_FILE_TEST_EXISTS);
  g_autofree char *program = g_strconcat (is_here ? "./" : "", path, NULL);
  g_autoptr (QfBuild) build = qf_build_new (
      (const char *[]){ program, NULL },
      &(QfBuildOptions){ MAX (QF_BUILD_TIMEOUT, self->grading->terms.timeout), .precompile = TRUE },
      cancellable, NULL);
  g_autoptr (QfGrade) grade = g_atomic_rc_box_new0 (QfGrade);

  grade->path = g_strdup (path);
  grade->tests = g_ptr_array_ref (self->grading->tests);
  grade->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_attempt_unref);
  grade->code = qf_fault_get_code (QF_FAULT_NONE);
  grade->first_failure = -1;

  if (build != NULL && build->failure == NULL)
    run_tests (self, build, grade);
  else
    grade->refusal = g_steal_pointer (&build);
  if (g_cancellable_is_cancelled (cancellable))
    return;

  if (grade->refusal != NULL && grade->first_failure < 0)
    grade->code = "CE";
  count_runs (self, grade->tests->len - grade->attempts->len);
  self->grading->report (index, grade, self->grading->data);
}

/* A worker takes a whole program, so that the order of its runs, and so its grade, is fixed. */
static void
work (gpointer data)
{
  Graders *self = data;
  guint index;

  while (!qf_control_set_error_if_cancelled (self->control, NULL) &&
         (index = g_atomic_int_add (&self->next_program, 1)) < self->grading->paths->len)
    grade_program (self, index);
}

gboolean
qf_grading_run (const QfGrading *self, QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) solutions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) qf_solution_unref);
  Graders graders = { self, control, solutions };

  for (guint i = 0; i < self->tests->len; i++)
    {
      const QfTestCase *test = self->tests->pdata[i];
      QfSolution *solution =
          qf_attempt_solve (test->problem, qf_control_get_cancellable (control), error);

      if (solution == NULL)
        return FALSE;
      g_ptr_array_add (solutions, solution);
    }

  qf_worker_pool_run_tasks (work, &graders, self->terms.n_jobs, self->paths->len);
  return !qf_control_set_error_if_cancelled (control, error);
}
