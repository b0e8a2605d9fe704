#pragma once

#include "qf-batch.h"
#include "qf-diagram.h"

/* The shapes and colours of the marks on cells. Every mark has its own shape, so none relies on
 * hue. */

/* The colour that replaces a mark in cells too small for its shape. Opacities are from 0 to 1. */
typedef struct
{
  QfColor color;
  double strength; /* the opacity where every cell of a block is marked */
  double least;    /* the opacity where only one cell of many is marked */
  gboolean ringed; /* whether rare marks get a ring around them */
} QfMarkTint;

const QfMarkTint *qf_mark_get_tint (QfMark mark);
/* Returns the colour of a cell that has @mark. @background is the cell's colour without the
 * mark. */
QfColor qf_mark_tint_background (QfMark mark, QfColor background);

/* Paints in a square of side 1 around the origin. With @beside_number, the marks of a flip and of
 * its reach leave room for a number. */
void qf_mark_paint (QfMark mark, const QfBatch *batch, gboolean beside_number);
/* Paints a ring around a marked cell at (@x, @y) that is too small to be noticed. */
void qf_mark_paint_ring (cairo_t *cr, QfMark mark, double x, double y);
