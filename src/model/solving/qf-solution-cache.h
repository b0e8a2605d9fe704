#pragma once

#include "qf-puzzle.h"

/* The last few solutions, by equal problem. When it is full, the one that was quickest to find
 * makes room, so that a stroke's many easy drafts do not push a long search out. */
typedef struct _QfSolutionCache QfSolutionCache;

#define QF_SOLUTION_CACHE_SIZE 8

typedef struct
{
  QfProblem *problem;
  QfSolution *solution;
  double seconds;    /* that it took */
  gboolean finished; /* FALSE for the best so far of a search that an edit cut short */
} QfKnownSolution;

QfSolutionCache *qf_solution_cache_new (void);
void qf_solution_cache_free (QfSolutionCache *self);

/* In place of any for an equal problem, whose time it adds to. The largest pictures are not kept:
 * they take much memory, and no search. */
void qf_solution_cache_add (QfSolutionCache *self, QfKnownSolution known);
/* NULL if there is none. It is good until the next addition. */
const QfKnownSolution *qf_solution_cache_find (QfSolutionCache *self, const QfProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSolutionCache, qf_solution_cache_free)
