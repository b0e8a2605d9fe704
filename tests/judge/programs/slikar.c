/* A contest solution to SLIKAR that shares nothing with Quadflip: a recursion over the squares.
 * Its argument names a mistake to make; with none, it is right. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIDE 512

typedef struct
{
  int row, column, side;
} Square;

typedef struct
{
  int black, cost;
} Score;

static const char *mistake;
static char ideal[MAX_SIDE][MAX_SIDE + 1];
static char painting[MAX_SIDE][MAX_SIDE + 1];

static bool
makes (const char *name)
{
  return strcmp (mistake, name) == 0;
}

static Square
quadrant (Square square, int index)
{
  int half = square.side / 2;

  return (Square){ square.row + index / 2 * half, square.column + index % 2 * half, half };
}

static void
fill (Square square, char colour)
{
  for (int row = square.row; row < square.row + square.side; row++)
    memset (&painting[row][square.column], colour, square.side);
}

/* Paints all four quadrants by the rule, and then covers two of them. */
static Score
paint (Square square)
{
  int area = square.side * square.side / 4, best_white = 0, best_black = 0, least = -1;
  Score parts[4], whole = { 0, 0 };

  if (square.side == 1)
    return (Score){ ideal[square.row][square.column] == '1', 0 };

  for (int i = 0; i < 4; i++)
    {
      parts[i] = paint (quadrant (square, i));
      whole.black += parts[i].black;
      whole.cost += parts[i].cost;
    }
  for (int white = 0; white < 4; white++)
    for (int black = 0; black < 4; black++)
      {
        int covered = parts[white].black + area - parts[black].black;
        int cost = whole.cost - parts[white].cost - parts[black].cost + covered;
        int rank = makes ("greedy") ? covered : cost;

        if (white != black && (least < 0 || rank < least))
          {
            least = rank;
            best_white = white;
            best_black = black;
          }
      }

  fill (quadrant (square, best_white), '0');
  fill (quadrant (square, best_black), '1');
  whole.cost += parts[best_white].black - parts[best_white].cost + area - parts[best_black].black -
                parts[best_black].cost;
  return whole;
}

int
main (int argc, char **argv)
{
  char header[16];
  int side, cost = 0;

  mistake = argc > 1 ? argv[1] : "";
  if (scanf ("%15s", header) != 1)
    abort ();
  side = (int) strtol (header, NULL, 10);
  if (makes ("small-arrays") && side == MAX_SIDE)
    abort ();
  for (int row = 0; row < side; row++)
    if (scanf ("%512s", ideal[row]) != 1)
      abort ();

  memcpy (painting, ideal, side * sizeof *ideal);
  if (!makes ("copies"))
    cost = paint ((Square){ 0, 0, side }).cost;
  if (!makes ("no-number"))
    printf ("%d\n", makes ("miscounts") ? 2 * cost : cost);
  for (int row = 0; row < side; row++)
    puts (painting[row]);
  return 0;
}
