#include "qf-batch.h"

QfBatch
qf_batch_make (cairo_t *cr, const QfCellOrigin *origins, guint n_origins)
{
  QfBatch batch = { cr, origins, n_origins };

  cairo_get_matrix (cr, &batch.matrix);
  return batch;
}

void
qf_batch_move_to_cell (const QfBatch *batch, cairo_matrix_t matrix, guint index)
{
  QfCellOrigin offset = batch->origins[index];

  cairo_matrix_transform_distance (&batch->matrix, &offset.x, &offset.y);
  matrix.x0 += offset.x;
  matrix.y0 += offset.y;
  cairo_set_matrix (batch->cr, &matrix);
}

void
qf_batch_paint_copies (const QfBatch *batch, void (*paint) (cairo_t *cr))
{
  cairo_path_t *path = cairo_copy_path (batch->cr);
  cairo_matrix_t matrix;

  cairo_get_matrix (batch->cr, &matrix);
  cairo_new_path (batch->cr);
  for (guint i = 0; i < batch->n_origins; i++)
    {
      qf_batch_move_to_cell (batch, matrix, i);
      cairo_append_path (batch->cr, path);
    }
  cairo_set_matrix (batch->cr, &matrix);
  paint (batch->cr);
  cairo_append_path (batch->cr, path);
  cairo_path_destroy (path);
}

void
qf_batch_fill (const QfBatch *batch, QfColor color, double alpha)
{
  qf_set_color (batch->cr, color, alpha);
  qf_batch_paint_copies (batch, cairo_fill);
}

void
qf_batch_stroke (const QfBatch *batch, QfColor color, double width)
{
  qf_set_color (batch->cr, color, 1);
  cairo_set_line_width (batch->cr, width);
  qf_batch_paint_copies (batch, cairo_stroke);
}

/* The size of an exported file, and the time to write it, depend on the number of points in its
 * paths. A zero-length line with round caps has 2 points, and a circle made of curves has 13. */
void
qf_batch_fill_disc (const QfBatch *batch, QfColor color, double radius)
{
  cairo_move_to (batch->cr, 0, 0);
  cairo_line_to (batch->cr, 0, 0);
  qf_batch_stroke (batch, color, 2 * radius);
  cairo_new_path (batch->cr);
}
