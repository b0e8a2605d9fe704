#include "qf-grader.h"

#include "qf-command-line.h"
#include "qf-job.h"

/* What the worker shares with the main loop. It fills in each pointer once, atomically. */
typedef struct
{
  char *folder;
  char *tests_folder;
  QfProgramSetup *setup;

  GPtrArray *paths;
  QfGrade **grades; /* one for each, and there before they are */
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

  for (guint i = 0; table->paths != NULL && i < table->paths->len; i++)
    g_clear_pointer (&table->grades[i], qf_grade_unref);
  g_free (table->grades);
  g_clear_pointer (&table->paths, g_ptr_array_unref);
  qf_program_setup_free (table->setup);
  g_free (table->tests_folder);
  g_free (table->folder);
}

static void
release_table (gpointer table)
{
  g_rc_box_release_full (table, clear_table);
}

static void
keep_grade (guint index, const QfGrade *grade, gpointer data)
{
  GradeTable *table = data;

  g_atomic_pointer_set (&table->grades[index], qf_grade_ref (grade));
}

static gpointer
grade_folder (gpointer input, QfControl *control, GError **error)
{
  GradeTable *table = input;
  const QfPuzzle *puzzle = table->setup->puzzle;
  QfGrading grading = { .report = keep_grade, .data = table };
  g_autoptr (GPtrArray) tests = NULL;

  if (!qf_program_setup_get_terms (table->setup, &grading.terms, error))
    return NULL;
  grading.tests = tests =
      table->tests_folder != NULL
          ? qf_test_set_read_folder (table->tests_folder, puzzle, control, error)
          : qf_test_set_new_standard (puzzle);
  if (tests != NULL)
    grading.paths = qf_list_programs ((const char *[]){ table->folder, NULL }, error);
  if (grading.paths == NULL)
    return NULL;

  table->grades = g_new0 (QfGrade *, grading.paths->len);
  g_atomic_pointer_set (&table->paths, grading.paths);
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
  GPtrArray *paths = g_atomic_pointer_get (&self->table->paths);

  return paths != NULL ? paths->len : 0;
}

char *
qf_grader_dup_name (QfGrader *self, guint index)
{
  const char *within = (char *) self->table->paths->pdata[index] + strlen (self->table->folder);

  return g_filename_display_name (within + strspn (within, "/"));
}

const QfGrade *
qf_grader_get_grade (QfGrader *self, guint index)
{
  return g_atomic_pointer_get (&self->table->grades[index]);
}

QfProgramSetup *
qf_grader_dup_setup (QfGrader *self, guint index, GError **error)
{
  g_autofree char *command = qf_command_line_for_path (self->table->paths->pdata[index], error);
  QfProgramSetup setup = *self->table->setup;

  setup.command = command;
  return command != NULL ? qf_program_setup_copy (&setup) : NULL;
}

char *
qf_grader_to_csv (QfGrader *self)
{
  GString *table = g_string_new (QF_GRADE_CSV_HEADER);

  for (guint i = 0; i < qf_grader_get_n_programs (self); i++)
    if (qf_grader_get_grade (self, i) != NULL)
      {
        g_autofree char *name = qf_grader_dup_name (self, i);
        g_autofree char *row = qf_grade_to_csv (qf_grader_get_grade (self, i), name);

        g_string_append (table, row);
      }
  return g_string_free (table, FALSE);
}
