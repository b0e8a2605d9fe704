#pragma once

#include "qf-workspace.h"

/* Saving and copying the view as a picture; for the window to insert as "export". */
GActionGroup *qf_export_actions_new (QfWorkspace *workspace, QfReview *review);
