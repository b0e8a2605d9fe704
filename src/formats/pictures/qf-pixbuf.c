#include "qf-pixbuf.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-control.h"
#include "qf-error.h"

/* A loader gets this many bytes between two checks for cancellation. */
#define CHUNK_BYTES ((gsize) 64 * 1024)
/* From this minor version on, gdk-pixbuf may be built on glycin. */
#define FIRST_WITH_GLYCIN 43

/* A picture counts as a light shape only if at least this fraction of its pixels is transparent. */
#define MIN_CLEAR_SHARE 0.01
/* Up to this fraction of a light shape may be dark details, if much more of the picture is
 * transparent. */
#define MAX_DETAIL_SHARE 0.02
#define MIN_CLEAR_SHARE_WITH_DETAILS 0.33

gboolean
qf_pixbuf_has_loader_for (const guchar *bytes, gsize length)
{
  g_autofree char *type = g_content_type_guess (NULL, bytes, length, NULL);
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *link = formats; link != NULL; link = link->next)
    {
      g_auto (GStrv) types = gdk_pixbuf_format_get_mime_types (link->data);

      if (g_strv_contains ((const char *const *) types, type))
        return TRUE;
    }
  return FALSE;
}

static gboolean
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, QF_ERROR, QF_ERROR_SYNTAX, message);
  return FALSE;
}

/* Names the missing loader in @error, because gdk-pixbuf only reports an unknown format. */
static void
name_missing_loader (const QfPictureHeader *header, GError **error)
{
  static const struct
  {
    const char *type, *name, *package;
  } loaders[] = {
    { "webp", "WebP", "webp-pixbuf-loader" },
    { "heif", "HEIF", "heif-gdk-pixbuf" },
    { "avif", "AVIF", "libavif-gdk-pixbuf" },
  };

  if (!g_error_matches (*error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE) ||
      header->size.rows == 0)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (loaders); i++)
    if (g_strcmp0 (header->type, loaders[i].type) == 0)
      {
        g_clear_error (error);
        g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                     /* Translators: the name of a picture format, then that of a package. */
                     _ ("no loader for %s is installed; install the package %s, or save the "
                        "picture as PNG or JPEG"),
                     loaders[i].name, loaders[i].package);
      }
}

/* Enforces the size limits if the header gave no size. Setting a size of zero stops every loader
 * except glycin. */
static void
check_size_cb (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  if (*refusal != NULL || !qf_photo_check_limits ((QfSize){ height, width }, refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
count_rows_cb (GdkPixbufLoader *loader, int x, int y, int width, int height, gint64 *n_rows)
{
  *n_rows += height;
}

/* The BMP and PNM loaders accept a truncated file, so check the number of rows that they report. */
static gboolean
check_rows (GdkPixbufLoader *loader, gint64 n_rows, GError **error)
{
  static const char *const by_rows[] = { "bmp", "pnm", NULL };
  g_autofree char *format = gdk_pixbuf_format_get_name (gdk_pixbuf_loader_get_format (loader));

  return !g_strv_contains (by_rows, format) ||
         n_rows >= gdk_pixbuf_get_height (gdk_pixbuf_loader_get_pixbuf (loader)) ||
         refuse (_ ("the file is cut short"), error);
}

static gboolean
feed (GdkPixbufLoader *loader, const GByteArray *file, QfControl *control, GError **error)
{
  gboolean fed = TRUE;

  for (gsize at = 0; fed && at < file->len; at += CHUNK_BYTES)
    fed =
        !qf_control_set_error_if_cancelled (control, error) &&
        gdk_pixbuf_loader_write (loader, file->data + at, MIN (CHUNK_BYTES, file->len - at), error);
  return gdk_pixbuf_loader_close (loader, fed ? error : NULL) && fed;
}

static GdkPixbuf *
run_loader (const GByteArray *file, const QfPictureHeader *header, QfControl *control,
            GError **error)
{
  /* XBM has no signature, so gdk-pixbuf cannot detect it. */
  g_autoptr (GdkPixbufLoader) loader = g_strcmp0 (header->type, "xbm") == 0
                                           ? gdk_pixbuf_loader_new_with_type ("xbm", error)
                                           : gdk_pixbuf_loader_new ();
  GError *refusal = NULL;
  gint64 n_rows = 0;
  gboolean fed;

  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size_cb), &refusal);
  g_signal_connect (loader, "area-updated", G_CALLBACK (count_rows_cb), &n_rows);
  fed = feed (loader, file, control, error);
  if (refusal != NULL)
    {
      g_clear_error (error);
      g_propagate_error (error, refusal);
      return NULL;
    }
  if (fed && gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    fed = refuse (_ ("it has no pixels"), error);
  if (!fed || !check_rows (loader, n_rows, error))
    return NULL;
  return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
}

/* Only some loaders apply a PNG's EXIF orientation, so that chunk is removed and applied here. */
static GdkPixbuf *
load_upright (GByteArray *file, const QfPictureHeader *header, QfControl *control, GError **error)
{
  g_autofree char *orientation = g_strdup_printf ("%d", header->exif.orientation);
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  GError *cause = NULL;

  g_byte_array_remove_range (file, header->exif.offset, header->exif.length);
  pixbuf = run_loader (file, header, control, &cause);
  if (pixbuf == NULL)
    {
      name_missing_loader (header, &cause);
      g_propagate_error (error, cause);
      return NULL;
    }

  if (header->exif.orientation != 0)
    gdk_pixbuf_set_option (pixbuf, "orientation", orientation);
  return gdk_pixbuf_apply_embedded_orientation (pixbuf);
}

/* Returns whether the picture is a light shape on a transparent background, which would be
 * invisible on white. A pale screenshot with transparent corners does not count as a light
 * shape. */
static gboolean
is_light_shape (GdkPixbuf *pixbuf, QfSize size)
{
  gint64 n_pixels = (gint64) size.rows * size.columns;
  gint64 n_visible = 0, n_dark = 0, n_white = 0, n_clear;

  for (gsize row = 0; row < (gsize) size.rows; row++)
    {
      const guchar *pixel =
          gdk_pixbuf_get_pixels (pixbuf) + row * gdk_pixbuf_get_rowstride (pixbuf);

      for (int column = 0; column < size.columns; column++, pixel += 4)
        if (pixel[3] >= 128)
          {
            n_visible++;
            n_dark += qf_pixel_get_shade (pixel) < 128;
            n_white += qf_pixel_get_shade (pixel) == 255;
          }
    }

  n_clear = n_pixels - n_visible;
  if (n_visible == 0 || n_clear == 0)
    return FALSE;
  if (n_dark == 0)
    return n_white == n_visible || n_clear >= MIN_CLEAR_SHARE * n_pixels;
  return n_dark <= MAX_DETAIL_SHARE * n_visible &&
         n_clear >= MIN_CLEAR_SHARE_WITH_DETAILS * n_pixels;
}

/* Composites the pixels over white and packs them as RGB, in the pixbuf's own memory. The colours
 * of a light shape are inverted first. */
static QfPhoto *
flatten (GdkPixbuf *pixbuf, QfSize size, gboolean *opaque)
{
  guchar *pixels = gdk_pixbuf_get_pixels (pixbuf);
  gsize row_length = (gsize) 3 * size.columns;
  g_autoptr (GBytes) rgb = g_bytes_new_with_free_func (pixels, size.rows * row_length,
                                                       g_object_unref, g_object_ref (pixbuf));
  guint invert = gdk_pixbuf_get_has_alpha (pixbuf) && is_light_shape (pixbuf, size) ? 255 : 0;

  *opaque = TRUE;
  for (gsize row = 0; row < (gsize) size.rows; row++)
    {
      const guchar *from = pixels + row * gdk_pixbuf_get_rowstride (pixbuf);
      guchar *to = pixels + row * row_length;

      if (!gdk_pixbuf_get_has_alpha (pixbuf))
        {
          memmove (to, from, row_length);
          continue;
        }
      for (const guchar *end = to + row_length; to < end; from += 4, to += 3)
        {
          guint opacity = from[3];

          for (int i = 0; i < 3; i++)
            to[i] = opacity == 255 ? from[i] ^ invert
                                   : 255 - ((255 - (from[i] ^ invert)) * opacity + 127) / 255;
          *opaque &= opacity == 255;
        }
    }
  return qf_photo_new (size, rgb);
}

QfPhoto *
qf_pixbuf_decode (GByteArray *file, const QfPictureHeader *header, gboolean *opaque,
                  QfControl *control, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  QfSize size;

  if (header->size.rows == 0 && gdk_pixbuf_minor_version >= FIRST_WITH_GLYCIN)
    {
      refuse (_ ("its size is unknown until it is decoded; save it as PNG or JPEG"), error);
      return NULL;
    }
  pixbuf = load_upright (file, header, control, error);
  if (pixbuf == NULL)
    return NULL;

  size = (QfSize){ gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_width (pixbuf) };
  return qf_photo_check_limits (size, error) ? flatten (pixbuf, size, opaque) : NULL;
}
