#include "qf-error.h"
#include "qf-test-set.h"
#include "qf-test.h"
#include "qf-validate.h"
#include "qf-write.h"

static void
test_standard (gconstpointer data)
{
  const QfPuzzle *puzzle = data;
  g_autoptr (GPtrArray) tests = qf_test_set_new_standard (puzzle);
  g_autoptr (GPtrArray) again = qf_test_set_new_standard (puzzle);
  const QfTestCase *first = tests->pdata[0], *last = tests->pdata[tests->len - 1];

  g_assert_cmpuint (tests->len, <=, 40);
  g_assert_true (first->is_sample);
  g_assert_false (last->is_sample);
  g_assert_cmpint (last->problem->size.columns, ==, puzzle->contest_max_side);

  for (guint i = 0; i < tests->len; i++)
    {
      const QfTestCase *test = tests->pdata[i];
      g_autoptr (GBytes) text = qf_problem_to_bytes (test->problem);
      g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);

      g_assert_true (qf_validate_stream (stream, puzzle, NULL));
      g_assert_true (qf_problem_equal (test->problem, ((QfTestCase *) again->pdata[i])->problem));
      for (guint j = 0; j < i; j++)
        {
          const QfTestCase *earlier = tests->pdata[j];

          g_assert_cmpstr (test->name, !=, earlier->name);
          g_assert_false (qf_problem_equal (test->problem, earlier->problem));
        }
    }
}

static void
put_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_folder (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "tests/", NULL);
  g_autoptr (GPtrArray) tests = NULL;
  g_autoptr (GError) error = NULL;

  put_file (folder, "2.out", "0\n");
  g_assert_null (qf_test_set_read_folder (folder, &qf_fliptile, NULL, &error));
  g_assert_error (error, QF_ERROR, QF_ERROR_USAGE);
  g_clear_error (&error);

  put_file (folder, "big/10.in", "1 2\r\n1 1");
  put_file (folder, "big/2.in", "1 1\n0\n");
  tests = qf_test_set_read_folder (folder, &qf_fliptile, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (tests->len, ==, 2);
  g_assert_cmpstr (((QfTestCase *) tests->pdata[0])->name, ==, "big/2.in");
  qf_assert_grid (((QfTestCase *) tests->pdata[1])->problem->cells, "11");

  g_assert_null (qf_test_set_read_folder (folder, &qf_slikar, NULL, &error));
  g_assert_true (g_str_has_suffix (error->message,
                                   "/big/2.in: This is an input for Fliptile, not for SLIKAR"));
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/test-set/standard/fliptile", &qf_fliptile, test_standard);
  g_test_add_data_func ("/test-set/standard/slikar", &qf_slikar, test_standard);
  g_test_add_func ("/test-set/folder", test_folder);
  return g_test_run ();
}
