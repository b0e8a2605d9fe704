#include "qf-draw.h"
#include "qf-history.h"
#include "qf-test.h"

static QfContents *
new_blank (int side)
{
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ side, side });
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_slikar, cells, NULL, NULL);

  return qf_contents_new (problem);
}

static void
record_stroke (QfHistory *history, QfContents **contents, QfCell from, QfCell to)
{
  g_autoptr (QfContents) before = *contents;
  g_autoptr (QfGrid) cells = qf_grid_copy (before->problem->cells);
  g_autoptr (QfProblem) after = NULL;

  qf_draw_line (cells, from, to, (QfBrush){ TRUE, 1 });
  after = qf_problem_with_cells (before->problem, cells);
  *contents = qf_contents_with_problem (before, after);
  qf_history_record (history, before, *contents);
}

static void
test_strokes_cost_what_they_change (void)
{
  g_autoptr (QfHistory) history = qf_history_new (QF_HISTORY_MAX_BYTES);
  g_autoptr (QfContents) contents = new_blank (QF_GRID_MAX_SIDE);

  for (int i = 0; i < 1000; i++)
    record_stroke (history, &contents, (QfCell){ 16 * i, 8 * i }, (QfCell){ 16 * i + 99, 8 * i });

  /* A stroke changes at most 100 words, while a copy of the grid has four million. */
  g_assert_cmpuint (qf_history_get_bytes (history), <, 1000 * 100 * 32);
  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (QfContents) after = contents;

      contents = qf_history_undo (history, after);
    }
  g_assert_true (qf_grid_is_blank (contents->problem->cells));
}

static void
test_cap_drops_the_oldest (void)
{
  g_autoptr (QfHistory) history = qf_history_new (4096);
  g_autoptr (QfContents) contents = new_blank (64);
  int n_undone = 0;

  for (int column = 0; column < 64; column++)
    record_stroke (history, &contents, (QfCell){ 0, column }, (QfCell){ 63, column });
  g_assert_cmpuint (qf_history_get_bytes (history), <=, 4096);

  for (; qf_history_can_undo (history); n_undone++)
    {
      g_autoptr (QfContents) after = contents;

      contents = qf_history_undo (history, after);
    }
  g_assert_cmpint (n_undone, >, 0);
  g_assert_cmpint (n_undone, <, 64);
  g_assert_cmpint (qf_grid_count (contents->problem->cells), ==, 64 * (64 - n_undone));
  g_assert_true (qf_grid_get (contents->problem->cells, (QfCell){ 0, 0 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/strokes-cost-what-they-change", test_strokes_cost_what_they_change);
  g_test_add_func ("/history/cap-drops-the-oldest", test_cap_drops_the_oldest);

  return g_test_run ();
}
