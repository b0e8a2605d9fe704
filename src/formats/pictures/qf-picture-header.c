#include "qf-picture-header.h"

#include <string.h>

/* The header of a text-based picture format lies within this many bytes. */
#define TEXT_HEADER_BYTES 4096

#define JPEG_PIXELS 0xda
#define TIFF_WIDTH 256
#define TIFF_HEIGHT 257
#define TIFF_ORIENTATION 274
#define TIFF_SHORT 3

typedef struct
{
  const guchar *bytes;
  gsize length;
  gboolean big_endian;
} File;

/* Reads an integer of @width bytes, or returns 0 past the end of the file. */
static guint32
get_number (File file, gsize offset, gsize width)
{
  guint32 number = 0;

  for (gsize i = 0; i < width && offset + width <= file.length; i++)
    number = number << 8 | file.bytes[offset + (file.big_endian ? i : width - 1 - i)];
  return number;
}

static gboolean
has_word (File file, gsize offset, const char *word)
{
  return offset + strlen (word) <= file.length &&
         memcmp (file.bytes + offset, word, strlen (word)) == 0;
}

/* A file may state several sizes. Keep the largest, since that is checked against the limit. */
static void
note_size (QfPictureHeader *header, guint64 width, guint64 height)
{
  QfSize size = { MIN (height, G_MAXINT), MIN (width, G_MAXINT) };

  if ((gint64) size.rows * size.columns > (gint64) header->size.rows * header->size.columns)
    header->size = size;
}

/* The value of @tag in the first directory of a TIFF file, which is also the form of EXIF data. */
static guint32
get_tiff_tag (const guchar *bytes, gsize length, guint32 tag)
{
  File file = { bytes, length, length > 0 && bytes[0] == 'M' };
  gsize directory = get_number (file, 4, 4);

  for (gsize i = 0, entry = directory + 2; i < get_number (file, directory, 2); i++, entry += 12)
    if (get_number (file, entry, 2) == tag)
      return get_number (file, entry + 8, get_number (file, entry + 2, 2) == TIFF_SHORT ? 2 : 4);
  return 0;
}

static void
parse_tiff (File file, QfPictureHeader *header)
{
  note_size (header, get_tiff_tag (file.bytes, file.length, TIFF_WIDTH),
             get_tiff_tag (file.bytes, file.length, TIFF_HEIGHT));
}

static gboolean
is_black_or_white (File file, gsize offset)
{
  return get_number (file, offset, 3) == 0 || get_number (file, offset, 3) == 0xffffff;
}

/* Each chunk of a PNG has a length, a name, its data and a checksum. */
static void
parse_png (File file, QfPictureHeader *header)
{
  gsize length;

  note_size (header, get_number (file, 16, 4), get_number (file, 20, 4));
  header->is_bilevel = header->size.rows > 0 && get_number (file, 24, 1) == 1;
  for (gsize chunk = 8; !header->ended; chunk += length)
    {
      length = (gsize) get_number (file, chunk, 4) + 12;
      if (chunk + length > file.length)
        return;

      header->ended = has_word (file, chunk + 4, "IEND");
      if (has_word (file, chunk + 4, "eXIf"))
        {
          header->exif.offset = chunk;
          header->exif.length = length;
          header->exif.orientation =
              get_tiff_tag (file.bytes + chunk + 8, length - 12, TIFF_ORIENTATION);
        }
      if (header->exif.orientation > 1 || has_word (file, chunk + 4, "tRNS") ||
          (has_word (file, chunk + 4, "PLTE") &&
           !(is_black_or_white (file, chunk + 8) &&
             (length < 18 || is_black_or_white (file, chunk + 11)))))
        header->is_bilevel = FALSE;
    }
}

/* Skips from segment to segment by their lengths, because a segment may contain a thumbnail with
 * its own markers. */
static void
parse_jpeg (File file, QfPictureHeader *header)
{
  gsize at = 2;

  while (at + 4 <= file.length && file.bytes[at + 1] != JPEG_PIXELS)
    {
      guchar marker = file.bytes[at + 1];

      if (file.bytes[at] != 0xff || marker == 0xff)
        {
          at++;
          continue;
        }
      /* The markers 0xc0 to 0xcf start a frame, except for three that start tables. */
      if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
        note_size (header, get_number (file, at + 7, 2), get_number (file, at + 5, 2));
      at += 2 + get_number (file, at + 2, 2);
    }
  header->ended =
      at + 4 <= file.length && memmem (file.bytes + at, file.length - at, "\xff\xd9", 2) != NULL;
}

static void
parse_gif (File file, QfPictureHeader *header)
{
  note_size (header, get_number (file, 6, 2), get_number (file, 8, 2));
}

/* The oldest BMP header has 12 bytes. In newer headers, a negative height means that rows are
 * stored from top to bottom. */
static void
parse_bmp (File file, QfPictureHeader *header)
{
  gint64 height = (gint32) get_number (file, 22, 4);

  if (get_number (file, 14, 4) == 12)
    note_size (header, get_number (file, 18, 2), get_number (file, 20, 2));
  else
    note_size (header, get_number (file, 18, 4), ABS (height));
}

static void
parse_webp (File file, QfPictureHeader *header)
{
  guint32 packed = get_number (file, 21, 4);

  if (has_word (file, 12, "VP8X"))
    note_size (header, get_number (file, 24, 3) + 1, get_number (file, 27, 3) + 1);
  else if (has_word (file, 12, "VP8L"))
    note_size (header, (packed & 0x3fff) + 1, (packed >> 14 & 0x3fff) + 1);
  else
    note_size (header, get_number (file, 26, 2) & 0x3fff, get_number (file, 28, 2) & 0x3fff);
}

/* Each picture and each of its tiles has a box "ispe" of 20 bytes with its size. */
static void
parse_heif (File file, QfPictureHeader *header)
{
  static const char box[] = "\0\0\0\x14ispe\0\0\0\0";
  const guchar *end = file.bytes + file.length;

  for (const guchar *at = file.bytes; (at = memmem (at, end - at, box, sizeof box - 1)); at++)
    note_size (header, get_number (file, at - file.bytes + 12, 4),
               get_number (file, at - file.bytes + 16, 4));
}

/* @pattern captures the width and the height. */
static gboolean
parse_text (File file, const char *pattern, QfPictureHeader *header)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *width = NULL;
  g_autofree char *height = NULL;

  if (!g_regex_match_full (regex, (const char *) file.bytes, MIN (file.length, TEXT_HEADER_BYTES),
                           0, 0, &match, NULL))
    return FALSE;

  width = g_match_info_fetch (match, 1);
  height = g_match_info_fetch (match, 2);
  note_size (header, g_ascii_strtoull (width, NULL, 10), g_ascii_strtoull (height, NULL, 10));
  return TRUE;
}

QfPictureHeader
qf_picture_header_parse (const guchar *bytes, gsize length)
{
  static const struct
  {
    const char *type;
    gsize offset;
    const char *word;
    gboolean big_endian;
    void (*parse) (File file, QfPictureHeader *header);
  } binary[] = {
    { "png", 0, "\x89PNG", TRUE, parse_png }, { "jpeg", 0, "\xff\xd8\xff", TRUE, parse_jpeg },
    { "gif", 0, "GIF8", FALSE, parse_gif },   { "bmp", 0, "BM", FALSE, parse_bmp },
    { "tiff", 0, "II*", FALSE, parse_tiff },  { "tiff", 0, "MM", TRUE, parse_tiff },
    { "webp", 8, "WEBP", FALSE, parse_webp }, { "avif", 4, "ftypavi", TRUE, parse_heif },
    { "heif", 4, "ftyp", TRUE, parse_heif },
  };
  static const struct
  {
    const char *type, *first_bytes, *pattern;
  } textual[] = {
    { "pnm", "P", "^P[2356](?:\\s|#.*+)++(\\d++)(?:\\s|#.*+)++(\\d++)" },
    { "xbm", "#/ \t\r\n", "#define\\s+\\S*width\\s+(\\d+)\\s+#define\\s+\\S*height\\s+(\\d+)" },
    { "xpm", "/", "(?s)^/\\* XPM \\*/.*?\"\\s*(\\d+)\\s+(\\d+)" },
  };
  File file = { bytes, length };
  QfPictureHeader header = { 0 };

  /* The title of a text file may start like a picture signature, as "BMX" does, but text has no
   * zero byte. */
  if (memchr (bytes, 0, length) != NULL)
    for (gsize i = 0; header.type == NULL && i < G_N_ELEMENTS (binary); i++)
      if (has_word (file, binary[i].offset, binary[i].word))
        {
          header.type = binary[i].type;
          binary[i].parse ((File){ bytes, length, binary[i].big_endian }, &header);
        }

  for (gsize i = 0; length > 0 && header.type == NULL && i < G_N_ELEMENTS (textual); i++)
    if (strchr (textual[i].first_bytes, bytes[0]) && parse_text (file, textual[i].pattern, &header))
      header.type = textual[i].type;
  return header;
}
