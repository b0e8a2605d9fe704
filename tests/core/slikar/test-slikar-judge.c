#include "oracle.h"

#define NO_NUMBER G_MININT

static QfVerdict *
judge (const QfProblem *problem, const QfSolution *solution, const QfGrid *painting, gint64 stated)
{
  g_autoptr (QfAnswer) answer = qf_answer_new_for_cells (painting);

  answer->states_cost = stated != NO_NUMBER;
  answer->stated_cost = stated;
  return qf_judge (problem, solution, answer, NULL, NULL);
}

static void
assert_shows_repair (const QfVerdict *verdict, const QfGrid *painting, int n_changes)
{
  g_autoptr (QfGrid) repaired = NULL;
  QfCell first = { 0, -1 };

  g_assert_cmpint (verdict->kind, ==, QF_VERDICT_UNPAINTABLE);
  g_assert_cmpint (qf_grid_count (verdict->cells), ==, n_changes);
  repaired = qf_grid_combine (painting, QF_GRID_XOR, verdict->cells);
  g_assert_true (oracle_is_legal (repaired));

  qf_grid_find_next (verdict->cells, &first);
  g_assert_true (qf_rect_contains (verdict->square, first));
  g_assert_cmpint (oracle_solve (painting, verdict->square).cost, >, 0);
}

/* Every possible 4 × 4 answer, each against an ideal of its own. */
static void
test_every_4x4_answer (void)
{
  for (guint pixels = 0; pixels < N_PICTURES_4X4; pixels++)
    {
      guint ideal = g_test_rand_int_range (0, N_PICTURES_4X4);
      g_autoptr (QfProblem) problem = take_as_problem (oracle_unpack_4x4 (ideal));
      g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
      g_autoptr (QfGrid) painting = oracle_unpack_4x4 (pixels);
      int cost = __builtin_popcount (pixels ^ ideal);
      int stated = cost + g_test_rand_int_range (-1, 2);
      g_autoptr (QfVerdict) verdict = judge (problem, solution, painting, stated);
      int n_changes = oracle_try_all_4x4 (pixels, NULL);

      if (n_changes > 0)
        assert_shows_repair (verdict, painting, n_changes);
      else if (stated != cost)
        g_assert_cmpint (verdict->kind, ==, QF_VERDICT_WRONG_NUMBER);
      else if (cost > oracle_try_all_4x4 (ideal, NULL))
        g_assert_cmpint (verdict->kind, ==, QF_VERDICT_NOT_BEST);
      else
        g_assert_cmpint (verdict->kind, ==, QF_VERDICT_RIGHT);
    }
}

/* How much worse than the best the choice of @painting in @area is; 0 if it is not cut there. */
static int
find_loss (const QfGrid *painting, const QfGrid *ideal, QfRect area)
{
  int half = area.rows / 2;
  int cost = 0;

  if (oracle_solve (painting, area).cost > 0)
    return 0;

  for (int i = 0; i < 4; i++)
    {
      QfRect quadrant = { area.row + i / 2 * half, area.column + i % 2 * half, half, half };
      int painted = oracle_solve (painting, quadrant).blacks;
      OracleResult wanted = oracle_solve (ideal, quadrant);

      cost += painted % (half * half) == 0 ? ABS (painted - wanted.blacks) : wanted.cost;
    }
  return cost - oracle_solve (ideal, area).cost;
}

static QfRect
find_first_loss (const QfGrid *painting, const QfGrid *ideal)
{
  int size = qf_grid_get_size (ideal).rows;

  for (int side = size; side > 1; side /= 2)
    for (int row = 0; row < size; row += side)
      for (int column = 0; column < size; column += side)
        if (find_loss (painting, ideal, (QfRect){ row, column, side, side }) > 0)
          return (QfRect){ row, column, side, side };
  return (QfRect){ 0 };
}

/* A best painting of a slightly different ideal is legal, and goes wrong at any depth. */
static void
test_first_bad_choice (void)
{
  for (int round = 0; round < 600; round++)
    {
      g_autoptr (QfProblem) problem = generate_problem ("patchy", 2 << round % 5);
      g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
      g_autoptr (QfGrid) noise = qf_test_random_grid (problem->size, 0.1);
      g_autoptr (QfProblem) other =
          take_as_problem (qf_grid_combine (problem->cells, QF_GRID_XOR, noise));
      g_autoptr (QfSolution) guess = qf_slikar.solve (other, NULL, NULL);
      g_autoptr (QfVerdict) verdict = judge (problem, solution, guess->cells, NO_NUMBER);
      QfRect square = find_first_loss (guess->cells, problem->cells);

      g_assert_cmpmem (&verdict->square, sizeof square, &square, sizeof square);
      g_assert_cmpint (verdict->kind, ==,
                       qf_rect_is_empty (square) ? QF_VERDICT_RIGHT : QF_VERDICT_NOT_BEST);
      if (verdict->kind == QF_VERDICT_RIGHT)
        continue;

      g_assert_cmpint (qf_explanation_get_loss (verdict->wrong_choice), ==,
                       find_loss (guess->cells, problem->cells, square));
      if (verdict->cells == NULL)
        continue;

      g_assert_cmpint (qf_grid_count (verdict->cells), ==,
                       oracle_count_differences (guess->cells, problem->cells) - solution->cost);
      for (QfCell cell = { 0, -1 }; qf_grid_find_next (verdict->cells, &cell);)
        {
          g_assert_true (qf_rect_contains (square, cell));
          g_assert_cmpint (qf_grid_get (guess->cells, cell), !=,
                           qf_grid_get (problem->cells, cell));
        }
    }
}

/* One pixel is marked, and changing it gives a right answer. Any other such pixel could have been
 * the stray just as well, but if the answer was Quadflip's own, it is the stray that is marked. */
static void
assert_finds_stray (const QfProblem *problem, const QfSolution *solution, const QfGrid *right,
                    QfCell stray)
{
  g_autoptr (QfGrid) painting = qf_grid_copy (right);
  g_autoptr (QfGrid) mended = NULL;
  g_autoptr (QfVerdict) verdict = NULL;
  g_autoptr (QfVerdict) second_verdict = NULL;

  qf_grid_toggle (painting, stray);
  verdict = judge (problem, solution, painting, solution->cost);
  g_assert_cmpint (verdict->kind, ==,
                   oracle_is_legal (painting) ? QF_VERDICT_WRONG_NUMBER : QF_VERDICT_UNPAINTABLE);
  g_assert_cmpint (qf_grid_count (verdict->cells), ==, 1);

  mended = qf_grid_combine (painting, QF_GRID_XOR, verdict->cells);
  second_verdict = judge (problem, solution, mended, solution->cost);
  g_assert_cmpint (second_verdict->kind, ==, QF_VERDICT_RIGHT);
  if (right == solution->cells)
    g_assert_true (qf_grid_get (verdict->cells, stray));
}

static void
test_every_stray (void)
{
  for (const QfGenerator *kind = qf_slikar.kinds; kind->name != NULL; kind++)
    for (int side = 8; side <= 32; side *= 2)
      {
        g_autoptr (QfProblem) problem = generate_problem (kind->name, side);
        g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
        g_autoptr (QfGrid) other = NULL;
        QfCount count;

        qf_slikar.count_best (problem, solution, NULL, &count);
        other = qf_slikar.nth_best (problem, solution, qf_count_saturate (count) - 1, NULL, NULL);
        for (int i = 0; i < side * side; i++)
          {
            assert_finds_stray (problem, solution, solution->cells, (QfCell){ i / side, i % side });
            assert_finds_stray (problem, solution, other, (QfCell){ i / side, i % side });
          }
      }
}

static void
test_strays_at_512 (void)
{
  g_autoptr (QfProblem) problem = generate_problem ("random", 512);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);

  for (int round = 0; round < 50; round++)
    assert_finds_stray (problem, solution, solution->cells,
                        (QfCell){ g_test_rand_int_range (0, 512), g_test_rand_int_range (0, 512) });
}

static void
test_words (void)
{
  static const struct
  {
    const char *ideal, *painting;
    int stated;
    const char *summary, *sentence;
  } rows[] = {
    { SAMPLE_1, "0001/0001/0011/1111", 1, "Right",
      "The painting follows the rule, and none comes closer." },
    { SAMPLE_2, "0011/0011/0111/1110", 6, "Right",
      "The painting follows the rule, and none comes closer. It is unlike Quadflip’s, but any best "
      "painting is right." },
    { SAMPLE_1, "0001/0001/0011/1111", -2, "Wrong number",
      "The answer says -2, but its painting differs from the ideal in 1 pixel. The painting is a "
      "best one, so only the number is wrong." },
    { SAMPLE_1, "0001/0001/0011/1011", 1, "Right number, wrong painting",
      "The answer says 1, but its painting differs from the ideal in 2 pixels. The stated number "
      "is the best possible, so the error is in the printed painting. The first wrong "
      "choice, in the 2 × 2 square at row 3, column 1, costs 1 extra pixel." },
    { SAMPLE_1, "0011/0001/0011/1011", 0, "Wrong number and painting",
      "The answer says 0, but its painting differs from the ideal in 3 pixels. The best possible "
      "is 1. The first wrong choice, in the 2 × 2 square at row 1, column 3, costs 1 extra pixel. "
      "Later choices cost 1 more." },
    { SAMPLE_1, "0001/0001/0011/1011", 2, "2 pixels differ, 1 too many",
      "The painting differs from the ideal in 2 pixels, and a best one in 1. The first wrong "
      "choice, in the 2 × 2 square at row 3, column 1, costs 1 extra pixel." },
    { "00/00", "00/00", 1, "Cannot be painted",
      "The 2 × 2 square at row 1, column 1 is all white, but needs a black pixel. Changing 1 pixel "
      "would make the painting follow the rule. The stated number is the best possible, so the "
      "error is in the printed painting." },
    { SAMPLE_1, SAMPLE_1, 0, "Cannot be painted",
      "The pixel at row 4, column 4 is white, in the quadrant that should be all black in the "
      "4 × 4 square at row 1, column 1. Changing 1 pixel would make the painting follow the "
      "rule." },
    { "00/00", "00/00", 0, "Cannot be painted",
      "The 2 × 2 square at row 1, column 1 is all white, but needs a black pixel. Changing 1 pixel "
      "would make the painting follow the rule." },
    { "1", "0", 1, "1 pixel differs, 1 too many",
      "The painting differs from the ideal in 1 pixel, and a best one in 0." },
    { SAMPLE_1, "01/11", 1, "Wrong format", "The answer is 2 × 2, but the grid is 4 × 4." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, rows[i].ideal);
      g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
      g_autoptr (QfGrid) painting = qf_test_grid (rows[i].painting);
      g_autoptr (QfVerdict) verdict = judge (problem, solution, painting, rows[i].stated);

      g_assert_cmpstr (verdict->summary, ==, rows[i].summary);
      g_assert_cmpstr (verdict->sentence, ==, rows[i].sentence);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/slikar/judge/every-4x4-answer", test_every_4x4_answer);
  g_test_add_func ("/slikar/judge/first-bad-choice", test_first_bad_choice);
  g_test_add_func ("/slikar/judge/every-stray", test_every_stray);
  g_test_add_func ("/slikar/judge/strays-at-512", test_strays_at_512);
  g_test_add_func ("/slikar/judge/words", test_words);
  return g_test_run ();
}
