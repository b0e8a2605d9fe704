#pragma once

#include <gtk/gtk.h>

#include "qf-classify.h"

/* Copies grids to the clipboard of @widget, and converts clipboard content to a QfOpenRequest. */

/* Copies the problem in the contest's input format. */
void qf_clipboard_copy_problem (GtkWidget *widget, const QfProblem *problem);
/* Copies cells as rows of digits, without a header. */
void qf_clipboard_copy_cells (GtkWidget *widget, const QfGrid *cells);
/* The cells that Quadflip itself copied, or NULL if the clipboard holds anything else. */
const QfGrid *qf_clipboard_peek_cells (GtkWidget *widget);

/* Asks the clipboard for copied files, text or an image. */
void qf_clipboard_read_async (GtkWidget *widget, GAsyncReadyCallback callback, gpointer user_data);
/* Returns NULL if the widget is no longer on screen, or if there is nothing to paste. In the second
 * case, a message has been shown to the user. */
QfOpenRequest *qf_clipboard_read_finish (GAsyncResult *result);

/* Returns a request to open pasted or dropped files, or NULL if @files is empty. */
QfOpenRequest *qf_open_request_new_for_file_list (GdkFileList *files);
