#include "qf-fuzz.h"
#include "qf-validate.h"
#include "qf-write.h"

/* A valid input is byte for byte what Quadflip would write. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (QfProblem) problem = NULL;
  g_autoptr (GBytes) written = NULL;

  if (!qf_validate_stream (stream, NULL, &error))
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  reading = qf_read_bytes (bytes, NULL, &error);
  g_assert_no_error (error);
  problem = qf_read_result_to_problem (reading, NULL, &error);
  g_assert_no_error (error);
  written = qf_problem_to_bytes (problem);
  g_assert_true (g_bytes_equal (written, bytes));
  return 0;
}
