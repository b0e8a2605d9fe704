#include "qf-command-line.h"
#include "qf-error.h"
#include "qf-test-files.h"
#include "qf-test.h"

static void
test_split (void)
{
  static const char text[] = " /bin/py ~/'my code'/a.py $X";
  g_autofree char *script = g_build_filename (g_get_home_dir (), "my code", "a.py", NULL);
  g_auto (GStrv) argv = qf_command_line_split (text, NULL);
  g_autofree char *name = qf_command_line_dup_name (text);
  const char *expected[] = { "/bin/py", script, "$X", NULL };

  g_assert_cmpstrv (argv, expected);
  g_assert_cmpstr (name, ==, "py a.py $X");
}

static void
test_refusals (void)
{
  g_autoptr (GError) redirected = NULL;
  g_autoptr (GError) unclosed = NULL;

  g_assert_null (qf_command_line_split ("./a.out < a.in", &redirected));
  g_assert_error (redirected, QF_ERROR, QF_ERROR_USAGE);
  g_assert_null (qf_command_line_split ("'./a.out", &unclosed));
  g_assert_error (unclosed, G_SHELL_ERROR, G_SHELL_ERROR_BAD_QUOTING);
  g_assert_null (qf_command_line_for_path ("/\xFF.c", NULL));
}

static void
test_path_stays_one_word (void)
{
  static const char *const paths[] = { "/a.c", "/my code/#1.c", "/it's/\"a\\b\".c", "/a\nb.c" };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *text = qf_command_line_for_path (paths[i], NULL);
      g_auto (GStrv) argv = qf_command_line_split (text, NULL);
      const char *expected[] = { paths[i], NULL };

      g_assert_cmpstrv (argv, expected);
    }
}

static void
test_nothing_is_hidden (void)
{
  g_autofree char *visible = qf_command_line_make_visible ("./画     x\n\n\xC2\xA0\u202Ey\u202C");

  g_assert_cmpstr (visible, ==, "./画 x<U+000A><U+000A><U+00A0><U+202E>y<U+202C>");
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/command-line/split", test_split);
  g_test_add_func ("/command-line/refusals", test_refusals);
  g_test_add_func ("/command-line/path-stays-one-word", test_path_stays_one_word);
  g_test_add_func ("/command-line/nothing-is-hidden", test_nothing_is_hidden);
  return g_test_run ();
}
