#pragma once

#include "qf-grade.h"

/* The parts of the text that `stress` prints. The feedback for a graded program uses them too. */

/* Appends the input, the program's output, a correct output and the verdict. */
void qf_report_failure (GString *report, const QfAttempt *failure);
/* Appends one line for the test called @name: ok or failed, the time taken, and any reason. */
void qf_report_test (GString *report, const char *name, const QfAttempt *attempt);
/* Appends how many of @n_tests passed, and how the others failed. */
void qf_report_score (GString *report, const QfScore *score, guint n_tests);
/* Appends the maximum time and memory used, if any test ran. */
void qf_report_usage (GString *report, const QfScore *score);

/* Returns the full report on one graded program. */
char *qf_report_grade (const QfGrade *grade);
