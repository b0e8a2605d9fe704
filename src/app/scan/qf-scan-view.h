#pragma once

#include <gtk/gtk.h>

#include "qf-scan-editor.h"

/* A picture with the board that was read from it, to be corrected by pointer or keyboard.
 *
 * The property "whole" says that all of the picture is shown, and not only the board.
 * Signal "cursor-moved": the keyboard's cursor has moved, come or gone. */
#define QF_TYPE_SCAN_VIEW (qf_scan_view_get_type ())
G_DECLARE_FINAL_TYPE (QfScanView, qf_scan_view, QF, SCAN_VIEW, GtkWidget)

/* Once, before it is shown. */
void qf_scan_view_set_scan_editor (QfScanView *self, QfScanEditor *scan_editor);
/* Closes in on the board as it now is. The view does not follow it otherwise. */
void qf_scan_view_show_board (QfScanView *self);
/* The tile at the keyboard's cursor in words, or NULL while there is no cursor. */
char *qf_scan_view_describe_cursor (QfScanView *self);
/* Where a place in the picture is in the widget. */
QfPoint qf_scan_view_locate (QfScanView *self, QfPoint place);
