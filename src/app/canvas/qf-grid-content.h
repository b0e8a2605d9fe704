#pragma once

#include <gdk/gdk.h>

#include "qf-problem.h"

/* A clipboard content provider for a grid. The text takes eight times the memory of the grid, so it
 * is made only when pasted, on a worker thread. */
#define QF_TYPE_GRID_CONTENT (qf_grid_content_get_type ())
G_DECLARE_FINAL_TYPE (QfGridContent, qf_grid_content, QF, GRID_CONTENT, GdkContentProvider)

GdkContentProvider *qf_grid_content_new_for_problem (const QfProblem *problem);
GdkContentProvider *qf_grid_content_new_for_cells (const QfGrid *cells);

/* Returns NULL if the content is a whole problem rather than cells. */
const QfGrid *qf_grid_content_get_cells (QfGridContent *self);
