#include "qf-validate.h"

#include <glib/gi18n-lib.h>

#include "qf-header.h"

static char *
describe_next (QfSource *source)
{
  gunichar c = qf_source_peek_char (source);

  switch (c)
    {
    case 0:
      return g_strdup (_("the end of the file"));
    case '\n':
      return g_strdup (_("a line end"));
    case '\r':
      return g_strdup (_("a carriage return (lines must end with LF alone)"));
    case ' ':
      return g_strdup (_("a space"));
    case '\t':
      return g_strdup (_("a tab"));
    case 0xfeff:
      return g_strdup (_("a byte-order mark"));
    default:
      return qf_quote_char (c);
    }
}

static gboolean
refuse_next (QfSource *source, const char *expected, GError **error)
{
  QfPlace place = qf_source_get_place (source);
  g_autofree char *found = describe_next (source);

  /* Translators: each %s is a phrase such as “a space” or “a line end”. */
  return qf_refuse (error, place, _("expected %s, but found %s"), expected, found);
}

static gboolean
expect_space (QfSource *source, GError **error)
{
  if (qf_source_peek (source) != ' ')
    return refuse_next (source, _("a space"), error);

  source->next++;
  return TRUE;
}

static gboolean
expect_line_end (QfSource *source, GError **error)
{
  if (qf_source_peek (source) != '\n')
    return refuse_next (source, _("a line end"), error);
  return qf_source_skip_line_end (source);
}

static gboolean
expect_side (QfSource *source, int *side, GError **error)
{
  if (!g_ascii_isdigit (qf_source_peek (source)) || qf_source_peek (source) == '0')
    return refuse_next (source, _("a size that starts with a digit from 1 to 9"), error);

  for (*side = 0; g_ascii_isdigit (qf_source_peek (source)); source->next++)
    *side = qf_append_digit (*side, *source->next);
  return TRUE;
}

static gboolean
has_second_number (QfSource *source)
{
  return qf_source_fill (source, 2) >= 2 && source->next[0] == ' ' && source->next[1] != '\n' &&
         source->next[1] != '\r';
}

static gboolean
expect_header (QfSource *source, const QfPuzzle *puzzle, QfHeader *header, GError **error)
{
  int numbers[QF_HEADER_MAX_NUMBERS] = { 0 };
  QfPlace places[QF_HEADER_MAX_NUMBERS] = { qf_source_get_place (source) };
  g_autoptr (GError) cause = NULL;
  int n_numbers = 1;

  if (!expect_side (source, &numbers[0], error))
    return FALSE;
  if (puzzle != NULL ? puzzle->text.header_numbers == 2 : has_second_number (source))
    {
      if (!expect_space (source, error))
        return FALSE;
      places[n_numbers++] = qf_source_get_place (source);
      if (!expect_side (source, &numbers[1], error))
        return FALSE;
    }

  *header = qf_header_new (numbers, n_numbers);
  for (int i = 0; i < n_numbers; i++)
    if (numbers[i] > header->puzzle->contest_max_side)
      /* Translators: %s is the name of a puzzle. */
      return qf_refuse (error, places[i],
                        _("in the contest, a side of %s is at most %d"), header->puzzle->name,
                           header->puzzle->contest_max_side);
  if (!header->puzzle->check_size (header->size, &cause))
    return qf_refuse_because (error, places[0], cause);
  return expect_line_end (source, error);
}

static gboolean
expect_row (QfSource *source, const QfHeader *header, GError **error)
{
  for (int column = 0; column < header->size.columns; column++)
    {
      if (column > 0 && header->puzzle->text.spaced && !expect_space (source, error))
        return FALSE;
      if ((qf_source_peek (source) | 1) != '1')
        return refuse_next (source, _("0 or 1"), error);
      source->next++;
    }
  return expect_line_end (source, error);
}

static gboolean
expect_input (QfSource *source, const QfPuzzle *puzzle, GError **error)
{
  QfHeader header = { 0 };

  if (!expect_header (source, puzzle, &header, error))
    return FALSE;
  for (int row = 0; row < header.size.rows; row++)
    if (!expect_row (source, &header, error))
      return FALSE;

  return qf_source_peek (source) == QF_SOURCE_END ||
         refuse_next (source, _("the end of the file"), error);
}

gboolean
qf_validate_stream (GInputStream *stream, const QfPuzzle *puzzle, GError **error)
{
  g_auto (QfSource) source;
  gboolean valid;

  qf_source_init (&source, stream, NULL);
  valid = expect_input (&source, puzzle, error);
  return qf_source_finish (&source, error) && valid;
}
