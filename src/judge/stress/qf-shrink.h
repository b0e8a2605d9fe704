#pragma once

#include "qf-attempt.h"

/* Looks for a simpler input on which @program fails as it did in @failure: a smaller one first, and
 * then one with fewer black cells. A timeout or too much memory keeps a smaller input only if that
 * still takes twice the limit.
 *
 * Takes @failure, and returns the simplest that it has found, also
 * when it is cancelled or the program no longer starts. Blocks. */
QfAttempt *qf_shrink (const QfProgram *program, QfAttempt *failure, guint32 seed,
                      QfControl *control);
