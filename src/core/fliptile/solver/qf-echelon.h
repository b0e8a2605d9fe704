#pragma once

#include "qf-bits.h"

/* Brings @matrix to reduced row echelon form. This is the only use of M4RI, and is safe on any
 * thread. */
void qf_echelon_reduce (QfMatrix *matrix);
