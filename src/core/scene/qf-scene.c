#include "qf-scene.h"

#include <glib/gi18n.h>

#include "qf-answer.h"
#include "qf-problem.h"
#include "qf-puzzle-table.h"
#include "qf-solution.h"
#include "qf-verdict.h"

G_DEFINE_BOXED_TYPE (QfScene, qf_scene, qf_scene_ref, qf_scene_unref)

static const struct
{
  const char *name, *title;
} views[QF_N_VIEWS] = {
  [QF_VIEW_SIDE_BY_SIDE] = { "side-by-side", N_ ("Side by Side") },
  /* Translators: a view with the answer laid over the ideal. */
  [QF_VIEW_OVERLAY] = { "overlay", N_ ("Overlay") },
  [QF_VIEW_ALL] = { "all", N_ ("All Answers") },
  /* Translators: a view where a line that can be dragged parts the ideal from the result. */
  [QF_VIEW_SWIPE] = { "swipe", N_ ("Swipe") },
  [QF_VIEW_IDEAL] = { "ideal", N_ ("Ideal") },
  [QF_VIEW_RESULT] = { "result", N_ ("Painting") },
};

QfScene *
qf_scene_new (const QfProblem *problem)
{
  QfScene *self = g_atomic_rc_box_new0 (QfScene);

  self->problem = qf_problem_ref (problem);
  self->step = QF_STEP_NONE;
  return self;
}

QfScene *
qf_scene_ref (const QfScene *self)
{
  return g_atomic_rc_box_acquire ((QfScene *) self);
}

static void
scene_clear (gpointer data)
{
  QfScene *self = data;

  qf_problem_unref (self->problem);
  qf_diagram_unref (self->source);
  qf_diagram_unref (self->overlay);
  qf_diagram_unref (self->ideal);
  qf_diagram_unref (self->result);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  qf_grid_unref (self->stops);
  g_free (self->headline);
  g_free (self->sentence);
  g_free (self->caption);
  g_free (self->proof);
  qf_grid_unref (self->remedies);
  g_clear_pointer (&self->verdict, qf_verdict_unref);
}

void
qf_scene_unref (QfScene *self)
{
  g_atomic_rc_box_release_full (self, scene_clear);
}

QfDiagram *
qf_scene_get_baseline (const QfScene *self)
{
  return self->has_reference ? self->source : self->ideal;
}

const QfExplanation *
qf_scene_get_wrong_choice (const QfScene *self)
{
  return self->verdict != NULL ? self->verdict->wrong_choice : NULL;
}

gboolean
qf_scene_offers_view (const QfScene *self, QfView view)
{
  if (view == QF_VIEW_SWIPE)
    return qf_scene_get_baseline (self) != NULL && self->result != NULL;
  if (view == QF_VIEW_ALL)
    return self->groups != NULL;
  if (view == QF_VIEW_IDEAL)
    return self->ideal != NULL;
  return view != QF_VIEW_RESULT || self->result != NULL;
}

guint
qf_legend_count_lines (const QfDiagram *diagram)
{
  guint n_lines = 0;

  for (guint i = 0; i < diagram->layers->len; i++)
    n_lines += g_array_index (diagram->layers, QfMarkLayer, i).label != NULL;
  return n_lines;
}

const char *
qf_view_to_name (QfView view)
{
  return views[view].name;
}

const char *
qf_view_get_title (QfView view)
{
  return gettext (views[view].title);
}

gboolean
qf_view_from_name (const char *name, QfView *view)
{
  for (int i = 0; i < QF_N_VIEWS; i++)
    if (g_str_equal (name, views[i].name))
      {
        *view = i;
        return TRUE;
      }
  return FALSE;
}

/* Sets the texts for a step. The step's legend counts only what is done so far, so showing the
 * whole answer's cost would contradict the legend. */
static void
describe_step (QfScene *scene, int step)
{
  scene->step = CLAMP (step, 0, scene->n_steps);
  scene->headline = g_strdup_printf (_ ("Step %'d of %'d"), scene->step, scene->n_steps);
  scene->sentence = g_steal_pointer (&scene->caption);
}

static void
describe_verdict (QfScene *scene, const QfComparison *comparison)
{
  const QfVerdict *verdict = comparison->verdict;
  const QfAnswer *reference = comparison->reference;

  scene->headline = g_strdup (verdict->summary);
  scene->sentence =
      g_strdup (verdict->short_sentence != NULL ? verdict->short_sentence : verdict->sentence);
  scene->verdict = qf_verdict_ref (verdict);

  /* The verdict already compares the answer with Quadflip's, so the caption would repeat it. */
  if (reference != NULL && reference->cells == comparison->solution->cells)
    g_clear_pointer (&scene->caption, g_free);
}

QfScene *
qf_annotate (const QfComparison *comparison, QfControl *control, GError **error)
{
  const QfPuzzle *puzzle = comparison->problem->puzzle;
  gboolean has_method = puzzle->has_method != NULL && puzzle->has_method (comparison->problem);
  gboolean stepping = comparison->step != QF_STEP_NONE;
  QfScene *scene = has_method && stepping && comparison->first_row != NULL
                       ? puzzle->show_method (comparison)
                       : puzzle->annotate (comparison, control, error);

  if (scene == NULL)
    return NULL;

  scene->has_method = has_method;
  /* A Fliptile answer consists of marks, so they are never hidden. */
  if (comparison->hides_marks && puzzle->move == NULL && scene->result != NULL)
    {
      qf_diagram_unref (scene->overlay);
      scene->overlay = qf_diagram_ref (scene->result);
    }
  if (scene->headline != NULL)
    return scene;

  if (stepping && scene->n_steps > 0)
    describe_step (scene, comparison->step);
  else if (comparison->verdict != NULL)
    describe_verdict (scene, comparison);
  else
    {
      scene->headline = puzzle->headline (comparison->solution);
      scene->sentence = puzzle->describe_status (comparison->solution);
    }
  return scene;
}
