#pragma once

#include <glib.h>

/* Vectors of numbers modulo k, for k up to 9, with one byte for each number. A vector has at most
 * 4096 numbers. */

/* Adds @times × @term to @sum. @times is from 0 to k − 1. */
void qf_residues_add (guint8 *sum, const guint8 *term, int times, int length, int k);
/* The sum of the numbers without the modulus, which is the cost of a vector of flips. */
int qf_residues_weigh (const guint8 *self, int length);
int qf_residues_dot (const guint8 *a, const guint8 *b, int length, int k);

/* How many times to add @step to @value to make it smallest modulo @k. */
int qf_residue_count_to_least (int value, int step, int k);
