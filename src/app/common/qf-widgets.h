#pragma once

#include <adwaita.h>

#include "qf-painter.h"
#include "qf-puzzle.h"

#define QF_TEXT_TYPE "text/plain;charset=utf-8"

/* Small things that several parts do to GTK's widgets. */

/* NULL if @widget is in no window. */
GtkWindow *qf_widget_get_window (GtkWidget *widget);
/* TRUE while a modal dialog stands over the window of @widget. */
gboolean qf_widget_is_under_dialog (GtkWidget *widget);
void qf_widget_set_css_class (GtkWidget *widget, const char *name, gboolean wanted);
/* Puts @text on the clipboard, without a second copy of it. */
void qf_widget_copy_text (GtkWidget *widget, GBytes *text);
/* The desktop's present style. The font is the widget's, so the theme is good for one painting. */
QfTheme qf_theme_for_widget (GtkWidget *widget);

/* @name as the label of a menu item, at most @max_length characters long. */
char *qf_make_menu_label (const char *name, glong max_length);

/* Hides @label while it has nothing to say. */
void qf_label_set_optional_text (GtkLabel *label, const char *text);

/* Lists every puzzle in @row, with @selected chosen. */
void qf_puzzle_row_fill (AdwComboRow *row, const QfPuzzle *selected);
const QfPuzzle *qf_puzzle_row_get_puzzle (AdwComboRow *row);
