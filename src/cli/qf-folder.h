#pragma once

#include "qf-call.h"
#include "qf-stress.h"

/* Runs @program on the inputs in @folder and the folders inside it, and prints a line for each and
 * then the count. Inputs are named like “a.in” or “a.in.1”; without any, they are the .txt files
 * that are not named as answers. The failure in the findings is the first, and is not shrunk.
 *
 * An input that cannot be read is passed over. If the program passes the rest, this then fails. */
QfFindings *qf_test_folder (const QfCall *call, const char *folder, const QfProgram *program,
                            QfControl *control, GError **error);
