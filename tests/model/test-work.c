#include "qf-test.h"
#include "qf-work.h"

static QfWork *
make_work (const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (QfSource) source = qf_source_new ("a.in", file);
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, "10/01");

  return qf_work_new (problem, source);
}

static void
edit (QfWork *work, const QfPuzzle *puzzle, const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, rows);

  qf_document_edit (qf_work_get_document (work), problem);
}

static void
test_undo_is_unmodified (void)
{
  g_autoptr (QfWork) work = make_work ("/a.in");

  g_assert_false (qf_work_is_modified (work));
  edit (work, &qf_slikar, "11/01");
  g_assert_true (qf_work_is_modified (work));
  qf_document_undo (qf_work_get_document (work));
  g_assert_false (qf_work_is_modified (work));
}

static void
test_edit_during_save (void)
{
  g_autoptr (QfWork) work = make_work ("/a.in");
  g_autoptr (QfProblem) saving = NULL;

  edit (work, &qf_slikar, "11/01");
  saving = qf_problem_ref (qf_work_get_problem (work));
  edit (work, &qf_slikar, "11/11");
  qf_work_mark_saved (work, saving, qf_work_get_source (work));
  g_assert_true (qf_work_is_modified (work));
  qf_document_undo (qf_work_get_document (work));
  g_assert_false (qf_work_is_modified (work));
}

static void
test_other_puzzle (void)
{
  g_autoptr (QfWork) text = make_work ("/a.in");
  g_autoptr (QfWork) example = make_work (NULL);

  edit (text, &qf_fliptile, "10/01");
  edit (example, &qf_fliptile, "10/01");
  g_assert_true (qf_work_is_modified (text));
  g_assert_false (qf_work_is_modified (example));
  edit (example, &qf_fliptile, "1-/01");
  g_assert_true (qf_work_is_modified (example));
}

static void
test_replaced_example_is_untitled (void)
{
  g_autoptr (QfWork) text = make_work ("/a.in");
  g_autoptr (QfWork) example = make_work (NULL);
  const QfSource *named = qf_work_get_source (example);

  edit (example, &qf_slikar, "11/01");
  g_assert_true (qf_work_get_source (example) == named);
  edit (example, &qf_fliptile, "111");
  g_assert_cmpstr (qf_work_get_source (example)->name, ==, "Untitled");
  qf_document_undo (qf_work_get_document (example));
  g_assert_true (qf_work_get_source (example) == named);

  edit (text, &qf_fliptile, "111");
  g_assert_nonnull (qf_work_get_source (text)->file);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/work/undo-is-unmodified", test_undo_is_unmodified);
  g_test_add_func ("/work/edit-during-save", test_edit_during_save);
  g_test_add_func ("/work/other-puzzle", test_other_puzzle);
  g_test_add_func ("/work/replaced-example-is-untitled", test_replaced_example_is_untitled);
  return g_test_run ();
}
