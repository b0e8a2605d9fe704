#pragma once

#include <math.h>

#include "qf-geometry.h"

/* A point in a picture, in pixels, or on a board, in cells. The first pixel or cell spans 0 to
 * 1. */
typedef struct
{
  double x, y;
} QfPoint;

/* The positions of a board's cells in a picture. The map is projective, so a photo may be taken at
 * an angle. The map is also valid outside the board. */
typedef struct
{
  QfSize size;
  double map[3][3];
} QfLattice;

/* A point on the board, and the same point in the picture. */
typedef struct
{
  QfPoint board, picture;
} QfPointPair;

/* A lattice that is parallel to the picture's edges. @cell is the width and height of one cell. */
QfLattice qf_lattice_upright (QfSize size, QfPoint origin, QfPoint cell);
/* @corners go clockwise from the top left. Fails unless they make a convex shape in that order. */
gboolean qf_lattice_from_corners (QfSize size, const QfPoint corners[4], QfLattice *lattice);
/* Sets the map by least squares. Fails if the pairs do not determine it. */
gboolean qf_lattice_fit (QfLattice *self, const QfPointPair *pairs, int n_pairs);

/* Returns the lattice of the cells in @part, which may extend outside @self. */
QfLattice qf_lattice_take (const QfLattice *self, QfRect part);
/* Returns a lattice with the outline of @self, divided into @size rows and columns. */
QfLattice qf_lattice_divide (const QfLattice *self, QfSize size);
QfLattice qf_lattice_scale (const QfLattice *self, double factor);
/* Composes two maps: @self from board to picture, and then @view from picture to screen. */
QfLattice qf_lattice_place (const QfLattice *self, const QfLattice *view);

QfPoint qf_lattice_locate (const QfLattice *self, double column, double row);
QfPoint qf_lattice_get_centre (const QfLattice *self, QfCell cell);
/* The inverse of qf_lattice_locate(). */
QfPoint qf_lattice_find (const QfLattice *self, QfPoint point);
gboolean qf_lattice_contains (const QfLattice *self, QfPoint point);
void qf_lattice_get_corners (const QfLattice *self, QfPoint corners[4]);
/* The width and height of the cell in the middle. */
QfPoint qf_lattice_get_pitch (const QfLattice *self);
gboolean qf_lattice_is_upright (const QfLattice *self);

static inline double
qf_point_distance (QfPoint a, QfPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

typedef enum
{
  QF_SIDE_LEFT,
  QF_SIDE_TOP,
  QF_SIDE_RIGHT,
  QF_SIDE_BOTTOM,
  QF_N_SIDES,
} QfSide;

/* @rect with one side moved outwards by @distance. */
QfRect qf_rect_push (QfRect rect, QfSide side, int distance);
/* The row or column of @rect that lies along @side. */
QfRect qf_rect_get_edge (QfRect rect, QfSide side);
