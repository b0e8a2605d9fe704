#include "qf-run.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <sys/wait.h>

#include "qf-link.h"
#include "qf-scratch.h"
#include "qf-supervisor.h"

#define MAX_ERROR_BYTES 65536
#define MAX_TOOL_BYTES QF_MEGABYTE
/* How much larger than the longest output a file in a fresh folder may grow. */
#define SPARE_FILE_BYTES (64 * QF_MEGABYTE)

G_DEFINE_QUARK (qf - run - error - quark, qf_run_error)

/* What differs between the runs of one program. */
typedef struct
{
  const char *const *argv;
  const char *folder;
  GBytes *input;
  gsize max_output, max_errors, max_file;
} Setting;

static char *
explain_start_errno (const char *path, int code)
{
  if (code == ENOENT && strchr (path, '/') == NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_strdup (_ ("it is not on the PATH; put “./” before a program in this folder"));
  if (code == ENOEXEC || (code == EACCES && g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    return g_strdup (_ ("it is not an executable; compile it, or put its interpreter before it"));
  if (code == ENOENT && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_strdup (_ ("its interpreter was not found; check its first line and its line ends"));
  if (code == ENOENT && strchr (path, ' ') != NULL)
    return g_strdup (_ ("no program has that name; put no quotes around a whole command"));
  return g_strdup (g_strerror (code));
}

static QfRun *
fail_to_start (const QfProgram *program, int code, GError **error)
{
  g_autofree char *name = g_filename_display_name (program->argv[0]);
  g_autofree char *reason = explain_start_errno (program->argv[0], code);

  g_set_error (error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
               /* Translators: a program's name, then the reason. */
               _ ("Cannot start “%s”: %s"), name, reason);
  return NULL;
}

static char **
make_environment (const QfProgram *program, const char *folder)
{
  char **environment = g_get_environ ();

  /* What a program or a compiler leaves when it is ended then goes with the folder. */
  if (folder != NULL)
    {
      environment = g_environ_setenv (environment, "TMPDIR", folder, TRUE);
      environment = g_environ_setenv (environment, "PWD", folder, TRUE);
    }
  /* No judge minds a leak. The library's bounds checks abort, and only the stack tells the line. */
  if (program->sanitized)
    {
      environment = g_environ_setenv (environment, "ASAN_OPTIONS",
                                      "detect_leaks=0:handle_abort=1:print_legend=0", TRUE);
      environment = g_environ_setenv (environment, "UBSAN_OPTIONS", "print_stacktrace=1", TRUE);
    }
  return environment;
}

/* The person knows their source by its name, and not by the folder in which it was built. */
static GBytes *
take_errors (QfLink *link, const QfProgram *program)
{
  GString *errors = qf_link_take_errors (link);

  if (program->source != NULL)
    g_string_replace (errors, program->source, strrchr (program->source, '/') + 1, 0);
  return g_string_free_to_bytes (errors);
}

static void
note_ending (QfRun *self, QfEnding ending, int code)
{
  if (ending > self->ending)
    return;
  self->ending = ending;
  self->code = code;
}

static void
note_report (QfRun *self, const QfSupervisorReport *report, const QfSupervisorOrders *orders)
{
  if (WIFSIGNALED (report->wait_status))
    note_ending (self, QF_ENDING_SIGNALLED, WTERMSIG (report->wait_status));
  else
    note_ending (self, QF_ENDING_EXITED, WEXITSTATUS (report->wait_status));
  if (orders->max_memory_bytes > 0 && report->peak_bytes > orders->max_memory_bytes)
    note_ending (self, QF_ENDING_OUT_OF_MEMORY, 0);

  self->usage = (QfUsage){ report->seconds, (double) report->peak_bytes / QF_MEGABYTE };
  self->left_children = report->left_children;
}

static QfRun *
supervise (const QfProgram *program, const Setting *setting, GCancellable *cancellable,
           GError **error)
{
  int leeway = program->lenient ? 2 : 1;
  QfSupervisorOrders orders = { (gint64) program->megabytes * QF_MEGABYTE * leeway,
                                (gint64) setting->max_file };
  g_auto (GStrv) environment = make_environment (program, setting->folder);
  g_autoptr (QfRun) run = g_new0 (QfRun, 1);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_auto (QfLink) link;
  QfSupervisorReport report;
  GPid supervisor = -1;

  qf_link_init (&link, setting->max_output, setting->max_errors);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (qf_link_open (&link, setting->input, &orders))
    supervisor = qf_supervisor_start (setting->argv, environment, setting->folder, link.theirs);
  if (supervisor < 0)
    return fail_to_start (program, errno, error);

  run->ending = qf_link_follow (&link, supervisor, program->timeout * leeway, cancellable)
                    ? QF_ENDING_EXITED
                    : QF_ENDING_TIMED_OUT;
  run->elapsed = g_timer_elapsed (timer, NULL);
  report = qf_link_dismiss (&link, supervisor);
  if (report.start_errno != 0)
    return fail_to_start (program, report.start_errno, error);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  note_report (run, &report, &orders);
  run->read_input = setting->input == NULL || qf_link_input_was_read (&link);
  run->output = qf_link_take_output (&link);
  run->errors = take_errors (&link, program);
  return g_steal_pointer (&run);
}

/* The command with its paths spelled so that they hold in another folder. */
static char **
anchor_command (const QfProgram *program)
{
  g_autofree char *input = g_strconcat (program->files, ".in", NULL);
  g_autofree char *output = g_strconcat (program->files, ".out", NULL);
  g_autofree char *here = g_get_current_dir ();
  char **argv = g_strdupv ((char **) program->argv);

  for (char **word = argv; *word != NULL; word++)
    {
      gboolean is_path = word == argv
                             ? strchr (*word, '/') != NULL
                             : g_file_test (*word, G_FILE_TEST_EXISTS) &&
                                   g_strcmp0 (*word, input) != 0 && g_strcmp0 (*word, output) != 0;

      if (is_path && !g_path_is_absolute (*word))
        {
          g_autofree char *relative = *word;

          *word = g_build_filename (here, relative, NULL);
        }
    }
  return argv;
}

static gboolean
write_input_file (const char *folder, const char *name, GBytes *input, GError **error)
{
  g_autofree char *path = g_strconcat (folder, "/", name, ".in", NULL);

  return g_file_set_contents_full (path, g_bytes_get_data (input, NULL),
                                   (gssize) g_bytes_get_size (input), G_FILE_SET_CONTENTS_NONE,
                                   0600, error);
}

static void
read_output_file (QfRun *self, const char *folder, const char *name, gsize max_output)
{
  g_autofree char *path = g_strconcat (folder, "/", name, ".out", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  /* Opening a pipe would wait for ever. */
  g_autoptr (GFileInputStream) stream =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_file_read (file, NULL, NULL) : NULL;
  GBytes *output = stream != NULL ? g_input_stream_read_bytes (G_INPUT_STREAM (stream),
                                                               max_output + 1, NULL, NULL)
                                  : NULL;

  self->lacks_output_file = output == NULL;
  if (output == NULL)
    return;
  g_bytes_unref (self->output);
  self->output = output;
}

static QfRun *
run_apart (const QfProgram *program, Setting setting, GCancellable *cancellable, GError **error)
{
  g_autoptr (QfScratch) folder = qf_scratch_new (error);
  g_auto (GStrv) argv = anchor_command (program);
  gsize max_output = setting.max_output;
  QfRun *run;

  if (folder == NULL)
    return NULL;
  setting.argv = (const char *const *) argv;
  setting.folder = folder;
  setting.max_file = max_output + SPARE_FILE_BYTES;
  if (program->files == NULL)
    return supervise (program, &setting, cancellable, error);

  if (!write_input_file (folder, program->files, g_steal_pointer (&setting.input), error))
    return NULL;
  setting.max_output = 0;
  run = supervise (program, &setting, cancellable, error);
  if (run != NULL)
    read_output_file (run, folder, program->files, max_output);
  return run;
}

QfRun *
qf_run_program (const QfProgram *program, GBytes *input, gsize max_output,
                GCancellable *cancellable, GError **error)
{
  Setting setting = { program->argv, NULL, input, max_output, MAX_ERROR_BYTES };
  QfRun *run = program->apart || program->files != NULL
                   ? run_apart (program, setting, cancellable, error)
                   : supervise (program, &setting, cancellable, error);

  if (run != NULL && (g_bytes_get_size (run->output) > max_output ||
                      (run->ending == QF_ENDING_SIGNALLED && run->code == SIGXFSZ)))
    note_ending (run, QF_ENDING_FLOODED, 0);
  return run;
}

QfRun *
qf_run_tool (const QfProgram *tool, const char *folder, GCancellable *cancellable, GError **error)
{
  return supervise (tool, &(Setting){ tool->argv, folder, .max_errors = MAX_TOOL_BYTES },
                    cancellable, error);
}

void
qf_run_free (QfRun *self)
{
  g_bytes_unref (self->output);
  g_bytes_unref (self->errors);
  g_free (self);
}

void
qf_usage_raise (QfUsage *self, QfUsage other)
{
  self->seconds = MAX (self->seconds, other.seconds);
  self->megabytes = MAX (self->megabytes, other.megabytes);
}

char *
qf_parse_files_name (const char *text)
{
  g_autofree char *name = g_strstrip (g_strdup (text));

  if (g_str_has_suffix (name, ".in") || g_str_has_suffix (name, ".out"))
    *strrchr (name, '.') = '\0';
  return *name != '\0' && strchr (name, '/') == NULL && g_utf8_validate (name, -1, NULL)
             ? g_steal_pointer (&name)
             : NULL;
}
