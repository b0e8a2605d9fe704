#include "qf-save.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "qf-file-names.h"

/* A file is written as a draft (a hidden temporary file), which is then renamed. GLib's functions
 * are unsuitable: g_file_replace() can leave the old file truncated when a write fails, and
 * g_file_set_contents() needs all the bytes at once, replaces a link and may lose the mode. */

#define MAX_LINKS 40
#define DRAFT_PREFIX ".quadflip-unfinished-"

typedef struct
{
  QfWriteFunc write;
  gconstpointer data;
  QfControl *control;
} Writer;

static gboolean
fail_with (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Turns the @result of a system call into success or an error. */
static gboolean
succeeded (int result, GError **error)
{
  return result >= 0 || fail_with (errno, error);
}

/* Resolves symbolic links. Unlike realpath(), it works if the target does not exist yet. */
static char *
follow_links (const char *path, GError **error)
{
  g_autofree char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        return g_steal_pointer (&current);

      g_free (current);
      current = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                            : g_build_filename (folder, target, NULL);
    }
  fail_with (ELOOP, error);
  return NULL;
}

static int
duplicate (int fd)
{
  return fcntl (fd, F_DUPFD_CLOEXEC, 0);
}

/* Writes to @fd and closes it. A negative @fd is reported as the error in errno. */
static gboolean
write_contents (int fd, const Writer *writer, gboolean durable, GError **error)
{
  g_autoptr (GOutputStream) stream = NULL;

  if (!succeeded (fd, error))
    return FALSE;

  stream = g_unix_output_stream_new (fd, TRUE);
  return writer->write (stream, writer->data, writer->control, error) &&
         (!durable || succeeded (fsync (fd), error)) && g_output_stream_close (stream, NULL, error);
}

/* Failures are ignored, since some file systems have no owners or modes. */
static void
keep_owner_and_mode (int fd, const struct stat *old)
{
  if (fchown (fd, old->st_uid, old->st_gid) < 0 && fchown (fd, -1, old->st_gid) < 0)
    g_debug ("The saved file has a new group: %s", g_strerror (errno));
  fchmod (fd, old->st_mode & ALLPERMS);
}

/* Makes the rename survive a power cut, where the file system supports that. */
static void
sync_folder (const char *folder)
{
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd < 0)
    return;

  fsync (fd);
  close (fd);
}

/* A draft is locked while it is written, so an unlocked one was left by a process that died. */
static void
remove_if_abandoned (const char *draft)
{
  int fd = open (draft, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);

  if (fd < 0)
    return;

  if (flock (fd, LOCK_SH | LOCK_NB) == 0)
    g_unlink (draft);
  close (fd);
}

static void
remove_abandoned_drafts (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, DRAFT_PREFIX))
      {
        g_autofree char *draft = g_build_filename (folder, name, NULL);

        remove_if_abandoned (draft);
      }
}

/* Returns the descriptor of a new, locked draft, or -1. Retries if another save removed the draft
 * as abandoned just before it was locked. */
static int
create_draft (const char *folder, int mode, char **path)
{
  for (;;)
    {
      int fd;

      g_free (*path);
      *path = g_build_filename (folder, DRAFT_PREFIX "XXXXXX", NULL);
      fd = g_mkstemp_full (*path, O_WRONLY | O_CLOEXEC, mode);
      if (fd < 0 || flock (fd, LOCK_EX) < 0 || access (*path, F_OK) == 0)
        return fd;
      close (fd);
    }
}

/* @old is NULL for a new file. */
static gboolean
replace (const char *path, const struct stat *old, const Writer *writer, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = NULL;
  gboolean replaced;
  int fd;

  g_debug ("Saving %s", path);
  remove_abandoned_drafts (folder);
  fd = create_draft (folder, old != NULL ? 0600 : 0666, &draft);
  if (!succeeded (fd, error))
    return FALSE;
  if (old != NULL)
    keep_owner_and_mode (fd, old);

  replaced = write_contents (duplicate (fd), writer, TRUE, error) &&
             !qf_control_set_error_if_cancelled (writer->control, error) &&
             succeeded (g_rename (draft, path), error);
  if (replaced)
    sync_folder (folder);
  else
    g_unlink (draft);
  close (fd);
  return replaced;
}

/* /dev/stdout and /dev/stderr may lead to a file that a shell is appending to. */
static gboolean
is_open_as (int fd, const struct stat *file)
{
  struct stat open_file;

  return fstat (fd, &open_file) == 0 && open_file.st_dev == file->st_dev &&
         open_file.st_ino == file->st_ino;
}

gboolean
qf_save_to_path (const char *path, QfWriteFunc write, gconstpointer data, QfControl *control,
                 GError **error)
{
  const Writer writer = { write, data, control };
  g_autofree char *target = NULL;
  struct stat old;
  gboolean exists;

  g_return_val_if_fail (path != NULL && write != NULL, FALSE);

  exists = stat (path, &old) == 0;
  if (!exists && errno != ENOENT)
    return fail_with (errno, error);
  for (int fd = STDOUT_FILENO; exists && fd <= STDERR_FILENO; fd++)
    if (is_open_as (fd, &old))
      return write_contents (duplicate (fd), &writer, FALSE, error);
  if (exists && !S_ISREG (old.st_mode))
    return write_contents (open (path, O_WRONLY | O_NOCTTY | O_CLOEXEC), &writer, FALSE, error);

  /* rename() ignores the file's own permissions, and access() always grants write access to
   * root. */
  if (exists && ((old.st_mode & 0222) == 0 || access (path, W_OK) < 0))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, _ ("The file is read-only"));
      return FALSE;
    }

  target = follow_links (path, error);
  return target != NULL && replace (target, exists ? &old : NULL, &writer, error);
}

const char *
qf_get_path_for_saving (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("Files can be saved only in a local or mounted folder"));
  return path;
}

gboolean
qf_save (GFile *file, QfWriteFunc write, gconstpointer data, QfControl *control, GError **error)
{
  const char *path = qf_get_path_for_saving (file, error);

  return path != NULL && qf_save_to_path (path, write, data, control, error);
}

gboolean
qf_write_string (GOutputStream *stream, gconstpointer data, QfControl *control, GError **error)
{
  return g_output_stream_write_all (stream, data, strlen (data), NULL, NULL, error);
}

gboolean
qf_write_request (GOutputStream *stream, gconstpointer data, QfControl *control, GError **error)
{
  const QfWriteRequest *subject = data;

  if (subject->answer != NULL && subject->format != QF_FORMAT_TEXT)
    return qf_write_answer_picture (stream, subject->problem, subject->answer, subject->format,
                                    control, error);
  if (subject->answer != NULL)
    return qf_write_answer (stream, subject->problem, subject->answer, control, error);
  return qf_write_problem (stream, subject->problem, subject->format, control, error);
}

gboolean
qf_save_problem (GFile *file, const QfProblem *problem, QfFormat format, QfControl *control,
                 GError **error)
{
  return qf_save (file, qf_write_request, &(QfWriteRequest){ problem, NULL, format }, control,
                  error);
}

gboolean
qf_save_answer (GFile *file, const QfProblem *problem, const QfAnswer *answer, QfControl *control,
                GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  QfWriteRequest subject = { problem, answer, QF_FORMAT_TEXT };

  return qf_choose_output_format (name, &subject.format, error) &&
         qf_save (file, qf_write_request, &subject, control, error);
}
