#pragma once

#include <glib.h>

#define QF_MAX_STATES 9

/* The values that a cell can have, from 0 up, and what they look like. */
typedef struct
{
  int count;
  gboolean coloured;              /* the board brings its own colours */
  guint32 colours[QF_MAX_STATES]; /* if so: 0xrrggbb for each state */
} QfStates;

static inline gboolean
qf_states_are_black_and_white (const QfStates *self)
{
  return self->count <= 2 && !self->coloured;
}
