#pragma once

#include "qf-sidebar.h"

/* What stands beside the grid: the answer, and for a puzzle that has rules, a second page for them
 * and the goal above both. */
#define QF_TYPE_SIDE_PAGES (qf_side_pages_get_type ())
G_DECLARE_FINAL_TYPE (QfSidePages, qf_side_pages, QF, SIDE_PAGES, QfSection)

QfSidebar *qf_side_pages_get_sidebar (QfSidePages *self);
void qf_side_pages_show_goal (QfSidePages *self, gboolean shown);

/* Turns to the answer whenever the wire tool of these actions is put down. */
void qf_side_pages_follow_tool (QfSidePages *self, GActionGroup *edit_actions);
