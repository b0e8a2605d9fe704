#pragma once

#include <gdk/gdk.h>

#include "qf-view-model.h"

/* Moving and drawing with the keyboard. */
typedef struct
{
  QfViewModel *view_model;
  gboolean dragging; /* Shift and an arrow began a gesture, which ends when Shift is released */
  guint nudging;     /* the key that is held to move the selection, or 0 */
  guint acting;      /* the key that has acted on a cell and is still down, or 0 */
} QfKeys;

/* Returns FALSE if the key is not handled. */
gboolean qf_keys_press (QfKeys *self, guint keyval, GdkModifierType modifiers);
void qf_keys_release (QfKeys *self, guint keyval);
/* Call this when the focus is lost, because no release events will arrive for the held keys. */
void qf_keys_release_all (QfKeys *self);
