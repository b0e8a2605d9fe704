#pragma once

#include <adwaita.h>

#include "qf-painter.h"
#include "qf-puzzle.h"

#define QF_TEXT_TYPE "text/plain;charset=utf-8"

/* Small helpers for GTK widgets. */

/* Returns the window that contains @widget, or NULL. */
GtkWindow *qf_widget_get_window (GtkWidget *widget);
/* TRUE while the window of @widget has a modal dialog. */
gboolean qf_widget_is_under_dialog (GtkWidget *widget);
void qf_widget_set_css_class (GtkWidget *widget, const char *name, gboolean wanted);
/* Puts @text on the clipboard without duplicating it in memory. */
void qf_widget_copy_text (GtkWidget *widget, GBytes *text);
/* The current light, dark or high-contrast theme. The theme borrows the widget's font, so use it
 * for one paint only. */
QfTheme qf_theme_for_widget (GtkWidget *widget);

/* Returns @name as a menu label: escaped, and shortened to @max_length characters. */
char *qf_make_menu_label (const char *name, glong max_length);

/* Sets the text of @label, and hides the label if @text is NULL or empty. */
void qf_label_set_optional_text (GtkLabel *label, const char *text);

/* Lists every puzzle in @row, with @selected chosen. */
void qf_puzzle_row_fill (AdwComboRow *row, const QfPuzzle *selected);
const QfPuzzle *qf_puzzle_row_get_puzzle (AdwComboRow *row);
