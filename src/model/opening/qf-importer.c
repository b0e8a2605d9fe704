#include "qf-importer.h"

#include "qf-signals.h"

/* The time limit for solving a preview. After it, the headline says that the answer is unproven. */
#define SOLVE_SECONDS 0.1

struct _QfImporter
{
  GObject parent_instance;

  QfReadResult *reading;
  QfJob *job;
  QfImportResult *result; /* NULL before the first result */
};

/* The job's input. It has its own references, since it may outlive the importer. */
typedef struct
{
  QfPhoto *photo; /* or NULL */
  QfGrid *cells;
  QfRules rules;
  const QfPuzzle *puzzle;
  QfImportOptions options;
  gboolean finds_threshold;
} Request;

static guint imported_signal;

G_DEFINE_FINAL_TYPE (QfImporter, qf_importer, G_TYPE_OBJECT)

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->photo, qf_photo_unref);
  qf_grid_unref (request->cells);
  qf_rules_clear (&request->rules);
  g_free (request);
}

static void
qf_import_result_free (QfImportResult *result)
{
  g_clear_pointer (&result->problem, qf_problem_unref);
  g_clear_pointer (&result->solution, qf_solution_unref);
  g_clear_error (&result->error);
  g_free (result);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfImportResult, qf_import_result_free)

/* Returns NULL only when cancelled. */
static QfImportResult *
solve (const Request *request, QfGrid *cells, double threshold, GCancellable *cancellable,
       GError **error)
{
  g_autoptr (QfImportResult) result = g_new0 (QfImportResult, 1);
  g_autoptr (QfControl) control = qf_control_new (
      &(QfJobLimits){ .time_limit = SOLVE_SECONDS, .background = TRUE }, cancellable);

  result->threshold = threshold;
  result->problem = qf_problem_new (request->puzzle, cells, &request->rules, &result->error);
  if (result->problem == NULL)
    return g_steal_pointer (&result);

  result->solution = qf_solve (result->problem, control, error);
  return result->solution != NULL ? g_steal_pointer (&result) : NULL;
}

static QfImportResult *
import_and_solve (const Request *request, GCancellable *cancellable, GError **error)
{
  /* A separate control keeps the conversion's progress from being reported as the job's
   * progress. */
  g_autoptr (QfControl) control = qf_control_new (NULL, cancellable);
  const QfImportOptions *options = &request->options;
  g_autoptr (QfGrid) cells = request->photo != NULL
                                 ? qf_photo_to_grid (request->photo, options, control, error)
                                 : qf_grid_resize (request->cells, options->size, options->fit);

  return cells != NULL ? solve (request, cells, options->threshold, cancellable, error) : NULL;
}

/* Tries a few thresholds from step @first on, and replaces @best with any better result. */
static gboolean
try_thresholds (const Request *request, int first, QfImportResult **best, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (QfControl) control = qf_control_new (NULL, cancellable);
  g_autoptr (GPtrArray) grids = NULL;
  int count = MIN (QF_PHOTO_N_THRESHOLDS, QF_THRESHOLD_STEPS + 1 - first);
  double thresholds[QF_PHOTO_N_THRESHOLDS];

  for (int i = 0; i < count; i++)
    thresholds[i] = (double) (first + i) / QF_THRESHOLD_STEPS;
  grids = qf_photo_to_grids (request->photo, &request->options, thresholds, count, control, error);
  for (int i = 0; grids != NULL && i < count; i++)
    {
      g_autoptr (QfImportResult) result =
          solve (request, grids->pdata[i], thresholds[i], cancellable, error);

      if (result == NULL)
        return FALSE;
      if (result->solution->cost < (*best)->solution->cost)
        {
          qf_import_result_free (*best);
          *best = g_steal_pointer (&result);
        }
    }
  return grids != NULL;
}

/* Starts from the requested threshold, so that it is kept unless another threshold is better. */
static QfImportResult *
find_best_threshold (const Request *request, QfControl *control, GError **error)
{
  GCancellable *cancellable = qf_control_get_cancellable (control);
  g_autoptr (QfImportResult) best = import_and_solve (request, cancellable, error);

  for (int step = 0; best != NULL && best->solution != NULL && step <= QF_THRESHOLD_STEPS;
       step += QF_PHOTO_N_THRESHOLDS)
    {
      qf_control_post_progress (control, (double) step / QF_THRESHOLD_STEPS, -1);
      if (!try_thresholds (request, step, &best, cancellable, error))
        return NULL;
    }
  return g_steal_pointer (&best);
}

static gpointer
run (gpointer data, QfControl *control, GError **error)
{
  Request *request = data;

  if (request->photo != NULL)
    {
      g_autoptr (QfPhoto) original = request->photo;

      request->photo = qf_photo_prepare (original, &request->options, control, error);
      if (request->photo == NULL)
        return NULL;
    }
  return request->finds_threshold
             ? find_best_threshold (request, control, error)
             : import_and_solve (request, qf_control_get_cancellable (control), error);
}

/* The only error is cancellation, which a latest-only job does not report. */
static void
done (gpointer owner, gpointer result, const GError *error)
{
  QfImporter *self = owner;

  g_clear_pointer (&self->result, qf_import_result_free);
  self->result = result;
  g_signal_emit (self, imported_signal, 0);
}

static void
qf_importer_finalize (GObject *object)
{
  QfImporter *self = QF_IMPORTER (object);

  g_object_unref (self->job);
  qf_read_result_free (self->reading);
  g_clear_pointer (&self->result, qf_import_result_free);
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
  static const QfJobFuncs funcs = { run, done, request_free,
                                    (GDestroyNotify) qf_import_result_free };

  self->job = qf_job_new_latest_only (&funcs, self);
}

QfImporter *
qf_importer_new (QfReadResult *reading)
{
  QfImporter *self = g_object_new (QF_TYPE_IMPORTER, NULL);

  self->reading = reading;
  return self;
}

const QfReadResult *
qf_importer_get_reading (QfImporter *self)
{
  return self->reading;
}

QfSize
qf_importer_get_source_size (QfImporter *self)
{
  const QfReadResult *reading = self->reading;

  return reading->photo != NULL ? qf_photo_get_size (reading->photo)
                                : qf_grid_get_size (reading->cells);
}

QfSize
qf_importer_suggest_size (QfImporter *self, const QfPuzzle *puzzle)
{
  QfSize size = qf_importer_get_source_size (self);
  gint64 longest = MAX (size.rows, size.columns);
  gint64 limit = self->reading->photo != NULL ? puzzle->contest_max_side : puzzle->max_side;

  if (longest > limit)
    size = (QfSize){ MAX ((size.rows * limit + longest / 2) / longest, 1),
                     MAX ((size.columns * limit + longest / 2) / longest, 1) };
  return puzzle->round_size_up (size);
}

static void
submit (QfImporter *self, const QfPuzzle *puzzle, const QfImportOptions *options,
        gboolean finds_threshold)
{
  const QfReadResult *reading = self->reading;
  Request *request = g_new (Request, 1);

  *request = (Request){
    .photo = reading->photo != NULL ? qf_photo_ref (reading->photo) : NULL,
    .cells = qf_grid_ref (reading->cells),
    .puzzle = puzzle,
    .options = *options,
    .finds_threshold = finds_threshold,
  };
  qf_rules_normalise (&reading->rules, &request->rules);
  qf_job_submit (self->job, request, NULL);
}

void
qf_importer_start (QfImporter *self, const QfPuzzle *puzzle, const QfImportOptions *options)
{
  g_return_if_fail (QF_IS_IMPORTER (self) && puzzle != NULL && options != NULL);

  submit (self, puzzle, options, FALSE);
}

void
qf_importer_find_threshold (QfImporter *self, const QfPuzzle *puzzle,
                            const QfImportOptions *options)
{
  g_return_if_fail (QF_IS_IMPORTER (self) && self->reading->photo != NULL);

  submit (self, puzzle, options, TRUE);
}

QfJob *
qf_importer_get_job (QfImporter *self)
{
  return self->job;
}

const QfImportResult *
qf_importer_get_result (QfImporter *self)
{
  return self->result;
}
