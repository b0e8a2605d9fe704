#include "qf-extent.h"

/* How many empty rows or columns may lie between two that have tiles. */
#define MAX_SKIP 3
#define MAX_MODELS 6
#define MAX_MODELS_TRIED 30

/* Cells are counted from the proposal's first cell, and may lie on any side of that cell. */
#define MAP_MARGIN (QF_SCAN_MAX_SIDE + MAX_SKIP)
#define MAP_SIDE (2 * MAP_MARGIN + 1)

typedef enum
{
  UNSEEN,
  OUTSIDE, /* not in the picture */
  OTHER,
  BLANK,   /* a flat colour */
  CENTRED, /* has a blob in its middle, but not of a tile's size */
  TILE,
} CellKind;

typedef struct
{
  const QfRaster *raster;
  const QfBlobs *blobs;
  const QfLatticeProposal *proposal;
  gboolean gapless;
  QfPoint pitch;
  GArray *models; /* of QfCellSamples: examples of the proposal's own tiles */
  guint8 *kinds;
  QfScanColor *faces; /* the colour of each blank cell */
  int work;
} ExtentSearch;

static int
get_index (QfCell cell)
{
  return (cell.row + MAP_MARGIN) * MAP_SIDE + cell.column + MAP_MARGIN;
}

static gboolean
has_blob (const ExtentSearch *self, QfCell cell, QfPoint size, double slack)
{
  const QfLattice *lattice = &self->proposal->lattice;
  double share = qf_lattice_is_upright (lattice) ? 0.04 : 0.12;
  QfPoint reach = { 1 + share * self->pitch.x, 1 + share * self->pitch.y };
  QfBlobQuery query = qf_blob_query (qf_lattice_get_centre (lattice, cell), reach, size, slack);

  return qf_blobs_pick (self->blobs, &query) != NULL;
}

/* A picture may be cropped through the gap around a tile, and a little through the tile. */
static gboolean
is_in_picture (const ExtentSearch *self, QfCell cell)
{
  QfPoint centre = qf_lattice_get_centre (&self->proposal->lattice, cell);
  QfPoint size = self->gapless ? self->pitch : self->proposal->tile;

  return qf_raster_contains (self->raster,
                             (QfPoint){ centre.x - 0.36 * size.x, centre.y - 0.36 * size.y }) &&
         qf_raster_contains (self->raster,
                             (QfPoint){ centre.x + 0.36 * size.x, centre.y + 0.36 * size.y });
}

/* Whether @patch has one colour, apart from a mark in the middle. */
static gboolean
is_plain (const QfCellSamples *patch)
{
  int n_odd = 0;

  for (int i = 0; i < QF_PATCH_AREA; i++)
    if (qf_patch_get_depth (i) == 1 || qf_patch_get_depth (i) == 2)
      n_odd += qf_scan_color_distance (patch->samples[i], patch->face) > 4.5F * QF_SCAN_COLOR_NOISE;
  return n_odd <= 6;
}

static CellKind
classify (ExtentSearch *self, QfCell cell)
{
  QfCellSamples patch;

  if (!is_in_picture (self, cell))
    return OUTSIDE;
  if (!self->gapless && has_blob (self, cell, self->proposal->tile, 0.25))
    return TILE;

  self->work++;
  qf_raster_sample (self->raster, &self->proposal->lattice, cell, &patch);
  self->faces[get_index (cell)] = patch.face;
  if (self->gapless)
    return is_plain (&patch) ? BLANK : OTHER;

  for (guint i = 0; i < self->models->len; i++)
    if (qf_patch_resembles (&patch, &g_array_index (self->models, QfCellSamples, i)))
      return TILE;
  if (has_blob (self, cell, (QfPoint){ 0.62 * self->pitch.x, 0.62 * self->pitch.y }, 0.65))
    return CENTRED;
  return qf_patch_is_flat (&patch) ? BLANK : OTHER;
}

static CellKind
get_kind (ExtentSearch *self, QfCell cell)
{
  if (MAX (ABS (cell.row), ABS (cell.column)) > MAP_MARGIN)
    return OUTSIDE;
  if (self->kinds[get_index (cell)] == UNSEEN)
    self->kinds[get_index (cell)] = classify (self, cell);
  return self->kinds[get_index (cell)];
}

static void
gather_models (ExtentSearch *self)
{
  QfSize size = self->proposal->lattice.size;
  int n_cells = size.rows * size.columns;

  for (int i = 0; i < n_cells && self->models->len < MAX_MODELS;
       i += 1 + n_cells / MAX_MODELS_TRIED)
    {
      QfCell cell = { i / size.columns, i % size.columns };
      gboolean known = FALSE;
      QfCellSamples patch;

      if (!has_blob (self, cell, self->proposal->tile, 0.25))
        continue;

      self->work++;
      qf_raster_sample (self->raster, &self->proposal->lattice, cell, &patch);
      for (guint j = 0; j < self->models->len; j++)
        known =
            known || qf_patch_resembles (&patch, &g_array_index (self->models, QfCellSamples, j));
      if (!known)
        g_array_append_val (self->models, patch);
    }
}

/* Returns a positive score if @line belongs to the board, a negative score if it does not, and 0 if
 * there is no evidence. Tiles without gaps are visible only where the colour changes along the
 * line. */
static double
score_line (ExtentSearch *self, QfRect line)
{
  int counts[TILE + 1] = { 0 };
  int length = line.rows * line.columns;
  const QfScanColor *first = NULL;
  gboolean varied = FALSE;

  for (int i = 0; i < length; i++)
    {
      QfCell cell = { line.row + i / line.columns, line.column + i % line.columns };
      CellKind kind = get_kind (self, cell);

      if (kind == OUTSIDE)
        return -length;

      counts[kind]++;
      if (kind == BLANK && first == NULL)
        first = &self->faces[get_index (cell)];
      else if (kind == BLANK)
        varied |= qf_scan_color_distance (*first, self->faces[get_index (cell)]) >
                  4 * QF_SCAN_COLOR_NOISE;
    }

  if (self->gapless)
    return counts[OTHER] > (length + 1) / 5 ? -1 : varied;
  return counts[TILE] + 0.5 * counts[CENTRED] - 0.7 * counts[OTHER];
}

/* Extends the board by the next line of tiles on @side, and any empty lines before it. */
static gboolean
grow (ExtentSearch *self, QfRect *range, QfSide side)
{
  for (int skip = 1; skip <= MAX_SKIP; skip++)
    {
      QfRect wider = qf_rect_push (*range, side, skip);
      double score;

      if (MAX (wider.rows, wider.columns) > QF_SCAN_MAX_SIDE ||
          (score = score_line (self, qf_rect_get_edge (wider, side))) < 0)
        return FALSE;

      if (score >= 1)
        {
          *range = wider;
          return TRUE;
        }
    }
  return FALSE;
}

/* Removes the outer row or column with the worst score, if it is not part of the board. */
static gboolean
trim (ExtentSearch *self, QfRect *range)
{
  QfRect trimmed = *range;
  double least = 0.01;

  for (QfSide side = 0; side < QF_N_SIDES; side++)
    {
      QfRect edge = qf_rect_get_edge (*range, side);
      int length = edge.rows * edge.columns;
      double score = score_line (self, edge) / length;

      /* On a board without gaps, keep a line of one colour if it is half of the board. */
      if (score < least && (!self->gapless || score < 0 ||
                            (length > 1 && range->rows * range->columns > 2 * length)))
        {
          least = score;
          trimmed = qf_rect_push (*range, side, -1);
        }
    }
  *range = trimmed;
  return least < 0.01;
}

static gboolean
has_too_few_tiles (ExtentSearch *self, QfRect range)
{
  int n_cells = range.rows * range.columns;
  int n_allowed = 1 + n_cells / (self->gapless ? 16 : 3);

  for (int i = 0; i < n_cells && n_allowed >= 0; i++)
    n_allowed -= get_kind (self, (QfCell){ range.row + i / range.columns,
                                           range.column + i % range.columns }) <= OTHER;
  return n_allowed < 0;
}

/* Returns FALSE if no cells remain in @range. */
static gboolean
grow_and_trim (ExtentSearch *self, QfRect *range)
{
  gboolean grew = TRUE;

  while (grew)
    {
      grew = FALSE;
      for (QfSide side = 0; side < QF_N_SIDES; side++)
        grew |= grow (self, range, side);
    }
  while (trim (self, range))
    if (qf_rect_is_empty (*range))
      return FALSE;
  return TRUE;
}

static gboolean
find_range (ExtentSearch *self, QfRect *range)
{
  /* A range at the size limit cannot grow until its margins are trimmed, so it gets two passes. */
  int n_passes = MAX (range->rows, range->columns) == QF_SCAN_MAX_SIDE ? 2 : 1;

  if (!self->gapless)
    gather_models (self);
  else if (has_too_few_tiles (self, *range))
    return FALSE;

  for (int pass = 0; pass < n_passes; pass++)
    if (!grow_and_trim (self, range))
      return FALSE;
  return range->rows * range->columns >= 3 && !has_too_few_tiles (self, *range);
}

gboolean
qf_extent_find (const QfRaster *raster, const QfBlobs *blobs, const QfLatticeProposal *proposal,
                QfLattice *lattice, int *work)
{
  g_autoptr (GArray) models = g_array_new (FALSE, FALSE, sizeof (QfCellSamples));
  g_autofree guint8 *kinds = g_new0 (guint8, MAP_SIDE * MAP_SIDE);
  g_autofree QfScanColor *faces = g_new (QfScanColor, MAP_SIDE * MAP_SIDE);
  ExtentSearch search = {
    raster, blobs, proposal, proposal->tile.x == 0, qf_lattice_get_pitch (&proposal->lattice),
    models, kinds, faces,
  };
  QfRect range = { 0, 0, proposal->lattice.size.rows, proposal->lattice.size.columns };
  gboolean found = find_range (&search, &range);

  *work += search.work;
  *lattice = qf_lattice_take (&proposal->lattice, range);
  return found;
}
