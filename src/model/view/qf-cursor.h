#pragma once

#include <glib-object.h>

#include "qf-geometry.h"

/* The user's position on the grid: the keyboard cursor, which is hidden until first used, and the
 * cell under the pointer. Both are always inside the grid.
 *
 * Signal "moved": either of them has moved, appeared or disappeared.
 *
 * Signal "focus-changed": the canvas has gained or lost the keyboard focus. */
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

/* Returns the cell under the pointer, or else the cursor's cell if the cursor is shown, or else
 * NULL. */
const QfCell *qf_cursor_get_active_cell (QfCursor *self);
