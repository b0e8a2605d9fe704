#include "qf-actions.h"
#include "qf-position.h"
#include "qf-reach.h"

static const char *const tool_names[] = {
  [QF_TOOL_PENCIL] = "pencil",       [QF_TOOL_LINE] = "line",
  [QF_TOOL_RECTANGLE] = "rectangle", [QF_TOOL_FILLED_RECTANGLE] = "filled-rectangle",
  [QF_TOOL_ELLIPSE] = "ellipse",     [QF_TOOL_FILLED_ELLIPSE] = "filled-ellipse",
  [QF_TOOL_FILL] = "fill",           [QF_TOOL_SELECT] = "select",
  [QF_TOOL_HOLE] = "hole",           [QF_TOOL_WIRE] = "wire",
  [QF_TOOL_WIRE + 1] = NULL,
};

static const char *const ink_names[] = { "white", "black", NULL };

static const char *const symmetry_names[] = {
  [QF_SYMMETRY_NONE] = "none",
  [QF_SYMMETRY_LEFT_RIGHT] = "left-right",
  [QF_SYMMETRY_TOP_BOTTOM] = "top-bottom",
  [QF_SYMMETRY_BOTH] = "both",
  [QF_SYMMETRY_BOTH + 1] = NULL,
};

static const char *const turn_names[] = {
  [QF_TURN_MIRROR_LEFT_RIGHT] = "mirror-left-right",
  [QF_TURN_MIRROR_TOP_BOTTOM] = "mirror-top-bottom",
  [QF_TURN_CLOCKWISE] = "clockwise",
  [QF_TURN_ANTICLOCKWISE] = "anticlockwise",
  [QF_TURN_TRANSPOSE] = "transpose",
  [QF_TURN_TRANSPOSE + 1] = NULL,
};

static const char *const plane_names[] = {
  [QF_PLANE_CELLS] = "cells",
  [QF_PLANE_GOAL] = "goal",
  [QF_PLANE_GOAL + 1] = NULL,
};

static const struct
{
  const char *name;
  QfOperationKind kind;
} plain_operations[] = {
  { "delete", QF_OPERATION_DELETE },
  { "invert", QF_OPERATION_INVERT },
  { "clear", QF_OPERATION_CLEAR },
  { "random-fill", QF_OPERATION_RANDOM_FILL },
  { "scramble", QF_OPERATION_SCRAMBLE },
  { "best-position", QF_OPERATION_BEST_POSITION },
  { "make-solvable", QF_OPERATION_MAKE_SOLVABLE },
};

/* Returns -1 for an unknown name. */
static int
find_name (const char *const *names, GVariant *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], g_variant_get_string (name, NULL)))
      return i;
  return -1;
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  qf_editor_undo (qf_view_model_get_editor (view_model));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  qf_editor_redo (qf_view_model_get_editor (view_model));
}

static void
select_all_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  QfEditor *editor = qf_view_model_get_editor (view_model);
  QfSize size = qf_editor_get_problem (editor)->size;

  qf_view_model_show_target (view_model);
  qf_editor_select (editor, (QfRect){ 0, 0, size.rows, size.columns });
}

static void
operate_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plain_operations); i++)
    if (g_str_equal (plain_operations[i].name, g_action_get_name (G_ACTION (action))))
      qf_editor_perform (qf_view_model_get_editor (view_model),
                         (QfOperation){ plain_operations[i].kind, .seed = g_random_int () });
}

static void
turn_cb (GSimpleAction *action, GVariant *name, gpointer view_model)
{
  int turn = find_name (turn_names, name);

  if (turn >= 0)
    qf_editor_perform (qf_view_model_get_editor (view_model),
                       (QfOperation){ QF_OPERATION_TURN, .turn = turn });
}

static void
tool_cb (GSimpleAction *action, GVariant *name, gpointer view_model)
{
  int tool = find_name (tool_names, name);

  if (tool < 0 || (tool == QF_TOOL_WIRE && qf_view_model_is_wiring (view_model)))
    return;

  qf_view_model_show_target (view_model);
  qf_editor_set_tool (qf_view_model_get_editor (view_model), tool);
}

static void
plane_cb (GSimpleAction *action, GVariant *name, gpointer view_model)
{
  int plane = find_name (plane_names, name);

  if (plane >= 0)
    qf_editor_set_plane (qf_view_model_get_editor (view_model), plane);
}

/* Handles every action that changes one field of the brush. */
static void
brush_cb (GSimpleAction *action, GVariant *value, gpointer view_model)
{
  QfEditor *editor = qf_view_model_get_editor (view_model);
  const char *name = g_action_get_name (G_ACTION (action));
  QfBrush brush = qf_editor_get_brush (editor);

  if (g_str_equal (name, "ink"))
    brush.value = find_name (ink_names, value);
  else if (g_str_equal (name, "swap-ink"))
    brush.value = !brush.value;
  else if (g_str_equal (name, "symmetry"))
    brush.symmetry = MAX (find_name (symmetry_names, value), 0);
  else if (g_str_equal (name, "next-symmetry"))
    brush.symmetry = (brush.symmetry + 1) % (QF_SYMMETRY_BOTH + 1);
  else if (g_str_equal (name, "brush-size"))
    brush.size = g_variant_get_int32 (value);
  else if (!g_variant_get_boolean (value))
    brush.size /= 2;
  else if (2 * brush.size <= qf_editor_get_max_brush_size (editor))
    brush.size *= 2;
  qf_editor_set_brush (editor, brush);
}

/* If several paintings are equally close to the picture, uses the one that is shown. */
static void
use_painting_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  QfEditor *editor = qf_view_model_get_editor (view_model);
  const QfComparison *shown =
      qf_controller_get_display_state (qf_editor_get_controller (editor))->comparison;
  QfOperation operation = { QF_OPERATION_USE_PAINTING };

  if (shown != NULL && shown->problem == qf_editor_get_problem (editor) &&
      shown->answer->kind == QF_ANSWER_CELLS)
    operation.painting = shown->answer->cells;
  qf_editor_perform (editor, operation);
}

static void
play_cb (GSimpleAction *action, GVariant *play, gpointer view_model)
{
  qf_controller_set_mode (qf_view_model_get_controller (view_model),
                          g_variant_get_boolean (play) ? QF_MODE_PLAY : QF_MODE_DRAW);
}

static void
update_states (GActionMap *map, QfViewModel *view_model)
{
  QfEditor *editor = qf_view_model_get_editor (view_model);
  QfMode mode = qf_controller_get_mode (qf_view_model_get_controller (view_model));
  /* Where nothing can be drawn, no tool is selected, and selecting one returns to drawing. */
  gboolean can_draw =
      qf_view_model_get_pane (view_model, 0)->editable || qf_view_model_is_wiring (view_model);
  const char *tool = can_draw ? tool_names[qf_editor_get_tool (editor)] : "";
  QfBrush brush = qf_editor_get_brush (editor);

  g_simple_action_set_state (qf_find_simple_action (map, "tool"), g_variant_new_string (tool));
  g_simple_action_set_state (qf_find_simple_action (map, "plane"),
                             g_variant_new_string (plane_names[qf_editor_get_plane (editor)]));
  g_simple_action_set_state (qf_find_simple_action (map, "brush-size"),
                             g_variant_new_int32 (brush.size));
  g_simple_action_set_state (qf_find_simple_action (map, "ink"),
                             g_variant_new_string (ink_names[brush.value]));
  g_simple_action_set_state (qf_find_simple_action (map, "symmetry"),
                             g_variant_new_string (symmetry_names[brush.symmetry]));
  g_simple_action_set_state (qf_find_simple_action (map, "play"),
                             g_variant_new_boolean (mode == QF_MODE_PLAY));
}

static void
update_enabled (GActionMap *map, QfViewModel *view_model)
{
  QfEditor *editor = qf_view_model_get_editor (view_model);
  QfMode mode = qf_controller_get_mode (qf_view_model_get_controller (view_model));
  const QfProblem *problem = qf_editor_get_problem (editor);
  const QfPuzzle *puzzle = problem->puzzle;
  gboolean idle = !qf_editor_is_busy (editor);
  gboolean drawing = idle && mode != QF_MODE_PLAY;
  gboolean selected = drawing && !qf_rect_is_empty (qf_editor_get_selection (editor));
  /* The size and the rules cannot be changed while an answer is drawn. */
  gboolean on_problem = idle && mode == QF_MODE_DRAW;
  const struct
  {
    const char *name;
    gboolean enabled;
  } rules[] = {
    { "cut", selected },
    { "delete", selected },
    { "paste", idle },
    { "select-all", drawing },
    { "invert", drawing },
    { "clear", drawing },
    { "random-fill", drawing },
    { "turn", on_problem || selected },
    { "resize", on_problem },
    { "scramble",
      on_problem && puzzle->scramble != NULL && qf_editor_get_plane (editor) == QF_PLANE_CELLS },
    { "use-painting", on_problem && puzzle == &qf_slikar },
    { "best-position",
      on_problem && puzzle == &qf_slikar && problem->size.rows <= QF_POSITION_MAX_SIDE },
    { "make-solvable", on_problem && puzzle == &qf_fliptile && problem->states.count == 2 &&
                           !qf_reach_is_empty (&problem->rules, problem->size) },
    { "ink", qf_editor_uses_ink (editor) },
    { "swap-ink", qf_editor_uses_ink (editor) },
    { "next-symmetry",
      mode != QF_MODE_PLAY && !qf_tool_changes_rules (qf_editor_get_tool (editor)) },
    { "tool", mode != QF_MODE_PLAY },
    { "play", puzzle->move != NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    g_simple_action_set_enabled (qf_find_simple_action (map, rules[i].name), rules[i].enabled);
}

void
qf_update_edit_actions (GActionMap *map, QfViewModel *view_model)
{
  update_states (map, view_model);
  update_enabled (map, view_model);
}

void
qf_add_edit_actions (GActionMap *map, QfViewModel *view_model)
{
  static const GActionEntry entries[] = {
    { "undo", undo_cb },
    { "redo", redo_cb },
    { "select-all", select_all_cb },
    { "turn", turn_cb, "s" },
    { "tool", NULL, "s", "'pencil'", tool_cb },
    { "plane", NULL, "s", "'cells'", plane_cb },
    { "brush-size", NULL, "i", "1", brush_cb },
    { "resize-brush", brush_cb, "b" },
    { "ink", NULL, "s", "'black'", brush_cb },
    { "swap-ink", brush_cb },
    { "symmetry", NULL, "s", "'none'", brush_cb },
    { "next-symmetry", brush_cb },
    { "use-painting", use_painting_cb },
    { "play", NULL, NULL, "false", play_cb },
  };
  QfEditor *editor = qf_view_model_get_editor (view_model);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), view_model);
  for (gsize i = 0; i < G_N_ELEMENTS (plain_operations); i++)
    g_action_map_add_action_entries (map, &(GActionEntry){ plain_operations[i].name, operate_cb },
                                     1, view_model);

  g_object_bind_property (editor, "can-undo", qf_find_simple_action (map, "undo"), "enabled",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (editor, "can-redo", qf_find_simple_action (map, "redo"), "enabled",
                          G_BINDING_SYNC_CREATE);
}
