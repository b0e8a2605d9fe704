#include "qf-input.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The input size limit is SPARE_BYTES for titles and white space, plus BYTES_PER_CELL for each
 * cell. NumPy writes 25 bytes for a cell. */
#define SPARE_BYTES ((gint64) 4 * 1000 * 1000)
#define BYTES_PER_CELL 64

/* The block size is small enough to stay in the processor's cache, and large enough to make system
 * calls rare. */
#define BLOCK ((gsize) 128 * 1024)
#define PAGE 4096

#define LONGEST_CHAR 4

static gint64
query_size (GInputStream *stream)
{
  g_autoptr (GFileInfo) info = NULL;

  if (G_IS_FILE_INPUT_STREAM (stream))
    info = g_file_input_stream_query_info (G_FILE_INPUT_STREAM (stream),
                                           G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if (info == NULL)
    return 0;
  return g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
}

void
qf_input_init (QfInput *self, GInputStream *stream, QfControl *control)
{
  *self = (QfInput){
    .limit = SPARE_BYTES,
    .stream = stream,
    .control = control,
    .buffer = g_aligned_alloc (2, BLOCK, PAGE),
    .size = query_size (stream),
    .line = 1,
  };
  self->next = self->end = self->buffer;
}

void
qf_input_clear (QfInput *self)
{
  g_clear_pointer (&self->buffer, g_aligned_free);
  g_clear_error (&self->error);
}

static gint64
get_offset (const QfInput *self)
{
  return self->n_read - (self->end - self->next);
}

/* Each block is read into a page-aligned address, and the unread bytes are moved to just before
 * that address. Some processors copy three times slower between slightly misaligned addresses. */
static void
read_more (QfInput *self)
{
  gsize kept = self->end - self->next;
  guchar *block = self->buffer + BLOCK;
  gssize n_read = -1;

  self->next = memmove (block - kept, self->next, kept);
  self->end = block;

  if (get_offset (self) > self->limit)
    g_set_error (&self->error, QF_ERROR, QF_ERROR_LIMIT,
                 _ ("Line %d: the input goes on for far longer than its cells need"), self->line);
  else if (!qf_control_set_error_if_cancelled (self->control, &self->error))
    n_read = g_input_stream_read (self->stream, block, BLOCK,
                                  qf_control_get_cancellable (self->control), &self->error);

  self->ended = n_read <= 0;
  if (self->ended)
    return;

  self->end += n_read;
  self->n_read += n_read;
  if (self->n_read <= self->size)
    qf_control_post_progress (self->control, (double) self->n_read / self->size, -1);
}

gsize
qf_input_fill (QfInput *self, gsize wanted)
{
  while ((gsize) (self->end - self->next) < wanted && !self->ended)
    read_more (self);
  return self->end - self->next;
}

char *
qf_input_peek_text (QfInput *self, gsize length)
{
  gsize available = qf_input_fill (self, length);

  return g_strndup ((const char *) self->next, MIN (available, length));
}

QfTextPosition
qf_input_get_position (const QfInput *self)
{
  gint64 column = get_offset (self) - self->line_offset + 1;

  return (QfTextPosition){ self->line, MIN (column, G_MAXINT) };
}

gboolean
qf_input_looks_at (QfInput *self, const char *text)
{
  gsize length = strlen (text);

  return qf_input_fill (self, length) >= length &&
         g_ascii_strncasecmp ((const char *) self->next, text, length) == 0;
}

void
qf_input_skip_byte_order_mark (QfInput *self)
{
  if (!qf_input_looks_at (self, "\xef\xbb\xbf"))
    return;

  self->next += 3;
  self->line_offset += 3;
}

gboolean
qf_input_skip_line_end (QfInput *self)
{
  int byte = qf_input_peek (self);

  if (byte != '\n' && byte != '\r')
    return FALSE;

  if (byte == '\r' && qf_input_looks_at (self, "\r\r\n"))
    self->next += 2;
  else if (byte == '\r' && qf_input_looks_at (self, "\r\n"))
    self->next++;
  self->next++;
  self->line += self->line < G_MAXINT;
  self->line_offset = get_offset (self);
  return TRUE;
}

void
qf_input_skip_space (QfInput *self)
{
  for (int byte = qf_input_peek (self); byte == ' ' || (byte >= '\t' && byte <= '\r');
       byte = qf_input_peek (self))
    if (!qf_input_skip_line_end (self))
      self->next++;
}

gunichar
qf_input_peek_char (QfInput *self)
{
  int byte = qf_input_peek (self);
  gsize length;
  gunichar c;

  if (byte == QF_INPUT_END)
    return 0;
  if (byte > 0 && byte < 0x80)
    return byte;

  length = qf_input_fill (self, LONGEST_CHAR);
  c = g_utf8_get_char_validated ((const char *) self->next, length);
  if (c != 0 && g_unichar_validate (c))
    return c;

  if (self->error == NULL)
    qf_refuse (&self->error, qf_input_get_position (self),
               _ ("this is neither a picture nor text in UTF-8; if it is text, save it as UTF-8"));
  self->next = self->end;
  self->ended = TRUE;
  return 0;
}

void
qf_input_skip_char (QfInput *self)
{
  int length = (guchar) g_utf8_skip[*self->next];

  self->next += length;
  self->line_offset += length - 1;
}

void
qf_input_credit_cells (QfInput *self, gint64 n_cells)
{
  self->limit = MIN (self->limit + n_cells * BYTES_PER_CELL, get_offset (self) + SPARE_BYTES);
}

gboolean
qf_input_finish (QfInput *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;

  g_clear_error (error);
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

gboolean
qf_refuse_because (GError **error, QfTextPosition place, const GError *cause)
{
  g_set_error (error, cause->domain, cause->code,
               /* Translators: a place in a file, then a lower-case message of what is wrong. */
               _ ("Line %d, column %d: %s"), place.line, place.column, cause->message);
  return FALSE;
}

gboolean
qf_refuse (GError **error, QfTextPosition place, const char *format, ...)
{
  g_autoptr (GError) cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_error_new_valist (QF_ERROR, QF_ERROR_SYNTAX, format, arguments);
  va_end (arguments);
  return qf_refuse_because (error, place, cause);
}

char *
qf_quote_char (gunichar c)
{
  char text[8] = { 0 };

  if (!g_unichar_isgraph (c) || g_unichar_iszerowidth (c))
    return g_strdup_printf ("U+%04X", c);

  g_unichar_to_utf8 (c, text);
  /* Translators: quotation marks around a character from a file. */
  return g_strdup_printf (_ ("“%s”"), text);
}

GBytes *
qf_read_at_most (GInputStream *stream, gsize limit, QfControl *control, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gssize n_read = 1;

  while (n_read > 0 && bytes->len < limit)
    {
      gsize length = bytes->len;

      g_byte_array_set_size (bytes, MIN (length + BLOCK, limit));
      n_read = g_input_stream_read (stream, bytes->data + length, bytes->len - length,
                                    qf_control_get_cancellable (control), error);
      g_byte_array_set_size (bytes, length + MAX (n_read, 0));
    }
  if (n_read < 0 || qf_control_set_error_if_cancelled (control, error))
    return NULL;

  /* Copy a short text, so that the unused part of the block is freed. */
  if (bytes->len < BLOCK)
    return g_bytes_new (bytes->data, bytes->len);
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}
