#include "qf-guess-symbols.h"

#include <stdlib.h>
#include <string.h>

#include "qf-markup.h"
#include "qf-text-token.h"

/* The symbols that people use for a tile that is off, the most likely first. */
#define WHITE_SYMBOLS "0.-_·Oo○◯□⬜⚪wW"

/* Splits @text into lines and bracketed rows, without their separators. Empty rows are dropped. */
static GPtrArray *
split_rows (const char *text)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) row = g_string_new (NULL);

  for (gunichar c = '\n'; c != 0; text = g_utf8_next_char (text))
    {
      QfCharClass class = qf_char_classify (c = g_utf8_get_char (text));
      gboolean ends_row = class == QF_CHAR_END || class == QF_CHAR_LINE_END ||
                          class == QF_CHAR_OPENER || class == QF_CHAR_CLOSER;

      if (class >= QF_CHAR_LETTER && c != QF_EMOJI_SELECTOR)
        g_string_append_unichar (row, c);
      if (ends_row && row->len > 0)
        {
          g_ptr_array_add (rows, g_strdup (row->str));
          g_string_truncate (row, 0);
        }
    }
  return rows;
}

static glong
measure_row (GPtrArray *rows, guint index)
{
  return g_utf8_strlen (rows->pdata[index], -1);
}

static gboolean
is_number (const char *row)
{
  return row[strspn (row, "0123456789")] == '\0';
}

/* Finds the longest run of rows of equal length (the last run, on a tie). Returns its first
 * index. */
static guint
find_grid (GPtrArray *rows, guint *n_rows)
{
  guint first = 0;

  *n_rows = 0;
  for (guint start = 0, end = 0; start < rows->len; start = end)
    {
      while (end < rows->len && measure_row (rows, end) == measure_row (rows, start))
        end++;
      if (end - start >= *n_rows)
        {
          first = start;
          *n_rows = end - start;
        }
    }

  /* A header can be as long as a row. */
  if (*n_rows < 2 || !is_number (rows->pdata[first]) ||
      strpbrk (rows->pdata[first + 1], "0123456789") != NULL)
    return first;

  (*n_rows)--;
  return first + 1;
}

static gboolean
collect_symbols (const char *row, QfNotation *notation, gboolean *has_dash)
{
  for (; *row != '\0'; row = g_utf8_next_char (row))
    {
      gunichar c = g_utf8_get_char (row);

      *has_dash |= c == '-';
      if (c == '-' || qf_notation_find (notation, c) >= 0)
        continue;
      if (notation->n_states == QF_MAX_STATES)
        return FALSE;
      notation->symbols[notation->n_states++] = c;
    }
  return TRUE;
}

static int
rank_symbol (gunichar c)
{
  const char *white = g_utf8_strchr (WHITE_SYMBOLS, -1, c);

  return white != NULL ? (int) -strlen (white) : (int) c;
}

static int
compare_symbols (gconstpointer a, gconstpointer b)
{
  return rank_symbol (*(const gunichar *) a) - rank_symbol (*(const gunichar *) b);
}

/* Interprets each digit as the state with that number. Returns FALSE if several digits below the
 * highest never occur, since the highest digit is then probably a typing mistake. */
static gboolean
count_up_to_highest (QfNotation *notation)
{
  int n_states = (int) notation->symbols[notation->n_states - 1] - '0' + 1;
  gboolean likely = n_states > 2 && n_states <= QF_MAX_STATES && n_states - notation->n_states <= 1;

  if (likely)
    *notation = qf_notation_for_states (n_states);
  return likely;
}

gboolean
qf_guess_symbols (const char *text, QfNotation *notation)
{
  g_autofree char *plain = qf_markup_strip (text);
  g_autoptr (GPtrArray) rows = split_rows (plain);
  g_autofree char *symbols = NULL;
  gboolean has_dash = FALSE;
  guint n_rows;
  guint first = find_grid (rows, &n_rows);

  *notation = (QfNotation){ 0 };
  for (guint i = first; i < first + n_rows; i++)
    if (!collect_symbols (rows->pdata[i], notation, &has_dash))
      return FALSE;
  if (notation->n_states == 0)
    return FALSE;

  qsort (notation->symbols, notation->n_states, sizeof (gunichar), compare_symbols);
  symbols = qf_notation_to_string (notation);
  if (is_number (symbols))
    return count_up_to_highest (notation);

  if (notation->n_states == 1 && has_dash)
    *notation = (QfNotation){ 2, { '-', notation->symbols[0] } };
  if (notation->n_states == 2)
    return strspn (symbols, "01.#") < 2;

  /* One line of several letters is a word, and a letter among digits, # or . is a typing
   * mistake. */
  return notation->n_states > 2 && n_rows > 1 && !qf_notation_has_digits (notation) &&
         (qf_notation_find (notation, '.') < 0 || qf_notation_find (notation, '#') < 0);
}
