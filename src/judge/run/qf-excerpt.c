#include "qf-excerpt.h"

static void
append_line (GString *excerpt, const char *line, gsize length, gsize max_columns)
{
  g_autofree char *valid = NULL;

  if (length > 0 && line[length - 1] == '\r')
    length--;
  valid = g_utf8_make_valid (line, MIN (length, max_columns));
  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      g_string_append_unichar (
          excerpt, g_unichar_iscntrl (character) && character != '\t' ? 0xFFFD : character);
    }
  if (length > max_columns)
    g_string_append (excerpt, "…");
}

char *
qf_excerpt (GBytes *text, int max_lines, int max_columns)
{
  GString *excerpt = g_string_new (NULL);
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  for (gsize start = 0, lines = 0; start < size; lines++)
    {
      const char *end = memchr (data + start, '\n', size - start);
      gsize length = end != NULL ? (gsize) (end - data) - start : size - start;

      if (lines > 0)
        g_string_append_c (excerpt, '\n');
      if (lines == (gsize) max_lines)
        {
          g_string_append (excerpt, "…");
          break;
        }
      append_line (excerpt, data + start, length, max_columns);
      start += length + 1;
    }
  return g_string_free (excerpt, FALSE);
}
