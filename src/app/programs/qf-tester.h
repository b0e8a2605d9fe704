#pragma once

#include <adwaita.h>

#include "qf-review.h"

/* Test a Program… and Run Again, for the window to insert as "program".
 *
 * Signal "found" (QfProblem *): a program fails on this input. Once the review's document has been
 * reset to it, the program's answer joins the review. */
GActionGroup *qf_tester_actions_new (GtkWindow *window, QfReview *review);
