/* What each list of files, and each pasted text, is taken to mean. */

#include <glib/gstdio.h>

#include "qf-classify.h"
#include "qf-grid-folder.h"
#include "qf-test-files.h"
#include "qf-test.h"

#define PICTURE "4\n0001\n0001\n0011\n1110\n"
#define RIGHT "1\n0001\n0001\n0011\n1111\n"
#define WRONG "2\n0001\n0001\n0011\n1111\n"

typedef struct
{
  const char *path;
  const char *on_disk; /* names parted by spaces; content_for() gives each its content */
  const char *opened;
  gboolean has_grid;
  QfOpenKind kind;
  const char *expected; /* the name of the grid, then its answers or the files of its folder */
  gboolean wants_answers;
} Case;

static const Case cases[] = {
  { "input-brings-outputs", "1.in 1.out 1.ans 2.out", "1.in", FALSE, QF_OPEN_DOCUMENT,
    "1.in 1.out 1.ans" },
  { "coci-names", "slikar.in.3 slikar.out.3 slikar.out.4", "slikar.in.3", FALSE, QF_OPEN_DOCUMENT,
    "slikar.in.3 slikar.out.3" },
  { "upper-case", "A.IN A.OUT", "A.IN", FALSE, QF_OPEN_DOCUMENT, "A.IN A.OUT" },
  { "executable-is-no-answer", "a.in a.out", "a.in", FALSE, QF_OPEN_DOCUMENT, "a.in" },
  { "executable-is-a-program", "a.in a.out", "a.out", TRUE, QF_OPEN_PROGRAM, "a.out" },
  { "output-brings-input", "1.in 1.out 1.ans", "1.ans", TRUE, QF_OPEN_DOCUMENT,
    "1.in 1.ans 1.out" },
  { "lone-output-is-offered", "ana.out", "ana.out", TRUE, QF_OPEN_LIKELY_ANSWERS,
    "ana.out ana.out" },
  { "lone-output-needs-a-grid", "ana.out", "ana.out", FALSE, QF_OPEN_ERROR, "ana.out" },
  { "outputs-by-their-form", "ana.txt ben.txt", "ana.txt ben.txt", TRUE, QF_OPEN_LIKELY_ANSWERS,
    "ana.txt ana.txt ben.txt" },
  { "input-with-answers", "x.in ana.out ana.in ben.txt", "ana.out x.in ben.txt", FALSE,
    QF_OPEN_DOCUMENT, "x.in ben.txt ana.out" },
  { "input-by-its-content", "grid.txt ana.txt", "ana.txt grid.txt", FALSE, QF_OPEN_DOCUMENT,
    "grid.txt ana.txt" },
  { "same-file-twice", "1.in 1.out", "1.in 1.out 1.in", FALSE, QF_OPEN_DOCUMENT, "1.in 1.out" },
  { "missing-answer", "1.in", "1.in gone.out", FALSE, QF_OPEN_ERROR, "1.in" },
  { "several-inputs", "10.in 2.in 2.out", "10.in 2.out 2.in", FALSE, QF_OPEN_FOLDER,
    "2.in 2.in 10.in" },
  { "several-outputs", "1.in 1.out 2.in 2.out 3.out", "1.out 2.out 3.out", TRUE, QF_OPEN_FOLDER,
    "1.in 1.in 2.in 3.out" },
  { "folder", "10.in 2.in 2.out sol.c a.out", ".", FALSE, QF_OPEN_FOLDER, "2.in 2.in 10.in" },
  { "folder-starts-readable", "bad.in c.in", ".", FALSE, QF_OPEN_FOLDER, "c.in bad.in c.in" },
  { "class", "1.in ana.c ben.c", ".", FALSE, QF_OPEN_SUBMISSIONS, NULL },
  { "class-of-one", "ana.c", ".", FALSE, QF_OPEN_SUBMISSIONS, NULL },
  { "empty-folder", "1.out", ".", FALSE, QF_OPEN_ERROR, NULL },
  { "source", "sol.c", "sol.c", FALSE, QF_OPEN_PROGRAM, "sol.c" },
  { "sidebar/output-leaves-its-input", "1.in 1.out", "1.out", TRUE, QF_OPEN_ANSWERS, "1.out 1.out",
    TRUE },
  { "sidebar/malformed", "bad.txt", "bad.txt", FALSE, QF_OPEN_ANSWERS, "bad.txt bad.txt", TRUE },
  { "sidebar/missing", "1.out", "1.out gone.out", TRUE, QF_OPEN_ERROR, NULL, TRUE },
  { "sidebar/pair", "1.in 1.out", "1.in 1.out", TRUE, QF_OPEN_DOCUMENT, "1.in 1.out", TRUE },
  { "sidebar/picture", "grid.pbm", "grid.pbm", TRUE, QF_OPEN_DOCUMENT, "grid.pbm", TRUE },
  { "sidebar/folder", "1.in", ".", TRUE, QF_OPEN_FOLDER, "1.in 1.in", TRUE },
  { "sidebar/source", "sol.c", "sol.c", TRUE, QF_OPEN_PROGRAM, "sol.c", TRUE },
};

static const char *
content_for (const char *name)
{
  if (g_regex_match_simple ("^a\\.out|\\.c$", name, 0, 0))
    return "#!/bin/sh\n";
  if (g_str_has_prefix (name, "bad"))
    return "4\n00x\n";
  return g_regex_match_simple ("\\.in|^grid", name, G_REGEX_CASELESS, 0) ? PICTURE : RIGHT;
}

static QfOpenRequest *
request_new (QfOpenSource source, const QfPuzzle *puzzle, gboolean has_grid)
{
  QfOpenRequest *request = qf_open_request_new (source);

  request->current = qf_test_problem (puzzle, "0001/0001/0011/1110");
  request->has_grid = has_grid;
  return request;
}

static char *
describe (const QfOpenResult *result)
{
  GString *text = g_string_new (result->origin->name);

  for (guint i = 0; result->grid_files == NULL && i < result->answers->len; i++)
    g_string_append_printf (text, " %s", ((QfAnswerSource *) result->answers->pdata[i])->name);
  for (guint i = 0; result->grid_files != NULL && i < result->grid_files->len; i++)
    g_string_append_printf (text, " %s",
                            strrchr (g_file_peek_path (result->grid_files->pdata[i]), '/') + 1);
  return g_string_free (text, FALSE);
}

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_auto (GStrv) on_disk = g_strsplit (row->on_disk, " ", -1);
  g_auto (GStrv) opened = g_strsplit (row->opened, " ", -1);
  g_autoptr (QfOpenRequest) request = request_new (QF_SOURCE_FILES, &qf_slikar, row->has_grid);
  g_autoptr (QfOpenResult) result = NULL;
  g_autofree char *description = NULL;

  qf_test_empty_home ();
  for (char **name = on_disk; *name != NULL; name++)
    {
      g_autoptr (GFile) file = qf_test_file (*name, content_for (*name));

      /* Every file from a memory stick is executable. */
      g_assert_no_errno (g_chmod (g_file_peek_path (file), 0755));
    }
  for (char **name = opened; *name != NULL; name++)
    g_ptr_array_add (request->files, qf_test_file (*name, NULL));

  request->wants_answers = row->wants_answers;
  result = qf_classify (request, NULL);
  description = describe (result);
  g_assert_cmpint (result->kind, ==, row->kind);
  if (row->expected != NULL)
    g_assert_cmpstr (description, ==, row->expected);
  if (row->kind == QF_OPEN_DOCUMENT)
    {
      g_autoptr (QfDocument) document = qf_open_result_make_document (result);

      g_assert_cmpuint (qf_document_get_contents (document)->answers->len, ==,
                        result->answers->len);
      g_assert_false (qf_document_is_modified (document));
    }
}

static QfOpenResult *
paste (const QfPuzzle *puzzle, const char *text)
{
  g_autoptr (QfOpenRequest) request = request_new (QF_SOURCE_CLIPBOARD, puzzle, TRUE);

  request->stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  request->stream_name = g_strdup ("Clipboard");
  return qf_classify (request, NULL);
}

static void
test_paste (void)
{
  g_autofree char *padding = g_strnfill (20000, ' ');
  g_autofree char *padded = g_strconcat ("2\n10\n", padding, "01\n", NULL);
  g_autoptr (QfOpenResult) grid = paste (&qf_slikar, padded);
  g_autoptr (QfOpenResult) output = paste (&qf_slikar, RIGHT);
  g_autoptr (QfOpenResult) neither = paste (&qf_slikar, "18\n0001\n");

  g_assert_cmpint (grid->kind, ==, QF_OPEN_DOCUMENT);
  qf_assert_grid (grid->problem->cells, "10/01");
  g_assert_cmpint (output->kind, ==, QF_OPEN_LIKELY_ANSWERS);
  g_assert_cmpint (neither->kind, ==, QF_OPEN_ERROR);
}

static void
test_side_header (void)
{
  g_autoptr (QfOpenResult) either = paste (&qf_slikar, "2\n1 0\n0 1\n");
  g_autoptr (QfOpenResult) beside_board = paste (&qf_fliptile, "2\n1 0\n0 1\n");
  g_autoptr (QfOpenResult) odd_side = paste (&qf_slikar, "3\n1 0 1\n0 1 0\n1 1 1\n");

  g_assert_true (either->problem->puzzle == &qf_slikar && either->reading->may_be_board);
  g_assert_true (beside_board->problem->puzzle == &qf_fliptile);
  g_assert_true (odd_side->problem->puzzle == &qf_fliptile);
}

static void
test_linked_outputs (void)
{
  g_autoptr (GFile) input = NULL;
  g_autoptr (GFile) out = NULL;
  g_autoptr (GFile) ans = NULL;
  g_autoptr (QfOpenResult) result = NULL;
  g_autofree char *description = NULL;

  qf_test_empty_home ();
  input = qf_test_file ("1.in", PICTURE);
  out = qf_test_file ("1.out", NULL);
  ans = qf_test_file ("1.ans", NULL);
  g_object_unref (qf_test_file ("diary", "Dear diary"));
  g_object_unref (qf_test_file ("shared", RIGHT));
  g_assert_true (g_file_make_symbolic_link (out, "diary", NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (ans, "shared", NULL, NULL));

  result = qf_classify_grid_file (input, &qf_slikar, NULL);
  description = describe (result);
  g_assert_cmpstr (description, ==, "1.in 1.ans");
  g_assert_true (g_str_has_prefix (result->notice->str, "“1.out” was not opened"));
}

/* Adds a pipe that holds @text, and returns its descriptor. */
static int
add_pipe (QfOpenRequest *request, const char *text)
{
  g_autofree char *path = NULL;
  int ends[2];

  g_assert_no_errno (pipe (ends));
  g_assert_cmpint (write (ends[1], text, strlen (text)), ==, strlen (text));
  close (ends[1]);
  path = g_strdup_printf ("/dev/fd/%d", ends[0]);
  g_ptr_array_add (request->files, g_file_new_for_path (path));
  return ends[0];
}

/* As in “quadflip a.in <(./program)”. */
static void
test_pipe_is_not_followed (void)
{
  g_autoptr (QfOpenRequest) request = request_new (QF_SOURCE_FILES, &qf_slikar, FALSE);
  g_autoptr (QfOpenResult) result = NULL;
  const QfAnswerSource *answer;
  int fd = add_pipe (request, RIGHT);

  qf_test_empty_home ();
  g_ptr_array_add (request->files, qf_test_file ("1.in", PICTURE));
  result = qf_classify (request, NULL);
  close (fd);
  g_assert_cmpuint (result->answers->len, ==, 1);
  answer = result->answers->pdata[0];
  g_assert_null (answer->file);
  g_assert_cmpuint (g_bytes_get_size (answer->text), ==, strlen (RIGHT));
}

static void
test_pipe_is_not_saved_to (void)
{
  g_autoptr (QfOpenRequest) request = request_new (QF_SOURCE_FILES, &qf_slikar, FALSE);
  g_autoptr (QfOpenResult) result = NULL;
  int fd = add_pipe (request, PICTURE);

  qf_test_empty_home ();
  g_ptr_array_add (request->files, qf_test_file ("ana.out", RIGHT));
  result = qf_classify (request, NULL);
  close (fd);
  g_assert_cmpint (result->kind, ==, QF_OPEN_DOCUMENT);
  g_assert_cmpuint (result->answers->len, ==, 1);
  g_assert_null (result->origin->file);
}

static void
test_folder_summaries (void)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (QfGridFolder) folder = NULL;
  g_autofree char *description = NULL;

  qf_test_empty_home ();
  g_ptr_array_add (files, qf_test_file ("1.in", PICTURE));
  g_ptr_array_add (files, qf_test_file ("2.in", PICTURE));
  g_ptr_array_add (files, qf_test_file ("3.in", "4\n00x\n"));
  g_object_unref (qf_test_file ("1.out", RIGHT));
  g_object_unref (qf_test_file ("2.out", RIGHT));
  g_object_unref (qf_test_file ("2.ans", WRONG));

  folder = qf_grid_folder_new (files, NULL, &qf_slikar);
  g_assert_cmpstr (qf_grid_folder_get_file (folder, 1)->name, ==, "2.in");
  qf_test_wait_until (qf_grid_folder_get_totals (folder).n_read == 3);
  description = qf_grid_folder_describe (folder);
  g_assert_cmpstr (description, ==, "1 of 3 outputs is wrong");
  g_assert_cmpstr (qf_grid_folder_get_file (folder, 0)->summary->best, ==, "1 pixel differs");
  g_assert_true (
      g_str_has_prefix (qf_grid_folder_get_file (folder, 1)->summary->verdict, "2.ans: "));
  g_assert_nonnull (qf_grid_folder_get_file (folder, 2)->summary->error);

  g_object_unref (qf_test_file ("2.ans", RIGHT));
  qf_test_wait_until (qf_grid_folder_get_totals (folder).n_wrong == 0);
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/classify/", cases[i].path, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/classify/paste", test_paste);
  g_test_add_func ("/classify/side-header", test_side_header);
  g_test_add_func ("/classify/linked-outputs", test_linked_outputs);
  g_test_add_func ("/classify/pipe-is-not-followed", test_pipe_is_not_followed);
  g_test_add_func ("/classify/pipe-is-not-saved-to", test_pipe_is_not_saved_to);
  g_test_add_func ("/folder/summaries", test_folder_summaries);
  return g_test_run ();
}
