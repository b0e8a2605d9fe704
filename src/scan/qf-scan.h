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
  QF_DOUBT_BOARD = 1 << 0,     /* the result may not be a board, or be divided wrongly */
  QF_DOUBT_EDGES = 1 << 1,     /* the board may have more or fewer rows or columns */
  QF_DOUBT_RIVAL = 1 << 2,     /* another board in the picture scores about as well */
  QF_DOUBT_STATES = 1 << 3,    /* the board may have another number of states */
  QF_DOUBT_ALIKE = 1 << 4,     /* no tile differs from the others */
  QF_DOUBT_CUT_OFF = 1 << 5,   /* the board may continue past the picture's edge */
  QF_DOUBT_TOO_LARGE = 1 << 6, /* the board has over QF_SCAN_MAX_SIDE rows or columns */
  QF_DOUBT_MARKS = 1 << 7,     /* marks or a glow may have been read as states or holes */
} QfScanDoubts;

/* A board as it was read. This is plain data that owns no other memory. */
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

/* Returns QfScans of the boards in the picture, the likeliest first. The array is empty if there is
 * no board, and NULL if cancelled. If @hints has an outline, the array has exactly one scan. */
GPtrArray *qf_scan_find (const QfRaster *raster, const QfScanHints *hints, QfControl *control,
                         GError **error);
/* Reads the tiles at exactly the positions in @lattice. If @n_states is 0, the number of states is
 * detected. */
QfScan *qf_scan_read (const QfRaster *raster, const QfLattice *lattice, int n_states);

int qf_scan_count_doubtful (const QfScan *self);
gboolean qf_scan_is_sure (const QfScan *self);
/* A translated sentence about the most serious doubt, or NULL. It ignores doubts about single
 * tiles. */
const char *qf_scan_describe_doubt (const QfScan *self);

/* Renumbers the states: state s becomes state @numbers[s] of @states. */
void qf_scan_renumber (QfScan *self, const int *numbers, QfStates states);
/* Renumbers the states so that @first becomes 0. The other states follow in cyclic order, which
 * @backwards reverses. */
void qf_scan_rotate (QfScan *self, int first, gboolean backwards);
/* Returns the board in its own colours, under @rules, or under the plain rules for NULL. */
QfProblem *qf_scan_to_problem (const QfScan *self, const QfRules *rules, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfScan, g_free)
