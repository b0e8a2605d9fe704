#pragma once

#include "qf-input.h"
#include "qf-notation.h"
#include "qf-rules.h"

/* The text of a grid is read in three layers: tokens (here), which are what stands between blanks,
 * separators, quotes and brackets; records (qf-text-record.h), which are the tokens of one row or
 * title; and the grid (qf-text.h). No layer keeps the text: cells are packed as they go by. */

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
  QF_CHAR_LETTER, /* this and the next make up tokens */
  QF_CHAR_OTHER,
} QfCharClass;

typedef enum
{
  QF_TRAIT_DIGITS = 1 << 0,  /* cells spelled 0 and 1 */
  QF_TRAIT_MARKS = 1 << 1,   /* cells spelled # and . */
  QF_TRAIT_HOLES = 1 << 2,   /* dashes */
  QF_TRAIT_DECIMAL = 1 << 3, /* one cell spelled like 1.0 */
  QF_TRAIT_STRAY = 1 << 4,   /* something that is no cell */
  QF_TRAIT_LETTER = 1 << 5,  /* a stray that is a letter */
  QF_TRAIT_UNEVEN = 1 << 6,  /* not as long as the tokens before it; its record sets this */
  QF_TRAIT_SYMBOLS = 1 << 7, /* cells spelled in a notation that was given */
} QfTrait;

#define QF_TRAITS_MIXED (QF_TRAIT_DIGITS | QF_TRAIT_MARKS)

typedef struct
{
  QfPlace place;
  guint traits;
  int index;      /* among the tokens of its record */
  int first_cell; /* among the cells of its record */
  int length;     /* in cells and strays */
  int number;     /* its value if it can be a number in a header, or 0 */
  gunichar stray; /* the first, or the first cell of a second spelling */
  QfPlace stray_place;
  const QfNotation *notation;
} QfToken;

/* The cells of a record, packed as in a grid's row. */
typedef struct
{
  const QfNotation *notation; /* or NULL for the usual spellings */
  gboolean is_latex;
  guint64 *black;
  int capacity; /* in words */
  int length;
  int limit; /* reading stops soon after there are more than this */

  /* Enough for the largest board that can have holes, after a header. Later ones are dropped. */
  guint64 holes[QF_RULES_MAX_SIDE * QF_RULES_MAX_SIDE / 64 + 1];
  /* The same for states, under a notation. */
  guint8 states[QF_RULES_MAX_WIRED_SIDE * QF_RULES_MAX_WIRED_SIDE + 64];
} QfCells;

QfCharClass qf_char_classify (gunichar c);
/* The same, except that a symbol is always part of a token, and never a letter. */
QfCharClass qf_cells_classify (const QfCells *self, gunichar c);

/* Reads the token that comes next, and adds its cells to @cells. */
QfToken qf_token_read (QfInput *input, QfCells *cells);
/* Reads at speed any further tokens that are a single digit with @separator on both sides, and
 * returns their number. */
int qf_token_read_singles (QfInput *input, char separator, QfCells *cells);

/* The error for a token with a stray. Returns FALSE. */
gboolean qf_token_refuse (const QfToken *self, GError **error);
gboolean qf_refuse_mixed_spellings (QfPlace place, GError **error);
