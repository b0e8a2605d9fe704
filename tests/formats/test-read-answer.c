#include "qf-read-answer.h"
#include "qf-test-input.h"
#include "qf-write.h"

static QfAnswer *
read_answer (const QfPuzzle *puzzle, const char *cells, const char *output)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, cells);
  g_autoptr (GBytes) bytes = qf_test_bytes (output);
  g_autoptr (GInputStream) input = qf_test_input_new (bytes, "", 0, 1);
  g_autoptr (QfAnswer) in_pieces = qf_read_answer_stream (input, problem, NULL, NULL);
  QfAnswer *answer = qf_read_answer_bytes (bytes, problem);

  g_assert_cmpstr (in_pieces->remark, ==, answer->remark);
  g_assert_true (qf_grid_equal (in_pieces->cells, answer->cells));
  return answer;
}

static void
test_paintings (void)
{
  static const char *const outputs[] = {
    "3\n10\n01\n",
    "3 10 01",
    "\ufeff3\r\n10 \r\n\r\n\t01\r\n\r\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (outputs); i++)
    {
      g_autoptr (QfAnswer) answer = read_answer (&qf_slikar, "00/00", outputs[i]);

      g_assert_cmpstr (answer->remark, ==, NULL);
      qf_assert_grid (answer->cells, "10/01");
      g_assert_true (answer->states_cost);
      g_assert_cmpint (answer->stated_cost, ==, 3);
    }
}

static void
test_negative_cost (void)
{
  g_autoptr (QfAnswer) answer = read_answer (&qf_slikar, "0", "-1\n0\n");

  g_assert_cmpint (answer->kind, ==, QF_ANSWER_CELLS);
  g_assert_cmpint (answer->stated_cost, ==, -1);
}

static void
test_flips (void)
{
  g_autoptr (QfAnswer) folded = read_answer (&qf_fliptile, "000/000", "1 0\r\n1 0 1 \n 0");
  g_autoptr (QfAnswer) repeated = read_answer (&qf_fliptile, "000/000", "1 2 0\n0 10 3\n");
  g_autoptr (QfAnswer) holed = read_answer (&qf_fliptile, "0-0", "1 - 0\n");

  qf_assert_grid (folded->cells, "101/010");
  g_assert_null (folded->repeated);
  qf_assert_grid (repeated->cells, "100/001");
  qf_assert_grid (repeated->repeated, "010/011");
  g_assert_cmpint (repeated->wasted_flips, ==, 14);
  qf_assert_grid (holed->cells, "100");
}

static void
test_impossible (void)
{
  g_autoptr (QfAnswer) capitals = read_answer (&qf_fliptile, "10", "IMPOSSIBLE\n");
  g_autoptr (QfAnswer) lower = read_answer (&qf_fliptile, "10", "impossible");

  g_assert_cmpint (capitals->kind, ==, QF_ANSWER_IMPOSSIBLE);
  g_assert_null (capitals->remark);
  g_assert_cmpint (lower->kind, ==, QF_ANSWER_IMPOSSIBLE);
  qf_assert_contains (lower->remark, "capitals");
}

static void
test_malformed (void)
{
  static const struct
  {
    const QfPuzzle *puzzle;
    const char *cells, *output, *remark;
  } cases[] = {
    { &qf_slikar, "00/00", " \n", "empty" },
    { &qf_slikar, "00/00", "IMPOSSIBLE",
      "Line 1, column 1: the output must start with the number" },
    { &qf_slikar, "00/00", "01\n10\n", "not “01”" },
    { &qf_slikar, "00/00", "1\n10\n", "Line 3, column 1: the output ends after 1 row of 2" },
    { &qf_slikar, "00/00", "1\n10\n011\n", "Line 3, column 1: row 2 has 3 digits" },
    { &qf_slikar, "00/00", "1\n10\n0\n", "row 2 has 1 digit," },
    { &qf_slikar, "00/00", "1\n1 0\n0 1\n", "no spaces" },
    { &qf_slikar, "00/00", "1\n10\n02\n", "Line 3, column 2: a row holds only" },
    { &qf_slikar, "00/00", "1\n10\n01\ndone\n", "Line 4, column 1: the output goes on" },
    { &qf_slikar, "00/00",
      "\xff\xfe"
      "1",
      "UTF-8" },
    { &qf_fliptile, "00", "01\n", "“01” needs spaces" },
    { &qf_fliptile, "00", "1\n", "ends after 1 number of 2" },
    { &qf_fliptile, "00", "2\n", "ends after 1 number of 2" },
    { &qf_fliptile, "00/00", "11\n10\n", "Line 1, column 1: “11” needs spaces" },
    { &qf_fliptile, "00", "1\u00a00\n", "“1<U+00A0>0” is not" },
    { &qf_slikar, "00/00", "1\n10\u200b\n01\n", "not “<U+200B>”" },
    { &qf_fliptile, "00", "1 -1\n", "Line 1, column 3: “-1” is not a number of flips" },
    { &qf_fliptile, "00", "1 -\n", "“-” is not a number of flips" },
    { &qf_fliptile, "00", "1 99999999999999999999999999\n", "9…” is not a number of flips" },
    { &qf_fliptile, "00", "1 \xe9\x1b\n", "“??” is not" },
    { &qf_fliptile, "00", "1 0 1\n", "Line 1, column 5: the output goes on" },
    { &qf_fliptile, "00", "IMPOSIBLE\n", "nor IMPOSSIBLE" },
    { &qf_fliptile, "00", "IMPOSSIBLE\n0 0\n", "goes on" },
    { &qf_fliptile, "0-", "1 0\n", "has a hole here" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QfAnswer) answer = read_answer (cases[i].puzzle, cases[i].cells, cases[i].output);

      g_assert_cmpint (answer->kind, ==, QF_ANSWER_MALFORMED);
      g_assert_null (answer->cells);
      qf_assert_contains (answer->remark, cases[i].remark);
    }
}

static QfAnswerKind
read_with_tail (const char *tail, gint64 excess)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "11");
  g_autoptr (GBytes) head = qf_test_bytes ("0 1");
  gint64 length = qf_answer_max_bytes (problem) - g_bytes_get_size (head) + excess;
  g_autoptr (GInputStream) input = qf_test_input_new (head, tail, length, G_MAXSIZE);
  g_autoptr (QfAnswer) answer = qf_read_answer_stream (input, problem, NULL, NULL);

  return answer->kind;
}

static void
test_limit (void)
{
  g_assert_cmpint (read_with_tail (" ", 0), ==, QF_ANSWER_CELLS);
  g_assert_cmpint (read_with_tail (" ", 1), ==, QF_ANSWER_MALFORMED);
  g_assert_cmpint (read_with_tail ("\n", QF_TEST_ENDLESS / 2), ==, QF_ANSWER_MALFORMED);
  g_assert_cmpint (read_with_tail ("1", QF_TEST_ENDLESS / 2), ==, QF_ANSWER_MALFORMED);
}

static void
assert_written (const QfPuzzle *puzzle, const char *cells, const QfAnswer *answer, const char *text)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, cells);
  g_autoptr (GBytes) bytes = qf_answer_to_bytes (problem, answer);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

static void
test_written (void)
{
  g_autoptr (QfGrid) cells = qf_test_grid ("10/01");
  g_autoptr (QfAnswer) answer = qf_answer_new_for_cells (cells);
  g_autoptr (QfAnswer) impossible = qf_answer_new (QF_ANSWER_IMPOSSIBLE);

  assert_written (&qf_slikar, "11/11", answer, "2\n10\n01\n");
  assert_written (&qf_fliptile, "1-/11", answer, "1 -\n0 1\n");
  assert_written (&qf_fliptile, "10", impossible, "IMPOSSIBLE\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answer/paintings", test_paintings);
  g_test_add_func ("/answer/negative-cost", test_negative_cost);
  g_test_add_func ("/answer/flips", test_flips);
  g_test_add_func ("/answer/impossible", test_impossible);
  g_test_add_func ("/answer/malformed", test_malformed);
  g_test_add_func ("/answer/limit", test_limit);
  g_test_add_func ("/answer/written", test_written);
  return g_test_run ();
}
