#pragma once

#include <adwaita.h>

#include "qf-job.h"

/* Toasts. @widget is the window, any widget inside it, or one of its dialogs. All text is plain,
 * never markup. */

/* Shows @text in a toast that replaces the previous message. */
void qf_show_toast (GtkWidget *widget, const char *text);

/* Shows @text, a progress bar and a Cancel button until @job finishes or is cancelled. Nothing
 * appears for a quick job. */
void qf_show_progress (GtkWidget *widget, const char *text, QfJob *job);
