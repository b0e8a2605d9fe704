#pragma once

#include "qf-lattice.h"

/* The most rows or columns that a board in a picture may have. */
#define QF_SCAN_MAX_SIDE 64

/* A guess at where the cells of a board lie. It need not cover all of them. */
typedef struct
{
  QfLattice lattice;
  QfPoint tile;    /* the size of the repeated blob; zeros if the tiles have no gaps */
  double priority; /* about the area that supports it; the highest are tried first */
} QfLatticeProposal;
