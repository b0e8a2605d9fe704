#include "qf-text.h"

#include <glib/gi18n-lib.h>

#include "qf-bits.h"
#include "qf-board.h"
#include "qf-markup.h"
#include "qf-text-header.h"
#include "qf-text-line.h"

/* Builds a grid line by line. A first line such as "10" or "1 1" can be a header or a row. It is
 * stored as a row, and is reinterpreted as the header if that fits the following lines better. */
typedef struct
{
  QfTextReader reader;
  const QfNotation *notation;
  QfReadResult *reading;

  QfTextHeader header;    /* its puzzle is NULL if there is no header */
  QfTextHeader candidate; /* the first row as a header, if it can be one */
  QfGrid *cells;          /* without a header, allocated with the maximum number of rows */
  QfGrid *holes;
  int n_rows;
  guint flags;
  gboolean separated; /* the cells of some row have blanks or separators between them */
  gboolean has_ruler;

  QfTextLine first, last;   /* the first and the last row */
  QfTextLine before, after; /* the titles or code fences next to the grid */
} GridBuilder;

static void
builder_clear (GridBuilder *self)
{
  qf_text_reader_clear (&self->reader);
  qf_grid_unref (self->cells);
  qf_grid_unref (self->holes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GridBuilder, builder_clear)

static gint64
area (QfSize size)
{
  return (gint64) size.rows * size.columns;
}

/* The number of cells from token @first on, which must be a leading token. */
static int
count_cells (const GridBuilder *self, const QfTextLine *line, int first)
{
  return first < line->n_tokens ? self->reader.cells.length - line->tokens[first].first_cell : 0;
}

static gboolean
refuse_past_limit (QfTextPosition place, GError **error)
{
  g_autoptr (GError) cause =
      g_error_new (QF_ERROR, QF_ERROR_LIMIT, _ ("a grid can be at most %d × %d"), QF_GRID_MAX_SIDE,
                   QF_GRID_MAX_SIDE);

  return qf_refuse_because (error, place, cause);
}

static gboolean
refuse_row_length (const GridBuilder *self, QfTextPosition place, int row, int n_cells,
                   GError **error)
{
  int columns = qf_grid_get_size (self->cells).columns;

  if (self->header.puzzle != NULL)
    return qf_refuse (error, place,
                      ngettext ("row %d has %d cell, but the header says %d",
                                "row %d has %d cells, but the header says %d", n_cells),
                      row + 1, n_cells, columns);
  return qf_refuse (error, place,
                    ngettext ("row %d has %d cell, but the first row has %d",
                              "row %d has %d cells, but the first row has %d", n_cells),
                    row + 1, n_cells, columns);
}

static gboolean
refuse_ruler (const QfTextLine *line, GError **error)
{
  return qf_refuse (error, line->place,
                    _ ("a line of dashes may be a ruler or a row of holes; remove it, or give the "
                       "board a header"));
}

static gboolean
is_all_dashes (const QfTextLine *line)
{
  return qf_text_line_find_flag (line, QF_TOKEN_MIXED | QF_TOKEN_SYMBOLS | QF_TOKEN_INVALID) ==
         NULL;
}

/* SLIKAR's own files have only 0 and 1, without separators. Judges whose header is the side of a
 * square board separate the cells or use other symbols. */
static gboolean
is_spelled_like_board (const GridBuilder *self)
{
  return self->separated || (self->flags & QF_TOKEN_MARKS) != 0 ||
         !qf_notation_is_counting (self->notation);
}

static gboolean
check_holes (const GridBuilder *self, const QfTextLine *line, GError **error)
{
  const QfToken *hole = qf_text_line_find_flag (line, QF_TOKEN_HOLES);
  QfTextPosition place = hole != NULL ? hole->place : line->place;
  const QfPuzzle *puzzle = self->header.puzzle;
  int rows = puzzle != NULL ? self->header.size.rows : self->n_rows + 1;

  if ((self->flags & QF_TOKEN_HOLES) == 0)
    return TRUE;
  if (puzzle != NULL && !puzzle->takes_rules && !is_spelled_like_board (self))
    /* Translators: %s is the name of a puzzle. */
    return qf_refuse (error, place, _ ("a dash is a hole, and %s has no holes"), puzzle->name);
  return MAX (rows, qf_grid_get_size (self->cells).columns) <= QF_RULES_MAX_SIDE ||
         qf_board_refuse_size (place, error);
}

static gboolean
check_states (const GridBuilder *self, const QfTextLine *line, GError **error)
{
  const QfRules rules = { .states.count = self->notation->n_states };
  QfSize size = { self->n_rows + 1, qf_grid_get_size (self->cells).columns };
  g_autoptr (GError) cause = NULL;

  return qf_rules_check (&rules, self->header.puzzle != NULL ? self->header.size : size, &cause) ||
         qf_refuse_because (error, line->place, cause);
}

/* Adds @n_rows from the line's cells, starting at token @first. */
static gboolean
store_rows (GridBuilder *self, const QfTextLine *line, int first, int n_rows, GError **error)
{
  const QfCellBuffer *cells = &self->reader.cells;
  int columns = qf_grid_get_size (self->cells).columns;
  int offset = line->tokens[first].first_cell;

  self->separated |= line->n_tokens - first > n_rows;
  if (!check_holes (self, line, error) || !check_states (self, line, error))
    return FALSE;
  if ((self->flags & QF_TOKEN_HOLES) != 0 && self->holes == NULL)
    self->holes = qf_grid_new ((QfSize){ QF_RULES_MAX_SIDE, columns });

  for (int i = 0; i < n_rows; i++, self->n_rows++, offset += columns)
    {
      qf_bits_read_range (cells->black, offset, columns,
                          qf_grid_edit_row (self->cells, self->n_rows));
      for (int column = 0; self->notation->n_states > 2 && column < columns; column++)
        qf_grid_set_value (self->cells, (QfCell){ self->n_rows, column },
                           cells->states[offset + column]);
      if (self->holes != NULL)
        qf_bits_read_range (cells->holes, offset, columns,
                            qf_grid_edit_row (self->holes, self->n_rows));
    }
  self->last = *line;
  return TRUE;
}

/* Parses a line that holds the whole grid from token @first on, with one token for each cell or for
 * each row. */
static gboolean
take_whole_grid (GridBuilder *self, const QfTextLine *line, int first, GError **error)
{
  QfSize size = self->header.size;
  int length = line->tokens[first].length == 1 ? 1 : size.columns;
  const QfToken *uneven = qf_text_line_find_uneven (line, first, length);
  int n_cells = count_cells (self, line, first);

  if (!qf_text_line_check_cells (line, first, &self->flags, error))
    return FALSE;
  if (line->too_long)
    return qf_refuse (error, line->place, _ ("the line has more cells than the header’s %d × %d"),
                      size.rows, size.columns);
  if (uneven != NULL && length > 1)
    return refuse_row_length (self, uneven->place, uneven->index - first, uneven->length, error);
  if (uneven != NULL)
    return qf_refuse (error, uneven->place, _ ("where cells are separated, each must stand alone"));
  if (n_cells != area (size))
    return qf_refuse (error, line->tokens[first].place,
                      ngettext ("the line has %d cell, but the header says %d × %d",
                                "the line has %d cells, but the header says %d × %d", n_cells),
                      n_cells, size.rows, size.columns);
  return store_rows (self, line, first, size.rows, error);
}

/* Checks that the line is one token of cells, or only tokens of one cell each. */
static gboolean
check_row (const QfTextLine *line, guint *flags, GError **error)
{
  const QfToken *run = line->n_tokens > 1 ? qf_text_line_find_uneven (line, 0, 1) : NULL;

  if (!qf_text_line_check_cells (line, 0, flags, error))
    return FALSE;
  if (run != NULL)
    return qf_refuse (
        error, run->place,
        _ ("where cells are separated, each must stand alone; rows can share a line only "
           "after a header"));
  return TRUE;
}

static gboolean
take_row (GridBuilder *self, const QfTextLine *line, GError **error)
{
  QfSize size = qf_grid_get_size (self->cells);
  int n_cells = count_cells (self, line, 0);

  if (self->header.puzzle != NULL && self->n_rows == 0 && size.rows > 1 && line->n_tokens > 1 &&
      (n_cells == area (size) || (size.columns > 1 && line->tokens[0].length == size.columns)))
    return take_whole_grid (self, line, 0, error);

  if (self->header.puzzle != NULL && self->n_rows == size.rows)
    return qf_refuse (error, line->place,
                      ngettext ("the grid goes on, but the header says %d row",
                                "the grid goes on, but the header says %d rows", size.rows),
                      size.rows);
  if (line->like_ruler && self->header.puzzle == NULL)
    return refuse_ruler (line, error);
  if (!check_row (line, &self->flags, error))
    return FALSE;
  if (line->too_long || self->n_rows == size.rows)
    return refuse_past_limit (line->place, error);
  if (n_cells != size.columns)
    return refuse_row_length (self, line->place, self->n_rows, n_cells, error);
  return store_rows (self, line, 0, 1, error);
}

static gboolean
take_header (GridBuilder *self, QfTextHeader header, QfTextPosition place, GError **error)
{
  if (!qf_text_header_check_limit (&header, place, error))
    return FALSE;

  qf_grid_unref (self->cells);
  self->cells = qf_grid_new (header.size);
  self->header = header;
  self->n_rows = 0;
  self->flags = 0;
  self->separated = FALSE;
  return TRUE;
}

static QfTextHeader
header_of (const QfTextLine *line, int n_numbers)
{
  return qf_text_header_new ((int[]){ line->tokens[0].number, line->tokens[1].number }, n_numbers);
}

/* Returns how many cells the line has too many or too few, assuming that it starts with a header of
 * @n_numbers. */
static gint64
count_mismatch (const GridBuilder *self, const QfTextLine *line, int n_numbers)
{
  gint64 excess = count_cells (self, line, n_numbers) - area (header_of (line, n_numbers).size);

  return ABS (excess);
}

/* Returns how many of the line's first tokens can be a header: 0, 1 or 2. */
static int
count_header_numbers (const GridBuilder *self, const QfTextLine *line)
{
  const QfToken *second = &line->tokens[1];

  if (line->bracketed || line->error != NULL || line->tokens[0].number == 0)
    return 0;
  /* If the symbols include digits, a header must be on a line of its own. */
  if (qf_notation_has_digits (self->notation) &&
      (line->n_tokens > 2 || (line->n_tokens == 2 && second->number == 0)))
    return 0;
  if (second->number == 0)
    return 1;
  if (line->n_tokens == 2 || (second->flags & QF_TOKEN_INVALID) != 0)
    return 2;
  return count_mismatch (self, line, 1) <= count_mismatch (self, line, 2) ? 1 : 2;
}

static gboolean
take_first_line (GridBuilder *self, const QfTextLine *line, GError **error)
{
  int n_numbers = count_header_numbers (self, line);
  int n_cells = count_cells (self, line, 0);
  gboolean alone = n_numbers == line->n_tokens;
  guint flags = 0;

  /* A line such as "1001 0110 0110 1001" is rows without a header. */
  if (n_numbers > 0 && !alone && count_mismatch (self, line, n_numbers) != 0 && !line->too_long &&
      qf_text_line_find_flag (line, QF_TOKEN_INVALID) == NULL &&
      qf_text_line_find_uneven (line, 0, line->tokens[0].length) == NULL)
    n_numbers = 0;

  self->first = *line;
  if (n_numbers > 0 && !check_row (line, &flags, NULL))
    return take_header (self, header_of (line, n_numbers), line->place, error) &&
           (alone || take_whole_grid (self, line, n_numbers, error));

  if (is_all_dashes (line))
    return refuse_ruler (line, error);
  if (!check_row (line, &self->flags, error))
    return FALSE;
  if (n_cells > QF_GRID_MAX_SIDE)
    return refuse_past_limit (line->place, error);

  if (alone && line->tokens[0].number <= QF_GRID_MAX_SIDE)
    self->candidate = header_of (line, n_numbers);
  self->cells = qf_grid_new ((QfSize){ QF_GRID_MAX_SIDE, n_cells });
  return store_rows (self, line, 0, 1, error);
}

/* Tells whether @line, the second line, fits the first line being a header rather than a row. */
static gboolean
confirms_header (const GridBuilder *self, const QfTextLine *line)
{
  QfSize size = self->candidate.size;
  int n_cells = count_cells (self, line, 0);

  if (self->candidate.puzzle == NULL || self->header.puzzle != NULL || self->n_rows != 1)
    return FALSE;
  return (n_cells == size.columns || n_cells == area (size)) &&
         (n_cells != qf_grid_get_size (self->cells).columns ||
          qf_text_line_find_flag (line, QF_TOKEN_MARKS) != NULL);
}

static gboolean
refuse_title (const QfTextLine *title, GError **error)
{
  if (title->kind == QF_LINE_FENCE)
    return qf_refuse (error, title->place, _ ("the grid goes on after this code fence"));
  return qf_token_refuse (qf_text_line_find_flag (title, QF_TOKEN_LETTER), error);
}

static gboolean
is_complete (const GridBuilder *self)
{
  return self->header.puzzle != NULL && self->n_rows == self->header.size.rows;
}

static gboolean
take_cells (GridBuilder *self, const QfTextLine *line, GError **error)
{
  if (self->cells == NULL)
    return take_first_line (self, line, error);
  if (self->after.kind != QF_LINE_END && !is_complete (self))
    return refuse_title (&self->after, error);
  if (confirms_header (self, line) &&
      !take_header (self, self->candidate, self->first.place, error))
    return FALSE;
  return take_row (self, line, error);
}

/* Returns the maximum number of cells for the next line. The limit is never less than the longest
 * allowed row. */
static int
get_cell_limit (const GridBuilder *self)
{
  if (self->cells == NULL)
    return QF_LINE_FROM_HEADER;
  if (self->header.puzzle != NULL)
    return self->n_rows == 0 ? area (self->header.size) : 1;
  return self->n_rows == 1 ? MAX (area (self->candidate.size), 1) : 1;
}

/* Tells whether @title, a line with a letter, has the shape of the @row next to it. If so, @title
 * may be a row with a typing mistake. */
static gboolean
is_damaged_row (const GridBuilder *self, const QfTextLine *title, const QfTextLine *row)
{
  int columns = qf_grid_get_size (self->cells).columns;

  if (title->kind != QF_LINE_TITLE ||
      (title->comment && (self->flags & (QF_TOKEN_DIGITS | QF_TOKEN_SYMBOLS)) != 0))
    return FALSE;
  if (row->bracketed && !title->bracketed)
    return FALSE;
  if (row->n_tokens > 1)
    return title->n_tokens == columns || title->n_fields == columns ||
           title->n_single_cells >= columns;
  return (title->n_chars == columns && (title->n_tokens == 1 || title->n_tokens == columns)) ||
         (title->longest_run == columns && columns > 1);
}

static gboolean
check_neighbour (const GridBuilder *self, const QfTextLine *title, const QfTextLine *row,
                 GError **error)
{
  const QfToken *letter = qf_text_line_find_flag (title, QF_TOKEN_LETTER);
  g_autofree char *invalid_char = NULL;

  if (!is_damaged_row (self, title, row))
    return TRUE;

  invalid_char = qf_quote_char (letter->invalid_char);
  return qf_refuse (error, letter->invalid_place,
                    /* Translators: %s is a character, with its own quotation marks. */
                    _ ("%s is not a cell, and this line is as long as a row; if it is a title, "
                       "remove it or give the grid a header"),
                    invalid_char);
}

/* "1/0", "1 0" and "1 1 0" were stored as rows, but each is a header and one cell. */
static void
prefer_header_of_one_cell (GridBuilder *self)
{
  QfSize size = { self->n_rows, qf_grid_get_size (self->cells).columns };
  int n_numbers = area (size) - 1;
  QfGrid *cell;

  if (n_numbers < 1 || n_numbers > QF_TEXT_HEADER_MAX_NUMBERS || size.rows > 2 ||
      self->holes != NULL || self->first.bracketed || self->first.n_tokens != size.columns)
    return;
  for (int i = 0; i < n_numbers; i++)
    if (self->first.tokens[i].number != 1)
      return;

  cell = qf_grid_extract (self->cells, (QfRect){ size.rows - 1, size.columns - 1, 1, 1 });
  qf_grid_unref (self->cells);
  self->cells = cell;
  self->header = header_of (&self->first, n_numbers);
  self->n_rows = 1;
}

/* With digits as symbols, "2 2/0 1/1 2" was stored as three rows, but its first line is the
 * header. */
static void
prefer_header_that_fits (GridBuilder *self)
{
  QfRect rest = { 1, 0, self->n_rows - 1, qf_grid_get_size (self->cells).columns };
  QfGrid **grids[] = { &self->cells, &self->holes };

  if (self->candidate.puzzle == NULL || !self->candidate.puzzle->takes_rules ||
      !qf_size_equal (self->candidate.size, (QfSize){ rest.rows, rest.columns }))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (QfGrid) all = *grids[i];

      *grids[i] = all != NULL ? qf_grid_extract (all, rest) : NULL;
    }
  self->header = self->candidate;
  self->n_rows = rest.rows;
}

static gboolean
check_end (GridBuilder *self, GError **error)
{
  if (self->cells == NULL && self->before.kind == QF_LINE_TITLE)
    return refuse_title (&self->before, error);
  if (self->cells == NULL)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The file is empty: it has no cells"));
      return FALSE;
    }

  if (self->header.puzzle == NULL && self->notation->n_states > 0)
    prefer_header_that_fits (self);
  else if (self->header.puzzle == NULL)
    prefer_header_of_one_cell (self);
  if (self->header.puzzle == NULL)
    return check_neighbour (self, &self->before, &self->first, error) &&
           check_neighbour (self, &self->after, &self->last, error) &&
           (!is_all_dashes (&self->last) || refuse_ruler (&self->last, error));

  if (is_complete (self))
    return TRUE;
  if (self->after.kind == QF_LINE_TITLE)
    return refuse_title (&self->after, error);
  return qf_refuse (error, qf_input_get_position (self->reader.input),
                    ngettext ("the grid ends after %d row, but the header says %d",
                              "the grid ends after %d rows, but the header says %d", self->n_rows),
                    self->n_rows, self->header.size.rows);
}

static char
find_lone_symbol (const GridBuilder *self)
{
  const QfGrid *cells = self->reading->cells;
  gint64 n_black = qf_grid_count (cells);
  gint64 n_tiles = area (qf_grid_get_size (cells)) - qf_grid_count (self->reading->rules.holes);
  const char *spelling = (self->flags & QF_TOKEN_MARKS) != 0 ? ".#" : "01";

  if (self->reader.cells.notation != NULL || (n_black > 0 && n_black < n_tiles))
    return 0;
  return spelling[n_black > 0];
}

/* A single number is SLIKAR's header, but some judges use the same header for a square board. */
static void
check_square_board (const GridBuilder *self)
{
  QfReadResult *reading = self->reading;
  gboolean like_board = is_spelled_like_board (self);

  if (like_board && (self->holes != NULL || self->notation->n_states > 2))
    qf_read_result_make_board (reading);
  else
    reading->may_be_board = like_board || qf_grid_find_highest (reading->cells) > 1 ||
                            !self->header.puzzle->check_size (self->header.size, NULL);
}

static void
fill_result (GridBuilder *self)
{
  QfReadResult *reading = self->reading;
  QfRect used = { 0, 0, self->n_rows, qf_grid_get_size (self->cells).columns };

  reading->puzzle = self->header.puzzle;
  reading->has_header = self->header.puzzle != NULL;
  reading->cells =
      reading->has_header ? qf_grid_ref (self->cells) : qf_grid_extract (self->cells, used);
  if (self->holes != NULL)
    {
      reading->puzzle = qf_board_get_puzzle ();
      reading->rules.holes = qf_grid_extract (self->holes, used);
      reading->beside_dashes = find_lone_symbol (self);
    }
  reading->rules.states.count = self->notation->n_states;
  if (reading->puzzle == NULL && self->notation->n_states > 2)
    reading->puzzle = qf_board_get_puzzle ();
  if (reading->has_header && !self->header.puzzle->takes_rules)
    check_square_board (self);
}

/* TRUE if the only row so far counts up from 0 or 1, as a table's column numbers do. */
static gboolean
has_only_column_numbers (const GridBuilder *self)
{
  int n_columns = self->n_rows == 1 ? qf_grid_get_size (self->cells).columns : 0;
  int first = n_columns > 0 ? qf_grid_get_value (self->cells, (QfCell){ 0, 0 }) : 0;

  for (int column = 1; column < n_columns; column++)
    if (qf_grid_get_value (self->cells, (QfCell){ 0, column }) != first + column)
      return FALSE;
  return n_columns > 1 && first <= 1 && self->header.puzzle == NULL &&
         qf_notation_is_counting (self->notation);
}

/* Handles a title, a code fence or a ruler. */
static void
take_decoration (GridBuilder *self, const QfTextLine *line)
{
  self->reading->lossy = TRUE;
  if (line->kind == QF_LINE_RULER)
    {
      /* The title above a ruler is the table's heading, so it may be as long as a row. */
      self->has_ruler = TRUE;
      if (self->cells == NULL)
        self->before = (QfTextLine){ 0 };
    }
  else if (self->cells == NULL)
    self->before = *line;
  else if (self->after.kind == QF_LINE_END)
    self->after = *line;
}

gboolean
qf_text_read (QfInput *input, const QfNotation *notation, QfReadResult *reading, GError **error)
{
  g_auto (GridBuilder) self = { .reader.input = input, .notation = notation, .reading = reading };
  QfTextLine line;

  /* Two states written as digits are the default spelling, which is read much faster. */
  if (notation->n_states > 2 || !qf_notation_is_counting (notation))
    self.reader.cells.notation = notation;
  self.reader.cells.is_latex = qf_markup_has_latex (input);

  for (;;)
    {
      /* Markdown has one ruler, under the first line of the table. */
      self.reader.expects_ruler = !self.has_ruler && self.n_rows <= 1;
      qf_text_line_read (&self.reader, get_cell_limit (&self), &line);
      if (line.kind == QF_LINE_END)
        break;
      /* Earlier lines are treated as titles, unless they already formed a grid. */
      if (line.kind == QF_LINE_BOARD && self.cells != NULL)
        return qf_refuse (error, line.place, _ ("a board with other rules follows the grid"));
      if (line.kind == QF_LINE_BOARD)
        return qf_board_read (input, reading, error);
      if (line.kind == QF_LINE_RULER && !self.has_ruler && has_only_column_numbers (&self))
        return qf_refuse (error, self.first.place,
                          _ ("this line may be the table’s column numbers or its first row; remove "
                             "the line, or the ruler under it"));
      if (line.kind != QF_LINE_CELLS)
        take_decoration (&self, &line);
      else if (!take_cells (&self, &line, error))
        return FALSE;
    }

  if (!check_end (&self, error))
    return FALSE;

  fill_result (&self);
  return TRUE;
}
