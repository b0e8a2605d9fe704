#include "qf-cursor.h"

#include "qf-signals.h"

struct _QfCursor
{
  GObject parent_instance;

  QfSize grid;
  QfCell cell;
  gboolean shown;
  gboolean has_focus;
  QfCell pointer;
  gboolean pointing;
};

static guint moved_signal;
static guint focus_changed_signal;

G_DEFINE_FINAL_TYPE (QfCursor, qf_cursor, G_TYPE_OBJECT)

static void
qf_cursor_class_init (QfCursorClass *klass)
{
  moved_signal = qf_signal_new_plain ("moved", QF_TYPE_CURSOR);
  focus_changed_signal = qf_signal_new_plain ("focus-changed", QF_TYPE_CURSOR);
}

static void
qf_cursor_init (QfCursor *self)
{
  self->grid = (QfSize){ 1, 1 };
}

QfCursor *
qf_cursor_new (void)
{
  return g_object_new (QF_TYPE_CURSOR, NULL);
}

void
qf_cursor_set_grid (QfCursor *self, QfSize size)
{
  if (qf_size_equal (size, self->grid))
    return;

  self->grid = size;
  self->pointing = FALSE;
  qf_cursor_hide_at (self, (QfCell){ 0, 0 });
}

QfCell
qf_cursor_get_cell (QfCursor *self)
{
  return self->cell;
}

gboolean
qf_cursor_is_shown (QfCursor *self)
{
  return self->shown;
}

static void
go_to (QfCursor *self, QfCell cell)
{
  self->cell.row = CLAMP (cell.row, 0, self->grid.rows - 1);
  self->cell.column = CLAMP (cell.column, 0, self->grid.columns - 1);
  g_signal_emit (self, moved_signal, 0);
}

void
qf_cursor_show_at (QfCursor *self, QfCell cell)
{
  self->shown = TRUE;
  self->pointing = FALSE;
  go_to (self, cell);
}

void
qf_cursor_hide_at (QfCursor *self, QfCell cell)
{
  self->shown = FALSE;
  go_to (self, cell);
}

gboolean
qf_cursor_has_focus (QfCursor *self)
{
  return self->has_focus;
}

void
qf_cursor_set_has_focus (QfCursor *self, gboolean has_focus)
{
  if (has_focus == self->has_focus)
    return;

  self->has_focus = has_focus;
  g_signal_emit (self, focus_changed_signal, 0);
}

void
qf_cursor_set_pointer (QfCursor *self, const QfCell *cell)
{
  gboolean pointing = cell != NULL && qf_size_contains (self->grid, *cell);

  if (pointing == self->pointing && (!pointing || qf_cell_equal (*cell, self->pointer)))
    return;

  self->pointing = pointing;
  if (pointing)
    self->pointer = *cell;
  g_signal_emit (self, moved_signal, 0);
}

const QfCell *
qf_cursor_get_pointer (QfCursor *self)
{
  return self->pointing ? &self->pointer : NULL;
}

const QfCell *
qf_cursor_get_active_cell (QfCursor *self)
{
  if (self->pointing)
    return &self->pointer;
  return self->shown ? &self->cell : NULL;
}
