#pragma once

#include <math.h>

#include "qf-geometry.h"

/* A place in a picture, where the first pixel spans 0 to 1; or on a board, where the first cell
 * does. */
typedef struct
{
  double x, y;
} QfPoint;

/* Where the cells of a board lie in a picture: a projective map, so a photo may be taken aslant.
 * It goes on past the board's edges. */
typedef struct
{
  QfSize size;
  double map[3][3];
} QfLattice;

/* A place on the board, and where it was seen. */
typedef struct
{
  QfPoint board, picture;
} QfSighting;

/* Rows and columns along the picture's own; @cell is the width and height of one. */
QfLattice qf_lattice_upright (QfSize size, QfPoint origin, QfPoint cell);
/* @corners go clockwise from the top left. Fails unless they make a convex shape in that order. */
gboolean qf_lattice_from_corners (QfSize size, const QfPoint corners[4], QfLattice *lattice);
/* Sets the map by least squares. Fails if the sightings do not settle it. */
gboolean qf_lattice_fit (QfLattice *self, const QfSighting *sightings, int n_sightings);

/* The cells of @part, which may reach outside @self. */
QfLattice qf_lattice_take (const QfLattice *self, QfRect part);
/* The same outline with other rows and columns. */
QfLattice qf_lattice_divide (const QfLattice *self, QfSize size);
QfLattice qf_lattice_scale (const QfLattice *self, double factor);
/* Where @self lies when its picture is laid out by @view, a pixel to a cell. */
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
