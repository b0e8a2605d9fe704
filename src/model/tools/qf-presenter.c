#include "qf-presenter.h"

#include <glib/gi18n.h>

#include "qf-signals.h"
#include "qf-wiring.h"

/* How long an outdated scene stays as it is, so that nothing flickers while quick jobs keep up. */
#define GRACE_MS 250

struct _QfPresenter
{
  GObject parent_instance;

  QfReview *review;
  QfEditor *editor;
  QfCamera *camera;
  QfCursor *cursor;

  QfView asked_view;
  double swipe;

  QfPanel *target;
  gboolean untouched;
  QfWiring wiring;
  QfScene *scene;
  gboolean has_stops;
  guint grace;
  gboolean overdue;

  QfPane panes[2]; /* their panels belong to the fields above */
  int n_panes;
};

static guint panes_changed_signal;

G_DEFINE_FINAL_TYPE (QfPresenter, qf_presenter, G_TYPE_OBJECT)

/* The goal is then shown beside the position. */
static gboolean
plays_towards_picture (QfPresenter *self)
{
  return qf_review_get_mode (self->review) == QF_MODE_PLAY &&
         qf_editor_get_problem (self->editor)->drawn_goal != NULL;
}

static QfPanel *
make_target_panel (QfPresenter *self)
{
  const QfProblem *target = qf_editor_get_problem (self->editor);
  const QfProblem *problem = qf_document_get_problem (qf_review_get_document (self->review));
  const QfPuzzle *puzzle = target->puzzle;
  QfPanel *panel;

  if (qf_editor_get_plane (self->editor) == QF_PLANE_GOAL || plays_towards_picture (self))
    return qf_panel_new (target, target->drawn_goal, _ ("Goal"));
  if (qf_review_get_mode (self->review) != QF_MODE_ANSWER)
    return qf_panel_new (target, target->cells, qf_problem_get_title (target));
  if (puzzle->move == NULL || !qf_size_equal (target->size, problem->size))
    return qf_panel_new (target, target->cells, gettext (puzzle->answer_title));

  /* The cells of such an answer are moves, which mean little without the board. */
  panel = qf_panel_new (problem, problem->cells, gettext (puzzle->answer_title));
  qf_panel_add_layer (panel, QF_MARK_FLIP, target->cells, NULL);
  return panel;
}

/* FALSE if the scene could not even stand in for the next one. */
static gboolean
scene_fits (QfPresenter *self)
{
  const QfProblem *problem = qf_editor_get_problem (self->editor);

  return self->scene != NULL && self->scene->problem->puzzle == problem->puzzle &&
         qf_size_equal (self->scene->problem->size, problem->size);
}

static gboolean
compares_answers (QfPresenter *self)
{
  const QfContents *contents = qf_review_get_presentation (self->review)->contents;

  return scene_fits (self) && contents->choices.reference != QF_NO_ANSWER &&
         self->scene->has_reference;
}

static gboolean
shows_step (QfPresenter *self)
{
  const QfComparison *comparison = qf_review_get_presentation (self->review)->comparison;

  return comparison != NULL && comparison->step != QF_STEP_NONE;
}

static gboolean
ideal_is_target (QfPresenter *self)
{
  g_autoptr (QfGrid) drawn =
      qf_plane_dup_grid (qf_editor_get_plane (self->editor), self->scene->problem);

  return self->scene->ideal->cells == drawn;
}

static QfPane
target_pane (QfPresenter *self)
{
  return (QfPane){ self->target, .editable = TRUE, .is_target = TRUE };
}

static QfPane
scene_pane (QfPresenter *self, QfPanel *panel)
{
  return (QfPane){ panel, .faded = self->overdue };
}

static QfPane
make_only_pane (QfPresenter *self, QfView view)
{
  QfPane pane = scene_pane (self, self->scene->overlay);

  if (view == QF_VIEW_RESULT)
    return scene_pane (self, self->scene->result);
  if (view == QF_VIEW_IDEAL)
    return ideal_is_target (self) ? target_pane (self) : scene_pane (self, self->scene->ideal);
  if (view == QF_VIEW_SWIPE)
    return (QfPane){ qf_scene_get_baseline (self->scene), self->scene->result,
                     .faded = self->overdue };

  /* Nobody should have to draw blind while a slow job runs. */
  pane.editable = !compares_answers (self) && !shows_step (self) &&
                  qf_editor_get_plane (self->editor) == QF_PLANE_CELLS;
  return pane.editable && (pane.faded || qf_editor_is_ahead (self->editor)) ? target_pane (self)
                                                                            : pane;
}

gboolean
qf_presenter_is_wiring (QfPresenter *self)
{
  return self->wiring.problem != NULL;
}

static void
arrange_panes (QfPresenter *self)
{
  QfView view = qf_presenter_get_view (self);
  QfMode mode = qf_review_get_mode (self->review);
  QfPane stand_in = { self->target, .faded = TRUE };

  self->n_panes = view == QF_VIEW_SIDE_BY_SIDE || plays_towards_picture (self) ? 2 : 1;
  if (qf_presenter_is_wiring (self))
    {
      self->n_panes = 2;
      self->panes[0] = (QfPane){ self->wiring.sources, .is_target = TRUE };
      self->panes[1] = (QfPane){ self->wiring.targets, .is_target = TRUE };
    }
  else if (mode == QF_MODE_PLAY)
    {
      g_assert (self->scene != NULL);
      self->panes[0] = (QfPane){ self->scene->overlay, .editable = TRUE };
      self->panes[1] = (QfPane){ self->target, .is_target = TRUE };
    }
  else if (view != QF_VIEW_SIDE_BY_SIDE)
    self->panes[0] = scene_fits (self) ? make_only_pane (self, view) : target_pane (self);
  else
    {
      gboolean shows_reference = mode == QF_MODE_DRAW && compares_answers (self);

      self->panes[0] =
          shows_reference ? scene_pane (self, self->scene->source) : target_pane (self);
      self->panes[1] = scene_fits (self) ? scene_pane (self, self->scene->overlay) : stand_in;
    }
}

static void
publish (QfPresenter *self)
{
  arrange_panes (self);
  g_signal_emit (self, panes_changed_signal, 0);
}

static void
grace_ended_cb (gpointer data)
{
  QfPresenter *self = data;

  self->grace = 0;
  self->overdue = TRUE;
  publish (self);
}

static void
follow_scene (QfPresenter *self)
{
  const QfScene *scene = qf_review_get_presentation (self->review)->scene;
  gboolean current = qf_review_get_presentation (self->review)->freshness == QF_SCENE_CURRENT;
  gboolean arrived = scene != self->scene;

  if (arrived)
    {
      g_clear_pointer (&self->scene, qf_scene_unref);
      self->scene = scene != NULL ? qf_scene_ref (scene) : NULL;
      self->has_stops = scene != NULL && scene->stops != NULL && !qf_grid_is_blank (scene->stops);
    }

  if (current)
    self->overdue = FALSE;
  if (current || arrived)
    g_clear_handle_id (&self->grace, g_source_remove);
  if (!current && !self->overdue && self->grace == 0)
    self->grace = g_timeout_add_once (GRACE_MS, grace_ended_cb, self);
}

static gboolean
same_picture (const QfPanel *a, const QfPanel *b)
{
  return a->cells == b->cells && a->holes == b->holes && a->wired == b->wired &&
         memcmp (&a->states, &b->states, sizeof (QfStates)) == 0 && a->style == b->style &&
         g_str_equal (a->title, b->title) && a->layers->len == 0 && b->layers->len == 0;
}

static void
refresh (QfPresenter *self)
{
  QfSize size = qf_editor_get_problem (self->editor)->size;
  g_autoptr (QfPanel) target = make_target_panel (self);

  /* The canvases repaint whenever a panel is a new one. */
  if (self->target == NULL || !same_picture (target, self->target))
    {
      qf_panel_unref (self->target);
      self->target = g_steal_pointer (&target);
      self->untouched = !qf_editor_is_pressed (self->editor) &&
                        !qf_editor_can_undo (self->editor) &&
                        qf_grid_is_blank (self->target->cells);
    }
  if (qf_editor_get_tool (self->editor) == QF_TOOL_WIRE)
    qf_wiring_update (&self->wiring, qf_editor_get_problem (self->editor));
  else
    qf_wiring_clear (&self->wiring);
  follow_scene (self);
  arrange_panes (self);

  qf_cursor_set_grid (self->cursor, size);
  qf_camera_set_grid (self->camera, size);
  g_signal_emit (self, panes_changed_signal, 0);
}

static void
document_changed_cb (QfPresenter *self)
{
  qf_cursor_hide_at (self->cursor, (QfCell){ 0, 0 });
  qf_camera_fit (self->camera);
}

static void
cursor_moved_cb (QfPresenter *self)
{
  qf_review_point_at (self->review, qf_cursor_get_spot (self->cursor));
}

static void
qf_presenter_finalize (GObject *object)
{
  QfPresenter *self = QF_PRESENTER (object);

  g_clear_handle_id (&self->grace, g_source_remove);
  g_clear_pointer (&self->scene, qf_scene_unref);
  qf_panel_unref (self->target);
  qf_wiring_clear (&self->wiring);
  g_object_unref (self->cursor);
  g_object_unref (self->camera);
  g_object_unref (self->editor);
  g_object_unref (self->review);

  G_OBJECT_CLASS (qf_presenter_parent_class)->finalize (object);
}

static void
qf_presenter_class_init (QfPresenterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_presenter_finalize;

  panes_changed_signal = qf_signal_new_plain ("panes-changed", QF_TYPE_PRESENTER);
}

static void
qf_presenter_init (QfPresenter *self)
{
  self->camera = qf_camera_new ();
  self->cursor = qf_cursor_new ();
  self->swipe = 0.5;
}

QfPresenter *
qf_presenter_new (QfReview *review)
{
  QfPresenter *self = g_object_new (QF_TYPE_PRESENTER, NULL);

  self->review = g_object_ref (review);
  self->editor = qf_editor_new (review);
  refresh (self);

  qf_follow (self, self->editor, "notify::problem", refresh);
  qf_follow (self, self->editor, "notify::plane", refresh);
  qf_follow (self, self->editor, "notify::tool", refresh);
  qf_follow (self, review, "notify::presentation", refresh);
  qf_follow (self, review, "reveal", qf_presenter_reveal);
  qf_follow (self, review, "notify::document", document_changed_cb);
  qf_follow (self, self->cursor, "moved", cursor_moved_cb);
  return self;
}

QfReview *
qf_presenter_get_review (QfPresenter *self)
{
  return self->review;
}

QfEditor *
qf_presenter_get_editor (QfPresenter *self)
{
  return self->editor;
}

QfCamera *
qf_presenter_get_camera (QfPresenter *self)
{
  return self->camera;
}

const QfViewport *
qf_presenter_get_viewport (QfPresenter *self)
{
  return qf_camera_get_viewport (self->camera);
}

QfCursor *
qf_presenter_get_cursor (QfPresenter *self)
{
  return self->cursor;
}

int
qf_presenter_get_n_panes (QfPresenter *self)
{
  return self->n_panes;
}

const QfPane *
qf_presenter_get_pane (QfPresenter *self, int index)
{
  return &self->panes[MIN (index, self->n_panes - 1)];
}

gboolean
qf_presenter_is_untouched (QfPresenter *self)
{
  return self->untouched && self->panes[0].editable &&
         !qf_tool_changes_rules (qf_editor_get_tool (self->editor)) &&
         qf_review_get_mode (self->review) == QF_MODE_DRAW;
}

QfView
qf_presenter_get_view (QfPresenter *self)
{
  if (qf_review_get_mode (self->review) == QF_MODE_PLAY)
    return QF_VIEW_OVERLAY;
  return qf_presenter_offers_view (self, self->asked_view) ? self->asked_view
                                                           : QF_VIEW_SIDE_BY_SIDE;
}

void
qf_presenter_ask_for_view (QfPresenter *self, QfView view)
{
  self->asked_view = view;
  publish (self);
}

gboolean
qf_presenter_offers_view (QfPresenter *self, QfView view)
{
  QfMode mode = qf_review_get_mode (self->review);

  if (mode != QF_MODE_DRAW)
    return view == (mode == QF_MODE_PLAY ? QF_VIEW_OVERLAY : QF_VIEW_SIDE_BY_SIDE);
  if (self->scene == NULL)
    return view == QF_VIEW_SIDE_BY_SIDE || view == QF_VIEW_OVERLAY;
  return qf_scene_offers_view (self->scene, view);
}

void
qf_presenter_show_target (QfPresenter *self)
{
  if (qf_review_get_mode (self->review) == QF_MODE_PLAY)
    qf_review_set_mode (self->review, QF_MODE_DRAW);
  if (qf_presenter_is_wiring (self))
    qf_editor_set_tool (self->editor, QF_TOOL_PENCIL);
  if (!self->panes[0].editable)
    qf_document_compare_with (qf_review_get_document (self->review), QF_NO_ANSWER);
  if (!self->panes[0].editable)
    qf_presenter_ask_for_view (self, QF_VIEW_SIDE_BY_SIDE);
}

void
qf_presenter_click (QfPresenter *self, int pane, QfCell cell, QfPress press)
{
  if (!qf_size_contains (qf_editor_get_problem (self->editor)->size, cell))
    return;

  if (!qf_presenter_is_wiring (self))
    {
      if (press != QF_PRESS_ERASE && self->scene != NULL &&
          self->panes[pane].panel == self->scene->overlay)
        qf_review_pick_cell (self->review, cell);
      return;
    }

  if (pane == 0)
    qf_wiring_click_source (&self->wiring, self->editor, cell, press);
  else
    qf_wiring_click_target (&self->wiring, self->editor, cell, press);
  publish (self);
}

double
qf_presenter_get_swipe (QfPresenter *self)
{
  return self->swipe;
}

void
qf_presenter_set_swipe (QfPresenter *self, double swipe)
{
  swipe = CLAMP (swipe, 0, 1);
  if (swipe == self->swipe)
    return;

  self->swipe = swipe;
  publish (self);
}

QfBox
qf_presenter_get_grid_box (QfPresenter *self)
{
  const QfViewport *viewport = qf_presenter_get_viewport (self);
  QfBox box = qf_viewport_get_box (viewport, qf_viewport_get_visible (viewport));
  QfBox margins = qf_viewport_get_margins (viewport);

  return (QfBox){ MAX (box.left, margins.left), MAX (box.top, margins.top),
                  MIN (box.right, viewport->width), MIN (box.bottom, viewport->height) };
}

void
qf_presenter_reveal (QfPresenter *self, const QfRect *rect)
{
  qf_camera_focus (self->camera, *rect);
  qf_cursor_show_at (self->cursor, (QfCell){ rect->row, rect->column });
}

const QfGrid *
qf_presenter_get_stops (QfPresenter *self)
{
  return self->has_stops && !self->overdue && scene_fits (self) ? self->scene->stops : NULL;
}
