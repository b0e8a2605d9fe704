#include "qf-validate.h"

#include <glib/gi18n-lib.h>

#include "qf-text-header.h"

static char *
describe_next (QfInput *input)
{
  gunichar c = qf_input_peek_char (input);

  switch (c)
    {
    case 0:
      return g_strdup (_ ("the end of the file"));
    case '\n':
      return g_strdup (_ ("a line end"));
    case '\r':
      return g_strdup (_ ("a carriage return (lines must end with LF alone)"));
    case ' ':
      return g_strdup (_ ("a space"));
    case '\t':
      return g_strdup (_ ("a tab"));
    case 0xfeff:
      return g_strdup (_ ("a byte-order mark"));
    default:
      return qf_quote_char (c);
    }
}

static gboolean
refuse_next (QfInput *input, const char *expected, GError **error)
{
  QfTextPosition place = qf_input_get_position (input);
  g_autofree char *found = describe_next (input);

  /* Translators: each %s is a phrase such as “a space” or “a line end”. */
  return qf_refuse (error, place, _ ("expected %s, but found %s"), expected, found);
}

static gboolean
expect_space (QfInput *input, GError **error)
{
  if (qf_input_peek (input) != ' ')
    return refuse_next (input, _ ("a space"), error);

  input->next++;
  return TRUE;
}

static gboolean
expect_line_end (QfInput *input, GError **error)
{
  if (qf_input_peek (input) != '\n')
    return refuse_next (input, _ ("a line end"), error);
  return qf_input_skip_line_end (input);
}

static gboolean
expect_side (QfInput *input, int *side, GError **error)
{
  if (!g_ascii_isdigit (qf_input_peek (input)) || qf_input_peek (input) == '0')
    return refuse_next (input, _ ("a size that starts with a digit from 1 to 9"), error);

  for (*side = 0; g_ascii_isdigit (qf_input_peek (input)); input->next++)
    *side = qf_append_digit (*side, *input->next);
  return TRUE;
}

static gboolean
has_second_number (QfInput *input)
{
  return qf_input_fill (input, 2) >= 2 && input->next[0] == ' ' && input->next[1] != '\n' &&
         input->next[1] != '\r';
}

static gboolean
expect_header (QfInput *input, const QfPuzzle *puzzle, QfTextHeader *header, GError **error)
{
  int numbers[QF_TEXT_HEADER_MAX_NUMBERS] = { 0 };
  QfTextPosition places[QF_TEXT_HEADER_MAX_NUMBERS] = { qf_input_get_position (input) };
  g_autoptr (GError) cause = NULL;
  int n_numbers = 1;

  if (!expect_side (input, &numbers[0], error))
    return FALSE;
  if (puzzle != NULL ? puzzle->text.header_numbers == 2 : has_second_number (input))
    {
      if (!expect_space (input, error))
        return FALSE;
      places[n_numbers++] = qf_input_get_position (input);
      if (!expect_side (input, &numbers[1], error))
        return FALSE;
    }

  *header = qf_text_header_new (numbers, n_numbers);
  for (int i = 0; i < n_numbers; i++)
    if (numbers[i] > header->puzzle->contest_max_side)
      /* Translators: %s is the name of a puzzle. */
      return qf_refuse (error, places[i], _ ("in the contest, a side of %s is at most %d"),
                        header->puzzle->name, header->puzzle->contest_max_side);
  if (!header->puzzle->check_size (header->size, &cause))
    return qf_refuse_because (error, places[0], cause);
  return expect_line_end (input, error);
}

static gboolean
expect_row (QfInput *input, const QfTextHeader *header, GError **error)
{
  for (int column = 0; column < header->size.columns; column++)
    {
      if (column > 0 && header->puzzle->text.spaced && !expect_space (input, error))
        return FALSE;
      if ((qf_input_peek (input) | 1) != '1')
        return refuse_next (input, _ ("0 or 1"), error);
      input->next++;
    }
  return expect_line_end (input, error);
}

static gboolean
expect_input (QfInput *input, const QfPuzzle *puzzle, GError **error)
{
  QfTextHeader header = { 0 };

  if (!expect_header (input, puzzle, &header, error))
    return FALSE;
  for (int row = 0; row < header.size.rows; row++)
    if (!expect_row (input, &header, error))
      return FALSE;

  return qf_input_peek (input) == QF_INPUT_END ||
         refuse_next (input, _ ("the end of the file"), error);
}

gboolean
qf_validate_stream (GInputStream *stream, const QfPuzzle *puzzle, GError **error)
{
  g_auto (QfInput) input = { 0 };
  gboolean valid;

  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), FALSE);

  qf_input_init (&input, stream, NULL);
  valid = expect_input (&input, puzzle, error);
  return qf_input_finish (&input, error) && valid;
}
