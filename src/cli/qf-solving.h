#pragma once

#include "qf-arguments.h"

/* Solves within --time-limit, with progress on a terminal. Ctrl+C stops a search, which then
 * returns its best answer so far. */
QfSolution *qf_solve_watched (const QfArguments *args, const QfProblem *problem, GError **error);

/* Explains on standard error why @solution is unproven, if it is. Returns the exit code. */
int qf_report_status (const QfSolution *solution);
