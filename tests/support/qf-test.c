#include "qf-test.h"

#include <string.h>

static QfGrid *
grid_of_symbol (const char *rows, char symbol)
{
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);
  QfSize size = { (int) g_strv_length (lines), (int) strlen (lines[0]) };
  QfGrid *grid = qf_grid_new (size);

  for (int row = 0; row < size.rows; row++)
    {
      g_assert_cmpint (strlen (lines[row]), ==, size.columns);
      for (int column = 0; column < size.columns; column++)
        qf_grid_set (grid, (QfCell){ row, column }, lines[row][column] == symbol);
    }
  return grid;
}

QfGrid *
qf_test_grid (const char *rows)
{
  return grid_of_symbol (rows, '1');
}

QfProblem *
qf_test_problem (const QfPuzzle *puzzle, const char *rows)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QfGrid) cells = grid_of_symbol (rows, '1');
  g_autoptr (QfGrid) holes = grid_of_symbol (rows, '-');
  QfProblem *problem = qf_problem_new (puzzle, cells, &(QfRules){ .holes = holes }, &error);

  g_assert_no_error (error);
  return problem;
}

char *
qf_test_spell (const QfGrid *grid)
{
  QfSize size = qf_grid_get_size (grid);
  GString *text = g_string_new (NULL);

  for (int row = 0; row < size.rows; row++)
    {
      if (row > 0)
        g_string_append_c (text, '/');
      for (int column = 0; column < size.columns; column++)
        g_string_append_c (text, qf_grid_get (grid, (QfCell){ row, column }) ? '1' : '0');
    }
  return g_string_free (text, FALSE);
}

QfGrid *
qf_test_random_grid (QfSize size, double density)
{
  QfGrid *grid = qf_grid_new (size);

  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      qf_grid_set (grid, (QfCell){ row, column }, g_test_rand_double () < density);
  return grid;
}

char *
qf_test_find_case (const char *name)
{
  const char *folder = g_getenv ("QF_TEST_CASES");

  if (folder == NULL || *folder == '\0')
    {
      g_test_skip ("Configure with -Dcases=FOLDER to run the tests over public data");
      return NULL;
    }
  return g_build_filename (folder, name, NULL);
}
