#pragma once

#include "qf-geometry.h"

#define QF_GRID_MAX_SIDE 16384
#define QF_GRID_BAND_ROWS 64

/* A rectangle of cells that are on (black) or off (white). Pictures, flips, mismatches and masks
 * are all grids. Column c of a row is bit c % 64 of its word c / 64, and the bits past the last
 * column are zero. Rows are stored in bands of QF_GRID_BAND_ROWS, contiguously within a band. Bands
 * are copy-on-write, so a copy needs memory only for the bands that it changes. A grid is written
 * only by the code that made it, before it is shared. After that it never changes, and any thread
 * may read it without a lock. */
typedef struct _QfGrid QfGrid;

/* AND and AND_NOT use their second grid as a mask, and keep the values of the first. */
typedef enum
{
  QF_GRID_XOR,
  QF_GRID_AND,
  QF_GRID_OR,
  QF_GRID_AND_NOT,
} QfGridOp;

/* Returns a grid with every cell off. Sides must be 1 to QF_GRID_MAX_SIDE, so check a size from a
 * file first. */
QfGrid *qf_grid_new (QfSize size);
/* Returns a writable copy of the grid. */
QfGrid *qf_grid_copy (const QfGrid *self);
/* Ref and unref accept NULL, since many grids are optional. */
QfGrid *qf_grid_ref (const QfGrid *self);
void qf_grid_unref (QfGrid *self);

QfSize qf_grid_get_size (const QfGrid *self);
int qf_grid_get_row_words (const QfGrid *self);
/* Returns a mask of the bits in a row's last word that are cells, not padding. */
guint64 qf_grid_get_tail_mask (const QfGrid *self);

const guint64 *qf_grid_get_row (const QfGrid *self, int row);
gboolean qf_grid_get (const QfGrid *self, QfCell cell);

/* Returns a row for writing. The caller must keep the padding bits zero. Earlier pointers into this
 * row's band may become invalid. */
guint64 *qf_grid_edit_row (QfGrid *self, int row);
void qf_grid_set (QfGrid *self, QfCell cell, gboolean on);
void qf_grid_toggle (QfGrid *self, QfCell cell);
/* The part of @rect that is outside the grid is ignored. */
void qf_grid_fill (QfGrid *self, QfRect rect, gboolean on);

/* TRUE if two grids of the same size share the memory of the band that contains @row, and so are
 * equal in that band. */
gboolean qf_grid_shares_band (const QfGrid *a, const QfGrid *b, int row);
/* NULL is equal only to NULL. */
gboolean qf_grid_equal (const QfGrid *a, const QfGrid *b);
gboolean qf_grid_is_blank (const QfGrid *self);
gint64 qf_grid_count (const QfGrid *self);
/* The smallest rectangle that holds every cell that is on. It is empty for a blank grid. */
QfRect qf_grid_find_bounds (const QfGrid *self);

QfGrid *qf_grid_combine (const QfGrid *a, QfGridOp op, const QfGrid *b);
QfGrid *qf_grid_invert (const QfGrid *self);

/* Move @cell to the nearest cell that is on, strictly after or before it in reading order, without
 * wrapping. Start from { 0, -1 } to find the first, or { rows - 1, columns } to find the last. */
gboolean qf_grid_find_next (const QfGrid *self, QfCell *cell);
gboolean qf_grid_find_previous (const QfGrid *self, QfCell *cell);

/* In a small grid, a cell that is on may have a value above 1: a tile's state, or a number of
 * flips. Such a grid has a further plane, itself a grid, in which each value is one less. The
 * functions above see only whether a cell is 0, and set cells to 1. Copying and comparing do
 * include the values. */
int qf_grid_get_value (const QfGrid *self, QfCell cell);
void qf_grid_set_value (QfGrid *self, QfCell cell, int value);
void qf_grid_fill_value (QfGrid *self, QfRect rect, int value);
/* These return the largest cell value, and the sum of all values. */
int qf_grid_find_highest (const QfGrid *self);
gint64 qf_grid_sum (const QfGrid *self);
/* A grid with values above 1 is a stack of bit planes. These get and set the next plane (or NULL),
 * for code that moves whole rows. The setter takes ownership of @above, which may be on only where
 * @self is. */
const QfGrid *qf_grid_get_above (const QfGrid *self);
void qf_grid_take_above (QfGrid *self, QfGrid *above);
/* Returns the grid with every value clamped to @highest, which must be at least 1. */
QfGrid *qf_grid_clamp (const QfGrid *self, int highest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfGrid, qf_grid_unref)
