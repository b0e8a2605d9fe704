#pragma once

#include <gtk/gtk.h>

#include "qf-scan-editor.h"

/* Shows a picture with the board that was read from it, and lets the user correct the board with
 * the pointer or the keyboard. The property "whole" shows all of the picture, and not only the
 * board.
 *
 * Signal "cursor-moved": the keyboard cursor has moved, appeared or disappeared. */
#define QF_TYPE_SCAN_VIEW (qf_scan_view_get_type ())
G_DECLARE_FINAL_TYPE (QfScanView, qf_scan_view, QF, SCAN_VIEW, GtkWidget)

/* Call this once, before the view is shown. */
void qf_scan_view_set_scan_editor (QfScanView *self, QfScanEditor *scan_editor);
/* Zooms to the board's current position. The view never does so by itself. */
void qf_scan_view_show_board (QfScanView *self);
/* Describes the tile at the keyboard cursor. Returns NULL while the cursor is hidden. */
char *qf_scan_view_describe_cursor (QfScanView *self);
/* Converts a point in the picture to the widget's coordinates. */
QfPoint qf_scan_view_locate (QfScanView *self, QfPoint place);
