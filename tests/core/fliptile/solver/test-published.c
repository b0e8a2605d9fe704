/* Boards whose fewest flips others have published. */

#include "qf-boards.h"

typedef struct
{
  const char *file;
  int n_boards;
  QfProblem *(*parse) (const char *text);
} Table;

static QfProblem *
parse_rows (const char *text)
{
  return qf_test_problem (&qf_fliptile, text);
}

static QfProblem *
parse_side (const char *text)
{
  return qf_test_all_black (g_ascii_strtoll (text, NULL, 10));
}

static void
test_table (gconstpointer data)
{
  const Table *table = data;
  g_autofree char *path = qf_test_find_case (table->file);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (path == NULL)
    return;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpint (g_strv_length (lines), ==, 1 + table->n_boards);

  for (int i = 1; i <= table->n_boards; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", 2);
      g_autoptr (QfProblem) problem = table->parse (fields[0]);
      g_autoptr (QfSolution) solution = qf_test_solve (problem, NULL);

      g_assert_cmpint (solution->status, ==, QF_STATUS_OPTIMAL);
      g_assert_cmpint (solution->cost, ==, g_ascii_strtoll (fields[1], NULL, 10));
    }
}

int
main (int argc, char **argv)
{
  static const Table tiger_levels = { "tiger-levels.tsv", 1050, parse_rows };
  static const Table all_black = { "all-black.tsv", 78, parse_side };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/solver/published/tiger-levels", &tiger_levels, test_table);
  g_test_add_data_func ("/solver/published/all-black", &all_black, test_table);
  return g_test_run ();
}
