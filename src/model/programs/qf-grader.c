#include "qf-grader.h"

#include <glib/gi18n-lib.h>

#include "qf-command-line.h"
#include "qf-confinement.h"
#include "qf-contents.h"
#include "qf-error.h"
#include "qf-folder.h"
#include "qf-grade-files.h"
#include "qf-job.h"
#include "qf-save.h"
#include "qf-test-table.h"

#define MAX_NAMED_FILES 100

/* What the worker shares with the main loop. The worker sets each pointer once, atomically. */
typedef struct
{
  char *folder;
  char *tests_folder;
  QfProgramSetup *setup;

  GPtrArray *submissions;
  /* These fields are set before the submissions are set. */
  QfGrade **grades; /* one for each submission */
  GPtrArray *skipped;
} GradeTable;

struct _QfGrader
{
  GObject parent_instance;

  GradeTable *table;
  QfControl *control;
  gboolean running;
  GError *error;
};

static GParamSpec *progress_property;

G_DEFINE_FINAL_TYPE (QfGrader, qf_grader, G_TYPE_OBJECT)

static void
clear_table (gpointer data)
{
  GradeTable *table = data;

  for (guint i = 0; table->submissions != NULL && i < table->submissions->len; i++)
    g_clear_pointer (&table->grades[i], qf_grade_unref);
  g_free (table->grades);
  g_clear_pointer (&table->skipped, g_ptr_array_unref);
  g_clear_pointer (&table->submissions, g_ptr_array_unref);
  qf_program_setup_free (table->setup);
  g_free (table->tests_folder);
  g_free (table->folder);
}

static void
release_table (gpointer table)
{
  g_rc_box_release_full (table, clear_table);
}

static gpointer
grade_folder (gpointer input, QfControl *control, GError **error)
{
  GradeTable *table = input;
  const QfPuzzle *puzzle = table->setup->puzzle;
  QfGradingRequest grading = { 0 };
  g_autoptr (GPtrArray) tests = NULL;

  if (!table->setup->unconfined && !qf_confinement_is_available ())
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                   _ ("This kernel has no Landlock, so the programs could read and change your "
                      "files. To grade them anyway, turn on “Run unconfined”."));
      return NULL;
    }
  if (!qf_program_setup_get_limits (table->setup, &grading.limits, error))
    return NULL;
  grading.tests = tests =
      table->tests_folder != NULL
          ? qf_test_set_read_folder (table->tests_folder, puzzle, control, error)
          : qf_test_set_new_standard (puzzle);
  table->skipped = g_ptr_array_new_with_free_func (g_free);
  if (tests != NULL)
    grading.submissions =
        qf_list_submissions ((const char *[]){ table->folder, NULL }, table->skipped, error);
  if (grading.submissions == NULL)
    return NULL;

  grading.grades = table->grades = g_new0 (QfGrade *, grading.submissions->len);
  g_atomic_pointer_set (&table->submissions, grading.submissions);
  return qf_grading_run (&grading, control, error) ? table : NULL;
}

static void
progress_cb (gpointer self)
{
  g_object_notify_by_pspec (self, progress_property);
}

static void
grading_done (gpointer owner, gpointer result, const GError *error)
{
  QfGrader *self = owner;

  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->error = g_error_copy (error);
  self->running = FALSE;
  progress_cb (self);
}

static void
qf_grader_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, qf_grader_get_progress (QF_GRADER (object)));
}

static void
qf_grader_finalize (GObject *object)
{
  QfGrader *self = QF_GRADER (object);

  qf_control_unref (self->control);
  release_table (self->table);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (qf_grader_parent_class)->finalize (object);
}

static void
qf_grader_class_init (QfGraderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qf_grader_get_property;
  object_class->finalize = qf_grader_finalize;

  progress_property = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, progress_property);
}

static void
qf_grader_init (QfGrader *self)
{
  self->table = g_rc_box_new0 (GradeTable);
  self->running = TRUE;
}

QfGrader *
qf_grader_new (const char *folder, const char *tests_folder, const QfProgramSetup *setup)
{
  static const QfJobFuncs job_funcs = { grade_folder, grading_done, release_table };
  QfGrader *self = g_object_new (QF_TYPE_GRADER, NULL);
  QfJob *job;

  *self->table = (GradeTable){ g_canonicalize_filename (folder, NULL), g_strdup (tests_folder),
                               qf_program_setup_copy (setup) };
  job = qf_job_start (&job_funcs, g_rc_box_acquire (self->table), NULL, self);
  self->control = qf_control_ref (qf_job_get_control (job));
  g_signal_connect_swapped (job, "progress", G_CALLBACK (progress_cb), self);
  return self;
}

void
qf_grader_stop (QfGrader *self)
{
  qf_control_cancel (self->control);
}

gboolean
qf_grader_is_running (QfGrader *self)
{
  return self->running;
}

double
qf_grader_get_progress (QfGrader *self)
{
  return CLAMP (qf_control_get_progress (self->control, NULL), 0, 1);
}

const GError *
qf_grader_get_error (QfGrader *self)
{
  return self->error;
}

guint
qf_grader_get_n_programs (QfGrader *self)
{
  GPtrArray *submissions = g_atomic_pointer_get (&self->table->submissions);

  return submissions != NULL ? submissions->len : 0;
}

/* The length of the prefix that is removed from submission names: the folder's path and its slash.
 */
static gsize
measure_folder (QfGrader *self)
{
  return strlen (self->table->folder) + !g_str_has_suffix (self->table->folder, "/");
}

static const QfSubmission *
get_submission (QfGrader *self, guint index)
{
  return self->table->submissions->pdata[index];
}

char *
qf_grader_describe_skipped (QfGrader *self)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = qf_grader_get_n_programs (self) > 0 ? self->table->skipped->len : 0;

  for (guint i = 0; i < MIN (count, MAX_NAMED_FILES); i++)
    {
      g_autofree char *name =
          qf_path_to_text ((char *) self->table->skipped->pdata[i] + measure_folder (self));

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
    }
  if (count > MAX_NAMED_FILES)
    g_string_append (names, ", …");
  return count > 0
             ? g_strdup_printf (ngettext ("Skipped %u file that is not a program: %s",
                                          "Skipped %u files that are not programs: %s", count),
                                count, names->str)
             : NULL;
}

char *
qf_grader_dup_name (QfGrader *self, guint index)
{
  return qf_path_to_text (get_submission (self, index)->path + measure_folder (self));
}

const QfGrade *
qf_grader_get_grade (QfGrader *self, guint index)
{
  return g_atomic_pointer_get (&self->table->grades[index]);
}

QfProgramSetup *
qf_grader_dup_setup (QfGrader *self, guint index, GError **error)
{
  g_autofree char *command = qf_command_line_for_path (get_submission (self, index)->path, error);
  QfProgramSetup setup = *self->table->setup;

  setup.command = command;
  setup.graded = TRUE;
  setup.pupil_folder = g_intern_string (get_submission (self, index)->pupil_folder);
  return command != NULL ? qf_program_setup_copy (&setup) : NULL;
}

GPtrArray *
qf_grader_list_other_answers (QfGrader *self, guint index, guint test)
{
  GPtrArray *answers = qf_answer_sources_new ();

  /* One slot is reserved for the answer of the program at @index. */
  for (guint i = 0; i < qf_grader_get_n_programs (self) && answers->len + 1 < QF_MAX_ANSWERS; i++)
    {
      const QfGrade *grade = qf_grader_get_grade (self, i);
      g_autofree char *name = qf_grader_dup_name (self, i);

      if (i != index && grade != NULL && test < grade->attempts->len)
        g_ptr_array_add (answers,
                         qf_answer_source_new_for_attempt (name, grade->attempts->pdata[test]));
    }
  return answers;
}

const QfPuzzle *
qf_grader_find_other_puzzle (QfGrader *self)
{
  const QfPuzzle *other = NULL;
  int lead = 0;

  for (guint i = 0; i < qf_grader_get_n_programs (self); i++)
    {
      const QfGrade *grade = qf_grader_get_grade (self, i);

      if (grade != NULL && grade->score.other_puzzle != NULL)
        {
          other = grade->score.other_puzzle;
          lead++;
        }
      else if (grade != NULL && grade->score.n_passed > 0)
        lead--;
    }
  return lead > 0 ? other : NULL;
}

gboolean
qf_grader_save_table (QfGrader *self, GFile *file, QfControl *control, GError **error)
{
  g_autofree char *table = qf_grades_to_csv (self->table->grades, qf_grader_get_n_programs (self),
                                             measure_folder (self), TRUE);

  return qf_save (file, qf_write_string, table, control, error);
}

gboolean
qf_grader_save_feedback (QfGrader *self, GFile *folder, QfControl *control, GError **error)
{
  const char *path = qf_get_path_for_saving (folder, error);

  return path != NULL &&
         qf_grades_save_feedback (self->table->grades, qf_grader_get_n_programs (self), path,
                                  control, error);
}
