#pragma once

#include <gdk/gdk.h>

#include "qf-problem.h"

/* A grid on the clipboard. Its text takes eight times the memory, so that is written only when
 * someone pastes it, and on a worker. */
#define QF_TYPE_GRID_CONTENT (qf_grid_content_get_type ())
G_DECLARE_FINAL_TYPE (QfGridContent, qf_grid_content, QF, GRID_CONTENT, GdkContentProvider)

GdkContentProvider *qf_grid_content_new_for_problem (const QfProblem *problem);
GdkContentProvider *qf_grid_content_new_for_cells (const QfGrid *cells);

/* NULL if it holds a problem. */
const QfGrid *qf_grid_content_get_cells (QfGridContent *self);
