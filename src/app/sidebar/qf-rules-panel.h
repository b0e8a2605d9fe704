#pragma once

#include <adwaita.h>

#include "qf-review.h"

/* Chooses the reach, the wrapping and the goal of a document, each as an undo step. It is made to
 * be the child of a popover. */
#define QF_TYPE_RULES_PANEL (qf_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (QfRulesPanel, qf_rules_panel, QF, RULES_PANEL, AdwBin)

/* Call once. */
void qf_rules_panel_set_review (QfRulesPanel *self, QfReview *review);
