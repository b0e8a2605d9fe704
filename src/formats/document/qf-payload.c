#include "qf-payload.h"

#include <glib/gi18n-lib.h>

#include "qf-input.h"
#include "qf-pbm.h"
#include "qf-text.h"
#include "qf-write.h"

#define MAX_TEXT_BYTES ((gsize) 64 * 1024)
#define MAX_TEXT_CELLS ((gsize) 128 * 128)
/* The largest size of a small grid as text, with any rules. */
#define MAX_SMALL_BYTES ((gsize) 64 * 1024)
#define BLOCK ((gsize) 256 * 1024)
#define FASTEST 1

/* Returns whether the bytes can be stored as text unchanged. A key file preserves only some spaces
 * and line ends. */
static gboolean
is_plain_text (const char *text, gsize size)
{
  if (size > MAX_TEXT_BYTES || !g_utf8_validate_len (text, size, NULL))
    return FALSE;

  for (gsize i = 0; i < size; i++)
    if (g_ascii_iscntrl (text[i]) && strchr ("\t\n\r", text[i]) == NULL)
      return FALSE;
  return size == 0 || (text[size - 1] != ' ' && text[size - 1] != '\t');
}

static char *
pack (const char *data, gsize size)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, FASTEST);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));
  GMemoryOutputStream *packed = G_MEMORY_OUTPUT_STREAM (memory);

  /* Write in pieces, because the stream allocates a buffer as large as each write. */
  for (gsize done = 0; done < size; done += BLOCK)
    g_output_stream_write_all (stream, data + done, MIN (BLOCK, size - done), NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_base64_encode (g_memory_output_stream_get_data (packed),
                          g_memory_output_stream_get_data_size (packed));
}

void
qf_payload_put (GKeyFile *keys, const char *group, GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  gboolean plain = is_plain_text (data, size);
  g_autofree char *value = plain ? g_strndup (data, size) : pack (data, size);

  g_key_file_set_string (keys, group, plain ? "Text" : "Packed", value);
}

static gboolean
is_large (const QfGrid *cells)
{
  QfSize size = qf_grid_get_size (cells);

  return (gsize) size.rows * size.columns > MAX_TEXT_CELLS;
}

static GBytes *
spell_rows (const QfGrid *cells)
{
  QfSize size = qf_grid_get_size (cells);
  GString *text = g_string_new (NULL);

  for (QfCell cell = { 0, 0 }; cell.row < size.rows; cell.row++)
    {
      for (cell.column = 0; cell.column < size.columns; cell.column++)
        g_string_append_c (text, '0' + qf_grid_get_value (cells, cell));
      g_string_append_c (text, '\n');
    }
  return g_string_free_to_bytes (text);
}

static GBytes *
to_pbm (const QfGrid *cells)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  qf_write_grid (memory, cells, QF_FORMAT_PBM, NULL, NULL);
  g_output_stream_close (memory, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

void
qf_payload_put_grid (GKeyFile *keys, const char *group, const QfGrid *cells)
{
  g_autoptr (GBytes) bytes = is_large (cells) ? to_pbm (cells) : spell_rows (cells);

  qf_payload_put (keys, group, bytes);
}

gsize
qf_payload_measure_grid (const QfGrid *cells)
{
  QfSize size = qf_grid_get_size (cells);

  return (gsize) size.rows * (size.columns / 8 + 1) + MAX_SMALL_BYTES;
}

void
qf_payload_put_problem (GKeyFile *keys, const char *group, const QfProblem *problem)
{
  g_autoptr (GBytes) text = NULL;

  /* A problem this large cannot have custom rules, so storing its cells is enough. */
  if (is_large (problem->cells))
    {
      qf_payload_put_grid (keys, group, problem->cells);
      return;
    }

  text = qf_problem_to_bytes (problem);
  qf_payload_put (keys, group, text);
}

/* Check for a trailing backslash first, because GLib can log a warning for it. For other bad
 * escapes, GLib returns both a string and an error. */
char *
qf_payload_get_string (GKeyFile *keys, const char *group, const char *key, GError **error)
{
  g_autofree char *escaped = g_key_file_get_value (keys, group, key, NULL);
  g_autofree char *string = NULL;
  g_autoptr (GError) cause = NULL;
  gsize n_backslashes = 0;

  for (gsize end = escaped != NULL ? strlen (escaped) : 0; end > 0 && escaped[end - 1] == '\\';
       end--)
    n_backslashes++;
  g_clear_pointer (&escaped, g_free);

  if (n_backslashes % 2 == 0)
    string = g_key_file_get_string (keys, group, key, &cause);
  if (string != NULL && cause == NULL)
    return g_steal_pointer (&string);

  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("“%s” is missing or has a wrong value"), key);
  return NULL;
}

static GInputStream *
open_payload (GKeyFile *keys, const char *group, GError **error)
{
  char *packed = g_key_file_get_value (keys, group, "Packed", NULL);
  g_autoptr (GZlibDecompressor) gunzip = NULL;
  g_autoptr (GInputStream) memory = NULL;
  gsize size = 0;

  if (packed == NULL)
    {
      char *text = qf_payload_get_string (keys, group, "Text", error);

      if (text == NULL)
        return NULL;
      /* Text is never stored with trailing spaces, so any trailing spaces were added by a text
       * editor. */
      for (size = strlen (text); size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\t');)
        size--;
      return g_memory_input_stream_new_from_data (text, size, g_free);
    }

  if (strlen (packed) > 1)
    g_base64_decode_inplace (packed, &size);
  memory = g_memory_input_stream_new_from_data (packed, size, g_free);
  gunzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  return g_converter_input_stream_new (memory, G_CONVERTER (gunzip));
}

static gboolean
spend (gsize *budget, gsize size, GError **error)
{
  if (size > *budget)
    {
      g_set_error_literal (error, QF_ERROR, QF_ERROR_LIMIT,
                           _ ("It unpacks to more than a document may hold"));
      return FALSE;
    }
  *budget -= size;
  return TRUE;
}

GBytes *
qf_payload_get (GKeyFile *keys, const char *group, gsize *budget, QfControl *control,
                GError **error)
{
  g_autoptr (GInputStream) stream = open_payload (keys, group, error);
  g_autoptr (GBytes) bytes =
      stream != NULL ? qf_read_at_most (stream, *budget + 1, control, error) : NULL;

  if (bytes == NULL || !spend (budget, g_bytes_get_size (bytes), error))
    return NULL;
  return g_steal_pointer (&bytes);
}

static gboolean
read_input (GBytes *bytes, QfReadResult *reading, QfControl *control, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_auto (QfInput) input;
  gboolean understood;

  qf_input_init (&input, stream, control);
  understood = qf_pbm_comes_next (&input)
                   ? qf_pbm_read (&input, reading, error)
                   : qf_text_read (&input, &(QfNotation){ 0 }, reading, error);
  return qf_input_finish (&input, error) && understood;
}

gboolean
qf_payload_get_reading (GKeyFile *keys, const char *group, gsize *budget, QfReadResult *reading,
                        QfControl *control, GError **error)
{
  g_autoptr (GBytes) bytes = qf_payload_get (keys, group, budget, control, error);

  return bytes != NULL && read_input (bytes, reading, control, error);
}

/* Returns NULL unless @text has exactly the form that spell_rows() writes. */
static QfGrid *
parse_rows (const char *text, gsize length)
{
  const char *line_end = memchr (text, '\n', length);
  gsize line = line_end != NULL ? line_end - text + 1 : 0;
  g_autoptr (QfGrid) cells = NULL;

  if (line < 2 || length % line != 0 || length / line * (line - 1) > MAX_TEXT_CELLS)
    return NULL;

  cells = qf_grid_new ((QfSize){ length / line, line - 1 });
  for (gsize i = 0; i < length; i++)
    {
      gboolean ends_line = i % line == line - 1;

      if (ends_line ? text[i] != '\n' : !g_ascii_isdigit (text[i]))
        return NULL;
      if (!ends_line)
        qf_grid_set_value (cells, (QfCell){ i / line, i % line }, text[i] - '0');
    }
  return g_steal_pointer (&cells);
}

QfGrid *
qf_payload_get_grid (GKeyFile *keys, const char *group, gsize *budget, QfControl *control,
                     GError **error)
{
  g_autoptr (GBytes) bytes = qf_payload_get (keys, group, budget, control, error);
  g_autoptr (QfReadResult) reading = g_new0 (QfReadResult, 1);
  const char *text;
  gsize length;
  QfGrid *cells;

  if (bytes == NULL)
    return NULL;

  text = g_bytes_get_data (bytes, &length);
  if (length > 0 && text[0] == 'P')
    return read_input (bytes, reading, control, error) ? qf_grid_ref (reading->cells) : NULL;

  cells = length > 0 ? parse_rows (text, length) : NULL;
  if (cells == NULL)
    g_set_error_literal (error, QF_ERROR, QF_ERROR_SYNTAX,
                         _ ("A drawing must be rows of digits, all of one length"));
  return cells;
}
