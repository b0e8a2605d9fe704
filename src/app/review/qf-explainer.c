#include "qf-explainer.h"

#include "model/qf-lane.h"
#include "model/qf-signals.h"

struct _QfExplainer
{
  GObject parent_instance;

  QfLane *lane;
  char *text;
  QfRect square;
};

typedef struct
{
  QfStaging *staging;
  QfCell cell;
  char *text;
  QfRect square;
} Job;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfExplainer, qf_explainer, G_TYPE_OBJECT)

static void
publish (QfExplainer *self, const char *text, QfRect square)
{
  if (text == NULL && self->text == NULL)
    return;

  g_free (self->text);
  self->text = g_strdup (text);
  self->square = text != NULL ? square : (QfRect){ 0 };
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
job_run (gpointer data, QfControl *control)
{
  Job *job = data;
  const QfComparison *comparison = &job->staging->comparison;

  job->text = comparison->problem->puzzle->explain_step (comparison, job->cell, &job->square,
                                                         control, NULL);
  return !qf_control_set_error_if_cancelled (control, NULL);
}

static void
job_done (gpointer data, gpointer user_data)
{
  Job *job = data;

  publish (user_data, job->text, job->square);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  qf_staging_unref (job->staging);
  g_free (job->text);
  g_free (job);
}

static void
qf_explainer_finalize (GObject *object)
{
  QfExplainer *self = QF_EXPLAINER (object);

  g_object_unref (self->lane);
  g_free (self->text);

  G_OBJECT_CLASS (qf_explainer_parent_class)->finalize (object);
}

static void
qf_explainer_class_init (QfExplainerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_explainer_finalize;

  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_EXPLAINER);
}

static void
qf_explainer_init (QfExplainer *self)
{
  static const QfLaneFuncs funcs = { job_run, job_done, job_free };

  self->lane = qf_lane_new (&funcs, self);
}

QfExplainer *
qf_explainer_new (void)
{
  return g_object_new (QF_TYPE_EXPLAINER, NULL);
}

static gboolean
can_explain (const QfComparison *comparison, QfCell cell)
{
  return comparison->step != QF_STEP_NONE && comparison->problem->puzzle->explain_step != NULL &&
         qf_size_contains (comparison->problem->size, cell);
}

void
qf_explainer_ask (QfExplainer *self, const QfStaging *staging, const QfCell *cell)
{
  Job *job;

  if (staging == NULL || cell == NULL || !can_explain (&staging->comparison, *cell))
    {
      qf_lane_cancel (self->lane);
      publish (self, NULL, (QfRect){ 0 });
      return;
    }

  job = g_new0 (Job, 1);
  job->staging = qf_staging_ref (staging);
  job->cell = *cell;
  qf_lane_submit (self->lane, job, NULL);
}

const char *
qf_explainer_get_text (QfExplainer *self)
{
  return self->text;
}

QfRect
qf_explainer_get_square (QfExplainer *self)
{
  return self->square;
}
