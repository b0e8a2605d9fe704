#pragma once

#include "qf-control.h"

/* Runs one blocking function on a GTask worker. */

/* Runs on the worker, so it touches no widget. It returns NULL if and only if it sets @error. */
typedef gpointer (*QfJobFunc) (gpointer input, QfControl *control, GError **error);
/* Runs on the main loop, and takes @result, which is NULL if there is an @error. */
typedef void (*QfJobDoneFunc) (gpointer owner, gpointer result, const GError *error);

typedef struct
{
  QfJobFunc run;
  QfJobDoneFunc done;
  GDestroyNotify free_input;  /* optional */
  GDestroyNotify free_result; /* optional; for a result that nobody is left to take */
} QfJobClass;

/* Takes @input, and frees it on the main loop. @job_class is static. @control may be NULL.
 *
 * @owner is a GObject, held weakly: if it is disposed first, @control is cancelled and done() is
 * not called. Otherwise done() is told what really happened, also after a cancel, since a save that
 * was cancelled too late has written its file. */
void qf_job_start (const QfJobClass *job_class, gpointer input, QfControl *control, gpointer owner);
