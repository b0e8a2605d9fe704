#pragma once

#include "qf-workspace.h"

/* The actions that export pictures, slides and problem packages. The window inserts them as
 * "export". */
GActionGroup *qf_export_actions_new (QfWorkspace *workspace, QfController *controller);
