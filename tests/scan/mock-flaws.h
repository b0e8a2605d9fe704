#pragma once

#include "mock-board.h"

/* Changes to a screenshot, real or made up, that make its board hard or impossible to read. */
typedef enum
{
  FLAW_CUT_OFF, /* cropped through the board, on one side or two */
  FLAW_HOVER,   /* a colour over one tile, or over the five of a press */
  FLAW_MARKS,   /* squares, discs, frames or a tint on some tiles */
  FLAW_GLOW,    /* the light of the tiles in one state spills on their neighbours */
  N_FLAWS,
} Flaw;

typedef struct
{
  int n_pictures, n_exact, n_wrong; /* the last are wrong and sure */
} FlawTally;

/* Scans @raster with each flaw in turn, and adds the results to @tallies. @scan is the right
 * reading of the picture as it is. A seed always gives the same flaws. */
void mock_flaws_try (const QfRaster *raster, const QfScan *scan, const MockBoard *board,
                     guint32 seed, FlawTally tallies[N_FLAWS]);
/* Logs @tallies, and checks that at most one in 25 of each, rounded up, is wrong and sure. */
void mock_flaws_check (const FlawTally tallies[N_FLAWS]);
