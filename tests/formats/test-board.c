#include "qf-error.h"
#include "qf-test-input.h"
#include "qf-write.h"

#define RULES "size 1 2\nreach plus\nwrap no\ngoal white\n"
#define BOARD "quadflip-board 1\n" RULES "tile-row 1 0\n"
#define RULES_2 "quadflip-board 2\nsize 1 2\nstates 3\nreach plus\nwrap no\ngoal white\n"
#define BOARD_2 RULES_2 "tile-row 2 -\n"

/* Version 1 of the format is promised for ever. Add samples, but never change one. */
typedef struct
{
  const char *name;
  const char *text;
  const char *tiles;
  QfReach reach;
  gboolean wrap;
  QfGoal goal;
  const char *drawn_reach, *drawn_goal;
} Sample;

static const Sample samples[] = {
  { "holes",
    "quadflip-board 1\nsize 2 3\nreach plus\nwrap no\ngoal white\n\n"
    "tile-row 1 - 0\ntile-row - - -\n",
    "1-0/---" },
  { "cross", "quadflip-board 1\nsize 1 2\nreach cross\nwrap no\ngoal white\n\ntile-row 1 0\n", "10",
    QF_REACH_CROSS },
  { "square", "quadflip-board 1\nsize 1 2\nreach square\nwrap no\ngoal white\n\ntile-row 1 0\n",
    "10", QF_REACH_SQUARE },
  { "knight", "quadflip-board 1\nsize 1 2\nreach knight\nwrap no\ngoal white\n\ntile-row 1 0\n",
    "10", QF_REACH_KNIGHT },
  { "lines", "quadflip-board 1\nsize 1 2\nreach lines\nwrap no\ngoal white\n\ntile-row 1 0\n", "10",
    QF_REACH_LINES },
  { "drawn-reach",
    "quadflip-board 1\nsize 1 2\nreach 100/011/010\nwrap no\ngoal white\n\ntile-row 1 0\n", "10",
    QF_REACH_DRAWN, .drawn_reach = "100/011/010" },
  { "wrap", "quadflip-board 1\nsize 1 2\nreach plus\nwrap yes\ngoal white\n\ntile-row 1 0\n", "10",
    .wrap = TRUE },
  { "black-goal", "quadflip-board 1\nsize 1 2\nreach plus\nwrap no\ngoal black\n\ntile-row 1 0\n",
    "10", .goal = QF_GOAL_BLACK },
  { "drawn-goal",
    "quadflip-board 1\nsize 2 2\nreach plus\nwrap no\ngoal drawn\n\n"
    "tile-row 1 0\ntile-row - 0\n\ngoal-row 0 1\ngoal-row - 1\n",
    "10/-0", .goal = QF_GOAL_DRAWN, .drawn_goal = "01/01" },
};

static void
test_sample (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = qf_test_read_text (sample->text, &error);
  g_autoptr (QfProblem) tiles = qf_test_problem (&qf_fliptile, sample->tiles);
  g_autoptr (QfGrid) reach = sample->drawn_reach ? qf_test_grid (sample->drawn_reach) : NULL;
  g_autoptr (QfGrid) goal = sample->drawn_goal ? qf_test_grid (sample->drawn_goal) : NULL;
  QfRules rules = { sample->reach, reach, sample->wrap, sample->goal, goal, tiles->rules.holes };
  g_autoptr (QfProblem) problem = NULL;
  g_autoptr (GBytes) written = NULL;

  g_assert_no_error (error);
  g_assert_false (reading->lossy);
  g_assert_true (qf_grid_equal (reading->cells, tiles->cells));
  g_assert_true (qf_rules_equal (&reading->rules, &rules));

  problem = qf_read_result_to_problem (reading, NULL, &error);
  written = qf_problem_to_bytes (problem);
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), sample->text,
                   strlen (sample->text));
}

/* So is version 2. */
static void
test_version_2 (void)
{
  static const char text[] = "quadflip-board 2\nsize 2 3\nstates 3\nreach none\nwrap no\n"
                             "goal same\ncolours #000000 #1a5fb4 #ffffff\n\n"
                             "tile-row 0 2 1\ntile-row - - -\n\n"
                             "wire 1,1\nwire 2,1 1,1 1,2\nwire 2,3 1,2*2 1,3\n";
  g_autoptr (QfReadResult) reading = qf_test_read_text (text, NULL);
  g_autoptr (QfProblem) problem = qf_read_result_to_problem (reading, NULL, NULL);
  g_autoptr (QfProblem) played = qf_fliptile.play (problem, (QfCell){ 1, 2 });
  g_autoptr (GBytes) written = qf_problem_to_bytes (problem);

  g_assert_cmpint (problem->states.count, ==, 3);
  g_assert_cmphex (problem->states.colours[1], ==, 0x1a5fb4);
  qf_assert_grid (problem->wired, "100/101");
  g_assert_cmpint (qf_grid_get_value (played->cells, (QfCell){ 0, 1 }), ==, 1);
  g_assert_cmpint (qf_grid_get_value (played->cells, (QfCell){ 0, 2 }), ==, 2);
  g_assert_null (qf_fliptile.play (problem, (QfCell){ 0, 1 }));
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text,
                   strlen (text));
}

/* Every cell of the largest board turns every tile, which takes 8 MB to say. */
static void
test_most_wires (void)
{
  QfSize size = { QF_RULES_MAX_WIRED_SIDE, QF_RULES_MAX_WIRED_SIDE };
  g_autoptr (QfWires) wires = qf_wires_new (size, NULL);
  g_autoptr (QfGrid) all = qf_grid_new (size);
  g_autoptr (QfProblem) problem = NULL;
  g_autoptr (GBytes) written = NULL;
  g_autoptr (QfReadResult) reading = NULL;

  qf_grid_fill_value (all, (QfRect){ 0, 0, size.rows, size.columns }, 2);
  for (QfCell cell = { 0, -1 }; qf_grid_find_next (all, &cell);)
    qf_wires_set (wires, cell, all);
  problem =
      qf_problem_new (&qf_fliptile, all, &(QfRules){ .wires = wires, .states.count = 3 }, NULL);
  written = qf_problem_to_bytes (problem);
  reading = qf_read_bytes (written, NULL, NULL);
  g_assert_true (qf_rules_equal (&reading->rules, &problem->rules));
}

static void
test_as_pasted (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = qf_test_read_text (
      "\ufeffMy board\r\n```\r\n  Quadflip-board 1\r\n# small\r\nsize\t1\u00a0 2\r\nreach Plus\r\n"
      "wrap YES \r\ngoal white\r\ntile-row 1   0\r\n```",
      &error);

  g_assert_no_error (error);
  qf_assert_grid (reading->cells, "10");
  g_assert_true (reading->rules.wrap);
  g_assert_true (reading->lossy);
}

static void
test_refusals (void)
{
  static const char *const refusals[][2] = {
    { "quadflip-board 3\n1 2\n1 0\n", "version 3 of the format, and needs a newer Quadflip" },
    { "quadflip-board one\n" RULES "tile-row 1 0\n", "missing or damaged" },
    { "quadflp-board 1\n" RULES "tile-row 1 0\n", "missing or damaged" },
    { RULES "tile-row 1 0\n", "missing or damaged" },
    { "1 0\n" BOARD, "Line 2, column 1: a board with other rules follows" },
    { "quadflip-board 1\nsize 2\n", "Line 2, column 1: the size must be two numbers" },
    { "quadflip-board 1\nsize 1 2\nwrap no\n",
      "Line 3, column 1: the board needs its line “reach" },
    { "quadflip-board 1\nsize 1 2\nreach star\n", "Line 3, column 1: “star” is not a reach" },
    { "quadflip-board 1\nsize 1 2\nreach plus\nwrap 1\n", "one of: no, yes" },
    { "quadflip-board 1\n" RULES "tile-row 1 2\n", "cell 2 of row 1" },
    { "quadflip-board 1\n" RULES "tile-row 1 0 1\n", "row 1 has 3 cells, but the header says 2" },
    { BOARD "wire 1,1 1,2\n", "“wire” needs version 2" },
    { "quadflip-board 1\nsize 1 2\nstates 3\n", "“states” needs version 2" },
    { "quadflip-board 1\nsize 1 2\nreach none\n", "“none” needs version 2" },
    { "quadflip-board 1\nsize 1 2\nreach plus\nwrap no\ngoal same\n", "“same” needs version 2" },
    { "quadflip-board 2\n" RULES, "needs its line “states" },
    { "quadflip-board 2\nsize 1 2\nstates 10\n", "from 2 to 9 states" },
    { RULES_2 "colours #000000 #ffffff\n", "each of the 3 states needs one colour" },
    { RULES_2 "colours #000000 #ffffff red\n", "each of the 3 states needs one colour" },
    { RULES_2 "tile-row 3 -\n", "a state from 0 to 2" },
    { BOARD_2 "wire 1,2 1,1\nwire 1,2\n", "Line 9, column 1: row 1, column 2 is wired twice" },
    { BOARD_2 "wire 1,2 1,1 1,1*2\n", "names row 1, column 1 twice" },
    { BOARD_2 "wire 1,1 1,2\n", "which is a hole" },
    { BOARD_2 "wire 1,1 2,1\n", "off the board" },
    { BOARD_2 "wire 0,1 1,1\n", "off the board" },
    { BOARD_2 "wire 1,1 1,1*3\n", "from 1 to 2" },
    { BOARD_2 "wire 1,1 1,1*0\n", "from 1 to 2" },
    { BOARD_2 "wire 1,1*2 1,1\n", "“1,1*2” does not fit in a wire" },
    { BOARD_2 "wire 1,1 1,1*\n", "“1,1*” does not fit in a wire" },
    { BOARD "tile-row 1 0\n", "Line 7, column 1: the file goes on" },
    { "quadflip-board 1\nsize 1 2\nreach plus\nwrap no\ngoal drawn\ntile-row 1 -\ngoal-row 1 1\n",
      "the same holes" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (qf_test_read_text (refusals[i][0], &error));
      g_assert_error (error, QF_ERROR, QF_ERROR_SYNTAX);
      qf_assert_contains (error->message, refusals[i][1]);
    }
}

/* With any part of its first line lost, or with its end lost, a board is refused. */
static void
test_damage_loses_no_rules (void)
{
  const char *text = samples[G_N_ELEMENTS (samples) - 1].text;
  gsize first_rule = strstr (text, "size") - text;

  for (gsize start = 0; start < first_rule; start++)
    for (gsize end = start + 1; end <= first_rule; end++)
      {
        g_autofree char *damaged = g_strdup_printf ("%.*s%s", (int) start, text, text + end);
        g_autoptr (GBytes) bytes = qf_test_bytes (damaged);

        g_assert_null (qf_read_bytes (bytes, NULL, NULL));
      }

  for (gsize length = 0; length < strlen (text) - 1; length++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (text, length);

      g_assert_null (qf_read_bytes (bytes, NULL, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_strconcat ("/board/version-1/", samples[i].name, NULL);

      g_test_add_data_func (path, &samples[i], test_sample);
    }
  g_test_add_func ("/board/version-2", test_version_2);
  g_test_add_func ("/board/most-wires", test_most_wires);
  g_test_add_func ("/board/as-pasted", test_as_pasted);
  g_test_add_func ("/board/refusals", test_refusals);
  g_test_add_func ("/board/damage-loses-no-rules", test_damage_loses_no_rules);
  return g_test_run ();
}
