#pragma once

#include "qf-opener.h"
#include "qf-sidebar.h"

/* Connects a window's ways of opening to its opener: the actions "new", "open", "open-folder",
 * "open-recent", "open-example" and "import-clipboard", pasting, dropping, and the rows of a
 * folder's table. */
void qf_add_open_actions (QfOpener *opener);
/* Connects the sidebar's actions "open" and "paste", and drops on the sidebar, to @opener. */
void qf_add_answer_actions (QfOpener *opener, QfSidebar *sidebar);
