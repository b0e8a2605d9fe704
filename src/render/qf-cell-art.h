#pragma once

#include "qf-diagram.h"
#include "qf-palette.h"
#include "qf-viewport.h"

/* How one cell looks, with its marks. Every mark has a shape of its own, so none relies on hue. */

/* All that decides the look of a cell: a bit for each QfMark, and what follows. */
typedef guint QfLook;

#define QF_LOOK_MARK(mark) (1U << (mark))
#define QF_LOOK_HOLE (1U << 16)
#define QF_LOOK_WIRED (1U << 17)
/* Where three numbers of four bits start: the cell's state, how many times its central mark counts,
 * and how far the flip under the pointer would turn it. */
#define QF_LOOK_STATE 18
#define QF_LOOK_TIMES 22
#define QF_LOOK_AMOUNT 26
#define QF_LOOK_BITS 30

typedef struct
{
  QfCellStyle style;
  const QfTheme *theme;
  double scale;    /* device pixels to a unit */
  QfStates states; /* all zeros are white and black */
} QfCellArt;

/* What stands for a mark in cells too small for its shape. Strengths are from 0 to 1. */
typedef struct
{
  QfColor color;
  double strength; /* where every cell is marked */
  double least;    /* where just one of many is */
  gboolean beacon; /* whether a lone one is pointed out */
} QfTint;

QfLook qf_look_at (const QfDiagram *diagram, QfCell cell);
const QfTint *qf_mark_get_tint (QfMark mark);

/* Paints within the rectangle from the origin to (@width, @height). */
void qf_cell_art_paint (const QfCellArt *self, cairo_t *cr, QfLook look, double width,
                        double height);
/* Points out a marked cell at (@x, @y) that is too small to be noticed. */
void qf_paint_beacon (cairo_t *cr, QfMark mark, double x, double y);
/* One marked cell at the origin, for a legend. */
void qf_paint_swatch (cairo_t *cr, QfMark mark, QfCellStyle style, double size,
                      const QfTheme *theme);
