#include "qf-text-record.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-board.h"
#include "qf-markup.h"
#include "qf-text-header.h"

#define LAST_LEADING (QF_RECORD_LEADING_TOKENS - 1)

/* What stands between two tokens. */
typedef struct
{
  char separator;  /* one of , ; | and &, or 0 for blanks alone */
  gboolean quoted; /* the separator is inside quotes, as a decimal comma would be */
  int n_separators, n_tabs;
  QfPlace place;   /* of its second separator or tab, or else of its first */
  gboolean folded; /* it holds a line end, so its tabs are indentation */
  int opens;       /* how many brackets */
  gboolean closes, closes_all;
} Gap;

/* The reading of one record. */
typedef struct
{
  QfTextReader *reader;
  QfInput *input;
  QfTextRecord *record;
  gboolean lettered, in_quotes;
  guint later_traits; /* of the tokens from the last leading one on */
  Gap first_gap, gap;
} Scan;

static void
note_fault (Scan *self, QfPlace place, const char *fault)
{
  if (self->record->fault != NULL)
    return;

  self->record->fault = fault;
  self->record->fault_place = place;
}

static void
add_to_gap (Scan *self, QfCharClass class, gunichar c)
{
  Gap *gap = &self->gap;

  switch (class)
    {
    case QF_CHAR_TAB:
      if (!gap->folded && gap->n_separators == 0 && gap->n_tabs++ < 2)
        gap->place = qf_input_get_place (self->input);
      break;
    case QF_CHAR_SEPARATOR:
      if (gap->n_separators++ < 2)
        gap->place = qf_input_get_place (self->input);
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
skip_cell_type (Scan *self)
{
  if (!self->gap.closes || self->lettered || self->reader->depth == 0 ||
      !qf_input_looks_at (self->input, "dtype="))
    return;

  while (g_ascii_isgraph (qf_input_peek (self->input)) && *self->input->next != ')')
    self->input->next++;
}

/* Moves to the record's next token, or returns FALSE at its end. */
static gboolean
cross_gap (Scan *self)
{
  gboolean empty = self->record->n_tokens == 0;
  QfCharClass class;
  gunichar c;

  self->gap = (Gap){ 0 };
  while ((class = qf_cells_classify (&self->reader->cells, c = qf_input_peek_char (self->input))) <
         QF_CHAR_LETTER)
    if (class == QF_CHAR_END)
      return FALSE;
    else if (class == QF_CHAR_LATEX && qf_markup_skip_latex (self->input))
      {
        /* A name such as "A =" may stand before the matrix. */
        self->record->comment |=
            self->lettered && self->record->longest_run == 0 && self->record->n_fields == 1;
        self->reader->in_line = FALSE;
        return FALSE;
      }
    else if (class != QF_CHAR_LINE_END)
      {
        add_to_gap (self, class, c);
        qf_input_skip_char (self->input);
        skip_cell_type (self);
      }
    /* Inside a list of lists, a row may be folded over many lines. */
    else if (!empty && !self->lettered && !self->gap.closes && self->reader->depth >= 2)
      {
        qf_input_skip_line_end (self->input);
        self->gap.folded = TRUE;
      }
    else
      {
        self->reader->in_line = FALSE;
        return FALSE;
      }

  /* As in "mat = [[1, 0]" or "array([1, 0]", a title ends where a list of rows begins. */
  if (self->lettered && self->gap.opens > 1 && !self->gap.closes && class != QF_CHAR_LETTER)
    {
      self->reader->in_line = TRUE;
      self->record->comment = TRUE;
      return FALSE;
    }
  if (empty || self->lettered || class == QF_CHAR_LETTER || !(self->gap.opens || self->gap.closes))
    return TRUE;

  if (self->gap.closes_all && self->reader->cells.length == 1)
    note_fault (self, self->record->place, N_ ("brackets must go around rows, not single cells"));
  self->reader->in_line = TRUE;
  return FALSE;
}

/* Only a gap that a token follows is checked, so trailing separators do no harm. */
static void
check_gap (Scan *self)
{
  const Gap *gap = &self->gap;
  int n_tokens = self->record->n_tokens;

  if (n_tokens == 1)
    self->first_gap = *gap;

  if (gap->n_separators > (n_tokens > 0 || gap->separator == '|') ||
      (n_tokens > 0 && gap->n_separators == 0 && gap->n_tabs > 1))
    note_fault (self, gap->place, N_ ("a cell is empty"));
  else if (gap->separator == ';' && self->reader->depth > 0)
    note_fault (
        self, gap->place,
        N_ ("a semicolon inside brackets may separate cells or rows; give each row a line"));
  else if (n_tokens > 1 &&
           (gap->separator != self->first_gap.separator || gap->quoted != self->first_gap.quoted))
    note_fault (self, gap->separator != 0 ? gap->place : qf_input_get_place (self->input),
                N_ ("the cells of a row must all be separated in the same way"));
}

static gboolean
parts_fields (const Gap *gap)
{
  return gap->separator != 0 || gap->n_tabs > 0;
}

static void
add_token (Scan *self, QfToken token)
{
  QfTextRecord *record = self->record;

  token.index = record->n_tokens++;
  if (token.index > LAST_LEADING && token.length != record->kept[LAST_LEADING].length)
    token.traits |= QF_TRAIT_UNEVEN;
  if (token.index <= LAST_LEADING || (token.traits & ~self->later_traits) != 0)
    record->kept[record->n_kept++] = token;
  if (token.index >= LAST_LEADING)
    self->later_traits |= token.traits;

  self->lettered |= (token.traits & QF_TRAIT_LETTER) != 0;
  record->n_chars += token.length;
  record->n_fields += token.index == 0 || parts_fields (&self->gap);
  if ((token.traits & QF_TRAIT_STRAY) == 0)
    {
      record->n_single_cells += token.length == 1;
      record->longest_run = MAX (record->longest_run, token.length);
    }
}

/* The fast path, for tokens that can be no different from those before them. */
static void
add_singles (Scan *self)
{
  QfTextRecord *record = self->record;
  const Gap *gap = &self->gap;
  int n_singles;

  if (self->later_traits != QF_TRAIT_DIGITS || record->kept[LAST_LEADING].length != 1 ||
      record->fault != NULL || (gap->separator != 0 && gap->quoted != self->in_quotes))
    return;

  n_singles = qf_token_read_singles (self->input,
                                     gap->separator != 0 ? gap->separator
                                     : gap->n_tabs > 0   ? '\t'
                                                         : ' ',
                                     &self->reader->cells);
  record->n_tokens += n_singles;
  record->n_chars += n_singles;
  record->n_fields += parts_fields (gap) ? n_singles : 0;
  record->n_single_cells += n_singles;
}

/* Room for the largest grid within the limits that the tokens so far may be the header of. */
static int
cells_for_header (const QfTextRecord *record)
{
  int numbers[QF_TEXT_HEADER_MAX_NUMBERS] = { record->kept[0].number, record->kept[1].number };
  gboolean two_for_sure = numbers[1] > 0 && (record->kept[1].traits & QF_TRAIT_STRAY) != 0;
  int most = 0;

  for (int n = two_for_sure ? 2 : 1; n <= QF_TEXT_HEADER_MAX_NUMBERS; n++)
    {
      QfTextHeader header = qf_text_header_new (numbers, n);

      if (qf_text_header_check_limit (&header, record->place, NULL))
        most = MAX (most, header.size.rows * header.size.columns);
    }
  return most + QF_GRID_MAX_SIDE;
}

/* A spreadsheet's "#N/A" is no comment. */
static gboolean
starts_comment (QfInput *input)
{
  return qf_input_looks_at (input, "# ") || qf_input_looks_at (input, "##") ||
         qf_input_looks_at (input, "//");
}

static void
read_tokens (Scan *self, int max_cells)
{
  QfTextRecord *record = self->record;
  QfCells *cells = &self->reader->cells;

  record->place = qf_input_get_place (self->input);
  record->bracketed = self->reader->depth > 0;
  record->comment = starts_comment (self->input);
  do
    {
      check_gap (self);
      add_token (self, qf_token_read (self->input, cells));
      add_singles (self);
      if (max_cells == QF_RECORD_FROM_HEADER && record->n_tokens <= QF_TEXT_HEADER_MAX_NUMBERS &&
          cells->length <= cells->limit)
        cells->limit = cells_for_header (record);
      /* Once a fault is certain, read on only as far as a title could go. */
      if (self->lettered || (self->later_traits & QF_TRAIT_STRAY) != 0)
        cells->limit = QF_GRID_MAX_SIDE;
      record->too_long = cells->length > cells->limit;
    }
  while (!record->too_long && cross_gap (self));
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
skip_ruler (Scan *self)
{
  const QfNotation *notation = self->reader->cells.notation;
  QfRuler ruler = QF_RULER_NONE;

  if (notation == NULL || qf_notation_find (notation, '-') < 0)
    ruler = qf_markup_peek_ruler (self->input);
  self->record->like_ruler = ruler == QF_RULER_OR_HOLES;
  if (ruler == QF_RULER_NONE || (ruler == QF_RULER_OR_HOLES && !self->reader->expects_ruler))
    return FALSE;

  for (int byte;
       (byte = qf_input_peek (self->input)) != QF_INPUT_END && byte != '\n' && byte != '\r';)
    self->input->next++;
  return TRUE;
}

/* Reads the rest of a line, or up to the next pair of brackets. A blank one is QF_RECORD_END. */
static QfTextRecordKind
read_record (Scan *self, int max_cells)
{
  QfTextReader *reader = self->reader;
  gboolean starts_line = !reader->in_line;
  gboolean fenced = starts_line && skip_fence (self->input);
  gint64 byte_limit = self->input->limit;
  int depth = reader->depth;

  if (starts_line && skip_ruler (self))
    return QF_RECORD_RULER;
  if (!cross_gap (self))
    return fenced ? QF_RECORD_FENCE : QF_RECORD_END;
  if (g_ascii_isalpha (*self->input->next) && qf_board_comes_next (self->input))
    return QF_RECORD_BOARD;

  read_tokens (self, max_cells);
  if (!self->lettered || !starts_line || reader->cells.length > QF_GRID_MAX_SIDE)
    return QF_RECORD_CELLS;

  /* Digits in a title earn it no more room, and its brackets count only as in "grid = [". */
  self->input->limit = MIN (self->input->limit, byte_limit);
  reader->depth = MIN (reader->depth, depth + self->gap.opens);
  self->record->comment |= self->gap.opens && self->record->longest_run == 0;
  return fenced ? QF_RECORD_FENCE : QF_RECORD_TITLE;
}

void
qf_text_record_read (QfTextReader *reader, int max_cells, QfTextRecord *record)
{
  QfTextRecordKind kind;

  *record = (QfTextRecord){ 0 };
  reader->cells.length = 0;
  reader->cells.limit = MAX (max_cells, QF_GRID_MAX_SIDE);
  memset (reader->cells.holes, 0, sizeof reader->cells.holes);

  do
    {
      Scan scan = { reader, reader->input, record };

      while (qf_input_skip_line_end (reader->input))
        ;
      record->place = qf_input_get_place (reader->input);
      kind = read_record (&scan, max_cells);
    }
  while (kind == QF_RECORD_END && qf_input_peek (reader->input) != QF_INPUT_END);
  record->kind = kind;
}

void
qf_text_reader_clear (QfTextReader *reader)
{
  g_clear_pointer (&reader->cells.black, g_free);
}

gboolean
qf_text_record_check_cells (const QfTextRecord *self, int first, guint *traits, GError **error)
{
  for (int i = first; i < self->n_kept; i++)
    {
      const QfToken *token = &self->kept[i];

      if ((token->traits & QF_TRAIT_STRAY) != 0)
        return qf_token_refuse (token, error);

      *traits |= token->traits;
      if ((*traits & QF_TRAITS_MIXED) == QF_TRAITS_MIXED)
        return qf_refuse_mixed_spellings (token->place, error);
    }
  return self->fault == NULL || qf_refuse (error, self->fault_place, "%s", _ (self->fault));
}

const QfToken *
qf_text_record_find_uneven (const QfTextRecord *self, int first, int length)
{
  for (int i = first; i < self->n_kept; i++)
    if (self->kept[i].length != length)
      return &self->kept[i];
  return NULL;
}

const QfToken *
qf_text_record_find_trait (const QfTextRecord *self, QfTrait trait)
{
  for (int i = 0; i < self->n_kept; i++)
    if ((self->kept[i].traits & trait) != 0)
      return &self->kept[i];
  return NULL;
}
