#pragma once

#include "qf-attempt.h"

/* What `stress` prints. */

/* The input, the program's output, a right output and the verdict. */
void qf_report_failure (GString *report, const QfAttempt *failure);
/* One line for the input at @path: ok or failed, the time taken, and any reason. */
void qf_report_test (GString *report, const char *path, const QfAttempt *attempt);
void qf_report_usage (GString *report, QfUsage most);
