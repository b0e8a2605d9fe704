#include "qf-supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "qf-supervisor-resources.h"

/* The descriptor from which the new process executes the supervisor's code. */
#define IMAGE_FD 5
#define IMAGE_PATH "/proc/self/fd/" G_STRINGIFY (IMAGE_FD)
G_STATIC_ASSERT (IMAGE_FD == QF_SUPERVISOR_N_FDS);

#ifndef MFD_EXEC
#define MFD_EXEC 0x10U
#endif

#define TICK_MS 20
/* A longer gap between two clock readings means that Quadflip was suspended, as by Ctrl+Z. That
 * time is not counted, since the program may have been waiting for Quadflip to read its output. */
#define MAX_STEP_SECONDS 0.5
#define READ_BYTES 65536
/* Enough reads to empty the largest pipe. */
#define LAST_READS 17
/* How long the supervisor may take to kill the program and report. */
#define MAX_SHUTDOWN_TICKS (30000 / TICK_MS)

/* The program's three streams and the supervisor's channel, indexed by QfSupervisorFd. */
typedef struct
{
  int ours[QF_SUPERVISOR_RULESET];
  int theirs[QF_SUPERVISOR_RULESET];
  GByteArray *output, *errors;
  gboolean dropped_errors;
} Streams;

/* Copies the supervisor from the resources to a file in memory. Returns -1 with errno set. */
static int
load_image (void)
{
  g_autoptr (GBytes) image = g_resource_lookup_data (
      qf_supervisor_get_resource (), "/io/github/quadflip/judge/supervisor-image", 0, NULL);
  gssize size = (gssize) g_bytes_get_size (image);
  int fd = memfd_create ("supervisor", MFD_CLOEXEC | MFD_EXEC);

  /* Linux before 6.3 rejects this flag, and does not need it. */
  if (fd < 0 && errno == EINVAL)
    fd = memfd_create ("supervisor", MFD_CLOEXEC);
  if (fd >= 0 && write (fd, g_bytes_get_data (image, NULL), size) != size)
    close (g_steal_fd (&fd));
  return fd;
}

static int
get_image (void)
{
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static int image = -1;
  int fd;

  pthread_mutex_lock (&lock);
  if (image < 0)
    image = load_image ();
  fd = image;
  pthread_mutex_unlock (&lock);
  return fd;
}

/* Returns 0 or an errno. GLib's spawning would copy all of Quadflip with fork(). */
static int
spawn (const QfSupervisedRun *self, const int *fds, GPid *supervisor)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  sigset_t all;
  int code;

  g_strv_builder_add_many (command, "quadflip-supervisor",
                           self->own_folder != NULL ? self->own_folder : "", self->path, NULL);
  g_strv_builder_addv (command, (const char **) self->argv);
  argv = g_strv_builder_end (command);

  posix_spawn_file_actions_init (&actions);
  for (int i = 0; i <= IMAGE_FD; i++)
    posix_spawn_file_actions_adddup2 (&actions, fds[i], i);
  if (self->working_folder != NULL)
    posix_spawn_file_actions_addchdir_np (&actions, self->working_folder);

  /* The supervisor must survive Ctrl+C, so that it can kill the program. */
  sigfillset (&all);
  posix_spawnattr_init (&attributes);
  posix_spawnattr_setsigmask (&attributes, &all);
  posix_spawnattr_setflags (&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

  code = posix_spawn (supervisor, IMAGE_PATH, &actions, &attributes, argv, self->environment);
  posix_spawnattr_destroy (&attributes);
  posix_spawn_file_actions_destroy (&actions);
  return code;
}

static void
close_fds (int *fds, int count)
{
  for (int i = 0; i < count; i++)
    if (fds[i] >= 0)
      close (g_steal_fd (&fds[i]));
}

/* Returns 0 or an errno. */
static int
start_supervisor (const QfSupervisedRun *self, const Streams *streams, GPid *supervisor)
{
  int image = get_image (), code = image < 0 ? errno : 0;
  int fds[IMAGE_FD + 1];

  memcpy (fds, streams->theirs, sizeof streams->theirs);
  fds[QF_SUPERVISOR_RULESET] = self->settings.has_ruleset ? self->ruleset : image;
  fds[IMAGE_FD] = image;

  /* Duplicate the descriptors to high numbers first, so that moving one into place overwrites no
   * other. */
  for (int i = 0; i <= IMAGE_FD; i++)
    {
      fds[i] = fcntl (fds[i], F_DUPFD_CLOEXEC, IMAGE_FD + 1);
      if (fds[i] < 0 && code == 0)
        code = errno;
    }
  if (code == 0)
    code = spawn (self, fds, supervisor);
  close_fds (fds, G_N_ELEMENTS (fds));
  return code;
}

/* The input is a file, as at a judge, so a program may map it or leave it unread. */
static gboolean
open_input (Streams *streams, GBytes *input)
{
  static const struct timespec never_read[] = { { 0, 0 }, { 0, UTIME_OMIT } };
  int fd = memfd_create ("input", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  g_autoptr (GOutputStream) stream = fd >= 0 ? g_unix_output_stream_new (fd, FALSE) : NULL;

  streams->ours[QF_SUPERVISOR_INPUT] = fd;
  if (stream == NULL ||
      (input != NULL && !g_output_stream_write_all (stream, g_bytes_get_data (input, NULL),
                                                    g_bytes_get_size (input), NULL, NULL, NULL)))
    return FALSE;

  /* Seal the size, or a program could store data in this file to evade its memory limit. */
  fcntl (fd, F_ADD_SEALS, F_SEAL_GROW);
  lseek (fd, 0, SEEK_SET);
  futimens (fd, never_read);
  streams->theirs[QF_SUPERVISOR_INPUT] = fcntl (fd, F_DUPFD_CLOEXEC, 0);
  return streams->theirs[QF_SUPERVISOR_INPUT] >= 0;
}

/* Mapping the input, or reopening /dev/stdin, does not move the offset but does set the access
 * time. */
static gboolean
was_read (int input)
{
  struct stat status;

  return lseek (input, 0, SEEK_CUR) != 0 || fstat (input, &status) != 0 || status.st_atime != 0;
}

static gboolean
open_streams (const QfSupervisedRun *self, Streams *streams)
{
  for (int i = QF_SUPERVISOR_OUTPUT; i <= QF_SUPERVISOR_CHANNEL; i++)
    {
      int ends[2];

      if ((i == QF_SUPERVISOR_CHANNEL ? socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)
                                      : pipe2 (ends, O_CLOEXEC)) != 0)
        return FALSE;
      streams->ours[i] = ends[0];
      streams->theirs[i] = ends[1];
    }
  if (self->max_output == 0)
    dup3 (streams->theirs[QF_SUPERVISOR_ERRORS], streams->theirs[QF_SUPERVISOR_OUTPUT], O_CLOEXEC);
  return write (streams->ours[QF_SUPERVISOR_CHANNEL], &self->settings, sizeof self->settings) > 0 &&
         open_input (streams, self->input);
}

/* Reads once from @pipe if poll() found it ready. Returns FALSE if there was no data. */
static gboolean
read_pipe (struct pollfd *pipe, GByteArray *kept)
{
  guint8 buffer[READ_BYTES];
  ssize_t length = pipe->revents != 0 ? read (pipe->fd, buffer, sizeof buffer) : -1;

  if (length == 0)
    pipe->fd = -1;
  if (length > 0)
    g_byte_array_append (kept, buffer, length);
  return length > 0;
}

/* The start shows the first debugging prints, and the end shows the reason for a crash. */
static void
drop_middle_of_errors (Streams *streams, gsize max_errors)
{
  if (streams->errors->len <= max_errors)
    return;
  g_byte_array_remove_range (streams->errors, max_errors / 2, streams->errors->len - max_errors);
  streams->dropped_errors = TRUE;
}

/* Collects what the program writes, until it has exited or must be stopped. */
static void
collect_output (QfSupervisedRun *self, Streams *streams, GCancellable *cancellable)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  struct pollfd watched[] = { { streams->ours[QF_SUPERVISOR_OUTPUT], POLLIN },
                              { streams->ours[QF_SUPERVISOR_ERRORS], POLLIN },
                              { streams->ours[QF_SUPERVISOR_CHANNEL], POLLIN } };
  int reads_left = LAST_READS;

  while (!g_cancellable_is_cancelled (cancellable) && !self->hit_clock &&
         streams->output->len <= self->max_output)
    {
      /* poll() looks at the pipes first, so only a later call is sure to see their last bytes. */
      gboolean reported = watched[2].fd < 0, busy;

      if (poll (watched, G_N_ELEMENTS (watched), reported ? 0 : TICK_MS) < 0)
        continue;
      if (watched[2].revents != 0)
        watched[2].fd = -1;

      busy = read_pipe (&watched[0], streams->output);
      busy |= read_pipe (&watched[1], streams->errors);
      drop_middle_of_errors (streams, self->max_errors);
      self->elapsed += fmin (g_timer_elapsed (timer, NULL), MAX_STEP_SECONDS);
      g_timer_start (timer);
      if (reported && (!busy || --reads_left == 0))
        break;
      self->hit_clock =
          watched[2].fd >= 0 && self->max_elapsed > 0 && self->elapsed > self->max_elapsed;
    }
}

/* Tells the supervisor to kill the program, and reaps the supervisor. Returns FALSE if no report
 * arrived. */
static gboolean
stop_supervisor (QfSupervisedRun *self, GPid supervisor, int channel)
{
  struct pollfd reply = { channel, POLLIN };
  gssize size;

  shutdown (channel, SHUT_WR);
  /* An unconfined program can stop its supervisor with SIGSTOP. */
  for (int i = 0; i < MAX_SHUTDOWN_TICKS && poll (&reply, 1, TICK_MS) <= 0; i++)
    kill (supervisor, SIGCONT);
  size = recv (channel, &self->report, sizeof self->report, MSG_DONTWAIT);
  kill (supervisor, SIGKILL);
  TEMP_FAILURE_RETRY (waitpid (supervisor, NULL, 0));
  return size == sizeof self->report;
}

/* Returns 0 or an errno. */
static int
supervise (QfSupervisedRun *self, Streams *streams, GCancellable *cancellable)
{
  GPid supervisor = 0;
  int code = open_streams (self, streams) ? start_supervisor (self, streams, &supervisor) : errno;

  close_fds (streams->theirs, G_N_ELEMENTS (streams->theirs));
  if (supervisor <= 0)
    return code;

  collect_output (self, streams, cancellable);
  if (!stop_supervisor (self, supervisor, streams->ours[QF_SUPERVISOR_CHANNEL]))
    {
      /* Only an unconfined program can have killed the supervisor itself. */
      if (self->settings.confined)
        return ECHILD;
      self->report.wait_status = W_EXITCODE (0, SIGKILL);
    }
  self->read_input = was_read (streams->ours[QF_SUPERVISOR_INPUT]);
  return self->report.setup_errno;
}

gboolean
qf_supervise (QfSupervisedRun *self, GCancellable *cancellable)
{
  g_autoptr (GByteArray) output = g_byte_array_new ();
  g_autoptr (GByteArray) errors = g_byte_array_new ();
  Streams streams = { { -1, -1, -1, -1 }, { -1, -1, -1, -1 }, output, errors };
  int code = supervise (self, &streams, cancellable);

  close_fds (streams.ours, G_N_ELEMENTS (streams.ours));
  self->output = g_bytes_new (output->data, MIN (output->len, self->max_output + 1));
  self->errors = g_string_new_len ((const char *) errors->data, errors->len);
  if (streams.dropped_errors)
    g_string_insert (self->errors, (gssize) self->max_errors / 2, "\n…\n");

  errno = code;
  return code == 0;
}
