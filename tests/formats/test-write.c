#include "qf-cpu.h"
#include "qf-error.h"
#include "qf-read-answer.h"
#include "qf-test-input.h"
#include "qf-write.h"

/* Around the widths of a byte, a vector and a word. */
static const int widths[] = { 1, 2, 7, 8, 9, 31, 32, 33, 63, 64, 65, 127, 128, 129, 1000 };

/* The plain way to spell a grid, which the fast ones must agree with. */
static GBytes *
spell (const char *header, const QfGrid *cells, const char *separator, const char *row_end)
{
  QfSize size = qf_grid_get_size (cells);
  GString *text = g_string_new (header);

  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      {
        g_string_append_c (text, qf_grid_get (cells, (QfCell){ row, column }) ? '1' : '0');
        g_string_append (text, column + 1 < size.columns ? separator : row_end);
      }
  return g_string_free_to_bytes (text);
}

static void
assert_reads_as (GBytes *bytes, const QfGrid *cells, QfFormat format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = qf_test_read (bytes, &error);

  g_assert_no_error (error);
  g_assert_cmpint (reading->format, ==, format);
  g_assert_true (qf_grid_equal (reading->cells, cells));
  g_assert_false (reading->lossy);
  g_assert_null (reading->photo);
}

static void
assert_round_trip (const QfGrid *cells, QfFormat format)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GBytes) bytes = NULL;

  g_assert_true (qf_write_grid (memory, cells, format, NULL, NULL));
  g_output_stream_close (memory, NULL, NULL);
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
  assert_reads_as (bytes, cells, format);
}

static void
assert_judge_format (const QfPuzzle *puzzle, QfSize size, const char *header, const char *separator)
{
  g_autoptr (QfGrid) cells = qf_test_random_grid (size, 0.5);
  g_autoptr (QfProblem) problem = qf_problem_new (puzzle, cells, NULL, NULL);
  g_autoptr (GBytes) written = qf_problem_to_bytes (problem);
  g_autoptr (GBytes) expected = spell (header, cells, separator, "\n");
  g_autoptr (QfAnswer) answer = qf_answer_new_for_cells (cells);
  g_autoptr (GBytes) output = qf_answer_to_bytes (problem, answer);
  g_autoptr (QfAnswer) again = qf_read_answer_bytes (output, problem);

  g_assert_true (g_bytes_equal (written, expected));
  assert_reads_as (written, cells, QF_FORMAT_TEXT);
  g_assert_cmpstr (again->remark, ==, NULL);
  g_assert_true (qf_grid_equal (again->cells, cells));
}

static void
assert_every_spelling (const QfGrid *cells, const char *header)
{
  static const char *const spellings[][2] = {
    { "", "\n" },  { "", " " },      { " ", " " },   { " ", " \r\n" },
    { ",", "\n" }, { "\t", "\r\n" }, { ", ", "\n" }, { ";", ";\n" },
  };
  QfSize size = qf_grid_get_size (cells);
  g_autofree char *pbm_header = g_strdup_printf ("P1\n%d %d\n", size.columns, size.rows);

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      const char *separator = spellings[i][0];
      const char *row_end = spellings[i][1];
      g_autofree char *start = g_strconcat (header, row_end, NULL);
      g_autoptr (GBytes) text = spell (start, cells, separator, row_end);
      g_autoptr (GBytes) pbm = spell (pbm_header, cells, separator, row_end);

      assert_reads_as (text, cells, QF_FORMAT_TEXT);
      if (strpbrk (separator, ",;") == NULL)
        assert_reads_as (pbm, cells, QF_FORMAT_PBM);
    }
}

static void
test_level (gconstpointer level)
{
  if (!qf_cpu_cap_level (GPOINTER_TO_INT (level)))
    {
      g_test_skip ("This processor lacks the instructions");
      return;
    }

  for (int side = 1; side <= 512; side *= 2)
    {
      g_autofree char *header = g_strdup_printf ("%d\n", side);

      assert_judge_format (&qf_slikar, (QfSize){ side, side }, header, "");
    }

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      QfSize size = { g_test_rand_int_range (1, 80), widths[i] };
      g_autoptr (QfGrid) cells = qf_test_random_grid (size, 0.5);
      g_autofree char *header = g_strdup_printf ("%d %d", size.rows, size.columns);
      g_autofree char *line = g_strconcat (header, "\n", NULL);

      assert_judge_format (&qf_fliptile, size, line, " ");
      assert_every_spelling (cells, header);
      for (QfFormat format = QF_FORMAT_TEXT; format <= QF_FORMAT_PNG; format++)
        assert_round_trip (cells, format);
    }
}

/* No fast path may pass over a fault, wherever in a word or a vector it falls. */
static void
test_fault_anywhere (gconstpointer level)
{
  g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ 1, 200 }, 0.5);

  qf_cpu_cap_level (GPOINTER_TO_INT (level));
  for (int spaced = 0; spaced <= 1; spaced++)
    {
      const char *header = "1 200\n";
      g_autoptr (GBytes) clean = spell (header, cells, spaced ? " " : "", "");
      gsize length = g_bytes_get_size (clean);

      for (gsize i = strlen (header); i < length; i++)
        {
          char *text = g_memdup2 (g_bytes_get_data (clean, NULL), length);
          g_autoptr (GBytes) bytes = g_bytes_new_take (text, length);
          g_autofree char *place =
              g_strdup_printf ("Line 2, column %d:", (int) (i - strlen (header)) + 1);
          g_autoptr (GError) error = NULL;

          text[i] = text[i] == ' ' ? '!' : "289p"[i % 4];
          g_assert_null (qf_read_bytes (bytes, NULL, &error));
          qf_assert_contains (error->message, place);
        }
    }
}

/* These are the grids whose first row can pass for a header. */
static void
test_tiny_grids (void)
{
  for (int rows = 1; rows <= 3; rows++)
    for (int columns = 1; columns <= 3; columns++)
      for (int bits = 0; bits < 1 << (rows * columns); bits++)
        {
          g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ rows, columns });
          g_autoptr (GBytes) bytes = NULL;

          for (int i = 0; i < rows * columns; i++)
            qf_grid_set (cells, (QfCell){ i / columns, i % columns }, bits >> i & 1);
          bytes = qf_grid_to_bytes (cells);
          assert_reads_as (bytes, cells, QF_FORMAT_TEXT);
        }
}

static void
test_random_rules (void)
{
  for (int i = 0; i < 60; i++)
    {
      QfSize size = { g_test_rand_int_range (1, 65), i == 0 ? 64 : g_test_rand_int_range (1, 65) };
      g_autoptr (QfGrid) cells = qf_test_random_grid (size, 0.5);
      g_autoptr (QfGrid) holes = qf_test_random_grid (size, g_test_rand_double ());
      g_autoptr (QfGrid) goal = qf_test_random_grid (size, 0.5);
      g_autoptr (QfGrid) reach = qf_test_random_grid ((QfSize){ 3, 5 }, 0.5);
      QfRules rules = { i % 6, reach, i % 5 == 0, i / 6 % 3, goal, holes };
      g_autoptr (QfProblem) problem = qf_problem_new (&qf_fliptile, cells, &rules, NULL);
      g_autoptr (GBytes) bytes = qf_problem_to_bytes (problem);
      g_autoptr (GError) error = NULL;
      g_autoptr (QfReadResult) reading = qf_test_read (bytes, &error);
      g_autoptr (QfProblem) again = NULL;

      g_assert_no_error (error);
      again = qf_read_result_to_problem (reading, NULL, NULL);
      g_assert_true (qf_problem_equal (again, problem));
    }
}

static void
test_refuses_a_loss (void)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (QfProblem) ring = qf_test_problem (&qf_fliptile, "111/1-1/111");
  g_autoptr (GError) error = NULL;

  g_assert_false (qf_write_problem (memory, ring, QF_FORMAT_PBM, NULL, &error));
  g_assert_error (error, QF_ERROR, QF_ERROR_USAGE);
  g_assert_cmpint (g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)), ==, 0);
}

static void
test_format_for_name (void)
{
  QfFormat format = QF_FORMAT_OTHER_PICTURE;

  g_assert_true (qf_format_for_name ("a.png.in", &format, NULL) && format == QF_FORMAT_TEXT);
  g_assert_true (qf_format_for_name ("a.pbm", &format, NULL) && format == QF_FORMAT_PBM);
  g_assert_true (qf_format_for_name ("A.PNG", &format, NULL) && format == QF_FORMAT_PNG);
  g_assert_true (qf_format_for_name ("a.txt", &format, NULL) && format == QF_FORMAT_TEXT);
  g_assert_false (qf_format_for_name ("a.jpg", &format, NULL));
  g_assert_false (qf_format_for_name ("folder.in/a", &format, NULL));
}

int
main (int argc, char **argv)
{
  static const char *const levels[] = { "baseline", "avx2", "avx512" };

  g_test_init (&argc, &argv, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (levels); i++)
    {
      g_autofree char *round_trip = g_strdup_printf ("/write/%s/then-read", levels[i]);
      g_autofree char *fault = g_strdup_printf ("/write/%s/fault-anywhere", levels[i]);

      g_test_add_data_func (round_trip, GINT_TO_POINTER (i), test_level);
      g_test_add_data_func (fault, GINT_TO_POINTER (i), test_fault_anywhere);
    }
  g_test_add_func ("/write/tiny-grids", test_tiny_grids);
  g_test_add_func ("/write/random-rules", test_random_rules);
  g_test_add_func ("/write/refuses-a-loss", test_refuses_a_loss);
  g_test_add_func ("/write/format-for-name", test_format_for_name);
  return g_test_run ();
}
