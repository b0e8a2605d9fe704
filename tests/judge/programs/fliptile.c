/* A contest solution to Fliptile that shares nothing with Quadflip: it tries every first row and
 * chases the rest. Its argument names a mistake to make; with none, it is right. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIDE 15

static const char *mistake;
static int rows, columns;
static unsigned board[MAX_SIDE]; /* the first column is the highest bit, so numbers sort as text */

static bool
makes (const char *name)
{
  return strcmp (mistake, name) == 0;
}

static int
read_number (void)
{
  char token[16];

  if (scanf ("%15s", token) != 1)
    abort ();
  return (int) strtol (token, NULL, 10);
}

static void
read_board (void)
{
  rows = read_number ();
  columns = read_number ();
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      board[row] = board[row] << 1 | read_number ();
}

static unsigned
mirror (unsigned bits)
{
  unsigned mirrored = 0;

  for (int column = 0; column < columns; column++)
    mirrored = mirrored << 1 | (bits >> column & 1);
  return mirrored;
}

/* Returns the number of flips, or -1 if the last row stays unsolved. */
static int
chase (unsigned first, unsigned *flips)
{
  unsigned above = 0, here = first;
  int count = 0;

  for (int row = 0; row < rows; row++)
    {
      unsigned below = (board[row] ^ above ^ here ^ here << 1 ^ here >> 1) & ((1U << columns) - 1);

      flips[row] = here;
      count += __builtin_popcount (here);
      above = here;
      here = below;
    }
  return here == 0 ? count : -1;
}

static int
solve (unsigned *best)
{
  int least = -1;

  for (unsigned first = 0; first < 1U << columns; first++)
    {
      unsigned flips[MAX_SIDE] = { 0 };
      int count = chase (first, flips);

      if (count < 0 || (least >= 0 && count > least))
        continue;
      if (least < 0 || (count < least && !makes ("first-found")) ||
          (count == least && makes ("mirrored") && mirror (first) < mirror (best[0])) ||
          (count == least && makes ("last-of-large") && rows >= 4 && columns >= 4))
        {
          least = count;
          memcpy (best, flips, sizeof flips);
        }
    }
  return least;
}

int
main (int argc, char **argv)
{
  unsigned best[MAX_SIDE] = { 0 };
  int least;

  mistake = argc > 1 ? argv[1] : "";
  read_board ();
  if (makes ("small-arrays") && columns == MAX_SIDE)
    abort ();

  least = solve (best);
  if (makes ("always-flips"))
    {
      best[0] = 1U << (columns - 1);
      least = 1;
    }
  if ((least < 0 && !makes ("never-impossible")) || (least == 0 && makes ("white-impossible")))
    return puts ("IMPOSSIBLE") < 0;
  if (makes ("drops-last-row") && rows > 1)
    best[rows - 1] = 0;
  if (makes ("last-tile"))
    best[MAX_SIDE - 1] &= (1U << (MAX_SIDE - 1)) - 1;

  for (int row = 0; row < rows; row++)
    for (int column = columns - 1; column >= 0; column--)
      printf ("%u%s", best[row] >> column & 1, column == 0 ? "\n" : makes ("no-spaces") ? "" : " ");
  return 0;
}
