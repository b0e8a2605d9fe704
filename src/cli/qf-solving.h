#pragma once

#include "qf-call.h"

/* Solves within --time-limit, with progress on a terminal. Ctrl+C stops a search, which then
 * returns its best answer so far. */
QfSolution *qf_solve_watched (const QfCall *call, const QfProblem *problem, GError **error);

/* Explains on standard error why @solution is unproven, if it is. Returns the exit code. */
int qf_detail_status (const QfSolution *solution);
