#pragma once

#include "qf-geometry.h"

/* Raises the contrast of a grey picture, so that its subject is still recognisable in pure black
 * and white. @shades has one value for each pixel, from 0 for black to 1 for white. @enlargement is
 * the scale factor from the original picture to @shades, rounded down. */
void qf_enhance_contrast (float *shades, QfSize size, int enlargement);
