#pragma once

#include "qf-text-token.h"

/* Splits a text into logical lines. A logical line is a line that is not blank, or one bracketed
 * row. It holds a row, a header, a title, or a whole grid. */

typedef enum
{
  QF_LINE_END,
  QF_LINE_CELLS, /* cells or a header, possibly with errors */
  QF_LINE_TITLE,
  QF_LINE_FENCE,
  QF_LINE_RULER, /* the ruler of a table, such as |---|---| */
  QF_LINE_BOARD, /* a line of the board format comes next; it has not been read */
} QfTextLineKind;

/* A line always stores this many leading tokens: a header's two numbers and the first cells. */
#define QF_LINE_LEADING_TOKENS 3
#define QF_LINE_MAX_TOKENS (QF_LINE_LEADING_TOKENS + 8)

typedef struct
{
  QfTextLineKind kind;
  QfTextPosition place;
  int n_tokens;

  /* The leading tokens, and each later token that is the first to have a particular flag. The first
   * invalid token is thus always stored, whether or not the line starts with a header. */
  QfToken tokens[QF_LINE_MAX_TOKENS];
  int n_stored;

  gboolean bracketed;
  gboolean like_ruler; /* the line is |-|-|, but was read as holes */
  gboolean too_long;   /* reading stopped at the limit on cells */
  const char *error;   /* an untranslated message about bad separators or brackets, or NULL */
  QfTextPosition error_place;

  /* The fields below distinguish a title from a row with a typing mistake. */
  gboolean comment; /* the line starts with # or //, or only names the list that it opens */
  int n_fields;     /* the number of spreadsheet fields, which may contain spaces */
  int n_chars, n_single_cells, longest_run;
} QfTextLine;

typedef struct
{
  QfInput *input;
  QfCellBuffer cells; /* the cells of the line that was read last */
  int depth;          /* the number of open brackets */
  gboolean in_line;
  gboolean expects_ruler; /* the next line |-|-| is a ruler and not a row of holes */
} QfTextReader;

/* A value for @max_cells: allow one row, or the whole grid if the line starts with its header. */
#define QF_LINE_FROM_HEADER 0

void qf_text_line_read (QfTextReader *reader, int max_cells, QfTextLine *line);
void qf_text_reader_clear (QfTextReader *reader);

/* Checks that the tokens from index @first on are cells with valid separators, in the same spelling
 * as @flags. Adds their flags to @flags. */
gboolean qf_text_line_check_cells (const QfTextLine *self, int first, guint *flags, GError **error);
/* Returns the first token from index @first on whose length is not @length, or NULL. */
const QfToken *qf_text_line_find_uneven (const QfTextLine *self, int first, int length);
/* The first token with @flag, or NULL. */
const QfToken *qf_text_line_find_flag (const QfTextLine *self, QfTokenFlags flag);
