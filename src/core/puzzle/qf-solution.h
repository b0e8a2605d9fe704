#pragma once

#include "qf-grid.h"
#include "qf-types.h"

typedef enum
{
  QF_STATUS_OPTIMAL,    /* proven best, tie-break included */
  QF_STATUS_IMPOSSIBLE, /* proven to have no answer */
  QF_STATUS_UNPROVEN,   /* valid, and the best answer found so far */
} QfSolutionStatus;

/* The result of solving a problem. The solver fills it in, and it is immutable once shared. */
struct _QfSolution
{
  QfSolutionStatus status;
  QfGrid *cells;      /* the painting, or each cell's flips; NULL if impossible */
  gint64 cost;        /* pixels that differ, or flips */
  gint64 lower_bound; /* no answer costs less; equal to the cost when that is proven */
  QfGrid *proof;      /* if impossible: tile weights such that no flip changes the weighted sum */

  /* If unproven: about how long a full search would still take. It may be infinite. */
  double seconds_to_prove;

  /* The solver's private data, kept for listing the best answers and for resuming a search. */
  gpointer detail;
  GDestroyNotify free_detail;
};

QfSolution *qf_solution_new (QfSolutionStatus status);
QfSolution *qf_solution_ref (const QfSolution *self);
void qf_solution_unref (QfSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSolution, qf_solution_unref)
