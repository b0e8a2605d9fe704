#include "qf-bundle.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

/* A folder that is being filled. */
typedef struct
{
  const char *path;
  GPtrArray *made; /* the files and folders to remove after a failure */
} Folder;

gboolean
qf_bundle_take_bytes (QfBundleWriter *writer, const char *path, GBytes *contents, GError **error)
{
  gboolean written = writer->write (writer->target, path, contents, error) &&
                     !qf_control_set_error_if_cancelled (writer->control, error);

  g_bytes_unref (contents);
  return written;
}

gboolean
qf_bundle_take_text (QfBundleWriter *writer, const char *path, char *text, GError **error)
{
  return qf_bundle_take_bytes (writer, path, g_bytes_new_take (text, strlen (text)), error);
}

static gboolean
fail_with (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Also creates the file's missing parent folders. */
static gboolean
write_file (gpointer target, const char *name, GBytes *bytes, GError **error)
{
  const Folder *top = target;
  g_autofree char *path = g_strconcat (top->path, "/", name, NULL);
  gsize length;
  const char *contents = g_bytes_get_data (bytes, &length);
  FILE *stream;
  int code;

  for (char *slash = path + strlen (top->path); (slash = strchr (slash + 1, '/')) != NULL;)
    {
      g_autofree char *folder = g_strndup (path, slash - path);

      if (g_mkdir (folder, 0777) == 0)
        g_ptr_array_add (top->made, g_steal_pointer (&folder));
      else if (errno != EEXIST)
        return fail_with (errno, error);
    }

  stream = fopen (path, "wxe");
  if (stream == NULL)
    return fail_with (errno, error);
  g_ptr_array_add (top->made, g_steal_pointer (&path));

  code = fwrite (contents, 1, length, stream) == length ? 0 : errno;
  if (fclose (stream) != 0 && code == 0)
    code = errno;
  return code == 0 || fail_with (code, error);
}

static gboolean
write_files (const QfBundle *bundle, const char *top, GPtrArray *made, QfControl *control,
             GError **error)
{
  QfBundleWriter writer = { write_file, &(Folder){ top, made }, control };

  return bundle->add_files (&writer, bundle->data, error);
}

/* A new folder is filled under a temporary name, so that it is never seen incomplete. */
static gboolean
write_new_folder (const QfBundle *bundle, const char *folder, GPtrArray *made, QfControl *control,
                  GError **error)
{
  g_autofree char *inside = g_build_filename (folder, ".", NULL);
  g_autofree char *bare = g_path_get_dirname (inside); /* without a trailing slash */
  g_autofree char *parent = g_path_get_dirname (bare);
  g_autofree char *draft = g_build_filename (parent, ".quadflip-XXXXXX", NULL);

  if (g_mkdtemp_full (draft, 0777) == NULL)
    return fail_with (errno, error);
  g_ptr_array_add (made, g_strdup (draft));
  return write_files (bundle, draft, made, control, error) &&
         (g_rename (draft, bare) == 0 || fail_with (errno, error));
}

/* An existing folder is filled in place, since it may be a link, a mount or a working directory. */
static gboolean
write_folder (const QfBundle *bundle, const char *folder, GPtrArray *made, QfControl *control,
              GError **error)
{
  g_autoptr (GDir) dir = NULL;

  if (!g_file_test (folder, G_FILE_TEST_EXISTS))
    return write_new_folder (bundle, folder, made, control, error);

  dir = g_dir_open (folder, 0, error);
  if (dir == NULL)
    return FALSE;
  if (g_dir_read_name (dir) == NULL)
    return write_files (bundle, folder, made, control, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_EMPTY,
               _ ("The folder is not empty; choose an empty or a new one"));
  return FALSE;
}

gboolean
qf_bundle_save_folder (const QfBundle *self, const char *folder, QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) made = g_ptr_array_new_with_free_func (g_free);

  g_return_val_if_fail (self != NULL && folder != NULL, FALSE);

  if (write_folder (self, folder, made, control, error))
    return TRUE;

  for (guint i = made->len; i > 0; i--)
    g_remove (made->pdata[i - 1]);
  return FALSE;
}
