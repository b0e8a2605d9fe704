#include "qf-grid-folder.h"

#include <glib/gi18n-lib.h>

#include "qf-job.h"
#include "qf-pairs.h"
#include "qf-signals.h"

/* A search for a hard board stops after this long, so that the other rows are not held up. */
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
  QfGridFile *files;
  guint n_files;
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

/* A job fails only when it is cancelled, which happens only when the folder is gone. */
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
  static const QfLimits limits = { SECONDS_PER_FILE, .n_threads = 1, .background = TRUE };
  /* One core is left for the file that the user looks at. */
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

/* A file that is being read joins the queue when that ends, so its summaries arrive in order. */
static void
enqueue (QfGridFolder *self, QfGridFile *file)
{
  if (!file->is_queued && !file->is_running)
    g_queue_push_tail (&self->queue, file);
  file->is_queued = TRUE;
}

static void
file_changed_cb (QfGridFolder *self, GFile *changed, GFile *other, GFileMonitorEvent event)
{
  g_autoptr (GFile) input = qf_get_paired_input (changed);
  QfGridFile *file = g_hash_table_lookup (self->by_file, input != NULL ? input : changed);

  if (file == NULL ||
      (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT && event != G_FILE_MONITOR_EVENT_DELETED))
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
qf_grid_folder_finalize (GObject *object)
{
  QfGridFolder *self = QF_GRID_FOLDER (object);

  g_clear_handle_id (&self->notify_source, g_source_remove);
  g_hash_table_unref (self->monitors);
  g_hash_table_unref (self->by_file);
  g_queue_clear (&self->queue);
  for (guint i = 0; i < self->n_files; i++)
    {
      g_object_unref (self->files[i].file);
      g_free (self->files[i].name);
      g_clear_pointer (&self->files[i].summary, qf_file_summary_free);
    }
  g_free (self->files);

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
  self->by_file = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);
  self->monitors = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                          g_object_unref);
}

QfGridFolder *
qf_grid_folder_new (GPtrArray *files, const QfPuzzle *puzzle)
{
  g_autoptr (GFile) folder = NULL;
  QfGridFolder *self;

  g_return_val_if_fail (files->len > 0, NULL);

  folder = find_common_folder (files);
  self = g_object_new (QF_TYPE_GRID_FOLDER, NULL);
  self->puzzle = puzzle;
  self->files = g_new0 (QfGridFile, files->len);
  self->n_files = files->len;
  for (guint i = 0; i < files->len; i++)
    {
      QfGridFile *file = &self->files[i];
      g_autofree char *path = folder != NULL ? g_file_get_relative_path (folder, files->pdata[i])
                                             : g_file_get_uri (files->pdata[i]);

      file->file = g_object_ref (files->pdata[i]);
      file->name = g_filename_display_name (path);
      g_hash_table_insert (self->by_file, file->file, file);
      monitor_parent (self, file->file);
      enqueue (self, file);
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
  return self->n_files;
}

const QfGridFile *
qf_grid_folder_get_file (QfGridFolder *self, guint index)
{
  g_return_val_if_fail (index < self->n_files, NULL);

  return &self->files[index];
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

  for (guint i = 0; i < self->n_files; i++)
    {
      const QfFileSummary *summary = self->files[i].summary;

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

  if (totals.n_read < self->n_files)
    return g_strdup_printf (_ ("Checking file %u of %u"), totals.n_read + 1, self->n_files);
  if (totals.n_outputs == 0)
    return g_strdup_printf (ngettext ("%u file", "%u files", self->n_files), self->n_files);
  if (totals.n_wrong > 0)
    return g_strdup_printf (
        ngettext ("%u of %u outputs is wrong", "%u of %u outputs are wrong", totals.n_wrong),
        totals.n_wrong, totals.n_outputs);
  return g_strdup_printf (
      ngettext ("%u of %u outputs is right", "%u of %u outputs are right", n_right), n_right,
      totals.n_outputs);
}
