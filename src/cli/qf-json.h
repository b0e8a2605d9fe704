#pragma once

#include "qf-puzzle.h"

/* The data that `solve --json` prints. The pointers are borrowed. */
typedef struct
{
  const QfProblem *problem;
  const QfSolution *solution;
  const QfCount *optima; /* NULL if it is not known */
} QfJsonReport;

/* A QfWriteFunc; @report is a QfJsonReport. */
gboolean qf_json_write (GOutputStream *stream, gconstpointer report, QfControl *control,
                        GError **error);
