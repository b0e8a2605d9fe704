#pragma once

#include "qf-control.h"

/* Jobs of which only the latest matters: at most one runs and one waits, and a new one takes the
 * place of the one that waits. A quick job runs to its end and is reported, so that results keep
 * coming during a drag. A slow one is cancelled once another is waiting.
 *
 * Dropping the lane cancels what runs, and nothing more is reported. */
#define QF_TYPE_LANE (qf_lane_get_type ())
G_DECLARE_FINAL_TYPE (QfLane, qf_lane, QF, LANE, GObject)

/* A job is a struct that holds its own input and output. */
typedef struct
{
  /* On a worker. Returns FALSE only if cancelled. */
  gboolean (*run) (gpointer job, QfControl *control);
  /* On the main loop, unless it was cancelled. A newer job may have started by then. */
  void (*done) (gpointer job, gpointer user_data);
  GDestroyNotify free;
} QfLaneFuncs;

/* @funcs is static. */
QfLane *qf_lane_new (const QfLaneFuncs *funcs, gpointer user_data);

/* Takes @job. @limits may be NULL. */
void qf_lane_submit (QfLane *self, gpointer job, const QfLimits *limits);
void qf_lane_cancel (QfLane *self);

/* TRUE while a job that has not been cancelled runs or waits. */
gboolean qf_lane_is_busy (QfLane *self);
/* The control of the latest job if it is running, or else NULL. */
QfControl *qf_lane_get_control (QfLane *self);
