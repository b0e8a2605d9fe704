#include "qf-editor-private.h"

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

static GParamSpec *properties[N_PROPS];
static guint report_signal;

G_DEFINE_FINAL_TYPE (QfEditor, qf_editor, G_TYPE_OBJECT)

static QfEditorStatus
get_status (QfEditor *self)
{
  QfEditTarget *target = qf_controller_get_target (self->controller);

  return (QfEditorStatus){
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

void
qf_editor_notify_changes (QfEditor *self)
{
  QfEditorStatus was = self->notified;
  QfEditorStatus now = get_status (self);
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

  /* Store the effective tool and plane, so that an unavailable one is not selected again when it
   * becomes available. */
  self->tool = now.tool;
  self->plane = now.plane;

  for (int id = PROP_PROBLEM; id < N_PROPS; id++)
    if (differs[id])
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
draft_changed_cb (gpointer self, const char *report)
{
  qf_editor_notify_changes (self);
  if (report == NULL)
    return;

  g_debug ("Edit finished: %s", report);
  g_signal_emit (self, report_signal, 0, report);
}

/* Selects the wire tool for a board on which no flip has any effect yet. */
static void
document_changed_cb (QfEditor *self)
{
  const QfProblem *problem =
      qf_document_get_problem (qf_controller_get_document (self->controller));

  self->tool = qf_reach_is_empty (&problem->rules, problem->size) ? QF_TOOL_WIRE : QF_TOOL_PENCIL;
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
  const QfEditorStatus *status = &self->notified;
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
  qf_follow (self, qf_controller_get_target (controller), "notify::problem",
             qf_editor_notify_changes);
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
  g_return_if_fail (QF_IS_EDITOR (self));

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
  g_return_if_fail (QF_IS_EDITOR (self));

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
  qf_editor_notify_changes (self);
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

void
qf_editor_perform (QfEditor *self, QfOperation operation)
{
  g_return_if_fail (QF_IS_EDITOR (self));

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
  g_return_if_fail (QF_IS_EDITOR (self));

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
  g_return_if_fail (QF_IS_EDITOR (self));

  qf_edit_target_redo (qf_controller_get_target (self->controller));
}
