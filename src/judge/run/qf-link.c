#include "qf-link.h"

#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define TICK_MS 20
#define READ_BYTES 65536
/* Enough to empty the largest pipe. */
#define LAST_READS 17
/* However busy the machine is, a run ends at this many times its limit. */
#define MAX_STRETCH 3

void
qf_link_init (QfLink *self, gsize max_output, gsize max_errors)
{
  *self = (QfLink){ .theirs = { -1, -1, -1, -1 },
                    .ours = { -1, -1, -1, -1 },
                    .output = g_byte_array_new (),
                    .errors = g_byte_array_new (),
                    .max_output = max_output,
                    .max_errors = max_errors };
}

static void
close_fds (int *fds)
{
  for (int i = 0; i < QF_SUPERVISOR_N_FDS; i++)
    if (fds[i] >= 0)
      close (g_steal_fd (&fds[i]));
}

void
qf_link_clear (QfLink *self)
{
  close_fds (self->ours);
  close_fds (self->theirs);
  g_clear_pointer (&self->output, g_byte_array_unref);
  g_clear_pointer (&self->errors, g_byte_array_unref);
}

/* The input is a file, as at a judge: a program may map it, or leave it unread and block nobody. */
static gboolean
open_input (QfLink *self, GBytes *input)
{
  static const struct timespec never_read[] = { { 0, 0 }, { 0, UTIME_OMIT } };
  int fd = self->ours[QF_SUPERVISOR_INPUT] = memfd_create ("input", MFD_CLOEXEC);
  g_autoptr (GOutputStream) stream = fd >= 0 ? g_unix_output_stream_new (fd, FALSE) : NULL;

  if (stream == NULL ||
      (input != NULL && !g_output_stream_write_all (stream, g_bytes_get_data (input, NULL),
                                                    g_bytes_get_size (input), NULL, NULL, NULL)))
    return FALSE;

  lseek (fd, 0, SEEK_SET);
  futimens (fd, never_read);
  self->theirs[QF_SUPERVISOR_INPUT] = fcntl (fd, F_DUPFD_CLOEXEC, 0);
  return self->theirs[QF_SUPERVISOR_INPUT] >= 0;
}

gboolean
qf_link_open (QfLink *self, GBytes *input, const QfSupervisorOrders *orders)
{
  for (int i = QF_SUPERVISOR_OUTPUT; i < QF_SUPERVISOR_N_FDS; i++)
    {
      int ends[2];

      if ((i == QF_SUPERVISOR_CHANNEL ? socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)
                                      : pipe2 (ends, O_CLOEXEC)) != 0)
        return FALSE;
      self->ours[i] = ends[0];
      self->theirs[i] = ends[1];
    }
  if (self->max_output == 0)
    dup3 (self->theirs[QF_SUPERVISOR_ERRORS], self->theirs[QF_SUPERVISOR_OUTPUT], O_CLOEXEC);
  return write (self->ours[QF_SUPERVISOR_CHANNEL], orders, sizeof *orders) > 0 &&
         open_input (self, input);
}

/* Reads once from a pipe that poll() has looked at. Returns FALSE if it had nothing. */
static gboolean
collect (struct pollfd *pipe, GByteArray *kept)
{
  guint8 buffer[READ_BYTES];
  ssize_t length = pipe->revents != 0 ? read (pipe->fd, buffer, sizeof buffer) : -1;

  if (length == 0)
    pipe->fd = -1;
  if (length > 0)
    g_byte_array_append (kept, buffer, length);
  return length > 0;
}

/* Debugging prints come first, and the reason for a crash last. */
static void
drop_middle_of_errors (QfLink *self)
{
  if (self->errors->len <= self->max_errors)
    return;
  g_byte_array_remove_range (self->errors, self->max_errors / 2,
                             self->errors->len - self->max_errors);
  self->dropped_errors = TRUE;
}

/* Number @index in a file about @process, or 0 where the system does not keep it. */
static gint64
read_number (gint64 process, const char *name, int index)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%d/task/%d/%s", (int) process, (int) process, name);
  g_autofree char *text = NULL;
  gint64 number = 0;
  char *next;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return 0;
  for (next = text; index >= 0; index--)
    number = g_ascii_strtoll (next, &next, 10);
  return number;
}

/* A program is not to blame for the time that it waits for a core while others have them all. */
static gboolean
is_out_of_time (GPid supervisor, double elapsed, double limit)
{
  double queued;

  if (limit <= 0 || elapsed <= limit)
    return FALSE;
  queued = 1e-9 * (double) read_number (read_number (supervisor, "children", 0), "schedstat", 1);
  return elapsed - queued > limit || elapsed > MAX_STRETCH * limit;
}

gboolean
qf_link_follow (QfLink *self, GPid supervisor, double seconds, GCancellable *cancellable)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  struct pollfd watched[] = { { self->ours[QF_SUPERVISOR_OUTPUT], POLLIN },
                              { self->ours[QF_SUPERVISOR_ERRORS], POLLIN },
                              { self->ours[QF_SUPERVISOR_CHANNEL], POLLIN } };
  int reads_left = LAST_READS;

  close_fds (self->theirs);
  while (!g_cancellable_is_cancelled (cancellable) && self->output->len <= self->max_output)
    {
      /* poll() looks at the pipes first, so only a later call is sure to see their last bytes. */
      gboolean over = watched[2].fd < 0, busy;

      if (poll (watched, G_N_ELEMENTS (watched), over ? 0 : TICK_MS) < 0)
        continue;
      if (watched[2].revents != 0)
        watched[2].fd = -1;

      busy = collect (&watched[0], self->output);
      busy |= collect (&watched[1], self->errors);
      drop_middle_of_errors (self);
      if (over && (!busy || --reads_left == 0))
        break;
      if (watched[2].fd >= 0 && is_out_of_time (supervisor, g_timer_elapsed (timer, NULL), seconds))
        return FALSE;
    }
  return TRUE;
}

QfSupervisorReport
qf_link_dismiss (QfLink *self, GPid supervisor)
{
  /* This stands if the supervisor was itself killed. */
  QfSupervisorReport report = { .wait_status = W_EXITCODE (0, SIGKILL) };
  int channel = self->ours[QF_SUPERVISOR_CHANNEL];

  shutdown (channel, SHUT_WR);
  TEMP_FAILURE_RETRY (recv (channel, &report, sizeof report, MSG_WAITALL));
  TEMP_FAILURE_RETRY (waitpid (supervisor, NULL, 0));
  return report;
}

/* Mapping the input, or opening /dev/stdin anew, leaves the offset but moves the time of access. */
gboolean
qf_link_input_was_read (const QfLink *self)
{
  int fd = self->ours[QF_SUPERVISOR_INPUT];
  struct stat status;

  return lseek (fd, 0, SEEK_CUR) != 0 || fstat (fd, &status) != 0 || status.st_atime != 0;
}

GBytes *
qf_link_take_output (QfLink *self)
{
  g_byte_array_set_size (self->output, MIN (self->output->len, self->max_output + 1));
  return g_byte_array_free_to_bytes (g_steal_pointer (&self->output));
}

GString *
qf_link_take_errors (QfLink *self)
{
  g_autoptr (GByteArray) errors = g_steal_pointer (&self->errors);
  GString *text = g_string_new_len ((const char *) errors->data, errors->len);

  if (self->dropped_errors)
    g_string_insert (text, (gssize) self->max_errors / 2, "\n…\n");
  return text;
}
