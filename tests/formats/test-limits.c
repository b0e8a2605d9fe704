#include <sys/resource.h>

#include "qf-error.h"
#include "qf-test-input.h"
#include "qf-write.h"

/* Each test reads in a child process that has too little memory and time to hold its input. */

#define MEGABYTE ((rlim_t) 1024 * 1024)
#define CPU_SECONDS 20

/* Less than the largest grid takes, and then enough for it and for one line that holds it all. */
#define MEMORY_TO_REFUSE (24 * MEGABYTE)
#define MEMORY_TO_READ (120 * MEGABYTE)

typedef struct
{
  const char *name;
  const char *head;
  const char *cell; /* a body is @n_cells of these, and then @row_end */
  int n_cells;
  const char *row_end;
  gint64 n_rows;
  QfSize size; /* what is read, or zero if it is past a limit */
} Case;

static const Case cases[] = {
  { "slikar/at", "16384\n", "1", 16384, "\n", 16384, { 16384, 16384 } },
  { "slikar/at-on-one-line", "16384 ", "1", 16384, " ", 16384, { 16384, 16384 } },
  { "slikar/past", "16385\n", "1", 16385, "\n", 16385 },
  { "slikar/past-on-one-line", "16385 ", "1", 16385, " ", 16385 },
  { "slikar/past-in-binary-digits", "100000\n", "1", 100000, "\n", 100000 },
  { "slikar/past-any-number", "99999999999999999999999\n", "", 0, "", 0 },

  { "fliptile/at", "4096 4096\n", "1 ", 4096, "\n", 4096, { 4096, 4096 } },
  { "fliptile/past-rows", "4097 1\n", "1", 1, "\n", 4097 },
  { "fliptile/past-columns", "1 4097\n", "1 ", 4097, "\n", 1 },
  { "fliptile/past-on-one-line", "16384 16384 ", "1 ", 16384, "", 16384 },

  { "holes/at", "64 64\n", "-1", 32, "\n", 64, { 64, 64 } },
  { "holes/at-on-one-line", "64 64 ", "1 - ", 32, "", 64, { 64, 64 } },
  { "holes/past-rows", "65 2\n", "-1", 1, "\n", 65 },
  { "holes/past-columns", "1 65\n-", "1", 64, "\n", 1 },
  { "holes/past-without-header", "1-\n", "11", 1, "\n", 64 },
  { "rules/past", "quadflip-board 1\nsize 64 65\n", "", 0, "", 0 },

  { "no-header/at-rows", "", "0", 1, "\n", 16384, { 16384, 1 } },
  { "no-header/at-columns", "", "1", 16384, "\n", 1, { 1, 16384 } },
  { "no-header/past-rows", "", "0", 1, "\n", 16385 },
  { "no-header/past-columns", "", "1", 16385, "\n", 1 },
  { "no-header/long-numbers", "", "1.000000000000000000e+00 ", 512, "\n", 512, { 512, 512 } },

  { "pbm/at", "P4\n16384 16384\n", "x", 2048, "", 16384, { 16384, 16384 } },
  { "pbm/past-width", "P4\n16385 1\n", "x", 2049, "", 1 },
  { "pbm/past-height", "P1\n1 16385\n", "1", 1, "\n", 16385 },

  { "endless/cells", "", "0", 1000, "", QF_TEST_ENDLESS },
  { "endless/spaced-cells", "", "1 ", 1000, "", QF_TEST_ENDLESS },
  { "endless/rows", "", "0", 8, "\n", QF_TEST_ENDLESS },
  { "endless/blanks", "2\n10\n", " ", 1000, "", QF_TEST_ENDLESS },
  { "endless/line-ends", "2\n10\n01", "\n", 1000, "", QF_TEST_ENDLESS },
  { "endless/separators", "", ",", 1000, "", QF_TEST_ENDLESS },
  { "endless/brackets", "", "[", 1000, "", QF_TEST_ENDLESS },
  { "endless/title", "", "a", 1000, "", QF_TEST_ENDLESS },
  { "endless/titles", "", "1", 1000, " title\n", QF_TEST_ENDLESS },
  { "endless/number", "", "7", 1000, "", QF_TEST_ENDLESS },
  { "endless/board-comments", "quadflip-board 1\n", "#", 1000, "\n", QF_TEST_ENDLESS },
  { "endless/pbm-comment", "P1\n", "#", 1000, "", QF_TEST_ENDLESS },
};

/* Returns TRUE in the child, once the caps are set. */
static gboolean
enter_child (rlim_t memory)
{
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return FALSE;
    }

  g_assert_no_errno (setrlimit (RLIMIT_CPU, &(struct rlimit){ CPU_SECONDS, CPU_SECONDS }));
  /* Sanitizers set aside terabytes of addresses. */
#ifndef QF_TEST_SANITIZED
  g_assert_no_errno (setrlimit (RLIMIT_DATA, &(struct rlimit){ memory, memory }));
#endif
  return TRUE;
}

static void
test_case (gconstpointer data)
{
  const Case *limit = data;
  g_autoptr (GBytes) head = qf_test_bytes (limit->head);
  g_autoptr (GString) row = g_string_new (NULL);
  g_autoptr (GInputStream) input = NULL;
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (GError) error = NULL;

  if (!enter_child (limit->size.rows > 0 ? MEMORY_TO_READ : MEMORY_TO_REFUSE))
    return;

  for (int i = 0; i < limit->n_cells; i++)
    g_string_append (row, limit->cell);
  g_string_append (row, limit->row_end);
  input = qf_test_input_new (head, row->str, limit->n_rows, G_MAXSIZE);
  reading = qf_read_stream (input, NULL, &error);

  if (limit->size.rows > 0)
    {
      g_assert_no_error (error);
      g_assert_true (qf_size_equal (qf_grid_get_size (reading->cells), limit->size));
      return;
    }
  g_assert_error (error, QF_ERROR, QF_ERROR_LIMIT);
  g_assert_cmpint (qf_test_input_get_offset (input), <, 5 * MEGABYTE);
}

/* As RGB, this picture would take 800 MB. */
static void
test_picture (void)
{
  g_autoptr (GOutputStream) memory = NULL;
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (QfGrid) cells = NULL;
  g_autoptr (GBytes) png = NULL;
  QfCell last = { QF_GRID_MAX_SIDE - 1, QF_GRID_MAX_SIDE - 1 };

  if (!enter_child (MEMORY_TO_READ))
    return;

  memory = g_memory_output_stream_new_resizable ();
  cells = qf_grid_new ((QfSize){ QF_GRID_MAX_SIDE, QF_GRID_MAX_SIDE });
  qf_grid_set (cells, last, TRUE);
  g_assert_true (qf_write_grid (memory, cells, QF_FORMAT_PNG, NULL, NULL));
  g_clear_pointer (&cells, qf_grid_unref);
  g_output_stream_close (memory, NULL, NULL);
  png = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));

  reading = qf_read_bytes (png, NULL, NULL);
  g_assert_cmpint (qf_grid_count (reading->cells), ==, 1);
  g_assert_true (qf_grid_get (reading->cells, last));
}

static void
test_progress_and_cancel (void)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "2\n10\n01\n", -1, NULL));
  reading = qf_read_file (file, control, NULL);
  g_assert_nonnull (reading);
  g_assert_cmpfloat (qf_control_get_progress (control, NULL), ==, 1);

  qf_control_cancel (control);
  g_assert_null (
      qf_read_stream (g_io_stream_get_input_stream (G_IO_STREAM (stream)), control, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_file_delete (file, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/limits/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/limits/picture/at", test_picture);
  g_test_add_func ("/limits/progress-and-cancel", test_progress_and_cancel);
  return g_test_run ();
}
