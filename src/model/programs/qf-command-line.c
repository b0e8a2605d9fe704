#include "qf-command-line.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-language.h"

static const char *const shell_operators[] = { "<", ">", ">>", "|", "||", "&", "&&", ";", NULL };

static void
expand_home (char **word)
{
  if (g_str_has_prefix (*word, "~/"))
    {
      g_autofree char *typed = *word;

      *word = g_build_filename (g_get_home_dir (), typed + 2, NULL);
    }
}

char **
qf_command_line_split (const char *text, GError **error)
{
  g_auto (GStrv) argv = NULL;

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
  return g_steal_pointer (&argv);
}

void
qf_command_line_resolve (char **argv, const char *directory)
{
  for (char **word = argv; *word != NULL; word++)
    {
      g_autofree char *path = g_build_filename (directory, *word, NULL);
      /* As in a shell, a program's bare name is looked up in PATH. */
      gboolean is_path = word == argv
                             ? strchr (*word, '/') != NULL || qf_language_for_name (*word) != NULL
                             : **word != '\0' && g_file_test (path, G_FILE_TEST_EXISTS);

      if (is_path && !g_path_is_absolute (*word))
        {
          g_free (*word);
          *word = g_steal_pointer (&path);
        }
    }
}

char *
qf_command_line_for_path (const char *path, GError **error)
{
  if (path != NULL && g_utf8_validate (path, -1, NULL))
    return qf_command_quote_word (path);

  g_set_error_literal (error, QF_ERROR, QF_ERROR_USAGE,
                       _ ("The program must be a file on this computer, with a name in UTF-8."));
  return NULL;
}

char *
qf_command_line_dup_name (const char *text)
{
  g_auto (GStrv) argv = qf_command_line_split (text, NULL);
  GString *name = g_string_new (argv == NULL ? text : NULL);

  for (int i = 0; argv != NULL && argv[i] != NULL; i++)
    {
      g_autofree char *base = g_filename_display_basename (argv[i]);

      g_string_append_printf (name, "%s%s", i > 0 ? " " : "", base);
    }
  return g_string_free (name, FALSE);
}

char *
qf_command_line_make_visible (const char *text)
{
  GString *visible;

  g_return_val_if_fail (text != NULL, NULL);

  visible = g_string_new (NULL);
  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar letter = g_utf8_get_char (next);

      if (letter == ' ' && g_str_has_suffix (visible->str, " "))
        continue;
      if (letter == ' ' || (g_unichar_isgraph (letter) && !g_unichar_isspace (letter)))
        g_string_append_unichar (visible, letter);
      else
        g_string_append_printf (visible, "<U+%04X>", letter);
    }
  return g_string_free (visible, FALSE);
}

gboolean
qf_command_lines_overlap (const char *original, const char *edited)
{
  g_auto (GStrv) words = g_strsplit_set (original, " \t\n", -1);

  for (int i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0' && strstr (edited, words[i]) != NULL)
      return TRUE;
  return FALSE;
}

gboolean
qf_program_setup_get_limits (const QfProgramSetup *setup, QfProgram *limits, GError **error)
{
  g_autofree char *files = qf_parse_files_name (setup->files);

  *limits = (QfProgram){ .timeout = setup->timeout,
                         .megabytes = setup->megabytes,
                         .files = g_intern_string (files),
                         .pupil_folder = setup->pupil_folder,
                         .unconfined = setup->unconfined,
                         .apart = setup->graded };
  if (files != NULL || *setup->files == '\0')
    return TRUE;

  g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
               _ ("The files need a name without a folder, such as “fliptile”, not “%s”."),
               setup->files);
  return FALSE;
}
