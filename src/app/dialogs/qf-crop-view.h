#pragma once

#include <gtk/gtk.h>

#include "qf-photo.h"

/* Shows a photo with a crop frame. Dragging inside the frame or the arrow keys move it; dragging a
 * corner, or + and −, resize it.
 *
 * Signal "changed": the user has moved or resized the frame. */
#define QF_TYPE_CROP_VIEW (qf_crop_view_get_type ())
G_DECLARE_FINAL_TYPE (QfCropView, qf_crop_view, QF, CROP_VIEW, GtkWidget)

void qf_crop_view_set_photo (QfCropView *self, const QfPhoto *photo);
/* Gives the frame the proportions of @shape. The frame keeps its centre and its zoom. */
void qf_crop_view_set_shape (QfCropView *self, QfSize shape);
/* The frame, in pixels of the photo. */
QfRect qf_crop_view_get_crop (QfCropView *self);
