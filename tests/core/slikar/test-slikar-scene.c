#include "oracle.h"

#define BEST_1 "0001/0001/0011/1111"
#define BECAUSE_OF_RULE "The rest differ because each square needs a white and a black quadrant."

/* Compares @painting, with its verdict, to the first sample. NULL is an unreadable answer. */
static QfComparison
compare (const char *painting, int step)
{
  QfProblem *problem = qf_test_problem (&qf_slikar, SAMPLE_1);
  QfSolution *solution = qf_slikar.solve (problem, NULL, NULL);
  QfAnswer *answer = qf_answer_new (painting != NULL ? QF_ANSWER_CELLS : QF_ANSWER_MALFORMED);

  if (painting != NULL)
    answer->cells = qf_test_grid (painting);
  else
    answer->remark = g_strdup ("It is empty.");
  return (QfComparison){
    problem,      solution, answer, "out.txt", qf_judge (problem, solution, answer, NULL, NULL),
    .step = step,
  };
}

static void
comparison_clear (QfComparison *self)
{
  qf_problem_unref ((QfProblem *) self->problem);
  qf_solution_unref ((QfSolution *) self->solution);
  qf_answer_unref ((QfAnswer *) self->answer);
  qf_verdict_unref ((QfVerdict *) self->verdict);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfComparison, comparison_clear)

static QfScene *
annotate (const char *painting, int step)
{
  g_auto (QfComparison) comparison = compare (painting, step);

  return qf_annotate (&comparison, NULL, NULL);
}

/* The cells of the layer with @mark, which is in the legend, or NULL. */
static const QfGrid *
find_marked (const QfDiagram *diagram, QfMark mark)
{
  for (guint i = 0; i < diagram->layers->len; i++)
    {
      const QfMarkLayer *layer = &g_array_index (diagram->layers, QfMarkLayer, i);

      if (layer->mark == mark && layer->label != NULL)
        return layer->cells;
    }
  return NULL;
}

static void
test_own_answer (void)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, SAMPLE_3);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  g_autoptr (QfScene) scene =
      qf_annotate (&(QfComparison){ problem, solution, answer, .step = QF_STEP_NONE }, NULL, NULL);
  const QfGrid *too_white = find_marked (scene->overlay, QF_MARK_SHOULD_BE_BLACK);
  const QfGrid *too_black = find_marked (scene->overlay, QF_MARK_SHOULD_BE_WHITE);

  for (int i = 0; i < 64; i++)
    {
      QfCell cell = { i / 8, i % 8 };
      int excess = qf_grid_get (solution->cells, cell) - qf_grid_get (problem->cells, cell);

      g_assert_cmpint (qf_grid_get (too_white, cell), ==, excess < 0);
      g_assert_cmpint (qf_grid_get (too_black, cell), ==, excess > 0);
      g_assert_cmpint (qf_grid_get (scene->stops, cell), ==, excess != 0);
    }
  g_assert_cmpint (qf_grid_count (scene->stops), ==, 16);
  qf_assert_grid (scene->source->cells, SAMPLE_3);
  qf_assert_grid (scene->ideal->cells, SAMPLE_3);
  g_assert_true (qf_grid_equal (scene->result->cells, solution->cells));
  g_assert_cmpuint (scene->result->layers->len, ==, 0);
  g_assert_cmpint (scene->n_steps, ==, 3);
  g_assert_cmpstr (scene->headline, ==, "16 pixels differ");
}

static QfScene *
annotate_closest (const char *picture, gboolean shows_plan)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, picture);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);

  return qf_annotate (
      &(QfComparison){ problem, solution, answer, .step = QF_STEP_NONE, .shows_plan = shows_plan },
      NULL, NULL);
}

static void
test_why_it_differs (void)
{
  static const char *const cases[][2] = {
    { SAMPLE_1, "93% of the pixels match. " BECAUSE_OF_RULE },
    { "1000/0000/0000/0000", "68% of the pixels match. A painting is about half black, and this "
                             "picture is 6% black, so at least 5 pixels must differ." },
    { SAMPLE_2, "62% of the pixels match. A painting is about half black, and this picture is 100% "
                "black, so at least 6 pixels must differ." },
    /* The share of black explains only 2 of its 4 mismatches. */
    { "0000/0110/0110/0000", "75% of the pixels match. " BECAUSE_OF_RULE },
    { BEST_1, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QfScene) scene = annotate_closest (cases[i][0], FALSE);

      g_assert_cmpstr (scene->caption, ==, cases[i][1]);
    }
}

static void
test_one_pixel_of_the_other_colour (void)
{
  for (int black = 0; black <= 1; black++)
    {
      g_autoptr (GString) rows = g_string_new (black ? "0" : "1");
      g_autoptr (QfScene) scene = NULL;

      for (int i = 1; i < 16 * 16; i++)
        g_string_append_printf (rows, "%s%d", i % 16 == 0 ? "/" : "", black);
      scene = annotate_closest (rows->str, FALSE);
      g_assert_nonnull (strstr (scene->caption, black ? "is over 99% black" : "is under 1% black"));
    }
}

static void
test_plan (void)
{
  static const QfOutline expected[] = {
    { QF_OUTLINE_DIVISION, { 0, 0, 4, 4 } },     { QF_OUTLINE_WHITE_SQUARE, { 0, 0, 2, 2 } },
    { QF_OUTLINE_BLACK_SQUARE, { 2, 2, 2, 2 } }, { QF_OUTLINE_DIVISION, { 0, 2, 2, 2 } },
    { QF_OUTLINE_DIVISION, { 2, 0, 2, 2 } },
  };
  g_autoptr (QfScene) scene = annotate_closest (SAMPLE_1, TRUE);
  const GArray *outlines = scene->overlay->outlines;

  g_assert_cmpmem (outlines->data, outlines->len * sizeof (QfOutline), expected, sizeof expected);
}

static void
test_verdict_leads_the_stops (void)
{
  g_autoptr (QfScene) scene = annotate ("1001/0001/0011/1111", 1);

  qf_assert_grid (find_marked (scene->overlay, QF_MARK_FAULT), "1000/0000/0000/0000");
  qf_assert_grid (scene->stops, "1000/0000/0000/0000");
  g_assert_cmpuint (scene->overlay->outlines->len, ==, 1);
  g_assert_cmpint (g_array_index (scene->overlay->outlines, QfOutline, 0).kind, ==,
                   QF_OUTLINE_FAULT);
  g_assert_cmpstr (scene->overlay->title, ==, "out.txt");
  g_assert_cmpint (scene->n_steps, ==, 0);
}

static int
count_marked (const QfDiagram *diagram, QfMark mark)
{
  const QfGrid *cells = find_marked (diagram, mark);

  return cells != NULL ? (int) qf_grid_count (cells) : 0;
}

/* A best painting of a slightly different ideal is legal, and goes wrong at any depth. */
static void
test_legend_agrees_with_headline (void)
{
  for (int round = 0; round < 300; round++)
    {
      g_autoptr (QfProblem) problem = generate_problem ("patchy", 2 << round % 4);
      g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
      g_autoptr (QfGrid) noise = qf_test_random_grid (problem->size, 0.15);
      g_autoptr (QfProblem) other =
          take_as_problem (qf_grid_combine (problem->cells, QF_GRID_XOR, noise));
      g_autoptr (QfSolution) guess = qf_slikar.solve (other, NULL, NULL);
      g_autoptr (QfAnswer) answer = qf_answer_new_for_cells (guess->cells);
      g_autoptr (QfVerdict) verdict = qf_judge (problem, solution, answer, NULL, NULL);
      g_autoptr (QfScene) scene = qf_annotate (
          &(QfComparison){ problem, solution, answer, "a", verdict, .step = QF_STEP_NONE }, NULL,
          NULL);
      int cost = count_marked (scene->overlay, QF_MARK_SHOULD_BE_BLACK) +
                 count_marked (scene->overlay, QF_MARK_SHOULD_BE_WHITE);
      int excess = cost - (int) solution->cost;
      int n_avoidable = count_marked (scene->overlay, QF_MARK_FAULT);
      g_autofree char *pattern = g_strdup_printf ("%d pixel*, %d too many", cost, excess);

      if (excess == 0)
        {
          g_assert_null (qf_scene_get_wrong_choice (scene));
          continue;
        }
      g_assert_true (g_pattern_match_simple (pattern, scene->headline));
      g_assert_true (n_avoidable == 0 || n_avoidable == excess);
      g_assert_cmpmem (&qf_scene_get_wrong_choice (scene)->square, sizeof (QfRect),
                       &verdict->square, sizeof (QfRect));
      for (QfCell cell = { 0, -1 }; qf_grid_find_next (scene->stops, &cell);)
        g_assert_true (qf_rect_contains (verdict->square, cell));
    }
}

static void
test_reference (void)
{
  g_auto (QfComparison) comparison = compare (BEST_1, QF_STEP_NONE);
  g_autoptr (QfGrid) cells = qf_test_grid ("0011/0001/0011/0011");
  g_autoptr (QfAnswer) reference = qf_answer_new_for_cells (cells);
  g_autoptr (QfScene) scene = NULL;

  comparison.reference = reference;
  comparison.reference_name = "jury.txt";
  scene = qf_annotate (&comparison, NULL, NULL);

  g_assert_true (qf_grid_equal (scene->source->cells, cells));
  g_assert_cmpstr (scene->source->title, ==, "jury.txt");
  qf_assert_grid (find_marked (scene->overlay, QF_MARK_SHOULD_BE_BLACK), "0010/0000/0000/0000");
  qf_assert_grid (find_marked (scene->overlay, QF_MARK_SHOULD_BE_WHITE), "0000/0000/0000/1100");
  g_assert_cmpstr (scene->headline, ==, "The two paintings differ in 3 pixels");
  g_assert_null (scene->verdict);
  qf_assert_grid (scene->ideal->cells, SAMPLE_1);
  g_assert_true (qf_scene_get_baseline (scene) == scene->source);
}

static void
test_steps (void)
{
  static const struct
  {
    const char *cells, *unpainted, *stops;
    guint n_divisions;
  } steps[] = {
    { "0000/0000/0000/0000", "1111/1111/1111/1111", "0000/0000/0000/0000", 0 },
    { "0000/0000/0011/0011", "0011/0011/1100/1100", "0000/0000/0000/0001", 1 },
    { BEST_1, NULL, "0000/0000/0000/0001", 3 },
    { BEST_1, NULL, "0000/0000/0000/0001", 3 }, /* past the last step */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (QfScene) scene = annotate (BEST_1, (int) i);
      const QfGrid *unpainted = find_marked (scene->overlay, QF_MARK_UNPAINTED);
      g_autofree char *spelled = unpainted != NULL ? qf_test_spell (unpainted) : NULL;

      qf_assert_grid (scene->overlay->cells, steps[i].cells);
      qf_assert_grid (scene->stops, steps[i].stops);
      g_assert_cmpstr (spelled, ==, steps[i].unpainted);
      g_assert_cmpuint (scene->overlay->outlines->len, ==, steps[i].n_divisions);
      g_assert_cmpint (scene->n_steps, ==, 2);
      g_assert_cmpint (scene->step, ==, MIN (i, 2));
      g_assert_true (g_str_has_prefix (scene->headline, "Step"));
      g_assert_nonnull (scene->sentence);
    }
}

static void
test_misfits (void)
{
  g_autoptr (QfScene) unreadable = annotate (NULL, 1);
  g_autoptr (QfScene) small = annotate ("101/000", 1);
  g_autoptr (QfScene) large = annotate ("00011/00011/00111/11111/11111", 1);

  /* It is all veiled, but there is nothing to count in the legend. */
  qf_assert_grid (g_array_index (unreadable->overlay->layers, QfMarkLayer, 0).cells,
                  "1111/1111/1111/1111");
  g_assert_null (find_marked (unreadable->overlay, QF_MARK_UNPAINTED));
  g_assert_false (qf_scene_offers_view (unreadable, QF_VIEW_RESULT));
  qf_assert_grid (find_marked (small->overlay, QF_MARK_UNPAINTED), "0001/0001/1111/1111");
  qf_assert_grid (small->stops, "1010/0000/0000/0000");
  qf_assert_grid (large->overlay->cells, BEST_1);
  g_assert_cmpint (unreadable->n_steps + small->n_steps + large->n_steps, ==, 0);
}

/* The costs in order, with the chosen one in brackets. */
static char *
spell_costs (const QfExplanation *explanation)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < explanation->options->len; i++)
    {
      const QfChoiceCost *option = &g_array_index (explanation->options, QfChoiceCost, i);

      g_string_append_printf (text, option->chosen ? "[%d]" : "%d", (int) option->cost);
    }
  return g_string_free (text, FALSE);
}

static void
test_explains_choices (void)
{
  g_auto (QfComparison) comparison = compare ("1101/1101/0000/1100", 1);
  g_autoptr (QfExplanation) explanation =
      qf_slikar.explain_step (&comparison, (QfCell){ 0, 0 }, NULL, NULL);
  g_autofree char *costs = spell_costs (explanation);
  const QfChoiceCost *best = &g_array_index (explanation->options, QfChoiceCost, 2);
  static const QfQuadrantFill fills[] = { QF_FILL_WHITE, QF_FILL_OPEN, QF_FILL_OPEN,
                                          QF_FILL_BLACK };
  static const int parts[] = { 0, 0, 0, 1 };

  g_assert_cmpstr (costs, ==, "221654654[7]66");
  g_assert_cmpuint (explanation->best, ==, 2);
  g_assert_cmpint (qf_explanation_get_loss (explanation), ==, 6);
  g_assert_cmpstr (best->name, ==, "White top left, black bottom right");
  g_assert_cmpmem (best->fills, sizeof fills, fills, sizeof fills);
  g_assert_cmpmem (best->costs, sizeof parts, parts, sizeof parts);
}

static void
test_explains_paintings_of_2x2 (void)
{
  g_auto (QfComparison) comparison = compare (BEST_1, 2);
  g_autoptr (QfExplanation) explanation =
      qf_slikar.explain_step (&comparison, (QfCell){ 0, 2 }, NULL, NULL);
  g_autofree char *costs = spell_costs (explanation);
  const QfChoiceCost *best = &g_array_index (explanation->options, QfChoiceCost, 9);

  g_assert_cmpstr (costs, ==, "312342312[0]1231");
  g_assert_cmpuint (explanation->best, ==, explanation->chosen);
  g_assert_cmpstr (best->name, ==, "0 1 over 0 1");
}

static void
test_explains_the_right_square (void)
{
  static const struct
  {
    const char *painting;
    int step;
    QfCell cell;
    QfRect square;
  } rows[] = {
    { BEST_1, 0, { 0, 3 }, { 0, 0, 4, 4 } },
    { BEST_1, 1, { 0, 3 }, { 0, 2, 2, 2 } },
    { BEST_1, 2, { 3, 0 }, { 2, 0, 2, 2 } },
    { BEST_1, 2, { 3, 3 }, { 0, 0, 4, 4 } },
    { SAMPLE_1, 1, { 0, 0 } },
    { "01/11", 1, { 0, 0 } },
    { NULL, 1, { 0, 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_auto (QfComparison) comparison = compare (rows[i].painting, rows[i].step);
      g_autoptr (QfExplanation) explanation =
          qf_slikar.explain_step (&comparison, rows[i].cell, NULL, NULL);
      QfRect square = explanation != NULL ? explanation->square : (QfRect){ 0 };

      g_assert_cmpmem (&square, sizeof square, &rows[i].square, sizeof square);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/slikar/scene/own-answer", test_own_answer);
  g_test_add_func ("/slikar/scene/verdict-leads-the-stops", test_verdict_leads_the_stops);
  g_test_add_func ("/slikar/scene/legend-agrees-with-headline", test_legend_agrees_with_headline);
  g_test_add_func ("/slikar/scene/reference", test_reference);
  g_test_add_func ("/slikar/scene/steps", test_steps);
  g_test_add_func ("/slikar/scene/misfits", test_misfits);
  g_test_add_func ("/slikar/explain/choices", test_explains_choices);
  g_test_add_func ("/slikar/explain/paintings-of-2x2", test_explains_paintings_of_2x2);
  g_test_add_func ("/slikar/explain/the-right-square", test_explains_the_right_square);
  g_test_add_func ("/slikar/scene/why-it-differs", test_why_it_differs);
  g_test_add_func ("/slikar/scene/one-pixel-of-the-other-colour",
                   test_one_pixel_of_the_other_colour);
  g_test_add_func ("/slikar/scene/plan", test_plan);
  return g_test_run ();
}
