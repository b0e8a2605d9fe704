#include "qf-wire-text.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-text-header.h"

/* Reads the character @lead (unless it is 0) and then a number. Returns −1 if either is missing. */
static int
take_number (const char **text, char lead)
{
  int number = 0;

  if (lead != 0 && **text != lead)
    return -1;

  *text += lead != 0;
  if (!g_ascii_isdigit (**text))
    return -1;
  for (; g_ascii_isdigit (**text); (*text)++)
    number = qf_append_digit (number, **text);
  return number;
}

/* Parses "row,column", and "*amount" after it if @amount is not NULL. */
static gboolean
parse_cell (const char *word, QfSize size, QfCell *cell, int *amount, GError **error)
{
  const char *rest = word;
  int row = take_number (&rest, 0);
  int column = take_number (&rest, ',');

  if (amount != NULL)
    *amount = *rest == '*' ? take_number (&rest, '*') : 1;
  *cell = (QfCell){ row - 1, column - 1 };

  if (row < 0 || column < 0 || *rest != '\0' || (amount != NULL && *amount < 0))
    {
      g_autofree char *shown = g_utf8_substring (word, 0, MIN (g_utf8_strlen (word, -1), 24));

      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                   _ ("“%s” does not fit in a wire, which is written like “wire 2,3 1,2*2 1,3”"),
                   shown);
    }
  else if (!qf_size_contains (size, *cell))
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                 _ ("the wire names row %d, column %d, which is off the board"), row, column);
  else
    return TRUE;
  return FALSE;
}

static gboolean
add_tile (QfGrid *wire, const char *word, const QfRules *rules, GError **error)
{
  int most = qf_rules_get_states (rules) - 1;
  QfCell tile;
  int amount;

  if (!parse_cell (word, qf_grid_get_size (wire), &tile, &amount, error))
    return FALSE;

  if (qf_rules_is_hole (rules, tile))
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                 _ ("the wire leads to row %d, column %d, which is a hole"), tile.row + 1,
                 tile.column + 1);
  else if (qf_grid_get (wire, tile))
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("the wire names row %d, column %d twice"),
                 tile.row + 1, tile.column + 1);
  else if (amount < 1 || amount > most)
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                 _ ("the amount for row %d, column %d must be from 1 to %d"), tile.row + 1,
                 tile.column + 1, most);
  else
    {
      qf_grid_set_value (wire, tile, amount);
      return TRUE;
    }
  return FALSE;
}

int
qf_wire_parse (const char *text, const QfRules *rules, QfSize size, QfWires *wires, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (QfGrid) wire = qf_grid_new (size);
  QfCell cell;

  if (!parse_cell (words[0] != NULL ? words[0] : "", size, &cell, NULL, error))
    return -1;
  if (qf_wires_get (wires, cell) != NULL)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("row %d, column %d is wired twice"),
                   cell.row + 1, cell.column + 1);
      return -1;
    }

  for (char **word = words + 1; *word != NULL; word++)
    if (!add_tile (wire, *word, rules, error))
      return -1;

  qf_wires_set (wires, cell, wire);
  return (int) qf_grid_count (wire);
}

char *
qf_wire_to_string (const QfWires *wires, QfCell cell)
{
  const QfGrid *wire = qf_wires_get (wires, cell);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d,%d", cell.row + 1, cell.column + 1);
  for (QfCell tile = { 0, -1 }; qf_grid_find_next (wire, &tile);)
    {
      g_string_append_printf (text, " %d,%d", tile.row + 1, tile.column + 1);
      if (qf_grid_get_value (wire, tile) > 1)
        g_string_append_printf (text, "*%d", qf_grid_get_value (wire, tile));
    }
  return g_string_free (text, FALSE);
}
