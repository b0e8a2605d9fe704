#pragma once

#include "qf-view-model.h"

/* Describes the cell under the pointer or the cursor, with its colour and its mark. Returns NULL if
 * there is no such cell. */
char *qf_describe_active_cell (QfViewModel *view_model);

/* Returns a short hint for the status line about what the pointer does now. */
const char *qf_describe_use (QfViewModel *view_model);

/* A hint on how to start with a blank grid that was never edited; NULL for any other grid. */
const char *qf_describe_blank (QfViewModel *view_model);

/* The title of a pane, which is also its accessible name. */
const char *qf_describe_pane (const QfPane *pane);
