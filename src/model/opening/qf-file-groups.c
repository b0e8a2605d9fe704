#include "qf-file-groups.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-folder.h"
#include "qf-language.h"
#include "qf-pairs.h"
#include "qf-test-set.h"

GPtrArray *
qf_files_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

void
qf_files_merge (GPtrArray *files, GPtrArray *more)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);

  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (seen, files->pdata[i]);
  for (guint i = 0; i < more->len; i++)
    if (!g_hash_table_contains (seen, more->pdata[i]))
      {
        g_hash_table_add (seen, more->pdata[i]);
        g_ptr_array_add (files, g_object_ref (more->pdata[i]));
      }
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_file_get_parse_name (*(GFile *const *) a);
  g_autofree char *second = g_file_get_parse_name (*(GFile *const *) b);

  return strverscmp (first, second);
}

void
qf_files_sort (GPtrArray *files)
{
  g_ptr_array_sort (files, compare_files);
}

static gboolean
is_source (const char *path)
{
  return qf_language_for_name (path) != NULL;
}

static gboolean
is_program (const char *path)
{
  return is_source (path) || qf_file_is_program (path);
}

/* Whether @path is a grid in one of the formats that a judge does not use. */
static gboolean
is_picture_or_document (const char *path)
{
  return g_regex_match_simple ("\\.(pbm|png|quadflip)$", path, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

gboolean
qf_file_is_named_grid (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL && name[0] != '.' &&
         (qf_file_is_named_input (file) || is_picture_or_document (name));
}

static guint
count_files (const char *folder, gboolean (*wanted) (const char *path))
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  qf_folder_list_files (folder, wanted, paths, NULL);
  return paths->len;
}

static gboolean
add_folder (QfFileGroups *self, GFile *folder, GError **error)
{
  const char *path = g_file_peek_path (folder);
  g_autoptr (GPtrArray) grids = qf_test_set_list_folder (path, NULL);
  g_autoptr (GError) cause = NULL;
  gboolean has_inputs = grids != NULL;

  if (self->folder == NULL)
    self->folder = g_object_ref (folder);
  if (!has_inputs)
    grids = g_ptr_array_new_with_free_func (g_free);
  qf_folder_list_files (path, is_picture_or_document, grids, &cause);

  /* In a folder with inputs, count only sources, so that a source and its executable are one
   * program. */
  if (count_files (path, has_inputs ? is_source : is_program) > (grids->len > 0 ? 1 : 0))
    self->holds_class = TRUE;
  else if (cause != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  else if (grids->len == 0)
    {
      g_set_error_literal (error, QF_ERROR, QF_ERROR_USAGE,
                           _ ("The folder holds no programs, and no grid files such as “1.in”"));
      return FALSE;
    }

  for (guint i = 0; i < grids->len; i++)
    g_ptr_array_add (self->inputs, g_file_new_for_path (grids->pdata[i]));
  return TRUE;
}

static GPtrArray *
choose_group (QfFileGroups *self, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (qf_file_is_named_input (file))
    return self->inputs;
  if (path != NULL && is_program (path))
    return self->programs;
  return qf_file_is_named_output (file) ? self->outputs : self->others;
}

gboolean
qf_file_groups_init (QfFileGroups *self, GPtrArray *files, GError **error)
{
  g_autoptr (GPtrArray) distinct = qf_files_new ();

  *self = (QfFileGroups){ qf_files_new (), qf_files_new (), qf_files_new (), qf_files_new () };
  qf_files_merge (distinct, files);
  for (guint i = 0; i < distinct->len; i++)
    {
      GFile *file = distinct->pdata[i];
      const char *path = g_file_peek_path (file);

      if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_DIR))
        g_ptr_array_add (choose_group (self, file), g_object_ref (file));
      else if (!add_folder (self, file, error))
        return FALSE;
    }
  return TRUE;
}

void
qf_file_groups_clear (QfFileGroups *self)
{
  g_clear_pointer (&self->inputs, g_ptr_array_unref);
  g_clear_pointer (&self->outputs, g_ptr_array_unref);
  g_clear_pointer (&self->programs, g_ptr_array_unref);
  g_clear_pointer (&self->others, g_ptr_array_unref);
  g_clear_object (&self->folder);
}
