#pragma once

#include "qf-grade.h"

/* The parts of the text that `stress` prints. The feedback for a graded program uses them too. */

/* The input, the program's output, a right output and the verdict. */
void qf_report_failure (GString *report, const QfAttempt *failure);
/* One line for the test called @name: ok or failed, the time taken, and any reason. */
void qf_report_test (GString *report, const char *name, const QfAttempt *attempt);
/* How many of @n_tests passed, and how the others failed. */
void qf_report_score (GString *report, const QfScore *score, guint n_tests);
/* The most time and memory, if anything ran. */
void qf_report_usage (GString *report, const QfScore *score);

/* The whole report on one program of a class. */
char *qf_report_grade (const QfGrade *grade);
