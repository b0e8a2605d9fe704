#pragma once

#include "qf-opener.h"

/* A window's actions whose parameter is the id of a puzzle. "new-blank" starts a blank grid of that
 * puzzle. "copy-as" makes an untitled copy of the grid for that puzzle, and offers to pad, crop or
 * scale the grid if the puzzle does not allow its size. Signal "copied" (QfDocument *): the copy,
 * to be opened in a new window. */
#define QF_TYPE_PUZZLE_SWITCH (qf_puzzle_switch_get_type ())
G_DECLARE_FINAL_TYPE (QfPuzzleSwitch, qf_puzzle_switch, QF, PUZZLE_SWITCH, GObject)

/* Adds the actions that switch puzzles to @window. The returned object is freed when @window is
 * disposed. */
QfPuzzleSwitch *qf_puzzle_switch_new (GtkApplicationWindow *window, QfSession *session,
                                      QfOpener *opener);
