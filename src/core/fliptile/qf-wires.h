#pragma once

#include "qf-transform.h"

/* The cells of a board that have their own list of the tiles that they turn. A wire is a grid of
 * the board's size, whose values are the amounts. Once shared, the wires never change. NULL stands
 * for none, except in qf_wires_set(). */
typedef struct _QfWires QfWires;

/* Wires for a board of @size that the caller may write, starting with those of @from. */
QfWires *qf_wires_new (QfSize size, const QfWires *from);
QfWires *qf_wires_ref (const QfWires *self);
void qf_wires_unref (QfWires *self);

/* A NULL @wire gives @cell back to the reach. A blank one turns nothing. */
void qf_wires_set (QfWires *self, QfCell cell, const QfGrid *wire);
const QfGrid *qf_wires_get (const QfWires *self, QfCell cell);
/* The cells that have a wire. */
const QfGrid *qf_wires_get_cells (const QfWires *self);
gboolean qf_wires_equal (const QfWires *a, const QfWires *b);

/* The wires without their ends in @holes, and with every amount below @states. */
QfWires *qf_wires_trim (const QfWires *self, const QfGrid *holes, int states);
QfWires *qf_wires_turn (const QfWires *self, QfTurn turn);
/* Keeps the top left corner. What is cut off takes its wires and their ends with it. */
QfWires *qf_wires_resize (const QfWires *self, QfSize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfWires, qf_wires_unref)
