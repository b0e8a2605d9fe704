#include "qf-notation.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"

QfNotation
qf_notation_for_states (int n_states)
{
  QfNotation self = { n_states };

  for (int state = 0; state < n_states; state++)
    self.symbols[state] = '0' + state;
  return self;
}

gboolean
qf_notation_parse (const char *text, QfNotation *notation, GError **error)
{
  gboolean valid = g_utf8_validate (text, -1, NULL);

  *notation = (QfNotation){ 0 };
  for (; valid && *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (c == QF_EMOJI_SELECTOR)
        continue;
      valid = g_unichar_isgraph (c) && qf_notation_find (notation, c) < 0 &&
              notation->n_states < QF_MAX_STATES;
      if (valid)
        notation->symbols[notation->n_states++] = c;
    }
  if (valid && notation->n_states >= 2)
    return TRUE;

  g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
               _ ("The symbols must be from 2 to %d different characters, with no blanks"),
               QF_MAX_STATES);
  return FALSE;
}

char *
qf_notation_to_string (const QfNotation *self)
{
  return g_ucs4_to_utf8 (self->symbols, self->n_states, NULL, NULL, NULL);
}

int
qf_notation_find (const QfNotation *self, gunichar c)
{
  for (int state = 0; state < self->n_states; state++)
    if (self->symbols[state] == c)
      return state;
  return -1;
}

gboolean
qf_notation_is_counting (const QfNotation *self)
{
  for (int state = 0; state < self->n_states; state++)
    if (self->symbols[state] != '0' + (gunichar) state)
      return FALSE;
  return TRUE;
}

gboolean
qf_notation_has_digits (const QfNotation *self)
{
  for (int digit = '0'; digit <= '9'; digit++)
    if (qf_notation_find (self, digit) >= 0)
      return TRUE;
  return FALSE;
}

typedef QfNotation QfNotationErrorPrivate;

static void
qf_notation_error_private_init (QfNotation *notation)
{
}

static void
qf_notation_error_private_copy (const QfNotation *from, QfNotation *to)
{
  *to = *from;
}

static void
qf_notation_error_private_clear (QfNotation *notation)
{
}

G_DEFINE_EXTENDED_ERROR (QfNotationError, qf_notation_error)

GError *
qf_notation_error_new (const QfNotation *notation, const char *message)
{
  GError *error = g_error_new_literal (
      QF_NOTATION_ERROR,
      qf_notation_is_counting (notation) ? QF_NOTATION_ERROR_STATES : QF_NOTATION_ERROR_SYMBOLS,
      message);

  *qf_notation_error_get_private (error) = *notation;
  return error;
}

const QfNotation *
qf_notation_error_get_notation (const GError *error)
{
  return qf_notation_error_get_private (error);
}
