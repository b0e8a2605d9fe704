#pragma once

#include <adwaita.h>

#include "qf-review.h"

/* A button for each puzzle. Switching is an undo step that keeps the cells; where the other puzzle
 * has no such size, it offers to pad, crop or scale them. */
#define QF_TYPE_PUZZLE_SWITCH (qf_puzzle_switch_get_type ())
G_DECLARE_FINAL_TYPE (QfPuzzleSwitch, qf_puzzle_switch, QF, PUZZLE_SWITCH, GtkBox)

/* Call once. */
void qf_puzzle_switch_set_review (QfPuzzleSwitch *self, QfReview *review);

/* For the window to add, so that the buttons find it as "win.puzzle". */
GAction *qf_puzzle_switch_get_action (QfPuzzleSwitch *self);
