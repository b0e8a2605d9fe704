#pragma once

#include <adwaita.h>

#include "qf-review.h"

/* The window's header bar: the title, the menus, and buttons for the window's actions. */
#define QF_TYPE_HEADER_BAR (qf_header_bar_get_type ())
G_DECLARE_FINAL_TYPE (QfHeaderBar, qf_header_bar, QF, HEADER_BAR, AdwBin)

/* Call once, when it is in its window. It keeps that window's title too, and gives it the action
 * "puzzle". */
void qf_header_bar_set_review (QfHeaderBar *self, QfReview *review);
