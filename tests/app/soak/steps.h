#pragma once

#include <adwaita.h>

/* A step is a line of text that says all that it does, so that a log of them can be replayed:
 *
 *   seed N               starts the program's own randomness
 *   window 0|1           opens a window, with or without animations
 *   size W H             resizes the top window; so do the next four act on it
 *   action NAME          activates a detailed action
 *   use CHOICE CONTROL   uses a control; see controls.h
 *   close                asks it to close
 *   destroy              closes it as if Discard were chosen at once
 *   input COMMANDS       sends real input with xdotool
 *   copy TEXT            puts text, with C's escapes, on the clipboard
 *   file NAME TEXT       writes a file in the test's own folder
 *   photo NAME           writes a grey picture there
 *   open NAME            opens one of them
 *   choose [NAME]        is what the file chooser answers from now on
 *   wait MILLISECONDS    runs the main loop */

/* Does nothing, and returns FALSE, if its window or control is not on screen. */
gboolean take_step (const char *step);

/* The newest window that is on screen, or NULL. */
GtkWindow *get_top_window (void);

/* How many answers of Quadflip's own the windows have shown, each of which was judged. */
int count_judged_answers (void);
