#include "qf-lattice.h"

/* The map is a 3x3 matrix whose last element is fixed at 1. */
#define N_UNKNOWNS 8

QfLattice
qf_lattice_upright (QfSize size, QfPoint origin, QfPoint cell)
{
  return (QfLattice){ size, { { cell.x, 0, origin.x }, { 0, cell.y, origin.y }, { 0, 0, 1 } } };
}

/* Gauss-Jordan elimination. Normal equations need no pivoting. */
static gboolean
solve (double system[N_UNKNOWNS][N_UNKNOWNS + 1])
{
  for (int i = 0; i < N_UNKNOWNS; i++)
    {
      double pivot = system[i][i];

      if (!(pivot > 1e-7))
        return FALSE;

      for (int k = 0; k <= N_UNKNOWNS; k++)
        system[i][k] /= pivot;
      for (int j = 0; j < N_UNKNOWNS; j++)
        for (int k = N_UNKNOWNS; j != i && k >= i; k--)
          system[j][k] -= system[j][i] * system[i][k];
    }
  return TRUE;
}

gboolean
qf_lattice_fit (QfLattice *self, const QfPointPair *pairs, int n_pairs)
{
  double system[N_UNKNOWNS][N_UNKNOWNS + 1] = { 0 };

  for (int i = 0; i < n_pairs; i++)
    {
      QfPoint b = pairs[i].board;
      QfPoint p = pairs[i].picture;
      double equations[2][N_UNKNOWNS + 1] = {
        { b.x, b.y, 1, 0, 0, 0, -b.x * p.x, -b.y * p.x, p.x },
        { 0, 0, 0, b.x, b.y, 1, -b.x * p.y, -b.y * p.y, p.y },
      };

      for (int j = 0; j < N_UNKNOWNS; j++)
        for (int k = 0; k <= N_UNKNOWNS; k++)
          system[j][k] += equations[0][j] * equations[0][k] + equations[1][j] * equations[1][k];
    }
  if (!solve (system))
    return FALSE;

  for (int i = 0; i < N_UNKNOWNS; i++)
    self->map[i / 3][i % 3] = system[i][N_UNKNOWNS];
  self->map[2][2] = 1;
  return TRUE;
}

gboolean
qf_lattice_from_corners (QfSize size, const QfPoint corners[4], QfLattice *lattice)
{
  QfPointPair pairs[4];
  QfLattice fitted = { size };

  for (int i = 0; i < 4; i++)
    {
      QfPoint a = corners[i];
      QfPoint b = corners[(i + 1) % 4];
      QfPoint c = corners[(i + 2) % 4];

      if (!((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) >= 1))
        return FALSE;
      pairs[i] =
          (QfPointPair){ { i == 1 || i == 2 ? size.columns : 0, i >= 2 ? size.rows : 0 }, a };
    }

  if (corners[0].y == corners[1].y && corners[1].x == corners[2].x &&
      corners[2].y == corners[3].y && corners[3].x == corners[0].x)
    fitted = qf_lattice_upright (size, corners[0],
                                 (QfPoint){ (corners[2].x - corners[0].x) / size.columns,
                                            (corners[2].y - corners[0].y) / size.rows });
  else if (!qf_lattice_fit (&fitted, pairs, 4))
    return FALSE;

  *lattice = fitted;
  return TRUE;
}

QfLattice
qf_lattice_take (const QfLattice *self, QfRect part)
{
  QfLattice taken = *self;

  taken.size = (QfSize){ part.rows, part.columns };
  for (int i = 0; i < 3; i++)
    taken.map[i][2] += self->map[i][0] * part.column + self->map[i][1] * part.row;
  return taken;
}

QfLattice
qf_lattice_divide (const QfLattice *self, QfSize size)
{
  QfLattice divided = *self;

  divided.size = size;
  for (int i = 0; i < 3; i++)
    {
      divided.map[i][0] *= (double) self->size.columns / size.columns;
      divided.map[i][1] *= (double) self->size.rows / size.rows;
    }
  return divided;
}

QfLattice
qf_lattice_place (const QfLattice *self, const QfLattice *view)
{
  QfLattice placed = { self->size };

  for (int i = 0; i < 9; i++)
    for (int k = 0; k < 3; k++)
      placed.map[i / 3][i % 3] += view->map[i / 3][k] * self->map[k][i % 3];
  return placed;
}

QfLattice
qf_lattice_scale (const QfLattice *self, double factor)
{
  QfLattice view = qf_lattice_upright (self->size, (QfPoint){ 0, 0 }, (QfPoint){ factor, factor });

  return qf_lattice_place (self, &view);
}

QfPoint
qf_lattice_locate (const QfLattice *self, double column, double row)
{
  const double (*m)[3] = self->map;
  /* A point beyond the horizon is mapped far outside the picture. */
  double nearness = 1 / MAX (m[2][0] * column + m[2][1] * row + m[2][2], 1e-6);

  return (QfPoint){ (m[0][0] * column + m[0][1] * row + m[0][2]) * nearness,
                    (m[1][0] * column + m[1][1] * row + m[1][2]) * nearness };
}

QfPoint
qf_lattice_get_centre (const QfLattice *self, QfCell cell)
{
  return qf_lattice_locate (self, cell.column + 0.5, cell.row + 0.5);
}

QfPoint
qf_lattice_find (const QfLattice *self, QfPoint point)
{
  double x[3], y[3];
  double determinant;

  for (int i = 0; i < 3; i++)
    {
      x[i] = self->map[0][i] - point.x * self->map[2][i];
      y[i] = self->map[1][i] - point.y * self->map[2][i];
    }
  determinant = x[0] * y[1] - x[1] * y[0];
  if (determinant == 0)
    return (QfPoint){ -1, -1 };
  return (QfPoint){ (x[1] * y[2] - x[2] * y[1]) / determinant,
                    (x[2] * y[0] - x[0] * y[2]) / determinant };
}

gboolean
qf_lattice_contains (const QfLattice *self, QfPoint point)
{
  QfPoint place = qf_lattice_find (self, point);

  return place.x > 0 && place.x < self->size.columns && place.y > 0 && place.y < self->size.rows;
}

void
qf_lattice_get_corners (const QfLattice *self, QfPoint corners[4])
{
  for (int i = 0; i < 4; i++)
    corners[i] = qf_lattice_locate (self, i == 1 || i == 2 ? self->size.columns : 0,
                                    i >= 2 ? self->size.rows : 0);
}

QfPoint
qf_lattice_get_pitch (const QfLattice *self)
{
  double x = self->size.columns / 2.0;
  double y = self->size.rows / 2.0;

  return (QfPoint){
    qf_point_distance (qf_lattice_locate (self, x - 0.5, y), qf_lattice_locate (self, x + 0.5, y)),
    qf_point_distance (qf_lattice_locate (self, x, y - 0.5), qf_lattice_locate (self, x, y + 0.5)),
  };
}

gboolean
qf_lattice_is_upright (const QfLattice *self)
{
  return self->map[0][1] == 0 && self->map[1][0] == 0 && self->map[2][0] == 0 &&
         self->map[2][1] == 0;
}

QfRect
qf_rect_push (QfRect rect, QfSide side, int distance)
{
  rect.column -= side == QF_SIDE_LEFT ? distance : 0;
  rect.row -= side == QF_SIDE_TOP ? distance : 0;
  *(side == QF_SIDE_LEFT || side == QF_SIDE_RIGHT ? &rect.columns : &rect.rows) += distance;
  return rect;
}

QfRect
qf_rect_get_edge (QfRect rect, QfSide side)
{
  int depth = side == QF_SIDE_LEFT || side == QF_SIDE_RIGHT ? rect.columns : rect.rows;

  return qf_rect_push (rect, (side + 2) % QF_N_SIDES, 1 - depth);
}
