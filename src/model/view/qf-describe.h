#pragma once

#include "qf-view-model.h"

/* The cell under the pointer or the cursor in words, with its colour and its mark; or NULL if there
 * is no such cell. */
char *qf_describe_spot (QfViewModel *view_model);

/* A few words on what the pointer can do now. */
const char *qf_describe_use (QfViewModel *view_model);

/* What to do with a grid that nobody has drawn on yet; or NULL for any other. */
const char *qf_describe_blank (QfViewModel *view_model);

/* What stands over a pane, and is its accessible name. */
const char *qf_describe_pane (const QfPane *pane);
