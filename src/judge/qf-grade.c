#include "qf-grade.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

#include "qf-error.h"
#include "qf-test-loop.h"
#include "qf-worker-pool.h"

/* A grade whose outputs total more than this many bytes stores them in a temporary file. */
#define MAX_BYTES_IN_MEMORY 65536

QfGrade *
qf_grade_ref (const QfGrade *self)
{
  return g_atomic_rc_box_acquire ((QfGrade *) self);
}

static void
clear_grade (gpointer data)
{
  QfGrade *self = data;

  g_free (self->path);
  g_ptr_array_unref (self->tests);
  g_ptr_array_unref (self->attempts);
  g_clear_pointer (&self->refusal, qf_build_unref);
  g_free (self->reason);
  g_free (self->notes);
}

void
qf_grade_unref (QfGrade *self)
{
  g_atomic_rc_box_release_full (self, clear_grade);
}

gboolean
qf_grade_is_error (const QfGrade *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->refusal != NULL && self->refusal->own_fault;
}

/* Returns the field that holds the stdout (for an even @index) or stderr of attempt @index / 2. */
static GBytes **
get_text_slot (QfGrade *self, guint index)
{
  QfRun *run = ((QfAttempt *) self->attempts->pdata[index / 2])->run;

  return index % 2 == 0 ? &run->output : &run->errors;
}

/* Writes the stdout and stderr of all attempts to an unlinked temporary file, and memory-maps it.
 * Returns NULL on failure. */
static GBytes *
map_texts (QfGrade *self)
{
  g_autofree char *path = g_build_filename (g_get_tmp_dir (), "quadflip-XXXXXX", NULL);
  int fd = g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600);
  g_autoptr (GMappedFile) mapped = NULL;
  gboolean written = TRUE;

  if (fd < 0)
    return NULL;
  unlink (path);
  for (guint i = 0; written && i < 2 * self->attempts->len; i++)
    {
      gsize size;
      gconstpointer text = g_bytes_get_data (*get_text_slot (self, i), &size);

      written = size == 0 || write (fd, text, size) == (gssize) size;
    }
  if (written)
    mapped = g_mapped_file_new_from_fd (fd, FALSE, NULL);
  close (fd);
  return mapped != NULL ? g_mapped_file_get_bytes (mapped) : NULL;
}

/* A mapped file takes memory only while it is read, so a whole class's outputs can be kept. */
static void
move_texts_to_disk (QfGrade *self)
{
  g_autoptr (GBytes) all = NULL;
  gsize total = 0, offset = 0;

  for (guint i = 0; i < 2 * self->attempts->len; i++)
    total += g_bytes_get_size (*get_text_slot (self, i));
  all = total > MAX_BYTES_IN_MEMORY ? map_texts (self) : NULL;

  for (guint i = 0; all != NULL && i < 2 * self->attempts->len; i++)
    {
      GBytes **slot = get_text_slot (self, i);
      gsize size = g_bytes_get_size (*slot);

      g_bytes_unref (*slot);
      *slot = g_bytes_new_from_bytes (all, offset, size);
      offset += size;
    }
}

/* The state shared by the threads of one grading. */
typedef struct
{
  const QfGradingRequest *grading;
  QfControl *control;
  GPtrArray *solutions; /* one for each test */
  int next_submission;  /* atomic */
  int n_runs_done;      /* atomic; skipped runs count too */
} GradingState;

/* The data for the callbacks of one program's test loop. */
typedef struct
{
  GradingState *state;
  QfGrade *grade;
} LoopData;

static void
count_runs (GradingState *self, guint n_runs)
{
  double n_done = g_atomic_int_add (&self->n_runs_done, n_runs) + n_runs;

  qf_control_post_progress (
      self->control, n_done / self->grading->submissions->len / self->grading->tests->len, -1);
}

static QfProblem *
get_problem (guint index, gpointer data)
{
  const QfTestCase *test = ((LoopData *) data)->grade->tests->pdata[index];

  return qf_problem_ref (test->problem);
}

static void
keep_attempt (guint index, const QfAttempt *attempt, gpointer data)
{
  LoopData *self = data;

  g_ptr_array_add (self->grade->attempts, qf_attempt_ref (attempt));
  count_runs (self->state, 1);
}

static void
run_tests (GradingState *self, const QfSubmission *submission, const QfBuild *build, QfGrade *grade)
{
  QfProgram program = qf_build_get_program (build, &self->grading->limits);
  QfTestLoop loop = { &program,     grade->tests->len,          get_problem,
                      keep_attempt, &(LoopData){ self, grade }, self->solutions };
  g_autoptr (GError) error = NULL;

  program.apart = TRUE;
  program.pupil_folder = submission->pupil_folder;
  if (!qf_test_loop_run (&loop, qf_control_get_cancellable (self->control), &error))
    grade->refusal = qf_build_new_failed (error);

  grade->score = loop.score;
  grade->notes = qf_score_describe_notes (&loop.score, build);
  if (loop.failure == NULL)
    return;

  grade->first_failure = (int) loop.n_before_failure;
  if (loop.failure->run->denial_note != NULL)
    {
      g_autofree char *notes = grade->notes;

      grade->notes = g_strconcat (notes, loop.failure->run->denial_note, "\n", NULL);
    }
  qf_attempt_unref (loop.failure);
}

/* Returns NULL when cancelled. */
static QfBuild *
build_submission (GradingState *self, const QfSubmission *submission)
{
  const QfProgram *limits = &self->grading->limits;
  const char *path = submission->path;
  gboolean is_here = strchr (path, '/') == NULL && g_file_test (path, G_FILE_TEST_EXISTS);
  g_autofree char *program = g_strconcat (is_here ? "./" : "", path, NULL);
  QfBuildOptions options = { MAX (QF_BUILD_TIMEOUT, limits->timeout),
                             .unconfined = limits->unconfined, .precompile = TRUE };

  if (submission->obstacle != NULL)
    return qf_build_new_failed (
        &(GError){ submission->unreadable ? QF_RUN_ERROR : QF_ERROR, 0, submission->obstacle });
  return qf_build_new ((const char *[]){ program, NULL }, &options,
                       qf_control_get_cancellable (self->control), NULL);
}

static void
conclude (QfGrade *self, const QfSubmission *submission)
{
  const QfAttempt *failure =
      self->first_failure >= 0 ? self->attempts->pdata[self->first_failure] : NULL;

  if (self->notes == NULL)
    self->notes = g_strdup ("");
  if (qf_grade_is_error (self) || (self->refusal != NULL && failure == NULL))
    {
      self->code = qf_grade_is_error (self)       ? "ERROR"
                   : submission->obstacle != NULL ? "NONE"
                                                  : "CE";
      self->reason = g_strdup (self->refusal->failure);
      return;
    }

  self->code = qf_fault_get_code (failure != NULL ? failure->fault : QF_FAULT_NONE);
  self->reason = self->score.other_puzzle != NULL ? g_strdup_printf (_ ("It is a program for %s."),
                                                                     self->score.other_puzzle->name)
                                                  : qf_score_describe_failures (&self->score);
}

static void
grade_submission (GradingState *self, guint index)
{
  const QfSubmission *submission = self->grading->submissions->pdata[index];
  g_autoptr (QfBuild) build = build_submission (self, submission);
  g_autoptr (QfGrade) grade = g_atomic_rc_box_new0 (QfGrade);

  grade->path = g_strdup (submission->path);
  grade->tests = g_ptr_array_ref (self->grading->tests);
  grade->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) qf_attempt_unref);
  grade->first_failure = -1;

  if (build != NULL && build->failure == NULL)
    run_tests (self, submission, build, grade);
  else
    grade->refusal = g_steal_pointer (&build);
  if (qf_control_set_error_if_cancelled (self->control, NULL))
    return;

  conclude (grade, submission);
  move_texts_to_disk (grade);
  g_debug ("Graded %s: %s %s", grade->path, grade->code, grade->reason);
  count_runs (self, grade->tests->len - grade->attempts->len);
  g_atomic_pointer_set (&self->grading->grades[index], qf_grade_ref (grade));
}

/* A program's tests all run on one thread, so that their order is deterministic. */
static void
work (gpointer data)
{
  GradingState *self = data;
  guint index;

  while (!qf_control_set_error_if_cancelled (self->control, NULL) &&
         (index = g_atomic_int_add (&self->next_submission, 1)) < self->grading->submissions->len)
    grade_submission (self, index);
}

gboolean
qf_grading_run (const QfGradingRequest *self, QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) solutions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) qf_solution_unref);
  GradingState state = { self, control, solutions };

  g_return_val_if_fail (self != NULL && self->grades != NULL, FALSE);

  for (guint i = 0; i < self->tests->len; i++)
    {
      const QfTestCase *test = self->tests->pdata[i];
      QfSolution *solution =
          qf_attempt_solve (test->problem, qf_control_get_cancellable (control), error);

      if (solution == NULL)
        return FALSE;
      g_ptr_array_add (solutions, solution);
    }

  qf_worker_pool_run_tasks (work, &state, self->limits.n_jobs, self->submissions->len);
  return !qf_control_set_error_if_cancelled (control, error);
}
