#include "qf-wire-tool.h"

#include <glib/gi18n.h>

void
qf_wire_tool_clear (QfWireTool *self)
{
  g_clear_pointer (&self->problem, qf_problem_unref);
  qf_diagram_unref (self->sources);
  qf_diagram_unref (self->targets);
  *self = (QfWireTool){ 0 };
}

static QfDiagram *
make_diagram (const QfWireTool *self, const char *title)
{
  QfDiagram *diagram = qf_diagram_new (self->problem, self->problem->cells, title);

  qf_diagram_add_outline (diagram, QF_OUTLINE_SUBJECT,
                          qf_rect_spanning (self->source, self->source));
  return diagram;
}

static void
choose (QfWireTool *self, QfCell source)
{
  g_autoptr (QfGrid) reached = self->problem->puzzle->move (self->problem, source);

  self->source = source;
  qf_diagram_unref (self->sources);
  self->sources = make_diagram (self, _ ("1. What you flip"));
  qf_diagram_unref (self->targets);
  self->targets = make_diagram (self, _ ("2. What it changes"));
  qf_diagram_add_layer (self->targets, QF_MARK_REACH, reached, _ ("Changed by the chosen flip"));
}

/* Returns the cell to choose initially: the first cell that has wires, which is usually a
 * button. */
static QfCell
find_first_source (const QfProblem *problem)
{
  QfCell cell = { 0, -1 };

  return problem->wired != NULL && qf_grid_find_next (problem->wired, &cell) ? cell
                                                                             : (QfCell){ 0, 0 };
}

void
qf_wire_tool_update (QfWireTool *self, const QfProblem *problem)
{
  gboolean has_source = self->problem != NULL && qf_size_contains (problem->size, self->source);

  if (qf_problem_assign (&self->problem, problem))
    choose (self, has_source ? self->source : find_first_source (problem));
}

void
qf_wire_tool_click_source (QfWireTool *self, QfEditor *editor, QfCell cell, QfPressMode press)
{
  choose (self, cell);
  if (press == QF_PRESS_ERASE)
    qf_editor_perform (editor, (QfOperation){ QF_OPERATION_UNWIRE, .start = cell });
}

void
qf_wire_tool_click_target (QfWireTool *self, QfEditor *editor, QfCell cell, QfPressMode press)
{
  g_autoptr (QfGrid) reached = self->problem->puzzle->move (self->problem, self->source);
  int amount = (qf_grid_get_value (reached, cell) + 1) % self->problem->states.count;

  if (qf_problem_is_hole (self->problem, cell))
    choose (self, cell);
  else
    qf_editor_perform (editor,
                       (QfOperation){ QF_OPERATION_WIRE, .start = self->source, .end = cell,
                                      .brush.value = press == QF_PRESS_ERASE ? 0 : amount });
}
