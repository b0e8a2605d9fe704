#pragma once

#include "qf-attempt.h"

/* Looks for a simpler input on which @program fails as it did in @failure: a smaller one first, and
 * then one with fewer black cells. For a timeout or too much memory, a smaller input is kept only
 * if it still takes twice the limit.
 *
 * Takes ownership of @failure, and returns the simplest failure found, also when cancelled or when
 * the program no longer starts. Blocks. */
QfAttempt *qf_shrink (const QfProgram *program, QfAttempt *failure, guint32 seed,
                      QfControl *control);
