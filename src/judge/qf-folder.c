#include "qf-folder.h"

gboolean
qf_folder_list_files (const char *folder, gboolean (*wanted) (const char *path), GPtrArray *paths,
                      GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  gboolean complete = dir != NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);

      /* Links to folders could form a cycle. */
      if (name[0] == '.' || (is_folder && g_file_test (path, G_FILE_TEST_IS_SYMLINK)))
        continue;
      if (is_folder)
        complete &= qf_folder_list_files (path, wanted, paths, complete ? error : NULL);
      else if (wanted == NULL || wanted (path))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  return complete;
}

char *
qf_path_to_text (const char *path)
{
  g_autoptr (GString) escaped = NULL;
  GString *text;
  const char *end;

  g_return_val_if_fail (path != NULL, NULL);

  /* A name that really contains “\x” must not look like an escaped one. */
  escaped = g_string_new (path);
  g_string_replace (escaped, "\\x", "\\x5Cx", 0);
  text = g_string_new (NULL);
  for (path = escaped->str; !g_utf8_validate (path, -1, &end); path = end + 1)
    g_string_append_printf (g_string_append_len (text, path, end - path), "\\x%02X", (guchar) *end);
  return g_string_free (g_string_append (text, path), FALSE);
}
