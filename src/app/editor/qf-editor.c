#include "qf-editor.h"

#include "model/qf-lane.h"
#include "model/qf-signals.h"

/* Up to this many cells, any operation fits in a frame. */
#define MAX_QUICK_CELLS (1 << 20)
#define MIN_SIDE_FOR_BRUSHES 32
#define MAX_BRUSH_SIZE 512

typedef enum
{
  GESTURE_NONE,
  GESTURE_STROKE,
  GESTURE_SELECT,
  GESTURE_MOVE,
} Gesture;

struct _QfEditor
{
  GObject parent_instance;

  QfReview *review;
  QfDocument *sheet;
  gboolean writing; /* the sheet's next change is our own */
  QfLane *lane;
  gboolean busy;

  QfTool tool;
  QfPlane plane;
  int brush_size;
  QfSelection selection;

  Gesture gesture;
  QfStroke *stroke;
  QfCell start, last;
  gboolean passed; /* the stroke has gone on since the last draft */
  QfCell grip;     /* the cell by which the selection is moved, from its corner */
  gboolean ink;
  gboolean can_join;
};

typedef struct
{
  QfOperation operation;
  QfProblem *problem;
  QfPlane plane;
  QfSelection selection;
} Job;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfEditor, qf_editor, G_TYPE_OBJECT)

static void
emit_changed (QfEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static QfGrid *
dup_plane (QfEditor *self)
{
  return qf_plane_dup_grid (self->plane, qf_editor_get_problem (self));
}

static gboolean
is_quick (QfEditor *self)
{
  QfSize size = qf_editor_get_problem (self)->size;

  return size.rows * size.columns <= MAX_QUICK_CELLS;
}

/* Takes @problem. */
static void
draft (QfEditor *self, QfProblem *problem)
{
  self->writing = TRUE;
  qf_document_draft (self->sheet, problem);
  self->writing = FALSE;
  qf_problem_unref (problem);
}

static void
draft_selection (QfEditor *self)
{
  g_autoptr (QfGrid) grid = qf_selection_flatten (&self->selection);

  draft (self, qf_plane_replace (self->plane, qf_editor_get_problem (self), grid));
}

static void
end_gesture (QfEditor *self)
{
  self->gesture = GESTURE_NONE;
  g_clear_pointer (&self->stroke, qf_stroke_free);
}

static void
commit (QfEditor *self)
{
  end_gesture (self);
  qf_document_commit (self->sheet);
  emit_changed (self);
}

static void
forget_work (QfEditor *self)
{
  end_gesture (self);
  qf_selection_clear (&self->selection);
  qf_lane_cancel (self->lane);
  self->busy = FALSE;
}

static void
sheet_edited_cb (QfEditor *self)
{
  if (self->writing)
    return;

  forget_work (self);
  if (!qf_editor_can_draw_goal (self))
    self->plane = QF_PLANE_CELLS;
  if (self->tool == QF_TOOL_HOLE && !qf_editor_can_cut_holes (self))
    self->tool = QF_TOOL_PENCIL;
  emit_changed (self);
}

static void
sheet_reset_cb (QfEditor *self)
{
  self->plane = QF_PLANE_CELLS;
  self->can_join = FALSE;
  sheet_edited_cb (self);
}

static void
follow_sheet (QfEditor *self)
{
  QfDocument *sheet = qf_review_get_sheet (self->review);
  g_autoptr (QfDocument) old = NULL;

  if (sheet == self->sheet)
    return;

  old = self->sheet;
  self->sheet = g_object_ref (sheet);
  if (old != NULL)
    {
      g_signal_handlers_disconnect_by_data (old, self);
      qf_document_commit (old);
    }
  qf_follow (self, sheet, "notify::problem", sheet_edited_cb);
  qf_follow (self, sheet, "notify::can-undo", emit_changed);
  qf_follow (self, sheet, "reset", sheet_reset_cb);
  sheet_reset_cb (self);
}

static gboolean
job_run (gpointer data, QfControl *control)
{
  Job *job = data;
  g_autoptr (QfProblem) before = job->problem;

  job->problem = qf_operation_apply (&job->operation, before, job->plane, &job->selection);
  return !qf_control_set_error_if_cancelled (control, NULL);
}

static void
job_done (gpointer data, gpointer user_data)
{
  QfEditor *self = user_data;
  Job *job = data;

  self->busy = FALSE;
  qf_selection_clear (&self->selection);
  self->selection = qf_selection_copy (&job->selection);
  draft (self, qf_problem_ref (job->problem));
  commit (self);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  qf_problem_unref (job->problem);
  qf_selection_clear (&job->selection);
  g_free (job);
}

static void
qf_editor_finalize (GObject *object)
{
  QfEditor *self = QF_EDITOR (object);

  forget_work (self);
  g_object_unref (self->lane);
  g_object_unref (self->sheet);
  g_object_unref (self->review);

  G_OBJECT_CLASS (qf_editor_parent_class)->finalize (object);
}

static void
qf_editor_class_init (QfEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_editor_finalize;

  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_EDITOR);
}

static void
qf_editor_init (QfEditor *self)
{
  static const QfLaneFuncs funcs = { job_run, job_done, job_free };

  self->lane = qf_lane_new (&funcs, self);
  self->brush_size = 1;
}

QfEditor *
qf_editor_new (QfReview *review)
{
  QfEditor *self = g_object_new (QF_TYPE_EDITOR, NULL);

  self->review = g_object_ref (review);
  qf_follow (self, review, "changed", follow_sheet);
  follow_sheet (self);
  return self;
}

QfReview *
qf_editor_get_review (QfEditor *self)
{
  return self->review;
}

const QfProblem *
qf_editor_get_problem (QfEditor *self)
{
  return qf_document_get_problem (self->sheet);
}

QfTool
qf_editor_get_tool (QfEditor *self)
{
  return self->tool;
}

void
qf_editor_set_tool (QfEditor *self, QfTool tool)
{
  if (tool == self->tool || (tool == QF_TOOL_HOLE && !qf_editor_can_cut_holes (self)))
    return;

  self->tool = tool;
  qf_selection_clear (&self->selection);
  commit (self);
}

gboolean
qf_editor_can_cut_holes (QfEditor *self)
{
  const QfProblem *problem = qf_editor_get_problem (self);

  return qf_review_get_mode (self->review) == QF_MODE_DRAW && problem->puzzle->takes_rules &&
         MAX (problem->size.rows, problem->size.columns) <= QF_RULES_MAX_SIDE;
}

QfPlane
qf_editor_get_plane (QfEditor *self)
{
  /* Others may hear that the goal has gone before we do. */
  return qf_editor_can_draw_goal (self) ? self->plane : QF_PLANE_CELLS;
}

void
qf_editor_set_plane (QfEditor *self, QfPlane plane)
{
  if (plane == self->plane || !qf_editor_can_draw_goal (self))
    return;

  self->plane = plane;
  qf_selection_clear (&self->selection);
  commit (self);
}

gboolean
qf_editor_can_draw_goal (QfEditor *self)
{
  return qf_review_get_mode (self->review) == QF_MODE_DRAW &&
         qf_editor_get_problem (self)->rules.drawn_goal != NULL;
}

int
qf_editor_get_brush_size (QfEditor *self)
{
  return MIN (self->brush_size, qf_editor_get_max_brush_size (self));
}

void
qf_editor_set_brush_size (QfEditor *self, int size)
{
  self->brush_size = CLAMP (size, 1, qf_editor_get_max_brush_size (self));
  emit_changed (self);
}

int
qf_editor_get_max_brush_size (QfEditor *self)
{
  QfSize size = qf_editor_get_problem (self)->size;
  int side = MAX (size.rows, size.columns);

  if (side < MIN_SIDE_FOR_BRUSHES || self->tool == QF_TOOL_FILL || self->tool == QF_TOOL_SELECT ||
      qf_review_get_mode (self->review) == QF_MODE_PLAY)
    return 1;
  return MIN (side / 8, MAX_BRUSH_SIZE);
}

static void
make_move (QfEditor *self, QfCell cell)
{
  const QfProblem *position = qf_editor_get_problem (self);
  g_autoptr (QfGrid) turned = position->puzzle->move (position, cell);
  g_autoptr (QfGrid) cells = qf_grid_combine (position->cells, QF_GRID_XOR, turned);
  g_autoptr (QfProblem) next = qf_problem_with_cells (position, cells);

  qf_document_edit (self->sheet, next);
}

static void
begin_selecting (QfEditor *self, QfCell cell)
{
  QfRect rect = self->selection.rect;

  self->start = self->last = cell;
  if (qf_rect_contains (rect, cell))
    {
      self->gesture = GESTURE_MOVE;
      self->grip = (QfCell){ cell.row - rect.row, cell.column - rect.column };
      return;
    }

  /* A click beside a selection only drops it. */
  self->gesture = GESTURE_SELECT;
  qf_selection_clear (&self->selection);
  if (qf_rect_is_empty (rect))
    self->selection.rect =
        qf_rect_clip (qf_rect_spanning (cell, cell), qf_editor_get_problem (self)->size);
}

static void
begin_stroke (QfEditor *self, QfCell cell, QfPress press)
{
  const QfProblem *problem = qf_editor_get_problem (self);
  QfPlane plane = self->tool == QF_TOOL_HOLE ? QF_PLANE_HOLES : self->plane;
  g_autoptr (QfGrid) grid = qf_plane_dup_grid (plane, problem);
  gboolean inside = qf_size_contains (problem->size, cell);
  gboolean on = inside && qf_grid_get (grid, cell);
  gboolean join = press == QF_PRESS_JOIN && self->can_join && self->tool != QF_TOOL_FILL;
  /* Shapes often start on another's corner, and are not meant to erase for that. */
  gboolean is_shape = self->tool == QF_TOOL_LINE || self->tool == QF_TOOL_RECTANGLE;

  if (!join)
    self->ink = press != QF_PRESS_ERASE && (is_shape || !on);

  if (self->tool == QF_TOOL_FILL && !is_quick (self))
    {
      if (inside && on != self->ink)
        qf_editor_perform (self, (QfOperation){ QF_OPERATION_FLOOD, .start = cell });
      return;
    }

  self->gesture = GESTURE_STROKE;
  self->stroke = qf_stroke_new (problem, plane, self->tool,
                                (QfBrush){ self->ink, qf_editor_get_brush_size (self) },
                                join ? self->last : cell);
  self->last = cell;
  draft (self, qf_stroke_extend (self->stroke, cell));
}

void
qf_editor_press (QfEditor *self, QfCell cell, QfPress press)
{
  qf_editor_release (self);
  if (self->busy)
    return;

  if (qf_review_get_mode (self->review) == QF_MODE_PLAY)
    {
      if (press != QF_PRESS_ERASE && qf_size_contains (qf_editor_get_problem (self)->size, cell))
        make_move (self, cell);
      return;
    }

  if (self->tool == QF_TOOL_SELECT)
    begin_selecting (self, cell);
  else
    begin_stroke (self, cell, press);
  self->can_join = self->gesture == GESTURE_STROKE;
  emit_changed (self);
}

static void
move_selection (QfEditor *self, QfCell corner)
{
  g_autoptr (QfGrid) grid = dup_plane (self);

  qf_selection_lift (&self->selection, grid);
  qf_selection_move (&self->selection, corner);
  draft_selection (self);
}

void
qf_editor_pass (QfEditor *self, QfCell cell)
{
  if (self->gesture == GESTURE_STROKE && qf_stroke_pass (self->stroke, cell))
    self->passed = TRUE;
}

void
qf_editor_drag (QfEditor *self, QfCell cell)
{
  if (self->gesture == GESTURE_NONE || (qf_cell_equal (cell, self->last) && !self->passed))
    return;

  self->passed = FALSE;
  self->last = cell;
  if (self->gesture == GESTURE_STROKE)
    draft (self, qf_stroke_extend (self->stroke, cell));
  else if (self->gesture == GESTURE_MOVE)
    move_selection (self, (QfCell){ cell.row - self->grip.row, cell.column - self->grip.column });
  else
    self->selection.rect =
        qf_rect_clip (qf_rect_spanning (self->start, cell), qf_editor_get_problem (self)->size);
  emit_changed (self);
}

void
qf_editor_release (QfEditor *self)
{
  if (self->gesture != GESTURE_NONE)
    commit (self);
}

void
qf_editor_cancel (QfEditor *self)
{
  if (self->gesture == GESTURE_NONE)
    return;

  if (self->gesture == GESTURE_MOVE)
    qf_editor_drag (self, self->start);
  else
    qf_selection_clear (&self->selection);
  end_gesture (self);
  self->can_join = FALSE;
  qf_document_discard (self->sheet);
  emit_changed (self);
}

gboolean
qf_editor_is_pressed (QfEditor *self)
{
  return self->gesture != GESTURE_NONE;
}

QfRect
qf_editor_get_selection (QfEditor *self)
{
  return self->selection.rect;
}

void
qf_editor_select (QfEditor *self, QfRect rect)
{
  if (self->busy)
    return;

  qf_selection_clear (&self->selection);
  self->selection.rect = rect;
  if (!qf_rect_is_empty (rect))
    self->tool = QF_TOOL_SELECT;
  commit (self);
}

QfGrid *
qf_editor_dup_cells (QfEditor *self)
{
  g_autoptr (QfGrid) grid = dup_plane (self);

  if (qf_rect_is_empty (self->selection.rect))
    return g_steal_pointer (&grid);
  return qf_selection_dup_cells (&self->selection, grid);
}

void
qf_editor_paste (QfEditor *self, const QfGrid *cells, QfCell corner)
{
  QfSize room = qf_editor_get_problem (self)->size;
  QfSize size = qf_grid_get_size (cells);

  if (self->busy)
    return;

  qf_editor_select (self, (QfRect){ CLAMP (corner.row, 0, room.rows - size.rows),
                                    CLAMP (corner.column, 0, room.columns - size.columns),
                                    size.rows, size.columns });
  self->selection.floating = qf_grid_ref (cells);
  self->selection.backdrop = dup_plane (self);
  draft_selection (self);
  commit (self);
}

void
qf_editor_perform (QfEditor *self, QfOperation operation)
{
  Job *job;

  qf_editor_release (self);
  if (self->busy)
    return;

  job = g_new (Job, 1);
  *job = (Job){ operation, qf_problem_ref (qf_editor_get_problem (self)), self->plane,
                qf_selection_copy (&self->selection) };
  if (is_quick (self))
    {
      job_run (job, NULL);
      job_done (job, self);
      job_free (job);
      return;
    }

  self->busy = TRUE;
  qf_lane_submit (self->lane, job, NULL);
  emit_changed (self);
}

gboolean
qf_editor_is_busy (QfEditor *self)
{
  return self->busy;
}
