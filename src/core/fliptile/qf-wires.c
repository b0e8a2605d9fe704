#include "qf-wires.h"

struct _QfWires
{
  QfSize size;
  QfGrid *cells;
  QfGrid *wires[]; /* in reading order */
};

QfWires *
qf_wires_new (QfSize size, const QfWires *from)
{
  QfWires *self =
      g_atomic_rc_box_alloc0 (sizeof (QfWires) + sizeof (QfGrid *) * size.rows * size.columns);

  self->size = size;
  self->cells = qf_grid_new (size);
  for (QfCell cell = { 0, -1 }; from != NULL && qf_grid_find_next (from->cells, &cell);)
    qf_wires_set (self, cell, qf_wires_get (from, cell));
  return self;
}

QfWires *
qf_wires_ref (const QfWires *self)
{
  return self != NULL ? g_atomic_rc_box_acquire ((QfWires *) self) : NULL;
}

static void
wires_clear (gpointer data)
{
  QfWires *self = data;

  for (int i = 0; i < self->size.rows * self->size.columns; i++)
    qf_grid_unref (self->wires[i]);
  qf_grid_unref (self->cells);
}

void
qf_wires_unref (QfWires *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, wires_clear);
}

/* Takes ownership of @wire. */
static void
take_wire (QfWires *self, QfCell cell, QfGrid *wire)
{
  QfGrid **slot = &self->wires[cell.row * self->size.columns + cell.column];

  qf_grid_unref (*slot);
  *slot = wire;
  qf_grid_set (self->cells, cell, wire != NULL);
}

void
qf_wires_set (QfWires *self, QfCell cell, const QfGrid *wire)
{
  take_wire (self, cell, qf_grid_ref (wire));
}

const QfGrid *
qf_wires_get (const QfWires *self, QfCell cell)
{
  return self != NULL ? self->wires[cell.row * self->size.columns + cell.column] : NULL;
}

const QfGrid *
qf_wires_get_cells (const QfWires *self)
{
  return self != NULL ? self->cells : NULL;
}

gboolean
qf_wires_equal (const QfWires *a, const QfWires *b)
{
  if (a == b)
    return TRUE;
  if (a == NULL || b == NULL || !qf_grid_equal (a->cells, b->cells))
    return FALSE;

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (a->cells, &cell);)
    if (!qf_grid_equal (qf_wires_get (a, cell), qf_wires_get (b, cell)))
      return FALSE;
  return TRUE;
}

static QfGrid *
trim_wire (const QfGrid *wire, const QfGrid *holes, int states)
{
  g_autoptr (QfGrid) ends =
      holes != NULL ? qf_grid_combine (wire, QF_GRID_AND_NOT, holes) : qf_grid_ref (wire);
  g_autoptr (QfGrid) trimmed = qf_grid_clamp (ends, states - 1);

  /* An unchanged wire is shared, so that the undo history stores it only once. */
  return qf_grid_ref (qf_grid_equal (trimmed, wire) ? wire : trimmed);
}

QfWires *
qf_wires_trim (const QfWires *self, const QfGrid *holes, int states)
{
  QfWires *trimmed;

  if (self == NULL || qf_grid_is_blank (self->cells))
    return NULL;

  trimmed = qf_wires_new (self->size, NULL);
  for (QfCell cell = { 0, -1 }; qf_grid_find_next (self->cells, &cell);)
    take_wire (trimmed, cell, trim_wire (qf_wires_get (self, cell), holes, states));
  return trimmed;
}

static QfCell
turn_cell (QfCell cell, QfSize size, QfTurn turn)
{
  g_autoptr (QfGrid) alone = qf_grid_new (size);
  g_autoptr (QfGrid) turned = NULL;
  QfCell place = { 0, -1 };

  qf_grid_set (alone, cell, TRUE);
  turned = qf_grid_turn (alone, turn);
  qf_grid_find_next (turned, &place);
  return place;
}

QfWires *
qf_wires_turn (const QfWires *self, QfTurn turn)
{
  g_autoptr (QfGrid) cells = NULL;
  QfWires *turned;

  if (self == NULL)
    return NULL;

  cells = qf_grid_turn (self->cells, turn);
  turned = qf_wires_new (qf_grid_get_size (cells), NULL);
  for (QfCell cell = { 0, -1 }; qf_grid_find_next (self->cells, &cell);)
    take_wire (turned, turn_cell (cell, self->size, turn),
               qf_grid_turn (qf_wires_get (self, cell), turn));
  return turned;
}

QfWires *
qf_wires_resize (const QfWires *self, QfSize size)
{
  QfWires *resized;

  if (self == NULL)
    return NULL;

  resized = qf_wires_new (size, NULL);
  for (QfCell cell = { 0, -1 }; qf_grid_find_next (self->cells, &cell);)
    if (qf_size_contains (size, cell))
      take_wire (resized, cell, qf_grid_resize (qf_wires_get (self, cell), size, QF_FIT_CROP));
  return resized;
}
