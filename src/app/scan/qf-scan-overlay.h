#pragma once

#include <gtk/gtk.h>

#include "qf-scan.h"

/* What is drawn over a picture to show how it was read. It must show on any picture, so it is all
 * light lines on dark ones, in every style. */

#define QF_SCAN_HANDLE_RADIUS 7

/* @lattice is that of @scan, in the widget's pixels. @cursor may be NULL. */
void qf_scan_overlay_draw (cairo_t *cr, GtkWidget *widget, const QfScan *scan,
                           const QfLattice *lattice, const QfCell *cursor);
/* Only the frame, the lines and the handles. */
void qf_scan_overlay_draw_lattice (cairo_t *cr, const QfLattice *lattice);
/* @sign may be NULL. */
void qf_scan_overlay_draw_dot (cairo_t *cr, GtkWidget *widget, QfPoint centre, double radius,
                               guint32 colour, const char *sign);
