#include "qf-tester.h"

#include <glib/gi18n-lib.h>

#include "qf-command-line.h"
#include "qf-job.h"
#include "qf-signals.h"
#include "qf-stress.h"

struct _QfTester
{
  GObject parent_instance;

  QfSession *session;
  QfDocument *document; /* the session's own */
  QfTestReport report;
  QfBuilds builds;
  QfIsOccupiedFunc is_occupied;
  gpointer occupied_data;

  /* While a job runs. */
  QfTestJob *job;
  QfControl *control;
  gboolean keeps_selection; /* the person has chosen what to look at */
};

static GParamSpec *report_property;

G_DEFINE_FINAL_TYPE (QfTester, qf_tester, G_TYPE_OBJECT)

static char *
describe_work (QfTester *self, QfTestTally tally)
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

  report->progress = (double) tally.n_run / MAX (report->rows->len, 1);
  return g_strdup_printf (_ ("Test %u of %u"), MIN (tally.n_run + 1, report->rows->len),
                          report->rows->len);
}

static char *
describe_results (QfTestReport *report, QfTestTally tally)
{
  guint total = report->rows->len;

  if (report->refusal != NULL || tally.n_passed < tally.n_run)
    report->outcome = QF_OUTCOME_FAILED;
  else if (tally.n_passed == total && total > 0)
    report->outcome = QF_OUTCOME_PASSED;

  if (report->refusal != NULL)
    return g_strdup (report->refusal->log != NULL ? _ ("Does not compile") : _ ("Cannot be run"));
  if (tally.n_run == 0)
    return g_strdup ("");
  return g_strdup_printf (ngettext ("%u of %u test passed", "%u of %u tests passed", total),
                          tally.n_passed, total);
}

/* Takes @remark. */
static void
set_remark (QfTestReport *report, char *remark)
{
  g_free (report->remark);
  report->remark = remark;
}

static void
publish (QfTester *self)
{
  QfTestReport *report = &self->report;
  QfTestTally tally = qf_test_table_tally (report->rows);

  report->phase = self->job != NULL ? g_atomic_int_get (&self->job->phase) : QF_TEST_IDLE;
  report->progress = -1;
  report->outcome = QF_OUTCOME_OPEN;
  g_free (report->status);
  if (report->phase != QF_TEST_IDLE && report->phase != QF_TEST_SANITIZING)
    report->status = describe_work (self, tally);
  else
    report->status = describe_results (report, tally);
  if (report->phase == QF_TEST_SANITIZING)
    {
      report->outcome = report->outcome == QF_OUTCOME_FAILED ? QF_OUTCOME_FAILED : QF_OUTCOME_OPEN;
      set_remark (report, g_strdup (_ ("Checking with sanitizers…")));
    }
  g_object_notify_by_pspec (G_OBJECT (self), report_property);
}

/* Where @row is to be shown, or NULL if it needs a document of its own. */
static QfDocument *
find_document (QfTester *self, const QfTestRow *row)
{
  QfDocument *front = qf_session_get_document (self->session);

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

/* What a program printed before it crashed is no answer. */
static void
show_output (QfTester *self, QfDocument *document, const QfAttempt *attempt)
{
  g_autofree char *name = qf_command_line_dup_name (self->report.setup->command);
  g_autoptr (QfAnswerSource) output =
      attempt->fault == QF_FAULT_NONE || attempt->fault == QF_FAULT_WRONG_ANSWER
          ? qf_answer_source_new_output (name, attempt->run->output)
          : qf_answer_source_new_failure (name, attempt->summary, attempt->sentence);

  qf_document_show_output (document, output);
}

static void
select_row (QfTester *self, QfTestRow *row)
{
  QfDocument *known = find_document (self, row);
  g_autoptr (QfDocument) document = NULL;

  self->report.selected = row;
  if (qf_tester_would_lose_changes (self, row))
    return;

  if (row != NULL && known == NULL)
    document = qf_document_new (row->test->problem, row->test->name);
  else
    document = g_object_ref (known);
  if (row != NULL && row->attempt != NULL)
    show_output (self, document, row->attempt);
  if (document != qf_session_get_document (self->session))
    qf_session_visit (self->session, document != self->document ? document : NULL);
}

/* A dialog is about the document in front, and a game would end with it. */
static gboolean
may_turn_away (QfTester *self)
{
  return qf_controller_get_mode (qf_session_get_controller (self->session)) == QF_MODE_DRAW &&
         (self->is_occupied == NULL || !self->is_occupied (self->occupied_data));
}

/* Turns to a failure, or to a more telling one. */
static void
select_most_telling (QfTester *self)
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
take_news (QfTester *self)
{
  for (;;)
    {
      g_autoptr (QfTestNews) news = g_async_queue_try_pop (self->job->news);
      QfTestRow *row;

      if (news == NULL)
        break;
      row = qf_test_table_add (self->report.rows, news->is_found ? QF_ROW_FOUND : QF_ROW_FIXED,
                               news->test);
      if (news->attempt == NULL)
        continue;

      g_clear_pointer (&row->attempt, qf_attempt_unref);
      row->attempt = g_steal_pointer (&news->attempt);
      if (news->is_found && may_turn_away (self))
        select_row (self, row);
      /* The person may have changed the grid since they selected it. */
      else if (row == self->report.selected &&
               find_document (self, row) == qf_session_get_document (self->session))
        show_output (self, qf_session_get_document (self->session), row->attempt);
    }
  if (!self->keeps_selection && may_turn_away (self))
    select_most_telling (self);
}

static void
news_cb (QfTester *self)
{
  /* An abandoned job reports progress until it has stopped. */
  if (self->job == NULL)
    return;

  take_news (self);
  publish (self);
}

/* The job frees itself. */
static void
let_go_of_job (QfTester *self)
{
  qf_tester_stop (self);
  g_clear_pointer (&self->control, qf_control_unref);
  self->job = NULL;
}

static char *
make_remark (const QfTestJob *job, gboolean stopped)
{
  g_autoptr (GString) remark = g_string_new (NULL);

  if (stopped)
    g_string_append_printf (remark, "%s ", _ ("Stopped."));
  if (job->n_searched > 0)
    g_string_append_printf (
        remark, ngettext ("No failure in %u run.\n", "No failure in %u runs.\n", job->n_searched),
        job->n_searched);
  if (job->left_input_unread)
    g_string_append_printf (remark, "%s ",
                            _ ("If it uses files, name them under Puzzle and Limits."));
  if (job->could_not_sanitize)
    g_string_append_printf (remark, "%s ", _ ("It could not be built with sanitizers."));
  if (job->left_children)
    g_string_append (remark, qf_describe_left_children ());
  return g_strstrip (g_strdelimit (g_strdup (remark->str), "\n", ' '));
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

  take_news (self);
  self->builds = job->builds;
  job->builds = (QfBuilds){ 0 };
  self->report.refusal = g_steal_pointer (&job->refusal);
  set_remark (&self->report, make_remark (job, qf_control_should_stop (self->control)));
  let_go_of_job (self);
  publish (self);
}

static void
forget_results (QfTester *self)
{
  let_go_of_job (self);
  qf_test_table_forget_attempts (self->report.rows);
  g_clear_pointer (&self->report.refusal, qf_build_unref);
  set_remark (&self->report, g_strdup (""));
}

/* An answer that the program may no longer give must not stay on show. */
static void
hide_outputs (QfTester *self)
{
  qf_document_hide_output (self->document);
  qf_document_hide_output (qf_session_get_document (self->session));
}

static void
empty_table (QfTester *self)
{
  self->report.selected = NULL;
  g_ptr_array_set_size (self->report.rows, 0);
}

void
qf_tester_run (QfTester *self, QfRunFlags flags)
{
  static const QfJobFuncs job_funcs = { run_job, job_done, (GDestroyNotify) qf_test_job_free };
  const QfProblem *grid = qf_document_get_problem (qf_session_get_document (self->session));
  QfTestJob *job = qf_test_job_new (self->report.setup);
  QfJob *started;

  if ((flags & QF_RUN_GRID) != 0 && grid->puzzle == job->setup->puzzle)
    {
      g_autoptr (QfTestCase) test = qf_test_case_new (_ ("Your grid"), grid);

      self->report.selected = qf_test_table_add (self->report.rows, QF_ROW_GRID, test);
    }
  qf_test_table_plan (self->report.rows, self->report.selected, job->tests);
  job->searches = (flags & QF_RUN_SEARCH) != 0;
  job->adds_standard_tests = (flags & QF_RUN_STANDARD) != 0;
  job->builds = self->builds;
  self->builds = (QfBuilds){ 0 };
  forget_results (self);
  hide_outputs (self);

  self->job = job;
  self->keeps_selection =
      self->report.selected != NULL && self->report.selected->kind == QF_ROW_GRID;
  started = qf_job_start (&job_funcs, job, NULL, self);
  self->control = qf_control_ref (qf_job_get_control (started));
  g_signal_connect_swapped (started, "progress", G_CALLBACK (news_cb), self);
  publish (self);
}

void
qf_tester_stop (QfTester *self)
{
  if (self->control != NULL)
    qf_control_cancel (self->control);
}

void
qf_tester_select (QfTester *self, QfTestRow *row)
{
  self->keeps_selection = TRUE;
  select_row (self, row);
  publish (self);
}

void
qf_tester_adopt_grade (QfTester *self, const QfProgramSetup *setup, const QfGrade *grade, int shown)
{
  QfTestRow *chosen = NULL;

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
  qf_tester_select (self, chosen);
}

static void
contents_changed_cb (QfTester *self)
{
  const QfProgramSetup *setup = qf_document_get_contents (self->document)->program;
  g_autoptr (QfProgramSetup) old = NULL;

  if (qf_program_setup_equal (setup, self->report.setup))
    return;

  old = self->report.setup;
  self->report.setup = qf_program_setup_copy (setup);
  if (old == NULL || setup == NULL || old->puzzle != setup->puzzle)
    empty_table (self);
  if (old == NULL || setup == NULL || !g_str_equal (old->command, setup->command))
    qf_builds_clear (&self->builds);
  forget_results (self);
  hide_outputs (self);
  publish (self);
}

static void
document_changed_cb (QfTester *self)
{
  QfDocument *own = qf_session_get_own (self->session);

  if (own == self->document)
    return;

  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, own);
  qf_follow (self, own, "notify::contents", contents_changed_cb);

  qf_program_setup_free (self->report.setup);
  self->report.setup = qf_program_setup_copy (qf_document_get_contents (own)->program);
  qf_builds_clear (&self->builds);
  forget_results (self);
  empty_table (self);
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

  let_go_of_job (self);
  qf_builds_clear (&self->builds);
  qf_program_setup_free (self->report.setup);
  g_ptr_array_unref (self->report.rows);
  g_clear_pointer (&self->report.refusal, qf_build_unref);
  g_free (self->report.status);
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
qf_tester_set_occupied_func (QfTester *self, QfIsOccupiedFunc is_occupied, gpointer data)
{
  self->is_occupied = is_occupied;
  self->occupied_data = data;
}

const QfTestReport *
qf_tester_get_report (QfTester *self)
{
  return &self->report;
}
