#pragma once

#include "qf-puzzle.h"

/* The inputs that a stress test can choose from: the contest's sizes, smallest first, and the
 * puzzle's kinds. The tiniest sizes have so few grids that all of them are listed. It never
 * changes, and the same seed gives the same inputs on every machine. */
typedef struct _QfInputs QfInputs;

QfInputs *qf_inputs_new (const QfPuzzle *puzzle, guint32 seed);
void qf_inputs_free (QfInputs *self);

/* Counts the sizes that come before @size; returns the size at @index. */
guint qf_inputs_count_sizes_below (const QfInputs *self, QfSize size);
QfSize qf_inputs_get_size (const QfInputs *self, guint index);

/* Counts the tiny grids whose size comes before @size; returns the tiny grid at @index. */
guint qf_inputs_count_tiny_below (const QfInputs *self, QfSize size);
QfProblem *qf_inputs_dup_tiny (const QfInputs *self, guint index);

/* An input whose kind and cells follow from @number. It has the size at @size_index, or the nearest
 * smaller one in which that kind exists. */
QfProblem *qf_inputs_generate (const QfInputs *self, guint size_index, guint number);

/* The input for run @index of @n_runs: first the tiny grids, then the largest standard tests, and
 * then up through the sizes. */
QfProblem *qf_inputs_dup_for_run (const QfInputs *self, guint index, guint n_runs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfInputs, qf_inputs_free)
