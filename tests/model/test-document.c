#include "qf-document.h"
#include "qf-draw.h"
#include "qf-history.h"
#include "qf-test.h"

static QfDocument *
new_document (const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, rows);

  return qf_document_new (problem);
}

static void
apply (void (*change) (QfDocument *, const QfProblem *), QfDocument *document, const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, rows);

  change (document, problem);
}

#define assert_holds(document, rows)                                                               \
  qf_assert_grid (qf_document_get_problem (document)->cells, rows)

static void
test_drafts_are_one_step (void)
{
  g_autoptr (QfDocument) document = new_document ("000");

  apply (qf_document_draft, document, "100");
  apply (qf_document_draft, document, "110");
  assert_holds (document, "110");
  g_assert_false (qf_document_get_can_undo (document));

  qf_document_commit (document);
  qf_document_undo (document);
  assert_holds (document, "000");
  g_assert_false (qf_document_get_can_undo (document));

  qf_document_redo (document);
  assert_holds (document, "110");
}

static void
test_discard (void)
{
  g_autoptr (QfDocument) document = new_document ("000");

  apply (qf_document_draft, document, "100");
  qf_document_discard (document);
  qf_document_commit (document);
  assert_holds (document, "000");
  g_assert_false (qf_document_get_can_undo (document));
}

static void
test_edit_forgets_redo (void)
{
  g_autoptr (QfDocument) document = new_document ("000");

  apply (qf_document_edit, document, "100");
  qf_document_undo (document);
  apply (qf_document_edit, document, "000");
  g_assert_true (qf_document_get_can_redo (document));

  apply (qf_document_edit, document, "001");
  g_assert_false (qf_document_get_can_redo (document));
  g_assert_cmpuint (qf_document_get_depth (document), ==, 1);
}

static void
test_reset (void)
{
  g_autoptr (QfDocument) document = new_document ("000");

  apply (qf_document_edit, document, "100");
  apply (qf_document_reset, document, "11/11");
  assert_holds (document, "11/11");
  g_assert_false (qf_document_get_can_undo (document));
}

/* Mostly other cells; sometimes another puzzle, size or rule. */
static QfProblem *
random_successor (const QfProblem *problem)
{
  int side = 1 << g_test_rand_int_range (0, 7);
  QfSize size = g_test_rand_int_range (0, 4) == 0 ? (QfSize){ side, side } : problem->size;
  g_autoptr (QfGrid) cells = qf_test_random_grid (size, g_test_rand_double ());

  if (g_test_rand_int_range (0, 4) == 0)
    return qf_problem_new (&qf_fliptile, cells, &(QfRules){ .wrap = TRUE }, NULL);
  return qf_problem_new (g_test_rand_int_range (0, 4) == 0 ? &qf_fliptile : &qf_slikar, cells, NULL,
                         NULL);
}

static void
test_undo_retraces_every_edit (void)
{
  g_autoptr (QfDocument) document = new_document ("00/00");
  g_autoptr (GPtrArray) trail = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_problem_unref);

  g_ptr_array_add (trail, qf_problem_ref (qf_document_get_problem (document)));
  while (trail->len < 300)
    {
      g_autoptr (QfProblem) next = random_successor (qf_document_get_problem (document));

      if (!qf_problem_equal (next, qf_document_get_problem (document)))
        g_ptr_array_add (trail, qf_problem_ref (next));
      qf_document_edit (document, next);
    }

  for (guint i = trail->len; i-- > 0; qf_document_undo (document))
    g_assert_true (qf_problem_equal (qf_document_get_problem (document), trail->pdata[i]));
  for (guint i = 0; i < trail->len; i++, qf_document_redo (document))
    g_assert_true (qf_problem_equal (qf_document_get_problem (document), trail->pdata[i]));
}

static QfProblem *
new_blank (int side)
{
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ side, side });

  return qf_problem_new (&qf_slikar, cells, NULL, NULL);
}

static void
record_stroke (QfHistory *history, QfProblem **problem, QfCell from, QfCell to)
{
  g_autoptr (QfProblem) before = *problem;
  g_autoptr (QfGrid) cells = qf_grid_copy (before->cells);

  qf_draw_line (cells, from, to, (QfBrush){ TRUE, 1 });
  *problem = qf_problem_with_cells (before, cells);
  qf_history_record (history, before, *problem);
}

static void
test_strokes_cost_what_they_change (void)
{
  g_autoptr (QfHistory) history = qf_history_new (QF_HISTORY_MAX_BYTES);
  g_autoptr (QfProblem) problem = new_blank (QF_GRID_MAX_SIDE);

  for (int i = 0; i < 1000; i++)
    record_stroke (history, &problem, (QfCell){ 16 * i, 8 * i }, (QfCell){ 16 * i + 99, 8 * i });

  /* A stroke changes at most 100 words, while a copy of the grid has four million. */
  g_assert_cmpuint (qf_history_get_bytes (history), <, 1000 * 100 * 32);
  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (QfProblem) after = problem;

      problem = qf_history_undo (history, after);
    }
  g_assert_true (qf_grid_is_blank (problem->cells));
}

static void
test_cap_drops_the_oldest (void)
{
  g_autoptr (QfHistory) history = qf_history_new (4096);
  g_autoptr (QfProblem) problem = new_blank (64);
  int n_undone = 0;

  for (int column = 0; column < 64; column++)
    record_stroke (history, &problem, (QfCell){ 0, column }, (QfCell){ 63, column });
  g_assert_cmpuint (qf_history_get_bytes (history), <=, 4096);

  for (; qf_history_can_undo (history); n_undone++)
    {
      g_autoptr (QfProblem) after = problem;

      problem = qf_history_undo (history, after);
    }
  g_assert_cmpint (n_undone, >, 0);
  g_assert_cmpint (n_undone, <, 64);
  g_assert_cmpint (qf_grid_count (problem->cells), ==, 64 * (64 - n_undone));
  g_assert_true (qf_grid_get (problem->cells, (QfCell){ 0, 0 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/document/drafts-are-one-step", test_drafts_are_one_step);
  g_test_add_func ("/document/discard", test_discard);
  g_test_add_func ("/document/edit-forgets-redo", test_edit_forgets_redo);
  g_test_add_func ("/document/reset", test_reset);
  g_test_add_func ("/document/undo-retraces-every-edit", test_undo_retraces_every_edit);
  g_test_add_func ("/history/strokes-cost-what-they-change", test_strokes_cost_what_they_change);
  g_test_add_func ("/history/cap-drops-the-oldest", test_cap_drops_the_oldest);

  return g_test_run ();
}
