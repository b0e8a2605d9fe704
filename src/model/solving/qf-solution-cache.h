#pragma once

#include "qf-puzzle.h"

/* A cache of the last few solutions, looked up by equal problem. When it is full, the solution that
 * was quickest to find is evicted, so that the many easy drafts of a stroke do not push out a long
 * search. */
typedef struct _QfSolutionCache QfSolutionCache;

#define QF_SOLUTION_CACHE_SIZE 8

typedef struct
{
  QfProblem *problem;
  QfSolution *solution;
  double seconds;    /* the time that solving took */
  gboolean finished; /* FALSE if an edit interrupted the search */
} QfCachedSolution;

QfSolutionCache *qf_solution_cache_new (void);
void qf_solution_cache_free (QfSolutionCache *self);

/* Adds a solution. It replaces any entry for an equal problem, and their times are summed. The
 * largest pictures are not cached: they take much memory and need no search. */
void qf_solution_cache_add (QfSolutionCache *self, QfCachedSolution known);
/* Returns NULL if the problem is not cached. The result is valid until the next addition. */
const QfCachedSolution *qf_solution_cache_find (QfSolutionCache *self, const QfProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSolutionCache, qf_solution_cache_free)
