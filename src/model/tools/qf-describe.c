#include "qf-describe.h"

#include <glib/gi18n.h>

/* Where the ideal beside it has the other colour, this says which one is meant. */
static const char *
name_colour (const QfPanel *panel, const QfPane *marked, QfCell cell)
{
  for (guint i = 0; !marked->faded && i < marked->panel->layers->len; i++)
    {
      const QfLayer *layer = &g_array_index (marked->panel->layers, QfLayer, i);

      if (layer->mark == QF_MARK_SHOULD_BE_WHITE && qf_grid_get (layer->cells, cell))
        return _ ("black in the result");
      if (layer->mark == QF_MARK_SHOULD_BE_BLACK && qf_grid_get (layer->cells, cell))
        return _ ("white in the result");
    }
  if (panel->holes != NULL && qf_grid_get (panel->holes, cell))
    return _ ("a hole");
  return qf_grid_get (panel->cells, cell) ? _ ("black") : _ ("white");
}

char *
qf_describe_spot (QfPresenter *presenter)
{
  const QfCell *cell = qf_cursor_get_spot (qf_presenter_get_cursor (presenter));
  const QfPane *first = qf_presenter_get_pane (presenter, 0);
  const QfPane *last = qf_presenter_get_pane (presenter, qf_presenter_get_n_panes (presenter) - 1);
  const QfPane *marked = last->is_target ? first : last;
  const QfLayer *layer;
  const char *colour;

  if (cell == NULL)
    return NULL;

  layer = marked->faded ? NULL : qf_panel_find_layer (marked->panel, *cell);
  colour = name_colour (first->panel, marked, *cell);
  if (layer == NULL)
    /* Translators: %s is the colour of the cell. */
    return g_strdup_printf (_ ("Row %d, column %d: %s"), cell->row + 1, cell->column + 1, colour);

  /* Translators: the colour of the cell, then its line in the legend, such as “Should be black”. */
  return g_strdup_printf (_ ("Row %d, column %d: %s · %s"), cell->row + 1, cell->column + 1, colour,
                          layer->label);
}

const char *
qf_describe_use (QfPresenter *presenter)
{
  static const char *const uses[] = {
    [QF_TOOL_PENCIL] = N_ ("Click or drag to draw, right-drag to erase"),
    [QF_TOOL_LINE] = N_ ("Drag to draw a line, right-drag to erase one"),
    [QF_TOOL_RECTANGLE] = N_ ("Drag from corner to corner"),
    [QF_TOOL_FILL] = N_ ("Click an area to change its colour"),
    [QF_TOOL_SELECT] = N_ ("Drag to select, then drag the selection to move it"),
    [QF_TOOL_HOLE] = N_ ("Click a tile to cut it out or to put it back"),
  };
  const QfPane *pane = qf_presenter_get_pane (presenter, 0);

  if (qf_presenter_is_untouched (presenter))
    return "";
  if (qf_review_get_mode (qf_presenter_get_review (presenter)) == QF_MODE_PLAY)
    return _ ("Playing does not change the saved board");
  if (pane->past_swipe != NULL)
    return _ ("Drag the line to compare");
  if (!pane->editable)
    return _ ("Pick a tool to go back to drawing");
  return gettext (uses[qf_editor_get_tool (qf_presenter_get_editor (presenter))]);
}

const char *
qf_describe_blank (QfPresenter *presenter)
{
  const QfProblem *problem = qf_editor_get_problem (qf_presenter_get_editor (presenter));

  if (!qf_presenter_is_untouched (presenter))
    return NULL;
  if (problem->puzzle->move == NULL)
    return _ ("Click or drag to draw a picture");
  if (qf_problem_is_plain (problem))
    return _ ("Click the tiles that are lit in your game");
  return _ ("Click tiles until the board looks like your game’s");
}

const char *
qf_describe_pane (const QfPane *pane)
{
  return pane->faded ? _ ("Solving…") : pane->panel->title;
}
