/* Runs the ```console blocks of README.md and of the pages in docs/.
 *
 * A line that starts with “$ ” is a command for sh, and it goes on after a final backslash. The
 * lines up to the next one are all that it prints, standard error included. A “…” in them stands
 * for anything, such as a time. A command that fails must be followed by “; echo $?”.
 *
 * The blocks of one page run in order in one folder, which starts empty. So a page makes its own
 * files, with printf or quadflip-cli generate, and later blocks can use them. quadflip-cli is on
 * the PATH. */

#include "qf-test-shell.h"

static void
check_command (const char *page, const GString *command, const GString *shown)
{
  g_autofree char *script = g_strconcat ("exec 2>&1\n", command->str, NULL);
  g_autofree char *escaped = g_regex_escape_string (shown->str, -1);
  g_autoptr (GString) pattern = g_string_new (NULL);
  g_autofree char *printed = NULL;
  int status = qf_test_shell (script, &printed, NULL);

  g_string_printf (pattern, "\\A%s\\z", escaped);
  g_string_replace (pattern, "…", ".*", 0);
  if (status == 0 && g_regex_match_simple (pattern->str, printed, G_REGEX_DOTALL, 0))
    return;

  g_printerr ("%s: $ %s\nexits with %d and prints:\n%s\nbut the page shows:\n%s\n", page,
              command->str, status, printed, shown->str);
  g_test_fail ();
}

static gboolean
ends_output (const char *line)
{
  return line == NULL || g_str_has_prefix (line, "$ ") || g_str_has_prefix (line, "```");
}

/* @line is the first of a command. Returns the line after its output. */
static char **
run_command (const char *page, char **line)
{
  g_autoptr (GString) command = g_string_new (*line + strlen ("$ "));
  g_autoptr (GString) shown = g_string_new (NULL);

  for (line++; *line != NULL && g_str_has_suffix (command->str, "\\"); line++)
    g_string_append_printf (command, "\n%s", *line);
  for (; !ends_output (*line); line++)
    g_string_append_printf (shown, "%s\n", *line);
  check_command (page, command, shown);
  return line;
}

static void
test_page (gconstpointer page)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_file_get_contents (page, &text, NULL, &error);
  g_assert_no_error (error);

  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_equal (*line, "```console"))
      {
        line++;
        while (*line != NULL && g_str_has_prefix (*line, "$ "))
          line = run_command (page, line);
        g_assert_cmpstr (*line, ==, "```");
      }
}

static void
add_pages (const char *folder)
{
  g_autofree char *folder_path = g_build_filename (QF_TEST_SOURCE_ROOT, folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder_path, 0, NULL);
  const char *name;

  g_assert_nonnull (dir);
  while ((name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, ".md"))
      {
        g_autofree char *test_path = g_build_filename ("/pages", folder, name, NULL);

        g_test_add_data_func_full (test_path, g_build_filename (folder_path, name, NULL), test_page,
                                   g_free);
      }
}

int
main (int argc, char **argv)
{
  qf_test_shell_init (&argc, &argv);
  add_pages ("");
  add_pages ("docs");
  add_pages ("docs/development");
  return g_test_run ();
}
