#pragma once

#include "qf-input.h"
#include "qf-notation.h"
#include "qf-rules.h"

/* A text grid is read in three layers: tokens (here), which lie between blanks, separators, quotes
 * and brackets; lines of tokens (qf-text-line.h); and the grid (qf-text.h). No layer keeps the
 * text: cells are packed into bits as they are read. */

typedef enum
{
  QF_CHAR_END,
  QF_CHAR_LINE_END,
  QF_CHAR_BLANK,
  QF_CHAR_TAB,
  QF_CHAR_SEPARATOR,
  QF_CHAR_QUOTE,
  QF_CHAR_OPENER,
  QF_CHAR_CLOSER,
  QF_CHAR_LATEX,  /* a backslash or dollar sign in LaTeX */
  QF_CHAR_LETTER, /* tokens consist of this class and the next */
  QF_CHAR_OTHER,
} QfCharClass;

typedef enum
{
  QF_TOKEN_DIGITS = 1 << 0,  /* cells spelled 0 and 1 */
  QF_TOKEN_MARKS = 1 << 1,   /* cells spelled # and . */
  QF_TOKEN_HOLES = 1 << 2,   /* dashes */
  QF_TOKEN_DECIMAL = 1 << 3, /* one cell spelled like 1.0 */
  QF_TOKEN_INVALID = 1 << 4, /* a character that is not a cell */
  QF_TOKEN_LETTER = 1 << 5,  /* an invalid character that is a letter */
  QF_TOKEN_UNEVEN = 1 << 6,  /* the token's length differs from that of earlier tokens */
  QF_TOKEN_SYMBOLS = 1 << 7, /* cells in the symbols of a QfNotation */
} QfTokenFlags;

#define QF_TOKEN_MIXED (QF_TOKEN_DIGITS | QF_TOKEN_MARKS)

typedef struct
{
  QfTextPosition place;
  guint flags;
  int index;             /* the token's index in its line */
  int first_cell;        /* the index of the token's first cell in its line */
  int length;            /* the number of cells and invalid characters */
  int number;            /* the token's value if it can be a header number, or 0 */
  gunichar invalid_char; /* the first invalid character; mixing 0 and 1 with # and . counts too */
  QfTextPosition invalid_place;
  const QfNotation *notation;
} QfToken;

/* The cells of one line, packed into bits like a grid's row. */
typedef struct
{
  const QfNotation *notation; /* or NULL for the usual spellings */
  gboolean is_latex;
  guint64 *black;
  int capacity; /* in words */
  int length;
  int limit; /* reading stops soon after @length exceeds this */

  /* Enough for a header and the largest board that can have holes. Later holes are dropped. */
  guint64 holes[QF_RULES_MAX_SIDE * QF_RULES_MAX_SIDE / 64 + 1];
  /* Each cell's state if there is a notation. Like @holes, the array has a fixed capacity. */
  guint8 states[QF_RULES_MAX_WIRED_SIDE * QF_RULES_MAX_WIRED_SIDE + 64];
} QfCellBuffer;

QfCharClass qf_char_classify (gunichar c);
/* Like qf_char_classify(), but recognises LaTeX, and treats the notation's symbols as cells. */
QfCharClass qf_cell_buffer_classify (const QfCellBuffer *self, gunichar c);

/* Reads the token that comes next, and adds its cells to @cells. */
QfToken qf_token_read (QfInput *input, QfCellBuffer *cells);
/* Quickly reads further tokens that are one digit with @separator on both sides. Returns how many
 * it read. */
int qf_token_read_singles (QfInput *input, char separator, QfCellBuffer *cells);

/* Sets the error for a token with an invalid character. Returns FALSE. */
gboolean qf_token_refuse (const QfToken *self, GError **error);
gboolean qf_refuse_mixed_spellings (QfTextPosition place, GError **error);
