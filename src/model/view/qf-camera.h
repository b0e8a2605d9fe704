#pragma once

#include <glib-object.h>

#include "qf-viewport.h"

#define QF_ZOOM_STEP 1.5

/* The viewport that all canvases share. Once fitted, it stays fitted as the area changes, until the
 * user zooms or pans.
 *
 * Signal "moved": the viewport has changed. Setting the area does not emit it, because that happens
 * during a layout. */
#define QF_TYPE_CAMERA (qf_camera_get_type ())
G_DECLARE_FINAL_TYPE (QfCamera, qf_camera, QF, CAMERA, GObject)

QfCamera *qf_camera_new (void);

const QfViewport *qf_camera_get_viewport (QfCamera *self);

/* Row and column numbers are shown if they are allowed and the area has room for them. */
void qf_camera_set_area (QfCamera *self, int width, int height, double scale, double text_size,
                         gboolean allows_numbers);
/* Sets the grid's size. If the size changes, the new grid is fitted to the area. */
void qf_camera_set_grid (QfCamera *self, QfSize size);

void qf_camera_fit (QfCamera *self);
gboolean qf_camera_is_fitted (QfCamera *self);
void qf_camera_zoom (QfCamera *self, double factor, double x, double y);
/* Moves the grid by this many pixels. */
void qf_camera_pan (QfCamera *self, double dx, double dy);
/* These apply qf_viewport_show() and qf_viewport_focus() to the camera's viewport. */
void qf_camera_show (QfCamera *self, QfRect rect);
void qf_camera_focus (QfCamera *self, QfRect rect);

gboolean qf_viewport_equal (const QfViewport *a, const QfViewport *b);
