#include "model/qf-settings.h"
#include "qf-test.h"
#include "storage/qf-recent.h"
#include "storage/qf-work.h"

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

static void
assert_label (GMenu *menu, int index, const char *expected)
{
  g_autofree char *label = NULL;

  g_menu_model_get_item_attribute (G_MENU_MODEL (menu), index, "label", "s", &label);
  g_assert_cmpstr (label, ==, expected);
}

static void
test_recent_files (void)
{
  g_autoptr (GSettings) settings = qf_settings_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GFile) again = g_file_new_for_path ("/tests/case_15.in");

  for (int i = 0; i < 20; i++)
    {
      g_autofree char *path = g_strdup_printf ("/tests/case_%d.in", i);
      g_autoptr (GFile) file = g_file_new_for_path (path);

      qf_recent_add (settings, file);
    }
  qf_recent_add (settings, again);
  qf_recent_fill_menu (settings, menu, "win.open-recent");
  g_assert_cmpint (g_menu_model_get_n_items (G_MENU_MODEL (menu)), ==, QF_RECENT_MAX);
  assert_label (menu, 0, "case__15.in — tests");
  assert_label (menu, 5, "case__14.in — tests");

  qf_recent_remove (settings, again);
  qf_recent_fill_menu (settings, menu, "win.open-recent");
  assert_label (menu, 0, "case__19.in — tests");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/work/undo-is-unmodified", test_undo_is_unmodified);
  g_test_add_func ("/work/edit-during-save", test_edit_during_save);
  g_test_add_func ("/work/other-puzzle", test_other_puzzle);
  g_test_add_func ("/work/replaced-example-is-untitled", test_replaced_example_is_untitled);
  g_test_add_func ("/work/recent-files", test_recent_files);
  return g_test_run ();
}
