#pragma once

#include <glib.h>

/* The paths of the test inputs in @folder and the folders inside it, with test2 before test10:
 * files named like “a.in” or “a.in.1”. Fails with QF_ERROR_USAGE if there are none. */
GPtrArray *qf_list_test_inputs (const char *folder, GError **error);
