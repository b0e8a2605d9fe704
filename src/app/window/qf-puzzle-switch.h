#pragma once

#include "qf-opener.h"

/* A window's actions that take the id of a puzzle. "new-blank" starts a blank grid of it.
 * "copy-as" makes an untitled copy of the grid for it, and offers to pad, crop or scale the grid
 * if that puzzle does not allow its size.
 *
 * Signal "copied" (QfDocument *): the copy, for a window of its own. */
#define QF_TYPE_PUZZLE_SWITCH (qf_puzzle_switch_get_type ())
G_DECLARE_FINAL_TYPE (QfPuzzleSwitch, qf_puzzle_switch, QF, PUZZLE_SWITCH, GObject)

/* Adds the actions that switch puzzles to @window, which frees the result when it is disposed. */
QfPuzzleSwitch *qf_puzzle_switch_new (GtkApplicationWindow *window, QfSession *session,
                                      QfOpener *opener);
