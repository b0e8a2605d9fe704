#include "qf-files.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "qf-arguments.h"
#include "qf-watch.h"

gboolean
qf_path_is_standard (const char *path)
{
  return path == NULL || g_str_equal (path, "-");
}

const char *
qf_name_input (const char *path)
{
  return qf_path_is_standard (path) ? _ ("standard input") : path;
}

void
qf_prefix_input_name (const char *path, GError **error)
{
  g_prefix_error (error, "%s: ", qf_name_input (path));
}

gboolean
qf_check_output_is_not_input (const char *output, const char *input, GError **error)
{
  struct stat out, in;

  if (qf_path_is_standard (output) || stat (output, &out) != 0 || !S_ISREG (out.st_mode))
    return TRUE;
  if ((qf_path_is_standard (input) ? fstat (STDIN_FILENO, &in) : stat (input, &in)) != 0 ||
      in.st_dev != out.st_dev || in.st_ino != out.st_ino)
    return TRUE;
  return qf_refuse_usage (error, _ ("Writing %s would replace an input (%s); name another file"),
                          output, qf_name_input (input));
}

static GInputStream *
take_standard_input (GError **error)
{
  static gboolean taken;

  if (taken)
    {
      qf_refuse_usage (error, _ ("Only one file can be standard input"));
      return NULL;
    }
  taken = TRUE;
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

GInputStream *
qf_open_input (const char *path, GError **error)
{
  int fd, code;

  if (qf_path_is_standard (path))
    return take_standard_input (error);

  fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd >= 0)
    return g_unix_input_stream_new (fd, TRUE);

  code = errno;
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  qf_prefix_input_name (path, error);
  return NULL;
}

/* Only slow writers, such as the slide writer, report their progress. */
static char *
describe_progress (QfControl *control)
{
  double fraction = qf_control_get_progress (control, NULL);

  return fraction < 0 ? g_strdup ("")
                      : g_strdup_printf (_ ("Writing… %d%%"), (int) (100 * fraction));
}

/* A signal first cancels the save, so that its temporary file is removed, and then ends the
 * program. */
static gboolean
save (const char *path, QfWriteFunc write, gconstpointer data, GError **error)
{
  static const QfWatchFuncs funcs = { describe_progress, qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  QfWatch *watch;
  gboolean saved;
  int interruption;

  /* A pipe needs no temporary file, and waiting for its reader cannot be cancelled. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return qf_save_to_path (path, write, data, NULL, error);

  watch = qf_watch_begin (&funcs, control);
  saved = qf_save_to_path (path, write, data, control, error);
  interruption = qf_watch_end (watch);
  if (interruption != 0)
    raise (interruption);
  return saved;
}

gboolean
qf_write_output (const char *path, QfWriteFunc write, gconstpointer data, GError **error)
{
  gboolean written;

  if (qf_path_is_standard (path))
    {
      g_autoptr (GOutputStream) stream = g_unix_output_stream_new (STDOUT_FILENO, FALSE);

      written = write (stream, data, NULL, error);
    }
  else
    written = save (path, write, data, error);

  if (!written)
    g_prefix_error (error, "%s: ", qf_path_is_standard (path) ? _ ("standard output") : path);
  return written;
}

gboolean
qf_write_text (const char *path, const char *text, GError **error)
{
  return qf_write_output (path, qf_write_string, text, error);
}

gboolean
qf_write_short_text (const char *path, const char *text, GError **error)
{
  if (qf_path_is_standard (path))
    return qf_write_text (path, text, error);
  if (qf_save_to_path (path, qf_write_string, text, NULL, error))
    return TRUE;

  g_prefix_error (error, "%s: ", path);
  return FALSE;
}

static gboolean
write_by_name (const char *path, QfWriteRequest subject, GError **error)
{
  if (path != NULL)
    qf_format_for_name (path, &subject.format, NULL);
  return qf_write_output (path, qf_write_request, &subject, error);
}

gboolean
qf_write_problem_to (const char *path, const QfProblem *problem, GError **error)
{
  return write_by_name (path, (QfWriteRequest){ problem, NULL, QF_FORMAT_TEXT }, error);
}

gboolean
qf_write_answer_to (const char *path, const QfProblem *problem, const QfAnswer *answer,
                    GError **error)
{
  return write_by_name (path, (QfWriteRequest){ problem, answer, QF_FORMAT_TEXT }, error);
}

char *
qf_make_printable (const char *text)
{
  char *printable = g_utf8_make_valid (text, -1);

  for (char *next = printable; *next != '\0'; next++)
    if (g_ascii_iscntrl (*next))
      *next = ' ';
  return printable;
}

void
qf_print_message (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Not g_printerr(), which turns “×” into “?” in the C locale that judges run in. */
  line = qf_make_printable (message);
  fprintf (stderr, "%s: %s\n", g_get_prgname (), line);
}
