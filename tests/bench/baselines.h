#pragma once

#include <stdint.h>

/* The usual ways to solve the puzzles, written leanly and built for this very processor. */

/* SLIKAR by recursion, on a byte for each pixel, for a @side of 4 or more. @choices is room for
 * @side² / 3 + 1 bytes, and @painting for @side². Returns the difference. */
int baseline_recursion (const uint8_t *ideal, int side, uint8_t *choices, uint8_t *painting);

/* The 3,721 tiles of a 61 × 61 board, packed without gaps, and a spare word. */
#define BASELINE_FLIPS_WORDS 60

typedef struct
{
  uint64_t words[BASELINE_FLIPS_WORDS];
} BaselineFlips;

/* The fewest flips in @start plus any sum of the @n_quiet patterns, by Gray code and popcount. */
int baseline_gray_code (BaselineFlips start, const BaselineFlips *quiet, int n_quiet);
