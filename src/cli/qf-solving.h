#pragma once

#include "qf-call.h"

/* Solves within the call's time limit, with progress on a terminal. Ctrl+C ends a search, which
 * then gives the best that it has. */
QfSolution *qf_solve_watched (const QfCall *call, const QfProblem *problem, GError **error);

/* Says on standard error what an unproven solution lacks. Returns the exit code for it. */
int qf_detail_status (const QfSolution *solution);
