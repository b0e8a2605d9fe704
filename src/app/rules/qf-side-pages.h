#pragma once

#include "qf-sidebar.h"

/* The contents of the sidebar: the answer page and, for a puzzle with rules, the rules page with
 * the goal above both. */
#define QF_TYPE_SIDE_PAGES (qf_side_pages_get_type ())
G_DECLARE_FINAL_TYPE (QfSidePages, qf_side_pages, QF, SIDE_PAGES, QfSection)

QfSidebar *qf_side_pages_get_sidebar (QfSidePages *self);
void qf_side_pages_show_goal (QfSidePages *self, gboolean shown);

/* Switches to the answer page whenever @edit_actions change from the wire tool to the pencil. */
void qf_side_pages_follow_tool (QfSidePages *self, GActionGroup *edit_actions);
