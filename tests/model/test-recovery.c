#include <signal.h>
#include <sys/resource.h>

#include "qf-error.h"
#include "qf-recovery.h"
#include "qf-test-files.h"
#include "qf-test.h"

typedef struct
{
  QfDocument *document;
  QfRecovery *recovery;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfProblem) blank = qf_test_problem (&qf_slikar, "00/00");

  fixture->document = qf_document_new (blank, "drawing");
  fixture->recovery = qf_recovery_new (fixture->document, NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_clear_object (&fixture->recovery);
  g_object_unref (fixture->document);
  qf_test_empty_home ();
}

static void
settle (Fixture *fixture)
{
  qf_test_wait_until (qf_recovery_is_settled (fixture->recovery));
}

static void
edit (Fixture *fixture, const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, rows);

  qf_document_edit (fixture->document, problem);
}

static QfRecoveryCopy *
claim_only_copy (void)
{
  g_autoptr (GPtrArray) copies = qf_recovery_copy_claim_abandoned ();

  g_assert_cmpuint (copies->len, ==, 1);
  return qf_recovery_copy_ref (copies->pdata[0]);
}

static guint
count_abandoned (void)
{
  g_autoptr (GPtrArray) copies = qf_recovery_copy_claim_abandoned ();

  return copies->len;
}

static void
assert_recovers (const QfProblem *expected)
{
  g_autoptr (QfRecoveryCopy) copy = claim_only_copy ();
  g_autoptr (GError) error = NULL;
  g_autoptr (QfContents) contents = qf_recovery_copy_read (copy, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (qf_problem_equal (contents->problem, expected));
}

static void
test_survives (Fixture *fixture, gconstpointer data)
{
  edit (fixture, "10/01");
  settle (fixture);
  g_assert_cmpuint (count_abandoned (), ==, 0);

  g_clear_object (&fixture->recovery);
  assert_recovers (qf_document_get_problem (fixture->document));
  /* Looking at it does not use it up. */
  assert_recovers (qf_document_get_problem (fixture->document));
}

static void
test_keeps_answers (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfGrid) cells = qf_test_grid ("10/00");
  g_autoptr (QfGrid) redrawn = qf_test_grid ("11/00");
  g_autoptr (QfAnswerSource) drawn = qf_answer_source_new_drawn ("mine", cells);
  g_autoptr (QfAnswerSource) draft = qf_answer_source_with_cells (drawn, redrawn);
  g_autoptr (QfRecoveryCopy) copy = NULL;
  g_autoptr (QfContents) contents = NULL;
  const QfAnswerSource *recovered;

  qf_document_add_answers (fixture->document, &drawn, 1, NULL);
  settle (fixture);
  qf_document_draft_answer (fixture->document, draft);
  qf_document_compare_with (fixture->document, QF_OWN_ANSWER);
  settle (fixture);
  g_clear_object (&fixture->recovery);

  copy = claim_only_copy ();
  contents = qf_recovery_copy_read (copy, NULL, NULL);
  recovered = qf_contents_find_answer (contents, contents->view_options.shown);
  qf_assert_grid (contents->problem->cells, "00/00");
  qf_assert_grid (recovered->cells, "11/00");
  g_assert_cmpstr (recovered->name, ==, "mine");
  g_assert_cmpuint (contents->view_options.reference, ==, QF_OWN_ANSWER);
}

/* A write under way holds the recovery, while a delay would go with it. */
static void
test_hurry (Fixture *fixture, gconstpointer data)
{
  edit (fixture, "10/01");
  qf_recovery_flush (fixture->recovery);
  edit (fixture, "11/01");

  g_object_add_weak_pointer (G_OBJECT (fixture->recovery), (gpointer *) &fixture->recovery);
  g_object_unref (fixture->recovery);
  qf_test_wait_until (fixture->recovery == NULL);
  assert_recovers (qf_document_get_problem (fixture->document));
}

static void
test_during_endless_stroke (Fixture *fixture, gconstpointer data)
{
  for (int i = 0; qf_test_count_recovery_copies () == 0; i++)
    {
      g_autoptr (QfProblem) draft = qf_test_problem (&qf_slikar, i % 2 ? "10/01" : "11/01");

      qf_document_draft (fixture->document, draft);
      g_main_context_iteration (NULL, FALSE);
      g_usleep (1000);
    }
  settle (fixture);
  g_clear_object (&fixture->recovery);
  assert_recovers (qf_document_get_problem (fixture->document));
}

static void
test_deleted_once_saved (Fixture *fixture, gconstpointer data)
{
  for (int round = 0; round < 2; round++)
    {
      edit (fixture, round == 0 ? "10/01" : "11/01");
      settle (fixture);
      g_assert_cmpuint (qf_test_count_recovery_copies (), ==, 1);

      qf_document_mark_saved (fixture->document, qf_document_get_contents (fixture->document),
                              qf_document_get_origin (fixture->document));
      settle (fixture);
      g_assert_cmpuint (qf_test_count_recovery_copies (), ==, 0);
    }
}

static void
test_discarded_during_write (Fixture *fixture, gconstpointer data)
{
  edit (fixture, "10/01");
  g_main_context_iteration (NULL, TRUE); /* The delay ends, and the write begins. */
  qf_recovery_end (fixture->recovery);

  g_object_add_weak_pointer (G_OBJECT (fixture->recovery), (gpointer *) &fixture->recovery);
  g_object_unref (fixture->recovery);
  g_assert_nonnull (fixture->recovery);
  qf_test_wait_until (fixture->recovery == NULL);
  g_assert_cmpuint (qf_test_count_recovery_copies (), ==, 0);
}

static void
count_cb (int *count)
{
  ++*count;
}

static void
test_failure_is_told_once (Fixture *fixture, gconstpointer data)
{
  g_autofree char *in_the_way = g_build_filename (g_get_user_state_dir (), "quadflip", NULL);
  int n_failures = 0;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_state_dir (), 0700));
  g_assert_true (g_file_set_contents (in_the_way, "", 0, NULL));
  g_signal_connect_swapped (fixture->recovery, "failed", G_CALLBACK (count_cb), &n_failures);
  edit (fixture, "10/01");
  settle (fixture);
  edit (fixture, "11/01");
  settle (fixture);
  g_assert_cmpint (n_failures, ==, 1);
}

static void
write_copy (QfRecoveryCopy *copy, const QfProblem *problem)
{
  g_autoptr (QfOrigin) origin = qf_origin_new ("drawing", NULL);
  g_autoptr (QfContents) contents = qf_contents_new (problem);
  g_autoptr (GError) error = NULL;

  qf_recovery_copy_write (copy, contents, origin, &error);
  g_assert_no_error (error);
}

static void
test_rules (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfGrid) cells = qf_test_grid ("101/000/110");
  g_autoptr (QfGrid) holes = qf_test_grid ("000/010/000");
  QfRules rules = { QF_REACH_DRAWN, cells, TRUE, QF_GOAL_DRAWN, cells, holes };
  g_autoptr (QfProblem) plain = qf_problem_new (&qf_fliptile, cells, NULL, NULL);
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, cells, &rules, NULL);
  QfRecoveryCopy *copy = qf_recovery_copy_new ();

  write_copy (copy, plain);
  write_copy (copy, problem);
  qf_recovery_copy_unref (copy);
  assert_recovers (problem);
}

/* Adds the names in the copy to @names, and returns how many were new. */
static guint
count_new_files (QfRecoveryCopy *copy, GHashTable *names)
{
  g_autoptr (GDir) dir = g_dir_open (qf_recovery_copy_get_folder (copy), 0, NULL);
  const char *name;
  guint count = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    count += g_hash_table_add (names, g_strdup (name));
  return count;
}

static void
test_writes_only_changes (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ 4000, 70 }, 0.5);
  g_autoptr (QfGrid) edited = qf_grid_copy (cells);
  g_autoptr (QfProblem) before = qf_problem_new (&qf_fliptile, cells, NULL, NULL);
  g_autoptr (QfProblem) after = NULL;
  g_autoptr (QfContents) first = qf_contents_new (before);
  g_autoptr (QfContents) second = NULL;
  const QfOrigin *origin = qf_document_get_origin (fixture->document);
  QfRecoveryCopy *copy = qf_recovery_copy_new ();

  qf_grid_toggle (edited, (QfCell){ 3999, 69 });
  after = qf_problem_with_cells (before, edited);
  second = qf_contents_with_problem (first, after);
  g_assert_true (qf_recovery_copy_write (copy, first, origin, NULL));
  g_assert_cmpuint (count_new_files (copy, names), ==, 7); /* strips, answers, index, lock */
  g_assert_true (qf_recovery_copy_write (copy, second, origin, NULL));
  g_assert_cmpuint (count_new_files (copy, names), ==, 1);
  g_hash_table_remove_all (names);
  g_assert_cmpuint (count_new_files (copy, names), ==, 7);

  qf_recovery_copy_unref (copy);
  assert_recovers (after);
}

static void
test_full_disk_keeps_last_version (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfProblem) before = qf_test_problem (&qf_slikar, "10/01");
  g_autoptr (QfProblem) after = qf_test_problem (&qf_slikar, "11/01");
  g_autoptr (QfOrigin) origin = qf_origin_new ("drawing", NULL);
  g_autoptr (QfContents) contents = qf_contents_new (after);
  QfRecoveryCopy *copy = qf_recovery_copy_new ();
  struct rlimit limit;
  gboolean written;

  write_copy (copy, before);
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  /* Room for the new strip, but not for the index. */
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 40, limit.rlim_max }));
  written = qf_recovery_copy_write (copy, contents, origin, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_false (written);
  qf_recovery_copy_unref (copy);
  assert_recovers (before);
}

static void
plant_copy (const char *index)
{
  const char *const files[][2] = {
    { "index.ini", index },
    { "a.pbm", "P4\n2 2\n\x80\x40" },
    { "a.quadflip", "[Quadflip Document]\nVersion=1\nAnswers=1\nShown=1\n"
                    "[Problem]\nPuzzle=fliptile\nText=1 1\\n0\\n\n"
                    "[Answer 1]\nName=Mine\nKind=pasted\nText=1 0\\n0 1\\n\n"
                    "[End]\nComplete=true\n" },
  };
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "quadflip/recovery/x", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i][0], NULL);

      g_assert_true (g_file_set_contents (path, files[i][1], -1, NULL));
    }
}

/* Every later release must pass this as it stands. */
static void
test_reads_version_1 (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfRecoveryCopy) copy = NULL;
  g_autoptr (QfContents) contents = NULL;
  const QfOrigin *origin;

  plant_copy ("[Work]\nVersion=1\nPuzzle=fliptile\nRows=2\nColumns=2\nStrips=a.pbm;\n"
              "[Source]\nName=b.pbm\nUri=file:///b.pbm\nFormat=pbm\nLossy=true\nStamp=s\n");
  copy = claim_only_copy ();
  contents = qf_recovery_copy_read (copy, NULL, NULL);
  g_object_unref (fixture->recovery);
  g_object_unref (fixture->document);
  fixture->document = qf_document_new_unsaved (contents, qf_recovery_copy_get_origin (copy));
  fixture->recovery = qf_recovery_new (fixture->document, copy);
  settle (fixture);

  origin = qf_document_get_origin (fixture->document);
  g_assert_true (qf_document_is_modified (fixture->document));
  g_assert_true (qf_document_get_problem (fixture->document)->puzzle == &qf_fliptile);
  qf_assert_grid (qf_document_get_problem (fixture->document)->cells, "10/01");
  g_assert_cmpstr (g_file_peek_path (origin->file), ==, "/b.pbm");
  g_assert_cmpint (origin->format, ==, QF_FORMAT_PBM);
  g_assert_cmpstr (origin->stamp, ==, "s");
  g_assert_true (origin->lossy);
  g_assert_cmpuint (qf_test_count_recovery_copies (), ==, 1);
}

/* And this. */
static void
test_reads_version_2 (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfRecoveryCopy) copy = NULL;
  g_autoptr (QfContents) contents = NULL;

  plant_copy ("[Work]\nVersion=2\nPuzzle=fliptile\nRows=2\nColumns=2\nStrips=a.pbm;\n"
              "Answers=a.quadflip\n[Source]\nName=b.quadflip\nUri=file:///b.quadflip\n"
              "Format=document\nLossy=false\n");
  copy = claim_only_copy ();
  contents = qf_recovery_copy_read (copy, NULL, NULL);

  qf_assert_grid (contents->problem->cells, "10/01");
  g_assert_cmpuint (contents->answers->len, ==, 1);
  g_assert_cmpstr (qf_contents_get_answer_name (contents, contents->view_options.shown), ==,
                   "Mine");
  g_assert_cmpint (qf_recovery_copy_get_origin (copy)->format, ==, QF_FORMAT_DOCUMENT);
}

static void
test_leaves_later_version (Fixture *fixture, gconstpointer data)
{
  plant_copy ("[Work]\nVersion=3\n");
  g_assert_cmpuint (count_abandoned (), ==, 0);
  g_assert_cmpuint (qf_test_count_recovery_copies (), ==, 1);
}

static void
test_clears_unfinished (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) folder =
      g_file_new_build_filename (g_get_user_state_dir (), "quadflip/recovery/x", NULL);
  g_autoptr (GFile) index = g_file_get_child (folder, "index.ini");

  plant_copy ("");
  g_assert_true (g_file_delete (index, NULL, NULL));
  g_assert_cmpuint (count_abandoned (), ==, 0);
  g_assert_true (g_file_query_exists (folder, NULL));

  g_file_set_attribute_uint64 (folder, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL);
  g_assert_cmpuint (count_abandoned (), ==, 0);
  g_assert_false (g_file_query_exists (folder, NULL));
}

static void
test_damaged (Fixture *fixture, gconstpointer data)
{
  static const char *const tails[] = {
    "Puzzle=chess\nRows=2\nColumns=2\nStrips=a.pbm",
    "Puzzle=fliptile\nRows=3\nColumns=2\nStrips=a.pbm",
    "Puzzle=fliptile\nRows=3\nColumns=2\nStrips=a.pbm;a.pbm",
    "Puzzle=fliptile\nRows=2\nColumns=99\nStrips=a.pbm",
    "Puzzle=fliptile\nRows=-2\nColumns=2\nStrips=a.pbm",
    "Puzzle=fliptile\nRows=2\nColumns=2\nStrips=",
    "Puzzle=fliptile\nRows=2\nColumns=2\nStrips=\\q\\",
    "Puzzle=\\q\\\nRows=2\nColumns=2\nStrips=a.pbm\n[Source]\nName=\\q\\\nUri=\\q\\",
    "Puzzle=fliptile\nRows=2\nColumns=2\nStrips=a.pbm\nAnswers=\\q\\",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tails); i++)
    {
      g_autofree char *index = g_strconcat ("[Work]\nVersion=1\n", tails[i], NULL);
      g_autoptr (QfRecoveryCopy) copy = NULL;
      g_autoptr (GError) error = NULL;

      plant_copy (index);
      copy = claim_only_copy ();
      g_assert_null (qf_recovery_copy_read (copy, NULL, &error));
      g_assert_error (error, QF_ERROR, QF_ERROR_SYNTAX);
    }
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);
  add ("/recovery/survives", test_survives);
  add ("/recovery/keeps-answers", test_keeps_answers);
  add ("/recovery/hurry", test_hurry);
  add ("/recovery/during-endless-stroke", test_during_endless_stroke);
  add ("/recovery/deleted-once-saved", test_deleted_once_saved);
  add ("/recovery/discarded-during-write", test_discarded_during_write);
  add ("/recovery/failure-is-told-once", test_failure_is_told_once);
  add ("/recovery/reads-version-1", test_reads_version_1);
  add ("/recovery/reads-version-2", test_reads_version_2);
  add ("/recovery-copy/rules", test_rules);
  add ("/recovery-copy/writes-only-changes", test_writes_only_changes);
  add ("/recovery-copy/full-disk-keeps-last-version", test_full_disk_keeps_last_version);
  add ("/recovery-copy/leaves-later-version", test_leaves_later_version);
  add ("/recovery-copy/clears-unfinished", test_clears_unfinished);
  add ("/recovery-copy/damaged", test_damaged);
  return g_test_run ();
}
