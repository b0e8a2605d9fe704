#include "qf-error.h"
#include "qf-test-command.h"

static void
test_split (void)
{
  g_autofree char *script = g_build_filename (g_get_home_dir (), "my code", "a.py", NULL);
  g_autoptr (QfTestCommand) command =
      qf_test_command_parse (" /bin/py ~/'my code'/a.py $X", 2, NULL);
  const char *expected[] = { "/bin/py", script, "$X", NULL };

  g_assert_cmpstrv (command->program.argv, expected);
  g_assert_cmpfloat (command->program.timeout, ==, 2);
  g_assert_cmpstr (command->name, ==, "py a.py $X");
}

static void
test_refusals (void)
{
  g_autoptr (GError) redirected = NULL;
  g_autoptr (GError) unclosed = NULL;

  g_assert_null (qf_test_command_parse ("./a.out < a.in", 1, &redirected));
  g_assert_error (redirected, QF_ERROR, QF_ERROR_USAGE);
  g_assert_null (qf_test_command_parse ("'./a.out", 1, &unclosed));
  g_assert_error (unclosed, G_SHELL_ERROR, G_SHELL_ERROR_BAD_QUOTING);
}

static void
test_chosen_file (void)
{
  static const char *const rows[][3] = {
    { "python3 old.py", "/bin/sh", "/bin/sh" },
    { "python3 old.py", "/my code/a.py", "python3 '/my code/a.py'" },
    { "./a.out", "/code/a.py", "/code/a.py" },
    { "", "/code/it's", "'/code/it'\\''s'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = qf_test_command_with_file (rows[i][0], rows[i][1]);

      g_assert_cmpstr (text, ==, rows[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/test-command/split", test_split);
  g_test_add_func ("/test-command/refusals", test_refusals);
  g_test_add_func ("/test-command/chosen-file", test_chosen_file);
  return g_test_run ();
}
