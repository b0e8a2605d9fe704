#include "qf-folder.h"

gboolean
qf_folder_gather (const char *folder, gboolean (*wanted) (const char *path), GPtrArray *paths,
                  GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);

      /* A link to a folder could lead round in a circle. */
      if (name[0] == '.' || (is_folder && g_file_test (path, G_FILE_TEST_IS_SYMLINK)))
        continue;
      if (is_folder && !qf_folder_gather (path, wanted, paths, error))
        return FALSE;
      if (!is_folder && wanted (path))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  return dir != NULL;
}
