#include "qf-stroke.h"

struct _QfStroke
{
  QfProblem *problem;
  QfPlane plane;
  QfTool tool;
  QfBrush brush;

  /* What the next extension draws on, and from where. Only freehand tools move them on. */
  QfGrid *base;
  QfCell anchor;
};

QfStroke *
qf_stroke_new (const QfProblem *problem, QfPlane plane, QfTool tool, QfBrush brush, QfCell start)
{
  QfStroke *self = g_new (QfStroke, 1);

  *self = (QfStroke){
    qf_problem_ref (problem), plane, tool, brush, qf_plane_dup_grid (plane, problem), start,
  };
  return self;
}

void
qf_stroke_free (QfStroke *self)
{
  qf_problem_unref (self->problem);
  qf_grid_unref (self->base);
  g_free (self);
}

static void
fill (QfStroke *self, QfGrid *grid, QfCell cell)
{
  const QfRules *rules = &self->problem->rules;

  if (qf_size_contains (self->problem->size, cell) && !qf_rules_is_hole (rules, cell) &&
      qf_grid_get (grid, cell) != self->brush.on)
    qf_draw_flood (grid, cell, rules->holes);
}

static gboolean
is_freehand (QfStroke *self)
{
  return self->tool == QF_TOOL_PENCIL || self->tool == QF_TOOL_HOLE;
}

static QfGrid *
draw_to (QfStroke *self, QfCell cell)
{
  QfGrid *grid = qf_grid_copy (self->base);

  if (self->tool == QF_TOOL_FILL)
    fill (self, grid, cell);
  else if (self->tool == QF_TOOL_RECTANGLE)
    qf_draw_frame (grid, qf_rect_spanning (self->anchor, cell), self->brush);
  else
    qf_draw_line (grid, self->anchor, cell, self->brush);

  if (is_freehand (self))
    {
      qf_grid_unref (self->base);
      self->base = qf_grid_ref (grid);
      self->anchor = cell;
    }
  return grid;
}

gboolean
qf_stroke_pass (QfStroke *self, QfCell cell)
{
  if (!is_freehand (self) || qf_cell_equal (cell, self->anchor))
    return FALSE;

  qf_grid_unref (draw_to (self, cell));
  return TRUE;
}

QfProblem *
qf_stroke_extend (QfStroke *self, QfCell cell)
{
  g_autoptr (QfGrid) grid = draw_to (self, cell);

  return qf_plane_replace (self->plane, self->problem, grid);
}
