#include "qf-named-files.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <sys/stat.h>

/* The file's access time is set to zero, so that a later read can be detected. */
gboolean
qf_named_files_write_input (const char *folder, const char *name, GBytes *input, GError **error)
{
  static const struct timespec never_read[] = { { 0, 0 }, { 0, UTIME_OMIT } };
  g_autofree char *path = g_strconcat (folder, "/", name, ".in", NULL);

  if (!g_file_set_contents_full (path, g_bytes_get_data (input, NULL),
                                 (gssize) g_bytes_get_size (input), G_FILE_SET_CONTENTS_NONE, 0600,
                                 error))
    return FALSE;
  utimensat (AT_FDCWD, path, never_read, 0);
  return TRUE;
}

gboolean
qf_named_files_was_input_read (const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat (folder, "/", name, ".in", NULL);
  struct stat status;

  return lstat (path, &status) == 0 && status.st_atime != 0;
}

/* Only regular files are read: a link could expose one of the user's files, and a FIFO would
 * block. */
GBytes *
qf_named_files_read_output (const char *folder, const char *name, gsize max_output)
{
  g_autofree char *path = g_strconcat (folder, "/", name, ".out", NULL);
  int fd = open (path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  g_autoptr (GInputStream) stream = fd >= 0 ? g_unix_input_stream_new (fd, TRUE) : NULL;
  struct stat status;

  if (stream == NULL || fstat (fd, &status) != 0 || !S_ISREG (status.st_mode))
    return NULL;
  return g_input_stream_read_bytes (stream, MIN ((gsize) status.st_size, max_output) + 1, NULL,
                                    NULL);
}

char *
qf_named_files_describe (const char *name, gboolean read_file, gboolean wrote_file)
{
  if (read_file && wrote_file)
    return g_strdup_printf (_ ("The program uses the files “%s.in” and “%s.out”. A judge may want "
                               "standard input and output."),
                            name, name);
  if (read_file)
    return g_strdup_printf (
        _ ("The program reads the file “%s.in”. A judge may want standard input."), name);
  if (wrote_file)
    return g_strdup_printf (
        _ ("The program writes the file “%s.out”. A judge may want standard output."), name);
  return NULL;
}
