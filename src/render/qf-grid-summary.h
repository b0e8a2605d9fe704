#pragma once

#include "qf-grid.h"

/* A cache of zoomed-out versions of a grid, like a mipmap. At level k a block is 2^k cells a side.
 * Its coverage runs from 0 to QF_COVERAGE_FULL, and is 0 only if none of its cells is on.
 *
 * Fine levels are computed on request, since little of the grid is then visible. Coarse levels are
 * cached for each band of rows, for as long as later grids share that band. */
typedef struct _QfGridSummary QfGridSummary;

#define QF_COVERAGE_BITS 6
#define QF_COVERAGE_FULL (1 << QF_COVERAGE_BITS)
/* At this level a block is one word wide and one band high. */
#define QF_GRID_SUMMARY_MAX_LEVEL 6

QfGridSummary *qf_grid_summary_new (void);
void qf_grid_summary_free (QfGridSummary *self);

void qf_grid_summary_set_grid (QfGridSummary *self, const QfGrid *grid);
/* Computes all cached levels now, rather than when they are first read. */
void qf_grid_summary_complete (QfGridSummary *self);
/* Reuses the cached levels of @other, which is a summary of the same grid, or NULL. */
void qf_grid_summary_reuse (QfGridSummary *self, const QfGridSummary *other);

/* Writes the coverage of one row of blocks: 64 >> @level values for each of the @n_words words. */
void qf_grid_summary_read (QfGridSummary *self, int level, int block_row, int first_word,
                           int n_words, guint8 *coverage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfGridSummary, qf_grid_summary_free)
