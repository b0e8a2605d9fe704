#include "qf-text.h"

#include <glib/gi18n-lib.h>

#include "qf-bits.h"
#include "qf-board.h"
#include "qf-markup.h"
#include "qf-text-header.h"
#include "qf-text-record.h"

/* A grid as its records arrive. A first line such as "10" or "1 1" can be a header or a row. It is
 * kept as a row, and becomes a header once that is seen to fit. */
typedef struct
{
  QfTextReader reader;
  const QfNotation *notation;
  QfReading *reading;

  QfTextHeader header;    /* without a puzzle if there is none */
  QfTextHeader candidate; /* what the first row says, if it can be a header */
  QfGrid *cells;          /* without a header, it has as many rows as a grid can */
  QfGrid *holes;
  int n_rows;
  guint traits;
  gboolean separated; /* the cells of some row have blanks or separators between them */
  gboolean has_ruler;

  QfTextRecord first, last;   /* rows */
  QfTextRecord before, after; /* the titles or fences next to the grid */
} Builder;

static void
builder_clear (Builder *self)
{
  qf_text_reader_clear (&self->reader);
  qf_grid_unref (self->cells);
  qf_grid_unref (self->holes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Builder, builder_clear)

static gint64
area (QfSize size)
{
  return (gint64) size.rows * size.columns;
}

/* The number of cells from token @first on, which is a leading one. */
static int
count_cells (const Builder *self, const QfTextRecord *record, int first)
{
  return first < record->n_tokens ? self->reader.cells.length - record->kept[first].first_cell : 0;
}

static gboolean
refuse_past_limit (QfPlace place, GError **error)
{
  g_autoptr (GError) cause =
      g_error_new (QF_ERROR, QF_ERROR_LIMIT, _ ("a grid can be at most %d × %d"), QF_GRID_MAX_SIDE,
                   QF_GRID_MAX_SIDE);

  return qf_refuse_because (error, place, cause);
}

static gboolean
refuse_row_length (const Builder *self, QfPlace place, int row, int n_cells, GError **error)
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
refuse_ruler (const QfTextRecord *record, GError **error)
{
  return qf_refuse (error, record->place,
                    _ ("a line of dashes may be a ruler or a row of holes; remove it, or give the "
                       "board a header"));
}

static gboolean
is_all_dashes (const QfTextRecord *record)
{
  return qf_text_record_find_trait (record, QF_TRAITS_MIXED | QF_TRAIT_SYMBOLS | QF_TRAIT_STRAY) ==
         NULL;
}

/* SLIKAR's own files have only 0 and 1, run together. Judges that give a square board by its side
 * separate the cells or use other symbols. */
static gboolean
is_spelled_like_board (const Builder *self)
{
  return self->separated || (self->traits & QF_TRAIT_MARKS) != 0 ||
         !qf_notation_is_counting (self->notation);
}

static gboolean
check_holes (const Builder *self, const QfTextRecord *record, GError **error)
{
  const QfToken *hole = qf_text_record_find_trait (record, QF_TRAIT_HOLES);
  QfPlace place = hole != NULL ? hole->place : record->place;
  const QfPuzzle *puzzle = self->header.puzzle;
  int rows = puzzle != NULL ? self->header.size.rows : self->n_rows + 1;

  if ((self->traits & QF_TRAIT_HOLES) == 0)
    return TRUE;
  if (puzzle != NULL && !puzzle->takes_rules && !is_spelled_like_board (self))
    /* Translators: %s is the name of a puzzle. */
    return qf_refuse (error, place, _ ("a dash is a hole, and %s has no holes"), puzzle->name);
  return MAX (rows, qf_grid_get_size (self->cells).columns) <= QF_RULES_MAX_SIDE ||
         qf_board_refuse_size (place, error);
}

static gboolean
check_states (const Builder *self, const QfTextRecord *record, GError **error)
{
  const QfRules rules = { .states.count = self->notation->n_states };
  QfSize size = { self->n_rows + 1, qf_grid_get_size (self->cells).columns };
  g_autoptr (GError) cause = NULL;

  return qf_rules_check (&rules, self->header.puzzle != NULL ? self->header.size : size, &cause) ||
         qf_refuse_because (error, record->place, cause);
}

/* Adds @n_rows from the record's cells, starting at token @first. */
static gboolean
store_rows (Builder *self, const QfTextRecord *record, int first, int n_rows, GError **error)
{
  const QfCells *cells = &self->reader.cells;
  int columns = qf_grid_get_size (self->cells).columns;
  int offset = record->kept[first].first_cell;

  self->separated |= record->n_tokens - first > n_rows;
  if (!check_holes (self, record, error) || !check_states (self, record, error))
    return FALSE;
  if ((self->traits & QF_TRAIT_HOLES) != 0 && self->holes == NULL)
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
  self->last = *record;
  return TRUE;
}

/* Every row is on this line, from token @first on: a token for each cell, or for each row. */
static gboolean
take_whole_grid (Builder *self, const QfTextRecord *record, int first, GError **error)
{
  QfSize size = self->header.size;
  int length = record->kept[first].length == 1 ? 1 : size.columns;
  const QfToken *uneven = qf_text_record_find_uneven (record, first, length);
  int n_cells = count_cells (self, record, first);

  if (!qf_text_record_check_cells (record, first, &self->traits, error))
    return FALSE;
  if (record->too_long)
    return qf_refuse (error, record->place, _ ("the line has more cells than the header’s %d × %d"),
                      size.rows, size.columns);
  if (uneven != NULL && length > 1)
    return refuse_row_length (self, uneven->place, uneven->index - first, uneven->length, error);
  if (uneven != NULL)
    return qf_refuse (error, uneven->place, _ ("where cells are separated, each must stand alone"));
  if (n_cells != area (size))
    return qf_refuse (error, record->kept[first].place,
                      ngettext ("the line has %d cell, but the header says %d × %d",
                                "the line has %d cells, but the header says %d × %d", n_cells),
                      n_cells, size.rows, size.columns);
  return store_rows (self, record, first, size.rows, error);
}

/* Checks that the record is one run of cells or all single cells. */
static gboolean
check_row (const QfTextRecord *record, guint *traits, GError **error)
{
  const QfToken *run = record->n_tokens > 1 ? qf_text_record_find_uneven (record, 0, 1) : NULL;

  if (!qf_text_record_check_cells (record, 0, traits, error))
    return FALSE;
  if (run != NULL)
    return qf_refuse (
        error, run->place,
        _ ("where cells are separated, each must stand alone; rows can share a line only "
           "after a header"));
  return TRUE;
}

static gboolean
take_row (Builder *self, const QfTextRecord *record, GError **error)
{
  QfSize size = qf_grid_get_size (self->cells);
  int n_cells = count_cells (self, record, 0);

  if (self->header.puzzle != NULL && self->n_rows == 0 && size.rows > 1 && record->n_tokens > 1 &&
      (n_cells == area (size) || (size.columns > 1 && record->kept[0].length == size.columns)))
    return take_whole_grid (self, record, 0, error);

  if (self->header.puzzle != NULL && self->n_rows == size.rows)
    return qf_refuse (error, record->place,
                      ngettext ("the grid goes on, but the header says %d row",
                                "the grid goes on, but the header says %d rows", size.rows),
                      size.rows);
  if (record->like_ruler && self->header.puzzle == NULL)
    return refuse_ruler (record, error);
  if (!check_row (record, &self->traits, error))
    return FALSE;
  if (record->too_long || self->n_rows == size.rows)
    return refuse_past_limit (record->place, error);
  if (n_cells != size.columns)
    return refuse_row_length (self, record->place, self->n_rows, n_cells, error);
  return store_rows (self, record, 0, 1, error);
}

static gboolean
take_header (Builder *self, QfTextHeader header, QfPlace place, GError **error)
{
  if (!qf_text_header_check_limit (&header, place, error))
    return FALSE;

  qf_grid_unref (self->cells);
  self->cells = qf_grid_new (header.size);
  self->header = header;
  self->n_rows = 0;
  self->traits = 0;
  self->separated = FALSE;
  return TRUE;
}

static QfTextHeader
header_of (const QfTextRecord *record, int n_numbers)
{
  return qf_text_header_new ((int[]){ record->kept[0].number, record->kept[1].number }, n_numbers);
}

/* How far the cells after a header of @n_numbers are from filling it. */
static gint64
misfit (const Builder *self, const QfTextRecord *record, int n_numbers)
{
  gint64 excess = count_cells (self, record, n_numbers) - area (header_of (record, n_numbers).size);

  return ABS (excess);
}

/* How many numbers of a header the record can start with. Both ways never fit at once. */
static int
count_header_numbers (const Builder *self, const QfTextRecord *record)
{
  const QfToken *second = &record->kept[1];

  if (record->bracketed || record->fault != NULL || record->kept[0].number == 0)
    return 0;
  /* Where many digits are cells, only a line of its own sets a header apart from them. */
  if (qf_notation_has_digits (self->notation) &&
      (record->n_tokens > 2 || (record->n_tokens == 2 && second->number == 0)))
    return 0;
  if (second->number == 0)
    return 1;
  if (record->n_tokens == 2 || (second->traits & QF_TRAIT_STRAY) != 0)
    return 2;
  return misfit (self, record, 1) <= misfit (self, record, 2) ? 1 : 2;
}

static gboolean
take_first_record (Builder *self, const QfTextRecord *record, GError **error)
{
  int n_numbers = count_header_numbers (self, record);
  int n_cells = count_cells (self, record, 0);
  gboolean alone = n_numbers == record->n_tokens;
  guint traits = 0;

  /* As in "1001 0110 0110 1001", where the first row is no header either. */
  if (n_numbers > 0 && !alone && misfit (self, record, n_numbers) != 0 && !record->too_long &&
      qf_text_record_find_trait (record, QF_TRAIT_STRAY) == NULL &&
      qf_text_record_find_uneven (record, 0, record->kept[0].length) == NULL)
    n_numbers = 0;

  self->first = *record;
  if (n_numbers > 0 && !check_row (record, &traits, NULL))
    return take_header (self, header_of (record, n_numbers), record->place, error) &&
           (alone || take_whole_grid (self, record, n_numbers, error));

  if (is_all_dashes (record))
    return refuse_ruler (record, error);
  if (!check_row (record, &self->traits, error))
    return FALSE;
  if (n_cells > QF_GRID_MAX_SIDE)
    return refuse_past_limit (record->place, error);

  if (alone && record->kept[0].number <= QF_GRID_MAX_SIDE)
    self->candidate = header_of (record, n_numbers);
  self->cells = qf_grid_new ((QfSize){ QF_GRID_MAX_SIDE, n_cells });
  return store_rows (self, record, 0, 1, error);
}

/* Whether the record fits the first line as a header, and cannot follow it as a row. */
static gboolean
confirms_header (const Builder *self, const QfTextRecord *record)
{
  QfSize size = self->candidate.size;
  int n_cells = count_cells (self, record, 0);

  if (self->candidate.puzzle == NULL || self->header.puzzle != NULL || self->n_rows != 1)
    return FALSE;
  return (n_cells == size.columns || n_cells == area (size)) &&
         (n_cells != qf_grid_get_size (self->cells).columns ||
          qf_text_record_find_trait (record, QF_TRAIT_MARKS) != NULL);
}

static gboolean
refuse_title (const QfTextRecord *title, GError **error)
{
  if (title->kind == QF_RECORD_FENCE)
    return qf_refuse (error, title->place, _ ("the grid goes on after this code fence"));
  return qf_token_refuse (qf_text_record_find_trait (title, QF_TRAIT_LETTER), error);
}

static gboolean
is_complete (const Builder *self)
{
  return self->header.puzzle != NULL && self->n_rows == self->header.size.rows;
}

static gboolean
take_cells (Builder *self, const QfTextRecord *record, GError **error)
{
  if (self->cells == NULL)
    return take_first_record (self, record, error);
  if (self->after.kind != QF_RECORD_END && !is_complete (self))
    return refuse_title (&self->after, error);
  if (confirms_header (self, record) &&
      !take_header (self, self->candidate, self->first.place, error))
    return FALSE;
  return take_row (self, record, error);
}

/* The most cells that the next record can rightly have, if that is more than a row's. */
static int
room_for_record (const Builder *self)
{
  if (self->cells == NULL)
    return QF_RECORD_FROM_HEADER;
  if (self->header.puzzle != NULL)
    return self->n_rows == 0 ? area (self->header.size) : 1;
  return self->n_rows == 1 ? MAX (area (self->candidate.size), 1) : 1;
}

/* Whether a line with a letter has as many cells as the row next to it, spelled as they are. */
static gboolean
is_damaged_row (const Builder *self, const QfTextRecord *title, const QfTextRecord *row)
{
  int columns = qf_grid_get_size (self->cells).columns;

  if (title->kind != QF_RECORD_TITLE ||
      (title->comment && (self->traits & (QF_TRAIT_DIGITS | QF_TRAIT_SYMBOLS)) != 0))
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
check_neighbour (const Builder *self, const QfTextRecord *title, const QfTextRecord *row,
                 GError **error)
{
  const QfToken *letter = qf_text_record_find_trait (title, QF_TRAIT_LETTER);
  g_autofree char *stray = NULL;

  if (!is_damaged_row (self, title, row))
    return TRUE;

  stray = qf_quote_char (letter->stray);
  return qf_refuse (error, letter->stray_place,
                    /* Translators: %s is a character, with its own quotation marks. */
                    _ ("%s is not a cell, and this line is as long as a row; if it is a title, "
                       "remove it or give the grid a header"),
                    stray);
}

/* "1/0", "1 0" and "1 1 0" were kept as rows to the end, but each is a header and one cell. */
static void
prefer_header_of_one_cell (Builder *self)
{
  QfSize size = { self->n_rows, qf_grid_get_size (self->cells).columns };
  int n_numbers = area (size) - 1;
  QfGrid *cell;

  if (n_numbers < 1 || n_numbers > QF_TEXT_HEADER_MAX_NUMBERS || size.rows > 2 ||
      self->holes != NULL || self->first.bracketed || self->first.n_tokens != size.columns)
    return;
  for (int i = 0; i < n_numbers; i++)
    if (self->first.kept[i].number != 1)
      return;

  cell = qf_grid_extract (self->cells, (QfRect){ size.rows - 1, size.columns - 1, 1, 1 });
  qf_grid_unref (self->cells);
  self->cells = cell;
  self->header = header_of (&self->first, n_numbers);
  self->n_rows = 1;
}

/* Under a notation, "2 2/0 1/1 2" was kept as rows too. */
static void
prefer_header_that_fits (Builder *self)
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
check_end (Builder *self, GError **error)
{
  if (self->cells == NULL && self->before.kind == QF_RECORD_TITLE)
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
  if (self->after.kind == QF_RECORD_TITLE)
    return refuse_title (&self->after, error);
  return qf_refuse (error, qf_input_get_place (self->reader.input),
                    ngettext ("the grid ends after %d row, but the header says %d",
                              "the grid ends after %d rows, but the header says %d", self->n_rows),
                    self->n_rows, self->header.size.rows);
}

static char
find_lone_symbol (const Builder *self)
{
  const QfGrid *cells = self->reading->cells;
  gint64 n_black = qf_grid_count (cells);
  gint64 n_tiles = area (qf_grid_get_size (cells)) - qf_grid_count (self->reading->rules.holes);
  const char *spelling = (self->traits & QF_TRAIT_MARKS) != 0 ? ".#" : "01";

  if (self->reader.cells.notation != NULL || (n_black > 0 && n_black < n_tiles))
    return 0;
  return spelling[n_black > 0];
}

/* One number is the header of SLIKAR, but some judges give a square board in the same way. */
static void
check_square_board (const Builder *self)
{
  QfReading *reading = self->reading;
  gboolean like_board = is_spelled_like_board (self);

  if (like_board && (self->holes != NULL || self->notation->n_states > 2))
    qf_reading_make_board (reading);
  else
    reading->may_be_board = like_board || qf_grid_find_highest (reading->cells) > 1 ||
                            !self->header.puzzle->check_size (self->header.size, NULL);
}

static void
hand_over (Builder *self)
{
  QfReading *reading = self->reading;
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

/* Takes a title, a code fence or a ruler. */
static void
take_decoration (Builder *self, const QfTextRecord *record)
{
  self->reading->lossy = TRUE;
  if (record->kind == QF_RECORD_RULER)
    {
      /* The title above a ruler is the table's heading, so it may be as long as a row. */
      self->has_ruler = TRUE;
      if (self->cells == NULL)
        self->before = (QfTextRecord){ 0 };
    }
  else if (self->cells == NULL)
    self->before = *record;
  else if (self->after.kind == QF_RECORD_END)
    self->after = *record;
}

gboolean
qf_text_read (QfInput *input, const QfNotation *notation, QfReading *reading, GError **error)
{
  g_auto (Builder) self = { .reader.input = input, .notation = notation, .reading = reading };
  QfTextRecord record;

  /* Two states in digits are the usual spelling, which is read much faster. */
  if (notation->n_states > 2 || !qf_notation_is_counting (notation))
    self.reader.cells.notation = notation;
  self.reader.cells.is_latex = qf_markup_has_latex (input);

  for (;;)
    {
      /* Markdown has one ruler, under the first line of the table. */
      self.reader.expects_ruler = !self.has_ruler && self.n_rows <= 1;
      qf_text_record_read (&self.reader, room_for_record (&self), &record);
      if (record.kind == QF_RECORD_END)
        break;
      /* Whatever came before a board's rows, they are no plain grid's title. */
      if (record.kind == QF_RECORD_BOARD && self.cells != NULL)
        return qf_refuse (error, record.place, _ ("a board with other rules follows the grid"));
      if (record.kind == QF_RECORD_BOARD)
        return qf_board_read (input, reading, error);
      if (record.kind != QF_RECORD_CELLS)
        take_decoration (&self, &record);
      else if (!take_cells (&self, &record, error))
        return FALSE;
    }

  if (!check_end (&self, error))
    return FALSE;

  hand_over (&self);
  return TRUE;
}
