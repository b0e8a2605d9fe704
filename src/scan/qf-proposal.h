#pragma once

#include "qf-lattice.h"

/* The most rows or columns that a board in a picture may have. */
#define QF_SCAN_MAX_SIDE 64

/* A guess at where the cells of a board lie. It need not cover all of them. */
typedef struct
{
  QfLattice lattice;
  QfPoint tile;   /* the size of what repeats in the cells; zeros if the tiles run together */
  double promise; /* about the area that bears it out; the best are tried first */
} QfProposal;
