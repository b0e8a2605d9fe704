#pragma once

#include <adwaita.h>

#include "review/qf-review.h"

/* Test a Program… and Run Again, for the window to insert as "program". A failing input becomes an
 * edit of the review's document, so undo brings back the grid that was there. */
GActionGroup *qf_tester_actions_new (GtkWindow *window, QfReview *review);
