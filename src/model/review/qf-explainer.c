#include "qf-explainer.h"

#include "qf-latest-job.h"
#include "qf-signals.h"

struct _QfExplainer
{
  GObject parent_instance;

  QfLatestJob *lane;
  QfExplanation *explanation;
};

typedef struct
{
  QfSceneJob *staging;
  QfCell cell;
  QfExplanation *explanation;
} Job;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfExplainer, qf_explainer, G_TYPE_OBJECT)

static void
publish (QfExplainer *self, const QfExplanation *explanation)
{
  if (explanation == NULL && self->explanation == NULL)
    return;

  g_clear_pointer (&self->explanation, qf_explanation_unref);
  self->explanation = explanation != NULL ? qf_explanation_ref (explanation) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
job_run (gpointer data, QfControl *control)
{
  Job *job = data;
  const QfComparison *comparison = &job->staging->comparison;

  job->explanation =
      comparison->problem->puzzle->explain_step (comparison, job->cell, control, NULL);
  return !qf_control_set_error_if_cancelled (control, NULL);
}

static void
job_done (gpointer data, gpointer user_data)
{
  Job *job = data;

  publish (user_data, job->explanation);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  qf_scene_job_unref (job->staging);
  g_clear_pointer (&job->explanation, qf_explanation_unref);
  g_free (job);
}

static void
qf_explainer_finalize (GObject *object)
{
  QfExplainer *self = QF_EXPLAINER (object);

  g_object_unref (self->lane);
  g_clear_pointer (&self->explanation, qf_explanation_unref);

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
  static const QfLatestJobFuncs funcs = { job_run, job_done, job_free };

  self->lane = qf_latest_job_new (&funcs, self);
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
qf_explainer_ask (QfExplainer *self, const QfSceneJob *staging, const QfCell *cell)
{
  Job *job;

  if (staging == NULL || cell == NULL || !can_explain (&staging->comparison, *cell))
    {
      qf_latest_job_cancel (self->lane);
      publish (self, NULL);
      return;
    }

  job = g_new0 (Job, 1);
  job->staging = qf_scene_job_ref (staging);
  job->cell = *cell;
  qf_latest_job_submit (self->lane, job, NULL);
}

const QfExplanation *
qf_explainer_get_explanation (QfExplainer *self)
{
  return self->explanation;
}
