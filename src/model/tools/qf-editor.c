#include "qf-editor-private.h"

#include "qf-signals.h"

/* Up to this many cells, any operation fits in a frame. */
#define MAX_QUICK_CELLS (1 << 20)
#define MIN_SIDE_FOR_BRUSHES 32
#define MAX_BRUSH_SIZE 512

typedef struct
{
  QfOperation operation;
  QfProblem *problem;
  QfPlane plane;
  QfSelection selection;
} Job;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfEditor, qf_editor, G_TYPE_OBJECT)

void
qf_editor_emit_changed (QfEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

QfGrid *
qf_editor_dup_plane (QfEditor *self)
{
  return qf_plane_dup_grid (self->plane, qf_editor_get_problem (self));
}

gboolean
qf_editor_is_quick (QfEditor *self)
{
  QfSize size = qf_editor_get_problem (self)->size;

  return size.rows * size.columns <= MAX_QUICK_CELLS;
}

void
qf_editor_draft (QfEditor *self, QfProblem *problem)
{
  self->writing = TRUE;
  qf_document_draft (self->sheet, problem);
  self->writing = FALSE;
  qf_problem_unref (problem);
}

void
qf_editor_draft_selection (QfEditor *self)
{
  g_autoptr (QfGrid) grid = qf_selection_flatten (&self->selection);

  qf_editor_draft (self, qf_plane_replace (self->plane, qf_editor_get_problem (self), grid));
}

void
qf_editor_end_gesture (QfEditor *self)
{
  self->gesture = GESTURE_NONE;
  g_clear_pointer (&self->stroke, qf_stroke_free);
}

void
qf_editor_commit (QfEditor *self)
{
  qf_editor_end_gesture (self);
  qf_document_commit (self->sheet);
  qf_editor_emit_changed (self);
}

static void
forget_work (QfEditor *self)
{
  qf_editor_end_gesture (self);
  qf_selection_clear (&self->selection);
  qf_latest_job_cancel (self->lane);
  self->busy = FALSE;
}

static void
start_afresh (QfEditor *self)
{
  forget_work (self);
  qf_problem_assign (&self->known, qf_editor_get_problem (self));
  if (!qf_editor_can_draw_goal (self))
    self->plane = QF_PLANE_CELLS;
  if (self->tool == QF_TOOL_HOLE && !qf_editor_can_cut_holes (self))
    self->tool = QF_TOOL_PENCIL;
  qf_editor_emit_changed (self);
}

static void
notice_other_edits (QfEditor *self)
{
  if (self->writing)
    qf_problem_assign (&self->known, qf_editor_get_problem (self));
  else if (self->known != qf_editor_get_problem (self))
    start_afresh (self);
}

static void
sheet_reset_cb (QfEditor *self)
{
  self->plane = QF_PLANE_CELLS;
  self->can_join = FALSE;
  start_afresh (self);
}

static void
follow_sheet (QfEditor *self)
{
  QfDocument *sheet = qf_review_get_sheet (self->review);
  g_autoptr (QfDocument) old = NULL;

  /* The review hears of an edit first, and no gesture may go on in what that sets off. */
  if (sheet == self->sheet)
    {
      notice_other_edits (self);
      return;
    }

  old = self->sheet;
  self->sheet = g_object_ref (sheet);
  if (old != NULL)
    {
      g_signal_handlers_disconnect_by_data (old, self);
      qf_document_commit (old);
    }
  qf_follow (self, sheet, "notify::problem", notice_other_edits);
  qf_follow (self, sheet, "notify::can-undo", qf_editor_emit_changed);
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
  qf_editor_draft (self, qf_problem_ref (job->problem));
  qf_editor_commit (self);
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
  qf_problem_unref (self->known);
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
  static const QfLatestJobFuncs funcs = { job_run, job_done, job_free };

  self->lane = qf_latest_job_new (&funcs, self);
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
  qf_editor_commit (self);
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
  qf_editor_commit (self);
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
  qf_editor_emit_changed (self);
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
  qf_editor_commit (self);
}

QfGrid *
qf_editor_dup_cells (QfEditor *self)
{
  g_autoptr (QfGrid) grid = qf_editor_dup_plane (self);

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
  self->selection.backdrop = qf_editor_dup_plane (self);
  qf_editor_draft_selection (self);
  qf_editor_commit (self);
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
  if (qf_editor_is_quick (self))
    {
      job_run (job, NULL);
      job_done (job, self);
      job_free (job);
      return;
    }

  self->busy = TRUE;
  qf_latest_job_submit (self->lane, job, NULL);
  qf_editor_emit_changed (self);
}

gboolean
qf_editor_is_busy (QfEditor *self)
{
  return self->busy;
}
