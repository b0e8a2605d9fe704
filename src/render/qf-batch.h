#pragma once

#include "qf-palette.h"

/* The top left corner of a cell. */
typedef struct
{
  double x, y;
} QfCellOrigin;

/* Paints the same path in several cells with one cairo operation, which keeps a PDF or an SVG
 * small. The path is built once, for a cell at (0, 0). */
typedef struct
{
  cairo_t *cr;
  const QfCellOrigin *origins;
  guint n_origins;
  cairo_matrix_t matrix; /* the transformation for the origins */
  QfColor background;    /* the cells' background colour */
} QfBatch;

/* @origins are in the current user space of @cr, and must outlive the batch. */
QfBatch qf_batch_make (cairo_t *cr, const QfCellOrigin *origins, guint n_origins);
/* Sets the transformation to @matrix, moved to the cell at @index. */
void qf_batch_move_to_cell (const QfBatch *batch, cairo_matrix_t matrix, guint index);

/* These three paint a copy of the current path in each cell, and keep the path. */
void qf_batch_paint_copies (const QfBatch *batch, void (*paint) (cairo_t *cr));
void qf_batch_fill (const QfBatch *batch, QfColor color, double alpha);
void qf_batch_stroke (const QfBatch *batch, QfColor color, double width);

/* Paints a disc around the origin. The line cap must be round. */
void qf_batch_fill_disc (const QfBatch *batch, QfColor color, double radius);
