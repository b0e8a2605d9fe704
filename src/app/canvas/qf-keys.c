#include "qf-keys.h"

/* With Ctrl, an arrow key moves by this many cells. */
#define LONG_STEP 8

static gboolean
find_step (QfKeys *self, guint keyval, gboolean control, QfCell *step)
{
  QfRect visible = qf_viewport_get_visible (qf_view_model_get_viewport (self->view_model));
  int near = control ? LONG_STEP : 1;
  int far = QF_GRID_MAX_SIDE;
  const struct
  {
    guint key, keypad;
    QfCell step;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, { 0, -near } },
    { GDK_KEY_Right, GDK_KEY_KP_Right, { 0, near } },
    { GDK_KEY_Up, GDK_KEY_KP_Up, { -near, 0 } },
    { GDK_KEY_Down, GDK_KEY_KP_Down, { near, 0 } },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, { -visible.rows, 0 } },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, { visible.rows, 0 } },
    { GDK_KEY_Home, GDK_KEY_KP_Home, { control ? -far : 0, -far } },
    { GDK_KEY_End, GDK_KEY_KP_End, { control ? far : 0, far } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (keyval == steps[i].key || keyval == steps[i].keypad)
      {
        *step = steps[i].step;
        return TRUE;
      }
  return FALSE;
}

static void
go_to (QfKeys *self, QfCell cell)
{
  QfCursor *cursor = qf_view_model_get_cursor (self->view_model);

  qf_cursor_show_at (cursor, cell);
  cell = qf_cursor_get_cell (cursor);
  qf_camera_show (qf_view_model_get_camera (self->view_model), qf_rect_spanning (cell, cell));
}

static QfCell
get_cell (QfKeys *self)
{
  return qf_cursor_get_cell (qf_view_model_get_cursor (self->view_model));
}

static void
begin_gesture (QfKeys *self, QfPressMode press)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);

  /* Clear the selection first: otherwise the arrows would move it rather than make a new one. */
  qf_editor_select (editor, (QfRect){ 0 });
  qf_editor_press (editor, get_cell (self), press);
}

/* TRUE if the arrows move the selection: there is one, and the cursor has not left it. */
static gboolean
holds_selection (QfKeys *self)
{
  QfRect rect = qf_editor_get_selection (qf_view_model_get_editor (self->view_model));

  if (qf_cursor_is_shown (qf_view_model_get_cursor (self->view_model)))
    return qf_rect_contains (rect, get_cell (self));
  return !qf_rect_is_empty (rect);
}

/* Moves the selection. Holding the key down counts as one gesture and one undo step. */
static void
nudge_selection (QfKeys *self, guint keyval, QfCell step)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);
  QfRect rect;

  self->nudging = keyval;
  qf_editor_nudge (editor, step);
  rect = qf_editor_get_selection (editor);
  go_to (self, (QfCell){ rect.row, rect.column });
}

static gboolean
is_playing (QfKeys *self)
{
  return qf_controller_get_mode (qf_view_model_get_controller (self->view_model)) == QF_MODE_PLAY;
}

static gboolean
can_draw (QfKeys *self)
{
  return qf_view_model_get_pane (self->view_model, 0)->editable && !is_playing (self);
}

static void
take_step (QfKeys *self, guint keyval, QfCell step, gboolean shift)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);
  QfCell cell = get_cell (self);

  if (can_draw (self) && (!qf_editor_is_pressed (editor) || self->nudging != 0))
    {
      self->dragging = shift;
      self->nudging = 0;
      if (shift)
        begin_gesture (self, QF_PRESS_DRAW);
      else if (holds_selection (self))
        {
          nudge_selection (self, keyval, step);
          return;
        }
    }

  go_to (self, (QfCell){ cell.row + step.row, cell.column + step.column });
  qf_editor_drag (editor, get_cell (self));
}

/* The next cell in reading order that is not a hole, or @cell itself if there is none. */
static QfCell
find_next_cell (const QfDiagram *diagram, QfCell cell)
{
  QfSize size = qf_grid_get_size (diagram->cells);

  for (int i = cell.row * size.columns + cell.column + 1; i < size.rows * size.columns; i++)
    {
      QfCell next = { i / size.columns, i % size.columns };

      if (diagram->holes == NULL || !qf_grid_get (diagram->holes, next))
        return next;
    }
  return cell;
}

static gboolean
type_digit (QfKeys *self, int digit)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);

  if (digit < 0 || digit >= qf_editor_get_problem (editor)->states.count || !can_draw (self))
    return FALSE;

  qf_editor_set_cell (editor, get_cell (self), digit);
  go_to (self,
         find_next_cell (qf_view_model_get_pane (self->view_model, 0)->diagram, get_cell (self)));
  return TRUE;
}

/* For a tool that needs two corners, each key press sets one corner. */
static void
use_tool (QfKeys *self, QfPressMode press)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);
  QfTool tool = qf_editor_get_tool (editor);

  if (qf_editor_is_pressed (editor))
    qf_editor_release (editor);
  else
    {
      self->dragging = FALSE;
      self->nudging = 0;
      begin_gesture (self, press);
      if (!qf_tool_draws_shape (tool) && tool != QF_TOOL_SELECT)
        qf_editor_release (editor);
    }
}

/* Handles Space and Enter. The keyboard has one cursor for both panes. With Ctrl, the key acts on
 * the second pane. With the wire tool, Space does so too. */
static void
activate (QfKeys *self, guint keyval, GdkModifierType modifiers)
{
  QfPressMode press = modifiers & GDK_SHIFT_MASK ? QF_PRESS_ERASE : QF_PRESS_DRAW;
  int pane = modifiers & GDK_CONTROL_MASK ||
             (keyval == GDK_KEY_space && qf_view_model_is_wiring (self->view_model));

  /* Ignore auto-repeat, which would toggle the cell again and again. */
  if (keyval == self->acting)
    return;

  self->acting = keyval;
  go_to (self, get_cell (self));
  if ((qf_view_model_get_pane (self->view_model, pane)->editable || is_playing (self)) &&
      !qf_view_model_starts_wiring_at (self->view_model, pane, get_cell (self)))
    use_tool (self, press);
  else
    qf_view_model_click (self->view_model, pane, get_cell (self), press);
}

static gboolean
escape (QfKeys *self)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);
  QfCursor *cursor = qf_view_model_get_cursor (self->view_model);

  if (qf_editor_is_pressed (editor) || qf_editor_is_busy (editor))
    qf_editor_cancel (editor);
  else if (!qf_rect_is_empty (qf_editor_get_selection (editor)))
    qf_editor_select (editor, (QfRect){ 0 });
  else if (qf_tool_changes_rules (qf_editor_get_tool (editor)))
    qf_editor_set_tool (editor, QF_TOOL_PENCIL);
  else if (qf_cursor_is_shown (cursor))
    qf_cursor_hide_at (cursor, get_cell (self));
  else
    return FALSE;
  return TRUE;
}

static gboolean
is_shift (guint keyval)
{
  return keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R;
}

gboolean
qf_keys_press (QfKeys *self, guint keyval, GdkModifierType modifiers)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);
  QfCell step;

  if (modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;

  if (find_step (self, keyval, (modifiers & GDK_CONTROL_MASK) != 0, &step))
    take_step (self, keyval, step, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    activate (self, keyval, modifiers);
  else if (is_shift (keyval) && qf_editor_is_pressed (editor))
    qf_editor_constrain (editor, !self->dragging);
  else if (keyval == GDK_KEY_Escape)
    return escape (self);
  else
    return !(modifiers & GDK_CONTROL_MASK) &&
           type_digit (self, g_unichar_digit_value (gdk_keyval_to_unicode (keyval)));
  return TRUE;
}

void
qf_keys_release (QfKeys *self, guint keyval)
{
  if (is_shift (keyval))
    qf_editor_constrain (qf_view_model_get_editor (self->view_model), FALSE);
  if (keyval == self->acting)
    self->acting = 0;
  if (keyval == self->nudging || (self->dragging && is_shift (keyval)))
    {
      self->dragging = FALSE;
      self->nudging = 0;
      qf_editor_release (qf_view_model_get_editor (self->view_model));
    }
}

void
qf_keys_release_all (QfKeys *self)
{
  *self = (QfKeys){ self->view_model };
  qf_editor_release (qf_view_model_get_editor (self->view_model));
}
