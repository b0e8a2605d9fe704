#pragma once

#include "qf-notation.h"

/* A look at the whole of a short text that was refused, for what it may have been meant as. The
 * text is valid UTF-8. */

/* The symbols of the lines that look like rows, with the likeliest to be white first. Returns
 * FALSE if they are the usual ones, or look like a slip of the finger. */
gboolean qf_text_guess_symbols (const char *text, QfNotation *notation);

/* The number of boards, if the text is that number and then the rows of so many; or else 0. */
int qf_text_count_boards (const char *text);
