#pragma once

#include "qf-presenter.h"

/* The actions that need no widget. @presenter must outlive them.
 *
 * Each function also enables and disables the workspace's own actions, so add those first. */
void qf_add_edit_actions (GActionMap *map, QfPresenter *presenter);
void qf_add_view_actions (GActionMap *map, QfPresenter *presenter);

static inline GSimpleAction *
qf_find_simple_action (GActionMap *map, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (map, name));
}
