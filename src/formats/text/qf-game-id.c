#include "qf-game-id.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-board.h"
#include "qf-reach.h"
#include "qf-text-header.h"

#define LOOK_AHEAD 256
#define HEX_DIGITS "0123456789abcdefABCDEF"
#define LINK_END "flip.html#"

/* Reads bits from hexadecimal digits, highest first. */
typedef struct
{
  QfInput *input;
  gboolean is_matrix;
  int digit;
  int n_left; /* the number of unread bits in @digit */
} BitReader;

static const char *
skip_digits (const char *text)
{
  return text + strspn (text, "0123456789");
}

/* Returns the offset of the ID's WIDTHxHEIGHT part, or −1 if there is no ID. */
static int
find_start (QfInput *input)
{
  g_autofree char *head = qf_input_peek_text (input, LOOK_AHEAD);
  const char *start = head;
  const char *link_end = strstr (start, LINK_END);
  const char *next;

  if (link_end != NULL && g_str_has_prefix (start, "http") &&
      link_end < start + strcspn (start, " \r\n"))
    start = link_end + strlen (LINK_END);

  next = skip_digits (start);
  if (next == start || next[0] != 'x' || !g_ascii_isdigit (next[1]))
    return -1;

  next = skip_digits (next + 1);
  next += *next == 'c' || *next == 'r';
  if ((*next == '#' && g_ascii_isalnum (next[1])) || g_str_has_prefix (next, "%23"))
    return (int) (start - head);
  if (*next != ':' || !g_ascii_isxdigit (next[1]))
    return -1;

  /* A title such as "3x3:easy" continues with a letter that is not a hexadecimal digit. */
  next += 1 + strspn (next + 1, HEX_DIGITS);
  return strchr (",\r\n", *next) != NULL ? (int) (start - head) : -1;
}

gboolean
qf_game_id_comes_next (QfInput *input)
{
  gsize n_digits = 0;

  while (n_digits < LOOK_AHEAD && qf_input_fill (input, n_digits + 2) >= n_digits + 2 &&
         g_ascii_isdigit (input->next[n_digits]))
    n_digits++;
  return (n_digits > 0 ? input->next[n_digits] == 'x' : qf_input_looks_at (input, "http")) &&
         find_start (input) >= 0;
}

gboolean
qf_game_id_lasts (QfInput *input, gsize length)
{
  gsize end = MIN (qf_input_fill (input, length), length);
  g_autofree char *part = g_strndup ((const char *) input->next + end / 2, end / 2);

  return part[strspn (part, HEX_DIGITS ", \t\r\n")] == '\0' &&
         part[strspn (part, "01, \t\r\n")] != '\0';
}

gboolean
qf_game_id_check_not_saved_game (const char *text, GError **error)
{
  if (!g_str_has_prefix (text, "SAVEFILE:41:Simon Tatham"))
    return TRUE;

  g_set_error_literal (
      error, QF_ERROR, QF_ERROR_SYNTAX,
      strstr (text, ":4:Flip") != NULL
          /* Translators: Game and Specific are in a program that is only in English. */
          ? _ ("This is a saved game of Flip. Load it in Flip, and copy the game ID that it shows "
               "under Game → Specific")
          : _ ("This is a saved game of one of Simon Tatham’s puzzles, but not of Flip"));
  return FALSE;
}

static int
read_number (QfInput *input)
{
  int number = 0;

  for (; g_ascii_isdigit (qf_input_peek (input)); input->next++)
    number = qf_append_digit (number, *input->next);
  return number;
}

static gboolean
read_size (QfInput *input, QfSize *size, GError **error)
{
  QfTextPosition place = qf_input_get_position (input);
  int start = find_start (input);

  input->next += start;
  size->columns = read_number (input);
  input->next++;
  size->rows = read_number (input);
  if (g_ascii_isalpha (qf_input_peek (input)))
    input->next++;

  if (qf_input_peek (input) != ':')
    return qf_refuse (error, place,
                      /* Translators: Game and Specific are in a program that is only in English. */
                      _ ("this is a random seed of Flip, which only Flip can turn into a board; "
                         "copy the game ID that it shows under Game → Specific instead"));
  input->next++;
  if (size->rows < 1 || size->columns < 1)
    return qf_refuse (error, place, _ ("a game ID needs at least one row and one column"));
  return MAX (size->rows, size->columns) <= QF_RULES_MAX_SIDE ||
         qf_board_refuse_size (place, error);
}

/* Skips white space, since a long ID may have been wrapped over several lines. */
static int
peek_past_space (QfInput *input)
{
  qf_input_skip_space (input);
  return qf_input_peek (input);
}

static gboolean
refuse_length (const BitReader *bits, QfSize size, GError **error)
{
  int n_cells = size.rows * size.columns;
  QfTextPosition place = qf_input_get_position (bits->input);

  if (bits->is_matrix)
    return qf_refuse (error, place,
                      _ ("a game ID of Flip of this size needs %d hexadecimal digits, and then a "
                         "comma"),
                      (n_cells * n_cells + 3) / 4);
  return qf_refuse (error, place,
                    _ ("a game ID of Flip of this size ends with %d hexadecimal digits after its "
                       "comma"),
                    (n_cells + 3) / 4);
}

static gboolean
read_cells (BitReader *bits, QfGrid *cells, GError **error)
{
  QfSize size = qf_grid_get_size (cells);

  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    {
      if (bits->n_left == 0)
        {
          if (!g_ascii_isxdigit (peek_past_space (bits->input)))
            return refuse_length (bits, size, error);
          bits->digit = g_ascii_xdigit_value (*bits->input->next++);
          bits->n_left = 4;
        }
      qf_grid_set (cells, cell, bits->digit >> --bits->n_left & 1);
    }
  qf_input_credit_cells (bits->input, (gint64) size.rows * size.columns);
  return TRUE;
}

/* Reads the matrix. A cell gets a wire only if the tiles that it flips differ from the default plus
 * shape. */
static gboolean
read_matrix (QfInput *input, QfSize size, QfRules *rules, GError **error)
{
  g_autoptr (QfWires) wires = qf_wires_new (size, NULL);
  BitReader bits = { input, TRUE };

  for (QfCell cell = { 0, 0 }; cell.row < size.rows; qf_cell_advance (&cell, size))
    {
      g_autoptr (QfGrid) plus = qf_reach_of_cell (rules, size, cell);
      g_autoptr (QfGrid) turned = qf_grid_new (size);

      if (!read_cells (&bits, turned, error))
        return FALSE;
      if (!qf_grid_equal (turned, plus))
        qf_wires_set (wires, cell, turned);
    }

  if (peek_past_space (input) != ',')
    return refuse_length (&bits, size, error);
  input->next++;
  rules->wires = qf_wires_trim (wires, NULL, 2);
  return TRUE;
}

gboolean
qf_game_id_read (QfInput *input, QfReadResult *reading, GError **error)
{
  BitReader bits = { input };
  QfSize size;

  if (!read_size (input, &size, error) || !read_matrix (input, size, &reading->rules, error))
    return FALSE;

  reading->puzzle = qf_board_get_puzzle ();
  reading->has_header = TRUE;
  reading->lossy = TRUE;
  reading->cells = qf_grid_new (size);
  return read_cells (&bits, reading->cells, error) &&
         (peek_past_space (input) == QF_INPUT_END || refuse_length (&bits, size, error)) &&
         qf_rules_check (&reading->rules, size, error);
}
