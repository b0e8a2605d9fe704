#pragma once

#include "qf-call.h"
#include "qf-stress.h"

/* Runs @program on the inputs in @folder, and prints a line for each and then the count. The
 * failure in the findings is the first, and is not shrunk.
 *
 * An input that cannot be read is passed over. If the program passes the rest, this then fails. */
QfFindings *qf_test_folder (const QfCall *call, const char *folder, const QfProgram *program,
                            QfControl *control, GError **error);
