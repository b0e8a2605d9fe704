#include "qf-zip.h"

#include <glib/gi18n-lib.h>
#include <zip.h>

/* minizip goes back to fill in each header, which a pipe does not allow. So these let it write to a
 * GMemoryOutputStream. */

static voidpf
open_memory (voidpf memory, const char *name, int mode)
{
  return memory;
}

static uLong
write_memory (voidpf unused, voidpf memory, const void *bytes, uLong length)
{
  return g_output_stream_write_all (memory, bytes, length, NULL, NULL, NULL) ? length : 0;
}

static long
tell_memory (voidpf unused, voidpf memory)
{
  return g_seekable_tell (memory);
}

static long
seek_memory (voidpf unused, voidpf memory, uLong offset, int origin)
{
  GSeekType type = origin == ZLIB_FILEFUNC_SEEK_SET   ? G_SEEK_SET
                   : origin == ZLIB_FILEFUNC_SEEK_CUR ? G_SEEK_CUR
                                                      : G_SEEK_END;

  return g_seekable_seek (memory, (goffset) offset, type, NULL, NULL) ? 0 : -1;
}

static int
succeed (voidpf unused, voidpf memory)
{
  return 0;
}

static gboolean
add_file (zipFile zip, const QfBundleFile *file)
{
  const zip_fileinfo earliest = { .tmz_date = { .tm_mday = 1, .tm_year = 1980 } };
  gsize length;
  const void *contents = g_bytes_get_data (file->contents, &length);

  return zipOpenNewFileInZip (zip, file->path, &earliest, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                              Z_DEFAULT_COMPRESSION) == ZIP_OK &&
         zipWriteInFileInZip (zip, contents, length) == ZIP_OK && zipCloseFileInZip (zip) == ZIP_OK;
}

static gboolean
compress_bundle (const GArray *bundle, GOutputStream *memory, QfControl *control)
{
  zlib_filefunc_def funcs = {
    .zopen_file = open_memory,
    .zwrite_file = write_memory,
    .ztell_file = tell_memory,
    .zseek_file = seek_memory,
    .zclose_file = succeed,
    .zerror_file = succeed,
    .opaque = memory,
  };
  zipFile zip = zipOpen2 ("memory", APPEND_STATUS_CREATE, NULL, &funcs);
  gboolean added = zip != NULL;

  for (guint i = 0; added && i < bundle->len; i++)
    added = !qf_control_set_error_if_cancelled (control, NULL) &&
            add_file (zip, &g_array_index (bundle, QfBundleFile, i));
  return zip != NULL && zipClose (zip, NULL) == ZIP_OK && added;
}

gboolean
qf_zip_write (GOutputStream *stream, gconstpointer bundle, QfControl *control, GError **error)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  GMemoryOutputStream *zip = G_MEMORY_OUTPUT_STREAM (memory);

  if (compress_bundle (bundle, memory, control))
    return g_output_stream_write_all (stream, g_memory_output_stream_get_data (zip),
                                      g_memory_output_stream_get_data_size (zip), NULL, NULL,
                                      error);

  if (!qf_control_set_error_if_cancelled (control, error))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The files could not be compressed"));
  return FALSE;
}
