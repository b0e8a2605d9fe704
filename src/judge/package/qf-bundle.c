#include "qf-bundle.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

static void
clear_file (gpointer data)
{
  QfBundleFile *file = data;

  g_free (file->path);
  g_bytes_unref (file->contents);
}

GArray *
qf_bundle_new (void)
{
  GArray *bundle = g_array_new (FALSE, FALSE, sizeof (QfBundleFile));

  g_array_set_clear_func (bundle, clear_file);
  return bundle;
}

void
qf_bundle_take_bytes (GArray *bundle, const char *path, GBytes *contents)
{
  QfBundleFile file = { g_strdup (path), contents };

  g_array_append_val (bundle, file);
}

void
qf_bundle_take_text (GArray *bundle, const char *path, char *text)
{
  qf_bundle_take_bytes (bundle, path, g_bytes_new_take (text, strlen (text)));
}

static gboolean
fail_with (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Makes the folders that lead to @file too. @made gets each path that was not there before. */
static gboolean
write_file (const QfBundleFile *file, const char *top, GPtrArray *made, GError **error)
{
  g_autofree char *path = g_strconcat (top, "/", file->path, NULL);
  gsize length;
  const char *contents = g_bytes_get_data (file->contents, &length);
  FILE *stream;
  int code;

  for (char *slash = path + strlen (top); (slash = strchr (slash + 1, '/')) != NULL;)
    {
      g_autofree char *folder = g_strndup (path, slash - path);

      if (g_mkdir (folder, 0777) == 0)
        g_ptr_array_add (made, g_steal_pointer (&folder));
      else if (errno != EEXIST)
        return fail_with (errno, error);
    }

  stream = fopen (path, "wxe");
  if (stream == NULL)
    return fail_with (errno, error);
  g_ptr_array_add (made, g_steal_pointer (&path));

  code = fwrite (contents, 1, length, stream) == length ? 0 : errno;
  if (fclose (stream) != 0 && code == 0)
    code = errno;
  return code == 0 || fail_with (code, error);
}

static gboolean
write_files (const GArray *bundle, const char *top, GPtrArray *made, QfControl *control,
             GError **error)
{
  for (guint i = 0; i < bundle->len; i++)
    if (!write_file (&g_array_index (bundle, QfBundleFile, i), top, made, error) ||
        qf_control_set_error_if_cancelled (control, error))
      return FALSE;
  return TRUE;
}

/* It is filled under another name, so that not even a killed program leaves a part of it. */
static gboolean
write_new_folder (const GArray *bundle, const char *folder, GPtrArray *made, QfControl *control,
                  GError **error)
{
  g_autofree char *inside = g_build_filename (folder, ".", NULL);
  g_autofree char *bare = g_path_get_dirname (inside); /* without a slash at its end */
  g_autofree char *parent = g_path_get_dirname (bare);
  g_autofree char *draft = g_build_filename (parent, ".quadflip-XXXXXX", NULL);

  if (g_mkdtemp_full (draft, 0777) == NULL)
    return fail_with (errno, error);
  g_ptr_array_add (made, g_strdup (draft));
  return write_files (bundle, draft, made, control, error) &&
         (g_rename (draft, bare) == 0 || fail_with (errno, error));
}

/* One that is there is filled where it is: it may be a link, a mount, or where a shell stands. */
static gboolean
write_folder (const GArray *bundle, const char *folder, GPtrArray *made, QfControl *control,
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
qf_bundle_save_folder (const GArray *bundle, const char *folder, QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) made = g_ptr_array_new_with_free_func (g_free);

  if (write_folder (bundle, folder, made, control, error))
    return TRUE;

  for (guint i = made->len; i > 0; i--)
    g_remove (made->pdata[i - 1]);
  return FALSE;
}
