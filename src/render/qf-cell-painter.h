#pragma once

#include "qf-diagram.h"
#include "qf-marks.h"
#include "qf-viewport.h"

/* Paints cells with their marks, digits and wires. */

/* Everything that decides how a cell is painted: one bit for each QfMark, and the fields below. */
typedef guint QfCellContent;

#define QF_CONTENT_MARK(mark) (1U << (mark))
#define QF_CONTENT_N_MARKS 16
#define QF_CONTENT_HOLE (1U << 16)
#define QF_CONTENT_WIRED (1U << 17)
/* The offsets of three 4-bit numbers: the cell's state, how many times it is flipped, and how many
 * states the flip under the pointer would advance it. */
#define QF_CONTENT_STATE 18
#define QF_CONTENT_TIMES 22
#define QF_CONTENT_AMOUNT 26
#define QF_CONTENT_BITS 30

typedef struct
{
  QfCellStyle style;
  const QfTheme *theme;
  double scale;    /* device pixels per unit */
  QfStates states; /* all zeros means white and black */
} QfCellPainter;

QfCellContent qf_cell_content_at (const QfDiagram *diagram, QfCell cell);

/* Paints within the rectangle from the origin to (@width, @height). */
void qf_cell_painter_paint (const QfCellPainter *self, cairo_t *cr, QfCellContent content,
                            double width, double height);
/* Paints equal cells at @origins, which are in reading order, with a few long paths. It leaves out
 * the grid lines along the top and the left of each pixel. */
void qf_cell_painter_paint_many (const QfCellPainter *self, cairo_t *cr, QfCellContent content,
                                 double width, double height, const QfCellOrigin *origins,
                                 guint n_origins);
/* Fills the current path in the colour of the grid lines. */
void qf_cell_painter_fill_grid_lines (const QfCellPainter *self, cairo_t *cr, double cell_size);
/* Paints one marked cell at the origin, for a legend. */
void qf_paint_swatch (cairo_t *cr, QfMark mark, QfCellStyle style, double size,
                      const QfTheme *theme);
