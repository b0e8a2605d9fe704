#pragma once

#include "qf-comparison.h"

/* Reports the result of a check to the online judge. Judges run a checker with little memory and no
 * spare processes, so these functions need no threads. */

/* testlib's exit codes. */
typedef enum
{
  QF_CHECK_ACCEPTED,
  QF_CHECK_WRONG_ANSWER,
  QF_CHECK_WRONG_FORMAT,
  QF_CHECK_FAILED,
} QfCheckResult;

QfCheckResult qf_check_result_for_verdict (const QfVerdict *verdict);

/* Prints the result as one line on standard error. */
void qf_check_result_print (QfCheckResult result, const char *message);
/* Writes the message to @path, as one line or as testlib's XML. */
gboolean qf_check_result_write_report (QfCheckResult result, const char *message, const char *path,
                                       gboolean as_xml, GError **error);
/* Tries to draw a PNG. On failure it leaves no file, reports no error and never ends the
 * program. */
void qf_check_result_try_picture (const QfComparison *comparison, const char *path);
