#include "qf-text-token.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-bits.h"
#include "qf-digits.h"
#include "qf-text-header.h"

#define BATCH_CELLS QF_GRID_MAX_SIDE
#define LONGEST_DECIMAL 64

/* A token that starts with this many 0s and 1s is a row with an error, and not a header's
 * number. */
#define LONGEST_NUMBER_PREFIX 6

QfCharClass
qf_char_classify (gunichar c)
{
  switch (c)
    {
    case 0:
      return QF_CHAR_END;
    case '\n':
    case '\r':
      return QF_CHAR_LINE_END;
    case '\t':
      return QF_CHAR_TAB;
    case ' ':
    case 0x200b: /* zero-width spaces */
    case 0xfeff:
      return QF_CHAR_BLANK;
    case ',':
    case ';':
    case '|':
      return QF_CHAR_SEPARATOR;
    case '"':
    case '\'':
    case '`':
    case 0x2018: /* typographic quotes */
    case 0x2019:
    case 0x201c:
    case 0x201d:
      return QF_CHAR_QUOTE;
    case '[':
    case '(':
    case '{':
      return QF_CHAR_OPENER;
    case ']':
    case ')':
    case '}':
      return QF_CHAR_CLOSER;
    case '0':
    case '1':
    case '#':
    case '.':
      return QF_CHAR_OTHER;
    default:
      break;
    }

  /* Unicode's line and paragraph separators are not treated as blanks, since that would join
   * rows. */
  if (g_unichar_type (c) == G_UNICODE_SPACE_SEPARATOR)
    return QF_CHAR_BLANK;
  return g_unichar_isalpha (c) ? QF_CHAR_LETTER : QF_CHAR_OTHER;
}

static int
find_symbol (const QfCellBuffer *cells, gunichar c)
{
  return cells->notation != NULL ? qf_notation_find (cells->notation, c) : -1;
}

QfCharClass
qf_cell_buffer_classify (const QfCellBuffer *self, gunichar c)
{
  if (find_symbol (self, c) >= 0)
    return QF_CHAR_OTHER;
  if (self->is_latex && c == '&')
    return QF_CHAR_SEPARATOR;
  return self->is_latex && (c == '\\' || c == '$') ? QF_CHAR_LATEX : qf_char_classify (c);
}

static void
append_cells (QfInput *input, QfCellBuffer *cells, const guint64 *black, int n_cells)
{
  int n_words = (cells->length + n_cells + 63) / 64;

  if (n_words > cells->capacity)
    {
      cells->capacity = 2 * n_words;
      cells->black = g_renew (guint64, cells->black, cells->capacity);
    }
  qf_bits_append (cells->black, cells->length, n_cells, black);
  cells->length += n_cells;
  qf_input_credit_cells (input, n_cells);
}

static void
append_cell (QfInput *input, QfCellBuffer *cells, gunichar c)
{
  int state = find_symbol (cells, c);
  guint64 black = cells->notation != NULL ? state > 0 : c == '1' || c == '#';

  if (cells->length < (int) G_N_ELEMENTS (cells->states))
    cells->states[cells->length] = MAX (state, 0);
  if (c == '-' && state < 0 && cells->length < (int) G_N_ELEMENTS (cells->holes) * 64)
    cells->holes[cells->length / 64] |= (guint64) 1 << (cells->length % 64);
  append_cells (input, cells, &black, 1);
}

static gsize
skip_zeros (const guchar *text, gsize start, gsize length)
{
  while (start < length && text[start] == '0')
    start++;
  return start;
}

/* Returns the length of the prefix of @text that spells exactly 0 or 1, as in 1, 1.0, 1E+00 or
 * 1.000e+00. */
static gsize
measure_decimal (const guchar *text, gsize length)
{
  gsize end = length > 1 && text[1] == '.' ? skip_zeros (text, 2, length) : 1;
  gsize exponent = end + 1;

  if (exponent >= length || (text[end] != 'e' && text[end] != 'E'))
    return end;

  exponent += text[exponent] == '+' || text[exponent] == '-';
  return exponent < length && text[exponent] == '0' ? skip_zeros (text, exponent, length) : end;
}

static void
read_decimal (QfToken *self, QfInput *input, QfCellBuffer *cells)
{
  gsize available = qf_input_fill (input, LONGEST_DECIMAL);
  gsize length = measure_decimal (input->next, MIN (available, LONGEST_DECIMAL));

  if (length == 1)
    return;

  append_cell (input, cells, *input->next);
  input->next += length;
  self->flags = QF_TOKEN_DIGITS | QF_TOKEN_DECIMAL;
  self->length = 1;
  self->number = -1;
}

static void
read_digits (QfToken *self, QfInput *input, QfCellBuffer *cells)
{
  guint64 black[BATCH_CELLS / 64];
  int n_cells = qf_digits_pack (input->next, input->end - input->next, 0, BATCH_CELLS, black);

  for (int i = 0; i < n_cells && self->number >= 0 && self->number < G_MAXINT; i++)
    self->number = qf_append_digit (self->number, input->next[i]);

  input->next += n_cells;
  append_cells (input, cells, black, n_cells);
  self->flags |= QF_TOKEN_DIGITS;
  self->length += n_cells;
}

/* The flag that @c adds to the token as a cell, or 0 if @c is not a valid cell there. */
static guint
flag_as_cell (const QfToken *self, gunichar c)
{
  guint flag = c == '0' || c == '1'   ? QF_TOKEN_DIGITS
               : c == '#' || c == '.' ? QF_TOKEN_MARKS
               : c == '-'             ? QF_TOKEN_HOLES
                                      : 0;

  if (self->notation != NULL)
    flag = qf_notation_find (self->notation, c) >= 0 ? QF_TOKEN_SYMBOLS : flag & QF_TOKEN_HOLES;
  if ((self->flags & (QF_TOKEN_DECIMAL | QF_TOKEN_INVALID)) != 0 ||
      ((self->flags | flag) & QF_TOKEN_MIXED) == QF_TOKEN_MIXED)
    return 0;
  return flag;
}

static void
note_invalid (QfToken *self, QfInput *input, gunichar c)
{
  gboolean exponent = (self->flags & QF_TOKEN_DECIMAL) != 0 &&
                      (qf_input_looks_at (input, "e+") || qf_input_looks_at (input, "e-"));

  if ((self->flags & QF_TOKEN_INVALID) == 0)
    {
      self->flags |= QF_TOKEN_INVALID;
      self->invalid_char = c;
      self->invalid_place = qf_input_get_position (input);
      if (self->length >= LONGEST_NUMBER_PREFIX)
        self->number = -1;
    }
  if (!exponent && qf_char_classify (c) == QF_CHAR_LETTER &&
      (self->notation == NULL || qf_notation_find (self->notation, c) < 0))
    self->flags |= QF_TOKEN_LETTER;
}

QfToken
qf_token_read (QfInput *input, QfCellBuffer *cells)
{
  QfToken self = { .place = qf_input_get_position (input),
                   .first_cell = cells->length,
                   .notation = cells->notation };
  gunichar c;

  /* Until the token ends, −1 means that the token is not a number. */
  self.number = *input->next >= '1' && *input->next <= '9' ? 0 : -1;
  if ((*input->next | 1) == '1' && cells->notation == NULL)
    read_decimal (&self, input, cells);

  while (cells->length <= cells->limit &&
         qf_cell_buffer_classify (cells, c = qf_input_peek_char (input)) >= QF_CHAR_LETTER)
    {
      guint flag = flag_as_cell (&self, c);

      if (flag == QF_TOKEN_DIGITS)
        {
          read_digits (&self, input, cells);
          continue;
        }
      if (c == QF_EMOJI_SELECTOR && cells->notation != NULL)
        {
          qf_input_skip_char (input);
          continue;
        }

      if (flag != 0)
        append_cell (input, cells, c);
      else
        note_invalid (&self, input, c);
      self.flags |= flag;
      self.number =
          self.number >= 0 && c >= '0' && c <= '9' ? qf_append_digit (self.number, c) : -1;
      self.length++;
      qf_input_skip_char (input);
    }

  self.number = MAX (self.number, 0);
  return self;
}

int
qf_token_read_singles (QfInput *input, char separator, QfCellBuffer *cells)
{
  guint64 black[BATCH_CELLS / 64];
  int n_cells;

  if (qf_input_peek (input) != separator)
    return 0;

  n_cells =
      qf_digits_pack (input->next + 1, input->end - input->next - 1, separator, BATCH_CELLS, black);
  if (n_cells > 0)
    {
      input->next += 2 * n_cells;
      append_cells (input, cells, black, n_cells);
    }
  return n_cells;
}

gboolean
qf_refuse_mixed_spellings (QfTextPosition place, GError **error)
{
  return qf_refuse (error, place, _ ("a grid uses 0 and 1, or # and ., but never both"));
}

gboolean
qf_token_refuse (const QfToken *self, GError **error)
{
  g_autofree char *invalid_char = qf_quote_char (self->invalid_char);

  if (self->notation != NULL)
    {
      g_autofree char *symbols = qf_notation_to_string (self->notation);

      /* Translators: the first is a character, with its own quotation marks. */
      return qf_refuse (error, self->invalid_place, _ ("%s is not a cell; the states are “%s”"),
                        invalid_char, symbols);
    }
  if ((self->flags & QF_TOKEN_DECIMAL) != 0)
    return qf_refuse (error, self->place, _ ("this number is neither 0 nor 1"));
  if (self->invalid_char < 0x80 && strchr ("01#.", self->invalid_char) != NULL)
    return qf_refuse_mixed_spellings (self->invalid_place, error);

  return qf_refuse (error, self->invalid_place,
                    /* Translators: %s is a character, with its own quotation marks. */
                    _ ("%s is not a cell; use 1 or # for black, and 0 or . for white"),
                    invalid_char);
}
