#include "qf-test-command.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"

static const char *const shell_operators[] = { "<", ">", ">>", "|", "||", "&", "&&", ";", NULL };

static char *
make_name (char **argv)
{
  GString *name = g_string_new (NULL);

  for (int i = 0; argv[i] != NULL; i++)
    {
      g_autofree char *base = g_filename_display_basename (argv[i]);

      g_string_append_printf (name, "%s%s", i > 0 ? " " : "", base);
    }
  return g_string_free (name, FALSE);
}

static void
expand_home (char **word)
{
  if (g_str_has_prefix (*word, "~/"))
    {
      g_autofree char *typed = *word;

      *word = g_build_filename (g_get_home_dir (), typed + 2, NULL);
    }
}

QfTestCommand *
qf_test_command_parse (const char *text, double timeout, GError **error)
{
  g_auto (GStrv) argv = NULL;
  QfTestCommand *self;

  if (!g_shell_parse_argv (text, NULL, &argv, error))
    return NULL;

  for (int i = 0; argv[i] != NULL; i++)
    {
      if (g_strv_contains (shell_operators, argv[i]))
        {
          g_set_error (
              error, QF_ERROR, QF_ERROR_USAGE,
              _ ("“%s” needs a shell, and none is used. Give only the program and its arguments."),
              argv[i]);
          return NULL;
        }
      expand_home (&argv[i]);
    }

  self = g_atomic_rc_box_new0 (QfTestCommand);
  self->name = make_name (argv);
  self->program = (QfProgram){ (const char *const *) g_steal_pointer (&argv), timeout };
  return self;
}

QfTestCommand *
qf_test_command_ref (const QfTestCommand *self)
{
  return g_atomic_rc_box_acquire ((QfTestCommand *) self);
}

static void
command_clear (gpointer data)
{
  QfTestCommand *self = data;

  g_strfreev ((char **) self->program.argv);
  g_free (self->name);
}

void
qf_test_command_unref (QfTestCommand *self)
{
  g_atomic_rc_box_release_full (self, command_clear);
}

static char *
quote_if_needed (const char *word)
{
  return strpbrk (word, " \t\n'\"\\#") != NULL ? g_shell_quote (word) : g_strdup (word);
}

char *
qf_test_command_with_file (const char *text, const char *path)
{
  g_autofree char *file = quote_if_needed (path);
  g_autofree char *interpreter = NULL;
  g_auto (GStrv) argv = NULL;

  if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE) ||
      !g_shell_parse_argv (text, NULL, &argv, NULL) || strchr (argv[0], '/') != NULL)
    return g_steal_pointer (&file);

  interpreter = quote_if_needed (argv[0]);
  return g_strconcat (interpreter, " ", file, NULL);
}
