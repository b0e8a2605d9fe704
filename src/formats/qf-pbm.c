#include "qf-pbm.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-digits.h"
#include "qf-header.h"

#define MAGIC_LENGTH 2

gboolean
qf_pbm_comes_next (QfSource *source)
{
  gsize length = qf_source_fill (source, 64);
  const guchar *text = source->next;
  gsize i = MAGIC_LENGTH;

  if (length <= MAGIC_LENGTH || text[0] != 'P' || (text[1] != '1' && text[1] != '4'))
    return FALSE;

  /* A title such as "P1985" or "P1 Fliptile" starts in the same way. */
  while (i < length && g_ascii_isspace (text[i]))
    i++;
  return i == length || text[i] == '#' || (i > MAGIC_LENGTH && g_ascii_isdigit (text[i]));
}

/* Stops before the line end. */
static gboolean
skip_comment (QfSource *source, QfReading *reading)
{
  int byte = qf_source_peek (source);

  if (byte != '#')
    return FALSE;

  for (; byte != QF_SOURCE_END && byte != '\n' && byte != '\r'; byte = qf_source_peek (source))
    source->next++;
  reading->lossy = TRUE;
  return TRUE;
}

static void
skip_space_and_comments (QfSource *source, QfReading *reading)
{
  do
    qf_source_skip_space (source);
  while (skip_comment (source, reading));
}

static gboolean
read_side (QfSource *source, QfReading *reading, int *side, GError **error)
{
  QfPlace place;

  skip_space_and_comments (source, reading);
  place = qf_source_get_place (source);
  for (*side = 0; g_ascii_isdigit (qf_source_peek (source)); source->next++)
    *side = qf_append_digit (*side, *source->next);

  return *side > 0 ||
         qf_refuse (error, place, _("a PBM picture needs a width and a height of at least 1"));
}

static gboolean
refuse_cut_short (int row, QfSize size, GError **error)
{
  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
               _("The PBM picture is cut short, in row %d of %d"), row + 1, size.rows);
  return FALSE;
}

static gboolean
read_plain_row (QfSource *source, QfReading *reading, int row, GError **error)
{
  QfSize size = qf_grid_get_size (reading->cells);
  guint64 *words = qf_grid_edit_row (reading->cells, row);
  guint64 run[QF_GRID_MAX_SIDE / 64];

  for (int column = 0; column < size.columns;)
    {
      gsize length;
      char separator;
      int n_cells;

      skip_space_and_comments (source, reading);
      length = qf_source_fill (source, 2);
      if (length == 0)
        return refuse_cut_short (row, size, error);

      separator = length >= 2 && source->next[1] == ' ' ? ' ' : 0;
      n_cells = qf_digits_pack (source->next, length, separator, size.columns - column, run);
      if (n_cells == 0)
        return qf_refuse (error, qf_source_get_place (source),
                          _("a pixel of a plain PBM picture must be 0 or 1"));

      qf_bits_append (words, column, run, n_cells);
      source->next += separator == 0 ? n_cells : 2 * n_cells;
      column += n_cells;
    }
  return TRUE;
}

static gboolean
read_raw_row (QfSource *source, QfGrid *cells, int row, GError **error)
{
  QfSize size = qf_grid_get_size (cells);
  gsize length = (size.columns + 7) / 8;
  int n_words = qf_grid_get_row_words (cells);
  guint64 *words = qf_grid_edit_row (cells, row);

  if (qf_source_fill (source, length) < length)
    return refuse_cut_short (row, size, error);

  memcpy (words, source->next, length);
  source->next += length;
  for (int i = 0; i < n_words; i++)
    words[i] = qf_bits_mirror_bytes (GUINT64_FROM_LE (words[i]));
  words[n_words - 1] &= qf_grid_get_tail_mask (cells);
  return TRUE;
}

/* Raw pixels may look like blanks, so they start after exactly one. */
static gboolean
find_raw_pixels (QfSource *source, QfReading *reading, GError **error)
{
  skip_comment (source, reading);
  if (!g_ascii_isspace (qf_source_peek (source)))
    return qf_refuse (error, qf_source_get_place (source),
                      _("the header of a PBM picture must end with a blank"));
  if (qf_source_looks_at (source, "\r\n"))
    return qf_refuse (
        error, qf_source_get_place (source),
        _("this raw PBM picture has line ends from Windows, which shift its pixels"));

  source->next++;
  return TRUE;
}

/* A file may hold more pictures than one. Any other bytes show that the size was wrong. */
static gboolean
read_end (QfSource *source, QfReading *reading, GError **error)
{
  skip_space_and_comments (source, reading);
  if (qf_source_peek (source) == QF_SOURCE_END)
    return TRUE;
  if (qf_pbm_comes_next (source))
    {
      reading->lossy = TRUE;
      return TRUE;
    }

  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
               _("The PBM picture has more pixels than its header says"));
  return FALSE;
}

gboolean
qf_pbm_read (QfSource *source, QfReading *reading, GError **error)
{
  gboolean raw = source->next[1] == '4';
  QfSize size;

  source->next += MAGIC_LENGTH;
  if (!read_side (source, reading, &size.columns, error) ||
      !read_side (source, reading, &size.rows, error) || !qf_check_grid_limit (size, error) ||
      (raw && !find_raw_pixels (source, reading, error)))
    return FALSE;

  reading->format = QF_FORMAT_PBM;
  reading->has_header = TRUE;
  reading->cells = qf_grid_new (size);
  for (int row = 0; row < size.rows; row++)
    {
      if (raw ? !read_raw_row (source, reading->cells, row, error)
              : !read_plain_row (source, reading, row, error))
        return FALSE;
      qf_source_credit_cells (source, size.columns);
    }
  return read_end (source, reading, error);
}

void
qf_pbm_write (QfSink *sink, const QfGrid *cells)
{
  QfSize size = qf_grid_get_size (cells);
  gsize length = (size.columns + 7) / 8;
  guint64 bytes[QF_GRID_MAX_SIDE / 64];

  qf_sink_printf (sink, "P4\n%d %d\n", size.columns, size.rows);
  for (int row = 0; qf_sink_begin_row (sink, row, size.rows); row++)
    {
      const guint64 *words = qf_grid_get_row (cells, row);

      for (int i = 0; i < (size.columns + 63) / 64; i++)
        bytes[i] = GUINT64_TO_LE (qf_bits_mirror_bytes (words[i]));
      memcpy (qf_sink_claim (sink, length), bytes, length);
    }
}
