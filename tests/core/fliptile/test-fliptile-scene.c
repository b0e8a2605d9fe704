#include "qf-fliptile-model.h"

static QfScene *
annotate (const QfProblem *problem, const QfAnswer *answer, const QfAnswer *reference, int step)
{
  g_autoptr (QfSolution) solution = qf_fliptile.solve (problem, NULL, NULL);
  g_autoptr (QfVerdict) verdict = qf_judge (problem, solution, answer, NULL, NULL);
  QfComparison comparison = {
    problem, solution, answer, "mine", verdict, reference, "theirs", step
  };

  return qf_fliptile.annotate (&comparison, NULL, NULL);
}

static QfScene *
stage (const char *board, const char *flips, const char *other_flips, int step)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, board);
  g_autoptr (QfAnswer) answer = qf_model_answer (flips);
  g_autoptr (QfAnswer) other = other_flips != NULL ? qf_model_answer (other_flips) : NULL;

  return annotate (problem, answer, other, step);
}

static const QfGrid *
marked (const QfDiagram *diagram, QfMark mark)
{
  for (guint i = 0; i < diagram->layers->len; i++)
    if (g_array_index (diagram->layers, QfMarkLayer, i).mark == mark)
      return g_array_index (diagram->layers, QfMarkLayer, i).cells;
  return NULL;
}

static void
test_right_answer (void)
{
  g_autoptr (QfScene) scene = stage (SAMPLE, SAMPLE_BEST, NULL, QF_STEP_NONE);

  qf_assert_grid (scene->overlay->cells, SAMPLE);
  qf_assert_grid (marked (scene->overlay, QF_MARK_FLIP), SAMPLE_BEST);
  g_assert_cmpuint (scene->overlay->layers->len, ==, 1);
  g_assert_cmpuint (scene->source->layers->len, ==, 0);
  g_assert_null (scene->ideal);
  g_assert_null (scene->result);
  g_assert_null (scene->stops);
}

static void
test_walk_through (void)
{
  static const char *const steps[][2] = {
    { SAMPLE, "before the first" },
    { "0001/1010/1110/1001", "1 of 4, at row 2, column 1" },
    { "0000/1001/1111/1001", "2 of 4, at row 2, column 4" },
    { "0000/0001/0011/0001", "3 of 4, at row 3, column 1" },
    { "0000/0000/0000/0000", "4 of 4, at row 3, column 4" },
  };

  for (int step = 0; step <= 4; step++)
    {
      g_autoptr (QfScene) scene = stage (SAMPLE, SAMPLE_BEST, NULL, step);
      const QfGrid *to_come = marked (scene->overlay, QF_MARK_FLIP);

      g_assert_cmpint (scene->n_steps, ==, 4);
      qf_assert_grid (scene->overlay->cells, steps[step][0]);
      qf_assert_says (scene->caption, steps[step][1]);
      g_assert_cmpint (to_come != NULL ? qf_grid_count (to_come) : 0, ==, 4 - step);
    }
}

static void
test_tiles_left_wrong (void)
{
  g_autoptr (QfGrid) cells = qf_test_grid ("0000");
  g_autoptr (QfGrid) goal = qf_test_grid ("0110");
  g_autoptr (QfProblem) problem = qf_problem_new (
      &qf_fliptile, cells, &(QfRules){ .goal = QF_GOAL_DRAWN, .drawn_goal = goal }, NULL);
  g_autoptr (QfAnswer) answer = qf_model_answer ("1000");
  g_autoptr (QfScene) scene = annotate (problem, answer, NULL, QF_STEP_NONE);

  qf_assert_grid (scene->ideal->cells, "0110");
  qf_assert_grid (scene->result->cells, "1100");
  qf_assert_grid (marked (scene->overlay, QF_MARK_SHOULD_BE_WHITE), "1000");
  qf_assert_grid (marked (scene->overlay, QF_MARK_SHOULD_BE_BLACK), "0010");
  qf_assert_grid (scene->stops, "1010");
}

static void
test_black_ring (void)
{
  g_autoptr (QfProblem) ring = qf_test_problem (&qf_fliptile, "000/0-0/000");
  g_autoptr (QfProblem) problem =
      qf_problem_new (&qf_fliptile, ring->cells,
                      &(QfRules){ .goal = QF_GOAL_BLACK, .holes = ring->rules.holes }, NULL);
  g_autoptr (QfAnswer) answer = qf_model_answer ("111/101/111");
  g_autoptr (QfScene) scene = annotate (problem, answer, NULL, QF_STEP_NONE);

  qf_assert_grid (scene->ideal->cells, "111/101/111");
  qf_assert_grid (scene->result->cells, "111/101/111");
  qf_assert_says (scene->source->title, "black");
  qf_assert_grid (scene->overlay->holes, "000/010/000");
  g_assert_null (scene->stops);
}

static void
test_lost_tie (void)
{
  g_autoptr (QfScene) scene = stage (SAMPLE, SAMPLE_TIED, NULL, QF_STEP_NONE);

  qf_assert_grid (marked (scene->overlay, QF_MARK_FLIP_ONLY_HERE), SAMPLE_TIED);
  qf_assert_grid (marked (scene->overlay, QF_MARK_FLIP_ONLY_THERE), SAMPLE_BEST);
  qf_assert_grid (marked (scene->overlay, QF_MARK_FAULT), "0100/0000/0000/0000");
  qf_assert_grid (scene->stops, "0100/0000/0000/0000");
}

static void
test_two_answers (void)
{
  static const char *const rows[][4] = {
    { "11", "01", "10", "row 1, column 1, where “mine” has 0" },
    { "11", "10", "01", "row 1, column 1, where “theirs” has 0" },
    { "11", "10", "10", "the same tiles" },
    { "11", "11", "10", "Only “theirs” solves" },
    { "11", "11", "00", "Neither" },
    { "00011", "11010", "00001", "“theirs” wins with fewer flips: 1 against 3" },
  };
  g_autoptr (QfScene) marks = stage ("000", "110", "011", QF_STEP_NONE);

  qf_assert_grid (marked (marks->overlay, QF_MARK_FLIP), "010");
  qf_assert_grid (marked (marks->overlay, QF_MARK_FLIP_ONLY_HERE), "100");
  qf_assert_grid (marked (marks->overlay, QF_MARK_FLIP_ONLY_THERE), "001");
  qf_assert_grid (marked (marks->source, QF_MARK_FLIP), "011");
  qf_assert_grid (marks->stops, "101");

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (QfScene) scene = stage (rows[i][0], rows[i][1], rows[i][2], QF_STEP_NONE);

      qf_assert_says (scene->caption, rows[i][3]);
    }
}

static void
test_unusable_answers (void)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, SAMPLE);
  g_autoptr (QfAnswer) malformed = qf_answer_new (QF_ANSWER_MALFORMED);
  g_autoptr (QfAnswer) too_small = qf_model_answer ("10");
  g_autoptr (QfAnswer) reference = qf_model_answer (SAMPLE_BEST);
  const QfAnswer *answers[] = { malformed, too_small };

  malformed->remark = g_strdup ("It is empty");
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_autoptr (QfScene) scene = annotate (problem, answers[i], reference, 1);

      qf_assert_grid (scene->overlay->cells, SAMPLE);
      g_assert_cmpuint (scene->overlay->layers->len, ==, 1);
      qf_assert_grid (marked (scene->overlay, QF_MARK_UNPAINTED), "1111/1111/1111/1111");
      g_assert_cmpint (scene->n_steps, ==, 0);
    }
}

static void
test_flipped_hole (void)
{
  g_autoptr (QfScene) solvable = stage ("11-", "011", NULL, QF_STEP_NONE);
  g_autoptr (QfScene) impossible = stage ("10-", "011", NULL, QF_STEP_NONE);

  qf_assert_grid (marked (solvable->overlay, QF_MARK_FAULT), "001");
  qf_assert_grid (marked (impossible->overlay, QF_MARK_FAULT), "001");
}

static gint64
count_common (const QfGrid *a, const QfGrid *b)
{
  g_autoptr (QfGrid) common = qf_grid_combine (a, QF_GRID_AND, b);

  return qf_grid_count (common);
}

/* Holds the scene to what its caption claims. */
static void
check_proof (const QfProblem *problem, const QfScene *scene)
{
  const QfGrid *proof = marked (scene->overlay, QF_MARK_PROOF);
  g_autoptr (QfSolution) none = qf_fliptile.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) own = qf_answer_new_for_solution (none);
  g_autoptr (QfScene) advice = qf_annotate (
      &(QfComparison){ problem, none, own, .step = QF_STEP_NONE, .detail = QF_DETAIL_ADVICE }, NULL,
      NULL);
  const QfGrid *remedies = marked (advice->overlay, QF_MARK_REMEDY);
  g_autoptr (QfGrid) goal = qf_rules_dup_goal (&problem->rules, problem->size);
  g_autoptr (QfGrid) wrong = qf_grid_combine (problem->cells, QF_GRID_XOR, goal);
  g_autofree char *count = g_strdup_printf ("now %d,", (int) count_common (proof, wrong));

  g_assert_cmpint (count_common (proof, wrong) % 2, ==, 1);
  qf_assert_says (scene->proof, count);
  g_assert_null (advice->proof);
  qf_assert_says (advice->caption, "star");
  if (advice->needs_all_remedies)
    {
      g_autoptr (QfGrid) cells = qf_grid_combine (problem->cells, QF_GRID_XOR, remedies);
      g_autoptr (QfProblem) repaired = qf_problem_with_cells (problem, cells);
      g_autoptr (QfSolution) solution = qf_fliptile.solve (repaired, NULL, NULL);

      g_assert_nonnull (solution->cells);
    }

  for (int i = 0; i < problem->size.rows * problem->size.columns; i++)
    {
      QfCell cell = { i / problem->size.columns, i % problem->size.columns };
      g_autoptr (QfGrid) turned = qf_fliptile.move (problem, cell);
      g_autoptr (QfGrid) cells = qf_grid_copy (problem->cells);
      g_autoptr (QfProblem) changed = NULL;
      g_autoptr (QfSolution) solution = NULL;

      g_assert_cmpint (count_common (proof, turned) % 2, ==, 0);
      qf_grid_toggle (cells, cell);
      changed = qf_problem_with_cells (problem, cells);
      solution = qf_fliptile.solve (changed, NULL, NULL);
      g_assert_cmpint (solution->cells != NULL, ==,
                       !advice->needs_all_remedies && qf_grid_get (remedies, cell));
    }
}

static void
test_impossible (void)
{
  g_autoptr (QfAnswer) answer = qf_model_answer (NULL);
  g_autoptr (QfScene) stuck = stage (STUCK, NULL, NULL, QF_STEP_NONE);

  check_proof (stuck->problem, stuck);
  for (int i = 0; i < 300; i++)
    {
      g_autoptr (QfProblem) problem = qf_model_random_problem (qf_model_random_size (5, 5));
      g_autoptr (QfScene) scene = annotate (problem, answer, NULL, QF_STEP_NONE);
      const QfGrid *flips = marked (scene->overlay, QF_MARK_FLIP);
      g_autoptr (QfGrid) board =
          flips != NULL ? qf_model_play (problem, flips) : qf_grid_ref (problem->cells);
      g_autoptr (QfGrid) goal = qf_rules_dup_goal (&problem->rules, problem->size);

      /* The claim is either proved or refuted. */
      if (scene->proof != NULL)
        check_proof (problem, scene);
      else
        g_assert_true (qf_grid_equal (board, goal));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fliptile/scene/right-answer", test_right_answer);
  g_test_add_func ("/fliptile/scene/walk-through", test_walk_through);
  g_test_add_func ("/fliptile/scene/tiles-left-wrong", test_tiles_left_wrong);
  g_test_add_func ("/fliptile/scene/black-ring", test_black_ring);
  g_test_add_func ("/fliptile/scene/lost-tie", test_lost_tie);
  g_test_add_func ("/fliptile/scene/two-answers", test_two_answers);
  g_test_add_func ("/fliptile/scene/unusable-answers", test_unusable_answers);
  g_test_add_func ("/fliptile/scene/flipped-hole", test_flipped_hole);
  g_test_add_func ("/fliptile/scene/impossible", test_impossible);
  return g_test_run ();
}
