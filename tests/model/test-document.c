#include "qf-document.h"
#include "qf-error.h"
#include "qf-test.h"

static QfDocument *
new_document (const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, rows);

  return qf_document_new (problem, NULL);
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
  g_assert_false (qf_document_can_undo (document));

  qf_document_commit (document);
  qf_document_undo (document);
  assert_holds (document, "000");
  g_assert_false (qf_document_can_undo (document));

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
  g_assert_false (qf_document_can_undo (document));
}

static void
test_edit_forgets_redo (void)
{
  g_autoptr (QfDocument) document = new_document ("000");

  apply (qf_document_edit, document, "100");
  qf_document_undo (document);
  apply (qf_document_edit, document, "000");
  g_assert_true (qf_document_can_redo (document));

  apply (qf_document_edit, document, "001");
  g_assert_false (qf_document_can_redo (document));
  g_assert_cmpuint (qf_document_get_depth (document), ==, 1);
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

#define get_answers(document) (qf_document_get_contents (document)->answers)
#define get_view_options(document) (&qf_document_get_contents (document)->view_options)

static QfAnswerSource *
new_drawing (const char *rows)
{
  g_autoptr (QfGrid) cells = qf_test_grid (rows);

  return qf_answer_source_new_drawn ("drawn", cells);
}

static void
test_answers_are_undone (void)
{
  g_autoptr (QfDocument) document = new_document ("000");
  g_autoptr (QfAnswerSource) first = new_drawing ("100");
  g_autoptr (QfAnswerSource) second = new_drawing ("010");

  qf_document_add_answers (document, (QfAnswerSource *[]){ first, second }, 2, NULL);
  qf_document_compare_with (document, first->id);
  qf_document_remove_answer (document, first->id);
  g_assert_cmpuint (get_answers (document)->len, ==, 1);
  g_assert_cmpuint (get_view_options (document)->reference, ==, QF_NO_ANSWER);

  qf_document_undo (document);
  g_assert_true (get_answers (document)->pdata[0] == first);
  g_assert_cmpuint (get_view_options (document)->shown, ==, second->id);
  g_assert_cmpuint (get_view_options (document)->reference, ==, first->id);

  qf_document_undo (document);
  g_assert_cmpuint (get_answers (document)->len, ==, 0);
  g_assert_cmpuint (get_view_options (document)->shown, ==, QF_OWN_ANSWER);
  qf_document_redo (document);
  g_assert_cmpuint (get_answers (document)->len, ==, 2);
}

static void
test_too_many_answers (void)
{
  g_autoptr (QfDocument) document = new_document ("0");
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();
  g_autoptr (GError) error = NULL;

  while (answers->len <= QF_MAX_ANSWERS)
    g_ptr_array_add (answers, new_drawing ("1"));
  qf_document_add_answers (document, (QfAnswerSource **) answers->pdata, answers->len, &error);
  g_assert_error (error, QF_ERROR, QF_ERROR_LIMIT);
  g_assert_cmpuint (get_answers (document)->len, ==, 0);
  g_assert_true (
      qf_document_add_answers (document, (QfAnswerSource **) answers->pdata, QF_MAX_ANSWERS, NULL));
}

static void
test_output_is_no_work (void)
{
  g_autoptr (QfDocument) document = new_document ("000");
  g_autoptr (QfAnswerSource) drawn = new_drawing ("100");
  g_autoptr (QfAnswerSource) crash = qf_answer_source_new_failure ("a.out", "Crashed", "");

  qf_document_show_output (document, crash);
  g_assert_false (qf_document_is_modified (document));
  g_assert_false (qf_document_can_undo (document));

  qf_document_add_answers (document, &drawn, 1, NULL);
  qf_document_undo (document);
  g_assert_cmpuint (get_answers (document)->len, ==, 0);
}

static QfDocument *
open_document (const char *path, QfFormat format)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (QfOrigin) origin = qf_origin_new ("a.in", file);
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, "10/01");
  g_autoptr (QfContents) contents = qf_contents_new (problem);

  origin->format = format;
  return qf_document_new_saved (contents, origin);
}

static void
save (QfDocument *document)
{
  qf_document_mark_saved (document, qf_document_get_contents (document),
                          qf_document_get_origin (document));
}

static guint
count_left_out (QfDocument *document, QfFormat format)
{
  g_autoptr (GPtrArray) answers = qf_document_list_left_out (document, format);

  return answers->len;
}

static void
test_answers_are_unsaved (void)
{
  g_autoptr (QfDocument) document = open_document ("/a.in", QF_FORMAT_TEXT);
  g_autoptr (GFile) file = g_file_new_for_path ("/a.out");
  g_autoptr (GBytes) text = g_bytes_new_static ("0", 1);
  g_autoptr (QfAnswerSource) followed = qf_answer_source_new_from_file ("a.out", file, text);
  g_autoptr (QfAnswerSource) pasted = qf_answer_source_new_pasted ("pasted", text);

  qf_document_add_answers (document, &followed, 1, NULL);
  g_assert_false (qf_document_is_modified (document));
  qf_document_add_answers (document, &pasted, 1, NULL);
  g_assert_true (qf_document_is_modified (document));
  g_assert_cmpuint (count_left_out (document, QF_FORMAT_TEXT), ==, 1);
  g_assert_cmpuint (count_left_out (document, QF_FORMAT_DOCUMENT), ==, 0);

  /* The grid's file holds neither, but one of them has a file of its own. */
  save (document);
  g_assert_true (qf_document_is_modified (document));
  g_assert_cmpuint (count_left_out (document, QF_FORMAT_TEXT), ==, 1);
  qf_document_remove_answer (document, pasted->id);
  g_assert_false (qf_document_is_modified (document));
}

static void
test_new_text_is_unsaved (void)
{
  g_autoptr (QfDocument) document = open_document ("/a.quadflip", QF_FORMAT_DOCUMENT);
  g_autoptr (GFile) file = g_file_new_for_path ("/a.out");
  g_autoptr (GBytes) old = g_bytes_new_static ("0", 1);
  g_autoptr (GBytes) new = g_bytes_new_static ("1", 1);
  g_autoptr (QfAnswerSource) followed = qf_answer_source_new_from_file ("a.out", file, old);

  qf_document_add_answers (document, &followed, 1, NULL);
  save (document);
  qf_document_show_answer (document, QF_OWN_ANSWER);
  g_assert_false (qf_document_is_modified (document));
  qf_document_update_text (document, followed->id, new);
  g_assert_true (qf_document_is_modified (document));
  g_assert_cmpuint (qf_document_get_depth (document), ==, 1);
}

static void
edit (QfDocument *document, const QfPuzzle *puzzle, const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, rows);

  qf_document_edit (document, problem);
}

static void
test_undo_is_unmodified (void)
{
  g_autoptr (QfDocument) document = open_document ("/a.in", QF_FORMAT_TEXT);

  g_assert_false (qf_document_is_modified (document));
  edit (document, &qf_slikar, "11/01");
  g_assert_true (qf_document_is_modified (document));
  qf_document_undo (document);
  g_assert_false (qf_document_is_modified (document));
}

static void
test_edit_during_save (void)
{
  g_autoptr (QfDocument) document = open_document ("/a.in", QF_FORMAT_TEXT);
  g_autoptr (QfContents) saving = NULL;

  edit (document, &qf_slikar, "11/01");
  saving = qf_contents_ref (qf_document_get_contents (document));
  edit (document, &qf_slikar, "11/11");
  qf_document_mark_saved (document, saving, qf_document_get_origin (document));
  g_assert_true (qf_document_is_modified (document));
  qf_document_undo (document);
  g_assert_false (qf_document_is_modified (document));
}

static void
test_other_puzzle (void)
{
  g_autoptr (QfDocument) text = open_document ("/a.in", QF_FORMAT_TEXT);
  g_autoptr (QfDocument) example = open_document (NULL, QF_FORMAT_TEXT);

  edit (text, &qf_fliptile, "10/01");
  edit (example, &qf_fliptile, "10/01");
  g_assert_true (qf_document_is_modified (text));
  g_assert_false (qf_document_is_modified (example));
  edit (example, &qf_fliptile, "1-/01");
  g_assert_true (qf_document_is_modified (example));
}

static void
test_replaced_example_is_untitled (void)
{
  g_autoptr (QfDocument) text = open_document ("/a.in", QF_FORMAT_TEXT);
  g_autoptr (QfDocument) example = open_document (NULL, QF_FORMAT_TEXT);
  const QfOrigin *named = qf_document_get_origin (example);

  edit (example, &qf_slikar, "11/01");
  g_assert_true (qf_document_get_origin (example) == named);
  edit (example, &qf_fliptile, "111");
  g_assert_cmpstr (qf_document_get_origin (example)->name, ==, "Untitled");
  qf_document_undo (example);
  g_assert_true (qf_document_get_origin (example) == named);

  edit (text, &qf_fliptile, "111");
  g_assert_nonnull (qf_document_get_origin (text)->file);
}

static void
add_file_answer (QfDocument *document, const char *path)
{
  g_autoptr (GBytes) text = g_bytes_new_static ("0\n", 2);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (QfAnswerSource) answer = qf_answer_source_new_stored (name, path, text);

  g_assert_true (qf_document_add_answers (document, &answer, 1, NULL));
}

static void
assert_names (QfDocument *document, const char *expected)
{
  GPtrArray *answers = qf_document_get_contents (document)->answers;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < answers->len; i++)
    g_string_append_printf (names, "%s;", ((QfAnswerSource *) answers->pdata[i])->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_answer_names (void)
{
  g_autoptr (QfDocument) document = qf_document_new_blank (&qf_slikar);
  guint first;

  add_file_answer (document, "/class/a/out/03.out");
  first = qf_document_get_contents (document)->view_options.shown;
  add_file_answer (document, "/class/a/out/103.out");
  assert_names (document, "03.out;103.out;");
  add_file_answer (document, "/class/b/03.out");
  assert_names (document, "out/03.out;103.out;b/03.out;");

  qf_document_rename_answer (document, first, " ");
  qf_document_rename_answer (document, first, "mine");
  add_file_answer (document, "/class/c/out/03.out");
  assert_names (document, "mine;103.out;b/03.out;c/out/03.out;");

  for (int i = 0; i < 3; i++)
    qf_document_undo (document);
  assert_names (document, "03.out;103.out;");
}

static void
test_answers_with_one_path (void)
{
  g_autoptr (QfDocument) blank = new_document ("000");
  g_autoptr (GBytes) text = g_bytes_new_static ("0", 1);
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();
  g_autoptr (QfContents) both = NULL;
  g_autoptr (QfContents) changed = NULL;
  g_autoptr (QfAnswerSource) renamed = NULL;

  g_ptr_array_add (answers, qf_answer_source_new_stored ("first", "/a.out", text));
  g_ptr_array_add (answers, qf_answer_source_new_stored ("second", "/a.out", text));
  both = qf_contents_with_answers (qf_document_get_contents (blank), answers);
  renamed = qf_answer_source_with_name (answers->pdata[1], "renamed");
  changed = qf_contents_with_answer (both, renamed);
  g_assert_true (changed->answers->pdata[0] == answers->pdata[0]);
  g_assert_true (changed->answers->pdata[1] == renamed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/document/drafts-are-one-step", test_drafts_are_one_step);
  g_test_add_func ("/document/discard", test_discard);
  g_test_add_func ("/document/edit-forgets-redo", test_edit_forgets_redo);
  g_test_add_func ("/document/undo-retraces-every-edit", test_undo_retraces_every_edit);
  g_test_add_func ("/document/answers-are-undone", test_answers_are_undone);
  g_test_add_func ("/document/answers-with-one-path", test_answers_with_one_path);
  g_test_add_func ("/document/too-many-answers", test_too_many_answers);
  g_test_add_func ("/document/output-is-no-work", test_output_is_no_work);
  g_test_add_func ("/document/answers-are-unsaved", test_answers_are_unsaved);
  g_test_add_func ("/document/new-text-is-unsaved", test_new_text_is_unsaved);
  g_test_add_func ("/document/undo-is-unmodified", test_undo_is_unmodified);
  g_test_add_func ("/document/edit-during-save", test_edit_during_save);
  g_test_add_func ("/document/other-puzzle", test_other_puzzle);
  g_test_add_func ("/document/replaced-example-is-untitled", test_replaced_example_is_untitled);
  g_test_add_func ("/document/answer-names", test_answer_names);

  return g_test_run ();
}
