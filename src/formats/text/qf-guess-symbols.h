#pragma once

#include "qf-notation.h"

/* Finds the symbols in the lines of @text that look like rows, and puts the symbol most likely to
 * be white first. Returns FALSE if the symbols are the default ones or look like a typing mistake.
 * @text is valid UTF-8. */
gboolean qf_guess_symbols (const char *text, QfNotation *notation);
