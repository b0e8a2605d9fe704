#include "qf-card-layout.h"

#include <math.h>

/* A narrower card has no room for a name and a verdict. */
#define MIN_CARD_WIDTH 124
/* The minimum length of a grid's longer side. The cards scroll instead of shrinking further. */
#define MIN_GRID_SIDE 104
/* The margins of a viewport without row and column numbers. */
#define GRID_MARGINS 8
/* The space left beside the cards, so that a scrollbar does not cover them. */
#define SCROLLBAR_ROOM 10

static int
count_rows (int n_cards, int n_columns)
{
  return (n_cards + n_columns - 1) / n_columns;
}

/* Returns the length of one card when @n cards share @length, with gaps between and around them. */
static int
share (int length, int n)
{
  return (length - QF_CARD_GAP) / n - QF_CARD_GAP;
}

static double
fit_cell (QfSize grid, int width, int height)
{
  return fmin ((double) (width - GRID_MARGINS) / grid.columns,
               (double) (height - GRID_MARGINS) / grid.rows);
}

QfCardLayout
qf_card_layout_choose (int n_cards, QfSize grid, int width, int height, int text_height)
{
  int max_columns = CLAMP ((width - QF_CARD_GAP) / (MIN_CARD_WIDTH + QF_CARD_GAP), 1, n_cards);
  QfCardLayout self = { 1 };
  double cell_size = 0;
  int used_height;

  for (int n = 1; n <= max_columns; n++)
    {
      double size =
          fit_cell (grid, share (width, n), share (height, count_rows (n_cards, n)) - text_height);

      if (size > cell_size)
        {
          cell_size = size;
          self.n_columns = n;
        }
    }

  if (cell_size * MAX (grid.rows, grid.columns) < MIN_GRID_SIDE)
    {
      width -= SCROLLBAR_ROOM;
      self.n_columns = max_columns;
      cell_size =
          fmax (fit_cell (grid, share (width, max_columns), share (height, 1) - text_height), 0);
    }

  self.card_width = MAX ((int) (cell_size * grid.columns) + GRID_MARGINS,
                         MIN (share (width, self.n_columns), 3 * MIN_CARD_WIDTH / 2));
  self.card_height = (int) (cell_size * grid.rows) + GRID_MARGINS + text_height;
  used_height =
      count_rows (n_cards, self.n_columns) * (self.card_height + QF_CARD_GAP) + QF_CARD_GAP;
  self.total_height = MAX (height, used_height);
  self.left = (width + QF_CARD_GAP - self.n_columns * (self.card_width + QF_CARD_GAP)) / 2;
  self.top = (self.total_height - used_height) / 2 + QF_CARD_GAP;
  return self;
}

QfBox
qf_card_layout_get_box (const QfCardLayout *self, int index)
{
  int left = self->left + index % self->n_columns * (self->card_width + QF_CARD_GAP);
  int top = self->top + index / self->n_columns * (self->card_height + QF_CARD_GAP);

  return (QfBox){ left, top, left + self->card_width, top + self->card_height };
}
