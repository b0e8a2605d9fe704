#include "qf-read.h"

#include "qf-document-file.h"
#include "qf-pbm.h"
#include "qf-read-picture.h"
#include "qf-read-text.h"

static gboolean
read_any_format (QfInput *input, const QfNotation *notation, QfReadResult *reading,
                 QfControl *control, GError **error)
{
  qf_input_skip_byte_order_mark (input);
  if (qf_document_file_comes_next (input))
    return qf_document_file_read (input, reading, control, error);
  if (qf_pbm_comes_next (input))
    return qf_pbm_read (input, reading, error);
  if (qf_picture_comes_next (input))
    return qf_read_picture (input, reading, control, error);
  return qf_read_text (input, notation, reading, error);
}

QfReadResult *
qf_read_stream (GInputStream *stream, QfControl *control, GError **error)
{
  return qf_read_stream_as (stream, &(QfNotation){ 0 }, control, error);
}

static QfReadResult *
read_stream (GInputStream *stream, const QfNotation *notation, QfControl *control, GError **error)
{
  g_autoptr (QfReadResult) self = g_new0 (QfReadResult, 1);
  g_auto (QfInput) input;
  gboolean understood;

  qf_input_init (&input, stream, control);
  understood = read_any_format (&input, notation, self, control, error);
  return qf_input_finish (&input, error) && understood ? g_steal_pointer (&self) : NULL;
}

QfReadResult *
qf_read_stream_as (GInputStream *stream, const QfNotation *notation, QfControl *control,
                   GError **error)
{
  static const char *const format_names[] = {
    [QF_FORMAT_TEXT] = "text",
    [QF_FORMAT_PBM] = "PBM",
    [QF_FORMAT_PNG] = "PNG",
    [QF_FORMAT_OTHER_PICTURE] = "a picture",
    [QF_FORMAT_DOCUMENT] = "a document",
  };
  QfReadResult *reading;

  g_return_val_if_fail (G_IS_INPUT_STREAM (stream) && notation != NULL, NULL);

  reading = read_stream (stream, notation, control, error);
  if (reading != NULL)
    g_debug ("Read %s: %d x %d, puzzle %s, header %d, guessed symbols %d",
             format_names[reading->format], qf_grid_get_size (reading->cells).rows,
             qf_grid_get_size (reading->cells).columns,
             reading->puzzle != NULL ? reading->puzzle->id : "unknown", reading->has_header,
             reading->guessed.n_states);
  return reading;
}

QfReadResult *
qf_read_file (GFile *file, QfControl *control, GError **error)
{
  g_autoptr (GFileInputStream) stream =
      g_file_read (file, qf_control_get_cancellable (control), error);

  return stream != NULL ? qf_read_stream (G_INPUT_STREAM (stream), control, error) : NULL;
}

QfReadResult *
qf_read_bytes (GBytes *bytes, QfControl *control, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return qf_read_stream (stream, control, error);
}
