#pragma once

#include "qf-workspace.h"

/* The view as a picture, and problem packages; for the window to insert as "export". */
GActionGroup *qf_export_actions_new (QfWorkspace *workspace, QfController *controller);
