#pragma once

#include <glib.h>

#define QF_MAX_STATES 9

/* The number of values that a cell can have, counted from 0, and their colours. */
typedef struct
{
  int count;
  gboolean coloured;              /* TRUE if the board has custom colours */
  guint32 colours[QF_MAX_STATES]; /* if coloured: 0xrrggbb for each state */
} QfStates;

static inline gboolean
qf_states_are_black_and_white (const QfStates *self)
{
  return self->count <= 2 && !self->coloured;
}

/* Returns the lightness of a 0xrrggbb colour, from 0 for black to 1 for white. */
static inline double
qf_measure_lightness (guint32 rgb)
{
  return (0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 0xff) + 0.11 * (rgb & 0xff)) / 255;
}
