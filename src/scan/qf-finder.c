#include "qf-finder.h"

#include "qf-extent.h"
#include "qf-margins.h"
#include "qf-repeats.h"
#include "qf-seams.h"

/* How many cells may be looked at for each kind of proposal. This bounds the time, and does so the
 * same on every machine. */
#define WORK_ALLOWED 5000
/* What comes late seldom beats a board that convinces. */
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
  GArray *findings;
  GArray *tried;   /* of QfLattice: the extents that were read, for this kind of proposal */
  GArray *trodden; /* those, and the proposals that came to nothing */
  int work;
  double to_beat; /* the best score of a convincing finding */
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

/* A large pattern is proposed in many ways, which would use up all the work. */
static gboolean
is_well_trodden (const Finder *self, const QfLattice *lattice)
{
  int n_cells = lattice->size.rows * lattice->size.columns;
  QfLattice middle = qf_lattice_divide (lattice, (QfSize){ 2, 2 });
  int n_covering = 0;

  for (guint i = 0; i < self->trodden->len; i++)
    {
      const QfLattice *tried = &g_array_index (self->trodden, QfLattice, i);
      double ratio = qf_lattice_get_pitch (tried).x / qf_lattice_get_pitch (lattice).x;

      n_covering += ratio > 0.8 && ratio < 1.25 && qf_finder_get_overlap (&middle, tried) == 1;
    }
  return n_covering >= (n_cells > MANY_CELLS ? 2 : 6);
}

/* A lattice of many cells is slow to read, so it needs a chance to win. A small one may still be
 * worth offering. */
static gboolean
is_hopeless (const Finder *self, const QfLattice *lattice)
{
  return lattice->size.rows * lattice->size.columns > MANY_CELLS &&
         qf_weigh_at_best (lattice) < self->to_beat;
}

static QfTiles *
read_tiles (Finder *self, const QfLattice *lattice)
{
  self->work += lattice->size.rows * lattice->size.columns;
  return qf_tiles_read (self->raster, lattice, self->n_states);
}

/* The middle of a huge lattice is enough to tell a page of text or a chequered ground. */
static gboolean
passes_glance (Finder *self, const QfLattice *lattice)
{
  QfSize size = lattice->size;
  QfRect middle = { (size.rows - EXCERPT_SIDE) / 2, (size.columns - EXCERPT_SIDE) / 2, EXCERPT_SIDE,
                    EXCERPT_SIDE };
  QfLattice excerpt = qf_lattice_take (lattice, middle);
  g_autoptr (QfTiles) tiles = NULL;

  if (MIN (size.rows, size.columns) < 2 * EXCERPT_SIDE)
    return TRUE;

  tiles = read_tiles (self, &excerpt);
  return qf_weigh_excerpt (tiles);
}

/* Returns FALSE if @range is what @finding has already. */
static gboolean
reframe (Finder *self, QfFinding *finding, QfRect range)
{
  QfLattice lattice = qf_lattice_take (&finding->tiles->lattice, range);

  if (qf_size_equal (lattice.size, finding->tiles->lattice.size))
    return FALSE;

  qf_tiles_free (finding->tiles);
  finding->tiles = read_tiles (self, &lattice);
  return TRUE;
}

static void
try_proposal (Finder *self, const QfProposal *proposal)
{
  QfFinding finding = { NULL };
  QfLattice lattice;
  gboolean trimmed;

  if (was_tried (self, &proposal->lattice, TRUE) || is_well_trodden (self, &proposal->lattice) ||
      is_hopeless (self, &proposal->lattice))
    return;

  self->work += WORK_OF_A_PROPOSAL;
  if (!passes_glance (self, &proposal->lattice) ||
      !qf_extent_find (self->raster, self->blobs, proposal, &lattice, &self->work))
    {
      g_array_append_val (self->trodden, proposal->lattice);
      return;
    }
  if (was_tried (self, &lattice, FALSE))
    return;

  g_array_append_val (self->trodden, lattice);
  g_array_append_val (self->tried, lattice);
  finding.tiles = read_tiles (self, &lattice);
  trimmed = reframe (self, &finding, qf_weigh_edges (finding.tiles));
  reframe (self, &finding, qf_margins_claim (self->raster, finding.tiles, &finding.open));
  finding.open |=
      trimmed && finding.tiles->lattice.size.rows != finding.tiles->lattice.size.columns;
  finding.weight = qf_weigh (self->raster, finding.tiles);
  if (finding.weight.likeness > 0.2 && qf_weigh_surroundings (self->raster, finding.tiles))
    {
      finding.open = TRUE;
      finding.weight.score *= 0.75;
    }
  if (finding.weight.convincing)
    self->to_beat = MAX (self->to_beat, finding.weight.score);
  g_array_append_val (self->findings, finding);
}

static int
compare_promise (gconstpointer a, gconstpointer b)
{
  double difference = ((const QfProposal *) b)->promise - ((const QfProposal *) a)->promise;

  return (difference > 0) - (difference < 0);
}

static gboolean
may_go_on (const Finder *self)
{
  return self->work < (self->to_beat > 0 ? WORK_ALLOWED_WITH_A_BOARD : WORK_ALLOWED) &&
         !qf_control_should_stop (self->control);
}

/* Empties @proposals. */
static void
try_proposals (Finder *self, GArray *proposals)
{
  g_array_sort (proposals, compare_promise);
  self->work = 0;
  for (guint i = 0; i < proposals->len && may_go_on (self); i++)
    try_proposal (self, &g_array_index (proposals, QfProposal, i));

  g_array_set_size (proposals, 0);
  g_array_set_size (self->tried, 0);
  g_array_set_size (self->trodden, 0);
}

static int
compare_score (gconstpointer a, gconstpointer b)
{
  double difference = ((const QfFinding *) b)->weight.score - ((const QfFinding *) a)->weight.score;

  return (difference > 0) - (difference < 0);
}

static void
clear_finding (gpointer finding)
{
  qf_tiles_free (((QfFinding *) finding)->tiles);
}

GArray *
qf_finder_search (const QfRaster *raster, int n_states, QfControl *control)
{
  g_autoptr (QfBlobs) blobs = qf_blobs_find (raster, control);
  g_autoptr (GArray) proposals = g_array_new (FALSE, FALSE, sizeof (QfProposal));
  g_autoptr (GArray) tried = g_array_new (FALSE, FALSE, sizeof (QfLattice));
  g_autoptr (GArray) trodden = g_array_new (FALSE, FALSE, sizeof (QfLattice));
  GArray *findings = g_array_new (FALSE, FALSE, sizeof (QfFinding));
  Finder finder = { raster, blobs, n_states, control, findings, tried, trodden };

  g_array_set_clear_func (findings, clear_finding);
  qf_repeats_propose (blobs, proposals);
  try_proposals (&finder, proposals);
  qf_seams_propose (raster, blobs, proposals);
  try_proposals (&finder, proposals);

  g_array_sort (findings, compare_score);
  return findings;
}
