#pragma once

#include <adwaita.h>

#include "qf-tester.h"

/* The table of tests, and the input and outputs of the selected test. They are side by side, or
 * shown one at a time in a narrow window.
 *
 * Signal "chosen" (QfTestRow *): the user has selected this row. */
#define QF_TYPE_TEST_RESULTS (qf_test_results_get_type ())
G_DECLARE_FINAL_TYPE (QfTestResults, qf_test_results, QF, TEST_RESULTS, AdwBin)

/* Call this whenever the report changes, with the same @report pointer every time. */
void qf_test_results_show (QfTestResults *self, const QfTestReport *report);
void qf_test_results_set_narrow (QfTestResults *self, gboolean narrow);
/* Chooses the row that is @delta rows from the selected one, if there is one. */
void qf_test_results_step (QfTestResults *self, int delta);
void qf_test_results_focus_selected (QfTestResults *self);
