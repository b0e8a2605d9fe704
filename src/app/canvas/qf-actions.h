#pragma once

#include "qf-presenter.h"

/* The actions that need no widget. @presenter must outlive them. */
void qf_add_edit_actions (GActionMap *map, QfPresenter *presenter);
void qf_add_view_actions (GActionMap *map, QfPresenter *presenter);

/* Each sets the state of its group's actions, the workspace's own among them. */
void qf_update_edit_actions (GActionMap *map, QfPresenter *presenter);
void qf_update_view_actions (GActionMap *map, QfPresenter *presenter);

static inline GSimpleAction *
qf_find_simple_action (GActionMap *map, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (map, name));
}
