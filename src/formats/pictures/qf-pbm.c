#include "qf-pbm.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-bits.h"
#include "qf-digits.h"
#include "qf-text-header.h"

#define MAGIC_LENGTH 2

gboolean
qf_pbm_comes_next (QfInput *input)
{
  gsize length = qf_input_fill (input, 64);
  const guchar *text = input->next;
  gsize i = MAGIC_LENGTH;

  if (length <= MAGIC_LENGTH || text[0] != 'P' || (text[1] != '1' && text[1] != '4'))
    return FALSE;

  /* A text file with a title such as "P1985" or "P1 Fliptile" also starts with P1. */
  while (i < length && g_ascii_isspace (text[i]))
    i++;
  return i == length || text[i] == '#' || (i > MAGIC_LENGTH && g_ascii_isdigit (text[i]));
}

/* Skips a comment up to its line end, if one comes next. */
static gboolean
skip_comment (QfInput *input, QfReadResult *reading)
{
  int byte = qf_input_peek (input);

  if (byte != '#')
    return FALSE;

  for (; byte != QF_INPUT_END && byte != '\n' && byte != '\r'; byte = qf_input_peek (input))
    input->next++;
  reading->lossy = TRUE;
  return TRUE;
}

static void
skip_space_and_comments (QfInput *input, QfReadResult *reading)
{
  do
    qf_input_skip_space (input);
  while (skip_comment (input, reading));
}

static gboolean
read_side (QfInput *input, QfReadResult *reading, int *side, GError **error)
{
  QfTextPosition place;

  skip_space_and_comments (input, reading);
  place = qf_input_get_position (input);
  for (*side = 0; g_ascii_isdigit (qf_input_peek (input)); input->next++)
    *side = qf_append_digit (*side, *input->next);

  return *side > 0 ||
         qf_refuse (error, place, _ ("a PBM picture needs a width and a height of at least 1"));
}

static gboolean
refuse_cut_short (int row, QfSize size, GError **error)
{
  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
               _ ("The PBM picture is cut short, in row %d of %d"), row + 1, size.rows);
  return FALSE;
}

static gboolean
read_plain_row (QfInput *input, QfReadResult *reading, int row, GError **error)
{
  QfSize size = qf_grid_get_size (reading->cells);
  guint64 *words = qf_grid_edit_row (reading->cells, row);
  guint64 run[QF_GRID_MAX_SIDE / 64];

  for (int column = 0; column < size.columns;)
    {
      gsize length;
      char separator;
      int n_cells;

      skip_space_and_comments (input, reading);
      length = qf_input_fill (input, 2);
      if (length == 0)
        return refuse_cut_short (row, size, error);

      separator = length >= 2 && input->next[1] == ' ' ? ' ' : 0;
      n_cells = qf_digits_pack (input->next, length, separator, size.columns - column, run);
      if (n_cells == 0)
        return qf_refuse (error, qf_input_get_position (input),
                          _ ("a pixel of a plain PBM picture must be 0 or 1"));

      qf_bits_append (words, column, n_cells, run);
      input->next += separator == 0 ? n_cells : 2 * n_cells;
      column += n_cells;
    }
  return TRUE;
}

static gboolean
read_raw_row (QfInput *input, QfGrid *cells, int row, GError **error)
{
  QfSize size = qf_grid_get_size (cells);
  gsize length = (size.columns + 7) / 8;
  int n_words = qf_grid_get_row_words (cells);
  guint64 *words = qf_grid_edit_row (cells, row);

  if (qf_input_fill (input, length) < length)
    return refuse_cut_short (row, size, error);

  memcpy (words, input->next, length);
  input->next += length;
  for (int i = 0; i < n_words; i++)
    words[i] = qf_bits_mirror_bytes (GUINT64_FROM_LE (words[i]));
  words[n_words - 1] &= qf_grid_get_tail_mask (cells);
  return TRUE;
}

/* Exactly one white-space byte ends the header, since raw pixel bytes may look like white space. */
static gboolean
find_raw_pixels (QfInput *input, QfReadResult *reading, GError **error)
{
  skip_comment (input, reading);
  if (!g_ascii_isspace (qf_input_peek (input)))
    return qf_refuse (error, qf_input_get_position (input),
                      _ ("the header of a PBM picture must end with white space"));
  if (qf_input_looks_at (input, "\r\n"))
    return qf_refuse (
        error, qf_input_get_position (input),
        _ ("this raw PBM picture has line ends from Windows, which shift its pixels"));

  input->next++;
  return TRUE;
}

/* Returns whether the rest of the line contains only pixels in the plain (P1) format. */
static gboolean
pixels_come_next (QfInput *input)
{
  gsize length = qf_input_fill (input, 64);

  for (gsize i = 0; i < length && input->next[i] != '\n' && input->next[i] != '#'; i++)
    if (input->next[i] != '0' && input->next[i] != '1' && !g_ascii_isspace (input->next[i]))
      return FALSE;
  return TRUE;
}

/* Checks the data after the pixels. A raw picture may be followed by another picture, and a plain
 * picture by any text. Extra pixels mean that the size in the header was wrong. */
static gboolean
read_end (QfInput *input, gboolean raw, QfReadResult *reading, GError **error)
{
  skip_space_and_comments (input, reading);
  if (qf_input_peek (input) == QF_INPUT_END)
    return TRUE;
  if (raw ? qf_pbm_comes_next (input) : !pixels_come_next (input))
    {
      reading->lossy = TRUE;
      return TRUE;
    }

  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
               _ ("The PBM picture has more pixels than its header says"));
  return FALSE;
}

gboolean
qf_pbm_read (QfInput *input, QfReadResult *reading, GError **error)
{
  gboolean raw = input->next[1] == '4';
  QfSize size;

  input->next += MAGIC_LENGTH;
  if (!read_side (input, reading, &size.columns, error) ||
      !read_side (input, reading, &size.rows, error) || !qf_check_grid_limit (size, error) ||
      (raw && !find_raw_pixels (input, reading, error)))
    return FALSE;

  reading->format = QF_FORMAT_PBM;
  reading->has_header = TRUE;
  reading->cells = qf_grid_new (size);
  for (int row = 0; row < size.rows; row++)
    {
      if (raw ? !read_raw_row (input, reading->cells, row, error)
              : !read_plain_row (input, reading, row, error))
        return FALSE;
      qf_input_credit_cells (input, size.columns);
    }
  return read_end (input, raw, reading, error);
}

void
qf_pbm_write (QfOutput *output, const QfGrid *cells)
{
  QfSize size = qf_grid_get_size (cells);
  gsize length = (size.columns + 7) / 8;
  guint64 bytes[QF_GRID_MAX_SIDE / 64];

  qf_output_printf (output, "P4\n%d %d\n", size.columns, size.rows);
  for (int row = 0; qf_output_begin_row (output, row, size.rows); row++)
    {
      const guint64 *words = qf_grid_get_row (cells, row);

      for (int i = 0; i < (size.columns + 63) / 64; i++)
        bytes[i] = GUINT64_TO_LE (qf_bits_mirror_bytes (words[i]));
      memcpy (qf_output_claim (output, length), bytes, length);
    }
}
