#include "qf-read-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-game-id.h"
#include "qf-guess-symbols.h"
#include "qf-several-boards.h"
#include "qf-text.h"

/* The number of leading bytes that are kept so that a text can be parsed again. Boards that people
 * post are far shorter. */
#define SAMPLE_BYTES 16384

/* The start of a text. */
typedef struct
{
  char *text; /* whole lines of valid UTF-8 */
  gboolean truncated;
} Sample;

static void
sample_clear (Sample *self)
{
  g_free (self->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sample, sample_clear)

static Sample
take_sample (QfInput *input)
{
  char *text = qf_input_peek_text (input, SAMPLE_BYTES);
  const char *valid_end;
  gsize length;

  g_utf8_validate (text, -1, &valid_end);
  length = valid_end - text;
  if (qf_input_fill (input, length + 1) == length)
    return (Sample){ text };

  while (length > 0 && text[length - 1] != '\n' && text[length - 1] != '\r')
    length--;
  text[length] = '\0';
  return (Sample){ text, TRUE };
}

static QfReadResult *
try_notation (const char *text, const QfNotation *notation)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, strlen (text), NULL);
  g_autoptr (QfReadResult) reading = g_new0 (QfReadResult, 1);
  g_auto (QfInput) input;

  qf_input_init (&input, stream, NULL);
  if (!qf_text_read (&input, notation, reading, NULL) ||
      (notation->n_states > 2 && !reading->puzzle->takes_rules))
    return NULL;

  reading->guessed = *notation;
  reading->lossy = TRUE;
  return g_steal_pointer (&reading);
}

static QfReadResult *
try_other_symbols (const Sample *sample)
{
  QfNotation notation;

  if (sample->truncated || !qf_guess_symbols (sample->text, &notation))
    return NULL;
  return try_notation (sample->text, &notation);
}

/* A grid's title may look like a game ID, or even be one. */
static gboolean
is_game_id (QfInput *input, const Sample *sample, const QfNotation *notation)
{
  g_autofree char *text = NULL;
  g_autoptr (QfReadResult) titled = NULL;

  if (!qf_game_id_comes_next (input))
    return FALSE;
  if (sample->truncated)
    return qf_game_id_lasts (input, SAMPLE_BYTES);

  /* Several lines without a comma are an invalid grid rather than an ID with line breaks. */
  text = g_strchomp (g_strdup (sample->text));
  titled = try_notation (text, notation);
  return titled == NULL && (strpbrk (text, "\r\n") == NULL || strchr (text, ','));
}

/* @reading is NULL if the text was refused. */
static gboolean
check_one_board (const Sample *sample, const QfNotation *notation, const QfReadResult *reading,
                 GError **error)
{
  QfBoardCount count = QF_BOARDS_UNKNOWN;

  /* Without a header, the rows of several boards read as one tall grid. */
  if (reading == NULL)
    count = qf_count_boards (sample->text, sample->truncated, notation);
  else if (!reading->has_header &&
           qf_has_separate_boards (sample->text, sample->truncated, notation))
    count = QF_BOARDS_SEVERAL;

  if (count == QF_BOARDS_SEVERAL)
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                 _ ("This looks like several boards. Give one board at a time"));
  else if (count == QF_BOARDS_COUNT_OF_ONE)
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                 _ ("The first line looks like a count of boards, as in a file of several boards. "
                    "Remove that line"));
  return count == QF_BOARDS_UNKNOWN;
}

/* @cause is why the text could not be read in the default symbols. */
static gboolean
refuse_symbols (const QfNotation *notation, const GError *cause, GError **error)
{
  g_autofree char *first = qf_quote_char (notation->symbols[0]);
  g_autofree char *second = qf_quote_char (notation->symbols[1]);
  g_autofree char *message = NULL;

  /* A wrong digit may be a typing mistake, so its position is still reported. */
  if (qf_notation_has_digits (notation))
    message = g_strdup (cause->message);
  else if (notation->n_states == 2)
    /* Translators: two characters, with their own quotation marks. */
    message = g_strdup_printf (_ ("The grid is written in %s and %s"), first, second);
  else
    message = g_strdup_printf (_ ("The grid is written in %d symbols"), notation->n_states);

  g_propagate_error (error, qf_notation_error_new (notation, message));
  return FALSE;
}

static void
swap_readings (QfReadResult *a, QfReadResult *b)
{
  QfReadResult held = *a;

  *a = *b;
  *b = held;
}

static gboolean
read_grid (QfInput *input, const Sample *sample, const QfNotation *notation, QfReadResult *reading,
           GError **error)
{
  g_autoptr (QfReadResult) guessed = NULL;
  g_autoptr (GError) cause = NULL;
  gboolean understood = qf_text_read (input, notation, reading, &cause);

  if (!check_one_board (sample, notation, understood ? reading : NULL, error))
    return FALSE;

  /* If the only other symbol is #, a dash is as likely to be white as a hole. */
  if (notation->n_states == 0 &&
      (!understood || (notation->may_guess && reading->beside_dashes == '#')))
    guessed = try_other_symbols (sample);
  if (guessed != NULL && !notation->may_guess)
    return refuse_symbols (&guessed->guessed, cause, error);

  if (guessed != NULL)
    swap_readings (reading, guessed);
  else if (!understood)
    g_propagate_error (error, g_steal_pointer (&cause));
  return understood || guessed != NULL;
}

gboolean
qf_read_text (QfInput *input, const QfNotation *notation, QfReadResult *reading, GError **error)
{
  g_auto (Sample) sample = { 0 };

  qf_input_skip_space (input);
  sample = take_sample (input);
  if (!qf_game_id_check_not_saved_game (sample.text, error))
    return FALSE;
  if (is_game_id (input, &sample, notation))
    return qf_game_id_read (input, reading, error);
  return read_grid (input, &sample, notation, reading, error);
}
