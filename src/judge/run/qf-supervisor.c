#include "qf-supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <unistd.h>

#include "qf-supervisor-resources.h"

/* Where the new process finds its own code. */
#define IMAGE_FD 4
#define IMAGE_PATH "/proc/self/fd/" G_STRINGIFY (IMAGE_FD)
G_STATIC_ASSERT (IMAGE_FD == QF_SUPERVISOR_N_FDS);

#ifndef MFD_EXEC
#define MFD_EXEC 0x10U
#endif

/* Returns -1 with errno set. */
static int
load_image (void)
{
  g_autoptr (GBytes) image = g_resource_lookup_data (
      qf_supervisor_get_resource (), "/io/github/quadflip/judge/supervisor-image", 0, NULL);
  gssize size = (gssize) g_bytes_get_size (image);
  int fd = memfd_create ("supervisor", MFD_CLOEXEC | MFD_EXEC);

  /* Before Linux 6.3 the flag is neither known nor needed. */
  if (fd < 0 && errno == EINVAL)
    fd = memfd_create ("supervisor", MFD_CLOEXEC);
  if (fd >= 0 && write (fd, g_bytes_get_data (image, NULL), size) != size)
    close (g_steal_fd (&fd));
  return fd;
}

static int
get_image (void)
{
  G_LOCK_DEFINE_STATIC (image);
  static int image = -1;
  int fd;

  G_LOCK (image);
  if (image < 0)
    image = load_image ();
  fd = image;
  G_UNLOCK (image);
  return fd;
}

/* Returns 0, or the reason as an errno. GLib's spawning would copy all of Quadflip with fork(). */
static int
spawn (GPid *supervisor, char **argv, char **environment, const char *folder, const int *fds)
{
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  sigset_t all;
  int code;

  posix_spawn_file_actions_init (&actions);
  for (int i = 0; i <= IMAGE_FD; i++)
    posix_spawn_file_actions_adddup2 (&actions, fds[i], i);
  if (folder != NULL)
    posix_spawn_file_actions_addchdir_np (&actions, folder);

  /* It must outlive a Ctrl+C to do its work. */
  sigfillset (&all);
  posix_spawnattr_init (&attributes);
  posix_spawnattr_setsigmask (&attributes, &all);
  posix_spawnattr_setflags (&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

  code = posix_spawn (supervisor, IMAGE_PATH, &actions, &attributes, argv, environment);
  posix_spawnattr_destroy (&attributes);
  posix_spawn_file_actions_destroy (&actions);
  return code;
}

GPid
qf_supervisor_start (const char *const *argv, char **environment, const char *folder,
                     const int fds[QF_SUPERVISOR_N_FDS])
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) command = NULL;
  int image = get_image (), code = image < 0 ? errno : 0;
  int spare[IMAGE_FD + 1], n_spare = 0;
  GPid supervisor = -1;

  g_strv_builder_add (builder, "quadflip-supervisor");
  g_strv_builder_addv (builder, (const char **) argv);
  command = g_strv_builder_end (builder);

  /* Copies with high numbers, so that putting one in its place overwrites no other. */
  while (code == 0 && n_spare <= IMAGE_FD)
    {
      int fd = fcntl (n_spare < IMAGE_FD ? fds[n_spare] : image, F_DUPFD_CLOEXEC, IMAGE_FD + 1);

      if (fd < 0)
        code = errno;
      else
        spare[n_spare++] = fd;
    }
  if (code == 0 && n_spare > IMAGE_FD)
    code = spawn (&supervisor, command, environment, folder, spare);
  while (n_spare > 0)
    close (spare[--n_spare]);

  errno = code;
  return code == 0 ? supervisor : -1;
}
