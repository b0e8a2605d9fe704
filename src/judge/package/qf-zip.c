#include "qf-zip.h"

#include <glib/gi18n-lib.h>
#include <zip.h>

/* minizip seeks back to fill in the header of each file, which a pipe does not allow. So it writes
 * to a buffer, which is flushed after each file. */
typedef struct
{
  zipFile zip;
  GOutputStream *stream;
  GString *buffer;
  gsize n_flushed; /* the offset in the archive at which the buffer starts */
  gsize position;  /* the current offset in the buffer */
} Archive;

static voidpf
open_buffer (voidpf archive, const char *name, int mode)
{
  return archive;
}

static uLong
write_buffer (voidpf unused, voidpf archive, const void *bytes, uLong length)
{
  Archive *self = archive;

  g_string_overwrite_len (self->buffer, self->position, bytes, (gssize) length);
  self->position += length;
  return length;
}

static long
tell_buffer (voidpf unused, voidpf archive)
{
  const Archive *self = archive;

  return (long) (self->n_flushed + self->position);
}

static long
seek_buffer (voidpf unused, voidpf archive, uLong offset, int origin)
{
  Archive *self = archive;

  if (origin != ZLIB_FILEFUNC_SEEK_SET || offset < self->n_flushed ||
      offset > self->n_flushed + self->buffer->len)
    return -1;
  self->position = offset - self->n_flushed;
  return 0;
}

static int
succeed (voidpf unused, voidpf archive)
{
  return 0;
}

static gboolean
flush (Archive *self, GError **error)
{
  if (!g_output_stream_write_all (self->stream, self->buffer->str, self->buffer->len, NULL, NULL,
                                  error))
    return FALSE;
  self->n_flushed += self->buffer->len;
  self->position = 0;
  g_string_truncate (self->buffer, 0);
  return TRUE;
}

static gboolean
check (gboolean succeeded, GError **error)
{
  if (!succeeded)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The files could not be compressed"));
  return succeeded;
}

static gboolean
add_file (gpointer archive, const char *path, GBytes *contents, GError **error)
{
  const zip_fileinfo earliest = { .tmz_date = { .tm_mday = 1, .tm_year = 1980 } };
  zipFile zip = ((Archive *) archive)->zip;
  gsize length;
  const void *bytes = g_bytes_get_data (contents, &length);

  return check (zipOpenNewFileInZip (zip, path, &earliest, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                     Z_DEFAULT_COMPRESSION) == ZIP_OK &&
                    zipWriteInFileInZip (zip, bytes, length) == ZIP_OK &&
                    zipCloseFileInZip (zip) == ZIP_OK,
                error) &&
         flush (archive, error);
}

gboolean
qf_zip_write (GOutputStream *stream, gconstpointer bundle, QfControl *control, GError **error)
{
  const QfBundle *files = bundle;
  g_autoptr (GString) buffer = g_string_new (NULL);
  Archive archive = { .stream = stream, .buffer = buffer };
  zlib_filefunc_def funcs = {
    .zopen_file = open_buffer,
    .zwrite_file = write_buffer,
    .ztell_file = tell_buffer,
    .zseek_file = seek_buffer,
    .zclose_file = succeed,
    .zerror_file = succeed,
    .opaque = &archive,
  };
  gboolean added, closed;

  archive.zip = zipOpen2 ("buffer", APPEND_STATUS_CREATE, NULL, &funcs);
  if (!check (archive.zip != NULL, error))
    return FALSE;

  added = files->add_files (&(QfBundleWriter){ add_file, &archive, control }, files->data, error);
  closed = zipClose (archive.zip, NULL) == ZIP_OK;
  return added && check (closed, error) && flush (&archive, error);
}
