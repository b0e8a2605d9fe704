#include "qf-view-model.h"

#include <glib/gi18n.h>

#include "qf-signals.h"

/* An outdated scene is faded only after this delay, so that quick solves cause no flicker. */
#define GRACE_MS 250

/* Slow enough to stay under three flashes a second, the accessibility limit. */
#define BLINK_MS 400

struct _QfViewModel
{
  GObject parent_instance;

  QfController *controller;
  QfEditor *editor;
  QfCamera *camera;
  QfCursor *cursor;

  QfView asked_view;
  QfView view_before_all; /* restored when a document has no answers to compare */
  double swipe;

  QfPaneSources sources;
  QfPanes panes;
  gboolean untouched;
  gboolean first_pane_hidden;
  gboolean has_stops;
  guint grace;
  guint blink_source;
};

static guint panes_changed_signal;
static guint target_wanted_signal;

G_DEFINE_FINAL_TYPE (QfViewModel, qf_view_model, G_TYPE_OBJECT)

gboolean
qf_view_model_is_wiring (QfViewModel *self)
{
  return self->sources.wiring.problem != NULL;
}

static void
arrange_panes (QfViewModel *self)
{
  self->panes = qf_panes_arrange (&self->sources, qf_view_model_get_view (self));
}

static void
publish (QfViewModel *self)
{
  arrange_panes (self);
  g_signal_emit (self, panes_changed_signal, 0);
}

static void
grace_ended_cb (gpointer data)
{
  QfViewModel *self = data;

  self->grace = 0;
  self->sources.overdue = TRUE;
  publish (self);
}

static void
follow_scene (QfViewModel *self)
{
  const QfScene *scene = qf_controller_get_display_state (self->controller)->scene;
  gboolean current =
      qf_controller_get_display_state (self->controller)->scene_status == QF_SCENE_CURRENT;
  gboolean arrived = scene != self->sources.scene;

  if (arrived)
    {
      g_clear_pointer (&self->sources.scene, qf_scene_unref);
      self->sources.scene = scene != NULL ? qf_scene_ref (scene) : NULL;
      self->has_stops = scene != NULL && scene->stops != NULL && !qf_grid_is_blank (scene->stops);
    }

  if (current)
    self->sources.overdue = FALSE;
  if (current || arrived)
    g_clear_handle_id (&self->grace, g_source_remove);
  if (!current && !self->sources.overdue && self->grace == 0)
    self->grace = g_timeout_add_once (GRACE_MS, grace_ended_cb, self);
}

static gboolean
same_picture (const QfDiagram *a, const QfDiagram *b)
{
  return a->cells == b->cells && a->holes == b->holes && a->wired == b->wired &&
         memcmp (&a->states, &b->states, sizeof (QfStates)) == 0 && a->style == b->style &&
         g_str_equal (a->title, b->title) && a->layers->len == 0 && b->layers->len == 0;
}

static void
forget_pane_outside_play (QfViewModel *self)
{
  if (qf_controller_get_mode (self->controller) != QF_MODE_PLAY)
    g_clear_pointer (&self->sources.beside_play, qf_diagram_unref);
}

static void
refresh (QfViewModel *self)
{
  QfSize size = qf_editor_get_problem (self->editor)->size;
  g_autoptr (QfDiagram) target = qf_panes_make_target (self->editor);

  /* Keep the old diagram if it is equal, because a new one makes the canvases repaint. */
  if (self->sources.target == NULL || !same_picture (target, self->sources.target))
    {
      qf_diagram_unref (self->sources.target);
      self->sources.target = g_steal_pointer (&target);
      /* Changing only the rules does not count as drawing on the grid. */
      self->untouched = !qf_editor_is_pressed (self->editor) &&
                        (self->untouched || !qf_editor_can_undo (self->editor)) &&
                        qf_grid_is_blank (self->sources.target->cells);
    }
  if (qf_editor_get_tool (self->editor) == QF_TOOL_WIRE)
    qf_wire_tool_update (&self->sources.wiring, qf_editor_get_problem (self->editor));
  else
    qf_wire_tool_clear (&self->sources.wiring);
  forget_pane_outside_play (self);
  follow_scene (self);
  arrange_panes (self);

  qf_cursor_set_grid (self->cursor, size);
  qf_camera_set_grid (self->camera, size);
  g_signal_emit (self, panes_changed_signal, 0);
}

static void
document_changed_cb (QfViewModel *self)
{
  if (self->asked_view == QF_VIEW_ALL &&
      qf_controller_get_display_state (self->controller)->contents->answers->len < 2)
    qf_view_model_ask_for_view (self, self->view_before_all);
  qf_cursor_hide_at (self->cursor, (QfCell){ 0, 0 });
  qf_camera_fit (self->camera);
}

static void
cursor_moved_cb (QfViewModel *self)
{
  qf_controller_point_at (self->controller, qf_cursor_get_active_cell (self->cursor));
}

static void
qf_view_model_finalize (GObject *object)
{
  QfViewModel *self = QF_VIEW_MODEL (object);

  g_clear_handle_id (&self->grace, g_source_remove);
  g_clear_handle_id (&self->blink_source, g_source_remove);
  g_clear_pointer (&self->sources.scene, qf_scene_unref);
  qf_diagram_unref (self->sources.target);
  qf_diagram_unref (self->sources.beside_play);
  qf_wire_tool_clear (&self->sources.wiring);
  g_object_unref (self->cursor);
  g_object_unref (self->camera);
  g_object_unref (self->editor);
  g_object_unref (self->controller);

  G_OBJECT_CLASS (qf_view_model_parent_class)->finalize (object);
}

static void
qf_view_model_class_init (QfViewModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_view_model_finalize;

  panes_changed_signal = qf_signal_new_plain ("panes-changed", QF_TYPE_VIEW_MODEL);
  target_wanted_signal = qf_signal_new_plain ("target-wanted", QF_TYPE_VIEW_MODEL);
}

static void
qf_view_model_init (QfViewModel *self)
{
  self->camera = qf_camera_new ();
  self->cursor = qf_cursor_new ();
  self->swipe = 0.5;
}

QfViewModel *
qf_view_model_new (QfController *controller)
{
  QfViewModel *self = g_object_new (QF_TYPE_VIEW_MODEL, NULL);

  self->controller = g_object_ref (controller);
  self->editor = self->sources.editor = qf_editor_new (controller);
  refresh (self);

  qf_follow (self, self->editor, "notify::problem", refresh);
  qf_follow (self, self->editor, "notify::plane", refresh);
  qf_follow (self, self->editor, "notify::tool", refresh);
  qf_follow (self, controller, "notify::display-state", refresh);
  qf_follow (self, controller, "reveal", qf_view_model_reveal);
  qf_follow (self, controller, "notify::document", document_changed_cb);
  qf_follow (self, self->cursor, "moved", cursor_moved_cb);
  return self;
}

QfController *
qf_view_model_get_controller (QfViewModel *self)
{
  return self->controller;
}

QfEditor *
qf_view_model_get_editor (QfViewModel *self)
{
  return self->editor;
}

QfCamera *
qf_view_model_get_camera (QfViewModel *self)
{
  return self->camera;
}

const QfViewport *
qf_view_model_get_viewport (QfViewModel *self)
{
  return qf_camera_get_viewport (self->camera);
}

QfCursor *
qf_view_model_get_cursor (QfViewModel *self)
{
  return self->cursor;
}

int
qf_view_model_get_n_panes (QfViewModel *self)
{
  return self->panes.length;
}

gboolean
qf_view_model_shows_groups (QfViewModel *self)
{
  return self->panes.at[0].group != NULL;
}

gboolean
qf_view_model_panes_are_reversed (QfViewModel *self)
{
  return self->panes.reversed;
}

const QfPane *
qf_view_model_get_pane (QfViewModel *self, int index)
{
  return &self->panes.at[MIN (index, self->panes.length - 1)];
}

const QfPane *
qf_view_model_get_marked_pane (QfViewModel *self)
{
  const QfPane *last = &self->panes.at[self->panes.length - 1];

  for (int i = 0; i < self->panes.length; i++)
    if (self->panes.at[i].chosen)
      return &self->panes.at[i];
  return last->diagram->layers->len > 0 ? last : &self->panes.at[0];
}

gboolean
qf_view_model_is_untouched (QfViewModel *self)
{
  return self->untouched && self->panes.at[0].editable &&
         !qf_tool_changes_rules (qf_editor_get_tool (self->editor)) &&
         qf_controller_get_mode (self->controller) == QF_MODE_DRAW;
}

QfView
qf_view_model_get_view (QfViewModel *self)
{
  if (qf_controller_get_mode (self->controller) == QF_MODE_PLAY)
    return QF_VIEW_OVERLAY;
  return qf_view_model_offers_view (self, self->asked_view) ? self->asked_view
                                                            : QF_VIEW_SIDE_BY_SIDE;
}

void
qf_view_model_ask_for_view (QfViewModel *self, QfView view)
{
  QfDocument *document = qf_controller_get_document (self->controller);

  if (view != QF_VIEW_ALL)
    self->view_before_all = view;
  self->asked_view = view;
  /* All Answers shows whole answers, each against the ideal. */
  if (view == QF_VIEW_ALL)
    {
      qf_document_show_step (document, QF_STEP_NONE);
      qf_document_compare_with (document, QF_NO_ANSWER);
    }
  publish (self);
}

gboolean
qf_view_model_offers_view (QfViewModel *self, QfView view)
{
  QfMode mode = qf_controller_get_mode (self->controller);

  if (mode != QF_MODE_DRAW)
    return view == (mode == QF_MODE_PLAY ? QF_VIEW_OVERLAY : QF_VIEW_SIDE_BY_SIDE);
  /* A huge picture has no scene for a while after each large edit. The current view stays available
   * during that time. */
  if (self->sources.scene == NULL)
    return view == QF_VIEW_SIDE_BY_SIDE || view == QF_VIEW_OVERLAY || view == QF_VIEW_ALL ||
           qf_problem_is_huge (qf_editor_get_problem (self->editor));
  return qf_scene_offers_view (self->sources.scene, view);
}

gboolean
qf_view_model_can_hide_marks (QfViewModel *self)
{
  return qf_controller_get_mode (self->controller) == QF_MODE_DRAW &&
         qf_editor_get_problem (self->editor)->puzzle->move == NULL;
}

static gboolean
blink_cb (gpointer data)
{
  QfViewModel *self = data;

  self->sources.blink =
      self->sources.blink == QF_BLINK_BASELINE ? QF_BLINK_RESULT : QF_BLINK_BASELINE;
  publish (self);
  return G_SOURCE_CONTINUE;
}

void
qf_view_model_set_blinking (QfViewModel *self, gboolean blinking)
{
  g_return_if_fail (QF_IS_VIEW_MODEL (self));

  if (blinking == (self->blink_source != 0))
    return;

  g_clear_handle_id (&self->blink_source, g_source_remove);
  if (blinking)
    self->blink_source = g_timeout_add (BLINK_MS, blink_cb, self);
  self->sources.blink = blinking ? QF_BLINK_BASELINE : QF_BLINK_OFF;
  publish (self);
}

void
qf_view_model_show_target (QfViewModel *self)
{
  g_return_if_fail (QF_IS_VIEW_MODEL (self));

  if (qf_controller_get_mode (self->controller) == QF_MODE_PLAY)
    qf_controller_set_mode (self->controller, QF_MODE_DRAW);
  if (qf_view_model_is_wiring (self))
    qf_editor_set_tool (self->editor, QF_TOOL_PENCIL);
  if (!self->panes.at[0].editable)
    qf_document_compare_with (qf_controller_get_document (self->controller), QF_NO_ANSWER);
  if (!self->panes.at[0].editable)
    qf_view_model_ask_for_view (self, QF_VIEW_SIDE_BY_SIDE);
  g_signal_emit (self, target_wanted_signal, 0);
}

gboolean
qf_view_model_get_first_pane_hidden (QfViewModel *self)
{
  return self->first_pane_hidden;
}

void
qf_view_model_set_first_pane_hidden (QfViewModel *self, gboolean hidden)
{
  if (hidden == self->first_pane_hidden)
    return;

  self->first_pane_hidden = hidden;
  publish (self);
}

/* Makes a diagram for the first pane while the user plays the marked moves in the second pane, so
 * that the board stays under the pointer. */
static QfDiagram *
make_pane_beside_play (const QfProblem *board)
{
  if (board->drawn_goal != NULL)
    return qf_diagram_new (board, board->drawn_goal, _ ("Goal"));
  return qf_diagram_new (board, board->cells, _ ("Board at the start"));
}

static void
pick_cell (QfViewModel *self, int pane, QfCell cell)
{
  const QfProblem *problem = qf_editor_get_problem (self->editor);

  /* Set before play begins, so that the first frame of play already has both panes. */
  if (pane == 1 && self->panes.length == 2 && problem->puzzle->play != NULL)
    self->sources.beside_play = make_pane_beside_play (problem);
  qf_controller_pick_cell (self->controller, cell);
  forget_pane_outside_play (self);
}

gboolean
qf_view_model_starts_wiring_at (QfViewModel *self, int pane, QfCell cell)
{
  const QfProblem *problem = qf_editor_get_problem (self->editor);

  return qf_view_model_get_pane (self, pane)->editable &&
         qf_controller_get_mode (self->controller) == QF_MODE_DRAW &&
         qf_editor_get_tool (self->editor) == QF_TOOL_PENCIL &&
         qf_size_contains (problem->size, cell) && qf_problem_is_hole (problem, cell) &&
         qf_rules_can_press (&problem->rules, cell);
}

void
qf_view_model_choose_pane (QfViewModel *self, int index)
{
  const QfPane *pane = qf_view_model_get_pane (self, index);

  if (pane->group != NULL && !pane->is_target && !pane->chosen)
    qf_document_show_answer (qf_controller_get_document (self->controller),
                             pane->group->ids != NULL ? g_array_index (pane->group->ids, guint, 0)
                                                      : QF_OWN_ANSWER);
}

void
qf_view_model_click (QfViewModel *self, int pane, QfCell cell, QfPressMode press)
{
  g_return_if_fail (QF_IS_VIEW_MODEL (self));

  if (pane != QF_PROBLEM_GROUP && qf_view_model_shows_groups (self))
    {
      qf_view_model_choose_pane (self, pane);
      return;
    }
  if (!qf_size_contains (qf_editor_get_problem (self->editor)->size, cell))
    return;

  if (press != QF_PRESS_ERASE && qf_view_model_starts_wiring_at (self, pane, cell))
    qf_editor_set_tool (self->editor, QF_TOOL_WIRE);

  if (qf_view_model_is_wiring (self))
    {
      if (pane == 0)
        qf_wire_tool_click_source (&self->sources.wiring, self->editor, cell, press);
      else
        qf_wire_tool_click_target (&self->sources.wiring, self->editor, cell, press);
      publish (self);
    }
  else if (press != QF_PRESS_ERASE && self->sources.scene != NULL &&
           qf_view_model_get_pane (self, pane)->diagram == self->sources.scene->overlay)
    pick_cell (self, pane, cell);
}

double
qf_view_model_get_swipe (QfViewModel *self)
{
  return self->swipe;
}

void
qf_view_model_set_swipe (QfViewModel *self, double swipe)
{
  g_return_if_fail (QF_IS_VIEW_MODEL (self));

  swipe = CLAMP (swipe, 0, 1);
  if (swipe == self->swipe)
    return;

  self->swipe = swipe;
  publish (self);
}

QfBox
qf_view_model_get_grid_box (QfViewModel *self)
{
  const QfViewport *viewport = qf_view_model_get_viewport (self);
  QfBox box = qf_viewport_get_box (viewport, qf_viewport_get_visible (viewport));
  QfBox margins = qf_viewport_get_margins (viewport);

  return (QfBox){ MAX (box.left, margins.left), MAX (box.top, margins.top),
                  MIN (box.right, viewport->width), MIN (box.bottom, viewport->height) };
}

void
qf_view_model_reveal (QfViewModel *self, const QfRect *rect)
{
  g_return_if_fail (QF_IS_VIEW_MODEL (self));

  qf_camera_focus (self->camera, *rect);
  qf_cursor_show_at (self->cursor, (QfCell){ rect->row, rect->column });
}

const QfGrid *
qf_view_model_get_stops (QfViewModel *self)
{
  return self->has_stops && !self->sources.overdue && qf_panes_scene_fits (&self->sources)
             ? self->sources.scene->stops
             : NULL;
}
