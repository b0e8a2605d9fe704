#include <glib/gi18n-lib.h>
#include <locale.h>
#include <signal.h>

#include "qf-command.h"
#include "qf-error.h"
#include "qf-file-names.h"
#include "qf-files.h"
#include "qf-header-cache.h"
#include "qf-watch.h"

#define VERSION_LINE "quadflip-cli " QF_VERSION "\n"

static const QfCommand *const commands[] = {
  &qf_solve_command, &qf_scan_command,     &qf_convert_command,  &qf_render_command,
  &qf_check_command, &qf_validate_command, &qf_generate_command, &qf_stress_command,
  &qf_grade_command, &qf_package_command,
};

static gboolean wants_help;
static gboolean wants_version;

/* GOption's own --help would exit without noticing that its text could not be written. */
static const GOptionEntry help_options[] = {
  { "help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, N_ ("Show this help") },
  { "version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_ ("Show the version") },
  G_OPTION_ENTRY_NULL,
};

/* @command is NULL if none has been named. */
static int
fail (const QfCommand *command, const GError *error)
{
  if (command != NULL && command->fail != NULL)
    return command->fail (error);

  qf_print_message ("%s", error->message);
  if (!g_error_matches (error, QF_ERROR, QF_ERROR_USAGE))
    return QF_EXIT_BAD_FILE;

  qf_print_message (_ ("Try “quadflip-cli %s --help”"),
                    command != NULL ? command->name : "COMMAND");
  return QF_EXIT_USAGE;
}

static int
print (const char *text, GError **error)
{
  return qf_write_text (NULL, text, error) ? QF_EXIT_DONE : QF_FAILED;
}

static int
print_overview (GError **error)
{
  g_autoptr (GString) help = g_string_new (NULL);

  g_string_printf (
      help, "%s\n  quadflip-cli %s\n\n%s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…]"),
      _ ("Solve SLIKAR and Fliptile, and judge the programs that do."), _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  %-10s %s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (
      help, "\n%s\n",
      _ ("“quadflip-cli COMMAND --help” lists a command’s options and exit codes,\n"
         "and “quadflip-cli --version” shows the version."));
  return print (help->str, error);
}

static int
print_help (const QfCommand *command, GOptionContext *context, GError **error)
{
  g_autofree char *name = g_strconcat ("quadflip-cli ", command->name, NULL);
  g_autoptr (GString) details = g_string_new (_ (command->details));
  g_autofree char *help = NULL;

  if (command->add_help != NULL)
    command->add_help (details);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, details->str);
  g_set_prgname (name);
  help = g_option_context_get_help (context, TRUE, NULL);
  return print (help, error);
}

static GOptionContext *
new_context (const QfCommand *command, QfArguments *args)
{
  GOptionContext *context = g_option_context_new (command->operands);
  GOptionGroup *group = qf_arguments_new_option_group (args, command->options);
  const GOptionEntry operands[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &args->operands },
    G_OPTION_ENTRY_NULL,
  };

  /* When GOption collects the operands, it loses their order among the unknown options. */
  if (command->has_trailer)
    g_option_context_set_ignore_unknown_options (context, TRUE);
  else
    g_option_group_add_entries (group, operands);
  if (command->own_options != NULL)
    g_option_group_add_entries (group, command->own_options);
  g_option_group_add_entries (group, help_options);
  g_option_context_set_main_group (context, group);
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_strict_posix (context, command->takes_command_line);
  return context;
}

/* @words are the arguments that GOption left unparsed for a command with @has_trailer. */
static gboolean
collect_operands (const QfCommand *command, char **words, QfArguments *args, GError **error)
{
  gboolean options_ended = FALSE;

  args->operands = g_new0 (char *, g_strv_length (words) + 1);
  for (int n = 0; *words != NULL; words++)
    if (!options_ended && g_str_equal (*words, "--"))
      options_ended = TRUE;
    else if (!options_ended && n < command->max_operands && qf_is_option (*words))
      return qf_refuse_option (*words, error);
    else
      args->operands[n++] = g_strdup (*words);
  return TRUE;
}

static gboolean
check_operands (const QfCommand *command, const QfArguments *args, GError **error)
{
  const char *extra = qf_arguments_get_operand (args, command->max_operands);

  if (extra != NULL && !command->has_trailer)
    return qf_refuse_operand (extra, error);
  if (command->min_operands > 0 &&
      qf_arguments_get_operand (args, command->min_operands - 1) == NULL)
    /* Translators: a command’s name, then the pattern of its arguments. */
    return qf_refuse_usage (error, _ ("An argument is missing: %s takes %s"), command->name,
                            command->operands);
  return TRUE;
}

/* Refuses an -o that names an input, or a format that cannot be written, before any work is done.
 * Commands that read a folder check the folder's files themselves. */
static gboolean
check_output (const QfCommand *command, const QfArguments *args, GError **error)
{
  const char *first = qf_arguments_get_operand (args, 0);
  g_autofree char *program = command->takes_command_line ? g_find_program_in_path (first) : NULL;
  gboolean reads_standard_input = first == NULL && command->max_operands > 0;
  const char *others[] = { args->goal, program, reads_standard_input ? "-" : NULL };
  QfFormat format;

  if (command->writes_grid && args->output != NULL &&
      !qf_choose_output_format (args->output, &format, error))
    return FALSE;
  for (char **operand = args->operands; operand != NULL && *operand != NULL; operand++)
    if (!qf_check_output_is_not_input (args->output, *operand, error))
      return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (others[i] != NULL && !qf_check_output_is_not_input (args->output, others[i], error))
      return FALSE;
  return TRUE;
}

static int
run_command (const QfCommand *command, char **argv, GError **error)
{
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_auto (QfArguments) args = { 0 };
  g_autoptr (GOptionContext) context = NULL;

  qf_arguments_init (&args);
  context = new_context (command, &args);
  if (!g_option_context_parse_strv (context, &arguments, error))
    {
      qf_make_usage_error (error);
      return QF_FAILED;
    }

  if (wants_help)
    return print_help (command, context, error);
  if (wants_version)
    return print (VERSION_LINE, error);
  if (command->has_trailer && !collect_operands (command, arguments + 1, &args, error))
    return QF_FAILED;
  if (!check_operands (command, &args, error) ||
      (!command->may_replace_input && !check_output (command, &args, error)))
    return QF_FAILED;
  return command->run (&args, error);
}

static const QfCommand *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (name, commands[i]->name) == 0)
      return commands[i];
  return NULL;
}

/* Runs “help” and “help COMMAND”. */
static int
run_help (const char *name, GError **error)
{
  const QfCommand *command = find_command (name);

  if (command == NULL)
    return print_overview (error);
  return run_command (command, (char *[]){ (char *) name, (char *) "--help", NULL }, error);
}

static char *
list_commands (void)
{
  GString *names = g_string_new (commands[0]->name);

  for (gsize i = 1; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (names, ", %s", commands[i]->name);
  return g_string_free (names, FALSE);
}

static int
run_without_command (const char *word, char **argv, GError **error)
{
  g_autofree char *names = list_commands ();

  if (word == NULL)
    qf_refuse_usage (error, _ ("Name a command: %s"), names);
  else if (g_str_equal (word, "--help") || g_str_equal (word, "-h") || g_str_equal (word, "help"))
    return run_help (argv[1], error);
  else if (g_str_equal (word, "--version"))
    return print (VERSION_LINE, error);
  else
    qf_refuse_usage (error, _ ("“%s” is not a command; they are %s"), word, names);
  return QF_FAILED;
}

static char *
describe_precompiling (QfControl *control)
{
  return g_strdup (_ ("Precompiling <bits/stdc++.h>, so that later builds are faster…"));
}

/* Waits for header precompilation to finish. The command has already printed its result. */
static void
finish_precompiling (void)
{
  static const QfWatchFuncs funcs = { describe_precompiling, qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  QfWatch *watch = qf_watch_begin (&funcs, control);

  qf_header_cache_wait (qf_control_get_cancellable (control));
  qf_watch_reraise (qf_watch_end (watch));
}

int
main (int argc, char **argv)
{
  const char *word = argc > 1 ? argv[1] : NULL;
  const QfCommand *command = find_command (word);
  g_autoptr (GError) error = NULL;
  int status;

  /* Messages follow the locale; numbers and the order of files never do. */
  setlocale (LC_CTYPE, "");
  setlocale (LC_MESSAGES, "");
  bindtextdomain (GETTEXT_PACKAGE, QF_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname ("quadflip-cli");
  /* A write past the file size limit then fails with an error instead of killing the program. */
  signal (SIGXFSZ, SIG_IGN);

  status = command != NULL ? run_command (command, argv + 1, &error)
                           : run_without_command (word, argv + 1, &error);
  if (status == QF_FAILED)
    return fail (command, error);
  if (qf_header_cache_is_busy ())
    finish_precompiling ();
  return status;
}
