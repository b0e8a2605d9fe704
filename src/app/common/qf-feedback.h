#pragma once

#include <adwaita.h>

#include "qf-job.h"

/* How any part of a window speaks to the person. @widget is the window or anything inside it, and
 * all text is plain, never markup. */

void qf_show_toast (GtkWidget *widget, const char *text);
/* Shows nothing for a cancellation. */
void qf_show_error (GtkWidget *widget, const char *heading, const GError *error);

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  AdwResponseAppearance appearance;
} QfResponse;

/* Shows a question, for the caller to connect to "response". @responses ends with one that has no
 * id. Escape gives the first, and Enter the suggested one or else the first. */
AdwMessageDialog *qf_ask (GtkWidget *widget, const char *heading, const char *body,
                          const QfResponse *responses);

/* Adds item number @index of a list to the @body of a question. Only the first few are shown. */
void qf_list_in_question (GString *body, guint index, const char *item);

/* Makes the control for a file job. If the job lasts more than a moment, the window shows @text,
 * its progress and a Cancel button, until qf_end_activity(). The caller owns a reference to the
 * control, which ending the activity does not drop. */
QfControl *qf_begin_activity (GtkWidget *widget, const char *text);
void qf_end_activity (GtkWidget *widget, QfControl *control);
/* qf_job_start() as such an activity, with @widget as its owner. */
void qf_run_activity (GtkWidget *widget, const char *text, const QfJobClass *job_class,
                      gpointer input);
