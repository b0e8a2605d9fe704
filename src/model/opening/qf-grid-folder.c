#include "qf-grid-folder.h"

#include <glib/gi18n-lib.h>

#include "qf-file-groups.h"
#include "qf-job.h"
#include "qf-pairs.h"
#include "qf-signals.h"

/* A search for a hard board stops after this long, so that the other rows are not delayed. */
#define SECONDS_PER_FILE 2.0
#define MAX_WORKERS 4
/* Summaries that arrive within this time share one "changed" signal. */
#define NOTIFY_DELAY_MS 50
/* Each monitored folder uses one of the user's limited inotify watches. */
#define MAX_MONITORS 64

struct _QfGridFolder
{
  GObject parent_instance;

  const QfPuzzle *puzzle;
  GFile *opened;        /* the folder whose new files are added, or NULL */
  GFile *common;        /* the folder that the names are relative to, or NULL */
  GPtrArray *files;     /* of QfGridFile */
  GHashTable *by_file;  /* GFile → QfGridFile */
  GHashTable *monitors; /* GFile of a folder → GFileMonitor */

  GQueue queue; /* of the QfGridFiles that need a new summary */
  guint n_running;
  guint notify_source;
};

typedef struct
{
  GFile *file;
  const QfPuzzle *puzzle;
  QfFileSummary *summary;
} SummaryJob;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfGridFolder, qf_grid_folder, G_TYPE_OBJECT)

static void start_jobs (QfGridFolder *self);

static gpointer
summary_run (gpointer input, QfControl *control, GError **error)
{
  SummaryJob *job = input;

  job->summary = qf_file_summary_new (job->file, job->puzzle, control, error);
  return job->summary != NULL ? job : NULL;
}

static gboolean
notify_cb (gpointer data)
{
  QfGridFolder *self = data;

  self->notify_source = 0;
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* A job fails only when it is cancelled, which happens only when the QfGridFolder is destroyed. */
static void
summary_done (gpointer owner, gpointer result, const GError *error)
{
  QfGridFolder *self = owner;
  SummaryJob *job = result;
  QfGridFile *file = g_hash_table_lookup (self->by_file, job->file);

  g_clear_pointer (&file->summary, qf_file_summary_free);
  file->summary = g_steal_pointer (&job->summary);
  file->is_running = FALSE;
  if (file->is_queued)
    g_queue_push_head (&self->queue, file);

  self->n_running--;
  start_jobs (self);
  if (self->notify_source == 0)
    self->notify_source = g_timeout_add (NOTIFY_DELAY_MS, notify_cb, self);
}

static void
summary_job_free (gpointer input)
{
  g_autofree SummaryJob *job = input;

  g_object_unref (job->file);
  g_clear_pointer (&job->summary, qf_file_summary_free);
}

static void
start_jobs (QfGridFolder *self)
{
  static const QfJobFuncs funcs = { summary_run, summary_done, summary_job_free };
  static const QfJobLimits limits = { SECONDS_PER_FILE, .n_threads = 1, .background = TRUE };
  /* One core is left free for the file that the user is viewing. */
  guint n_workers = CLAMP (g_get_num_processors () - 1, 1, MAX_WORKERS);

  while (self->n_running < n_workers && self->queue.length > 0)
    {
      QfGridFile *file = g_queue_pop_head (&self->queue);
      SummaryJob job = { g_object_ref (file->file), self->puzzle };

      file->is_queued = FALSE;
      file->is_running = TRUE;
      self->n_running++;
      qf_job_start (&funcs, g_memdup2 (&job, sizeof job), &limits, self);
    }
}

/* A file that is being read is queued only after that read ends, so its summaries arrive in
 * order. */
static void
enqueue (QfGridFolder *self, QfGridFile *file)
{
  if (!file->is_queued && !file->is_running)
    g_queue_push_tail (&self->queue, file);
  file->is_queued = TRUE;
}

/* Inserts @location in natural order. */
static QfGridFile *
add_file (QfGridFolder *self, GFile *location)
{
  g_autofree char *path = self->common != NULL ? g_file_get_relative_path (self->common, location)
                                               : g_file_get_uri (location);
  QfGridFile *file = g_new0 (QfGridFile, 1);
  guint index = self->files->len;

  file->file = g_object_ref (location);
  file->name = g_filename_display_name (path);
  while (index > 0 && strverscmp (qf_grid_folder_get_file (self, index - 1)->name, file->name) > 0)
    index--;
  g_ptr_array_insert (self->files, (int) index, file);
  g_hash_table_insert (self->by_file, file->file, file);
  return file;
}

static void
file_changed_cb (QfGridFolder *self, GFile *changed, GFile *other, GFileMonitorEvent event)
{
  g_autoptr (GFile) input = qf_get_paired_input (changed);
  QfGridFile *file = g_hash_table_lookup (self->by_file, input != NULL ? input : changed);
  gboolean is_written = event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT;

  if (file == NULL && is_written && self->opened != NULL &&
      g_file_has_prefix (changed, self->opened) && qf_file_is_named_grid (changed))
    file = add_file (self, changed);
  if (file == NULL || (!is_written && event != G_FILE_MONITOR_EVENT_DELETED))
    return;

  enqueue (self, file);
  start_jobs (self);
}

static void
monitor_parent (QfGridFolder *self, GFile *file)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);
  GFileMonitor *monitor;

  if (parent == NULL || g_hash_table_size (self->monitors) == MAX_MONITORS ||
      g_hash_table_contains (self->monitors, parent))
    return;

  monitor = g_file_monitor_directory (parent, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor == NULL)
    return;

  qf_follow (self, monitor, "changed", file_changed_cb);
  g_hash_table_insert (self->monitors, g_steal_pointer (&parent), monitor);
}

/* Returns NULL if the files share no folder, as when they are on different servers. */
static GFile *
find_common_folder (GPtrArray *files)
{
  GFile *folder = g_file_get_parent (files->pdata[0]);

  for (guint i = 1; i < files->len; i++)
    while (folder != NULL && !g_file_has_prefix (files->pdata[i], folder))
      {
        g_autoptr (GFile) child = folder;

        folder = g_file_get_parent (child);
      }
  return folder;
}

static void
grid_file_free (gpointer data)
{
  g_autofree QfGridFile *file = data;

  g_object_unref (file->file);
  g_free (file->name);
  g_clear_pointer (&file->summary, qf_file_summary_free);
}

static void
qf_grid_folder_finalize (GObject *object)
{
  QfGridFolder *self = QF_GRID_FOLDER (object);

  g_clear_handle_id (&self->notify_source, g_source_remove);
  g_hash_table_unref (self->monitors);
  g_hash_table_unref (self->by_file);
  g_queue_clear (&self->queue);
  g_ptr_array_unref (self->files);
  g_clear_object (&self->opened);
  g_clear_object (&self->common);

  G_OBJECT_CLASS (qf_grid_folder_parent_class)->finalize (object);
}

static void
qf_grid_folder_class_init (QfGridFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_grid_folder_finalize;

  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_GRID_FOLDER);
}

static void
qf_grid_folder_init (QfGridFolder *self)
{
  self->files = g_ptr_array_new_with_free_func (grid_file_free);
  self->by_file = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);
  self->monitors = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                          g_object_unref);
}

QfGridFolder *
qf_grid_folder_new (GPtrArray *files, GFile *opened, const QfPuzzle *puzzle)
{
  QfGridFolder *self;

  g_return_val_if_fail (files->len > 0, NULL);

  self = g_object_new (QF_TYPE_GRID_FOLDER, NULL);
  self->puzzle = puzzle;
  self->common = find_common_folder (files);
  g_set_object (&self->opened, opened);
  for (guint i = 0; i < files->len; i++)
    {
      monitor_parent (self, files->pdata[i]);
      enqueue (self, add_file (self, files->pdata[i]));
    }
  start_jobs (self);
  return self;
}

const QfPuzzle *
qf_grid_folder_get_puzzle (QfGridFolder *self)
{
  return self->puzzle;
}

guint
qf_grid_folder_get_n_files (QfGridFolder *self)
{
  return self->files->len;
}

const QfGridFile *
qf_grid_folder_get_file (QfGridFolder *self, guint index)
{
  g_return_val_if_fail (index < self->files->len, NULL);

  return self->files->pdata[index];
}

const QfGridFile *
qf_grid_folder_find (QfGridFolder *self, GFile *file)
{
  return file != NULL ? g_hash_table_lookup (self->by_file, file) : NULL;
}

QfFolderTotals
qf_grid_folder_get_totals (QfGridFolder *self)
{
  QfFolderTotals totals = { 0 };

  for (guint i = 0; i < self->files->len; i++)
    {
      const QfFileSummary *summary = qf_grid_folder_get_file (self, i)->summary;

      if (summary == NULL)
        continue;
      totals.n_read++;
      totals.n_unreadable += summary->error != NULL;
      totals.n_outputs += summary->n_outputs;
      totals.n_wrong += summary->n_wrong;
      totals.n_unproven += summary->n_unproven;
    }
  return totals;
}

char *
qf_grid_folder_describe (QfGridFolder *self)
{
  QfFolderTotals totals = qf_grid_folder_get_totals (self);
  guint n_right = totals.n_outputs - totals.n_wrong - totals.n_unproven;

  if (totals.n_read < self->files->len)
    return g_strdup_printf (_ ("Checking file %u of %u"), totals.n_read + 1, self->files->len);
  if (totals.n_outputs == 0)
    return g_strdup_printf (ngettext ("%u file", "%u files", self->files->len), self->files->len);
  if (totals.n_wrong > 0)
    return g_strdup_printf (
        ngettext ("%u of %u outputs is wrong", "%u of %u outputs are wrong", totals.n_wrong),
        totals.n_wrong, totals.n_outputs);
  return g_strdup_printf (
      ngettext ("%u of %u outputs is right", "%u of %u outputs are right", n_right), n_right,
      totals.n_outputs);
}
