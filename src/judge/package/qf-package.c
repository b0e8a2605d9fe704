#include "qf-package.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-shipped.h"
#include "qf-write.h"

/* Also their folders in shipped/. */
static const char *const format_names[] = { "kattis", "testlib" };

typedef struct
{
  const QfPuzzle *puzzle;
  const char *format;
  GPtrArray *samples;
  GArray *bundle;
  QfControl *control;
} Packing;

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

/* At the contest's sizes, every solution is proven. */
static GBytes *
write_answer (const QfProblem *problem)
{
  g_autoptr (QfSolution) solution = problem->puzzle->solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);

  return qf_answer_to_bytes (problem, answer);
}

/* Their numbers have one width, since judges take the tests in the order of their names. */
static gboolean
add_tests (Packing *self, const GPtrArray *tests, const char *folder, const char *answer_extension,
           GError **error)
{
  int width = MAX (2, g_snprintf (NULL, 0, "%u", tests->len));

  for (guint i = 0; i < tests->len; i++)
    {
      const QfTestCase *test = tests->pdata[i];
      g_autofree char *input = g_strdup_printf ("%s%0*u.in", folder, width, i + 1);
      g_autofree char *answer =
          g_strdup_printf ("%s%0*u.%s", folder, width, i + 1, answer_extension);

      if (qf_control_set_error_if_cancelled (self->control, error))
        return FALSE;
      qf_bundle_take_bytes (self->bundle, input, qf_problem_to_bytes (test->problem));
      qf_bundle_take_bytes (self->bundle, answer, write_answer (test->problem));
    }
  return TRUE;
}

static void
add_source (Packing *self, const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat (folder, name, NULL);

  qf_bundle_take_text (self->bundle, path,
                       qf_shipped_dup_source (self->puzzle->id, name, self->format));
}

static void
add_copy (Packing *self, const char *shipped_folder, const char *name)
{
  qf_bundle_take_text (self->bundle, name, qf_shipped_dup (shipped_folder, name));
}

/* Returns the tests that are samples, or those that are not. */
static GPtrArray *
pick_tests (const GPtrArray *tests, gboolean samples)
{
  GPtrArray *picked = qf_test_set_new ();

  for (guint i = 0; i < tests->len; i++)
    if (((const QfTestCase *) tests->pdata[i])->is_sample == samples)
      g_ptr_array_add (picked, qf_test_case_ref (tests->pdata[i]));
  return picked;
}

static gboolean
pack_for_kattis (Packing *self, const GPtrArray *tests, GError **error)
{
  g_autoptr (GPtrArray) secret = pick_tests (tests, FALSE);

  add_copy (self, self->puzzle->id, "problem.yaml");
  add_copy (self, self->puzzle->id, "domjudge-problem.ini");
  qf_bundle_take_text (self->bundle, "problem_statement/problem.en.tex",
                       qf_shipped_dup_latex (self->puzzle->id));
  add_source (self, "input_validators/validator/", "validator.cpp");
  add_source (self, "output_validators/checker/", "checker.cpp");
  add_source (self, "submissions/accepted/", "solution.cpp");
  return add_tests (self, self->samples, "data/sample/", "ans", error) &&
         add_tests (self, secret, "data/secret/", "ans", error);
}

/* Takes @text. */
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
write_statement (Packing *self)
{
  g_autofree char *task = qf_shipped_dup (self->puzzle->id, "statement.md");
  GString *statement = g_string_new (task);

  for (guint i = 0; i < self->samples->len; i++)
    {
      const QfTestCase *sample = self->samples->pdata[i];

      append_block (statement, "Sample input", i + 1, qf_problem_to_bytes (sample->problem));
      append_block (statement, "Sample output", i + 1, write_answer (sample->problem));
    }
  return g_string_free (statement, FALSE);
}

static gboolean
pack_for_testlib (Packing *self, const GPtrArray *tests, GError **error)
{
  add_copy (self, self->format, "config.yaml");
  qf_bundle_take_text (self->bundle, "statement.md", write_statement (self));
  add_source (self, "", "validator.cpp");
  add_source (self, "", "checker.cpp");
  add_source (self, "", "solution.cpp");
  return add_tests (self, tests, "", "out", error);
}

static gboolean
check_tests (const GPtrArray *tests, GError **error)
{
  for (guint i = 0; i < tests->len; i++)
    {
      const QfTestCase *test = tests->pdata[i];

      if (!qf_package_check_test (test->problem, error))
        {
          g_prefix_error (error, "%s: ", test->name);
          return FALSE;
        }
    }
  return TRUE;
}

GArray *
qf_package_build (const QfPuzzle *puzzle, QfPackageFormat format, const GPtrArray *tests,
                  QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) standard = qf_test_set_new_standard (puzzle);
  g_autoptr (GPtrArray) samples = pick_tests (standard, TRUE);
  g_autoptr (GArray) bundle = qf_bundle_new ();
  Packing self = { puzzle, format_names[format], samples, bundle, control };

  if (!check_tests (tests, error) ||
      !(format == QF_PACKAGE_KATTIS ? pack_for_kattis : pack_for_testlib) (&self, tests, error))
    return NULL;
  return g_steal_pointer (&bundle);
}
