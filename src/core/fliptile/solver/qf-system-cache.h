#pragma once

#include "qf-system.h"

/* The linear system of @problem. It uses light chasing where the rules allow, and otherwise
 * elimination, whose last few results are cached. Fails only when cancelled. */
QfSystem *qf_system_obtain (const QfProblem *problem, QfControl *control, GError **error);
