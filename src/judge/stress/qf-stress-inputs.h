#pragma once

#include "qf-puzzle.h"

/* The inputs that a stress test can choose from: the contest's sizes, smallest first, and the
 * puzzle's kinds of grid. The tiniest sizes have so few grids that all of them are listed. The
 * object is immutable, and the same seed gives the same inputs on every machine. */
typedef struct _QfStressInputs QfStressInputs;

QfStressInputs *qf_stress_inputs_new (const QfPuzzle *puzzle, guint32 seed);
void qf_stress_inputs_free (QfStressInputs *self);

/* The first function counts the sizes before @size. The second returns the size at @index. */
guint qf_stress_inputs_count_sizes_below (const QfStressInputs *self, QfSize size);
QfSize qf_stress_inputs_get_size (const QfStressInputs *self, guint index);

/* The first function counts the tiny grids with a size before @size. The second returns the tiny
 * grid at @index. */
guint qf_stress_inputs_count_tiny_below (const QfStressInputs *self, QfSize size);
QfProblem *qf_stress_inputs_dup_tiny (const QfStressInputs *self, guint index);

/* Generates an input whose kind and cells are determined by @number. It has the size at
 * @size_index, or the nearest smaller size in which that kind exists. */
QfProblem *qf_stress_inputs_generate (const QfStressInputs *self, guint size_index, guint number);

/* Returns the input for run @index of @n_runs: first the tiny grids, then the largest standard
 * tests, and then inputs of increasing size. */
QfProblem *qf_stress_inputs_dup_for_run (const QfStressInputs *self, guint index, guint n_runs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfStressInputs, qf_stress_inputs_free)
