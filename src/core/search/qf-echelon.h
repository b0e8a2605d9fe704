#pragma once

#include "qf-bits.h"

/* Gauss–Jordan elimination, safe on any thread. This is the only module that uses M4RI.
 *
 * Brings @matrix to reduced row echelon form. */
void qf_echelon_reduce (QfMatrix *matrix);
