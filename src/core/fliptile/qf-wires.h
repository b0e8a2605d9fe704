#pragma once

#include "qf-transform.h"

/* Custom effects of single cells. A cell's “wire” is a grid of the board's size that says by how
 * much flipping the cell changes each tile. Wires are immutable once shared. A NULL QfWires means
 * no wires, except in qf_wires_set(). */
typedef struct _QfWires QfWires;

/* Makes a writable copy of @from, which may be NULL, for a board of @size. */
QfWires *qf_wires_new (QfSize size, const QfWires *from);
QfWires *qf_wires_ref (const QfWires *self);
void qf_wires_unref (QfWires *self);

/* A NULL @wire removes the cell's wire, so it uses the board's flip shape again. A blank wire
 * changes no tile. */
void qf_wires_set (QfWires *self, QfCell cell, const QfGrid *wire);
const QfGrid *qf_wires_get (const QfWires *self, QfCell cell);
/* The cells that have a wire. */
const QfGrid *qf_wires_get_cells (const QfWires *self);
gboolean qf_wires_equal (const QfWires *a, const QfWires *b);

/* A copy whose wires change no tile in @holes, and whose amounts are all below @states. */
QfWires *qf_wires_trim (const QfWires *self, const QfGrid *holes, int states);
QfWires *qf_wires_turn (const QfWires *self, QfTurn turn);
/* Crops or pads from the top left corner. Cells that are cut off lose their wires, and no wire
 * reaches them. */
QfWires *qf_wires_resize (const QfWires *self, QfSize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfWires, qf_wires_unref)
