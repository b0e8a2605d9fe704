#pragma once

#include <adwaita.h>

#include "qf-control.h"

/* A toast with a job's progress and a Cancel button, which appears only if the job takes a while.
 */
typedef struct _QfActivity QfActivity;

QfActivity *qf_activity_new (AdwToastOverlay *overlay, const char *text, QfControl *control);
/* Takes the toast away. */
void qf_activity_free (QfActivity *self);
