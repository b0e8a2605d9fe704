#include "qf-test-set.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-folder.h"
#include "qf-read.h"

QfTestCase *
qf_test_case_new (const char *name, const QfProblem *problem)
{
  QfTestCase *self = g_atomic_rc_box_new0 (QfTestCase);

  self->name = g_strdup (name);
  self->problem = qf_problem_ref (problem);
  return self;
}

QfTestCase *
qf_test_case_new_for_file (const char *name, GFile *file, const QfProblem *problem)
{
  QfTestCase *self = g_atomic_rc_box_new0 (QfTestCase);

  self->name = g_strdup (name);
  self->file = g_object_ref (file);
  self->problem = problem != NULL ? qf_problem_ref (problem) : NULL;
  return self;
}

QfTestCase *
qf_test_case_ref (const QfTestCase *self)
{
  return g_atomic_rc_box_acquire ((QfTestCase *) self);
}

static void
clear_case (gpointer data)
{
  QfTestCase *self = data;

  g_free (self->name);
  g_clear_pointer (&self->problem, qf_problem_unref);
  g_clear_object (&self->file);
}

void
qf_test_case_unref (QfTestCase *self)
{
  g_atomic_rc_box_release_full (self, clear_case);
}

GPtrArray *
qf_test_set_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) qf_test_case_unref);
}

static QfGrid *
parse_cells (const QfStandardTest *standard_test)
{
  QfGrid *cells = qf_grid_new (standard_test->size);
  int columns = standard_test->size.columns;

  for (int i = 0; standard_test->cells[i] != '\0'; i++)
    qf_grid_set (cells, (QfCell){ i / columns, i % columns }, standard_test->cells[i] == '1');
  return cells;
}

/* The seed depends only on the size, so that adding a test changes no other test. */
static QfProblem *
generate_test (const QfPuzzle *puzzle, const QfStandardTest *standard_test)
{
  const guint32 seeds[] = { standard_test->size.rows, standard_test->size.columns };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  g_autoptr (QfGrid) white = qf_grid_new (standard_test->size);
  g_autoptr (QfProblem) blank = qf_problem_new (puzzle, white, NULL, NULL);
  g_autoptr (QfGrid) cells =
      standard_test->cells != NULL
          ? parse_cells (standard_test)
          : qf_puzzle_find_generator (puzzle, standard_test->label)->generate (blank, rand, NULL);

  return qf_problem_with_cells (blank, cells);
}

QfProblem *
qf_problem_new_sample (const QfPuzzle *puzzle)
{
  g_return_val_if_fail (puzzle != NULL, NULL);

  return generate_test (puzzle, &puzzle->standard_tests[0]);
}

GPtrArray *
qf_test_set_new_standard (const QfPuzzle *puzzle)
{
  GPtrArray *tests = qf_test_set_new ();

  for (int i = 0; puzzle->standard_tests[i].label != NULL; i++)
    {
      const QfStandardTest *standard_test = &puzzle->standard_tests[i];
      g_autoptr (QfProblem) problem = generate_test (puzzle, standard_test);
      g_autofree char *sized = g_strdup_printf ("%dx%d-%s", standard_test->size.rows,
                                                standard_test->size.columns, standard_test->label);
      QfTestCase *test =
          qf_test_case_new (i < puzzle->n_samples ? standard_test->label : sized, problem);

      test->is_sample = i < puzzle->n_samples;
      g_ptr_array_add (tests, test);
    }
  return tests;
}

static gboolean
name_matches (const char *path, const char *pattern)
{
  return g_regex_match_simple (pattern, strrchr (path, '/') + 1, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

static gboolean
is_input (const char *path)
{
  return name_matches (path, "\\.in(\\.?[0-9]+[a-z]?)?$");
}

static gboolean
may_be_input (const char *path)
{
  return name_matches (path, "^(?!.*(out|ans|readme)).*\\.txt$");
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strverscmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
qf_test_set_list_folder (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (!qf_folder_list_files (folder, is_input, paths, error) ||
      (paths->len == 0 && !qf_folder_list_files (folder, may_be_input, paths, error)))
    return NULL;
  if (paths->len == 0)
    {
      g_autofree char *name = g_filename_display_name (folder);

      g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                   _ ("%s holds no inputs, which are named like “a.in” or “a.in.1”"), name);
      return NULL;
    }

  g_ptr_array_sort (paths, compare_paths);
  return g_steal_pointer (&paths);
}

static QfProblem *
read_input (const char *path, const QfPuzzle *puzzle, QfControl *control, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (QfReadResult) reading = qf_read_file (file, control, error);
  g_autoptr (QfProblem) problem = NULL;

  if (reading == NULL)
    return NULL;
  if (reading->may_be_board && puzzle == &qf_fliptile)
    qf_read_result_make_board (reading);
  problem = qf_read_result_to_problem (reading, puzzle, error);
  if (problem == NULL || problem->puzzle == puzzle)
    return g_steal_pointer (&problem);

  g_set_error (error, QF_ERROR, QF_ERROR_USAGE, _ ("This is an input for %s, not for %s"),
               problem->puzzle->name, puzzle->name);
  return NULL;
}

QfProblem *
qf_test_set_read_input (const char *path, const QfPuzzle *puzzle, QfControl *control,
                        GError **error)
{
  g_autofree char *name = qf_path_to_text (path);
  QfProblem *problem = read_input (path, puzzle, control, error);

  if (problem == NULL)
    g_prefix_error (error, "%s: ", name);
  return problem;
}

GPtrArray *
qf_test_set_read_folder (const char *folder, const QfPuzzle *puzzle, QfControl *control,
                         GError **error)
{
  g_autoptr (GPtrArray) paths = qf_test_set_list_folder (folder, error);
  g_autoptr (GPtrArray) tests = qf_test_set_new ();
  g_autoptr (GFile) top = g_file_new_for_path (folder);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    {
      g_autoptr (QfProblem) problem =
          qf_test_set_read_input (paths->pdata[i], puzzle, control, error);
      g_autoptr (GFile) file = g_file_new_for_path (paths->pdata[i]);
      g_autofree char *within = g_file_get_relative_path (top, file);
      g_autofree char *name = qf_path_to_text (within);

      if (problem == NULL)
        return NULL;
      g_ptr_array_add (tests, qf_test_case_new (name, problem));
    }
  return paths != NULL ? g_steal_pointer (&tests) : NULL;
}
