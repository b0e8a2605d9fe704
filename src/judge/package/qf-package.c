#include "qf-package.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-folder.h"
#include "qf-grade.h"
#include "qf-save.h"
#include "qf-templates.h"
#include "qf-zip.h"

/* Hydro refuses tests whose time limits add up to more than a minute. */
#define HYDRO_TIMEOUT 1.0

/* The format names are also the names of the folders in templates/. */
static const char *const format_names[] = { "kattis", "testlib" };

gboolean
qf_package_format_parse (const char *name, QfPackageFormat *format)
{
  for (*format = 0; *format < G_N_ELEMENTS (format_names); (*format)++)
    if (g_str_equal (name, format_names[*format]))
      return TRUE;
  return FALSE;
}

gboolean
qf_package_check_test (const QfProblem *problem, GError **error)
{
  int most = problem->puzzle->contest_max_side;

  if (!qf_problem_is_plain (problem))
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("It has other rules than the contest’s"));
  else if (problem->size.rows > most || problem->size.columns > most)
    g_set_error (error, QF_ERROR, QF_ERROR_LIMIT,
                 _ ("It is %d × %d, but the contest allows at most %d × %d"), problem->size.rows,
                 problem->size.columns, most, most);
  else
    return TRUE;
  return FALSE;
}

/* At the contest's sizes, every solution is proven optimal. */
static GBytes *
write_answer (const QfProblem *problem)
{
  g_autoptr (QfSolution) solution = qf_solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);

  return qf_answer_to_bytes (problem, answer);
}

/* Returns test @index of @self, after checking it. */
static QfProblem *
load_test (const QfPackage *self, guint index, QfControl *control, GError **error)
{
  const QfTestCase *test = self->tests != NULL ? self->tests->pdata[index] : NULL;
  const char *path = test == NULL ? self->input_paths->pdata[index] : NULL;
  g_autofree char *name = test != NULL ? g_strdup (test->name) : qf_path_to_text (path);
  g_autoptr (QfProblem) problem = test != NULL
                                      ? qf_problem_ref (test->problem)
                                      : qf_test_set_read_input (path, self->puzzle, control, error);

  if (problem == NULL || qf_package_check_test (problem, error))
    return g_steal_pointer (&problem);
  g_prefix_error (error, "%s: ", name);
  return NULL;
}

static guint
count_tests (const QfPackage *self)
{
  return (self->tests != NULL ? self->tests : self->input_paths)->len;
}

/* The test numbers are padded to the same width, since judges sort the tests by name. */
static gboolean
add_tests (QfBundleWriter *writer, const QfPackage *self, const char *folder, GError **error)
{
  int width = MAX (2, g_snprintf (NULL, 0, "%u", count_tests (self)));
  const char *suffix = self->format == QF_PACKAGE_KATTIS ? "ans" : "out";

  for (guint i = 0; i < count_tests (self); i++)
    {
      g_autoptr (QfProblem) problem = load_test (self, i, writer->control, error);
      g_autofree char *input = g_strdup_printf ("%s%0*u.in", folder, width, i + 1);
      g_autofree char *answer = g_strdup_printf ("%s%0*u.%s", folder, width, i + 1, suffix);

      if (problem == NULL ||
          !qf_bundle_take_bytes (writer, input, qf_problem_to_bytes (problem), error) ||
          !qf_bundle_take_bytes (writer, answer, write_answer (problem), error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_source (QfBundleWriter *writer, const QfPackage *self, const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);

  return qf_bundle_take_text (
      writer, path, qf_template_dup_source (self->puzzle->id, name, format_names[self->format]),
      error);
}

/* Adds the file @name of templates/@folder, with the limits filled in. */
static gboolean
add_settings (QfBundleWriter *writer, const QfPackage *self, const char *folder, const char *name,
              GError **error)
{
  gboolean is_kattis = self->format == QF_PACKAGE_KATTIS;
  double default_timeout = is_kattis ? QF_DEFAULT_TIMEOUT : HYDRO_TIMEOUT;
  guint default_megabytes = is_kattis ? QF_KATTIS_MEGABYTES : QF_DEFAULT_MEGABYTES;
  g_autofree char *template = qf_template_dup (folder, name);
  g_autofree char *megabytes =
      g_strdup_printf ("%u", self->megabytes > 0 ? self->megabytes : default_megabytes);
  GString *text = g_string_new (template);
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (seconds, sizeof seconds, "%.10g",
                   self->timeout > 0 ? self->timeout : default_timeout);
  g_string_replace (text, "{seconds}", seconds, 0);
  g_string_replace (text, "{megabytes}", megabytes, 0);
  return qf_bundle_take_bytes (writer, name, g_string_free_to_bytes (text), error);
}

/* Returns the sample tests if @samples is TRUE, and otherwise the other tests. */
static GPtrArray *
pick_tests (const GPtrArray *tests, gboolean samples)
{
  GPtrArray *picked = qf_test_set_new ();

  for (guint i = 0; i < tests->len; i++)
    if (((const QfTestCase *) tests->pdata[i])->is_sample == samples)
      g_ptr_array_add (picked, qf_test_case_ref (tests->pdata[i]));
  return picked;
}

static GPtrArray *
list_samples (const QfPuzzle *puzzle)
{
  g_autoptr (GPtrArray) standard = qf_test_set_new_standard (puzzle);

  return pick_tests (standard, TRUE);
}

static gboolean
add_kattis_files (QfBundleWriter *writer, gconstpointer data, GError **error)
{
  const QfPackage *self = data;
  g_autoptr (GPtrArray) sample_tests = list_samples (self->puzzle);
  g_autoptr (GPtrArray) secret_tests = self->tests != NULL ? pick_tests (self->tests, FALSE) : NULL;
  QfPackage samples = *self, secret = *self;

  samples.tests = sample_tests;
  secret.tests = secret_tests;
  return add_settings (writer, self, self->puzzle->id, "problem.yaml", error) &&
         add_settings (writer, self, "kattis", "domjudge-problem.ini", error) &&
         qf_bundle_take_text (writer, "problem_statement/problem.en.tex",
                              qf_template_dup_latex (self->puzzle->id), error) &&
         add_source (writer, self, "input_validators/validator/validator.cpp", error) &&
         add_source (writer, self, "output_validators/checker/checker.cpp", error) &&
         add_source (writer, self, "submissions/accepted/solution.cpp", error) &&
         add_tests (writer, &samples, "data/sample/", error) &&
         add_tests (writer, &secret, "data/secret/", error);
}

/* Takes ownership of @text. */
static void
append_block (GString *statement, const char *title, guint number, GBytes *text)
{
  gsize length;
  const char *start = g_bytes_get_data (text, &length);

  g_string_append_printf (statement, "\n## %s %u\n\n```\n%.*s```\n", title, number, (int) length,
                          start);
  g_bytes_unref (text);
}

/* Unlike Kattis, these judges do not put the samples into the statement themselves. */
static char *
write_statement (const QfPackage *self)
{
  g_autoptr (GPtrArray) samples = list_samples (self->puzzle);
  g_autofree char *task = qf_template_dup (self->puzzle->id, "statement.md");
  GString *statement = g_string_new (task);

  for (guint i = 0; i < samples->len; i++)
    {
      const QfTestCase *sample = samples->pdata[i];

      append_block (statement, "Sample input", i + 1, qf_problem_to_bytes (sample->problem));
      append_block (statement, "Sample output", i + 1, write_answer (sample->problem));
    }
  return g_string_free (statement, FALSE);
}

static gboolean
add_testlib_files (QfBundleWriter *writer, gconstpointer data, GError **error)
{
  const QfPackage *self = data;

  return add_settings (writer, self, "testlib", "config.yaml", error) &&
         qf_bundle_take_text (writer, "statement.md", write_statement (self), error) &&
         add_source (writer, self, "validator.cpp", error) &&
         add_source (writer, self, "checker.cpp", error) &&
         add_source (writer, self, "solution.cpp", error) && add_tests (writer, self, "", error);
}

gboolean
qf_package_check (const QfPackage *self, QfControl *control, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < count_tests (self); i++)
    {
      g_autoptr (QfProblem) problem = load_test (self, i, control, error);

      if (problem == NULL)
        return FALSE;
    }
  return TRUE;
}

gboolean
qf_package_save (const QfPackage *self, const char *path, gboolean as_zip, QfControl *control,
                 GError **error)
{
  QfBundle bundle = { .data = self };

  g_return_val_if_fail (self != NULL && path != NULL, FALSE);

  bundle.add_files = self->format == QF_PACKAGE_KATTIS ? add_kattis_files : add_testlib_files;
  return as_zip ? qf_save_to_path (path, qf_zip_write, &bundle, control, error)
                : qf_bundle_save_folder (&bundle, path, control, error);
}
