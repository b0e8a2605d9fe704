#include "qf-control.h"

#include <pthread.h>

#include "qf-solution.h"

struct _QfControl
{
  QfJobLimits limits;
  GCancellable *cancellable;
  gint64 start_time;
  int stopped; /* atomic */

  pthread_mutex_t lock; /* guards the fields below; ThreadSanitizer cannot see a GMutex */
  double fraction;
  double seconds_left;
  QfSolution *best;
};

static const QfJobLimits no_limits;

QfControl *
qf_control_new (const QfJobLimits *limits, GCancellable *cancellable)
{
  QfControl *self = g_atomic_rc_box_new0 (QfControl);

  self->limits = limits != NULL ? *limits : no_limits;
  self->cancellable = cancellable != NULL ? g_object_ref (cancellable) : g_cancellable_new ();
  self->start_time = g_get_monotonic_time ();
  self->fraction = -1;
  self->seconds_left = -1;
  pthread_mutex_init (&self->lock, NULL);
  return self;
}

QfControl *
qf_control_ref (QfControl *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
control_clear (gpointer data)
{
  QfControl *self = data;

  g_object_unref (self->cancellable);
  g_clear_pointer (&self->best, qf_solution_unref);
  pthread_mutex_destroy (&self->lock);
}

void
qf_control_unref (QfControl *self)
{
  g_atomic_rc_box_release_full (self, control_clear);
}

void
qf_control_cancel (QfControl *self)
{
  g_cancellable_cancel (self->cancellable);
}

void
qf_control_stop (QfControl *self)
{
  g_atomic_int_set (&self->stopped, TRUE);
}

double
qf_control_get_progress (QfControl *self, double *seconds_left)
{
  double fraction;

  pthread_mutex_lock (&self->lock);
  fraction = self->fraction;
  if (seconds_left != NULL)
    *seconds_left = self->seconds_left;
  pthread_mutex_unlock (&self->lock);
  return fraction;
}

QfSolution *
qf_control_dup_best (QfControl *self)
{
  QfSolution *best;

  pthread_mutex_lock (&self->lock);
  best = self->best != NULL ? qf_solution_ref (self->best) : NULL;
  pthread_mutex_unlock (&self->lock);
  return best;
}

const QfJobLimits *
qf_control_get_limits (QfControl *self)
{
  return self != NULL ? &self->limits : &no_limits;
}

GCancellable *
qf_control_get_cancellable (QfControl *self)
{
  return self != NULL ? self->cancellable : NULL;
}

gboolean
qf_control_set_error_if_cancelled (QfControl *self, GError **error)
{
  return g_cancellable_set_error_if_cancelled (qf_control_get_cancellable (self), error);
}

gboolean
qf_control_should_stop (QfControl *self)
{
  if (self == NULL)
    return FALSE;
  if (g_atomic_int_get (&self->stopped) || g_cancellable_is_cancelled (self->cancellable))
    return TRUE;

  return self->limits.time_limit > 0 &&
         g_get_monotonic_time () - self->start_time >= self->limits.time_limit * G_USEC_PER_SEC;
}

void
qf_control_post_progress (QfControl *self, double fraction, double seconds_left)
{
  if (self == NULL)
    return;

  pthread_mutex_lock (&self->lock);
  self->fraction = fraction;
  self->seconds_left = seconds_left;
  pthread_mutex_unlock (&self->lock);
}

void
qf_control_post_best (QfControl *self, const QfSolution *best)
{
  if (self == NULL)
    return;

  pthread_mutex_lock (&self->lock);
  g_clear_pointer (&self->best, qf_solution_unref);
  self->best = qf_solution_ref (best);
  pthread_mutex_unlock (&self->lock);
}
