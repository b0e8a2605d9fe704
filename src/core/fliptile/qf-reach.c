#include "qf-reach.h"

#include <glib/gi18n.h>
#include <string.h>

#include "qf-error.h"

/* A pattern with this side length reaches from any tile of the largest board to any other tile. */
#define MAX_PATTERN_SIDE (2 * QF_RULES_MAX_SIDE - 1)

static const char *const names[] = {
  [QF_REACH_PLUS] = "plus",     [QF_REACH_CROSS] = "cross", [QF_REACH_SQUARE] = "square",
  [QF_REACH_KNIGHT] = "knight", [QF_REACH_LINES] = "lines", [QF_REACH_NONE] = "none",
};

/* The flip shapes of fixed size. Bit d is set if tiles at squared distance d are flipped. */
#define SHAPE_RADIUS 2
static const guint shapes[] = {
  [QF_REACH_PLUS] = 1 << 0 | 1 << 1,
  [QF_REACH_CROSS] = 1 << 0 | 1 << 2,
  [QF_REACH_SQUARE] = 1 << 0 | 1 << 1 | 1 << 2,
  [QF_REACH_KNIGHT] = 1 << 0 | 1 << 5,
};

static int
wrap_around (int index, int length)
{
  return (index % length + length) % length;
}

/* Sets the cell rather than toggling it: a tile that one flip reaches twice changes only once. */
static void
touch (QfGrid *reached, const QfRules *rules, QfCell cell)
{
  QfSize size = qf_grid_get_size (reached);

  if (rules->wrap)
    cell = (QfCell){ wrap_around (cell.row, size.rows), wrap_around (cell.column, size.columns) };
  if (qf_size_contains (size, cell))
    qf_grid_set (reached, cell, TRUE);
}

static void
touch_shape (QfGrid *reached, const QfRules *rules, QfCell centre)
{
  for (int down = -SHAPE_RADIUS; down <= SHAPE_RADIUS; down++)
    for (int across = -SHAPE_RADIUS; across <= SHAPE_RADIUS; across++)
      if (shapes[rules->reach] >> (down * down + across * across) & 1)
        touch (reached, rules, (QfCell){ centre.row + down, centre.column + across });
}

static void
touch_pattern (QfGrid *reached, const QfRules *rules, QfCell centre)
{
  QfSize size = qf_grid_get_size (rules->drawn_reach);
  QfCell corner = { centre.row - size.rows / 2, centre.column - size.columns / 2 };

  for (QfCell at = { 0, -1 }; qf_grid_find_next (rules->drawn_reach, &at);)
    touch (reached, rules, (QfCell){ corner.row + at.row, corner.column + at.column });
}

static QfGrid *
without_holes (const QfGrid *grid, const QfRules *rules)
{
  return rules->holes != NULL ? qf_grid_combine (grid, QF_GRID_AND_NOT, rules->holes)
                              : qf_grid_ref (grid);
}

static void
add_turns (QfGrid *tiles, const QfGrid *turns, int times, int states)
{
  for (QfCell cell = { 0, -1 }; qf_grid_find_next (turns, &cell);)
    {
      int sum = qf_grid_get_value (tiles, cell) + times * qf_grid_get_value (turns, cell);

      qf_grid_set_value (tiles, cell, wrap_around (sum, states));
    }
}

QfGrid *
qf_tiles_add (const QfGrid *tiles, const QfGrid *turns, int times, int states)
{
  QfGrid *sum;

  if (states == 2 && times % 2 != 0)
    return qf_grid_combine (tiles, QF_GRID_XOR, turns);

  sum = qf_grid_copy (tiles);
  add_turns (sum, turns, times, states);
  return sum;
}

QfGrid *
qf_tiles_compare (const QfGrid *a, const QfGrid *b)
{
  QfGrid *different = qf_grid_combine (a, QF_GRID_XOR, b);

  if (qf_grid_get_above (a) != NULL || qf_grid_get_above (b) != NULL)
    for (QfCell cell = { 0, -1 }; qf_grid_find_next (a, &cell);)
      qf_grid_set (different, cell, qf_grid_get_value (a, cell) != qf_grid_get_value (b, cell));
  return different;
}

QfGrid *
qf_tiles_find_higher (const QfGrid *a, const QfGrid *b)
{
  QfGrid *higher = qf_grid_combine (a, QF_GRID_AND_NOT, b);

  if (qf_grid_get_above (a) != NULL)
    for (QfCell cell = { 0, -1 }; qf_grid_find_next (a, &cell);)
      if (qf_grid_get_value (a, cell) > qf_grid_get_value (b, cell))
        qf_grid_set_value (higher, cell, qf_grid_get_value (a, cell));
  return higher;
}

QfGrid *
qf_reach_of_cell (const QfRules *rules, QfSize size, QfCell cell)
{
  const QfGrid *wire = qf_wires_get (rules->wires, cell);
  g_autoptr (QfGrid) reached = qf_grid_new (size);

  if (wire != NULL)
    return qf_grid_ref (wire);
  if (!qf_rules_can_press (rules, cell))
    return g_steal_pointer (&reached);

  if (rules->reach == QF_REACH_LINES)
    {
      qf_grid_fill (reached, (QfRect){ cell.row, 0, 1, size.columns }, TRUE);
      qf_grid_fill (reached, (QfRect){ 0, cell.column, size.rows, 1 }, TRUE);
    }
  else if (rules->reach == QF_REACH_DRAWN)
    touch_pattern (reached, rules, cell);
  else
    touch_shape (reached, rules, cell);
  return without_holes (reached, rules);
}

static int
measure_reach (const QfRules *rules, QfSize size)
{
  g_autoptr (QfGrid) shape = NULL;

  if (rules->reach == QF_REACH_NONE)
    return 0;
  if (rules->reach == QF_REACH_LINES)
    return size.rows + size.columns - 1;
  if (rules->reach == QF_REACH_DRAWN)
    return (int) qf_grid_count (rules->drawn_reach);

  shape = qf_grid_new ((QfSize){ 2 * SHAPE_RADIUS + 1, 2 * SHAPE_RADIUS + 1 });
  touch_shape (shape, rules, (QfCell){ SHAPE_RADIUS, SHAPE_RADIUS });
  return (int) qf_grid_count (shape);
}

/* An upper bound on the number of tiles that one flip changes. */
static int
count_most_turned (const QfRules *rules, QfSize size)
{
  const QfGrid *wired = qf_wires_get_cells (rules->wires);
  int most = measure_reach (rules, size);

  for (QfCell cell = { 0, -1 }; wired != NULL && qf_grid_find_next (wired, &cell);)
    most = MAX (most, (int) qf_grid_count (qf_wires_get (rules->wires, cell)));
  return most;
}

gint64
qf_reach_count_least_flips (const QfRules *rules, QfSize size, gint64 n_tiles)
{
  int most = count_most_turned (rules, size);

  return most > 0 ? (n_tiles + most - 1) / most : n_tiles;
}

gboolean
qf_reach_is_empty (const QfRules *rules, QfSize size)
{
  return rules->reach == QF_REACH_NONE && count_most_turned (rules, size) == 0;
}

static void
toggle_row (QfGrid *grid, int row, const guint64 *toggles)
{
  guint64 *words = qf_grid_edit_row (grid, row);
  int n_words = qf_grid_get_row_words (grid);

  for (int i = 0; i < n_words; i++)
    words[i] ^= toggles[i];
}

/* Applies the contest's plus shape 64 tiles at a time. Only this shape is allowed on large
 * boards. */
static QfGrid *
spread_plus (const QfGrid *flips)
{
  int rows = qf_grid_get_size (flips).rows;
  int last = qf_grid_get_row_words (flips) - 1;
  QfGrid *turned = qf_grid_copy (flips);

  for (int row = 0; row < rows; row++)
    {
      const guint64 *here = qf_grid_get_row (flips, row);
      guint64 *words = qf_grid_edit_row (turned, row);

      for (int i = 0; i <= last; i++)
        words[i] ^= (here[i] << 1 | (i > 0 ? here[i - 1] >> 63 : 0)) ^
                    (here[i] >> 1 | (i < last ? here[i + 1] << 63 : 0));
      words[last] &= qf_grid_get_tail_mask (flips);

      if (row > 0)
        toggle_row (turned, row, qf_grid_get_row (flips, row - 1));
      if (row + 1 < rows)
        toggle_row (turned, row, qf_grid_get_row (flips, row + 1));
    }
  return turned;
}

QfGrid *
qf_reach_of_flips (const QfRules *rules, const QfGrid *flips)
{
  QfSize size = qf_grid_get_size (flips);
  int states = qf_rules_get_states (rules);
  QfGrid *turned;

  if (qf_rules_has_plain_moves (rules))
    return spread_plus (flips);

  turned = qf_grid_new (size);
  for (QfCell cell = { 0, -1 }; qf_grid_find_next (flips, &cell);)
    {
      g_autoptr (QfGrid) reached = qf_reach_of_cell (rules, size, cell);

      if (states > 2)
        add_turns (turned, reached, qf_grid_get_value (flips, cell), states);
      else
        for (int row = 0; row < size.rows; row++)
          toggle_row (turned, row, qf_grid_get_row (reached, row));
    }
  return turned;
}

static gboolean
measure_pattern (char **rows, QfSize *size, GError **error)
{
  gsize n_rows = g_strv_length (rows);
  gsize n_columns = strlen (rows[0]);

  if (n_rows > MAX_PATTERN_SIDE || n_columns > MAX_PATTERN_SIDE)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("A reach can be at most %d × %d"),
                   MAX_PATTERN_SIDE, MAX_PATTERN_SIDE);
      return FALSE;
    }

  *size = (QfSize){ (int) n_rows, (int) n_columns };
  for (int row = 1; row < size->rows; row++)
    if (strlen (rows[row]) != n_columns)
      {
        g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                     _ ("Row %d of the reach is not as long as its first row"), row + 1);
        return FALSE;
      }

  if (size->rows % 2 == 0 || size->columns % 2 == 0)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                   _ ("A reach needs odd sides to have a centre, but this one is %d × %d"),
                   size->rows, size->columns);
      return FALSE;
    }
  return TRUE;
}

static QfGrid *
parse_pattern (const char *text, GError **error)
{
  g_auto (GStrv) rows = NULL;
  QfGrid *pattern;
  QfSize size;

  if (*text == '\0' || text[strspn (text, "01/")] != '\0')
    {
      g_autofree char *shown = g_utf8_make_valid (text, -1);

      g_set_error (
          error, QF_ERROR, QF_ERROR_SYNTAX,
          /* Translators: keep the six names in English, since they are typed. */
          _ ("“%s” is not a reach: use plus, cross, square, knight, lines, none or a pattern "
             "such as 010/111/010"),
          shown);
      return NULL;
    }

  rows = g_strsplit (text, "/", MAX_PATTERN_SIDE + 1);
  if (!measure_pattern (rows, &size, error))
    return NULL;

  pattern = qf_grid_new (size);
  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      qf_grid_set (pattern, (QfCell){ row, column }, rows[row][column] == '1');
  return pattern;
}

gboolean
qf_reach_parse (const char *text, QfReach *reach, QfGrid **drawn, GError **error)
{
  *drawn = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (text, names[i]) == 0)
      {
        *reach = i;
        return TRUE;
      }

  *drawn = parse_pattern (text, error);
  if (*drawn == NULL)
    return FALSE;

  *reach = QF_REACH_DRAWN;
  return TRUE;
}

char *
qf_reach_to_string (const QfRules *rules)
{
  GString *text;
  QfSize size;

  if (rules->reach != QF_REACH_DRAWN)
    return g_strdup (names[rules->reach]);

  text = g_string_new (NULL);
  size = qf_grid_get_size (rules->drawn_reach);
  for (int row = 0; row < size.rows; row++)
    {
      if (row > 0)
        g_string_append_c (text, '/');
      for (int column = 0; column < size.columns; column++)
        g_string_append_c (text, '0' + qf_grid_get (rules->drawn_reach, (QfCell){ row, column }));
    }
  return g_string_free (text, FALSE);
}
