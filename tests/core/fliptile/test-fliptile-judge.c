#include "qf-error.h"
#include "qf-fliptile-model.h"

static QfVerdict *
judge (const char *board, const QfAnswer *answer)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, board);
  g_autoptr (QfSolution) solution = qf_fliptile.solve (problem, NULL, NULL);

  return qf_judge (problem, solution, answer, NULL, NULL);
}

static void
test_samples (void)
{
  static const struct
  {
    const char *board, *answer, *headline;
  } samples[] = {
    { SAMPLE, SAMPLE_BEST, "4 flips" },
    { "11", "01", "1 flip" },
    { "0000/0111/1000/0000", "0000/0000/0111/0010", "4 flips" },
    { "00011", "00001", "1 flip" },
    { "0", "0", "0 flips" },
    { STUCK, NULL, "Impossible" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, samples[i].board);
      g_autoptr (QfSolution) solution = qf_fliptile.solve (problem, NULL, NULL);
      g_autoptr (QfAnswer) answer = qf_model_answer (samples[i].answer);
      g_autoptr (QfVerdict) verdict = qf_judge (problem, solution, answer, NULL, NULL);
      g_autofree char *headline = qf_fliptile.headline (solution);

      g_assert_true (qf_grid_equal (solution->cells, answer->cells));
      g_assert_cmpint (verdict->kind, ==, QF_VERDICT_RIGHT);
      g_assert_cmpstr (headline, ==, samples[i].headline);
    }
}

static void
test_faults (void)
{
  static const struct
  {
    const char *board, *answer;
    QfVerdictKind kind;
    const char *words, *cells;
  } faults[] = {
    { "11", "0/1", QF_VERDICT_MALFORMED, "2 × 1", NULL },
    { "1-1", "111", QF_VERDICT_MALFORMED, "column 2, which is a hole", "010" },
    { "11", NULL, QF_VERDICT_WRONGLY_IMPOSSIBLE, "1 flip solves", "01" },
    { "0", NULL, QF_VERDICT_WRONGLY_IMPOSSIBLE, "all zeros", NULL },
    { "10", "10", QF_VERDICT_MISSED_IMPOSSIBLE, "IMPOSSIBLE", "11" },
    { "111", "100", QF_VERDICT_LEAVES_TILES, "1 tile is still black, at row 1, column 3", "001" },
    { "00011", "11010", QF_VERDICT_NOT_BEST, "3 flips, and the board can be solved in 1", "11010" },
    { "11", "10", QF_VERDICT_NOT_FIRST, "row 1, column 1", "10" },
    { SAMPLE, SAMPLE_TIED, QF_VERDICT_NOT_FIRST, "row 1, column 2", "0100/0000/0000/0000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (QfAnswer) answer = qf_model_answer (faults[i].answer);
      g_autoptr (QfVerdict) verdict = judge (faults[i].board, answer);
      g_autofree char *cells = verdict->cells != NULL ? qf_test_spell (verdict->cells) : NULL;

      g_assert_cmpint (verdict->kind, ==, faults[i].kind);
      qf_assert_says (verdict->sentence, faults[i].words);
      g_assert_cmpstr (cells, ==, faults[i].cells);
    }
}

static void
test_repeated_flips (void)
{
  static const gint64 wasted[] = { 2, G_MAXINT64 };

  for (gsize i = 0; i < G_N_ELEMENTS (wasted); i++)
    {
      g_autoptr (QfAnswer) answer = qf_model_answer ("01");
      g_autoptr (QfVerdict) verdict = NULL;

      answer->repeated = qf_test_grid ("10");
      answer->wasted_flips = wasted[i];
      verdict = judge ("11", answer);
      g_assert_cmpint (verdict->kind, ==, QF_VERDICT_NOT_BEST);
      qf_assert_says (verdict->summary,
                      i == 0 ? "but 2 flips too many" : "but 9223372036854775806");
      qf_assert_says (verdict->sentence, "row 1, column 1 more than once");
      qf_assert_grid (verdict->cells, "10");
    }
}

static QfSolution *
make_unproven (const char *rows, int lower_bound)
{
  QfSolution *solution = qf_solution_new (QF_STATUS_UNPROVEN);

  solution->cells = qf_test_grid (rows);
  solution->cost = qf_grid_count (solution->cells);
  solution->lower_bound = lower_bound;
  return solution;
}

static void
test_against_unproven (void)
{
  static const struct
  {
    const char *board, *found, *answer;
    int bound;
    QfVerdictKind kind;
    const char *summary;
  } rows[] = {
    { SAMPLE, SAMPLE_BEST, SAMPLE_BEST, 2, QF_VERDICT_UNPROVEN, "Works, but not proven best" },
    { SAMPLE, SAMPLE_BEST, SAMPLE_BEST, 4, QF_VERDICT_UNPROVEN, "Works, but not proven best" },
    { SAMPLE, SAMPLE_TIED, SAMPLE_BEST, 2, QF_VERDICT_UNPROVEN, "Works, but not proven best" },
    { SAMPLE, SAMPLE_BEST, SAMPLE_TIED, 2, QF_VERDICT_NOT_FIRST, "Works, but not first" },
    { SAMPLE, SAMPLE_BEST, SAMPLE_TIED, 4, QF_VERDICT_NOT_FIRST, "Shortest, but not first" },
    { "00011", "11010", "00001", 0, QF_VERDICT_UNPROVEN, "Shorter than Quadflip’s" },
    { "00011", "00001", "11010", 0, QF_VERDICT_NOT_BEST, "at least 2 flips too many" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, rows[i].board);
      g_autoptr (QfSolution) solution = make_unproven (rows[i].found, rows[i].bound);
      g_autoptr (QfAnswer) answer = qf_model_answer (rows[i].answer);
      g_autoptr (QfVerdict) verdict = qf_judge (problem, solution, answer, NULL, NULL);

      g_assert_cmpint (verdict->kind, ==, rows[i].kind);
      qf_assert_says (verdict->summary, rows[i].summary);
    }
}

static void
test_unproven_is_labelled (void)
{
  g_autoptr (QfSolution) loose = make_unproven (SAMPLE_BEST, 2);
  g_autoptr (QfSolution) tight = make_unproven (SAMPLE_BEST, 4);
  g_autofree char *headline = qf_fliptile.headline (loose);
  g_autofree char *on_length = qf_fliptile.describe_status (loose);
  g_autofree char *on_tie = qf_fliptile.describe_status (tight);

  g_assert_cmpstr (headline, ==, "4 flips, not proven");
  qf_assert_says (on_length, "At least 2 flips");
  qf_assert_says (on_tie, "not proven");
}

static QfVerdictKind
expect_verdict (const QfProblem *problem, const QfGrid *best, const QfGrid *flips)
{
  g_autoptr (QfGrid) board = qf_model_play (problem, flips);
  g_autoptr (QfGrid) goal = qf_rules_dup_goal (&problem->rules, problem->size);

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (flips, &cell);)
    if (qf_rules_is_hole (&problem->rules, cell))
      return QF_VERDICT_MALFORMED;

  if (best == NULL)
    return QF_VERDICT_MISSED_IMPOSSIBLE;
  if (!qf_grid_equal (board, goal))
    return QF_VERDICT_LEAVES_TILES;
  if (qf_grid_count (flips) > qf_grid_count (best))
    return QF_VERDICT_NOT_BEST;
  return qf_grid_equal (flips, best) ? QF_VERDICT_RIGHT : QF_VERDICT_NOT_FIRST;
}

static void
check_flips (const QfProblem *problem, const QfSolution *solution, const QfGrid *best,
             const QfGrid *flips)
{
  g_autoptr (QfAnswer) answer = qf_answer_new_for_cells (flips);
  g_autoptr (QfVerdict) verdict = qf_judge (problem, solution, answer, NULL, NULL);

  g_assert_cmpint (verdict->kind, ==, expect_verdict (problem, best, flips));
  g_assert_true (verdict->kind == QF_VERDICT_RIGHT || !qf_grid_is_blank (verdict->cells));
}

static void
check_one_cell_changed (const QfProblem *problem, const QfSolution *solution, const QfGrid *best)
{
  for (int row = 0; row < problem->size.rows; row++)
    for (int column = 0; column < problem->size.columns; column++)
      {
        g_autoptr (QfGrid) flips = best != NULL ? qf_grid_copy (best) : qf_grid_new (problem->size);

        qf_grid_toggle (flips, (QfCell){ row, column });
        check_flips (problem, solution, best, flips);
      }
}

static void
test_against_brute_force (void)
{
  g_autoptr (QfAnswer) impossible = qf_model_answer (NULL);

  for (int i = 0; i < 600; i++)
    {
      g_autoptr (QfProblem) ruled = qf_model_random_problem (qf_model_random_size (3, 3 + i % 2));
      g_autoptr (QfProblem) problem =
          qf_problem_new (&qf_fliptile, ruled->cells, i % 3 == 0 ? NULL : &ruled->rules, NULL);
      g_autoptr (QfSolution) solution = qf_fliptile.solve (problem, NULL, NULL);
      g_autoptr (QfVerdict) verdict = qf_judge (problem, solution, impossible, NULL, NULL);
      g_autoptr (GPtrArray) answers = qf_model_list_answers (problem);
      const QfGrid *best = qf_model_pick_best (answers);

      g_assert_cmpint (verdict->kind, ==,
                       best == NULL ? QF_VERDICT_RIGHT : QF_VERDICT_WRONGLY_IMPOSSIBLE);
      for (guint j = 0; j < answers->len; j++)
        check_flips (problem, solution, best, answers->pdata[j]);
      check_one_cell_changed (problem, solution, best);
    }
}

static void
test_sizes (void)
{
  g_autoptr (GError) empty = NULL;
  g_autoptr (GError) huge = NULL;

  g_assert_true (qf_fliptile.check_size ((QfSize){ 1, 4096 }, NULL));
  g_assert_false (qf_fliptile.check_size ((QfSize){ 0, 5 }, &empty));
  g_assert_error (empty, QF_ERROR, QF_ERROR_SIZE);
  g_assert_false (qf_fliptile.check_size ((QfSize){ 5, 4097 }, &huge));
  g_assert_error (huge, QF_ERROR, QF_ERROR_LIMIT);
  g_assert_true (
      qf_size_equal (qf_fliptile.round_size_up ((QfSize){ 7, 9000 }), (QfSize){ 7, 4096 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fliptile/sizes", test_sizes);
  g_test_add_func ("/fliptile/samples", test_samples);
  g_test_add_func ("/fliptile/unproven-is-labelled", test_unproven_is_labelled);
  g_test_add_func ("/fliptile/judge/faults", test_faults);
  g_test_add_func ("/fliptile/judge/repeated-flips", test_repeated_flips);
  g_test_add_func ("/fliptile/judge/against-unproven", test_against_unproven);
  g_test_add_func ("/fliptile/judge/against-brute-force", test_against_brute_force);
  return g_test_run ();
}
