#include "qf-read-picture.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-pixbuf.h"
#include "qf-png.h"
#include "qf-text-header.h"

/* The format is detected from this many bytes. */
#define SIGNATURE_BYTES 4096
/* Enough for the largest picture, uncompressed and with transparency. */
#define MAX_FILE_BYTES ((gint64) 5 * QF_PHOTO_MAX_PIXELS)

gboolean
qf_picture_comes_next (QfInput *input)
{
  gsize length = MIN (qf_input_fill (input, SIGNATURE_BYTES), SIGNATURE_BYTES);

  if (qf_picture_header_parse (input->next, length).type != NULL)
    return TRUE;

  /* Guessing the type loads the MIME database, so skip it for text that starts like a contest
   * input. */
  if (length == 0 || g_ascii_isdigit (*input->next))
    return FALSE;

  /* SVG is the only other text-based picture format. For other text, a title such as "P3 Fliptile"
   * would cause a wrong guess of the type. */
  return (memchr (input->next, 0, length) != NULL || memchr (input->next, '<', length) != NULL) &&
         qf_pixbuf_has_loader_for (input->next, length);
}

static gboolean
check_size (const QfPictureHeader *header, GError **error)
{
  return header->is_bilevel ? qf_check_grid_limit (header->size, error)
                            : qf_photo_check_limits (header->size, error);
}

/* Reads the file, but stops as soon as the size is known to exceed the limit. */
static GByteArray *
read_file (QfInput *input, QfPictureHeader *header, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  gsize parsed = 0;
  gsize length;

  input->limit = MAX_FILE_BYTES;
  do
    {
      length = qf_input_fill (input, 1);
      g_byte_array_append (file, input->next, length);
      input->next += length;
      if (length > 0 && file->len < 2 * parsed)
        continue;

      parsed = file->len;
      *header = qf_picture_header_parse (file->data, file->len);
      if (!check_size (header, error))
        return NULL;
    }
  while (length > 0 && !header->ended);
  return g_steal_pointer (&file);
}

static gboolean
read_photo (GByteArray *file, const QfPictureHeader *header, QfReadResult *reading,
            QfControl *control, GError **error)
{
  QfImportOptions options = { .fit = QF_FIT_SCALE, .threshold = QF_PHOTO_DEFAULT_THRESHOLD };
  gboolean opaque;
  g_autoptr (QfPhoto) photo = qf_pixbuf_decode (file, header, &opaque, control, error);

  if (photo == NULL)
    return FALSE;

  options.size = qf_photo_get_size (photo);
  reading->cells = qf_photo_to_grid (photo, &options, control, error);
  if (qf_photo_has_greys (photo))
    reading->photo = g_steal_pointer (&photo);
  reading->lossy = reading->format != QF_FORMAT_PNG || !opaque || reading->photo != NULL;
  return reading->cells != NULL;
}

static gboolean
decode (GByteArray *file, const QfPictureHeader *header, QfReadResult *reading, QfControl *control,
        GError **error)
{
  /* Some decoders silently fill in the missing pixels of a truncated file. */
  if (!header->ended && (reading->format == QF_FORMAT_PNG || g_strcmp0 (header->type, "jpeg") == 0))
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("the file is cut short"));
      return FALSE;
    }
  if (!header->is_bilevel)
    return read_photo (file, header, reading, control, error);

  reading->cells = qf_png_decode (file->data, file->len, header->size, control, error);
  return reading->cells != NULL;
}

gboolean
qf_read_picture (QfInput *input, QfReadResult *reading, QfControl *control, GError **error)
{
  QfPictureHeader header;
  g_autoptr (GByteArray) file = read_file (input, &header, error);
  g_autoptr (GError) cause = NULL;

  if (file == NULL)
    return FALSE;

  reading->format = g_strcmp0 (header.type, "png") == 0 ? QF_FORMAT_PNG : QF_FORMAT_OTHER_PICTURE;
  reading->has_header = TRUE;
  if (decode (file, &header, reading, control, &cause))
    return TRUE;

  if (g_error_matches (cause, QF_ERROR, QF_ERROR_LIMIT) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error (error, g_steal_pointer (&cause));
  else
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The picture cannot be read: %s"),
                 cause->message);
  return FALSE;
}
