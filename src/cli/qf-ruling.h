#pragma once

#include "qf-comparison.h"

/* How the result of a check reaches the judge that asked for it. Judges run a checker with little
 * memory and no spare processes, so none of this needs a thread. */

/* testlib's exit codes. */
typedef enum
{
  QF_RULING_ACCEPTED,
  QF_RULING_WRONG_ANSWER,
  QF_RULING_WRONG_FORMAT,
  QF_RULING_FAILED,
} QfRuling;

QfRuling qf_ruling_for_verdict (const QfVerdict *verdict);

/* Prints the one line on standard error. */
void qf_ruling_announce (QfRuling ruling, const char *message);
/* The message as a line, or as testlib's XML. */
gboolean qf_ruling_write_report (QfRuling ruling, const char *message, const char *path,
                                 gboolean as_xml, GError **error);
/* Draws a PNG if that can be done, and else leaves no file. It never fails or ends the program. */
void qf_ruling_try_picture (const QfComparison *comparison, const char *path);
