#include "qf-editor.h"

#include "qf-draft.h"
#include "qf-reach.h"
#include "qf-signals.h"

#define MIN_SIDE_FOR_BRUSHES 32
#define MAX_BRUSH_SIZE 512

enum
{
  PROP_PROBLEM = 1,
  PROP_TOOL,
  PROP_PLANE,
  PROP_BRUSH,
  PROP_SELECTION,
  PROP_PRESSED,
  PROP_BUSY,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

/* The values of the properties. */
typedef struct
{
  QfProblem *problem;
  QfTool tool;
  QfPlane plane;
  QfBrush brush;
  QfRect selection;
  gboolean pressed, busy, can_undo, can_redo;
} Status;

struct _QfEditor
{
  GObject parent_instance;

  QfController *controller;
  QfDraft *draft;
  Status notified;

  /* As they were set. The getters limit them to what the present target allows. */
  QfTool tool;
  QfPlane plane;
  QfBrush brush;

  QfGesture gesture; /* in progress while the draft is open, and otherwise the last one */
  gboolean passed;   /* qf_editor_pass() has drawn cells that are not shown yet */
  QfOperation join;  /* replaces a click, if it is a QF_OPERATION_LINE */
};

static GParamSpec *properties[N_PROPS];
static guint report_signal;

G_DEFINE_FINAL_TYPE (QfEditor, qf_editor, G_TYPE_OBJECT)

static Status
get_status (QfEditor *self)
{
  QfEditTarget *target = qf_controller_get_target (self->controller);

  return (Status){
    (QfProblem *) qf_editor_get_problem (self),
    qf_editor_get_tool (self),
    qf_editor_get_plane (self),
    qf_editor_get_brush (self),
    qf_editor_get_selection (self),
    qf_editor_is_pressed (self),
    qf_editor_is_busy (self),
    qf_editor_can_undo (self),
    qf_edit_target_can_redo (target),
  };
}

static void
notify_changes (QfEditor *self)
{
  Status was = self->notified;
  Status now = get_status (self);
  const gboolean differs[N_PROPS] = {
    [PROP_PROBLEM] = was.problem != now.problem,
    [PROP_TOOL] = was.tool != now.tool,
    [PROP_PLANE] = was.plane != now.plane,
    [PROP_BRUSH] = memcmp (&was.brush, &now.brush, sizeof (QfBrush)) != 0,
    [PROP_SELECTION] = memcmp (&was.selection, &now.selection, sizeof (QfRect)) != 0,
    [PROP_PRESSED] = was.pressed != now.pressed,
    [PROP_BUSY] = was.busy != now.busy,
    [PROP_CAN_UNDO] = was.can_undo != now.can_undo,
    [PROP_CAN_REDO] = was.can_redo != now.can_redo,
  };

  self->notified = now;
  qf_problem_ref (now.problem);
  g_clear_pointer (&was.problem, qf_problem_unref);

  /* A tool or a plane that became unavailable stays off when it is available again. */
  self->tool = now.tool;
  self->plane = now.plane;

  for (int id = PROP_PROBLEM; id < N_PROPS; id++)
    if (differs[id])
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
draft_changed_cb (gpointer self, const char *report)
{
  notify_changes (self);
  if (report == NULL)
    return;

  g_debug ("Edit finished: %s", report);
  g_signal_emit (self, report_signal, 0, report);
}

/* A board where no flip does anything yet starts with the wire tool. */
static void
document_changed_cb (QfEditor *self)
{
  const QfProblem *problem =
      qf_document_get_problem (qf_controller_get_document (self->controller));

  self->tool =
      qf_reach_is_untaught (&problem->rules, problem->size) ? QF_TOOL_WIRE : QF_TOOL_PENCIL;
  self->plane = QF_PLANE_CELLS;
  self->brush = (QfBrush){ 1, self->brush.size };
  self->gesture.kind = QF_GESTURE_NONE;
  qf_draft_discard (self->draft);
  qf_editor_select (self, (QfRect){ 0 });
}

static void
qf_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QfEditor *self = QF_EDITOR (object);
  const Status *status = &self->notified;
  const int numbers[N_PROPS] = {
    [PROP_TOOL] = status->tool,         [PROP_PLANE] = status->plane,
    [PROP_PRESSED] = status->pressed,   [PROP_BUSY] = status->busy,
    [PROP_CAN_UNDO] = status->can_undo, [PROP_CAN_REDO] = status->can_redo,
  };

  if (id == PROP_PROBLEM)
    g_value_set_boxed (value, status->problem);
  else if (id == PROP_BRUSH)
    g_value_set_pointer (value, (gpointer) &status->brush);
  else if (id == PROP_SELECTION)
    g_value_set_pointer (value, (gpointer) &status->selection);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, numbers[id]);
  else
    g_value_set_int (value, numbers[id]);
}

static void
qf_editor_finalize (GObject *object)
{
  QfEditor *self = QF_EDITOR (object);

  qf_draft_free (self->draft);
  qf_problem_unref (self->notified.problem);
  g_object_unref (self->controller);

  G_OBJECT_CLASS (qf_editor_parent_class)->finalize (object);
}

static void
qf_editor_class_init (QfEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qf_editor_get_property;
  object_class->finalize = qf_editor_finalize;

  properties[PROP_PROBLEM] = g_param_spec_boxed ("problem", NULL, NULL, QF_TYPE_PROBLEM, flags);
  properties[PROP_TOOL] = g_param_spec_int ("tool", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_PLANE] = g_param_spec_int ("plane", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_BRUSH] = g_param_spec_pointer ("brush", NULL, NULL, flags);
  properties[PROP_SELECTION] = g_param_spec_pointer ("selection", NULL, NULL, flags);
  properties[PROP_PRESSED] = g_param_spec_boolean ("pressed", NULL, NULL, FALSE, flags);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  report_signal = g_signal_new ("report", QF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qf_editor_init (QfEditor *self)
{
  self->brush.size = 1;
}

QfEditor *
qf_editor_new (QfController *controller)
{
  QfEditor *self;

  g_return_val_if_fail (QF_IS_CONTROLLER (controller), NULL);

  self = g_object_new (QF_TYPE_EDITOR, NULL);
  self->controller = g_object_ref (controller);
  self->draft = qf_draft_new (qf_controller_get_target (controller), draft_changed_cb, self);
  qf_follow (self, qf_controller_get_target (controller), "notify::problem", notify_changes);
  qf_follow (self, controller, "notify::document", document_changed_cb);
  document_changed_cb (self);
  return self;
}

QfController *
qf_editor_get_controller (QfEditor *self)
{
  return self->controller;
}

const QfProblem *
qf_editor_get_problem (QfEditor *self)
{
  return qf_draft_get_problem (self->draft);
}

gboolean
qf_editor_is_ahead (QfEditor *self)
{
  return qf_draft_is_ahead (self->draft);
}

gboolean
qf_editor_can_draw_on (QfEditor *self, QfPlane plane)
{
  return plane == QF_PLANE_CELLS || (qf_controller_get_mode (self->controller) == QF_MODE_DRAW &&
                                     qf_plane_exists (plane, qf_editor_get_problem (self)));
}

static gboolean
has_tool (QfEditor *self, QfTool tool)
{
  if (tool == QF_TOOL_WIRE)
    return qf_controller_get_mode (self->controller) == QF_MODE_DRAW &&
           qf_problem_takes_wires (qf_editor_get_problem (self));
  return tool != QF_TOOL_HOLE || qf_editor_can_draw_on (self, QF_PLANE_HOLES);
}

QfTool
qf_editor_get_tool (QfEditor *self)
{
  return has_tool (self, self->tool) ? self->tool : QF_TOOL_PENCIL;
}

void
qf_editor_set_tool (QfEditor *self, QfTool tool)
{
  if (tool == qf_editor_get_tool (self) || !has_tool (self, tool))
    return;

  self->tool = tool;
  qf_editor_select (self, (QfRect){ 0 });
}

QfPlane
qf_editor_get_plane (QfEditor *self)
{
  return qf_editor_can_draw_on (self, self->plane) ? self->plane : QF_PLANE_CELLS;
}

void
qf_editor_set_plane (QfEditor *self, QfPlane plane)
{
  if (plane == qf_editor_get_plane (self) || !qf_editor_can_draw_on (self, plane))
    return;

  self->plane = plane;
  qf_editor_select (self, (QfRect){ 0 });
}

QfBrush
qf_editor_get_brush (QfEditor *self)
{
  QfBrush brush = self->brush;

  brush.size = MIN (brush.size, qf_editor_get_max_brush_size (self));
  if (qf_tool_changes_rules (qf_editor_get_tool (self)))
    brush.symmetry = QF_SYMMETRY_NONE;
  return brush;
}

void
qf_editor_set_brush (QfEditor *self, QfBrush brush)
{
  g_return_if_fail (QF_IS_EDITOR (self));

  self->brush =
      (QfBrush){ brush.value != 0, CLAMP (brush.size, 1, qf_editor_get_max_brush_size (self)),
                 brush.symmetry };
  notify_changes (self);
}

int
qf_editor_get_max_brush_size (QfEditor *self)
{
  QfSize size = qf_editor_get_problem (self)->size;
  int side = MAX (size.rows, size.columns);

  return side < MIN_SIDE_FOR_BRUSHES ? 1 : MIN (side / 8, MAX_BRUSH_SIZE);
}

gboolean
qf_editor_uses_brush (QfEditor *self)
{
  return self->tool != QF_TOOL_FILL && self->tool != QF_TOOL_SELECT &&
         qf_controller_get_mode (self->controller) != QF_MODE_PLAY;
}

gboolean
qf_editor_uses_ink (QfEditor *self)
{
  return qf_editor_get_problem (self)->puzzle->cell_style == QF_CELL_STYLE_PIXELS;
}

static QfGrid *
dup_plane (QfEditor *self, QfPlane plane)
{
  return qf_plane_dup_grid (plane, qf_editor_get_problem (self));
}

static void
show_gesture (QfEditor *self)
{
  self->passed = FALSE;
  if (self->gesture.kind == QF_GESTURE_SELECT)
    qf_draft_select (self->draft, self->gesture.selection);
  else if (self->gesture.kind == QF_GESTURE_FREEHAND)
    {
      qf_draft_add (self->draft, &self->gesture.operation);
      qf_draft_show (self->draft);
    }
  else
    qf_draft_try (self->draft, &self->gesture.operation);
  notify_changes (self);
}

/* The value that a click on @cell draws. */
static int
choose_value (QfEditor *self, QfTool tool, QfPlane plane, QfCell cell)
{
  g_autoptr (QfGrid) grid = dup_plane (self, plane);
  int n_states = plane == QF_PLANE_HOLES ? 2 : qf_editor_get_problem (self)->states.count;
  gboolean uses_ink = qf_editor_uses_ink (self);

  /* A wide brush covers cells of both colours, so the one under its centre says little. */
  if (qf_tool_draws_shape (tool) || !qf_size_contains (qf_grid_get_size (grid), cell) ||
      (uses_ink && tool == QF_TOOL_PENCIL && qf_editor_get_brush (self).size > 1))
    return uses_ink ? self->brush.value : n_states - 1;
  return (qf_grid_get_value (grid, cell) + 1) % n_states;
}

static void
begin_stroke (QfEditor *self, QfCell cell, QfPress press)
{
  QfTool tool = qf_editor_get_tool (self);
  QfPlane plane = tool == QF_TOOL_HOLE ? QF_PLANE_HOLES : qf_editor_get_plane (self);
  QfBrush brush = qf_editor_get_brush (self);
  gboolean uses_ink = qf_editor_uses_ink (self);
  QfGesture last = self->gesture;

  if (press == QF_PRESS_STRAIGHT && (tool == QF_TOOL_PENCIL || tool == QF_TOOL_HOLE))
    tool = QF_TOOL_LINE;
  brush.value = press == QF_PRESS_ERASE ? 0 : choose_value (self, tool, plane, cell);
  self->gesture = qf_gesture_for_stroke (tool, brush, cell);
  self->gesture.constrained = press == QF_PRESS_STRAIGHT;
  if (uses_ink && tool == QF_TOOL_PENCIL && press != QF_PRESS_ERASE)
    self->gesture.drag_value = self->brush.value;

  if (press == QF_PRESS_STRAIGHT && tool == QF_TOOL_LINE &&
      (last.kind == QF_GESTURE_FREEHAND || last.kind == QF_GESTURE_SHAPE))
    {
      self->join = self->gesture.operation;
      self->join.start = last.operation.end;
      if (!uses_ink)
        self->join.brush.value = last.operation.brush.value;
    }
  qf_draft_open (self->draft, plane);
}

static void
begin_selecting (QfEditor *self, QfCell cell)
{
  self->gesture = qf_gesture_for_selection (qf_editor_get_problem (self)->size,
                                            qf_editor_get_selection (self), cell);
  qf_draft_open (self->draft, qf_editor_get_plane (self));
}

void
qf_editor_press (QfEditor *self, QfCell cell, QfPress press)
{
  qf_editor_release (self);
  if (qf_editor_is_busy (self))
    return;

  if (qf_controller_get_mode (self->controller) == QF_MODE_PLAY)
    {
      if (press != QF_PRESS_ERASE)
        qf_controller_move (self->controller, cell);
      return;
    }

  if (self->tool == QF_TOOL_SELECT)
    begin_selecting (self, cell);
  else if (qf_editor_get_tool (self) != QF_TOOL_WIRE)
    begin_stroke (self, cell, press);
  else
    return;

  /* A press on the selection changes no cell until it is dragged. */
  if (self->gesture.kind == QF_GESTURE_MOVE)
    notify_changes (self);
  else
    show_gesture (self);
}

void
qf_editor_pass (QfEditor *self, QfCell cell)
{
  if (!qf_editor_is_pressed (self) || self->gesture.kind != QF_GESTURE_FREEHAND ||
      qf_cell_equal (cell, self->gesture.last))
    return;

  qf_gesture_go_to (&self->gesture, cell);
  qf_draft_add (self->draft, &self->gesture.operation);
  self->passed = TRUE;
}

void
qf_editor_drag (QfEditor *self, QfCell cell)
{
  if (!qf_editor_is_pressed (self) || (qf_cell_equal (cell, self->gesture.last) && !self->passed))
    return;

  qf_gesture_go_to (&self->gesture, cell);
  show_gesture (self);
}

void
qf_editor_constrain (QfEditor *self, gboolean constrained)
{
  if (!qf_editor_is_pressed (self) || self->gesture.kind != QF_GESTURE_SHAPE ||
      self->gesture.constrained == constrained)
    return;

  self->gesture.constrained = constrained;
  qf_gesture_go_to (&self->gesture, self->gesture.last);
  show_gesture (self);
}

void
qf_editor_release (QfEditor *self)
{
  if (self->join.kind == QF_OPERATION_LINE && qf_editor_is_pressed (self) && !self->gesture.moved)
    {
      self->gesture.operation = self->join;
      qf_draft_try (self->draft, &self->join);
    }
  self->join = (QfOperation){ 0 };
  qf_draft_commit (self->draft);
  notify_changes (self);
}

void
qf_editor_cancel (QfEditor *self)
{
  if (!qf_editor_is_pressed (self) && !qf_editor_is_busy (self))
    return;

  qf_draft_discard (self->draft);
  if (self->gesture.kind != QF_GESTURE_NONE)
    qf_draft_get_selection (self->draft)->rect = self->gesture.before;
  self->gesture.kind = QF_GESTURE_NONE;
  notify_changes (self);
}

gboolean
qf_editor_is_pressed (QfEditor *self)
{
  return qf_draft_get_state (self->draft) == QF_DRAFT_OPEN && self->gesture.kind != QF_GESTURE_NONE;
}

void
qf_editor_set_cell (QfEditor *self, QfCell cell, int state)
{
  qf_editor_release (self);
  if (qf_editor_is_busy (self))
    return;

  self->gesture = qf_gesture_for_stroke (QF_TOOL_PENCIL, (QfBrush){ state, 1 }, cell);
  qf_draft_open (self->draft, qf_editor_get_plane (self));
  show_gesture (self);
  qf_editor_release (self);
}

/* The outline then follows the gesture at once, while a worker may still be moving the cells. */
static gboolean
is_moving_selection (QfEditor *self)
{
  return qf_draft_get_state (self->draft) != QF_DRAFT_IDLE && self->gesture.kind == QF_GESTURE_MOVE;
}

QfRect
qf_editor_get_selection (QfEditor *self)
{
  return is_moving_selection (self) ? self->gesture.selection
                                    : qf_draft_get_selection (self->draft)->rect;
}

void
qf_editor_select (QfEditor *self, QfRect rect)
{
  /* A resize or a turn that is still running could leave @rect outside the grid. */
  qf_draft_commit (self->draft);
  if (qf_editor_is_busy (self))
    rect = (QfRect){ 0 };
  if (self->gesture.kind == QF_GESTURE_MOVE)
    self->gesture.kind = QF_GESTURE_NONE;

  qf_draft_select (self->draft, rect);
  if (!qf_rect_is_empty (rect))
    self->tool = QF_TOOL_SELECT;
  notify_changes (self);
}

void
qf_editor_nudge (QfEditor *self, QfCell step)
{
  QfRect rect = qf_editor_get_selection (self);

  /* Key presses that come while the worker is busy extend the same move, so that none is lost. */
  if (is_moving_selection (self))
    qf_draft_open (self->draft, qf_editor_get_plane (self));
  else if (qf_draft_get_state (self->draft) == QF_DRAFT_IDLE && !qf_rect_is_empty (rect))
    begin_selecting (self, (QfCell){ rect.row, rect.column });
  else
    return;

  qf_gesture_nudge (&self->gesture, step);
  show_gesture (self);
}

QfGrid *
qf_editor_dup_cells (QfEditor *self)
{
  g_autoptr (QfGrid) grid = dup_plane (self, qf_editor_get_plane (self));
  const QfSelection *selection = qf_draft_get_selection (self->draft);

  if (qf_rect_is_empty (selection->rect))
    return g_steal_pointer (&grid);
  return qf_selection_dup_cells (selection, grid);
}

void
qf_editor_paste (QfEditor *self, const QfGrid *cells, QfCell corner)
{
  QfSize room = qf_editor_get_problem (self)->size;
  QfSize size = qf_grid_get_size (cells);
  QfCell at = { CLAMP (corner.row, 0, room.rows - size.rows),
                CLAMP (corner.column, 0, room.columns - size.columns) };
  QfSelection *selection;

  qf_editor_release (self);
  if (qf_editor_is_busy (self))
    return;

  qf_editor_select (self, (QfRect){ at.row, at.column, size.rows, size.columns });
  selection = qf_draft_get_selection (self->draft);
  selection->floating = qf_grid_ref (cells);
  selection->backdrop = dup_plane (self, qf_editor_get_plane (self));
  qf_editor_perform (self, (QfOperation){ QF_OPERATION_MOVE, .end = at });
}

void
qf_editor_perform (QfEditor *self, QfOperation operation)
{
  qf_editor_release (self);
  if (qf_editor_is_busy (self))
    return;

  self->gesture.kind = QF_GESTURE_NONE;
  qf_draft_open (self->draft, qf_editor_get_plane (self));
  qf_draft_try (self->draft, &operation);
  qf_editor_release (self);
}

gboolean
qf_editor_is_busy (QfEditor *self)
{
  return qf_draft_get_state (self->draft) == QF_DRAFT_CLOSING;
}

QfJob *
qf_editor_get_job (QfEditor *self)
{
  return qf_draft_get_job (self->draft);
}

gboolean
qf_editor_can_undo (QfEditor *self)
{
  return qf_editor_is_busy (self) ||
         qf_edit_target_can_undo (qf_controller_get_target (self->controller));
}

void
qf_editor_undo (QfEditor *self)
{
  if (qf_editor_is_busy (self) ||
      (qf_editor_is_pressed (self) && self->gesture.kind != QF_GESTURE_SELECT))
    qf_draft_discard (self->draft);
  else
    qf_edit_target_undo (qf_controller_get_target (self->controller));
  qf_editor_select (self, (QfRect){ 0 });
}

void
qf_editor_redo (QfEditor *self)
{
  qf_edit_target_redo (qf_controller_get_target (self->controller));
}
