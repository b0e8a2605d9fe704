#include "qf-importer.h"

#include "qf-job.h"
#include "qf-signals.h"

struct _QfImporter
{
  GObject parent_instance;

  QfReading **reading; /* in a counted box, since a job may outlive the importer */
  QfJob *latest;
  guint n_started, n_answered;
  QfProblem *problem;
  GError *error;
};

typedef struct
{
  guint number;
  QfReading **reading;
  const QfPuzzle *puzzle;
  QfImportOptions choices;
  QfProblem *problem;
  GError *error;
} Job;

static guint imported_signal;

G_DEFINE_FINAL_TYPE (QfImporter, qf_importer, G_TYPE_OBJECT)

static void
reading_clear (gpointer box)
{
  qf_reading_free (*(QfReading **) box);
}

static QfGrid *
make_cells (const Job *job, QfControl *control)
{
  const QfReading *reading = *job->reading;

  if (reading->photo != NULL)
    return qf_photo_to_grid (reading->photo, &job->choices, control, NULL);
  return qf_grid_resize (reading->cells, job->choices.size, job->choices.fit);
}

static gpointer
job_run (gpointer data, QfControl *control, GError **error)
{
  Job *job = data;
  g_autoptr (QfGrid) cells = make_cells (job, control);

  /* There are no cells only after a cancel. */
  if (cells != NULL)
    job->problem = qf_problem_new (job->puzzle, cells, &(*job->reading)->rules, &job->error);
  return data;
}

static void
job_done (gpointer user_data, gpointer data, const GError *error)
{
  QfImporter *self = user_data;
  Job *job = data;

  self->n_answered = job->number;
  qf_problem_assign (&self->problem, job->problem);
  g_clear_error (&self->error);
  self->error = g_steal_pointer (&job->error);
  g_signal_emit (self, imported_signal, 0);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_atomic_rc_box_release_full (job->reading, reading_clear);
  g_clear_pointer (&job->problem, qf_problem_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static void
qf_importer_finalize (GObject *object)
{
  QfImporter *self = QF_IMPORTER (object);

  g_object_unref (self->latest);
  g_atomic_rc_box_release_full (self->reading, reading_clear);
  g_clear_pointer (&self->problem, qf_problem_unref);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (qf_importer_parent_class)->finalize (object);
}

static void
qf_importer_class_init (QfImporterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_importer_finalize;
  imported_signal = qf_signal_new_plain ("imported", QF_TYPE_IMPORTER);
}

static void
qf_importer_init (QfImporter *self)
{
  static const QfJobFuncs funcs = { job_run, job_done, job_free };

  self->reading = g_atomic_rc_box_new0 (QfReading *);
  self->latest = qf_job_new_latest_only (&funcs, self);
}

QfImporter *
qf_importer_new (QfReading *reading)
{
  QfImporter *self = g_object_new (QF_TYPE_IMPORTER, NULL);

  *self->reading = reading;
  return self;
}

const QfReading *
qf_importer_get_reading (QfImporter *self)
{
  return *self->reading;
}

QfSize
qf_importer_get_source_size (QfImporter *self)
{
  const QfReading *reading = *self->reading;

  return reading->photo != NULL ? qf_photo_get_size (reading->photo)
                                : qf_grid_get_size (reading->cells);
}

QfSize
qf_importer_suggest_size (QfImporter *self, const QfPuzzle *puzzle)
{
  QfSize size = qf_importer_get_source_size (self);
  gint64 longest = MAX (size.rows, size.columns);
  gint64 limit = (*self->reading)->photo != NULL ? puzzle->contest_max_side : puzzle->max_side;

  if (longest > limit)
    size = (QfSize){ MAX ((size.rows * limit + longest / 2) / longest, 1),
                     MAX ((size.columns * limit + longest / 2) / longest, 1) };
  return puzzle->round_size_up (size);
}

void
qf_importer_start (QfImporter *self, const QfPuzzle *puzzle, const QfImportOptions *choices)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ ++self->n_started, g_atomic_rc_box_acquire (self->reading), puzzle, *choices };
  qf_job_submit (self->latest, job, NULL);
}

gboolean
qf_importer_is_busy (QfImporter *self)
{
  return self->n_answered != self->n_started;
}

const QfProblem *
qf_importer_get_problem (QfImporter *self)
{
  return self->problem;
}

const GError *
qf_importer_get_error (QfImporter *self)
{
  return self->error;
}
