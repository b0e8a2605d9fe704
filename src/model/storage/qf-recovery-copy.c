#include "qf-recovery-copy.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "qf-document-file.h"
#include "qf-error.h"
#include "qf-payload.h"
#include "qf-save.h"
#include "qf-transform.h"

/* A grid is stored as strips of rows, so that a stroke on the largest picture rewrites 2 MB instead
 * of 32 MB. Each new strip gets a new file name, and the index that lists the strips is replaced
 * last. */
#define STRIP_ROWS (16 * QF_GRID_BAND_ROWS)

#define INDEX_NAME "index.ini"
#define LOCK_NAME "lock"
#define VERSION 2
#define STALE_SECONDS 3600

static const char *const format_names[] = {
  [QF_FORMAT_TEXT] = "text",
  [QF_FORMAT_PBM] = "pbm",
  [QF_FORMAT_PNG] = "png",
  [QF_FORMAT_DOCUMENT] = "document",
};

struct _QfRecoveryCopy
{
  char *folder;
  int lock;            /* the locked file descriptor, or -1 */
  GKeyFile *index;     /* as on disk, or NULL */
  QfContents *written; /* the contents that the index describes, or NULL if unknown */
  QfOrigin *origin;
};

static char *
dup_root (void)
{
  return g_build_filename (g_get_user_state_dir (), "quadflip", "recovery", NULL);
}

static QfRecoveryCopy *
new_named (const char *name)
{
  g_autofree char *root = dup_root ();
  QfRecoveryCopy *self = g_atomic_rc_box_new0 (QfRecoveryCopy);

  self->folder = g_build_filename (root, name, NULL);
  self->lock = -1;
  return self;
}

QfRecoveryCopy *
qf_recovery_copy_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return new_named (name);
}

QfRecoveryCopy *
qf_recovery_copy_ref (QfRecoveryCopy *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
let_go (QfRecoveryCopy *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  self->lock = -1;
  g_clear_pointer (&self->index, g_key_file_unref);
  g_clear_pointer (&self->written, qf_contents_unref);
}

static void
clear (gpointer data)
{
  QfRecoveryCopy *self = data;

  let_go (self);
  g_clear_pointer (&self->origin, qf_origin_unref);
  g_free (self->folder);
}

void
qf_recovery_copy_unref (QfRecoveryCopy *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
qf_recovery_copy_get_folder (QfRecoveryCopy *self)
{
  return self->folder;
}

const QfOrigin *
qf_recovery_copy_get_origin (QfRecoveryCopy *self)
{
  return self->origin;
}

static char *
dup_path (QfRecoveryCopy *self, const char *name)
{
  return g_build_filename (self->folder, name, NULL);
}

/* Leaves the cause of a failure in errno. */
static gboolean
take_lock (QfRecoveryCopy *self)
{
  g_autofree char *path = dup_path (self, LOCK_NAME);

  self->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) == 0;
}

static void
put_origin (GKeyFile *index, const QfOrigin *origin)
{
  g_autofree char *uri = origin->file != NULL ? g_file_get_uri (origin->file) : NULL;

  g_key_file_set_string (index, "Source", "Name", origin->name);
  if (uri == NULL || format_names[origin->format] == NULL)
    return;

  g_key_file_set_string (index, "Source", "Uri", uri);
  g_key_file_set_string (index, "Source", "Format", format_names[origin->format]);
  g_key_file_set_boolean (index, "Source", "Lossy", origin->lossy);
  if (origin->stamp != NULL)
    g_key_file_set_string (index, "Source", "Stamp", origin->stamp);
}

static QfOrigin *
get_origin (GKeyFile *index)
{
  g_autofree char *name = qf_payload_get_string (index, "Source", "Name", NULL);
  g_autofree char *uri = qf_payload_get_string (index, "Source", "Uri", NULL);
  g_autofree char *format = qf_payload_get_string (index, "Source", "Format", NULL);
  QfOrigin *origin = qf_origin_new (name != NULL ? name : _ ("Untitled"), NULL);

  for (gsize i = 0; uri != NULL && i < G_N_ELEMENTS (format_names); i++)
    if (format != NULL && g_strcmp0 (format, format_names[i]) == 0)
      {
        origin->file = g_file_new_for_uri (uri);
        origin->format = i;
        origin->lossy = g_key_file_get_boolean (index, "Source", "Lossy", NULL);
        origin->stamp = qf_payload_get_string (index, "Source", "Stamp", NULL);
      }
  return origin;
}

/* Deletes what a crash during the first write left behind. A recent folder is skipped, since its
 * writer may not hold the lock yet. */
static void
delete_if_stale (QfRecoveryCopy *self)
{
  GStatBuf status;

  if (g_stat (self->folder, &status) == 0 && time (NULL) - status.st_mtime > STALE_SECONDS &&
      take_lock (self))
    qf_recovery_copy_delete (self);
}

/* A copy in a newer format is skipped, and left for the release that wrote it. */
static gboolean
claim (QfRecoveryCopy *self)
{
  g_autofree char *path = dup_path (self, INDEX_NAME);
  int version;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      delete_if_stale (self);
      return FALSE;
    }
  if (!take_lock (self))
    return FALSE;

  self->index = g_key_file_new ();
  if (!g_key_file_load_from_file (self->index, path, G_KEY_FILE_NONE, NULL))
    return FALSE;
  version = g_key_file_get_integer (self->index, "Work", "Version", NULL);
  if (version < 1 || version > VERSION)
    return FALSE;

  self->origin = get_origin (self->index);
  return TRUE;
}

GPtrArray *
qf_recovery_copy_claim_abandoned (void)
{
  g_autofree char *root = dup_root ();
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  GPtrArray *copies = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_recovery_copy_unref);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (QfRecoveryCopy) copy = new_named (name);

      if (claim (copy))
        g_ptr_array_add (copies, g_steal_pointer (&copy));
    }
  return copies;
}

/* Returns NULL if the index names no puzzle, or has a size that the puzzle does not allow. */
static const QfPuzzle *
get_puzzle (QfRecoveryCopy *self, QfSize *size)
{
  g_autofree char *id = qf_payload_get_string (self->index, "Work", "Puzzle", NULL);
  const QfPuzzle *puzzle = id != NULL ? qf_puzzle_find (id) : NULL;

  *size = (QfSize){ g_key_file_get_integer (self->index, "Work", "Rows", NULL),
                    g_key_file_get_integer (self->index, "Work", "Columns", NULL) };
  return puzzle != NULL && puzzle->check_size (*size, NULL) ? puzzle : NULL;
}

char *
qf_recovery_copy_describe (QfRecoveryCopy *self)
{
  QfSize size;
  const QfPuzzle *puzzle = get_puzzle (self, &size);

  if (puzzle == NULL)
    return g_strdup (self->origin->name);
  return g_strdup_printf ("%s · %s · %d × %d", self->origin->name, puzzle->name, size.rows,
                          size.columns);
}

static gpointer
fail_as_damaged (GError **error)
{
  g_set_error_literal (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The recovery files are damaged"));
  return NULL;
}

/* Copies @strip into @cells from row @top. Returns FALSE if it does not fit. */
static gboolean
place_strip (QfGrid *cells, int top, const QfGrid *strip)
{
  QfSize size = qf_grid_get_size (cells);
  QfSize part = qf_grid_get_size (strip);

  if (part.columns != size.columns || part.rows > size.rows - top)
    return FALSE;

  for (int row = 0; row < part.rows; row++)
    memcpy (qf_grid_edit_row (cells, top + row), qf_grid_get_row (strip, row),
            qf_grid_get_row_words (cells) * sizeof (guint64));
  return TRUE;
}

/* Returns NULL if the list is missing or malformed. GLib prints a warning for some malformed lists,
 * so it is checked as a string first. */
static GStrv
dup_strips (QfRecoveryCopy *self)
{
  g_autofree char *checked =
      self->index != NULL ? qf_payload_get_string (self->index, "Work", "Strips", NULL) : NULL;

  return checked != NULL ? g_key_file_get_string_list (self->index, "Work", "Strips", NULL, NULL)
                         : NULL;
}

static QfProblem *
read_strips (QfRecoveryCopy *self, QfControl *control, GError **error)
{
  g_auto (GStrv) strips = dup_strips (self);
  QfSize size;
  const QfPuzzle *puzzle = get_puzzle (self, &size);
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (QfGrid) cells = NULL;
  int top = 0;

  if (puzzle == NULL || strips == NULL || strips[0] == NULL)
    return fail_as_damaged (error);

  cells = qf_grid_new (size);
  for (int i = 0; strips[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (self->folder, strips[i], NULL);

      g_clear_pointer (&reading, qf_read_result_free);
      reading = qf_read_file (file, control, error);
      if (reading == NULL)
        return NULL;
      if (!place_strip (cells, top, reading->cells))
        return fail_as_damaged (error);
      top += qf_grid_get_size (reading->cells).rows;
    }
  if (top != size.rows)
    return fail_as_damaged (error);

  /* A board with custom rules is small, so it is stored as a single strip that includes the
   * rules. */
  if (reading->puzzle != NULL && strips[1] == NULL)
    return qf_read_result_to_problem (reading, NULL, error);
  return qf_problem_new (puzzle, cells, NULL, error);
}

static char *
dup_answers_name (QfRecoveryCopy *self)
{
  return self->index != NULL ? qf_payload_get_string (self->index, "Work", "Answers", NULL) : NULL;
}

QfContents *
qf_recovery_copy_read (QfRecoveryCopy *self, QfControl *control, GError **error)
{
  g_autoptr (QfProblem) problem = read_strips (self, control, error);
  g_autofree char *name = dup_answers_name (self);
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (GFile) file = NULL;

  if (problem == NULL)
    return NULL;
  if (name == NULL && g_key_file_has_key (self->index, "Work", "Answers", NULL))
    return fail_as_damaged (error);
  if (name == NULL)
    return qf_contents_new (problem);

  file = g_file_new_build_filename (self->folder, name, NULL);
  reading = qf_read_file (file, control, error);
  if (reading == NULL)
    return NULL;
  if (reading->contents == NULL)
    return fail_as_damaged (error);
  return qf_contents_around (reading->contents, problem);
}

static gboolean
strip_is_current (QfRecoveryCopy *self, const QfProblem *problem, QfRect strip)
{
  const QfProblem *written = self->written != NULL ? self->written->problem : NULL;

  if (written == NULL || !qf_problem_same_rules (written, problem) ||
      !qf_problem_is_plain (problem))
    return FALSE;

  for (int row = strip.row; row < strip.row + strip.rows; row += QF_GRID_BAND_ROWS)
    if (!qf_grid_shares_band (written->cells, problem->cells, row))
      return FALSE;
  return TRUE;
}

static gboolean
write_pbm (GOutputStream *stream, gconstpointer cells, QfControl *control, GError **error)
{
  return qf_write_grid (stream, cells, QF_FORMAT_PBM, control, error);
}

static GFile *
new_file (QfRecoveryCopy *self, const char *suffix)
{
  g_autofree char *stem = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (stem, suffix, NULL);

  return g_file_new_build_filename (self->folder, name, NULL);
}

/* Returns the name of the new file. */
static char *
write_strip (QfRecoveryCopy *self, const QfProblem *problem, QfRect strip, GError **error)
{
  gboolean plain = qf_problem_is_plain (problem);
  g_autoptr (GFile) file = new_file (self, plain ? ".pbm" : ".txt");
  g_autoptr (QfGrid) cells = qf_grid_extract (problem->cells, strip);
  gboolean saved = plain ? qf_save (file, write_pbm, cells, NULL, error)
                         : qf_save_problem (file, problem, QF_FORMAT_TEXT, NULL, error);

  return saved ? g_file_get_basename (file) : NULL;
}

static gboolean
write_strips (QfRecoveryCopy *self, const QfProblem *problem, GKeyFile *index, GError **error)
{
  QfSize size = problem->size;
  int n_strips = (size.rows + STRIP_ROWS - 1) / STRIP_ROWS;
  g_auto (GStrv) old = dup_strips (self);
  g_auto (GStrv) names = g_new0 (char *, n_strips + 1);

  for (int i = 0; i < n_strips; i++)
    {
      QfRect strip = qf_rect_clip ((QfRect){ i * STRIP_ROWS, 0, STRIP_ROWS, size.columns }, size);

      if (old != NULL && strip_is_current (self, problem, strip))
        names[i] = g_strdup (old[i]);
      else if ((names[i] = write_strip (self, problem, strip, error)) == NULL)
        return FALSE;
    }
  g_key_file_set_string_list (index, "Work", "Strips", (const char *const *) names, n_strips);
  return TRUE;
}

/* Everything except the problem is stored as a separate document with a 1 × 1 grid, so that editing
 * the problem does not rewrite the answers. */
static gboolean
write_answers (QfRecoveryCopy *self, const QfContents *contents, GKeyFile *index, GError **error)
{
  g_autofree char *name = dup_answers_name (self);

  if (name == NULL || self->written == NULL || !qf_contents_same_around (self->written, contents))
    {
      g_autoptr (QfGrid) cell = qf_grid_new ((QfSize){ 1, 1 });
      g_autoptr (QfProblem) stand_in = qf_problem_new (contents->problem->puzzle, cell, NULL, NULL);
      g_autoptr (QfContents) rest = qf_contents_around (contents, stand_in);
      g_autoptr (GFile) file = new_file (self, QF_DOCUMENT_SUFFIX);

      if (!qf_save (file, qf_document_file_write, rest, NULL, error))
        return FALSE;
      g_free (name);
      name = g_file_get_basename (file);
    }
  g_key_file_set_string (index, "Work", "Answers", name);
  return TRUE;
}

static gboolean
write_index (QfRecoveryCopy *self, GKeyFile *index, GError **error)
{
  g_autofree char *path = dup_path (self, INDEX_NAME);
  g_autofree char *text = g_key_file_to_data (index, NULL, NULL);

  return g_file_set_contents_full (
      path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

static void
remove_file (QfRecoveryCopy *self, const char *name)
{
  g_autofree char *path = dup_path (self, name);

  g_unlink (path);
}

static void
remove_unlisted_files (QfRecoveryCopy *self)
{
  g_auto (GStrv) listed = dup_strips (self);
  g_autofree char *answers = dup_answers_name (self);
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (!g_str_equal (name, INDEX_NAME) && !g_str_equal (name, LOCK_NAME) &&
        g_strcmp0 (name, answers) != 0 &&
        (listed == NULL || !g_strv_contains ((const char *const *) listed, name)))
      remove_file (self, name);
}

static gboolean
ensure_folder (QfRecoveryCopy *self, GError **error)
{
  int cause;

  if (self->lock >= 0 && g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    return TRUE;

  let_go (self);
  if (g_mkdir_with_parents (self->folder, 0700) == 0 && take_lock (self))
    return TRUE;

  cause = errno;
  let_go (self);
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

gboolean
qf_recovery_copy_write (QfRecoveryCopy *self, const QfContents *contents, const QfOrigin *origin,
                        GError **error)
{
  const QfProblem *problem = contents->problem;
  g_autoptr (GKeyFile) index = g_key_file_new ();
  gboolean written;

  if (!ensure_folder (self, error))
    return FALSE;

  g_key_file_set_integer (index, "Work", "Version", VERSION);
  g_key_file_set_string (index, "Work", "Puzzle", problem->puzzle->id);
  g_key_file_set_integer (index, "Work", "Rows", problem->size.rows);
  g_key_file_set_integer (index, "Work", "Columns", problem->size.columns);
  put_origin (index, origin);

  written = write_strips (self, problem, index, error) &&
            write_answers (self, contents, index, error) && write_index (self, index, error);
  if (written)
    {
      g_clear_pointer (&self->index, g_key_file_unref);
      self->index = g_steal_pointer (&index);
      qf_contents_assign (&self->written, contents);
    }
  remove_unlisted_files (self);
  return written;
}

void
qf_recovery_copy_delete (QfRecoveryCopy *self)
{
  if (self->lock < 0)
    return;

  /* The index is deleted first, so that a partly deleted copy is never offered. */
  remove_file (self, INDEX_NAME);
  g_clear_pointer (&self->index, g_key_file_unref);
  remove_unlisted_files (self);
  remove_file (self, LOCK_NAME);
  g_rmdir (self->folder);
  let_go (self);
}
