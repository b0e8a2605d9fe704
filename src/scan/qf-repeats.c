#include "qf-repeats.h"

#define MAX_SEEDS 2500
/* Limits the work. Text makes many groups of equal blobs, but they are small and so are tried
 * last. */
#define MAX_GATHERED 10000
/* The maximum distance to a neighbour, as a multiple of the blob's size. */
#define MAX_STEP 6
#define SIZE_SLACK 0.2
/* How far a blob may be from its expected position, in steps. Photos need this much. */
#define STEP_SLACK 0.16

#define MAP_SIDE (2 * QF_SCAN_MAX_SIDE + 1)

typedef struct
{
  QfCell cell; /* counted from the seed */
  const QfBlob *blob;
} Member;

typedef struct
{
  const QfBlobs *blobs;
  GArray *proposals;
  QfPoint *tried; /* for each blob, the pitches of the last two groups that it was in */
  guint *taken;   /* for each cell around the seed, the last group that examined it */
  guint n_groups, n_gathered;

  QfPoint across, down;
  GArray *members;
} Search;

typedef struct
{
  const QfBlob *from;
  gboolean down;
} StepQuery;

typedef struct
{
  QfPoint centre, size;
} Prediction;

static double
get_size_difference (const QfBlob *blob, QfPoint size)
{
  return fabs (blob->size.x - size.x) + fabs (blob->size.y - size.y);
}

static double
get_step_cost (const QfBlob *blob, gconstpointer data)
{
  const StepQuery *query_data = data;
  double x = fabs (blob->centre.x - query_data->from->centre.x);
  double y = fabs (blob->centre.y - query_data->from->centre.y);
  double along = query_data->down ? y : x;
  double aside = query_data->down ? x : y;

  if (along < 0.9 * (query_data->down ? query_data->from->size.y : query_data->from->size.x) ||
      aside > 0.25 * along)
    return -1;
  return along + 4 * aside + get_size_difference (blob, query_data->from->size);
}

/* The step to the nearest blob of the same size in the row or the column, or zeros. */
static QfPoint
find_step (const QfBlobs *blobs, const QfBlob *seed, gboolean down)
{
  double side = MAX (seed->size.x, seed->size.y);
  QfPoint reach = { down ? side / 2 : MAX_STEP * side, down ? MAX_STEP * side : side / 2 };
  QfBlobQuery query = qf_blob_query (seed->centre, reach, seed->size, SIZE_SLACK);
  StepQuery query_data = { seed, down };
  const QfBlob *next;
  QfPoint step;

  query.get_cost = get_step_cost;
  query.data = &query_data;
  next = qf_blobs_pick (blobs, &query);
  if (next == NULL)
    return (QfPoint){ 0 };

  step = (QfPoint){ next->centre.x - seed->centre.x, next->centre.y - seed->centre.y };
  return step.x + step.y > 0 ? step : (QfPoint){ -step.x, -step.y };
}

static double
get_deviation (const QfBlob *blob, gconstpointer data)
{
  const Prediction *expected = data;

  return 2 * qf_point_distance (blob->centre, expected->centre) +
         get_size_difference (blob, expected->size);
}

static void
visit (Search *self, Member from, int rows, int columns)
{
  QfCell cell = { from.cell.row + rows, from.cell.column + columns };
  Prediction expected = {
    { from.blob->centre.x + columns * self->across.x + rows * self->down.x,
      from.blob->centre.y + columns * self->across.y + rows * self->down.y },
    g_array_index (self->members, Member, 0).blob->size,
  };
  QfPoint reach = { STEP_SLACK * MIN (self->across.x, 1.5 * expected.size.x),
                    STEP_SLACK * MIN (self->down.y, 1.5 * expected.size.y) };
  QfBlobQuery query;
  Member member = { cell };
  guint *taken;

  if (MAX (ABS (cell.row), ABS (cell.column)) > QF_SCAN_MAX_SIDE)
    return;

  taken = self->taken + (cell.row + QF_SCAN_MAX_SIDE) * MAP_SIDE + cell.column + QF_SCAN_MAX_SIDE;
  if (*taken == self->n_groups)
    return;

  query = qf_blob_query (expected.centre, reach, expected.size, 1.5 * SIZE_SLACK);
  query.get_cost = get_deviation;
  query.data = &expected;
  member.blob = qf_blobs_pick (self->blobs, &query);
  /* An adjacent member predicts the position best, so if it finds a cell empty, that cell is not
   * tried again. */
  if (member.blob != NULL || ABS (rows) + ABS (columns) == 1)
    *taken = self->n_groups;
  if (member.blob != NULL)
    g_array_append_val (self->members, member);
}

/* Collects the blobs that repeat @seed. Each blob predicts the positions of its neighbours, so the
 * group can follow perspective. */
static void
gather (Search *self, const QfBlob *seed)
{
  static const QfCell directions[] = { { 0, 1 }, { 1, 0 },  { 0, -1 },  { -1, 0 },
                                       { 1, 1 }, { 1, -1 }, { -1, -1 }, { -1, 1 },
                                       { 0, 2 }, { 2, 0 },  { 0, -2 },  { -2, 0 } };
  Member first = { { 0, 0 }, seed };

  self->taken[MAP_SIDE * MAP_SIDE / 2] = ++self->n_groups;
  g_array_set_size (self->members, 0);
  g_array_append_val (self->members, first);
  for (guint i = 0; i < self->members->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (directions); j++)
      visit (self, g_array_index (self->members, Member, i), directions[j].row,
             directions[j].column);
}

/* Fits a straight line to the pairs along one axis. @pitch is kept if they do not determine it. */
static void
fit_axis (const QfPointPair *pairs, int n, gboolean down, double *origin, double *pitch)
{
  double board = 0, picture = 0, squares = 0, products = 0;

  for (int i = 0; i < n; i++)
    {
      double b = down ? pairs[i].board.y : pairs[i].board.x;
      double p = down ? pairs[i].picture.y : pairs[i].picture.x;

      board += b;
      picture += p;
      squares += b * b;
      products += b * p;
    }
  if (n * squares - board * board > 0.1)
    *pitch = (n * products - board * picture) / (n * squares - board * board);
  *origin = (picture - *pitch * board) / n;
}

static gboolean
fit_upright (QfLattice *lattice, const QfPointPair *pairs, int n)
{
  fit_axis (pairs, n, FALSE, &lattice->map[0][2], &lattice->map[0][0]);
  fit_axis (pairs, n, TRUE, &lattice->map[1][2], &lattice->map[1][1]);
  return lattice->map[0][0] >= 3 && lattice->map[1][1] >= 3;
}

static double
get_error (const QfLattice *lattice, QfPointPair pair)
{
  return qf_point_distance (qf_lattice_locate (lattice, pair.board.x, pair.board.y), pair.picture);
}

/* Fits repeatedly, dropping the worst pairs, until all are within @slack. Moves the remaining pairs
 * to the front and returns their number, or 0 if fewer than @least remain. */
static int
fit_most (gboolean (*fit) (QfLattice *, const QfPointPair *, int), QfLattice *lattice,
          QfPointPair *pairs, int n, double slack, double least)
{
  while (n >= least && fit (lattice, pairs, n))
    {
      double worst = 0;
      int n_kept = 0;

      for (int i = 0; i < n; i++)
        worst = MAX (worst, get_error (lattice, pairs[i]));
      if (worst <= slack)
        return n;

      for (int i = 0; i < n; i++)
        if (get_error (lattice, pairs[i]) <= MAX (slack, 0.75 * worst))
          {
            QfPointPair kept = pairs[i];

            pairs[i] = pairs[n_kept];
            pairs[n_kept++] = kept;
          }
      n = n_kept;
    }
  return 0;
}

static void
propose (Search *self, const QfLattice *lattice, const QfPointPair *pairs, int n, double weight)
{
  QfPoint tile = g_array_index (self->members, Member, 0).blob->size;
  QfCell first = { G_MAXINT, G_MAXINT };
  QfCell last = { G_MININT, G_MININT };
  QfLatticeProposal proposal;
  QfRect range;

  if (n < 2)
    return;

  for (int i = 0; i < n; i++)
    {
      QfCell cell = { floor (pairs[i].board.y), floor (pairs[i].board.x) };

      first = (QfCell){ MIN (first.row, cell.row), MIN (first.column, cell.column) };
      last = (QfCell){ MAX (last.row, cell.row), MAX (last.column, cell.column) };
    }
  range = qf_rect_spanning (first, last);

  /* Small or sparse groups often occur by chance, and huge groups in textures, so both get a lower
   * weight. */
  weight *= n * MIN (n - 1.8, 4 * sqrt (n)) / (range.rows * range.columns);
  /* If a board is too large, a part of it is enough to report the problem. */
  range.rows = MIN (range.rows, QF_SCAN_MAX_SIDE);
  range.columns = MIN (range.columns, QF_SCAN_MAX_SIDE);
  proposal =
      (QfLatticeProposal){ qf_lattice_take (lattice, range), tile, weight * tile.x * tile.y };
  g_array_append_val (self->proposals, proposal);
}

static void
try_steps (Search *self, const QfBlob *seed, QfPoint across, QfPoint down)
{
  QfPoint pitch = { across.x, down.y };
  QfLattice lattice = qf_lattice_upright ((QfSize){ 1, 1 }, seed->centre, pitch);
  double side = MIN (pitch.x, pitch.y);
  g_autofree QfPointPair *pairs = NULL;
  int n, n_upright, n_slanted;

  if (qf_point_distance (self->tried[2 * seed->index], pitch) < STEP_SLACK * side ||
      qf_point_distance (self->tried[2 * seed->index + 1], pitch) < STEP_SLACK * side ||
      MAX (pitch.x, pitch.y) > 4 * side)
    return;

  self->across = across;
  self->down = down;
  gather (self, seed);

  n = self->members->len;
  self->n_gathered += n;
  pairs = g_new (QfPointPair, n);
  for (int i = 0; i < n; i++)
    {
      const Member *member = &g_array_index (self->members, Member, i);

      self->tried[2 * member->blob->index + 1] = self->tried[2 * member->blob->index];
      self->tried[2 * member->blob->index] = pitch;
      pairs[i] = (QfPointPair){ { member->cell.column + 0.5, member->cell.row + 0.5 },
                                member->blob->centre };
    }

  n_upright = fit_most (fit_upright, &lattice, pairs, n, 1 + 0.035 * side, 2);
  propose (self, &lattice, pairs, n_upright, (double) n_upright / n);
  if (n < 7 || n_upright > 0.8 * n || side < 12)
    return;

  n_slanted = fit_most (qf_lattice_fit, &lattice, pairs, n, 0.1 * side, MAX (7, 0.7 * n));
  propose (self, &lattice, pairs, n_slanted, 0.5);
}

/* The step at right angles to @step that leaves the same gap between blobs of @size. */
static QfPoint
turn (QfPoint step, QfPoint size)
{
  if (step.x > step.y)
    return (QfPoint){ -step.y, step.x - size.x + size.y };
  return (QfPoint){ step.y - size.y + size.x, -step.x };
}

/* A missing or long step may be due to tiles that look different, or cannot be seen at all. */
static void
try_seed (Search *self, const QfBlob *seed)
{
  QfPoint across = find_step (self->blobs, seed, FALSE);
  QfPoint down = find_step (self->blobs, seed, TRUE);

  if (across.x > 0 && (down.y == 0 || down.y > 1.7 * turn (across, seed->size).y))
    try_steps (self, seed, across, turn (across, seed->size));
  else if (down.y > 0 && (across.x == 0 || across.x > 1.7 * turn (down, seed->size).x))
    try_steps (self, seed, turn (down, seed->size), down);
  else if (across.x > 1.95 * seed->size.x && down.y > 1.95 * seed->size.y)
    try_steps (self, seed, (QfPoint){ across.x / 2, across.y / 2 },
               (QfPoint){ down.x / 2, down.y / 2 });

  if (across.x > 0 && down.y > 0)
    try_steps (self, seed, across, down);
}

void
qf_repeats_propose (const QfBlobs *blobs, GArray *proposals)
{
  const GPtrArray *seeds = qf_blobs_get_all (blobs);
  g_autofree QfPoint *tried = g_new0 (QfPoint, 2 * seeds->len);
  g_autofree guint *taken = g_new0 (guint, MAP_SIDE * MAP_SIDE);
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (Member));
  Search search = { blobs, proposals, tried, taken, .members = members };

  for (guint i = 0; i < MIN (seeds->len, MAX_SEEDS) && search.n_gathered < MAX_GATHERED; i++)
    try_seed (&search, seeds->pdata[i]);
}
