#include "qf-document-file.h"
#include "qf-fuzz.h"

static GBytes *
write_document (const QfContents *contents)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  g_assert_true (qf_document_file_write (memory, contents, NULL, NULL));
  g_output_stream_close (memory, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

/* A refusal has a cause, and what is read can be judged, and is written the same ever after. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char head[] = "[Quadflip Document]";
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (QfReadResult) again = NULL;
  g_autoptr (GBytes) written = NULL;
  g_autoptr (GBytes) rewritten = NULL;

  if (size < strlen (head) || memcmp (data, head, strlen (head)) != 0)
    return 0;

  reading = qf_read_bytes (bytes, NULL, &error);
  if (reading == NULL)
    {
      g_assert_true (error->domain == QF_ERROR && g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  for (guint i = 0; i < reading->contents->answers->len; i++)
    qf_answer_unref (
        qf_answer_source_read (reading->contents->answers->pdata[i], reading->contents->problem));

  written = write_document (reading->contents);
  again = qf_read_bytes (written, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (qf_problem_equal (again->contents->problem, reading->contents->problem));
  rewritten = write_document (again->contents);
  g_assert_true (g_bytes_equal (written, rewritten));
  return 0;
}
