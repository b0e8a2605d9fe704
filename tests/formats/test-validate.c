#include "qf-test-input.h"
#include "qf-validate.h"
#include "qf-write.h"

static gboolean
validate (GBytes *bytes, const QfPuzzle *puzzle, GError **error)
{
  g_autoptr (GInputStream) input = qf_test_input_new (bytes, "", 0, 3);

  return qf_validate_stream (input, puzzle, error);
}

static gboolean
is_valid_size (const QfPuzzle *puzzle, int rows, int columns)
{
  g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ rows, columns }, 0.5);
  g_autoptr (QfProblem) problem = qf_problem_new (puzzle, cells, NULL, NULL);
  g_autoptr (GBytes) bytes = qf_problem_to_bytes (problem);
  gboolean valid = validate (bytes, puzzle, NULL);

  g_assert_cmpint (validate (bytes, NULL, NULL), ==, valid);
  return valid;
}

static void
test_sizes (void)
{
  for (int side = 1; side <= 1024; side *= 2)
    g_assert_cmpint (is_valid_size (&qf_slikar, side, side), ==, side <= 512);
  for (int rows = 1; rows <= 16; rows++)
    for (int columns = 1; columns <= 16; columns++)
      g_assert_cmpint (is_valid_size (&qf_fliptile, rows, columns), ==, MAX (rows, columns) <= 15);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *text, *message;
    const QfPuzzle *puzzle;
  } faults[] = {
    { "", "Line 1, column 1: expected a size" },
    { "\ufeff1\n0\n", "but found a byte-order mark" },
    { "02\n10\n01\n", "Line 1, column 1: expected a size" },
    { "3\n101\n010\n111\n", "Line 1, column 1: " },
    { "2 16\n", "Line 1, column 3: in the contest, a side of Fliptile is at most 15" },
    { "99999999999999999999\n", "at most 512" },
    { "2 \n10\n01\n", "Line 1, column 2: expected a line end, but found a space" },
    { "2\r\n10\r\n01\r\n", "Line 1, column 2: expected a line end, but found a carriage return" },
    { "2\n1 0\n0 1\n", "Line 2, column 2: expected 0 or 1, but found a space" },
    { "2\n10\n02\n", "Line 3, column 2: expected 0 or 1, but found “2”" },
    { "2\n10\n0\n", "Line 3, column 2: expected 0 or 1, but found a line end" },
    { "2\n10\n01", "Line 3, column 3: expected a line end, but found the end of the file" },
    { "2\n10\n01\n\n", "Line 4, column 1: expected the end of the file" },
    { "1  2\n1 0\n", "Line 1, column 3: expected a size" },
    { "1 2\n10\n", "Line 2, column 2: expected a space" },
    { "1 2\n1\t0\n", "but found a tab" },
    { "1 2\n1 0 \n", "Line 2, column 4: expected a line end" },
    { "1 2\n1 -\n", "Line 2, column 3: expected 0 or 1" },
    { "1 1\n0\n", "Line 1, column 2: expected a line end", &qf_slikar },
    { "1\n0\n", "Line 1, column 2: expected a space", &qf_fliptile },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GBytes) bytes = qf_test_bytes (faults[i].text);
      g_autoptr (GError) error = NULL;

      g_assert_false (validate (bytes, faults[i].puzzle, &error));
      qf_assert_contains (error->message, faults[i].message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/validate/sizes", test_sizes);
  g_test_add_func ("/validate/faults", test_faults);
  return g_test_run ();
}
