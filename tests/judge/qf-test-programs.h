#pragma once

#include <glib.h>

/* For tests that run the solvers and the unruly program in programs/. */

/* Puts them on the PATH, and makes the file that unruly locks. Call it before g_test_run(). */
void qf_test_programs_init (void);

/* TRUE if an unruly process has started since the last qf_assert_nothing_running(). */
gboolean qf_test_unruly_has_started (void);
/* TRUE while an unruly process, or any child of one, is alive. */
gboolean qf_test_unruly_is_running (void);
/* Asserts that one has started, and that none is left. */
void qf_assert_nothing_running (void);
