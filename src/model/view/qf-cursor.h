#pragma once

#include <glib-object.h>

#include "qf-geometry.h"

/* Where a person is on the grid: the keyboard's cursor, which shows only once it has been used,
 * and the cell under the pointer. Both are always inside the grid.
 *
 * Signal "moved": either of them has moved, appeared or gone.
 * Signal "focus-changed": the keys now reach the cursor, or no longer do. */
#define QF_TYPE_CURSOR (qf_cursor_get_type ())
G_DECLARE_FINAL_TYPE (QfCursor, qf_cursor, QF, CURSOR, GObject)

QfCursor *qf_cursor_new (void);
/* If the size changes, the cursor goes back to the first cell. */
void qf_cursor_set_grid (QfCursor *self, QfSize size);

QfCell qf_cursor_get_cell (QfCursor *self);
gboolean qf_cursor_is_shown (QfCursor *self);
/* Both move the cursor to @cell, clamped to the grid. */
void qf_cursor_show_at (QfCursor *self, QfCell cell);
void qf_cursor_hide_at (QfCursor *self, QfCell cell);

gboolean qf_cursor_has_focus (QfCursor *self);
void qf_cursor_set_has_focus (QfCursor *self, gboolean has_focus);

/* NULL, or a cell outside the grid, means no pointer. Showing the cursor also clears the
 * pointer. */
void qf_cursor_set_pointer (QfCursor *self, const QfCell *cell);
const QfCell *qf_cursor_get_pointer (QfCursor *self);

/* The pointer's cell, or else the cursor's if it shows, or else NULL. */
const QfCell *qf_cursor_get_spot (QfCursor *self);
