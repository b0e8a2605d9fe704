#include "baselines.h"

#include <limits.h>
#include <string.h>

typedef struct
{
  const uint8_t *ideal;
  uint8_t *choices; /* of square number i, whose quadrants are numbers 4i + 1 to 4i + 4 */
  uint8_t *painting;
  int stride;
} Easel;

typedef struct
{
  int blacks, cost;
} Tally;

static int
quadrant_offset (const Easel *easel, int half, int quadrant)
{
  return (quadrant / 2 * easel->stride + quadrant % 2) * half;
}

static inline Tally
choose (const Tally parts[4], int area, uint8_t *choice)
{
  int least = INT_MAX;

  /* The choice rides in the low bits of its cost, so that taking the least needs no branch. */
  for (int white = 0; white < 4; white++)
    for (int black = 0; black < 4; black++)
      {
        int if_white = (parts[white].blacks - parts[white].cost) * 16 + white * 4;
        int if_black = (area - parts[black].blacks - parts[black].cost) * 16 + black;

        if (white != black && if_white + if_black < least)
          least = if_white + if_black;
      }

  *choice = least & 15;
  return (Tally){ parts[0].blacks + parts[1].blacks + parts[2].blacks + parts[3].blacks,
                  parts[0].cost + parts[1].cost + parts[2].cost + parts[3].cost + (least >> 4) };
}

/* Most squares are these, so they are spared a call. */
static inline Tally
solve_2x2 (const Easel *easel, int square, int corner)
{
  const uint8_t *top = &easel->ideal[corner];
  const uint8_t *bottom = top + easel->stride;
  const Tally parts[] = { { top[0], 0 }, { top[1], 0 }, { bottom[0], 0 }, { bottom[1], 0 } };

  return choose (parts, 1, &easel->choices[square]);
}

static Tally
solve (const Easel *easel, int square, int corner, int side)
{
  int half = side / 2;
  Tally parts[4];

  for (int i = 0; i < 4; i++)
    {
      int start = corner + quadrant_offset (easel, half, i);

      parts[i] = half == 2 ? solve_2x2 (easel, 4 * square + 1 + i, start)
                           : solve (easel, 4 * square + 1 + i, start, half);
    }
  return choose (parts, half * half, &easel->choices[square]);
}

static void
paint (const Easel *easel, int square, int corner, int side)
{
  int half = side / 2;

  if (side == 1)
    {
      easel->painting[corner] = easel->ideal[corner];
      return;
    }

  for (int i = 0; i < 4; i++)
    {
      int start = corner + quadrant_offset (easel, half, i);
      int is_white = i == easel->choices[square] / 4;
      int is_black = i == easel->choices[square] % 4;

      if (is_white || is_black)
        for (int row = 0; row < half; row++)
          memset (&easel->painting[start + row * easel->stride], is_black, half);
      else
        paint (easel, 4 * square + 1 + i, start, half);
    }
}

int
baseline_recursion (const uint8_t *ideal, int side, uint8_t *choices, uint8_t *painting)
{
  Easel easel = { ideal, choices, painting, side };
  int cost = solve (&easel, 0, 0, side).cost;

  paint (&easel, 0, 0, side);
  return cost;
}

int
baseline_gray_code (BaselineFlips start, const BaselineFlips *quiet, int n_quiet)
{
  int fewest = INT_MAX;

  for (uint64_t step = 1; step <= (uint64_t) 1 << n_quiet; step++)
    {
      /* The last step closes the cycle, and so counts the start. */
      const BaselineFlips *change = &quiet[__builtin_ctzll (step | (uint64_t) 1 << (n_quiet - 1))];
      int n_flips = 0;

      for (int i = 0; i < BASELINE_FLIPS_WORDS; i++)
        {
          start.words[i] ^= change->words[i];
          n_flips += __builtin_popcountll (start.words[i]);
        }
      if (n_flips < fewest)
        fewest = n_flips;
    }
  return fewest;
}
