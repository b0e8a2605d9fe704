#include "qf-temp-folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static GHashTable *in_use;

/* Deletes the files in the folder @name of @top, and moves its subfolders up into @top. Returns
 * TRUE if anything changed. A recursive walk could fail: a tested program can nest folders beyond
 * the limits on path length and open files, and can make them unreadable. */
static gboolean
flatten (int top, const char *name)
{
  gboolean changed = FALSE;
  struct dirent *entry;
  DIR *folder;
  int fd;

  fchmodat (top, name, 0700, AT_SYMLINK_NOFOLLOW);
  fd = openat (top, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  folder = fd >= 0 ? fdopendir (fd) : NULL;
  if (folder == NULL)
    return FALSE;

  while ((entry = readdir (folder)) != NULL)
    {
      g_autofree char *unique = NULL;

      if (g_str_equal (entry->d_name, ".") || g_str_equal (entry->d_name, ".."))
        continue;
      if (unlinkat (fd, entry->d_name, 0) == 0 || unlinkat (fd, entry->d_name, AT_REMOVEDIR) == 0)
        changed = TRUE;
      else if (g_str_equal (name, "."))
        changed |= flatten (top, entry->d_name);
      else
        {
          unique = g_uuid_string_random ();
          fchmodat (fd, entry->d_name, 0700, AT_SYMLINK_NOFOLLOW);
          changed |= renameat (fd, entry->d_name, top, unique) == 0;
        }
    }
  closedir (folder);
  return changed;
}

void
qf_delete_folder (const char *path)
{
  int top = open (path, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);

  if (top < 0)
    return;
  while (rmdir (path) != 0 && flatten (top, "."))
    continue;
  close (top);
}

/* The last window closes without waiting for its worker threads, which may still hold folders. */
static void
delete_all (void)
{
  GHashTableIter iter;
  gpointer path;

  pthread_mutex_lock (&lock);
  g_hash_table_iter_init (&iter, in_use);
  while (g_hash_table_iter_next (&iter, &path, NULL))
    qf_delete_folder (path);
  pthread_mutex_unlock (&lock);
}

QfTempFolder *
qf_temp_folder_new (const char *parent, GError **error)
{
  g_autofree char *absolute =
      g_canonicalize_filename (parent != NULL ? parent : g_get_tmp_dir (), NULL);
  g_autofree char *path = g_build_filename (absolute, QF_TEMP_FOLDER_PREFIX "XXXXXX", NULL);

  if (g_mkdtemp (path) == NULL)
    {
      int code = errno;
      g_autofree char *name = g_filename_display_name (absolute);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
                   /* Translators: a folder, then the reason. */
                   _ ("Cannot create a temporary folder in %s: %s"), name, g_strerror (code));
      return NULL;
    }

  pthread_mutex_lock (&lock);
  if (in_use == NULL)
    {
      in_use = g_hash_table_new (NULL, NULL);
      atexit (delete_all);
    }
  g_hash_table_add (in_use, path);
  pthread_mutex_unlock (&lock);
  return g_steal_pointer (&path);
}

void
qf_temp_folder_free (QfTempFolder *self)
{
  qf_delete_folder (self);
  pthread_mutex_lock (&lock);
  g_hash_table_remove (in_use, self);
  pthread_mutex_unlock (&lock);
  g_free (self);
}

gboolean
qf_folder_is_full (const char *path, guint64 bytes)
{
  struct statvfs status;

  /* A file system without a fixed size or a fixed number of files reports a total of zero. */
  return statvfs (path, &status) == 0 &&
         ((status.f_blocks > 0 && (guint64) status.f_bavail * status.f_frsize < bytes) ||
          (status.f_files > 0 && status.f_favail == 0));
}
