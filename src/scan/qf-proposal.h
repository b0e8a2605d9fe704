#pragma once

#include "qf-lattice.h"

/* The most rows or columns that a board in a picture may have. */
#define QF_SCAN_MAX_SIDE 64

/* A guess at where the cells of a board lie. It may cover only some of the cells. */
typedef struct
{
  QfLattice lattice;
  QfPoint tile;    /* the size of the repeated blob; zeros if the tiles have no gaps */
  double priority; /* roughly the area of the evidence; the highest is tried first */
} QfLatticeProposal;
