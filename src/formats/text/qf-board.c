#include "qf-board.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-reach.h"
#include "qf-wire-text.h"

#define MAGIC "quadflip-board"
#define VERSION 2
#define TILE_ROW "tile-row"
#define GOAL_ROW "goal-row"
#define WIRE "wire"
#define COLOURS "colours"

/* Long enough for the line that describes the largest custom reach. */
#define MAX_LINE_BYTES 65536

static const char *const wrap_names[] = { "no", "yes", NULL };
static const char *const goal_names[] = {
  [QF_GOAL_WHITE] = "white",
  [QF_GOAL_BLACK] = "black",
  [QF_GOAL_DRAWN] = "drawn",
  [QF_GOAL_SAME] = "same",
  NULL,
};

/* Reads a board line by line. @text is the current line, with single spaces between its words. It
 * is empty at the end of the input. */
typedef struct
{
  QfInput *input;
  QfReadResult *reading;
  GString *text;
  QfTextPosition place;
  gboolean held; /* next_line() must return the current line again */
  guint64 version;
} Reader;

const QfPuzzle *
qf_board_get_puzzle (void)
{
  const QfPuzzle *const *puzzle = qf_puzzles;

  while (!(*puzzle)->takes_rules)
    puzzle++;
  return *puzzle;
}

gboolean
qf_board_refuse_size (QfTextPosition place, GError **error)
{
  g_autoptr (GError) cause = g_error_new (
      QF_ERROR, QF_ERROR_LIMIT, _ ("a board with holes or other rules can be at most %d × %d"),
      QF_RULES_MAX_SIDE, QF_RULES_MAX_SIDE);

  return qf_refuse_because (error, place, cause);
}

gboolean
qf_board_comes_next (QfInput *input)
{
  return qf_input_looks_at (input, MAGIC) || qf_input_looks_at (input, TILE_ROW);
}

static void
read_words (Reader *self)
{
  gboolean parted = FALSE;
  gunichar c;

  g_string_truncate (self->text, 0);
  while (self->text->len < MAX_LINE_BYTES && !qf_input_skip_line_end (self->input) &&
         (c = qf_input_peek_char (self->input)) != 0)
    {
      if (self->text->len == 0)
        self->place = qf_input_get_position (self->input);
      if (!g_unichar_isspace (c))
        {
          if (parted && self->text->len > 0)
            g_string_append_c (self->text, ' ');
          g_string_append_unichar (self->text, c);
        }
      parted = g_unichar_isspace (c);
      qf_input_skip_char (self->input);
    }
}

/* Skips blank lines, comments and code fences. */
static void
next_line (Reader *self)
{
  if (self->held)
    {
      self->held = FALSE;
      return;
    }

  while (qf_input_peek (self->input) != QF_INPUT_END)
    {
      read_words (self);
      if (self->text->str[0] == '#' || g_str_has_prefix (self->text->str, "```"))
        self->reading->lossy = TRUE;
      else if (self->text->len > 0)
        return;
    }
  g_string_truncate (self->text, 0);
  self->place = qf_input_get_position (self->input);
}

/* Returns the text after @key if the current line starts with it, or else NULL. */
static const char *
value_of (const Reader *self, const char *key)
{
  gsize length = strlen (key);

  if (g_ascii_strncasecmp (self->text->str, key, length) != 0 || self->text->str[length] != ' ')
    return NULL;
  return self->text->str + length + 1;
}

static const char *
read_value (Reader *self, const char *key, GError **error)
{
  const char *value;

  next_line (self);
  value = value_of (self, key);
  if (value == NULL)
    qf_refuse (error, self->place, _ ("the board needs its line “%s …” here"), key);
  return value;
}

/* Reads the value of an optional line, or returns NULL if the next line has another key. */
static const char *
read_optional_value (Reader *self, const char *key)
{
  const char *value;

  next_line (self);
  value = value_of (self, key);
  self->held = value == NULL;
  return value;
}

static gboolean
require_version_2 (const Reader *self, const char *word, GError **error)
{
  return self->version >= 2 ||
         qf_refuse (error, self->place,
                    _ ("“%s” needs version 2 of the format, which has a line “states …” after the "
                       "size"),
                    word);
}

static gboolean
parse_positive (const char *text, guint64 *number)
{
  return g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT64, number, NULL);
}

static gboolean
read_version (Reader *self, GError **error)
{
  const char *value;

  next_line (self);
  value = value_of (self, MAGIC);
  if (value == NULL || !parse_positive (value, &self->version))
    return qf_refuse (error, self->place,
                      _ ("this is a board with other rules, but its first line, “%s %d”, is "
                         "missing or damaged"),
                      MAGIC, VERSION);
  if (self->version > VERSION)
    return qf_refuse (error, self->place,
                      _ ("this board is in version %s of the format, and needs a newer Quadflip"),
                      value);
  return TRUE;
}

static gboolean
read_size (Reader *self, QfSize *size, GError **error)
{
  const char *value = read_value (self, "size", error);
  g_auto (GStrv) sides = NULL;
  guint64 rows;
  guint64 columns;

  if (value == NULL)
    return FALSE;

  sides = g_strsplit (value, " ", 2);
  if (g_strv_length (sides) != 2 || !parse_positive (sides[0], &rows) ||
      !parse_positive (sides[1], &columns))
    return qf_refuse (error, self->place, _ ("the size must be two numbers: rows and columns"));
  if (MAX (rows, columns) > QF_RULES_MAX_SIDE)
    return qf_board_refuse_size (self->place, error);

  *size = (QfSize){ rows, columns };
  return TRUE;
}

static gboolean
check_limit (const Reader *self, QfSize size, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return qf_rules_check (&self->reading->rules, size, &cause) ||
         qf_refuse_because (error, self->place, cause);
}

static gboolean
read_states (Reader *self, QfSize size, GError **error)
{
  const char *value;
  guint64 count;

  if (self->version < 2)
    return read_optional_value (self, "states") == NULL ||
           require_version_2 (self, "states", error);

  value = read_value (self, "states", error);
  if (value == NULL)
    return FALSE;
  if (!g_ascii_string_to_unsigned (value, 10, 2, QF_MAX_STATES, &count, NULL))
    return qf_refuse (error, self->place, _ ("a board has from 2 to %d states"), QF_MAX_STATES);

  self->reading->rules.states.count = (int) count;
  return check_limit (self, size, error);
}

static gboolean
parse_colour (const char *word, guint32 *rgb)
{
  if (word[0] != '#' || strlen (word) != 7 || strspn (word + 1, "0123456789abcdefABCDEF") != 6)
    return FALSE;

  *rgb = (guint32) g_ascii_strtoull (word + 1, NULL, 16);
  return TRUE;
}

static gboolean
read_colours (Reader *self, QfStates *states, GError **error)
{
  const char *value = read_optional_value (self, COLOURS);
  g_auto (GStrv) words = NULL;

  if (value == NULL)
    return TRUE;
  if (!require_version_2 (self, COLOURS, error))
    return FALSE;

  words = g_strsplit (value, " ", -1);
  states->coloured = (int) g_strv_length (words) == states->count;
  for (int i = 0; states->coloured && i < states->count; i++)
    states->coloured = parse_colour (words[i], &states->colours[i]);
  return states->coloured ||
         qf_refuse (error, self->place,
                    _ ("each of the %d states needs one colour, written like #1a5fb4"),
                    states->count);
}

static gboolean
read_reach (Reader *self, QfRules *rules, GError **error)
{
  const char *value = read_value (self, "reach", error);
  g_autoptr (GError) cause = NULL;
  QfGrid *drawn = NULL;

  if (value == NULL)
    return FALSE;
  if (!qf_reach_parse (value, &rules->reach, &drawn, &cause))
    return qf_refuse_because (error, self->place, cause);

  rules->drawn_reach = drawn;
  return rules->reach != QF_REACH_NONE || require_version_2 (self, value, error);
}

static gboolean
read_choice (Reader *self, const char *key, const char *const *names, int *choice, GError **error)
{
  const char *value = read_value (self, key, error);
  g_autofree char *list = NULL;

  if (value == NULL)
    return FALSE;
  for (*choice = 0; names[*choice] != NULL; (*choice)++)
    if (g_ascii_strcasecmp (value, names[*choice]) == 0)
      return TRUE;

  list = g_strjoinv (", ", (char **) names);
  return qf_refuse (error, self->place, _ ("“%s” must be followed by one of: %s"), key, list);
}

static gboolean
read_row (Reader *self, const char *key, int row, QfGrid *cells, QfGrid *holes, GError **error)
{
  int columns = qf_grid_get_size (cells).columns;
  int last_state = qf_rules_get_states (&self->reading->rules) - 1;
  const char *text = read_value (self, key, error);
  QfCell cell = { row, 0 };

  if (text == NULL)
    return FALSE;

  for (; *text != '\0'; text += text[1] == ' ' ? 2 : 1, cell.column++)
    {
      gboolean is_state = *text >= '0' && *text <= '0' + last_state;

      if ((!is_state && *text != '-') || (text[1] != ' ' && text[1] != '\0'))
        return qf_refuse (
            error, self->place,
            _ ("cell %d of row %d must be a state from 0 to %d or -, with a space after it"),
            cell.column + 1, row + 1, last_state);
      if (cell.column < columns)
        qf_grid_set_value (is_state ? cells : holes, cell, is_state ? *text - '0' : 1);
    }

  return cell.column == columns ||
         qf_refuse (error, self->place,
                    ngettext ("row %d has %d cell, but the header says %d",
                              "row %d has %d cells, but the header says %d", cell.column),
                    row + 1, cell.column, columns);
}

static gboolean
read_grids (Reader *self, QfSize size, GError **error)
{
  QfReadResult *reading = self->reading;
  g_autoptr (QfGrid) holes = qf_grid_new (size);
  g_autoptr (QfGrid) goal = qf_grid_new (size);
  g_autoptr (QfGrid) goal_holes = qf_grid_new (size);

  reading->cells = qf_grid_new (size);
  for (int row = 0; row < size.rows; row++)
    if (!read_row (self, TILE_ROW, row, reading->cells, holes, error))
      return FALSE;
  if (!qf_grid_is_blank (holes))
    reading->rules.holes = qf_grid_ref (holes);
  if (reading->rules.goal != QF_GOAL_DRAWN)
    return TRUE;

  for (int row = 0; row < size.rows; row++)
    {
      if (!read_row (self, GOAL_ROW, row, goal, goal_holes, error))
        return FALSE;
      if (*qf_grid_get_row (goal_holes, row) != *qf_grid_get_row (holes, row))
        return qf_refuse (error, self->place,
                          _ ("row %d of the goal must have the same holes as the tiles"), row + 1);
    }
  reading->rules.drawn_goal = g_steal_pointer (&goal);
  return TRUE;
}

static gboolean
read_wires (Reader *self, QfSize size, GError **error)
{
  QfRules *rules = &self->reading->rules;
  QfWires *wires = NULL;
  const char *value;

  while ((value = read_optional_value (self, WIRE)) != NULL)
    {
      g_autoptr (GError) cause = NULL;
      int n_tiles;

      if (wires == NULL)
        rules->wires = wires = qf_wires_new (size, NULL);
      if (!require_version_2 (self, WIRE, error) || !check_limit (self, size, error))
        return FALSE;

      n_tiles = qf_wire_parse (value, rules, size, wires, &cause);
      if (n_tiles < 0)
        return qf_refuse_because (error, self->place, cause);
      qf_input_credit_cells (self->input, n_tiles);
    }
  return TRUE;
}

gboolean
qf_board_read (QfInput *input, QfReadResult *reading, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { input, reading, text };
  QfRules *rules = &reading->rules;
  QfSize size = { 0 };
  int goal;

  if (!read_version (&reader, error) || !read_size (&reader, &size, error) ||
      !read_states (&reader, size, error) || !read_reach (&reader, rules, error) ||
      !read_choice (&reader, "wrap", wrap_names, &rules->wrap, error) ||
      !read_choice (&reader, "goal", goal_names, &goal, error) ||
      (goal == QF_GOAL_SAME && !require_version_2 (&reader, goal_names[goal], error)))
    return FALSE;

  reading->puzzle = qf_board_get_puzzle ();
  reading->has_header = TRUE;
  rules->goal = goal;
  if (!read_colours (&reader, &rules->states, error) || !read_grids (&reader, size, error) ||
      !read_wires (&reader, size, error))
    return FALSE;

  next_line (&reader);
  return text->len == 0 || qf_refuse (error, reader.place, _ ("the file goes on after the board"));
}

static void
write_rules (QfOutput *output, const QfRules *rules, QfSize size)
{
  const QfStates *states = &rules->states;
  g_autofree char *reach = qf_reach_to_string (rules);
  gboolean fits_version_1 = states->count == 2 && !states->coloured && rules->wires == NULL &&
                            rules->reach != QF_REACH_NONE && rules->goal != QF_GOAL_SAME;

  qf_output_printf (output, MAGIC " %d\nsize %d %d\n", fits_version_1 ? 1 : 2, size.rows,
                    size.columns);
  if (!fits_version_1)
    qf_output_printf (output, "states %d\n", states->count);
  qf_output_printf (output, "reach %s\nwrap %s\ngoal %s\n", reach, wrap_names[!!rules->wrap],
                    goal_names[rules->goal]);

  for (int i = 0; states->coloured && i < states->count; i++)
    qf_output_printf (output, "%s #%06x%s", i == 0 ? COLOURS : "", states->colours[i],
                      i + 1 == states->count ? "\n" : "");
}

void
qf_board_write (QfOutput *output, const QfProblem *problem)
{
  write_rules (output, &problem->rules, problem->size);
  qf_output_printf (output, "\n");
  qf_output_put_rows (output, TILE_ROW " ", problem->cells, problem->holes, ' ');
  if (problem->drawn_goal != NULL)
    {
      qf_output_printf (output, "\n");
      qf_output_put_rows (output, GOAL_ROW " ", problem->drawn_goal, problem->holes, ' ');
    }
  if (problem->wired == NULL)
    return;

  qf_output_printf (output, "\n");
  for (QfCell cell = { 0, -1 }; qf_grid_find_next (problem->wired, &cell);)
    {
      g_autofree char *wire = qf_wire_to_string (problem->rules.wires, cell);

      qf_output_printf (output, WIRE " %s\n", wire);
    }
}
