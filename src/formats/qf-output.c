#include "qf-output.h"

#include <string.h>

#include "qf-digits.h"

/* The buffer is small enough to stay in the CPU cache. */
#define CAPACITY ((gsize) 128 * 1024)

void
qf_output_init (QfOutput *self, GOutputStream *stream, QfControl *control)
{
  *self = (QfOutput){ .stream = stream, .control = control, .buffer = g_malloc (CAPACITY) };
}

static void
flush (QfOutput *self)
{
  if (self->error == NULL && !qf_control_set_error_if_cancelled (self->control, &self->error))
    g_output_stream_write_all (self->stream, self->buffer, self->length, NULL,
                               qf_control_get_cancellable (self->control), &self->error);
  self->length = 0;
}

gboolean
qf_output_finish (QfOutput *self, GError **error)
{
  flush (self);
  g_clear_pointer (&self->buffer, g_free);
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

char *
qf_output_claim (QfOutput *self, gsize length)
{
  g_assert (length <= CAPACITY);

  if (self->length + length > CAPACITY)
    flush (self);
  self->length += length;
  return self->buffer + self->length - length;
}

static void
put_text (QfOutput *self, const char *text)
{
  gsize length = strlen (text);

  memcpy (qf_output_claim (self, length), text, length);
}

void
qf_output_printf (QfOutput *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  put_text (self, text);
}

gboolean
qf_output_begin_row (QfOutput *self, int row, int n_rows)
{
  if (row % QF_GRID_BAND_ROWS == 0)
    qf_control_post_progress (self->control, (double) row / n_rows, -1);
  return row < n_rows && self->error == NULL;
}

void
qf_output_put_row (QfOutput *self, const QfGrid *cells, const QfGrid *holes, int row,
                   char separator, char ending)
{
  int columns = qf_grid_get_size (cells).columns;
  int stride = separator == 0 ? 1 : 2;
  /* @ending replaces the last separator. */
  int length = (columns - 1) * stride + 2;
  char *text = qf_output_claim (self, length);

  qf_digits_unpack (qf_grid_get_row (cells, row), columns, separator, text);
  text[length - 1] = ending;

  if (qf_grid_get_above (cells) != NULL)
    for (int column = 0; column < columns; column++)
      text[column * stride] = '0' + qf_grid_get_value (cells, (QfCell){ row, column });
  for (int column = 0; holes != NULL && column < columns; column++)
    if (qf_grid_get (holes, (QfCell){ row, column }))
      text[column * stride] = '-';
}

void
qf_output_put_rows (QfOutput *self, const char *prefix, const QfGrid *cells, const QfGrid *holes,
                    char separator)
{
  for (int row = 0; qf_output_begin_row (self, row, qf_grid_get_size (cells).rows); row++)
    {
      put_text (self, prefix);
      qf_output_put_row (self, cells, holes, row, separator, '\n');
    }
}
