#include "qf-panes.h"

#include <glib/gi18n.h>

static const QfDisplayState *
get_display_state (QfEditor *editor)
{
  return qf_controller_get_display_state (qf_editor_get_controller (editor));
}

static gboolean
plays_towards_picture (QfEditor *editor)
{
  return get_display_state (editor)->mode == QF_MODE_PLAY &&
         qf_editor_get_problem (editor)->drawn_goal != NULL;
}

QfDiagram *
qf_panes_make_target (QfEditor *editor)
{
  const QfProblem *target = qf_editor_get_problem (editor);
  const QfProblem *problem = get_display_state (editor)->contents->problem;
  const QfPuzzle *puzzle = target->puzzle;
  const char *answer_title = _ ("Draw your answer here");
  QfDiagram *diagram;

  if (qf_editor_get_plane (editor) == QF_PLANE_GOAL || plays_towards_picture (editor))
    return qf_diagram_new (target, target->drawn_goal, _ ("Goal"));
  if (get_display_state (editor)->mode != QF_MODE_ANSWER)
    return qf_diagram_new (target, target->cells, qf_problem_get_title (target));
  if (puzzle->move == NULL || !qf_size_equal (target->size, problem->size))
    return qf_diagram_new (target, target->cells, answer_title);

  /* A Fliptile answer is a set of flips, so it is drawn as marks on the board. */
  diagram = qf_diagram_new (problem, problem->cells, answer_title);
  qf_diagram_add_layer (diagram, QF_MARK_FLIP, target->cells, NULL);
  return diagram;
}

gboolean
qf_panes_scene_fits (const QfPaneSources *sources)
{
  const QfProblem *problem = qf_editor_get_problem (sources->editor);

  return sources->scene != NULL && sources->scene->problem->puzzle == problem->puzzle &&
         qf_size_equal (sources->scene->problem->size, problem->size);
}

/* Also checks the document, so that ending a comparison takes effect before the next scene
 * arrives. */
static gboolean
compares_answers (const QfPaneSources *sources)
{
  return sources->scene->has_reference &&
         get_display_state (sources->editor)->contents->view_options.reference != QF_NO_ANSWER;
}

static gboolean
ideal_is_target (const QfPaneSources *sources)
{
  g_autoptr (QfGrid) drawn =
      qf_plane_dup_grid (qf_editor_get_plane (sources->editor), sources->scene->problem);

  return sources->scene->ideal->cells == drawn;
}

static QfPane
target_pane (const QfPaneSources *sources)
{
  return (QfPane){ sources->target, .editable = TRUE, .is_target = TRUE };
}

static QfPane
scene_pane (const QfPaneSources *sources, QfDiagram *diagram)
{
  return (QfPane){ diagram, .faded = sources->overdue };
}

static QfPane
make_only_pane (const QfPaneSources *sources, QfView view)
{
  const QfScene *scene = sources->scene;

  if (view == QF_VIEW_RESULT)
    return scene_pane (sources, scene->result);
  if (view == QF_VIEW_IDEAL)
    return ideal_is_target (sources) ? target_pane (sources) : scene_pane (sources, scene->ideal);
  if (view == QF_VIEW_SWIPE)
    return (QfPane){ qf_scene_get_baseline (scene), scene->result, .faded = sources->overdue };
  if (compares_answers (sources) || scene->step != QF_STEP_NONE ||
      qf_editor_get_plane (sources->editor) != QF_PLANE_CELLS)
    return scene_pane (sources, scene->overlay);
  /* Without marks, the painting does not show how a stroke changes the ideal. */
  if (scene->overlay == scene->result && get_display_state (sources->editor)->mode == QF_MODE_DRAW)
    return scene_pane (sources, scene->overlay);

  /* While the scene lags behind, show the edited grid, so that the user sees each stroke. */
  if (sources->overdue || qf_editor_is_ahead (sources->editor) ||
      (qf_problem_is_huge (scene->problem) &&
       scene->problem != qf_editor_get_problem (sources->editor)))
    return target_pane (sources);
  return (QfPane){ scene->overlay, .editable = TRUE };
}

static QfPanes
arrange_play (const QfPaneSources *sources)
{
  QfPane position = { sources->scene->overlay, .editable = TRUE };

  if (sources->beside_play != NULL)
    return (QfPanes){ 2, { { sources->beside_play, .is_target = TRUE }, position } };
  return (QfPanes){ plays_towards_picture (sources->editor) ? 2 : 1,
                    { position, { sources->target, .is_target = TRUE } } };
}

/* The panes while an answer is drawn. In Fliptile, both the board with the flips and the resulting
 * board take clicks. In SLIKAR, the marked painting is drawn to the right of the ideal. */
static QfPanes
arrange_answer (const QfPaneSources *sources)
{
  QfPane marked = scene_pane (sources, sources->scene->overlay);

  marked.editable = TRUE;
  if (sources->scene->problem->puzzle->move != NULL)
    return (QfPanes){ 2, { target_pane (sources), marked } };

  marked = make_only_pane (sources, QF_VIEW_OVERLAY);
  return (QfPanes){ 2,
                    { marked.editable ? marked : target_pane (sources), { sources->scene->ideal } },
                    .reversed = TRUE };
}

static QfPanes
arrange_groups (const QfPaneSources *sources)
{
  GPtrArray *groups = sources->scene->groups;
  guint shown = get_display_state (sources->editor)->contents->view_options.shown;
  QfPanes panes = { (int) groups->len };

  for (int i = 0; i < panes.length; i++)
    {
      const QfAnswerGroup *group = groups->pdata[i];

      panes.at[i] =
          i == QF_PROBLEM_GROUP ? target_pane (sources) : scene_pane (sources, group->diagram);
      panes.at[i].group = group;
      panes.at[i].chosen =
          i == QF_OWN_GROUP ? shown == QF_OWN_ANSWER : qf_answer_group_contains (group, shown);
    }
  return panes;
}

/* TRUE if the shown answer has the wrong format or is from a program that crashed. There is nothing
 * to draw then, and the sidebar shows the error. */
static gboolean
shows_unreadable_output (const QfPaneSources *sources)
{
  const QfDisplayState *state = get_display_state (sources->editor);
  guint shown = state->contents->view_options.shown;
  const QfAnswerSource *answer = qf_contents_find_answer (state->contents, shown);
  const QfVerdict *verdict = qf_display_state_get_verdict (state, shown);

  if (answer == NULL)
    return FALSE;
  return answer->failure != NULL ||
         (verdict != NULL && verdict->kind == QF_VERDICT_MALFORMED && verdict->cells == NULL);
}

static QfPanes
arrange (const QfPaneSources *sources, QfView view)
{
  QfMode mode = get_display_state (sources->editor)->mode;
  QfPane first = target_pane (sources);

  if (sources->wiring.problem != NULL)
    return (QfPanes){ 2,
                      { { sources->wiring.sources, .is_target = TRUE },
                        { sources->wiring.targets, .is_target = TRUE } } };
  if (!qf_panes_scene_fits (sources))
    return (QfPanes){ view == QF_VIEW_SIDE_BY_SIDE || view == QF_VIEW_ALL ? 2 : 1,
                      { first, { sources->target, .faded = TRUE } } };
  if (mode == QF_MODE_PLAY)
    return arrange_play (sources);
  if (mode == QF_MODE_ANSWER)
    return arrange_answer (sources);
  if (view == QF_VIEW_ALL)
    return arrange_groups (sources);
  if (shows_unreadable_output (sources))
    return (QfPanes){ 1, { first } };
  if (view != QF_VIEW_SIDE_BY_SIDE)
    return (QfPanes){ 1, { make_only_pane (sources, view) } };

  if (compares_answers (sources))
    first = scene_pane (sources, sources->scene->source);
  return (QfPanes){ 2, { first, scene_pane (sources, sources->scene->overlay) } };
}

QfPanes
qf_panes_arrange (const QfPaneSources *sources, QfView view)
{
  QfPanes panes = arrange (sources, view);

  if (sources->blink == QF_BLINK_OFF || sources->wiring.problem != NULL ||
      get_display_state (sources->editor)->mode != QF_MODE_DRAW || !qf_panes_scene_fits (sources) ||
      !qf_scene_offers_view (sources->scene, QF_VIEW_SWIPE))
    return panes;

  /* If there are several panes, skip the first, which shows the ideal. */
  for (int i = panes.length > 1; i < panes.length; i++)
    {
      QfPane *pane = &panes.at[i];
      QfDiagram *result = pane->group != NULL ? pane->group->plain : sources->scene->result;

      if (result != NULL && pane->past_swipe == NULL)
        pane->diagram =
            sources->blink == QF_BLINK_RESULT ? result : qf_scene_get_baseline (sources->scene);
    }
  return panes;
}
