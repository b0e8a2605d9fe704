#pragma once

#include "qf-cpu.h"

/* SLIKAR's recurrence, which the solver and the search for the best position share. */

typedef struct
{
  int blacks; /* black pixels in the square */
  int cost;   /* the fewest pixels in which a painting of the square differs from it */
} QfSquareStats;

/* Defines a function that computes the statistics of a square from those of its quadrants, which
 * have @area pixels each. It is a macro so that small squares can use bytes, which vectorize
 * better. The twelve choices are tried half a square at a time: the top half holds the white
 * quadrant, the black one, both or neither, and the bottom half holds the other two quadrants. */
#define QF_DEFINE_JOIN(name, Stats, Number)                                                        \
  QF_INLINE Number name##_min (Number a, Number b) { return MIN (a, b); }                          \
                                                                                                   \
  QF_INLINE Stats name (Stats a, Stats b, Stats c, Stats d, Number area)                           \
  {                                                                                                \
    Number a_whites = area - a.blacks, b_whites = area - b.blacks;                                 \
    Number c_whites = area - c.blacks, d_whites = area - d.blacks;                                 \
    Number top_white = name##_min (a.blacks + b.cost, b.blacks + a.cost);                          \
    Number top_black = name##_min (a_whites + b.cost, b_whites + a.cost);                          \
    Number top_both = name##_min (a.blacks + b_whites, b.blacks + a_whites);                       \
    Number bottom_white = name##_min (c.blacks + d.cost, d.blacks + c.cost);                       \
    Number bottom_black = name##_min (c_whites + d.cost, d_whites + c.cost);                       \
    Number bottom_both = name##_min (c.blacks + d_whites, d.blacks + c_whites);                    \
    Number apart = name##_min (top_white + bottom_black, top_black + bottom_white);                \
    Number together = name##_min (top_both + c.cost + d.cost, a.cost + b.cost + bottom_both);      \
                                                                                                   \
    return (Stats){ a.blacks + b.blacks + c.blacks + d.blacks, name##_min (apart, together) };     \
  }

QF_DEFINE_JOIN (qf_square_stats_join, QfSquareStats, int)
