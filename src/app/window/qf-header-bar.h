#pragma once

#include <adwaita.h>

#include "qf-session.h"

/* The window's header bar: the title, the menus, and buttons for the window's actions. */
#define QF_TYPE_HEADER_BAR (qf_header_bar_get_type ())
G_DECLARE_FINAL_TYPE (QfHeaderBar, qf_header_bar, QF, HEADER_BAR, AdwBin)

/* Call once, when the window leaves its start page. The header bar then updates the window's title
 * too. */
void qf_header_bar_set_session (QfHeaderBar *self, QfSession *session);
/* A narrow header bar moves most of its buttons into the menu. */
void qf_header_bar_set_narrow (QfHeaderBar *self, gboolean narrow);
/* Shows the goal of the board in place of the puzzle's name. */
void qf_header_bar_show_goal (QfHeaderBar *self, gboolean shown);
