#include "oracle.h"

#include "qf-error.h"

QfGrid *
oracle_unpack_4x4 (guint pixels)
{
  QfGrid *grid = qf_grid_new ((QfSize){ 4, 4 });

  for (int i = 0; i < 16; i++)
    qf_grid_set (grid, (QfCell){ i / 4, i % 4 }, pixels >> i & 1);
  return grid;
}

static QfRect
get_quadrant (QfRect area, int quadrant)
{
  int half = area.rows / 2;

  return (QfRect){ area.row + quadrant / 2 * half, area.column + quadrant % 2 * half, half, half };
}

static gboolean
is_filled (const QfGrid *grid, QfRect area, gboolean black)
{
  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      if (qf_grid_get (grid, (QfCell){ row, column }) != black)
        return FALSE;
  return TRUE;
}

static gboolean
is_legal_in (const QfGrid *grid, QfRect area)
{
  if (area.rows == 1)
    return TRUE;

  for (int white = 0; white < 4; white++)
    for (int black = 0; black < 4; black++)
      {
        gboolean legal = is_filled (grid, get_quadrant (area, white), FALSE) &&
                         is_filled (grid, get_quadrant (area, black), TRUE);

        for (int other = 0; legal && other < 4; other++)
          if (other != white && other != black)
            legal = is_legal_in (grid, get_quadrant (area, other));
        if (legal)
          return TRUE;
      }
  return FALSE;
}

gboolean
oracle_is_legal (const QfGrid *painting)
{
  QfSize size = qf_grid_get_size (painting);

  return is_legal_in (painting, (QfRect){ 0, 0, size.rows, size.columns });
}

int
oracle_try_all_4x4 (guint ideal, int *n_best)
{
  static guint16 legal[N_PICTURES_4X4];
  static guint8 bits_in[N_PICTURES_4X4];
  static int n_legal;
  int n_at_distance[17] = { 0 };
  int least = 0;

  if (n_legal == 0)
    for (guint pixels = 0; pixels < N_PICTURES_4X4; pixels++)
      {
        g_autoptr (QfGrid) painting = oracle_unpack_4x4 (pixels);

        bits_in[pixels] = bits_in[pixels / 2] + pixels % 2;
        if (oracle_is_legal (painting))
          legal[n_legal++] = pixels;
      }
  g_assert_cmpint (n_legal, ==, N_LEGAL_4X4);

  for (int i = 0; i < n_legal; i++)
    n_at_distance[bits_in[legal[i] ^ ideal]]++;
  while (n_at_distance[least] == 0)
    least++;

  if (n_best != NULL)
    *n_best = n_at_distance[least];
  return least;
}

int
oracle_count_differences (const QfGrid *a, const QfGrid *b)
{
  QfSize size = qf_grid_get_size (a);
  int count = 0;

  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      count += qf_grid_get (a, (QfCell){ row, column }) != qf_grid_get (b, (QfCell){ row, column });
  return count;
}

OracleResult
oracle_solve (const QfGrid *ideal, QfRect area)
{
  OracleResult result = { 0, G_MAXINT, 0 };
  OracleResult parts[4];

  if (area.rows == 1)
    return (OracleResult){ qf_grid_get (ideal, (QfCell){ area.row, area.column }), 0, 1 };

  for (int i = 0; i < 4; i++)
    {
      parts[i] = oracle_solve (ideal, get_quadrant (area, i));
      result.blacks += parts[i].blacks;
    }

  for (int white = 0; white < 4; white++)
    for (int black = 0; black < 4; black++)
      {
        int cost = parts[white].blacks + area.rows * area.columns / 4 - parts[black].blacks;
        double n_best = 1;

        for (int other = 0; other < 4; other++)
          if (other != white && other != black)
            {
              cost += parts[other].cost;
              n_best *= parts[other].n_best;
            }
        if (white == black || cost > result.cost)
          continue;

        result.n_best = cost < result.cost ? n_best : result.n_best + n_best;
        result.cost = cost;
      }

  /* Only here do different choices give one painting. */
  if (area.rows == 2)
    result.n_best = result.cost == 0 ? 1 : 4;
  return result;
}

QfProblem *
take_as_problem (QfGrid *cells)
{
  QfProblem *problem = qf_problem_new (&qf_slikar, cells, NULL, NULL);

  g_assert_nonnull (problem);
  qf_grid_unref (cells);
  return problem;
}

QfProblem *
generate_problem (const char *name, int side)
{
  g_autoptr (QfProblem) blank = take_as_problem (qf_grid_new ((QfSize){ side, side }));
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());
  g_autoptr (GError) error = NULL;
  QfGrid *cells = qf_puzzle_find_generator (&qf_slikar, name)->generate (blank, rand, &error);

  if (cells != NULL)
    return take_as_problem (cells);

  g_assert_error (error, QF_ERROR, QF_ERROR_USAGE);
  return NULL;
}
