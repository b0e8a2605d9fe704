#include "qf-describe.h"

#include <glib/gi18n.h>

#include "qf-reach.h"

/* On a mismatch the ideal and the answer have different colours, so the text says which of the two
 * it describes. */
static const char *
name_mismatch (const QfPane *marked, QfCell cell)
{
  for (guint i = 0; !marked->faded && i < marked->diagram->layers->len; i++)
    {
      const QfMarkLayer *layer = &g_array_index (marked->diagram->layers, QfMarkLayer, i);

      if (layer->mark == QF_MARK_SHOULD_BE_WHITE && qf_grid_get (layer->cells, cell))
        return _ ("black in the painting");
      if (layer->mark == QF_MARK_SHOULD_BE_BLACK && qf_grid_get (layer->cells, cell))
        return _ ("white in the painting");
    }
  return NULL;
}

static char *
describe_cell (const QfDiagram *diagram, const QfPane *marked, QfCell cell)
{
  const char *mismatch = name_mismatch (marked, cell);
  gboolean wired = diagram->wired != NULL && qf_grid_get (diagram->wired, cell);
  int state = qf_grid_get_value (diagram->cells, cell);
  g_autofree char *name = NULL;

  if (mismatch != NULL)
    return g_strdup (mismatch);
  if (diagram->holes != NULL && qf_grid_get (diagram->holes, cell))
    return g_strdup (wired ? _ ("a lever") : _ ("a hole"));

  if (diagram->states.count > 2 || diagram->states.coloured)
    name = g_strdup_printf (_ ("state %d"), state);
  else
    name = g_strdup (state != 0 ? _ ("black") : _ ("white"));
  /* Translators: %s is the colour or the state of a tile. */
  return wired ? g_strdup_printf (_ ("%s, with wires"), name) : g_steal_pointer (&name);
}

static char *
describe_mark (const QfMarkLayer *layer, QfCell cell)
{
  int times = qf_grid_get_value (layer->cells, cell);

  return times > 1 ? g_strdup_printf ("%s × %d", layer->label, times) : g_strdup (layer->label);
}

/* For All Answers: the problem's cell, and how many of the added answers have a mark on it. */
static char *
describe_in_groups (QfViewModel *view_model, QfCell cell)
{
  const QfPane *problem = qf_view_model_get_pane (view_model, QF_PROBLEM_GROUP);
  g_autofree char *colour = describe_cell (problem->diagram, problem, cell);
  guint n_answers = 0, n_marked = 0;

  for (int i = QF_FIRST_ADDED_GROUP; i < qf_view_model_get_n_panes (view_model); i++)
    {
      const QfAnswerGroup *group = qf_view_model_get_pane (view_model, i)->group;

      n_answers += group->ids->len;
      n_marked += qf_diagram_find_layer (group->diagram, cell) != NULL ? group->ids->len : 0;
    }
  if (n_marked == 0)
    return g_strdup_printf (_ ("Row %d, column %d: %s"), cell.row + 1, cell.column + 1, colour);
  return g_strdup_printf (ngettext ("Row %d, column %d: %s · Marked in %u of %u answer",
                                    "Row %d, column %d: %s · Marked in %u of %u answers",
                                    n_answers),
                          cell.row + 1, cell.column + 1, colour, n_marked, n_answers);
}

char *
qf_describe_active_cell (QfViewModel *view_model)
{
  const QfCell *cell = qf_cursor_get_active_cell (qf_view_model_get_cursor (view_model));
  const QfPane *first = qf_view_model_get_pane (view_model, 0);
  const QfPane *last =
      qf_view_model_get_pane (view_model, qf_view_model_get_n_panes (view_model) - 1);
  const QfPane *marked = qf_view_model_get_marked_pane (view_model);
  const QfMarkLayer *layer;
  g_autofree char *colour = NULL;
  g_autofree char *mark = NULL;

  if (cell == NULL)
    return NULL;
  if (qf_view_model_shows_groups (view_model))
    return describe_in_groups (view_model, *cell);

  layer = marked->faded ? NULL : qf_diagram_find_layer (marked->diagram, *cell);
  colour = describe_cell ((last->editable ? last : first)->diagram, marked, *cell);
  if (layer == NULL)
    /* Translators: %s is the colour of the cell. */
    return g_strdup_printf (_ ("Row %d, column %d: %s"), cell->row + 1, cell->column + 1, colour);

  mark = describe_mark (layer, *cell);
  /* Translators: the colour of the cell, then its line in the legend, such as “Should be black”. */
  return g_strdup_printf (_ ("Row %d, column %d: %s · %s"), cell->row + 1, cell->column + 1, colour,
                          mark);
}

static gboolean
shows_test (QfViewModel *view_model)
{
  QfController *controller = qf_view_model_get_controller (view_model);

  return qf_controller_get_mode (controller) == QF_MODE_DRAW &&
         qf_document_is_test (qf_controller_get_document (controller));
}

const char *
qf_describe_use (QfViewModel *view_model)
{
  static const char *const uses[] = {
    [QF_TOOL_PENCIL] = N_ ("Click or drag to draw, right-drag to erase"),
    [QF_TOOL_LINE] = N_ ("Drag to draw a line; hold Shift for steps of 45°"),
    [QF_TOOL_RECTANGLE] = N_ ("Drag from corner to corner; hold Shift for a square"),
    [QF_TOOL_FILLED_RECTANGLE] = N_ ("Drag from corner to corner; hold Shift for a square"),
    [QF_TOOL_ELLIPSE] = N_ ("Drag from corner to corner; hold Shift for a circle"),
    [QF_TOOL_FILLED_ELLIPSE] = N_ ("Drag from corner to corner; hold Shift for a circle"),
    [QF_TOOL_FILL] = N_ ("Click an area to change its colour"),
    [QF_TOOL_SELECT] = N_ ("Drag to select, then drag the selection to move it"),
    [QF_TOOL_HOLE] = N_ ("Click a tile to cut it out or to put it back"),
    [QF_TOOL_WIRE] = N_ ("Choose a cell (Enter), then mark what it changes (Space)"),
  };
  const QfPane *pane =
      qf_view_model_get_pane (view_model, qf_view_model_get_first_pane_hidden (view_model) ? 1 : 0);
  QfEditor *editor = qf_view_model_get_editor (view_model);

  if (qf_view_model_is_untouched (view_model))
    return "";
  if (qf_controller_get_mode (qf_view_model_get_controller (view_model)) == QF_MODE_PLAY)
    return _ ("Playing does not change the saved board");
  if (qf_view_model_shows_groups (view_model))
    return _ ("Click an answer to read its verdict");
  if (pane->past_swipe != NULL)
    return _ ("Drag the line to compare");
  if (shows_test (view_model))
    return "";
  if (!pane->editable && qf_view_model_get_first_pane_hidden (view_model) &&
      pane->diagram->style == QF_CELL_STYLE_TILES)
    return _ ("Switch to the board to change it");
  if (!pane->editable && !qf_view_model_is_wiring (view_model))
    return _ ("Pick a tool to go back to drawing");
  if (qf_editor_get_tool (editor) == QF_TOOL_PENCIL && pane->diagram->style == QF_CELL_STYLE_TILES)
    return _ ("Click a tile to change it, or type digits");
  return gettext (uses[qf_editor_get_tool (editor)]);
}

const char *
qf_describe_blank (QfViewModel *view_model)
{
  const QfProblem *problem = qf_editor_get_problem (qf_view_model_get_editor (view_model));

  if (!qf_view_model_is_untouched (view_model) || shows_test (view_model))
    return NULL;
  if (problem->puzzle->move == NULL)
    return _ ("Click or drag to draw a picture");
  if (problem->holes != NULL && problem->wired != NULL &&
      qf_reach_is_empty (&problem->rules, problem->size))
    return _ ("Click a lever, then mark what it changes");
  if (qf_problem_is_plain (problem))
    return _ ("Click the tiles that are lit in your game");
  return _ ("Click tiles until the board looks like your game’s");
}

const char *
qf_describe_pane (const QfPane *pane)
{
  return pane->faded && pane->group == NULL ? _ ("Solving…") : pane->diagram->title;
}
