#include "qf-read-answer.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-digits.h"
#include "qf-input.h"

#define SPARE_BYTES ((gsize) 1024 * 1024)
#define MAX_COST_DIGITS 18
/* With this limit, the total of the flips on the largest board cannot overflow 64 bits. */
#define MAX_COUNT_DIGITS 10

#define WORD_BYTES 24

/* One token of an output, made safe to show in a message. A token that is too long to be valid is
 * truncated. */
typedef struct
{
  QfTextPosition place;
  char text[4 * WORD_BYTES + sizeof "…"]; /* two bytes may be shown as eight */
} Word;

gsize
qf_answer_max_bytes (const QfProblem *problem)
{
  gsize row = (gsize) problem->size.columns * (problem->puzzle->text.spaced ? 2 : 1);

  return (row + strlen ("\r\n")) * problem->size.rows + SPARE_BYTES;
}

static gboolean
at_word_end (QfInput *input)
{
  int byte = qf_input_peek (input);

  return byte == QF_INPUT_END || byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static gboolean
find_word (QfInput *input)
{
  qf_input_skip_space (input);
  return qf_input_peek (input) != QF_INPUT_END;
}

/* Invisible characters, such as a no-break space, are shown as <U+XXXX>. */
static void
append_visibly (Word *word, gunichar c)
{
  char shown[16] = { 0 };

  if (g_unichar_isgraph (c) && !g_unichar_iszerowidth (c))
    g_unichar_to_utf8 (c, shown);
  else
    g_snprintf (shown, sizeof shown, "<U+%04X>", c);
  g_strlcat (word->text, shown, sizeof word->text);
}

static Word
read_word (QfInput *input)
{
  Word word = { qf_input_get_position (input) };
  char bytes[WORD_BYTES + 1] = { 0 };
  const char *invalid;
  gsize length = 0;

  for (; length < WORD_BYTES && !at_word_end (input); input->next++)
    bytes[length++] = g_ascii_iscntrl (*input->next) ? '?' : *input->next;
  while (!g_utf8_validate (bytes, -1, &invalid))
    bytes[invalid - bytes] = '?';

  for (const char *next = bytes; *next != '\0'; next = g_utf8_next_char (next))
    append_visibly (&word, g_utf8_get_char (next));
  if (!at_word_end (input))
    g_strlcat (word.text, "…", sizeof word.text);
  return word;
}

/* Judges accept no plus sign and no leading zero. */
static gboolean
parse_natural (const char *text, gsize max_digits, gint64 *number)
{
  gsize length = strlen (text);

  if (length == 0 || length > max_digits || strspn (text, "0123456789") != length ||
      (text[0] == '0' && length > 1))
    return FALSE;

  *number = g_ascii_strtoll (text, NULL, 10);
  return TRUE;
}

static gboolean
read_cost (QfInput *input, QfAnswer *answer, GError **error)
{
  Word word = read_word (input);
  gboolean negative = word.text[0] == '-';

  if (!parse_natural (word.text + negative, MAX_COST_DIGITS, &answer->stated_cost))
    return qf_refuse (error, word.place,
                      _ ("the output must start with the number of differing pixels, not “%s”"),
                      word.text);

  answer->states_cost = TRUE;
  if (negative)
    answer->stated_cost = -answer->stated_cost;
  return TRUE;
}

static gboolean
read_digit_row (QfInput *input, QfGrid *cells, int row, GError **error)
{
  QfSize size = qf_grid_get_size (cells);
  gsize length;
  QfTextPosition start;
  gint64 n_cells;

  if (!find_word (input))
    return qf_refuse (
        error, qf_input_get_position (input),
        ngettext ("the output ends after %d row of %d", "the output ends after %d rows of %d", row),
        row, size.rows);

  start = qf_input_get_position (input);
  length = qf_input_fill (input, size.columns);
  n_cells = qf_digits_pack (input->next, length, 0, size.columns, qf_grid_edit_row (cells, row));
  input->next += n_cells;
  for (; (qf_input_peek (input) | 1) == '1'; input->next++)
    n_cells++;

  if (!at_word_end (input))
    {
      Word rest = read_word (input);

      return qf_refuse (error, rest.place, _ ("a row holds only the digits 0 and 1, not “%s”"),
                        rest.text);
    }
  if (n_cells == 1 && size.columns > 1 && qf_input_peek (input) == ' ')
    return qf_refuse (error, start, _ ("the digits of a row must have no spaces between them"));
  if (n_cells != size.columns)
    return qf_refuse (error, start,
                      ngettext ("row %d has %d digit, but must have %d",
                                "row %d has %d digits, but must have %d", n_cells),
                      row + 1, (int) n_cells, size.columns);
  return TRUE;
}

static gboolean
refuse_run (const Word *run, GError **error)
{
  return qf_refuse (error, run->place, _ ("“%s” needs spaces between its cells"), run->text);
}

static gboolean
looks_like_run (const char *text, int states)
{
  const char *end = text;

  while (*end >= '0' && *end < '0' + states)
    end++;
  return *end == '\0' && end - text > 1;
}

/* Reads how often @cell is flipped. @first_run is set to the first word, such as "101", that is a
 * valid count but may be a row without spaces. */
static gboolean
read_count (QfInput *input, const QfProblem *problem, QfCell cell, QfAnswer *answer,
            Word *first_run, GError **error)
{
  Word word = read_word (input);
  int states = problem->states.count;
  gboolean is_run = looks_like_run (word.text, states);
  gint64 count;

  if (qf_problem_is_hole (problem, cell) &&
      (problem->wired == NULL || !qf_grid_get (problem->wired, cell)))
    return g_str_equal (word.text, "-") ||
           qf_refuse (error, word.place, _ ("the board has a hole here, so “%s” must be “-”"),
                      word.text);

  if (!parse_natural (word.text, MAX_COUNT_DIGITS, &count))
    return is_run ? refuse_run (&word, error)
                  : qf_refuse (error, word.place, _ ("“%s” is not a number of flips"), word.text);
  if (is_run && first_run->text[0] == '\0')
    *first_run = word;

  qf_grid_set_value (answer->cells, cell, count % states);
  if (count >= states)
    {
      if (answer->repeated == NULL)
        answer->repeated = qf_grid_new (problem->size);
      qf_grid_set (answer->repeated, cell, TRUE);
      answer->wasted_flips += count - count % states;
    }
  return TRUE;
}

static gboolean
read_count_row (QfInput *input, const QfProblem *problem, int row, QfAnswer *answer,
                Word *first_run, GError **error)
{
  QfSize size = problem->size;
  int column = 0;

  if (problem->holes == NULL && problem->states.count == 2 && find_word (input))
    {
      gsize length = qf_input_fill (input, (gsize) 2 * size.columns);

      column = qf_digits_pack (input->next, length, ' ', size.columns,
                               qf_grid_edit_row (answer->cells, row));
      input->next += 2 * column;
    }

  for (; column < size.columns; column++)
    {
      int n_read = row * size.columns + column;

      if (!find_word (input) && first_run->text[0] != '\0')
        return refuse_run (first_run, error);
      if (!find_word (input))
        return qf_refuse (error, qf_input_get_position (input),
                          ngettext ("the output ends after %d number of %d",
                                    "the output ends after %d numbers of %d", n_read),
                          n_read, size.rows * size.columns);
      if (!read_count (input, problem, (QfCell){ row, column }, answer, first_run, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_cells (QfInput *input, const QfProblem *problem, QfAnswer *answer, GError **error)
{
  const QfContestFormat *shape = &problem->puzzle->text;
  Word first_run = { 0 };

  if (shape->answer_has_cost && !read_cost (input, answer, error))
    return FALSE;

  answer->cells = qf_grid_new (problem->size);
  for (int row = 0; row < problem->size.rows; row++)
    if (shape->spaced ? !read_count_row (input, problem, row, answer, &first_run, error)
                      : !read_digit_row (input, answer->cells, row, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_impossible (QfInput *input, QfAnswer *answer, GError **error)
{
  Word word = read_word (input);

  if (g_ascii_strcasecmp (word.text, "IMPOSSIBLE") != 0)
    return qf_refuse (error, word.place, _ ("“%s” is neither a number of flips nor IMPOSSIBLE"),
                      word.text);

  answer->kind = QF_ANSWER_IMPOSSIBLE;
  if (!g_str_equal (word.text, "IMPOSSIBLE"))
    answer->remark = g_strdup (_ ("Judges may want IMPOSSIBLE in capitals"));
  return TRUE;
}

static gboolean
read_output (QfInput *input, const QfProblem *problem, QfAnswer *answer, GError **error)
{
  Word extra;

  /* PowerShell writes UTF-16 when a program's output is sent to a file. */
  if (qf_input_looks_at (input, "\xff\xfe") || qf_input_looks_at (input, "\xfe\xff"))
    return qf_refuse (error, qf_input_get_position (input),
                      _ ("the output is not text in UTF-8; save it as UTF-8"));

  qf_input_skip_byte_order_mark (input);
  if (!find_word (input))
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The output is empty"));
      return FALSE;
    }

  if (problem->puzzle->text.may_be_impossible && g_ascii_isalpha (*input->next)
          ? !read_impossible (input, answer, error)
          : !read_cells (input, problem, answer, error))
    return FALSE;
  if (!find_word (input))
    return TRUE;

  extra = read_word (input);
  return qf_refuse (error, extra.place, _ ("the output goes on after the answer, with “%s”"),
                    extra.text);
}

static QfAnswer *
new_malformed (const char *why)
{
  QfAnswer *answer = qf_answer_new (QF_ANSWER_MALFORMED);

  answer->remark = g_strdup (why);
  return answer;
}

QfAnswer *
qf_read_answer_stream (GInputStream *stream, const QfProblem *problem, QfControl *control,
                       GError **error)
{
  g_autoptr (QfAnswer) answer = qf_answer_new (QF_ANSWER_CELLS);
  g_autoptr (GError) fault = NULL;
  g_auto (QfInput) input = { 0 };

  g_return_val_if_fail (G_IS_INPUT_STREAM (stream) && problem != NULL, NULL);

  qf_input_init (&input, stream, control);
  input.limit = qf_answer_max_bytes (problem);
  read_output (&input, problem, answer, &fault);
  qf_input_finish (&input, &fault);

  if (fault == NULL)
    return g_steal_pointer (&answer);
  if (g_error_matches (fault, QF_ERROR, QF_ERROR_LIMIT))
    return new_malformed (_ ("The output is more than 1 MB longer than any right answer"));
  if (fault->domain == QF_ERROR)
    return new_malformed (fault->message);

  g_propagate_error (error, g_steal_pointer (&fault));
  return NULL;
}

QfAnswer *
qf_read_answer_bytes (GBytes *bytes, const QfProblem *problem)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return qf_read_answer_stream (stream, problem, NULL, NULL);
}
