#pragma once

#include "qf-grid.h"

/* The squares of the quadtree, and the painter's choices in them. */

/* A square of the quadtree. Its side is a power of two, and its row and column are multiples of its
 * side. */
typedef struct
{
  int row, column, side;
} QfSquare;

/* Quadrants are numbered in reading order. */
#define QF_N_QUADRANTS 4

/* The painter's choice in a square: one quadrant is white, one is black, and two are cut again. */
typedef struct
{
  guint8 white, black;
  guint8 cut[2];
} QfQuadrantChoice;

#define QF_N_CHOICES 12

/* All choices, sorted by the white quadrant and then by the black one. */
extern const QfQuadrantChoice qf_choices[QF_N_CHOICES];

static inline QfSquare
qf_square_of_grid (const QfGrid *grid)
{
  return (QfSquare){ 0, 0, qf_grid_get_size (grid).rows };
}

static inline QfSquare
qf_square_get_quadrant (QfSquare self, int quadrant)
{
  int half = self.side / 2;

  return (QfSquare){ self.row + (quadrant >> 1) * half, self.column + (quadrant & 1) * half, half };
}

static inline QfRect
qf_square_to_rect (QfSquare self)
{
  return (QfRect){ self.row, self.column, self.side, self.side };
}

/* Returns how many times the side can be halved. */
static inline int
qf_square_get_level (QfSquare self)
{
  return __builtin_ctz (self.side);
}

/* The pixels of a square of side 8 or less, a bit for each in reading order. */
guint64 qf_square_read (QfSquare self, const QfGrid *grid);

/* These functions require the square to be white. */
void qf_square_write (QfSquare self, QfGrid *grid, guint64 pixels);
void qf_square_blacken (QfSquare self, QfGrid *grid);

/* Takes pixels in the format of qf_square_read(). A 2 × 2 square is valid unless all its pixels
 * have the same colour. */
#define QF_TWO_BY_TWO_BLACK 0xf

static inline gboolean
qf_two_by_two_is_legal (guint64 pixels)
{
  return pixels != 0 && pixels != QF_TWO_BY_TWO_BLACK;
}
