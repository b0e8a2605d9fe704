#include "qf-folder.h"

#include <glib/gi18n-lib.h>

#include "qf-call.h"

static gboolean
names_input (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_regex_match_simple ("\\.in(\\.?[0-9]+[a-z]?)?$", lower, G_REGEX_RAW, 0);
}

static gboolean
gather (const char *folder, GPtrArray *paths, GError **error)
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
      if (is_folder && !gather (path, paths, error))
        return FALSE;
      if (!is_folder && names_input (name))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  return dir != NULL;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strverscmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
qf_list_test_inputs (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (!gather (folder, paths, error))
    return NULL;
  if (paths->len == 0)
    {
      qf_refuse_usage (error, _("%s holds no inputs, which are named like “a.in” or “a.in.1”"),
                                 folder);
      return NULL;
    }

  g_ptr_array_sort (paths, compare_paths);
  return g_steal_pointer (&paths);
}
