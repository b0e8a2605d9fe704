#pragma once

/* Takes the place of the desktop's file chooser, by the linker's --wrap. GTK's own would lead out
 * of the test's folders, and does not survive being closed as fast as the monkey does it. */

/* It answers with this file of the test's folder; with “*”, what it was asked to suggest; and with
 * an empty @name, that it was cancelled. */
void set_chosen_file (const char *name);
