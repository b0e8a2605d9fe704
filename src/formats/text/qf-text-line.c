#include "qf-text-line.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-board.h"
#include "qf-markup.h"
#include "qf-text-header.h"

#define LAST_LEADING (QF_LINE_LEADING_TOKENS - 1)

/* The blanks, separators, quotes and brackets between two tokens. */
typedef struct
{
  char separator;  /* one of , ; | and &, or 0 for blanks alone */
  gboolean quoted; /* the separator is inside quotes, as a decimal comma would be */
  int n_separators, n_tabs;
  QfTextPosition place; /* of the second separator or tab if any, else of the first */
  gboolean multiline;   /* the gap contains a line end, so its tabs are indentation */
  int opens;            /* the number of opening brackets */
  gboolean closes, closes_all;
} Gap;

/* The state while one line is parsed. */
typedef struct
{
  QfTextReader *reader;
  QfInput *input;
  QfTextLine *line;
  gboolean has_letter, in_quotes;
  guint later_flags; /* the combined flags of the last leading token and all later ones */
  Gap first_gap, gap;
} LineParser;

static void
note_error (LineParser *self, QfTextPosition place, const char *error)
{
  if (self->line->error != NULL)
    return;

  self->line->error = error;
  self->line->error_place = place;
}

static void
add_to_gap (LineParser *self, QfCharClass class, gunichar c)
{
  Gap *gap = &self->gap;

  switch (class)
    {
    case QF_CHAR_TAB:
      if (!gap->multiline && gap->n_separators == 0 && gap->n_tabs++ < 2)
        gap->place = qf_input_get_position (self->input);
      break;
    case QF_CHAR_SEPARATOR:
      if (gap->n_separators++ < 2)
        gap->place = qf_input_get_position (self->input);
      gap->separator = c;
      gap->quoted = self->in_quotes;
      break;
    case QF_CHAR_QUOTE:
      self->in_quotes = !self->in_quotes;
      break;
    case QF_CHAR_OPENER:
      self->reader->depth += self->reader->depth < G_MAXINT - 1;
      *gap = (Gap){ .opens = MIN (gap->opens + 1, G_MAXSHORT),
                    .closes = gap->closes,
                    .closes_all = gap->closes_all };
      break;
    case QF_CHAR_CLOSER:
      self->reader->depth = MAX (self->reader->depth - 1, 0);
      gap->closes = TRUE;
      gap->closes_all |= self->reader->depth == 0;
      break;
    default:
      break;
    }
}

/* NumPy ends an array with the type of its cells, as in "[0, 1]], dtype=uint8)". */
static void
skip_cell_type (LineParser *self)
{
  if (!self->gap.closes || self->has_letter || self->reader->depth == 0 ||
      !qf_input_looks_at (self->input, "dtype="))
    return;

  while (g_ascii_isgraph (qf_input_peek (self->input)) && *self->input->next != ')')
    self->input->next++;
}

/* Moves to the line's next token, or returns FALSE at the end of the line. */
static gboolean
skip_gap (LineParser *self)
{
  gboolean empty = self->line->n_tokens == 0;
  QfCharClass class;
  gunichar c;

  self->gap = (Gap){ 0 };
  while ((class = qf_cell_buffer_classify (&self->reader->cells,
                                           c = qf_input_peek_char (self->input))) < QF_CHAR_LETTER)
    if (class == QF_CHAR_END)
      return FALSE;
    else if (class == QF_CHAR_LATEX && qf_markup_skip_latex (self->input))
      {
        /* A name such as "A =" may stand before the matrix. */
        self->line->comment |=
            self->has_letter && self->line->longest_run == 0 && self->line->n_fields == 1;
        self->reader->in_line = FALSE;
        return FALSE;
      }
    else if (class != QF_CHAR_LINE_END)
      {
        add_to_gap (self, class, c);
        qf_input_skip_char (self->input);
        skip_cell_type (self);
      }
    /* Inside a list of lists, a row may continue over many lines. */
    else if (!empty && !self->has_letter && !self->gap.closes && self->reader->depth >= 2)
      {
        qf_input_skip_line_end (self->input);
        self->gap.multiline = TRUE;
      }
    else
      {
        self->reader->in_line = FALSE;
        return FALSE;
      }

  /* As in "mat = [[1, 0]" or "array([1, 0]", a title ends where a list of rows begins. */
  if (self->has_letter && self->gap.opens > 1 && !self->gap.closes && class != QF_CHAR_LETTER)
    {
      self->reader->in_line = TRUE;
      self->line->comment = TRUE;
      return FALSE;
    }
  if (empty || self->has_letter || class == QF_CHAR_LETTER ||
      !(self->gap.opens || self->gap.closes))
    return TRUE;

  if (self->gap.closes_all && self->reader->cells.length == 1)
    note_error (self, self->line->place, N_ ("brackets must go around rows, not single cells"));
  self->reader->in_line = TRUE;
  return FALSE;
}

/* A gap is checked only if a token follows it, so trailing separators are allowed. */
static void
check_gap (LineParser *self)
{
  const Gap *gap = &self->gap;
  int n_tokens = self->line->n_tokens;

  if (n_tokens == 1)
    self->first_gap = *gap;

  if (gap->n_separators > (n_tokens > 0 || gap->separator == '|') ||
      (n_tokens > 0 && gap->n_separators == 0 && gap->n_tabs > 1))
    note_error (self, gap->place, N_ ("a cell is empty"));
  else if (gap->separator == ';' && self->reader->depth > 0)
    note_error (
        self, gap->place,
        N_ ("a semicolon inside brackets may separate cells or rows; give each row a line"));
  else if (n_tokens > 1 &&
           (gap->separator != self->first_gap.separator || gap->quoted != self->first_gap.quoted))
    note_error (self, gap->separator != 0 ? gap->place : qf_input_get_position (self->input),
                N_ ("the cells of a row must all be separated in the same way"));
}

static gboolean
separates_fields (const Gap *gap)
{
  return gap->separator != 0 || gap->n_tabs > 0;
}

static void
add_token (LineParser *self, QfToken token)
{
  QfTextLine *line = self->line;

  token.index = line->n_tokens++;
  if (token.index > LAST_LEADING && token.length != line->tokens[LAST_LEADING].length)
    token.flags |= QF_TOKEN_UNEVEN;
  if (token.index <= LAST_LEADING || (token.flags & ~self->later_flags) != 0)
    line->tokens[line->n_stored++] = token;
  if (token.index >= LAST_LEADING)
    self->later_flags |= token.flags;

  self->has_letter |= (token.flags & QF_TOKEN_LETTER) != 0;
  line->n_chars += token.length;
  line->n_fields += token.index == 0 || separates_fields (&self->gap);
  if ((token.flags & QF_TOKEN_INVALID) == 0)
    {
      line->n_single_cells += token.length == 1;
      line->longest_run = MAX (line->longest_run, token.length);
    }
}

/* The fast path for the rest of a row of single digits with the same separator. */
static void
add_singles (LineParser *self)
{
  QfTextLine *line = self->line;
  const Gap *gap = &self->gap;
  int n_singles;

  if (self->later_flags != QF_TOKEN_DIGITS || line->tokens[LAST_LEADING].length != 1 ||
      line->error != NULL || (gap->separator != 0 && gap->quoted != self->in_quotes))
    return;

  n_singles = qf_token_read_singles (self->input,
                                     gap->separator != 0 ? gap->separator
                                     : gap->n_tabs > 0   ? '\t'
                                                         : ' ',
                                     &self->reader->cells);
  line->n_tokens += n_singles;
  line->n_chars += n_singles;
  line->n_fields += separates_fields (gap) ? n_singles : 0;
  line->n_single_cells += n_singles;
}

/* Returns the cell limit for a line whose tokens so far may be a header: enough for the largest
 * grid that the header can describe. */
static int
cells_for_header (const QfTextLine *line)
{
  int numbers[QF_TEXT_HEADER_MAX_NUMBERS] = { line->tokens[0].number, line->tokens[1].number };
  gboolean two_for_sure = numbers[1] > 0 && (line->tokens[1].flags & QF_TOKEN_INVALID) != 0;
  int most = 0;

  for (int n = two_for_sure ? 2 : 1; n <= QF_TEXT_HEADER_MAX_NUMBERS; n++)
    {
      QfTextHeader header = qf_text_header_new (numbers, n);

      if (qf_text_header_check_limit (&header, line->place, NULL))
        most = MAX (most, header.size.rows * header.size.columns);
    }
  return most + QF_GRID_MAX_SIDE;
}

/* A spreadsheet's "#N/A" is not a comment. */
static gboolean
starts_comment (QfInput *input)
{
  return qf_input_looks_at (input, "# ") || qf_input_looks_at (input, "##") ||
         qf_input_looks_at (input, "//");
}

static void
read_tokens (LineParser *self, int max_cells)
{
  QfTextLine *line = self->line;
  QfCellBuffer *cells = &self->reader->cells;

  line->place = qf_input_get_position (self->input);
  line->bracketed = self->reader->depth > 0;
  line->comment = starts_comment (self->input);
  do
    {
      check_gap (self);
      add_token (self, qf_token_read (self->input, cells));
      add_singles (self);
      if (max_cells == QF_LINE_FROM_HEADER && line->n_tokens <= QF_TEXT_HEADER_MAX_NUMBERS &&
          cells->length <= cells->limit)
        cells->limit = cells_for_header (line);
      /* The line can no longer be a valid grid, so read only up to the maximum length of a
       * title. */
      if (self->has_letter || (self->later_flags & QF_TOKEN_INVALID) != 0)
        cells->limit = QF_GRID_MAX_SIDE;
      line->too_long = cells->length > cells->limit;
    }
  while (!line->too_long && skip_gap (self));
}

static gboolean
skip_fence (QfInput *input)
{
  gboolean found = FALSE;

  while (qf_input_peek (input) == ' ')
    input->next++;
  if (qf_input_looks_at (input, "```") || qf_input_looks_at (input, "~~~"))
    for (found = TRUE; qf_input_peek (input) == '`' || qf_input_peek (input) == '~';)
      input->next++;
  return found;
}

static gboolean
skip_ruler (LineParser *self)
{
  const QfNotation *notation = self->reader->cells.notation;
  QfRuler ruler = QF_RULER_NONE;

  if (notation == NULL || qf_notation_find (notation, '-') < 0)
    ruler = qf_markup_peek_ruler (self->input);
  self->line->like_ruler = ruler == QF_RULER_OR_HOLES;
  if (ruler == QF_RULER_NONE || (ruler == QF_RULER_OR_HOLES && !self->reader->expects_ruler))
    return FALSE;

  for (int byte;
       (byte = qf_input_peek (self->input)) != QF_INPUT_END && byte != '\n' && byte != '\r';)
    self->input->next++;
  return TRUE;
}

/* Reads to the end of the line or of the bracketed row. Returns QF_LINE_END for a blank line. */
static QfTextLineKind
read_line (LineParser *self, int max_cells)
{
  QfTextReader *reader = self->reader;
  gboolean starts_line = !reader->in_line;
  gboolean fenced = starts_line && skip_fence (self->input);
  gint64 byte_limit = self->input->limit;
  int depth = reader->depth;

  if (starts_line && skip_ruler (self))
    return QF_LINE_RULER;
  if (!skip_gap (self))
    return fenced ? QF_LINE_FENCE : QF_LINE_END;
  if (g_ascii_isalpha (*self->input->next) && qf_board_comes_next (self->input))
    return QF_LINE_BOARD;

  read_tokens (self, max_cells);
  if (!self->has_letter || !starts_line || reader->cells.length > QF_GRID_MAX_SIDE)
    return QF_LINE_CELLS;

  /* Digits in a title do not raise the byte limit, and brackets count only at the title's end, as
   * in "grid = [". */
  self->input->limit = MIN (self->input->limit, byte_limit);
  reader->depth = MIN (reader->depth, depth + self->gap.opens);
  self->line->comment |= self->gap.opens && self->line->longest_run == 0;
  return fenced ? QF_LINE_FENCE : QF_LINE_TITLE;
}

void
qf_text_line_read (QfTextReader *reader, int max_cells, QfTextLine *line)
{
  QfTextLineKind kind;

  *line = (QfTextLine){ 0 };
  reader->cells.length = 0;
  reader->cells.limit = MAX (max_cells, QF_GRID_MAX_SIDE);
  memset (reader->cells.holes, 0, sizeof reader->cells.holes);

  do
    {
      LineParser parser = { reader, reader->input, line };

      while (qf_input_skip_line_end (reader->input))
        ;
      line->place = qf_input_get_position (reader->input);
      kind = read_line (&parser, max_cells);
    }
  while (kind == QF_LINE_END && qf_input_peek (reader->input) != QF_INPUT_END);
  line->kind = kind;
}

void
qf_text_reader_clear (QfTextReader *reader)
{
  g_clear_pointer (&reader->cells.black, g_free);
}

gboolean
qf_text_line_check_cells (const QfTextLine *self, int first, guint *flags, GError **error)
{
  for (int i = first; i < self->n_stored; i++)
    {
      const QfToken *token = &self->tokens[i];

      if ((token->flags & QF_TOKEN_INVALID) != 0)
        return qf_token_refuse (token, error);

      *flags |= token->flags;
      if ((*flags & QF_TOKEN_MIXED) == QF_TOKEN_MIXED)
        return qf_refuse_mixed_spellings (token->place, error);
    }
  return self->error == NULL || qf_refuse (error, self->error_place, "%s", _ (self->error));
}

const QfToken *
qf_text_line_find_uneven (const QfTextLine *self, int first, int length)
{
  for (int i = first; i < self->n_stored; i++)
    if (self->tokens[i].length != length)
      return &self->tokens[i];
  return NULL;
}

const QfToken *
qf_text_line_find_flag (const QfTextLine *self, QfTokenFlags flag)
{
  for (int i = 0; i < self->n_stored; i++)
    if ((self->tokens[i].flags & flag) != 0)
      return &self->tokens[i];
  return NULL;
}
