#pragma once

#include <gtk/gtk.h>

#include "qf-read.h"

/* Grids to and from the clipboard of @widget. They are written and read on a worker. */

/* The judge's input format. */
void qf_clipboard_copy_problem (GtkWidget *widget, const QfProblem *problem);
/* Rows of digits, without a header. */
void qf_clipboard_copy_cells (GtkWidget *widget, const QfGrid *cells);
/* The cells that this program has copied, as they were, or NULL if the clipboard holds any other.
 */
const QfGrid *qf_clipboard_peek_cells (GtkWidget *widget);

/* Takes @reading. */
typedef void (*QfPastedFunc) (GtkWidget *widget, QfReading *reading);

/* Reads text or an image. If that fails, the person is told why and @pasted is not called. */
void qf_clipboard_read (GtkWidget *widget, QfPastedFunc pasted);
/* The same, but a text that is no grid and has the form of an output for @input is offered to the
 * action "answer.paste". */
void qf_clipboard_read_for_input (GtkWidget *widget, const QfProblem *input, QfPastedFunc pasted);
