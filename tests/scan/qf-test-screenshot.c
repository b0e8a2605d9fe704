#include "qf-test-screenshot.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "qf-read.h"

#define PAGE 0xf0f0f0
#define HALF_GAP 3

static guint32
get_colour (char tile)
{
  static const guint32 colours[] = { QF_TEST_DARK, QF_TEST_MIDDLE, QF_TEST_LIGHT };

  if (g_ascii_isdigit (tile))
    return colours[tile - '0'];
  return tile == '?' ? 0xa6902d : tile == '+' ? 0x405060 : PAGE;
}

GBytes *
qf_test_screenshot_png (const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (
      GDK_COLORSPACE_RGB, FALSE, 8, strlen (lines[0]) * QF_TEST_PITCH + 2 * QF_TEST_MARGIN,
      g_strv_length (lines) * QF_TEST_PITCH + 2 * QF_TEST_MARGIN);
  char *bytes = NULL;
  gsize length = 0;

  gdk_pixbuf_fill (pixbuf, (guint32) PAGE << 8);
  for (int row = 0; lines[row] != NULL; row++)
    for (int column = 0; lines[row][column] != '\0'; column++)
      {
        g_autoptr (GdkPixbuf) tile =
            gdk_pixbuf_new_subpixbuf (pixbuf, QF_TEST_MARGIN + column * QF_TEST_PITCH + HALF_GAP,
                                      QF_TEST_MARGIN + row * QF_TEST_PITCH + HALF_GAP,
                                      QF_TEST_PITCH - 2 * HALF_GAP, QF_TEST_PITCH - 2 * HALF_GAP);

        gdk_pixbuf_fill (tile, get_colour (lines[row][column]) << 8);
      }

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &length, "png", NULL, NULL));
  return g_bytes_new_take (bytes, length);
}

QfPhoto *
qf_test_screenshot (const char *rows)
{
  g_autoptr (GBytes) png = qf_test_screenshot_png (rows);
  g_autoptr (QfReadResult) reading = qf_read_bytes (png, NULL, NULL);

  return qf_scan_dup_photo (reading, NULL);
}

char *
qf_test_spell_scan (const QfScan *scan)
{
  GString *rows = g_string_new (NULL);

  for (int row = 0; row < scan->lattice.size.rows; row++)
    {
      g_string_append (rows, row > 0 ? "/" : "");
      for (int column = 0; column < scan->lattice.size.columns; column++)
        g_string_append_c (
            rows, scan->cells[row][column] == QF_SCAN_HOLE ? '-' : '0' + scan->cells[row][column]);
    }
  return g_string_free (rows, FALSE);
}
