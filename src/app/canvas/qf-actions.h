#pragma once

#include "qf-view-model.h"

/* The actions that need no widget. @view_model must outlive them. */
void qf_add_edit_actions (GActionMap *map, QfViewModel *view_model);
void qf_add_view_actions (GActionMap *map, QfViewModel *view_model);

/* Each sets the state of its group's actions, the workspace's own among them. */
void qf_update_edit_actions (GActionMap *map, QfViewModel *view_model);
void qf_update_view_actions (GActionMap *map, QfViewModel *view_model);

static inline GSimpleAction *
qf_find_simple_action (GActionMap *map, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (map, name));
}
