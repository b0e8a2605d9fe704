#include "qf-document-file.h"
#include "qf-payload.h"
#include "qf-portable-paths.h"
#include "qf-test-input.h"

/* Every later release must read this as it stands. */
#define VERSION_1                                                                                  \
  "[Quadflip Document]\nVersion=1\nAnswers=4\nShown=1\nReference=3\nStep=1\n\n"                    \
  "[Problem]\nPuzzle=slikar\nText=2\\n10\\n01\\n\n\n"                                              \
  "[Answer 1]\nName=Mine\nKind=drawn\nText=10\\n00\\n\n\n"                                         \
  "[Answer 2]\nName=Pasted\nKind=pasted\nPacked=H4sIAAAAAAAAAzPgMjTgMjDkAgCMVMZHCAAAAA==\n\n"      \
  "[Answer 3]\nName=a.out\nKind=file\nUri=file:///a.out\nText=1\\r\\n11\\r\\n01\\r\\n\n\n"         \
  "[Answer 4]\nName=a.cpp\nKind=program\nFailure=Crashed\nReason=It divided by zero.\n\n"          \
  "[End]\nComplete=true\n"

#define VERSION_2                                                                                  \
  "[Quadflip Document]\nVersion=2\nAnswers=1\nShown=0\nStep=1\nProof=true\n\n"                     \
  "[Problem]\nPuzzle=fliptile\nText=2 2\\n1 1\\n1 0\\n\n\n"                                        \
  "[Answer 1]\nName=a.out\nKind=file\nPath=$FOLDER/my%20class/a.out\nText=1 0\\n0 0\\n\n\n"        \
  "[First Row]\nText=01\\n\n\n[Best Found]\nText=10\\n00\\n\n\n"                                   \
  "[Program]\nPuzzle=fliptile\nCommand=python3 $FOLDER/a.py\nSeconds=2\nMegabytes=64\nFiles=\n"    \
  "Sanitize=false\n\n[End]\nComplete=true\n"

static const QfAnswerSource *
get_answer (const QfContents *contents, guint index)
{
  return contents->answers->pdata[index];
}

static void
assert_says (const QfContents *contents, guint index, const char *rows)
{
  g_autoptr (QfAnswer) answer =
      qf_answer_source_read (get_answer (contents, index), contents->problem);

  qf_assert_grid (answer->cells, rows);
}

static QfReadResult *
read_edited (const char *old, const char *new, GError **error)
{
  g_autoptr (GString) text = g_string_new (VERSION_1);
  g_autoptr (GBytes) bytes = NULL;

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  bytes = qf_test_bytes (text->str);
  return qf_test_read (bytes, error);
}

typedef struct
{
  const char *path, *old, *new;
  const char *complaint; /* NULL if it must still read the same */
} Edit;

static const Edit edits[] = {
  { "/document-file/version-1", "\n", "\n" },
  { "/document-file/crlf", "\n", "\r\n" },
  { "/document-file/byte-order-mark", "[Quadflip", "\xef\xbb\xbf[Quadflip" },
  { "/document-file/margin", "[Quadflip", "\n\n  [Quadflip" },
  { "/document-file/trailing-blanks", "\n", " \n" },
  { "/document-file/unknown-key", "Step=1", "Step=1\n# A comment\nColour=red" },
  { "/document-file/newer", "Version=1", "Version=3\nnot a key", "version 3, which needs a newer" },
  { "/document-file/no-version", "Version=1", "", "“Version” is missing" },
  { "/document-file/no-key-file", "Shown=1", "Shown", "damaged" },
  { "/document-file/lost-answer", "[Answer 2]", "[Other]", "in [Answer 2]: “Name” is missing" },
  { "/document-file/bad-count", "Answers=4", "Answers=many", "“Answers”" },
  { "/document-file/shown-past-end", "Shown=1", "Shown=5", "“Shown”" },
  { "/document-file/other-puzzle", "slikar", "fliptile", "in [Problem]: “Puzzle”" },
  { "/document-file/bad-problem", "2\\n10", "2\\n1", "in [Problem]: Line 2" },
  { "/document-file/stray-backslashes", "2\\n10", "2\\q\\\n#", "in [Problem]: “Text”" },
  { "/document-file/ragged-drawing", "10\\n00", "10\\n0", "in [Answer 1]: A drawing must" },
  { "/document-file/unknown-kind", "pasted", "sung", "“Kind”" },
  { "/document-file/bad-checksum", "CMVMZH", "CMVMZI", "in [Answer 2]" },
};

static void
test_edit (gconstpointer data)
{
  const Edit *edit = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = read_edited (edit->old, edit->new, &error);
  const QfContents *contents;

  if (edit->complaint != NULL)
    {
      g_assert_error (error, QF_ERROR, QF_ERROR_SYNTAX);
      qf_assert_contains (error->message, edit->complaint);
      return;
    }

  g_assert_no_error (error);
  contents = reading->contents;
  g_assert_true (reading->puzzle == &qf_slikar && contents->problem->puzzle == &qf_slikar);
  qf_assert_grid (reading->cells, "10/01");
  assert_says (contents, 0, "10/00");
  assert_says (contents, 1, "10/01");
  assert_says (contents, 2, "11/01");
  g_assert_cmpstr (get_answer (contents, 0)->name, ==, "Mine");
  g_assert_cmpstr (get_answer (contents, 2)->path, ==, "/a.out");
  g_assert_null (get_answer (contents, 2)->file);
  g_assert_cmpstr (get_answer (contents, 3)->failure->sentence, ==, "It divided by zero.");
  g_assert_cmpuint (contents->view_options.shown, ==, get_answer (contents, 0)->id);
  g_assert_cmpuint (contents->view_options.reference, ==, get_answer (contents, 2)->id);
  g_assert_cmpint (contents->view_options.step, ==, 1);
}

static void
test_cut_short (void)
{
  for (gsize length = 0; length < strlen (VERSION_1) - 1; length++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (VERSION_1, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (qf_read_bytes (bytes, NULL, &error));
      g_assert_true (error->domain == QF_ERROR || error->domain == QF_NOTATION_ERROR);
    }
}

static void
test_follows_no_server (void)
{
  g_autoptr (QfReadResult) reading = read_edited ("file:///a.out", "sftp://example.org/a", NULL);

  g_assert_null (get_answer (reading->contents, 2)->path);
  assert_says (reading->contents, 2, "11/01");
}

static void
test_version_2 (void)
{
  g_autoptr (GBytes) bytes = qf_test_bytes (VERSION_2);
  g_autoptr (QfReadResult) reading = qf_test_read (bytes, NULL);
  g_autoptr (GFile) file = g_file_new_for_path ("/mnt/a b/lesson.quadflip");
  g_autoptr (QfContents) contents = qf_contents_with_local_paths (reading->contents, file);

  assert_says (contents, 0, "10/00");
  g_assert_cmpstr (get_answer (contents, 0)->path, ==, "/mnt/a b/my class/a.out");
  g_assert_null (get_answer (contents, 0)->file);
  g_assert_cmpstr (contents->program->command, ==, "python3 '/mnt/a b/a.py'");
  g_assert_true (contents->view_options.asks_why);
  qf_assert_grid (contents->first_row, "01");
  qf_assert_grid (contents->best_found, "10/00");
}

static void
test_too_many_answers (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_edited ("Answers=4", "Answers=202", &error));
  g_assert_error (error, QF_ERROR, QF_ERROR_LIMIT);
  g_assert_cmpstr (error->message, ==, "A document can hold at most 200 answers");
}

static void
test_portable_paths (void)
{
  static const struct
  {
    const char *document, *path, *stored;
  } rows[] = {
    { "/home/ana/class/a.quadflip", "/home/ana/class/ben/a.out", "$FOLDER/ben/a.out" },
    { "/home/ana/class/a.quadflip", "/home/ana/code/a.out", "$FOLDER/../code/a.out" },
    { "/media/stick/a.quadflip", "/home/ana/code/a.out", "~/code/a.out" },
    { "/home/ben/a.quadflip", "/home/ana/code/a.out", "~/code/a.out" },
    { "/home/ana/a.quadflip", "/usr/bin/a.out", "/usr/bin/a.out" },
  };
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ 1, 1 });
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_slikar, cells, NULL, NULL);
  g_autoptr (QfContents) bare = qf_contents_new (problem);
  g_autoptr (GBytes) text = qf_test_bytes ("0\n0\n");

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GFile) document = g_file_new_for_path (rows[i].document);
      g_autoptr (QfAnswerSource) answer = qf_answer_source_new_stored ("a", rows[i].path, text);
      g_autoptr (QfContents) answered = qf_contents_with_answer (bare, answer);
      g_autoptr (QfContents) contents = qf_contents_with_program (
          answered, &(QfProgramSetup){ &qf_slikar, rows[i].path, 1, .files = "" });
      g_autoptr (QfContents) portable = qf_contents_with_portable_paths (contents, document);
      g_autoptr (QfContents) local = qf_contents_with_local_paths (portable, document);

      g_assert_cmpstr (get_answer (portable, 0)->path, ==, rows[i].stored);
      g_assert_cmpstr (portable->program->command, ==, rows[i].stored);
      g_assert_cmpstr (get_answer (local, 0)->path, ==, rows[i].path);
      g_assert_cmpstr (local->program->command, ==, rows[i].path);
    }
}

static GBytes *
random_text (void)
{
  static const char awkward[] = "01 \t\n\r\\;=[#";
  GString *text = g_string_new (NULL);
  gboolean binary = g_test_rand_int_range (0, 4) == 0;

  for (int n = g_test_rand_int_range (0, 12); n > 0; n--)
    g_string_append_c (text, binary ? g_test_rand_int_range (0, 256)
                                    : awkward[g_test_rand_int_range (0, strlen (awkward))]);
  return g_string_free_to_bytes (text);
}

static QfContents *
random_contents (void)
{
  int side = 1 << g_test_rand_int_range (0, 9);
  g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ side, side }, 0.5);
  g_autoptr (QfGrid) drawn = qf_test_random_grid ((QfSize){ side + 1, side }, 0.5);
  g_autoptr (QfProblem) problem =
      qf_problem_new (qf_puzzles[g_test_rand_bit ()], cells, NULL, NULL);
  g_autoptr (QfContents) bare = qf_contents_new (problem);
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();
  g_autoptr (GBytes) text = random_text ();

  if (side < 64)
    qf_grid_set_value (drawn, (QfCell){ 0, 0 }, g_test_rand_int_range (0, 9));
  g_ptr_array_add (answers, qf_answer_source_new_drawn (" a\\n\n[b]=", drawn));
  g_ptr_array_add (answers, qf_answer_source_new_pasted ("答案", text));
  return qf_contents_with_answers (bare, answers);
}

static void
test_round_trip (void)
{
  for (int i = 0; i < 300; i++)
    {
      g_autoptr (QfContents) contents = random_contents ();
      g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
      g_autoptr (QfReadResult) reading = NULL;
      g_autoptr (GBytes) bytes = NULL;

      g_assert_true (qf_document_file_write (memory, contents, NULL, NULL));
      g_output_stream_close (memory, NULL, NULL);
      bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
      reading = qf_read_bytes (bytes, NULL, NULL);

      g_assert_true (qf_problem_equal (reading->contents->problem, contents->problem));
      g_assert_true (qf_grid_equal (get_answer (reading->contents, 0)->cells,
                                    get_answer (contents, 0)->cells));
      g_assert_true (
          g_bytes_equal (get_answer (reading->contents, 1)->text, get_answer (contents, 1)->text));
      for (guint j = 0; j < 2; j++)
        g_assert_cmpstr (get_answer (reading->contents, j)->name, ==,
                         get_answer (contents, j)->name);
    }
}

static void
test_endless_lines (void)
{
  g_autoptr (GBytes) head = qf_test_bytes (VERSION_1);
  g_autoptr (GInputStream) input = qf_test_input_new (head, "a=b\n", QF_TEST_ENDLESS, 4096);
  g_autoptr (GError) error = NULL;

  g_assert_null (qf_read_stream (input, NULL, &error));
  g_assert_error (error, QF_ERROR, QF_ERROR_LIMIT);
  g_assert_cmpint (qf_test_input_get_offset (input), <, 1 << 20);
}

static void
test_unpacks_within_budget (void)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GBytes) zeros = g_bytes_new_take (g_malloc0 (1 << 20), 1 << 20);
  g_autoptr (GBytes) unpacked = NULL;
  g_autoptr (GError) error = NULL;
  gsize budget = (2 << 20) - 1;

  qf_payload_put (keys, "a", zeros);
  unpacked = qf_payload_get (keys, "a", &budget, NULL, NULL);
  g_assert_true (g_bytes_equal (unpacked, zeros));
  g_assert_null (qf_payload_get (keys, "a", &budget, NULL, &error));
  g_assert_error (error, QF_ERROR, QF_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  /* Only paths are compared with it; no file is touched. */
  g_setenv ("HOME", "/home/ana", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    g_test_add_data_func (edits[i].path, &edits[i], test_edit);
  g_test_add_func ("/document-file/version-2", test_version_2);
  g_test_add_func ("/document-file/too-many-answers", test_too_many_answers);
  g_test_add_func ("/document-file/portable-paths", test_portable_paths);
  g_test_add_func ("/document-file/cut-short", test_cut_short);
  g_test_add_func ("/document-file/follows-no-server", test_follows_no_server);
  g_test_add_func ("/document-file/round-trip", test_round_trip);
  g_test_add_func ("/document-file/endless-lines", test_endless_lines);
  g_test_add_func ("/document-file/unpacks-within-budget", test_unpacks_within_budget);
  return g_test_run ();
}
