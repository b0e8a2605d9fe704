#pragma once

#include "qf-notation.h"

/* Recognises the input files of judges that put several boards in one file. */

typedef enum
{
  QF_BOARDS_UNKNOWN,      /* one board, or no boards at all */
  QF_BOARDS_COUNT_OF_ONE, /* the number 1, and then one board */
  QF_BOARDS_SEVERAL,      /* after a count, or each with a size, a name or a blank line before it */
} QfBoardCount;

/* @text is valid UTF-8. It is the whole file, or only its start if @truncated. Rows are in the
 * symbols of @notation, if that has any. */
QfBoardCount qf_count_boards (const char *text, gboolean truncated, const QfNotation *notation);
/* Like qf_count_boards(), but detects only boards that are separated by blank lines or names. It is
 * safe to call on a text that parses as one grid, whose rows may look like sizes. */
gboolean qf_has_separate_boards (const char *text, gboolean truncated, const QfNotation *notation);
