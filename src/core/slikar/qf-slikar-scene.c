#include <glib/gi18n.h>

#include "qf-painting.h"
#include "qf-slikar.h"
#include "qf-transform.h"

/* The part of an answer that a scene shows. The grids have the problem's size. */
typedef struct
{
  QfGrid *cells;     /* white where not yet painted */
  QfGrid *unpainted; /* or NULL */
  GArray *cuts;      /* of QfSquareCut, while steps are shown; else NULL */
  int step;
  const char *unpainted_label; /* NULL omits unpainted cells from the legend */
  int open_side;               /* the side of the squares that are not cut yet */
} ShownPainting;

static void
shown_clear (ShownPainting *self)
{
  qf_grid_unref (self->cells);
  qf_grid_unref (self->unpainted);
  g_clear_pointer (&self->cuts, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ShownPainting, shown_clear)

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
keep_painted (const ShownPainting *self, const QfGrid *grid)
{
  if (self->unpainted == NULL)
    return qf_grid_ref (grid);
  return qf_grid_combine (grid, QF_GRID_AND_NOT, self->unpainted);
}

/* An answer of the wrong size is placed in the top left corner. An unreadable answer paints
 * nothing. */
static void
shown_init_for_wrong_size (ShownPainting *self, const QfAnswer *answer, QfSize size)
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
shown_init_for_step (ShownPainting *self, const QfGrid *painting, int step, QfControl *control,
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
      QfSquare square = g_array_index (self->cuts, QfSquareCut, i).square;

      if (square.side == self->open_side)
        qf_square_blacken (square, self->unpainted);
    }
  self->cells = keep_painted (self, painting);
  return TRUE;
}

static gboolean
shown_init (ShownPainting *self, const QfComparison *comparison, QfControl *control, GError **error)
{
  const QfAnswer *answer = comparison->answer;
  int n_steps = qf_slikar_count_steps (comparison);

  if (comparison->step != QF_STEP_NONE && n_steps > 0)
    return shown_init_for_step (self, answer->cells, MIN (comparison->step, n_steps), control,
                                error);

  if (answer_fits (comparison))
    self->cells = qf_grid_ref (answer->cells);
  else
    shown_init_for_wrong_size (self, answer, comparison->problem->size);
  return !qf_control_set_error_if_cancelled (control, error);
}

static QfDiagram *
shown_to_diagram (const ShownPainting *self, const QfProblem *problem, const char *title)
{
  QfDiagram *diagram = qf_diagram_new (problem, self->cells, title);

  if (self->unpainted != NULL && !qf_grid_is_blank (self->unpainted))
    qf_diagram_add_layer (diagram, QF_MARK_UNPAINTED, self->unpainted, self->unpainted_label);

  for (guint i = 0; self->cuts != NULL && i < self->cuts->len; i++)
    {
      QfSquare square = g_array_index (self->cuts, QfSquareCut, i).square;

      if (square.side > self->open_side)
        qf_diagram_add_outline (diagram, QF_OUTLINE_DIVISION, qf_square_to_rect (square));
    }
  return diagram;
}

/* Marks where @shown differs from @target, and returns those cells. */
static QfGrid *
add_mismatches (QfDiagram *overlay, const ShownPainting *shown, const QfDiagram *target,
                gboolean is_ideal)
{
  g_autoptr (QfGrid) wanted = keep_painted (shown, target->cells);
  g_autoptr (QfGrid) too_white = qf_grid_combine (wanted, QF_GRID_AND_NOT, shown->cells);
  g_autoptr (QfGrid) too_black = qf_grid_combine (shown->cells, QF_GRID_AND_NOT, wanted);
  /* Translators: %s is the name of the answer that this one is compared with. */
  g_autofree char *black = is_ideal ? g_strdup (_ ("Should be black"))
                                    : g_strdup_printf (_ ("Black in “%s”"), target->title);
  g_autofree char *white = is_ideal ? g_strdup (_ ("Should be white"))
                                    : g_strdup_printf (_ ("White in “%s”"), target->title);

  if (qf_grid_equal (wanted, shown->cells))
    return g_steal_pointer (&too_white);

  qf_diagram_add_layer (overlay, QF_MARK_SHOULD_BE_BLACK, too_white, black);
  qf_diagram_add_layer (overlay, QF_MARK_SHOULD_BE_WHITE, too_black, white);
  return qf_grid_combine (too_white, QF_GRID_OR, too_black);
}

static QfGrid *
keep_inside (const QfGrid *grid, QfRect rect)
{
  g_autoptr (QfGrid) inside = qf_grid_new (qf_grid_get_size (grid));

  qf_grid_fill (inside, rect, TRUE);
  return qf_grid_combine (grid, QF_GRID_AND, inside);
}

static void
add_verdict (QfScene *scene, const ShownPainting *shown, const QfVerdict *verdict)
{
  g_autoptr (QfGrid) stops = NULL;

  if (qf_rect_is_empty (verdict->square))
    return;

  if (verdict->wrong_choice != NULL && shown->cuts == NULL)
    qf_diagram_add_outline (scene->overlay, QF_OUTLINE_DIVISION, verdict->square);
  qf_diagram_add_outline (scene->overlay, QF_OUTLINE_FAULT, verdict->square);
  stops = verdict->cells != NULL ? keep_painted (shown, verdict->cells)
                                 : keep_inside (scene->stops, verdict->square);
  if (qf_grid_is_blank (stops))
    return;

  if (verdict->cells != NULL)
    qf_diagram_add_layer (scene->overlay, QF_MARK_FAULT, stops,
                          verdict->kind == QF_VERDICT_UNPAINTABLE ? _ ("Breaks the rule")
                                                                  : _ ("Avoidable mismatches"));
  qf_grid_unref (scene->stops);
  scene->stops = g_steal_pointer (&stops);
}

static char *
describe_cuts (const ShownPainting *shown)
{
  int side = 2 * shown->open_side;
  int n_squares = 1 << (shown->step - 1);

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
describe_step (const ShownPainting *shown, int n_mismatches)
{
  g_autofree char *cuts = NULL;
  g_autofree char *cost = NULL;

  if (shown->step == 0)
    return g_strdup (_ ("Nothing is painted yet."));

  cuts = describe_cuts (shown);
  cost = g_strdup_printf (
      ngettext ("So far %'d pixel differs.", "So far %'d pixels differ.", n_mismatches),
      n_mismatches);
  return g_strdup_printf (C_ ("sentences", "%s %s"), cuts, cost);
}

/* The marks show differences from the reference, so the headline also compares with the
 * reference. */
static void
describe_difference (QfScene *scene, int count)
{
  scene->headline =
      count == 0 ? g_strdup (_ ("The two paintings are the same"))
                 : g_strdup_printf (ngettext ("The two paintings differ in %'d pixel",
                                              "The two paintings differ in %'d pixels", count),
                                    count);
  /* Translators: each %s is the name of an answer, such as a file's name. */
  scene->sentence = g_strdup_printf (_ ("“%s” is laid over “%s”, not over the ideal."),
                                     scene->overlay->title, scene->source->title);
}

/* Every painting of side n has between (n² − n) / 2 and (n² + n) / 2 black pixels. Returns how far
 * @blacks is outside that range, which is a lower bound on the cost. */
static int
count_unavoidable (int side, int blacks)
{
  int fewest = side * (side - 1) / 2;

  return blacks < fewest ? fewest - blacks : MAX (blacks - fewest - side, 0);
}

/* Formats @part of @whole as a percentage. The result is 0% or 100% only for a picture of one
 * colour. */
static char *
format_share (gint64 part, gint64 whole)
{
  int percent = (int) ((100 * part + whole / 2) / whole);

  if (percent == 0 && part > 0)
    return g_strdup_printf (_ ("under %d%%"), 1);
  if (percent == 100 && part < whole)
    return g_strdup_printf (_ ("over %d%%"), 99);
  return g_strdup_printf (C_ ("percentage", "%d%%"), percent);
}

/* Describes how much of the picture the closest painting matches, and the main reason why the other
 * pixels differ. */
static char *
explain_cost (const QfSolution *solution)
{
  const QfQuadtree *tree = qf_slikar_get_tree (solution);
  QfSquare root = qf_quadtree_get_root (tree);
  gint64 area = (gint64) root.side * root.side;
  int blacks = qf_quadtree_get_stats (tree, root).blacks;
  int unavoidable = count_unavoidable (root.side, blacks);
  g_autofree char *share = g_strdup_printf (_ ("%d%% of the pixels match."),
                                            (int) (100 * (area - solution->cost) / area));
  g_autofree char *black_share = format_share (blacks, area);
  g_autofree char *reason = NULL;

  if (unavoidable <= solution->cost / 2)
    reason =
        g_strdup (_ ("The rest differ because each square needs a white and a black quadrant."));
  else
    /* Translators: %s is such as “19%” or “under 1%”. */
    reason = g_strdup_printf (ngettext ("A painting is about half black, and this picture is %s "
                                        "black, so at least %'d pixel must differ.",
                                        "A painting is about half black, and this picture is %s "
                                        "black, so at least %'d pixels must differ.",
                                        unavoidable),
                              black_share, unavoidable);
  return g_strdup_printf (C_ ("sentences", "%s %s"), share, reason);
}

static gboolean
add_plan (QfDiagram *diagram, const QfGrid *painting, QfControl *control, GError **error)
{
  g_autoptr (GArray) cuts = qf_list_cuts (painting, control, error);

  for (guint i = 0; cuts != NULL && i < cuts->len; i++)
    {
      const QfSquareCut *cut = &g_array_index (cuts, QfSquareCut, i);
      QfSquare white = qf_square_get_quadrant (cut->square, cut->choice->white);
      QfSquare black = qf_square_get_quadrant (cut->square, cut->choice->black);

      qf_diagram_add_outline (diagram, QF_OUTLINE_DIVISION, qf_square_to_rect (cut->square));
      if (white.side == 1)
        continue;
      qf_diagram_add_outline (diagram, QF_OUTLINE_WHITE_SQUARE, qf_square_to_rect (white));
      qf_diagram_add_outline (diagram, QF_OUTLINE_BLACK_SQUARE, qf_square_to_rect (black));
    }
  return cuts != NULL;
}

static void
add_words (QfScene *scene, const ShownPainting *shown, const QfComparison *comparison)
{
  int n_mismatches = (int) qf_grid_count (scene->stops);

  if (shown->cuts != NULL)
    scene->caption = describe_step (shown, n_mismatches);
  else if (scene->has_reference)
    describe_difference (scene, n_mismatches);
  else if (comparison->verdict == NULL && n_mismatches > 0)
    scene->caption = explain_cost (comparison->solution);
}

/* Sets the texts for a new, blank picture. It gets no marks, because a blank picture differs most
 * from any painting. */
static void
describe_blank (QfScene *scene, int count)
{
  scene->headline = g_strdup (_ ("Ready to draw"));
  scene->sentence = g_strdup (_ ("The closest painting is updated as you draw."));
  if (count > 0)
    scene->caption = g_strdup_printf (
        ngettext ("A quadtree painting has one all-white and one all-black quadrant, and the other "
                  "two follow the same rule. So it is never blank: %'d pixel differs before you "
                  "draw any.",
                  "A quadtree painting has one all-white and one all-black quadrant, and the other "
                  "two follow the same rule. So it is never blank: %'d pixels differ before you "
                  "draw any.",
                  count),
        count);
}

static gboolean
is_new_and_blank (const QfComparison *comparison)
{
  return comparison->problem_is_new && comparison->verdict == NULL &&
         comparison->reference == NULL && comparison->step == QF_STEP_NONE &&
         qf_grid_is_blank (comparison->problem->cells);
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
  g_auto (ShownPainting) shown = { 0 };
  QfScene *scene;

  if (!shown_init (&shown, comparison, control, error))
    return NULL;

  scene = qf_scene_new (problem);
  scene->n_steps = qf_slikar_count_steps (comparison);
  scene->has_reference = comparison->reference != NULL && answer_fits (comparison);
  scene->ideal = qf_diagram_new (problem, problem->cells, _ (problem->puzzle->cells_title));
  scene->source = scene->has_reference ? qf_diagram_new (problem, comparison->reference->cells,
                                                         get_title (comparison->reference_name))
                                       : qf_diagram_ref (scene->ideal);
  scene->overlay = shown_to_diagram (&shown, problem, get_title (comparison->answer_name));
  if (comparison->answer->kind != QF_ANSWER_CELLS)
    return scene;

  if (comparison->shows_plan && shown.cuts == NULL && scene->n_steps > 0 &&
      !add_plan (scene->overlay, comparison->answer->cells, control, error))
    {
      qf_scene_unref (scene);
      return NULL;
    }

  scene->result = qf_diagram_copy (scene->overlay);
  if (is_new_and_blank (comparison))
    {
      describe_blank (scene, (int) comparison->solution->cost);
      return scene;
    }

  scene->stops = add_mismatches (scene->overlay, &shown, scene->source, !scene->has_reference);
  add_words (scene, &shown, comparison);

  /* A verdict compares the answer with the ideal, which is not shown when there is a reference. */
  if (comparison->verdict != NULL && !scene->has_reference && !comparison->answer_is_draft)
    add_verdict (scene, &shown, comparison->verdict);
  return scene;
}
