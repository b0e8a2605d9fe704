#include "qf-command-line.h"
#include "qf-document-file.h"
#include "qf-grader.h"
#include "qf-test-controller.h"
#include "qf-test-files.h"
#include "qf-test-programs.h"
#include "qf-tester.h"
#include "qf-view-model.h"

typedef struct
{
  QfDocument *own;
  QfSession *session;
  QfTester *tester;
  const QfTestReport *report;
} Fixture;

static QfProgramSetup
make_setup (const char *command)
{
  return (QfProgramSetup){ &qf_fliptile, command, QF_MAX_TIMEOUT, 64, "", TRUE };
}

static void
set_command (Fixture *f, const char *command)
{
  QfProgramSetup setup = make_setup (command);

  qf_document_set_program (f->own, &setup);
}

static void
set_up (Fixture *f, gconstpointer command)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "00100");

  f->own = qf_document_new (problem, NULL);
  f->session = qf_session_new (f->own);
  f->tester = qf_tester_new (f->session);
  f->report = qf_tester_get_report (f->tester);
  set_command (f, command);
}

static void
tear_down (Fixture *f, gconstpointer command)
{
  QfController *controller = qf_session_get_controller (f->session);

  g_object_unref (f->tester);
  qf_test_wait_until (!qf_test_unruly_is_running ());
  if (qf_test_unruly_has_started ())
    qf_assert_nothing_running ();

  qf_session_close (f->session);
  qf_test_wait_until (qf_session_is_settled (f->session) && qf_controller_is_settled (controller));
  g_object_unref (f->session);
  g_object_unref (f->own);
  qf_test_empty_home ();
}

static void
run (Fixture *f, QfRunFlags flags)
{
  qf_tester_run (f->tester, flags);
  qf_test_wait_until (f->report->phase == QF_TEST_IDLE);
}

static const QfContents *
get_front (Fixture *f)
{
  return qf_document_get_contents (qf_session_get_document (f->session));
}

static void
edit (QfDocument *document, const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, rows);

  qf_document_edit (document, problem);
}

static void
test_failure_is_visited (Fixture *f, gconstpointer command)
{
  edit (f->own, "111");
  run (f, QF_RUN_STANDARD);
  g_assert_cmpint (f->report->outcome, ==, QF_OUTCOME_FAILED);
  g_assert_cmpstr (f->report->selected->test->name, ==, "1x2-tied");
  qf_assert_grid (get_front (f)->problem->cells, "11");
  g_assert_nonnull (qf_contents_find_output (get_front (f))->text);
  qf_assert_grid (qf_document_get_problem (f->own)->cells, "111");

  /* Changes to the visited grid are work too. */
  edit (qf_session_get_visited (f->session), "0110");
  g_assert_true (qf_tester_would_lose_changes (f->tester, f->report->rows->pdata[0]));
  run (f, QF_RUN_SEARCH);
  qf_assert_grid (get_front (f)->problem->cells, "0110");
  g_assert_null (qf_contents_find_output (get_front (f)));
}

static gboolean
say_yes (gpointer data)
{
  return TRUE;
}

static void
test_occupied_person_stays (Fixture *f, gconstpointer command)
{
  qf_controller_set_mode (qf_session_get_controller (f->session), QF_MODE_PLAY);
  run (f, QF_RUN_SEARCH);
  g_assert_cmpint (f->report->outcome, ==, QF_OUTCOME_FAILED);
  g_assert_cmpint (qf_controller_get_mode (qf_session_get_controller (f->session)), ==,
                   QF_MODE_PLAY);

  qf_controller_set_mode (qf_session_get_controller (f->session), QF_MODE_DRAW);
  qf_tester_set_busy_func (f->tester, say_yes, NULL);
  run (f, 0);
  g_assert_cmpint (f->report->outcome, ==, QF_OUTCOME_FAILED);
  g_assert_null (qf_session_get_visited (f->session));
}

static void
test_found_failure_stays (Fixture *f, gconstpointer command)
{
  const QfTestRow *found;

  run (f, QF_RUN_SEARCH);
  found = f->report->selected;
  g_assert_cmpstr (f->report->status, ==, "0 of 1 test passed");
  g_assert_cmpstr (found->test->name, ==, "Found 1 × 2");

  set_command (f, "fliptile");
  g_assert_null (found->attempt);
  g_assert_null (qf_contents_find_output (get_front (f)));
  run (f, QF_RUN_STANDARD);
  g_assert_cmpstr (f->report->status, ==, "31 of 31 tests passed");
  g_assert_cmpint (f->report->outcome, ==, QF_OUTCOME_PASSED);
  g_assert_true (f->report->rows->pdata[0] == found);
}

static void
test_own_grid (Fixture *f, gconstpointer command)
{
  run (f, QF_RUN_GRID);
  g_assert_cmpint (f->report->selected->attempt->verdict->kind, ==, QF_VERDICT_NOT_FIRST);
  g_assert_false (qf_document_is_modified (f->own));

  edit (f->own, "111");
  run (f, QF_RUN_GRID);
  g_assert_cmpstr (f->report->status, ==, "1 of 1 test passed");
  g_assert_null (qf_session_get_visited (f->session));
  g_assert_nonnull (qf_contents_find_output (get_front (f)));
}

static void
test_crash_is_no_answer (Fixture *f, gconstpointer command)
{
  g_autoptr (QfViewModel) view_model = qf_view_model_new (qf_session_get_controller (f->session));

  run (f, QF_RUN_GRID);
  g_assert_null (qf_contents_find_output (get_front (f))->text);
  assert_headline (qf_session_get_controller (f->session), "Crashed");
  g_assert_cmpint (qf_view_model_get_n_panes (view_model), ==, 1);
}

static void
test_refusal (Fixture *f, gconstpointer command)
{
  run (f, QF_RUN_GRID);
  g_assert_cmpstr (f->report->refusal->failure, ==,
                   "Cannot start “./none”: No such file or directory");
  g_assert_cmpint (f->report->outcome, ==, QF_OUTCOME_FAILED);
}

static void
test_stop (Fixture *f, gconstpointer command)
{
  qf_tester_run (f->tester, QF_RUN_STANDARD);
  qf_test_wait_until (qf_test_unruly_is_running ());
  qf_tester_stop (f->tester);
  qf_test_wait_until (f->report->phase == QF_TEST_IDLE);
  g_assert_cmpstr (f->report->remark, ==, "Stopped.");
  g_assert_cmpint (f->report->outcome, ==, QF_OUTCOME_OPEN);
  qf_assert_nothing_running ();
}

static void
test_program_goes_with_document (Fixture *f, gconstpointer command)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, SLIKAR_SAMPLE);
  g_autoptr (QfDocument) other = qf_document_new (problem, NULL);

  qf_tester_run (f->tester, QF_RUN_GRID);
  qf_test_wait_until (qf_test_unruly_is_running ());
  qf_session_open (f->session, other, NULL);
  g_assert_null (f->report->setup);
  g_assert_cmpuint (f->report->rows->len, ==, 0);
  qf_test_wait_until (!qf_test_unruly_is_running ());
}

static void
test_never_on_another_puzzle (Fixture *f, gconstpointer command)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, SLIKAR_SAMPLE);

  qf_document_edit (f->own, problem);
  run (f, QF_RUN_GRID);
  g_assert_cmpuint (f->report->rows->len, ==, 0);
  g_assert_false (qf_test_unruly_has_started ());
}

static void
test_saved_and_not_run (Fixture *f, gconstpointer command)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  QfProgramSetup setup = { &qf_slikar, " unruly 'a;b'\n#画", 2.5, 0, "slikar", FALSE };
  g_autoptr (QfOrigin) origin = qf_origin_new ("a.quadflip", NULL);
  g_autoptr (QfDocument) opened = NULL;
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (GBytes) bytes = NULL;

  setup.panel_closed = setup.unconfined = TRUE;
  qf_document_set_program (f->own, &setup);
  g_assert_true (qf_document_file_write (stream, qf_document_get_contents (f->own), NULL, NULL));
  g_output_stream_close (stream, NULL, NULL);
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  reading = qf_read_bytes (bytes, NULL, NULL);
  origin->format = QF_FORMAT_DOCUMENT;
  opened = qf_document_new_saved (reading->contents, origin);

  qf_session_open (f->session, opened, NULL);
  setup.unconfined = FALSE;
  g_assert_true (qf_program_setup_equal (f->report->setup, &setup));
  g_assert_true (f->report->setup->panel_closed);
  g_assert_cmpint (f->report->phase, ==, QF_TEST_IDLE);
  qf_document_set_program (opened, NULL);
  g_assert_true (qf_document_is_modified (opened));
}

/* It is right on one tile even if its array is too small, since malloc() rounds sizes up. */
#define SOURCE(length)                                                                             \
  "#include <stdio.h>\n"                                                                           \
  "int main (void) { int n; char c, *volatile tiles = __builtin_malloc (" #length ");\n"           \
  "  scanf (\"%d%*d\", &n); if (n > 1) puts (\"IMPOSSIBLE\");\n"                                   \
  "  scanf (\" %c\", &c); tiles[n] = c; putchar (tiles[n]); }\n"

static void
test_source_is_mended (Fixture *f, gconstpointer unused)
{
  g_autoptr (GFile) file = qf_test_file ("my sol.c", SOURCE (1));
  g_autofree char *command = qf_command_line_for_path (g_file_peek_path (file), NULL);

  edit (f->own, "1");
  set_command (f, command);
  run (f, QF_RUN_GRID);
  g_assert_cmpint (f->report->selected->sanitized->diagnostic.line, ==, 4);
  g_assert_cmpstr (f->report->status, ==, "1 of 1 test passed");
  g_assert_cmpstr (f->report->remark, ==, "A sanitizer reports a fault in 1 test.");
  g_assert_cmpint (f->report->outcome, ==, QF_OUTCOME_OPEN);

  g_object_unref (qf_test_file ("my sol.c", SOURCE (x)));
  run (f, QF_RUN_GRID);
  g_assert_cmpstr (f->report->status, ==, "Does not compile");
  g_assert_null (qf_contents_find_output (get_front (f)));

  g_object_unref (qf_test_file ("my sol.c", SOURCE (2)));
  run (f, QF_RUN_GRID);
  g_assert_cmpint (f->report->outcome, ==, QF_OUTCOME_PASSED);
}

static void
test_other_puzzle (Fixture *f, gconstpointer command)
{
  run (f, QF_RUN_GRID);
  g_assert_true (qf_document_get_contents (f->own)->program->puzzle == &qf_slikar);
  g_assert_cmpint (f->report->outcome, ==, QF_OUTCOME_PASSED);
  g_assert_nonnull (strstr (f->report->remark, "sample input of SLIKAR"));
}

static void
add_pupil (const char *name, const char *script)
{
  g_autoptr (GFile) file = qf_test_file (name, script);

  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_MODE, 0700, 0, NULL, NULL);
}

static void
test_grade_is_adopted (Fixture *f, gconstpointer command)
{
  g_autoptr (GFile) folder = qf_test_file ("class", NULL);
  QfProgramSetup limits = make_setup ("");
  g_autoptr (QfProgramSetup) setup = NULL;
  g_autoptr (QfGrader) grader = NULL;
  g_autoptr (GPtrArray) others = NULL;
  const QfGrade *grade;

  g_assert_true (g_file_make_directory (folder, NULL, NULL));
  add_pupil ("class/ann", "#!/bin/sh\nexec fliptile mirrored\n");
  add_pupil ("class/bo", "#!/bin/sh\nexec fliptile\n");
  add_pupil ("class/cy", "#!/bin/sh\nexec yes\n");
  limits.unconfined = TRUE;
  grader = qf_grader_new (g_file_peek_path (folder), NULL, &limits);
  qf_test_wait_until (!qf_grader_is_running (grader));
  grade = qf_grader_get_grade (grader, 0);

  setup = qf_grader_dup_setup (grader, 0, NULL);
  qf_tester_adopt_grade (f->tester, setup, grade, -1, NULL);
  g_assert_true (g_str_has_suffix (f->report->setup->command, "/class/ann"));
  g_assert_true (f->report->setup->graded);
  g_assert_cmpstr (f->report->reason, ==, grade->reason);
  g_assert_cmpuint (f->report->rows->len, ==, 31);
  qf_assert_grid (get_front (f)->problem->cells, "11");
  g_assert_true (qf_program_setup_equal (get_front (f)->program, setup));

  others = qf_grader_list_other_answers (grader, 0, 0);
  qf_tester_adopt_grade (f->tester, setup, grade, 0, others);
  g_assert_cmpuint (get_front (f)->answers->len, ==, 3);
  g_assert_cmpstr (qf_contents_get_answer_name (get_front (f), get_front (f)->view_options.shown),
                   ==, "ann");
  g_assert_cmpstr (((QfAnswerSource *) get_front (f)->answers->pdata[2])->failure->summary, ==,
                   "Too much output");
  g_assert_false (qf_document_is_modified (qf_session_get_document (f->session)));
  run (f, QF_RUN_GRID);
  g_assert_cmpuint (get_front (f)->answers->len, ==, 1);
}

static void
add (const char *path, const char *command, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, command, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);
  qf_test_programs_init ();

  add ("/tester/failure-is-visited", "fliptile mirrored", test_failure_is_visited);
  add ("/tester/found-failure-stays", "fliptile mirrored", test_found_failure_stays);
  add ("/tester/occupied-person-stays", "fliptile mirrored", test_occupied_person_stays);
  add ("/tester/own-grid", "fliptile mirrored", test_own_grid);
  add ("/tester/crash-is-no-answer", "unruly crash", test_crash_is_no_answer);
  add ("/tester/refusal", "./none", test_refusal);
  add ("/tester/stop", "unruly hang", test_stop);
  add ("/tester/program-goes-with-document", "unruly hang", test_program_goes_with_document);
  add ("/tester/never-on-another-puzzle", "unruly none", test_never_on_another_puzzle);
  add ("/tester/saved-and-not-run", "", test_saved_and_not_run);
  add ("/tester/source-is-mended", "", test_source_is_mended);
  add ("/tester/other-puzzle", "slikar", test_other_puzzle);
  add ("/tester/grade-is-adopted", "", test_grade_is_adopted);
  return g_test_run ();
}
