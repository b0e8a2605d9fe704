#include <glib/gi18n.h>

#include "qf-painting.h"
#include "qf-slikar.h"
#include "qf-transform.h"

/* As much of an answer as there is to show, in the size of the problem. */
typedef struct
{
  QfGrid *cells;     /* white where unpainted */
  QfGrid *unpainted; /* or NULL */
  GArray *cuts;      /* of QfCut, while it is stepped through; else NULL */
  int step;
  const char *unpainted_label; /* NULL keeps them out of the legend */
  int open_side;               /* of the squares that the steps have yet to cut */
} Canvas;

static void
canvas_clear (Canvas *self)
{
  qf_grid_unref (self->cells);
  qf_grid_unref (self->unpainted);
  g_clear_pointer (&self->cuts, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Canvas, canvas_clear)

static gboolean
answer_fits (const QfComparison *comparison)
{
  return comparison->answer->kind == QF_ANSWER_CELLS &&
         qf_size_equal (qf_grid_get_size (comparison->answer->cells), comparison->problem->size);
}

int
qf_slikar_count_steps (const QfComparison *comparison)
{
  if (!answer_fits (comparison) ||
      (comparison->verdict != NULL && comparison->verdict->kind == QF_VERDICT_UNPAINTABLE))
    return 0;
  return qf_square_get_level (qf_square_of_grid (comparison->problem->cells));
}

static QfGrid *
keep_painted (const Canvas *self, const QfGrid *grid)
{
  if (self->unpainted == NULL)
    return qf_grid_ref (grid);
  return qf_grid_combine (grid, QF_GRID_AND_NOT, self->unpainted);
}

/* An answer of another size is laid in the top left corner. An unreadable one paints nothing. */
static void
canvas_init_for_misfit (Canvas *self, const QfAnswer *answer, QfSize size)
{
  QfSize covered = { 0, 0 };

  if (answer->kind == QF_ANSWER_CELLS)
    {
      covered = qf_grid_get_size (answer->cells);
      self->cells = qf_grid_resize (answer->cells, size, QF_FIT_CROP);
      self->unpainted_label = _ ("Not in the answer");
    }
  else
    self->cells = qf_grid_new (size);

  self->unpainted = qf_grid_new (size);
  qf_grid_fill (self->unpainted, (QfRect){ covered.rows, 0, size.rows, size.columns }, TRUE);
  qf_grid_fill (self->unpainted, (QfRect){ 0, covered.columns, size.rows, size.columns }, TRUE);
}

static gboolean
canvas_init_for_step (Canvas *self, const QfGrid *painting, int step, QfControl *control,
                      GError **error)
{
  QfSize size = qf_grid_get_size (painting);

  self->cuts = qf_list_cuts (painting, control, error);
  if (self->cuts == NULL)
    return FALSE;

  self->step = step;
  self->unpainted_label = _ ("Not painted yet");
  self->open_side = size.rows >> step;
  self->unpainted = qf_grid_new (size);
  for (guint i = 0; i < self->cuts->len; i++)
    {
      QfSquare square = g_array_index (self->cuts, QfCut, i).square;

      if (square.side == self->open_side)
        qf_square_blacken (square, self->unpainted);
    }
  self->cells = keep_painted (self, painting);
  return TRUE;
}

static gboolean
canvas_init (Canvas *self, const QfComparison *comparison, QfControl *control, GError **error)
{
  const QfAnswer *answer = comparison->answer;
  int n_steps = qf_slikar_count_steps (comparison);

  if (comparison->step != QF_STEP_NONE && n_steps > 0)
    return canvas_init_for_step (self, answer->cells, MIN (comparison->step, n_steps), control,
                                 error);

  if (answer_fits (comparison))
    self->cells = qf_grid_ref (answer->cells);
  else
    canvas_init_for_misfit (self, answer, comparison->problem->size);
  return !qf_control_set_error_if_cancelled (control, error);
}

static QfPanel *
canvas_to_panel (const Canvas *self, const QfProblem *problem, const char *title)
{
  QfPanel *panel = qf_panel_new (problem, self->cells, title);

  if (self->unpainted != NULL && !qf_grid_is_blank (self->unpainted))
    qf_panel_add_layer (panel, QF_MARK_UNPAINTED, self->unpainted, self->unpainted_label);

  for (guint i = 0; self->cuts != NULL && i < self->cuts->len; i++)
    {
      QfSquare square = g_array_index (self->cuts, QfCut, i).square;

      if (square.side > self->open_side)
        qf_panel_add_outline (panel, QF_OUTLINE_DIVISION, qf_square_to_rect (square));
    }
  return panel;
}

/* Marks where @canvas is not @target, and returns those cells. */
static QfGrid *
add_mismatches (QfPanel *overlay, const Canvas *canvas, const QfGrid *target, gboolean is_ideal)
{
  g_autoptr (QfGrid) wanted = keep_painted (canvas, target);
  g_autoptr (QfGrid) too_white = qf_grid_combine (wanted, QF_GRID_AND_NOT, canvas->cells);
  g_autoptr (QfGrid) too_black = qf_grid_combine (canvas->cells, QF_GRID_AND_NOT, wanted);

  qf_panel_add_layer (overlay, QF_MARK_SHOULD_BE_BLACK, too_white,
                      is_ideal ? _ ("Should be black") : _ ("Black in the other"));
  qf_panel_add_layer (overlay, QF_MARK_SHOULD_BE_WHITE, too_black,
                      is_ideal ? _ ("Should be white") : _ ("White in the other"));
  return qf_grid_combine (too_white, QF_GRID_OR, too_black);
}

static void
add_verdict (QfScene *scene, const Canvas *canvas, const QfVerdict *verdict)
{
  g_autoptr (QfGrid) faults = verdict->cells != NULL ? keep_painted (canvas, verdict->cells) : NULL;

  if (!qf_rect_is_empty (verdict->square))
    qf_panel_add_outline (scene->overlay, QF_OUTLINE_FAULT, verdict->square);
  if (faults == NULL || qf_grid_is_blank (faults))
    return;

  qf_panel_add_layer (scene->overlay, QF_MARK_FAULT, faults,
                      verdict->kind == QF_VERDICT_UNPAINTABLE ? _ ("Breaks the rule")
                                                              : _ ("Avoidable mismatch"));
  qf_grid_unref (scene->stops);
  scene->stops = g_steal_pointer (&faults);
}

static char *
describe_step (const Canvas *canvas)
{
  int side = 2 * canvas->open_side;
  int n_squares;

  if (canvas->step == 0)
    return g_strdup (_ ("Nothing is painted yet."));

  n_squares = 1 << (canvas->step - 1);
  if (side == 2)
    return g_strdup_printf (
        ngettext ("%'d square of 2 × 2 gets a white pixel, a black one and two of any colour.",
                  "%'d squares of 2 × 2 each get a white pixel, a black one and two of any colour.",
                  n_squares),
        n_squares);
  return g_strdup_printf (ngettext ("%'d square of %d × %d gets a white and a black quadrant.",
                                    "%'d squares of %d × %d each get a white and a black quadrant.",
                                    n_squares),
                          n_squares, side, side);
}

static char *
describe_difference (const QfGrid *mismatches)
{
  int count = (int) qf_grid_count (mismatches);

  if (count == 0)
    return g_strdup (_ ("The two paintings are the same."));
  return g_strdup_printf (ngettext ("The two paintings differ in %'d pixel.",
                                    "The two paintings differ in %'d pixels.", count),
                          count);
}

static const char *
get_title (const char *answer_name)
{
  return answer_name != NULL ? answer_name : _ ("Closest painting");
}

QfScene *
qf_slikar_annotate (const QfComparison *comparison, QfControl *control, GError **error)
{
  const QfProblem *problem = comparison->problem;
  gboolean against_ideal = comparison->reference == NULL;
  const QfGrid *target = against_ideal ? problem->cells : comparison->reference->cells;
  g_auto (Canvas) canvas = { 0 };
  QfScene *scene;

  if (!canvas_init (&canvas, comparison, control, error))
    return NULL;

  scene = qf_scene_new (problem);
  scene->n_steps = qf_slikar_count_steps (comparison);
  scene->source = qf_panel_new (problem, target,
                                against_ideal ? _ (problem->puzzle->cells_title)
                                              : get_title (comparison->reference_name));
  scene->ideal = qf_panel_ref (scene->source);
  scene->overlay = canvas_to_panel (&canvas, problem, get_title (comparison->answer_name));
  if (comparison->answer->kind != QF_ANSWER_CELLS)
    return scene;

  scene->result = qf_panel_copy (scene->overlay);
  scene->stops = add_mismatches (scene->overlay, &canvas, target, against_ideal);
  if (canvas.cuts != NULL)
    scene->caption = describe_step (&canvas);
  else if (!against_ideal && answer_fits (comparison))
    scene->caption = describe_difference (scene->stops);

  if (comparison->verdict != NULL)
    add_verdict (scene, &canvas, comparison->verdict);
  return scene;
}
