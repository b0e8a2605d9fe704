#pragma once

#include <glib.h>

/* Vectors of numbers modulo k, for k up to 9, at a byte each. A vector has at most 4096. */

/* Adds @times × @term to @sum. @times is from 0 to k − 1. */
void qf_residues_add (guint8 *sum, const guint8 *term, int times, int length, int k);
/* The plain sum of the numbers, which is what a vector of presses costs. */
int qf_residues_weigh (const guint8 *self, int length);
int qf_residues_dot (const guint8 *a, const guint8 *b, int length, int k);

/* How often @step must be added to @value to leave it the least that it can be. */
int qf_residue_count_to_least (int value, int step, int k);
