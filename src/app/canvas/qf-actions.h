#pragma once

#include "qf-view-model.h"

/* These functions add the actions that need no widget. @view_model must outlive the actions. */
void qf_add_edit_actions (GActionMap *map, QfViewModel *view_model);
void qf_add_view_actions (GActionMap *map, QfViewModel *view_model);

/* Each function updates the state of one action group, including the actions that the workspace
 * added to it. */
void qf_update_edit_actions (GActionMap *map, QfViewModel *view_model);
void qf_update_view_actions (GActionMap *map, QfViewModel *view_model);

static inline GSimpleAction *
qf_find_simple_action (GActionMap *map, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (map, name));
}
