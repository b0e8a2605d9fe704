#include "qf-finder.h"

#include "qf-extent.h"
#include "qf-margins.h"
#include "qf-repeats.h"
#include "qf-seams.h"

/* How many cells may be examined for each kind of proposal. This limits the time, and unlike a
 * timeout it gives the same result on every machine. */
#define WORK_ALLOWED 5000
/* A smaller limit applies once a convincing board is found, since later proposals are seldom
 * better. */
#define WORK_ALLOWED_WITH_A_BOARD 2000
#define WORK_OF_A_PROPOSAL 20
#define MANY_CELLS 100
#define EXCERPT_SIDE 8

typedef struct
{
  const QfRaster *raster;
  const QfBlobs *blobs;
  int n_states;
  QfControl *control;
  GArray *candidates;
  GArray *tried;    /* the QfLattices that were read for this kind of proposal */
  GArray *examined; /* the tried lattices, and the rejected proposals */
  int work;
  double best_score; /* the best score of a convincing candidate */
} Finder;

double
qf_finder_get_overlap (const QfLattice *a, const QfLattice *b)
{
  int n_cells = a->size.rows * a->size.columns;
  int n_within = 0;

  for (int i = 0; i < n_cells; i++)
    n_within += qf_lattice_contains (
        b, qf_lattice_get_centre (a, (QfCell){ i / a->size.columns, i % a->size.columns }));
  return (double) n_within / n_cells;
}

/* Whether the cells of @part are cells of @whole. */
static gboolean
is_part (const QfLattice *part, const QfLattice *whole)
{
  QfPoint pitch = qf_lattice_get_pitch (whole);
  double slack = 0.02 + 0.8 / MIN (pitch.x, pitch.y);
  QfPoint first = qf_lattice_find (whole, qf_lattice_locate (part, 0, 0));
  QfPoint last =
      qf_lattice_find (whole, qf_lattice_locate (part, part->size.columns, part->size.rows));
  double column = round (first.x), row = round (first.y);

  return column >= 0 && row >= 0 && column + part->size.columns <= whole->size.columns &&
         row + part->size.rows <= whole->size.rows &&
         qf_point_distance (first, (QfPoint){ column, row }) < slack &&
         qf_point_distance (last, (QfPoint){ column + part->size.columns, row + part->size.rows }) <
             slack;
}

static gboolean
was_tried (const Finder *self, const QfLattice *lattice, gboolean as_a_part)
{
  for (guint i = 0; i < self->tried->len; i++)
    {
      const QfLattice *tried = &g_array_index (self->tried, QfLattice, i);

      if ((as_a_part || qf_size_equal (lattice->size, tried->size)) && is_part (lattice, tried))
        return TRUE;
    }
  return FALSE;
}

/* Whether similar lattices already covered this area. A large pattern is proposed in many ways,
 * which would use up the work limit. */
static gboolean
is_often_examined (const Finder *self, const QfLattice *lattice)
{
  int n_cells = lattice->size.rows * lattice->size.columns;
  QfLattice middle = qf_lattice_divide (lattice, (QfSize){ 2, 2 });
  int n_covering = 0;

  for (guint i = 0; i < self->examined->len; i++)
    {
      const QfLattice *tried = &g_array_index (self->examined, QfLattice, i);
      double ratio = qf_lattice_get_pitch (tried).x / qf_lattice_get_pitch (lattice).x;

      n_covering += ratio > 0.8 && ratio < 1.25 && qf_finder_get_overlap (&middle, tried) == 1;
    }
  return n_covering >= (n_cells > MANY_CELLS ? 2 : 6);
}

/* A lattice of many cells is slow to read, so skip it if even its best score would lose. */
static gboolean
cannot_win (const Finder *self, const QfLattice *lattice)
{
  return lattice->size.rows * lattice->size.columns > MANY_CELLS &&
         qf_rating_get_best_score (lattice) < self->best_score;
}

static QfTiles *
read_tiles (Finder *self, const QfLattice *lattice)
{
  self->work += lattice->size.rows * lattice->size.columns;
  return qf_tiles_read (self->raster, lattice, self->n_states);
}

/* Reads only the middle of a huge lattice, which is enough to reject text or a chequered
 * background. */
static gboolean
passes_quick_check (Finder *self, const QfLattice *lattice)
{
  QfSize size = lattice->size;
  QfRect middle = { (size.rows - EXCERPT_SIDE) / 2, (size.columns - EXCERPT_SIDE) / 2, EXCERPT_SIDE,
                    EXCERPT_SIDE };
  QfLattice excerpt = qf_lattice_take (lattice, middle);
  g_autoptr (QfTiles) tiles = NULL;

  if (MIN (size.rows, size.columns) < 2 * EXCERPT_SIDE)
    return TRUE;

  tiles = read_tiles (self, &excerpt);
  return qf_rating_accepts_part (tiles);
}

/* Reads @candidate again with the cells in @range. Returns FALSE if its size would not change. */
static gboolean
read_range (Finder *self, QfBoardCandidate *candidate, QfRect range)
{
  QfLattice lattice = qf_lattice_take (&candidate->tiles->lattice, range);

  if (qf_size_equal (lattice.size, candidate->tiles->lattice.size))
    return FALSE;

  qf_tiles_free (candidate->tiles);
  candidate->tiles = read_tiles (self, &lattice);
  return TRUE;
}

static void
try_proposal (Finder *self, const QfLatticeProposal *proposal)
{
  QfBoardCandidate candidate = { NULL };
  QfLattice lattice;
  gboolean trimmed;

  if (was_tried (self, &proposal->lattice, TRUE) || is_often_examined (self, &proposal->lattice) ||
      cannot_win (self, &proposal->lattice))
    return;

  self->work += WORK_OF_A_PROPOSAL;
  if (!passes_quick_check (self, &proposal->lattice) ||
      !qf_extent_find (self->raster, self->blobs, proposal, &lattice, &self->work))
    {
      g_array_append_val (self->examined, proposal->lattice);
      return;
    }
  if (was_tried (self, &lattice, FALSE))
    return;

  g_array_append_val (self->examined, lattice);
  g_array_append_val (self->tried, lattice);
  candidate.tiles = read_tiles (self, &lattice);
  trimmed = read_range (self, &candidate, qf_rating_trim_edges (candidate.tiles));
  read_range (self, &candidate,
              qf_margins_find_board (self->raster, candidate.tiles, &candidate.has_unclear_edges));
  candidate.has_unclear_edges |=
      trimmed && candidate.tiles->lattice.size.rows != candidate.tiles->lattice.size.columns;
  candidate.rating = qf_rate_board (self->raster, candidate.tiles);
  if (candidate.rating.plausibility > 0.2 &&
      qf_rating_has_tiles_beside (self->raster, candidate.tiles))
    {
      candidate.has_unclear_edges = TRUE;
      candidate.rating.score *= 0.75;
    }
  if (candidate.rating.convincing)
    self->best_score = MAX (self->best_score, candidate.rating.score);
  g_array_append_val (self->candidates, candidate);
}

static int
compare_priority (gconstpointer a, gconstpointer b)
{
  double difference =
      ((const QfLatticeProposal *) b)->priority - ((const QfLatticeProposal *) a)->priority;

  return (difference > 0) - (difference < 0);
}

static gboolean
can_continue (const Finder *self)
{
  return self->work < (self->best_score > 0 ? WORK_ALLOWED_WITH_A_BOARD : WORK_ALLOWED) &&
         !qf_control_should_stop (self->control);
}

/* Empties @proposals. */
static void
try_proposals (Finder *self, GArray *proposals)
{
  g_array_sort (proposals, compare_priority);
  self->work = 0;
  for (guint i = 0; i < proposals->len && can_continue (self); i++)
    try_proposal (self, &g_array_index (proposals, QfLatticeProposal, i));

  g_array_set_size (proposals, 0);
  g_array_set_size (self->tried, 0);
  g_array_set_size (self->examined, 0);
}

static int
compare_score (gconstpointer a, gconstpointer b)
{
  double difference =
      ((const QfBoardCandidate *) b)->rating.score - ((const QfBoardCandidate *) a)->rating.score;

  return (difference > 0) - (difference < 0);
}

static void
clear_candidate (gpointer candidate)
{
  qf_tiles_free (((QfBoardCandidate *) candidate)->tiles);
}

GArray *
qf_finder_search (const QfRaster *raster, int n_states, QfControl *control)
{
  g_autoptr (QfBlobs) blobs = qf_blobs_find (raster, control);
  g_autoptr (GArray) proposals = g_array_new (FALSE, FALSE, sizeof (QfLatticeProposal));
  g_autoptr (GArray) tried = g_array_new (FALSE, FALSE, sizeof (QfLattice));
  g_autoptr (GArray) examined = g_array_new (FALSE, FALSE, sizeof (QfLattice));
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (QfBoardCandidate));
  Finder finder = { raster, blobs, n_states, control, candidates, tried, examined };

  g_array_set_clear_func (candidates, clear_candidate);
  qf_repeats_propose (blobs, proposals);
  try_proposals (&finder, proposals);
  qf_seams_propose (raster, blobs, proposals);
  try_proposals (&finder, proposals);

  g_array_sort (candidates, compare_score);
  return candidates;
}
