#pragma once

#include "qf-puzzle.h"

/* The inputs that a stress test can choose from: the contest's sizes, smallest first, and the
 * puzzle's kinds. The tiniest sizes have so few grids that all of them are listed. It never
 * changes, and the same seed gives the same inputs on every machine. */
typedef struct _QfStressInputs QfStressInputs;

QfStressInputs *qf_stress_inputs_new (const QfPuzzle *puzzle, guint32 seed);
void qf_stress_inputs_free (QfStressInputs *self);

/* Counts the sizes that come before @size; returns the size at @index. */
guint qf_stress_inputs_count_sizes_below (const QfStressInputs *self, QfSize size);
QfSize qf_stress_inputs_get_size (const QfStressInputs *self, guint index);

/* Counts the tiny grids whose size comes before @size; returns the tiny grid at @index. */
guint qf_stress_inputs_count_tiny_below (const QfStressInputs *self, QfSize size);
QfProblem *qf_stress_inputs_dup_tiny (const QfStressInputs *self, guint index);

/* An input whose kind and cells follow from @number. It has the size at @size_index, or the nearest
 * smaller one in which that kind exists. */
QfProblem *qf_stress_inputs_generate (const QfStressInputs *self, guint size_index, guint number);

/* The input for run @index of @n_runs: first the tiny grids, then the largest standard tests, and
 * then up through the sizes. */
QfProblem *qf_stress_inputs_dup_for_run (const QfStressInputs *self, guint index, guint n_runs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfStressInputs, qf_stress_inputs_free)
