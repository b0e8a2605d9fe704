#include "qf-read-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-game-id.h"
#include "qf-second-look.h"
#include "qf-text.h"

/* Far more than anyone posts. */
#define MAX_SURVEYED_BYTES 16384

/* Returns NULL unless all that is left is short, and text. */
static char *
peek_at_all (QfInput *input)
{
  gsize length = qf_input_fill (input, MAX_SURVEYED_BYTES);

  if (length >= MAX_SURVEYED_BYTES ||
      !g_utf8_validate_len ((const char *) input->next, length, NULL))
    return NULL;
  return g_strndup ((const char *) input->next, length);
}

static QfReading *
try_notation (const char *text, const QfNotation *notation)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, strlen (text), NULL);
  g_autoptr (QfReading) reading = g_new0 (QfReading, 1);
  g_auto (QfInput) input;

  qf_input_init (&input, stream, NULL);
  if (!qf_text_read (&input, notation, reading, NULL) ||
      (notation->n_states > 2 && !reading->puzzle->takes_rules))
    return NULL;

  reading->guessed = *notation;
  reading->lossy = TRUE;
  return g_steal_pointer (&reading);
}

static QfReading *
guess (const char *text)
{
  QfNotation notation;

  return qf_text_guess_symbols (text, &notation) ? try_notation (text, &notation) : NULL;
}

/* A grid's title may look like a game ID, or even be one. */
static gboolean
is_game_id (QfInput *input, const QfNotation *notation)
{
  g_autofree char *text = NULL;
  g_autoptr (QfReading) titled = NULL;

  if (!qf_game_id_comes_next (input))
    return FALSE;

  text = peek_at_all (input);
  if (text == NULL)
    return qf_game_id_lasts (input, MAX_SURVEYED_BYTES);

  /* Several lines without a comma are a faulty grid rather than a folded ID. */
  titled = try_notation (text, notation);
  return titled == NULL && (strpbrk (g_strchomp (text), "\r\n") == NULL || strchr (text, ','));
}

static char *
advise (const QfNotation *notation, const GError *refusal)
{
  g_autofree char *symbols = qf_notation_to_string (notation);
  g_autofree char *quoted = g_shell_quote (symbols);
  g_autofree char *first = qf_quote_char (notation->symbols[0]);
  g_autofree char *second = qf_quote_char (notation->symbols[1]);

  /* A digit may as well be a slip, so the first fault is still told. */
  if (qf_notation_is_counting (notation) && strstr (refusal->message, "--states") != NULL)
    return g_strdup (refusal->message);
  if (qf_notation_is_counting (notation))
    /* Translators: %s tells what is wrong with the file. */
    return g_strdup_printf (_ ("%s. If these digits are all tiles, add --states %d"),
                            refusal->message, notation->n_states);
  if (notation->n_states == 2 && qf_notation_has_digits (notation))
    /* Translators: what is wrong with the file, then two characters in quotation marks. */
    return g_strdup_printf (_ ("%s. If the tiles are written in %s and %s, add --symbols=%s"),
                            refusal->message, first, second, quoted);
  if (notation->n_states == 2)
    /* Translators: the first two are characters, with their own quotation marks. */
    return g_strdup_printf (_ ("The grid is written in %s and %s; say which is which with "
                               "--symbols, white first, as in --symbols=%s"),
                            first, second, quoted);
  return g_strdup_printf (_ ("The grid is written in %d symbols; give them in the order of their "
                             "states, as in --symbols=%s"),
                          notation->n_states, quoted);
}

/* Takes @message. */
static gboolean
refuse (char *message, GError **error)
{
  g_set_error_literal (error, QF_ERROR, QF_ERROR_SYNTAX, message);
  g_free (message);
  return FALSE;
}

static void
swap_readings (QfReading *a, QfReading *b)
{
  QfReading held = *a;

  *a = *b;
  *b = held;
}

gboolean
qf_read_text (QfInput *input, const QfNotation *notation, QfReading *reading, GError **error)
{
  g_autofree char *text = notation->n_states == 0 ? peek_at_all (input) : NULL;
  g_autoptr (QfReading) guessed = NULL;
  g_autoptr (GError) refusal = NULL;
  gboolean understood;
  int n_boards;

  if (is_game_id (input, notation))
    return qf_game_id_read (input, reading, error);

  understood = qf_text_read (input, notation, reading, &refusal);
  n_boards = text != NULL && !understood ? qf_text_count_boards (text) : 0;
  if (n_boards > 0)
    return refuse (g_strdup_printf (_ ("This looks like several boards: the number %d, and then "
                                       "their rows. Give one board at a time"),
                                    n_boards),
                   error);

  /* Beside nothing but #, a dash is as likely to be white as a hole. */
  if (text != NULL && (!understood || (notation->may_guess && reading->beside_dashes == '#')))
    guessed = guess (text);
  if (guessed != NULL && !notation->may_guess)
    return refuse (advise (&guessed->guessed, refusal), error);

  if (guessed != NULL)
    swap_readings (reading, guessed);
  else if (!understood)
    g_propagate_error (error, g_steal_pointer (&refusal));
  return understood || guessed != NULL;
}
