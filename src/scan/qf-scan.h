#pragma once

#include "qf-problem.h"
#include "qf-proposal.h"
#include "qf-raster.h"
#include "qf-read-result.h"

/* Finds a board of tiles in a screenshot or a photo, and reads it. Positions are in the photo's
 * pixels. docs/development/algorithms.md explains the method. */

#define QF_SCAN_HOLE (-1)

typedef enum
{
  QF_DOUBT_BOARD = 1 << 0,     /* it may not be a board, or be divided wrongly */
  QF_DOUBT_EDGES = 1 << 1,     /* it may have more or fewer rows or columns */
  QF_DOUBT_RIVAL = 1 << 2,     /* another board in the picture scores about as well */
  QF_DOUBT_STATES = 1 << 3,    /* it may have another number of states */
  QF_DOUBT_ALIKE = 1 << 4,     /* no tile differs from the others */
  QF_DOUBT_CUT_OFF = 1 << 5,   /* it may continue past the edge of the picture */
  QF_DOUBT_TOO_LARGE = 1 << 6, /* it has more than QF_SCAN_MAX_SIDE rows or columns */
  QF_DOUBT_MARKS = 1 << 7,     /* marks or a glow may have been read as states or holes */
} QfScanDoubts;

/* A board as it was read: plain data, to be copied and freed as such. */
typedef struct
{
  QfLattice lattice;
  QfStates states;                                     /* from the darkest to the lightest */
  gint8 cells[QF_SCAN_MAX_SIDE][QF_SCAN_MAX_SIDE];     /* a state, or QF_SCAN_HOLE */
  guint8 doubtful[QF_SCAN_MAX_SIDE][QF_SCAN_MAX_SIDE]; /* 1 where the state is in doubt */
  QfScanDoubts doubts;
} QfScan;

/* What the user knows about the board. Zero means unknown. */
typedef struct
{
  QfSize size;
  int n_states;
  const QfLattice *outline; /* roughly the board's outer edge, as a lattice of one cell */
} QfScanHints;

/* Returns @reading as a photo, even if it is only black and white. Fails if it was text. */
QfPhoto *qf_scan_dup_photo (const QfReadResult *reading, GError **error);

/* Returns QfScans of the boards in the picture, the likeliest first. It is empty if there is none,
 * and NULL if cancelled. With an outline there is exactly one. */
GPtrArray *qf_scan_find (const QfRaster *raster, const QfScanHints *hints, QfControl *control,
                         GError **error);
/* Reads the tiles exactly where @lattice has them. @n_states is 0 to have them counted. */
QfScan *qf_scan_read (const QfRaster *raster, const QfLattice *lattice, int n_states);

int qf_scan_count_doubtful (const QfScan *self);
gboolean qf_scan_is_sure (const QfScan *self);
/* A translated sentence about the most serious doubt, or NULL. It ignores doubts about single
 * tiles. */
const char *qf_scan_describe_doubt (const QfScan *self);

/* Renumbers the states: state s becomes state @numbers[s] of @states. */
void qf_scan_renumber (QfScan *self, const int *numbers, QfStates states);
/* Makes @first the state 0. The others follow in their cyclic order, or in its reverse. */
void qf_scan_rotate (QfScan *self, int first, gboolean backwards);
/* Returns the board in its own colours, under @rules, or under the plain rules for NULL. */
QfProblem *qf_scan_to_problem (const QfScan *self, const QfRules *rules, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfScan, g_free)
