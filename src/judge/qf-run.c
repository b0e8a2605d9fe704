#include "qf-run.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n-lib.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "qf-supervisor.h"

#define MAX_ERROR_BYTES 4096
#define TICK_MS 20

/* Both ends of what joins Quadflip to the keeper and its program, indexed by QfSupervisorFd. */
typedef struct
{
  int ours[QF_SUPERVISOR_N_FDS];
  int theirs[QF_SUPERVISOR_N_FDS];
  GByteArray *output;
  GByteArray *errors;
  gsize max_output;
} Link;

static void
close_fds (int *fds)
{
  for (int i = 0; i < QF_SUPERVISOR_N_FDS; i++)
    if (fds[i] >= 0)
      close (g_steal_fd (&fds[i]));
}

static void
link_clear (Link *link)
{
  close_fds (link->ours);
  close_fds (link->theirs);
  g_clear_pointer (&link->output, g_byte_array_unref);
  g_clear_pointer (&link->errors, g_byte_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Link, link_clear)

/* The input is a file, as at a judge: a program may map it, or leave it unread and block nobody. */
static gboolean
open_input (Link *link, GBytes *input)
{
  static const struct timespec never_read[] = { { 0, 0 }, { 0, UTIME_OMIT } };
  int fd = link->ours[QF_SUPERVISOR_INPUT] = memfd_create ("input", MFD_CLOEXEC);
  g_autoptr (GOutputStream) stream = fd >= 0 ? g_unix_output_stream_new (fd, FALSE) : NULL;

  if (stream == NULL || !g_output_stream_write_all (stream, g_bytes_get_data (input, NULL),
                                                    g_bytes_get_size (input), NULL, NULL, NULL))
    return FALSE;

  lseek (fd, 0, SEEK_SET);
  futimens (fd, never_read);
  link->theirs[QF_SUPERVISOR_INPUT] = fcntl (fd, F_DUPFD_CLOEXEC, 0);
  return link->theirs[QF_SUPERVISOR_INPUT] >= 0;
}

/* Mapping the input, or opening /dev/stdin anew, leaves the offset but moves the time of access. */
static gboolean
input_was_read (const Link *link)
{
  int fd = link->ours[QF_SUPERVISOR_INPUT];
  struct stat status;

  return lseek (fd, 0, SEEK_CUR) != 0 || fstat (fd, &status) != 0 || status.st_atime != 0;
}

/* Sets errno on failure. */
static gboolean
link_open (Link *link, GBytes *input)
{
  for (int i = QF_SUPERVISOR_OUTPUT; i < QF_SUPERVISOR_N_FDS; i++)
    {
      int ends[2];

      if ((i == QF_SUPERVISOR_CHANNEL ? socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)
                                      : pipe2 (ends, O_CLOEXEC)) != 0)
        return FALSE;
      link->ours[i] = ends[0];
      link->theirs[i] = ends[1];
    }
  return open_input (link, input);
}

/* Reads once from a pipe that poll() has looked at, and drops what @kept has no room for. */
static gboolean
collect (struct pollfd *pipe, GByteArray *kept, gsize room)
{
  guint8 buffer[65536];
  ssize_t length = pipe->revents != 0 ? read (pipe->fd, buffer, sizeof buffer) : -1;

  if (length == 0)
    pipe->fd = -1;
  if (length > 0)
    g_byte_array_append (kept, buffer, MIN ((gsize) length, room - kept->len));
  return length > 0;
}

/* Gathers what the program writes until the keeper reports, or the program has to be ended. */
static QfEnding
follow (Link *link, double timeout, GCancellable *cancellable)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  struct pollfd watched[] = { { link->ours[QF_SUPERVISOR_OUTPUT], POLLIN },
                              { link->ours[QF_SUPERVISOR_ERRORS], POLLIN },
                              { link->ours[QF_SUPERVISOR_CHANNEL], POLLIN } };

  while (!g_cancellable_is_cancelled (cancellable))
    {
      gboolean over, busy;

      if (poll (watched, G_N_ELEMENTS (watched), TICK_MS) < 0)
        continue;
      /* poll() looks at the pipes first, so only a later call is sure to see their last bytes. */
      over = watched[2].fd < 0;
      if (watched[2].revents != 0)
        watched[2].fd = -1;

      busy = collect (&watched[0], link->output, link->max_output + 1);
      busy |= collect (&watched[1], link->errors, MAX_ERROR_BYTES) &&
              link->errors->len < MAX_ERROR_BYTES;
      if (link->output->len > link->max_output)
        return QF_ENDING_FLOODED;
      if ((over && !busy) || (watched[0].fd < 0 && watched[1].fd < 0 && watched[2].fd < 0))
        break;
      if (watched[2].fd >= 0 && timeout > 0 && g_timer_elapsed (timer, NULL) > timeout)
        return QF_ENDING_TIMED_OUT;
    }
  return QF_ENDING_EXITED;
}

static QfSupervisorReport
dismiss_keeper (Link *link, GPid keeper)
{
  /* This stands if the keeper was itself killed. */
  QfSupervisorReport report = { .wait_status = W_EXITCODE (0, SIGKILL) };
  int channel = link->ours[QF_SUPERVISOR_CHANNEL];

  shutdown (channel, SHUT_WR);
  TEMP_FAILURE_RETRY (recv (channel, &report, sizeof report, MSG_WAITALL));
  TEMP_FAILURE_RETRY (waitpid (keeper, NULL, 0));
  return report;
}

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

QfRun *
qf_run_program (const QfProgram *program, GBytes *input, gsize max_output,
                GCancellable *cancellable, GError **error)
{
  g_auto (Link) link = {
    { -1, -1, -1, -1 }, { -1, -1, -1, -1 }, g_byte_array_new (), g_byte_array_new (), max_output
  };
  g_autoptr (QfRun) run = g_new0 (QfRun, 1);
  g_autoptr (GTimer) timer = NULL;
  QfSupervisorReport report;
  GPid keeper;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  keeper = link_open (&link, input) ? qf_supervisor_start (program->argv, link.theirs) : -1;
  if (keeper < 0)
    return fail_to_start (program, errno, error);

  timer = g_timer_new ();
  close_fds (link.theirs);
  run->ending = follow (&link, program->timeout, cancellable);
  run->seconds = g_timer_elapsed (timer, NULL);
  report = dismiss_keeper (&link, keeper);

  if (report.start_errno != 0)
    return fail_to_start (program, report.start_errno, error);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (run->ending == QF_ENDING_EXITED && WIFSIGNALED (report.wait_status))
    {
      run->ending = QF_ENDING_SIGNALLED;
      run->code = WTERMSIG (report.wait_status);
    }
  else if (run->ending == QF_ENDING_EXITED)
    run->code = WEXITSTATUS (report.wait_status);
  run->read_input = input_was_read (&link);
  run->left_children = report.left_children;
  run->output = g_byte_array_free_to_bytes (g_steal_pointer (&link.output));
  run->errors = g_byte_array_free_to_bytes (g_steal_pointer (&link.errors));
  return g_steal_pointer (&run);
}

void
qf_run_free (QfRun *self)
{
  g_bytes_unref (self->output);
  g_bytes_unref (self->errors);
  g_free (self);
}
