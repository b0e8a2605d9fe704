#pragma once

#include "qf-system.h"

/* The system of @problem, chased where the rules allow and else eliminated. The latest few
 * eliminations are kept for the next job. Fails only when cancelled. */
QfSystem *qf_system_obtain (const QfProblem *problem, QfControl *control, GError **error);
