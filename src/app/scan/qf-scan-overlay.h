#pragma once

#include <gtk/gtk.h>

#include "qf-scan.h"

/* Draws the board that was read on top of its picture. It uses light lines on dark ones in every
 * theme, so that they are visible on any picture. */

#define QF_SCAN_HANDLE_RADIUS 7

/* @lattice is the lattice of @scan, in the widget's pixels. @cursor may be NULL. */
void qf_scan_overlay_draw (cairo_t *cr, GtkWidget *widget, const QfScan *scan,
                           const QfLattice *lattice, const QfCell *cursor);
/* Draws only the board's outline, its grid lines and the corner handles. */
void qf_scan_overlay_draw_lattice (cairo_t *cr, const QfLattice *lattice);
/* Draws a coloured dot, labelled with @label unless that is NULL. */
void qf_scan_overlay_draw_dot (cairo_t *cr, GtkWidget *widget, QfPoint centre, double radius,
                               guint32 colour, const char *label);
