#pragma once

#include "qf-test.h"

/* SLIKAR straight from its rules, a pixel at a time, sharing no code with the solver. */

#define N_PICTURES_4X4 65536
#define N_LEGAL_4X4 2352

/* A 4 × 4 picture has a bit for each pixel, in reading order. */
QfGrid *oracle_unpack_4x4 (guint pixels);

/* The least difference from any legal 4 × 4 painting, found by trying them all, and how many reach
 * it. */
int oracle_try_all_4x4 (guint ideal, int *n_best);

gboolean oracle_is_legal (const QfGrid *painting);
int oracle_count_differences (const QfGrid *a, const QfGrid *b);

typedef struct
{
  int blacks;
  int cost;
  double n_best; /* infinite past the range of a double */
} OracleResult;

/* By plain recursion, for the square @area of @ideal. */
OracleResult oracle_solve (const QfGrid *ideal, QfRect area);

/* A picture of the kind called @name, from the test's seed; NULL if there is none of that side. */
QfProblem *generate_problem (const char *name, int side);
/* A SLIKAR problem with these cells, which it takes. */
QfProblem *take_as_problem (QfGrid *cells);

#define SAMPLE_1 "0001/0001/0011/1110"
#define SAMPLE_2 "1111/1111/1111/1111"
#define SAMPLE_3 "01010001/10100011/01010111/10101111/01010111/10100011/01010001/10100000"
