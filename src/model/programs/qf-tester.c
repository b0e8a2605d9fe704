#include "qf-tester.h"

#include <glib/gi18n-lib.h>

#include "qf-command-line.h"
#include "qf-confinement.h"
#include "qf-job.h"
#include "qf-signals.h"
#include "qf-stress.h"

struct _QfTester
{
  GObject parent_instance;

  QfSession *session;
  QfDocument *document; /* the session's main document */
  QfTestReport report;
  QfBuildCache builds;
  QfIsBusyFunc is_busy;
  gpointer busy_data;
  QfDocument *graded_document; /* the test chosen in the grades, until it is shown */

  /* The fields below are set only while a job runs. */
  QfTestJob *job;
  QfControl *control;
  gboolean keeps_selection; /* the user has selected a row, so results must not change it */
  gboolean shows_folder;    /* FALSE while a pupil's results replace the folder's rows */
  gboolean switched_puzzle; /* the run follows a change of the program's puzzle */
};

static GParamSpec *report_property;
static guint file_chosen_signal;

G_DEFINE_FINAL_TYPE (QfTester, qf_tester, G_TYPE_OBJECT)

static char *
describe_work (QfTester *self, const QfScore *score)
{
  QfTestReport *report = &self->report;

  if (report->phase == QF_TEST_BUILDING)
    return g_strdup (_ ("Building…"));
  if (report->phase == QF_TEST_SEARCHING)
    {
      double fraction = qf_control_get_progress (self->control, NULL);

      report->progress = fraction < 1 ? fraction : -1;
      return qf_stress_describe_progress (QF_DEFAULT_RUNS, self->control);
    }

  report->progress = (double) score->n_run / MAX (report->rows->len, 1);
  return g_strdup_printf (_ ("Test %u of %u"), MIN (score->n_run + 1, report->rows->len),
                          report->rows->len);
}

/* Describes the outputs in the folder, which the table shows until a program has run. */
static void
describe_folder (QfTestReport *report)
{
  QfFolderTotals totals = qf_grid_folder_get_totals (report->folder);

  report->status = qf_grid_folder_describe (report->folder);
  if (totals.n_wrong > 0)
    report->outcome = QF_OUTCOME_FAILED;
  else if (totals.n_outputs > 0 && totals.n_unproven + totals.n_unreadable == 0 &&
           totals.n_read == qf_grid_folder_get_n_files (report->folder))
    report->outcome = QF_OUTCOME_PASSED;

  if (totals.n_unreadable > 0)
    {
      g_free (report->reason);
      report->reason = g_strdup_printf (
          ngettext ("%u file cannot be read", "%u files cannot be read", totals.n_unreadable),
          totals.n_unreadable);
    }
}

static char *
describe_results (QfTestReport *report, const QfScore *score)
{
  guint total = qf_test_table_count_tests (report->rows,
                                           report->setup != NULL ? report->setup->puzzle : NULL);

  if (report->refusal != NULL || score->n_passed < score->n_run)
    report->outcome = QF_OUTCOME_FAILED;
  else if (score->n_passed == total && total > 0 &&
           qf_test_table_count_sanitized (report->rows) == 0)
    report->outcome = QF_OUTCOME_PASSED;

  if (report->refusal != NULL && report->refusal->own_fault)
    return g_strdup (_ ("ERROR: could not be tested"));
  if (report->refusal != NULL)
    return g_strdup (report->refusal->log != NULL ? _ ("Does not compile") : _ ("Cannot be run"));
  if (score->n_run == 0)
    return g_strdup ("");
  return g_strdup_printf (ngettext ("%u of %u test passed", "%u of %u tests passed", total),
                          score->n_passed, total);
}

/* Takes ownership of @remark, and joins its lines. */
static void
set_remark (QfTestReport *report, char *remark)
{
  g_free (report->remark);
  report->remark = g_strstrip (g_strdelimit (remark, "\n", ' '));
}

static void
publish (QfTester *self)
{
  QfTestReport *report = &self->report;
  QfScore score = qf_test_table_get_score (report->rows);

  report->phase = self->job != NULL ? g_atomic_int_get (&self->job->phase) : QF_TEST_IDLE;
  report->has_run = self->job != NULL || score.n_run > 0 || report->refusal != NULL;
  report->progress = -1;
  report->outcome = QF_OUTCOME_OPEN;
  g_free (report->reason);
  report->reason = qf_score_describe_failures (&score);
  g_free (report->status);
  if (report->phase != QF_TEST_IDLE && report->phase != QF_TEST_SANITIZING)
    report->status = describe_work (self, &score);
  else if (report->folder != NULL && !report->has_run)
    describe_folder (report);
  else
    report->status = describe_results (report, &score);
  if (report->phase == QF_TEST_SANITIZING)
    {
      report->outcome = report->outcome == QF_OUTCOME_FAILED ? QF_OUTCOME_FAILED : QF_OUTCOME_OPEN;
      set_remark (report, g_strdup (_ ("Checking with sanitizers…")));
    }
  g_object_notify_by_pspec (G_OBJECT (self), report_property);
}

/* The row of the file that the session's own document came from, or NULL. */
static QfTestRow *
find_own_file (QfTester *self)
{
  return qf_test_table_find_file (self->report.rows, qf_document_get_origin (self->document)->file);
}

/* Returns the open document in which to show @row, or NULL if a new one is needed. */
static QfDocument *
find_document (QfTester *self, const QfTestRow *row)
{
  QfDocument *front = qf_session_get_document (self->session);

  if (row != NULL && row->file != NULL)
    return row == find_own_file (self) ? self->document : NULL;
  if (row != NULL && self->graded_document != NULL &&
      qf_problem_equal (row->test->problem, qf_document_get_problem (self->graded_document)))
    return self->graded_document;
  if (row != NULL && qf_problem_equal (row->test->problem, qf_document_get_problem (front)))
    return front;
  if (row == NULL ||
      qf_problem_equal (row->test->problem, qf_document_get_problem (self->document)))
    return self->document;
  return NULL;
}

gboolean
qf_tester_would_lose_changes (QfTester *self, const QfTestRow *row)
{
  QfDocument *visited = qf_session_get_visited (self->session);

  return visited != NULL && qf_document_is_modified (visited) &&
         find_document (self, row) != visited;
}

/* Pupils' files often have the same name, so the output's name includes the pupil's folder. */
static QfAnswerSource *
new_output (QfTester *self, const QfAttempt *attempt)
{
  const QfProgramSetup *setup = self->report.setup;
  g_autofree char *pupil = setup->pupil_folder != NULL
                               ? g_filename_display_basename (setup->pupil_folder)
                               : g_strdup ("");
  g_autofree char *program = qf_command_line_dup_name (setup->command);
  g_autofree char *name = g_build_filename (pupil, program, NULL);

  return qf_answer_source_new_for_attempt (name, attempt);
}

static void
show_output (QfTester *self, QfDocument *document, const QfAttempt *attempt)
{
  g_autoptr (QfAnswerSource) output = new_output (self, attempt);

  /* A file may have changed since the program ran on it. */
  if (qf_problem_equal (attempt->problem, qf_document_get_problem (document)))
    qf_document_show_output (document, output);
}

/* The row's own output comes before the @others, since show_output() replaces the first. */
static GPtrArray *
list_outputs (QfTester *self, const QfTestRow *row, GPtrArray *others)
{
  GPtrArray *outputs = qf_answer_sources_new ();

  if (row->attempt != NULL)
    g_ptr_array_add (outputs, new_output (self, row->attempt));
  for (guint i = 0; others != NULL && i < others->len; i++)
    g_ptr_array_add (outputs, qf_answer_source_ref (others->pdata[i]));
  return outputs;
}

/* @others may be NULL. */
static QfDocument *
new_test_document (QfTester *self, const QfTestRow *row, GPtrArray *others)
{
  g_autoptr (GPtrArray) outputs = list_outputs (self, row, others);
  g_autoptr (QfContents) grid = qf_contents_new (row->test->problem);
  g_autoptr (QfContents) answered = qf_contents_with_answers (grid, outputs);
  /* The contents include the program, so that a saved test can be run again. */
  g_autoptr (QfContents) contents = qf_contents_with_program (answered, self->report.setup);
  g_autoptr (QfOrigin) origin = qf_origin_new (row->test->name, NULL);
  QfDocument *document = qf_document_new_saved (contents, origin);

  qf_document_mark_as_test (document);
  return document;
}

static gboolean
has_unsaved_changes (QfTester *self)
{
  return qf_document_is_modified (self->document) ||
         qf_document_is_modified (qf_session_get_document (self->session));
}

static void
select_row (QfTester *self, QfTestRow *row)
{
  QfDocument *known = find_document (self, row);
  g_autoptr (QfDocument) document = NULL;

  if (row != NULL && row->file != NULL &&
      (known == NULL || qf_tester_would_lose_changes (self, row)))
    {
      /* If there are unsaved changes, the user may cancel, so the row is selected only after its
       * file opens. */
      if (!has_unsaved_changes (self))
        self->report.selected = row;
      g_signal_emit (self, file_chosen_signal, 0, row->file->file);
      return;
    }

  self->report.selected = row;
  if (qf_tester_would_lose_changes (self, row))
    return;

  if (row != NULL && known == NULL)
    document = new_test_document (self, row, NULL);
  else
    document = g_object_ref (known);
  g_clear_object (&self->graded_document);
  if (row != NULL && row->attempt != NULL)
    show_output (self, document, row->attempt);
  if (document != qf_session_get_document (self->session))
    qf_session_visit (self->session, document != self->document ? document : NULL);
}

/* Showing another document would end a game, or change what an open dialog refers to. */
static gboolean
may_change_view (QfTester *self)
{
  return qf_controller_get_mode (qf_session_get_controller (self->session)) == QF_MODE_DRAW &&
         (self->report.folder == NULL || !has_unsaved_changes (self)) &&
         (self->is_busy == NULL || !self->is_busy (self->busy_data));
}

/* Selects the first failure, or a later one whose source line is known. */
static void
select_best_failure (QfTester *self)
{
  QfTestRow *best = self->report.selected;

  for (guint i = 0; i < self->report.rows->len; i++)
    if (qf_test_row_get_interest (self->report.rows->pdata[i]) >
        MAX (qf_test_row_get_interest (best), 0))
      best = self->report.rows->pdata[i];
  if (best != self->report.selected)
    select_row (self, best);
}

static void
apply_updates (QfTester *self)
{
  for (;;)
    {
      g_autoptr (QfTestUpdate) update = g_async_queue_try_pop (self->job->updates);
      QfAttempt **slot;
      QfTestRow *row;

      if (update == NULL)
        break;
      row = update->test->file != NULL
                ? qf_test_table_find_file (self->report.rows, update->test->file)
                : qf_test_table_add (self->report.rows,
                                     update->is_found ? QF_ROW_FOUND : QF_ROW_FIXED, update->test);
      if (update->attempt == NULL)
        continue;

      slot = update->is_sanitized ? &row->sanitized : &row->attempt;
      g_clear_pointer (slot, qf_attempt_unref);
      *slot = g_steal_pointer (&update->attempt);
      if (update->is_found && may_change_view (self))
        select_row (self, row);
      /* The user may have changed the grid since they selected it. */
      else if (row == self->report.selected && !update->is_sanitized &&
               find_document (self, row) == qf_session_get_document (self->session))
        show_output (self, qf_session_get_document (self->session), row->attempt);
    }
  if (!self->keeps_selection && may_change_view (self))
    select_best_failure (self);
}

static void
progress_cb (QfTester *self)
{
  /* An abandoned job reports progress until it has stopped. */
  if (self->job == NULL)
    return;

  apply_updates (self);
  publish (self);
}

/* Drops the tester's pointer to the job. The job frees itself. */
static void
release_job (QfTester *self)
{
  qf_tester_stop (self);
  g_clear_pointer (&self->control, qf_control_unref);
  self->job = NULL;
}

static char *
make_remark (QfTester *self, const QfTestJob *job)
{
  GString *remark = g_string_new (NULL);
  guint n_sanitized = qf_test_table_count_sanitized (self->report.rows);
  g_autofree char *notes =
      job->builds.plain != NULL ? qf_score_describe_notes (&job->score, job->builds.plain) : NULL;

  if (qf_control_should_stop (self->control))
    g_string_append_printf (remark, "%s\n", _ ("Stopped."));
  if (self->switched_puzzle)
    g_string_append_printf (
        remark, _ ("The program solves the sample input of %s, so it is tested on that puzzle.\n"),
        job->setup->puzzle->name);
  if (n_sanitized > 0)
    g_string_append_printf (remark,
                            ngettext ("A sanitizer reports a fault in %u test.\n",
                                      "A sanitizer reports a fault in %u tests.\n", n_sanitized),
                            n_sanitized);
  if (job->n_searched > 0)
    g_string_append_printf (
        remark, ngettext ("No failure in %u run.\n", "No failure in %u runs.\n", job->n_searched),
        job->n_searched);
  if (job->could_not_sanitize)
    g_string_append_printf (remark, "%s\n", _ ("It could not be built with sanitizers."));
  if (!job->setup->unconfined && !qf_confinement_is_available ())
    g_string_append_printf (
        remark, "%s\n",
        _ ("This kernel has no Landlock, so the program can read and change your files."));
  if (notes != NULL)
    g_string_append (remark, notes);
  return g_string_free (remark, FALSE);
}

static void
switch_puzzle (QfTester *self, const QfPuzzle *puzzle)
{
  QfProgramSetup setup = *qf_document_get_contents (self->document)->program;
  QfDocument *visited = qf_session_get_visited (self->session);

  setup.puzzle = puzzle;
  qf_document_set_program (self->document, &setup);
  if (visited != NULL && qf_document_is_test (visited) && !qf_document_is_modified (visited))
    qf_session_visit (self->session, NULL);
  qf_tester_run (self, QF_RUN_STANDARD);
  self->switched_puzzle = TRUE;
}

static gpointer
run_job (gpointer job, QfControl *control, GError **error)
{
  qf_test_job_run (job, control);
  return job;
}

static void
job_done (gpointer owner, gpointer result, const GError *error)
{
  QfTester *self = owner;
  QfTestJob *job = result;

  if (job != self->job)
    return;

  apply_updates (self);
  set_remark (&self->report, make_remark (self, job));
  self->builds = job->builds;
  job->builds = (QfBuildCache){ 0 };
  self->report.refusal = g_steal_pointer (&job->refusal);
  release_job (self);
  if (job->score.other_puzzle != NULL && !self->switched_puzzle)
    switch_puzzle (self, job->score.other_puzzle);
  else
    publish (self);
}

static void
forget_results (QfTester *self)
{
  release_job (self);
  qf_test_table_forget_attempts (self->report.rows);
  g_clear_pointer (&self->report.refusal, qf_build_unref);
  set_remark (&self->report, g_strdup (""));
}

/* The program may have changed, so its old output must not stay on screen. */
static void
hide_outputs (QfTester *self)
{
  qf_document_hide_output (self->document);
  qf_document_hide_output (qf_session_get_document (self->session));
}

static void
empty_table (QfTester *self)
{
  self->shows_folder = FALSE;
  self->report.selected = NULL;
  g_ptr_array_set_size (self->report.rows, 0);
  g_clear_object (&self->graded_document);
}

/* Resets the table so that it lists only the files of the open folder, if there is one. */
static void
reset_table (QfTester *self)
{
  empty_table (self);
  self->shows_folder = self->report.folder != NULL;
  if (self->shows_folder)
    qf_test_table_add_folder (self->report.rows, self->report.folder);
  self->report.selected = find_own_file (self);
}

void
qf_tester_run (QfTester *self, QfRunFlags flags)
{
  static const QfJobFuncs job_funcs = { run_job, job_done, (GDestroyNotify) qf_test_job_free };
  const QfProblem *grid = qf_document_get_problem (qf_session_get_document (self->session));
  QfTestJob *job = qf_test_job_new (self->report.setup);
  gboolean grid_is_listed = qf_session_get_visited (self->session) == NULL &&
                            find_own_file (self) != NULL && !has_unsaved_changes (self);
  QfJob *started;

  if ((flags & QF_RUN_GRID) != 0 && !grid_is_listed && grid->puzzle == job->setup->puzzle)
    {
      g_autoptr (QfTestCase) test = qf_test_case_new (_ ("Your grid"), grid);

      self->report.selected = qf_test_table_add (self->report.rows, QF_ROW_GRID, test);
    }
  qf_test_table_plan (self->report.rows, self->report.selected, job->tests);
  job->searches = (flags & QF_RUN_SEARCH) != 0;
  job->adds_standard_tests = (flags & QF_RUN_STANDARD) != 0 && self->report.folder == NULL;
  job->directory = g_strdup (qf_session_get_working_directory (self->session));
  job->builds = self->builds;
  self->builds = (QfBuildCache){ 0 };
  forget_results (self);
  hide_outputs (self);

  self->job = job;
  self->switched_puzzle = FALSE;
  self->keeps_selection =
      self->report.selected != NULL && self->report.selected->kind == QF_ROW_GRID;
  started = qf_job_start (&job_funcs, job, NULL, self);
  self->control = qf_control_ref (qf_job_get_control (started));
  g_signal_connect_swapped (started, "progress", G_CALLBACK (progress_cb), self);
  publish (self);
}

void
qf_tester_stop (QfTester *self)
{
  g_return_if_fail (QF_IS_TESTER (self));

  if (self->control != NULL)
    qf_control_cancel (self->control);
}

void
qf_tester_select (QfTester *self, QfTestRow *row)
{
  g_return_if_fail (QF_IS_TESTER (self));

  self->keeps_selection = TRUE;
  select_row (self, row);
  publish (self);
}

void
qf_tester_adopt_grade (QfTester *self, const QfProgramSetup *setup, const QfGrade *grade, int shown,
                       GPtrArray *others)
{
  QfTestRow *chosen = NULL;

  g_return_if_fail (QF_IS_TESTER (self));

  qf_document_set_program (self->document, setup);
  forget_results (self);
  hide_outputs (self);
  empty_table (self);
  for (guint i = 0; i < grade->tests->len; i++)
    {
      QfTestRow *row = qf_test_table_add (self->report.rows, QF_ROW_FIXED, grade->tests->pdata[i]);

      if (i < grade->attempts->len && row->attempt == NULL)
        row->attempt = qf_attempt_ref (grade->attempts->pdata[i]);
      if ((int) i == (shown >= 0 ? shown : grade->first_failure))
        chosen = row;
    }
  self->report.refusal = grade->refusal != NULL ? qf_build_ref (grade->refusal) : NULL;
  set_remark (&self->report, g_strdup (grade->notes));
  if (chosen != NULL)
    self->graded_document = new_test_document (self, chosen, others);
  qf_tester_select (self, chosen);
}

static void
contents_changed_cb (QfTester *self)
{
  const QfProgramSetup *setup = qf_document_get_contents (self->document)->program;
  QfDocument *visited = qf_session_get_visited (self->session);
  g_autoptr (QfProgramSetup) old = NULL;

  if (qf_program_setup_equal (setup, self->report.setup))
    return;

  old = self->report.setup;
  self->report.setup = qf_program_setup_copy (setup);
  if (old == NULL || setup == NULL || old->puzzle != setup->puzzle)
    reset_table (self);
  if (old == NULL || setup == NULL || !g_str_equal (old->command, setup->command) ||
      old->unconfined != setup->unconfined)
    qf_build_cache_clear (&self->builds);
  if (visited != NULL && qf_document_get_contents (visited)->program != NULL)
    qf_document_set_program (visited, setup);
  forget_results (self);
  hide_outputs (self);
  publish (self);
}

static void
folder_changed_cb (QfTester *self)
{
  if (self->shows_folder)
    qf_test_table_add_folder (self->report.rows, self->report.folder);
  publish (self);
}

static void
set_folder (QfTester *self, QfGridFolder *folder)
{
  if (self->report.folder != NULL)
    g_signal_handlers_disconnect_by_data (self->report.folder, self);
  g_set_object (&self->report.folder, folder);
  if (folder != NULL)
    qf_follow (self, folder, "changed", folder_changed_cb);
}

/* The results stay while the user goes through the files of one folder. */
static void
follow_file (QfTester *self)
{
  QfTestRow *row;

  contents_changed_cb (self);
  row = find_own_file (self);
  self->report.selected = row;
  if (row != NULL && row->attempt != NULL)
    show_output (self, self->document, row->attempt);
  publish (self);
}

static void
document_changed_cb (QfTester *self)
{
  QfDocument *own = qf_session_get_own (self->session);
  QfGridFolder *folder = qf_session_get_folder (self->session);

  if (own == self->document)
    return;

  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, own);
  qf_follow (self, own, "notify::contents", contents_changed_cb);
  if (folder != NULL && folder == self->report.folder)
    {
      follow_file (self);
      return;
    }

  qf_program_setup_free (self->report.setup);
  self->report.setup = qf_program_setup_copy (qf_document_get_contents (own)->program);
  qf_build_cache_clear (&self->builds);
  forget_results (self);
  set_folder (self, folder);
  reset_table (self);
  publish (self);
}

static void
qf_tester_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, &QF_TESTER (object)->report);
}

static void
qf_tester_finalize (GObject *object)
{
  QfTester *self = QF_TESTER (object);

  release_job (self);
  qf_build_cache_clear (&self->builds);
  qf_program_setup_free (self->report.setup);
  g_ptr_array_unref (self->report.rows);
  g_clear_pointer (&self->report.refusal, qf_build_unref);
  g_clear_object (&self->graded_document);
  g_clear_object (&self->report.folder);
  g_free (self->report.status);
  g_free (self->report.reason);
  g_free (self->report.remark);
  g_object_unref (self->document);
  g_object_unref (self->session);

  G_OBJECT_CLASS (qf_tester_parent_class)->finalize (object);
}

static void
qf_tester_class_init (QfTesterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qf_tester_get_property;
  object_class->finalize = qf_tester_finalize;

  report_property =
      g_param_spec_pointer ("report", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, report_property);
  file_chosen_signal = g_signal_new ("file-chosen", QF_TYPE_TESTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void
qf_tester_init (QfTester *self)
{
  self->report.rows = qf_test_table_new ();
  self->report.remark = g_strdup ("");
}

QfTester *
qf_tester_new (QfSession *session)
{
  QfTester *self = g_object_new (QF_TYPE_TESTER, NULL);

  self->session = g_object_ref (session);
  qf_follow (self, qf_session_get_controller (session), "notify::document", document_changed_cb);
  document_changed_cb (self);
  return self;
}

void
qf_tester_set_busy_func (QfTester *self, QfIsBusyFunc is_busy, gpointer data)
{
  g_return_if_fail (QF_IS_TESTER (self));

  self->is_busy = is_busy;
  self->busy_data = data;
}

const QfTestReport *
qf_tester_get_report (QfTester *self)
{
  return &self->report;
}
