#pragma once

#include "qf-diagram.h"
#include "qf-puzzle.h"

/* What a folder's table shows for one grid file. The summary is immutable, and its memory use does
 * not depend on the grid's size. */
typedef struct
{
  char *error; /* why the file cannot be read; if it is set, the other fields are empty */

  const QfPuzzle *puzzle;
  QfSize size;
  QfDiagram *thumbnail;
  char *best; /* the best cost in words: “4 flips” */

  guint n_outputs;
  guint n_wrong;
  guint n_unproven; /* valid outputs that could not be proven best within the time limit */
  char *verdict;    /* a few words about the worst output, or NULL if there is no output */
  char *sentence;   /* the full explanation of the verdict */
} QfFileSummary;

/* Reads and solves @file, and judges the outputs beside it. A grid that names no puzzle is read as
 * @puzzle. Blocks, and fails only when cancelled. */
QfFileSummary *qf_file_summary_new (GFile *file, const QfPuzzle *puzzle, QfControl *control,
                                    GError **error);
void qf_file_summary_free (QfFileSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfFileSummary, qf_file_summary_free)
