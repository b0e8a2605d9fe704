#pragma once

#include "qf-input.h"

/* The markup around a grid that was copied from a Markdown table or a LaTeX matrix. */

typedef enum
{
  QF_RULER_NONE,
  QF_RULER_CERTAIN,  /* such as |---|:-:| or +---+---+ */
  QF_RULER_OR_HOLES, /* such as |-|-|, where each dash could also be a hole */
} QfRuler;

/* Tells whether the next line is a table's ruler (a horizontal separator line), without consuming
 * it. */
QfRuler qf_markup_peek_ruler (QfInput *input);

/* Tells whether the next few kilobytes hold a LaTeX matrix. */
gboolean qf_markup_has_latex (QfInput *input);
/* Skips the next LaTeX command if it only frames the matrix or ends a row, as \begin{pmatrix} and
 * \\ do. Returns FALSE if anything else comes next. */
gboolean qf_markup_skip_latex (QfInput *input);

/* Returns a copy of @text, which is valid UTF-8, without rulers and LaTeX commands. */
char *qf_markup_strip (const char *text);
