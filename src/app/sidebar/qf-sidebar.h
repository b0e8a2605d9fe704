#pragma once

#include "qf-section.h"

/* The sidebar's main page: the headline, the legend, the answers, the steps and the game. */

#define QF_TYPE_SIDEBAR (qf_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (QfSidebar, qf_sidebar, QF, SIDEBAR, QfSection)

/* The action group that the window inserts as "answer". */
GActionGroup *qf_sidebar_get_actions (QfSidebar *self);
