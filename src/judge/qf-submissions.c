#include "qf-submissions.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

#include "qf-error.h"
#include "qf-folder.h"
#include "qf-language.h"

typedef struct
{
  GPtrArray *submissions;
  GPtrArray *skipped;
  guint n_programs;
  char *first_archive;
} Listing;

static void
free_submission (gpointer data)
{
  g_autofree QfSubmission *self = data;

  g_free (self->path);
  g_free (self->pupil_folder);
  g_free (self->obstacle);
}

/* Takes ownership of @obstacle. */
static QfSubmission *
add_submission (Listing *self, const char *path, char *obstacle)
{
  QfSubmission *submission = g_new0 (QfSubmission, 1);

  submission->path = g_strdup (path);
  submission->obstacle = obstacle;
  self->n_programs += obstacle == NULL;
  g_ptr_array_add (self->submissions, submission);
  return submission;
}

static gboolean
path_matches (const char *path, const char *pattern)
{
  return g_regex_match_simple (pattern, path, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

static gboolean
is_archive (const char *path)
{
  return path_matches (path, "\\.(zip|rar|7z|tar|tgz|tar\\.[a-z0-9]+)$");
}

static char *
describe_archive (Listing *self, const char *path)
{
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *name = qf_path_to_text (base);

  if (self->first_archive == NULL)
    self->first_archive = g_strdup (path);
  return g_strdup_printf (_ ("“%s” is an archive; unpack it first."), name);
}

/* TRUE if @path is a link that points outside @folder, for example to a classmate's source or a
 * private file. */
static gboolean
leaves_folder (const char *path, const char *folder)
{
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *prefix = g_strconcat (real_folder, "/", NULL);

  return target != NULL && prefix != NULL && !g_str_has_prefix (target, prefix);
}

/* @pupil_folder is NULL for a file directly in the class's folder. */
static void
add_file (Listing *self, const char *path, const char *pupil_folder)
{
  gboolean is_program = qf_language_for_file (path) != NULL || qf_file_is_program (path);

  if (is_program && pupil_folder != NULL && leaves_folder (path, pupil_folder))
    add_submission (self, path,
                    g_strdup (_ ("It is a link to a file outside the pupil’s folder.")));
  else if (is_program)
    add_submission (self, path, NULL)->pupil_folder = g_strdup (pupil_folder);
  else if (is_archive (path))
    add_submission (self, path, describe_archive (self, path));
  else if (self->skipped != NULL && !path_matches (path, "\\.(h|hh|hpp)$"))
    g_ptr_array_add (self->skipped, g_strdup (path));
}

/* Adds a placeholder submission for @folder if listing it failed with @error or found nothing.
 * @n_before is the number of submissions before the folder was listed. */
static void
finish_folder (Listing *self, const char *folder, guint n_before, const GError *error)
{
  if (error != NULL)
    add_submission (self, folder, g_strdup (error->message))->unreadable = TRUE;
  else if (self->submissions->len == n_before)
    add_submission (self, folder, g_strdup (_ ("The folder holds no source and no program.")));
}

static void
add_pupil (Listing *self, const char *folder)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  guint n_before = self->submissions->len;

  qf_folder_list_files (folder, NULL, files, &error);
  for (guint i = 0; i < files->len; i++)
    add_file (self, files->pdata[i], folder);
  finish_folder (self, folder, n_before, error);
}

static void
add_class (Listing *self, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  guint n_before = self->submissions->len;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (name[0] == '.')
        continue;
      if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        add_pupil (self, path);
      else
        add_file (self, path, NULL);
    }
  finish_folder (self, folder, n_before, error);
}

static gboolean
add_path (Listing *self, const char *path, GError **error)
{
  g_autofree char *name = qf_path_to_text (path);
  g_autofree char *on_path = g_find_program_in_path (path);

  if (on_path == NULL && access (path, F_OK) != 0)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE, "%s: %s", name, g_strerror (errno));
      return FALSE;
    }

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    add_class (self, path);
  else
    add_submission (self, path, is_archive (path) ? describe_archive (self, path) : NULL);
  return TRUE;
}

static int
compare_submissions (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(QfSubmission *const *) a)->path, (*(QfSubmission *const *) b)->path);
}

static void
set_no_programs_error (Listing *self, const char *path, GError **error)
{
  const QfSubmission *first = self->submissions->pdata[0];
  g_autofree char *name = qf_path_to_text (path);

  if (self->first_archive != NULL)
    {
      g_autofree char *message = describe_archive (self, self->first_archive);

      g_set_error_literal (error, QF_ERROR, QF_ERROR_USAGE, message);
    }
  else if (first->unreadable)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, first->obstacle);
  else
    g_set_error (error, QF_ERROR, QF_ERROR_USAGE, _ ("%s holds no sources and no programs"), name);
}

GPtrArray *
qf_list_submissions (const char *const *paths, GPtrArray *skipped, GError **error)
{
  g_autoptr (GPtrArray) submissions = g_ptr_array_new_with_free_func (free_submission);
  Listing listing = { submissions, skipped };
  gboolean listed = TRUE;

  g_return_val_if_fail (paths != NULL && paths[0] != NULL, NULL);

  for (int i = 0; listed && paths[i] != NULL; i++)
    listed = add_path (&listing, paths[i], error);
  if (listed && listing.n_programs == 0)
    set_no_programs_error (&listing, paths[0], error);
  g_free (listing.first_archive);
  if (!listed || listing.n_programs == 0)
    return NULL;

  g_ptr_array_sort (submissions, compare_submissions);
  for (guint i = submissions->len; i > 1; i--)
    if (compare_submissions (&submissions->pdata[i - 1], &submissions->pdata[i - 2]) == 0)
      g_ptr_array_remove_index (submissions, i - 1);
  return g_steal_pointer (&submissions);
}
