#include "mock-board.h"

#include <math.h>
#include <string.h>

const char *
mock_style_get_name (Style style)
{
  static const char *const names[N_STYLES] = {
    "gaps",  "gapless",  "ruled",   "round", "gradient", "numbered", "unseen", "equal-lightness",
    "lamps", "bevelled", "glowing", "rings", "symbols",  "oblong",
  };

  return style < N_STYLES ? names[style] : "no board";
}

static QfSize
pick_size (Pen pen)
{
  double kind = pick (pen, 0, 1);
  int side = kind < 0.35 ? 5 : kind < 0.93 ? pick_int (pen, 3, 9) : pick_int (pen, 12, 28);

  if (chance (pen, 0.05))
    return (QfSize){ 1, pick_int (pen, 5, 9) };
  return (QfSize){ side, chance (pen, 0.85) ? side : side + pick_int (pen, 1, 3) };
}

static void
press (MockBoard *self, int row, int column)
{
  for (int y = MAX (row - 1, 0); y <= MIN (row + 1, self->size.rows - 1); y++)
    for (int x = MAX (column - 1, 0); x <= MIN (column + 1, self->size.columns - 1); x++)
      if (y == row || x == column)
        self->cells[y][x] = (self->cells[y][x] + 1) % self->n_states;
}

/* Some boards are a press or two from solved. Returns whether every state is to be seen. */
static gboolean
scramble (MockBoard *self, Pen pen, gboolean with_holes)
{
  int n_cells = self->size.rows * self->size.columns;
  int counts[G_N_ELEMENTS (self->colours)] = { 0 };

  memset (self->cells, 0, sizeof self->cells);
  for (int n = chance (pen, 0.15) ? pick_int (pen, 1, 2) : n_cells + pick_int (pen, 0, 3); n > 0;
       n--)
    {
      int cell = pick_int (pen, 0, n_cells - 1);

      press (self, cell / self->size.columns, cell % self->size.columns);
    }
  for (int i = 0; with_holes && i < 3; i++)
    {
      int cell = pick_int (pen, 0, n_cells - 1);

      self->cells[cell / self->size.columns][cell % self->size.columns] = MOCK_HOLE;
    }

  for (int i = 0; i < n_cells; i++)
    if (self->cells[i / self->size.columns][i % self->size.columns] != MOCK_HOLE)
      counts[self->cells[i / self->size.columns][i % self->size.columns]]++;
  for (int state = 0; state < self->n_states; state++)
    if (counts[state] < (self->n_states > 2 ? 2 : 1))
      return FALSE;
  return TRUE;
}

static double
get_difference (Colour a, Colour b)
{
  return fabs (a.red - b.red) + fabs (a.green - b.green) + fabs (a.blue - b.blue);
}

/* Returns whether a player could tell them apart. */
static gboolean
pick_colours (MockBoard *self, Pen pen)
{
  self->page = pick_colour (pen, chance (pen, 0.5) ? pick (pen, 0, 0.2) : pick (pen, 0.8, 1), 0.06);
  self->colours[0] = chance (pen, 0.5)
                         ? mix (self->page, get_ink (self->page), pick (pen, 0.07, 0.3))
                         : pick_colour (pen, pick (pen, 0.1, 0.9), 0.25);
  if (self->style == STYLE_UNSEEN)
    self->colours[0] = self->page;
  if (self->style == STYLE_EQUAL_LIGHTNESS)
    self->colours[0] = pick_colour (pen, 0.5, 0.4);

  for (int state = 1; state < self->n_states; state++)
    {
      self->colours[state] = pick_colour (
          pen, self->style == STYLE_EQUAL_LIGHTNESS ? 0.5 : pick (pen, 0.25, 0.95), 0.45);
      for (int other = 0; other < state; other++)
        if (get_difference (self->colours[state], self->colours[other]) < 0.5)
          return FALSE;
      if (get_difference (self->colours[state], self->page) < 0.3)
        return FALSE;
    }
  return self->style == STYLE_UNSEEN || get_difference (self->colours[0], self->page) > 0.17;
}

MockBoard
mock_board_invent (Pen pen, Style style)
{
  MockBoard self = { style, pick_size (pen), 2, .aspect = 1 };
  gboolean large = self.size.rows >= 5;
  gboolean solid = style != STYLE_UNSEEN && style != STYLE_RINGS && style != STYLE_SYMBOLS;
  gboolean touching = style == STYLE_GAPLESS || style == STYLE_RULED ||
                      ((style == STYLE_UNSEEN || style == STYLE_BEVELLED) && chance (pen, 0.5));
  gboolean with_holes = large && solid && !touching && chance (pen, 0.08);

  if (large && solid && chance (pen, 0.15))
    self.n_states = pick_int (pen, 3, 4);
  self.gap = touching ? 0 : chance (pen, 0.7) ? pick (pen, 0.03, 0.15) : pick (pen, 0.15, 0.35);
  self.rounding = touching || chance (pen, 0.4) ? 0 : pick (pen, 0.04, 0.25);
  if (style == STYLE_ROUND || style == STYLE_RINGS || (style == STYLE_GLOWING && chance (pen, 0.5)))
    self.rounding = 0.5;
  if (style == STYLE_OBLONG)
    {
      self.aspect = chance (pen, 0.7) ? pick (pen, 1.3, 2.2) : pick (pen, 0.55, 0.8);
      self.rounding = pick (pen, 0, 0.5);
    }

  while (!pick_colours (&self, pen))
    ;
  while (!scramble (&self, pen, with_holes))
    ;
  return self;
}

static void
draw_bevel (Pen pen, Box tile, Colour colour)
{
  double width = MAX (round (tile.height / 12), 1);

  fill_box (pen, tile, 0, mix (colour, grey (0), 0.5));
  cairo_move_to (pen.cr, tile.x, tile.y);
  cairo_rel_line_to (pen.cr, tile.width, 0);
  cairo_rel_line_to (pen.cr, -tile.width, tile.height);
  set_colour (pen, mix (colour, grey (1), 0.5));
  cairo_fill (pen.cr);
  fill_box (pen, inset (tile, width), 0, colour);
}

static void
draw_glow (Pen pen, Box tile, Colour colour)
{
  double x = tile.x + tile.width / 2;
  double y = tile.y + tile.height / 2;
  cairo_pattern_t *glow =
      cairo_pattern_create_radial (x, y, 0.3 * tile.width, x, y, 1.15 * tile.width);

  cairo_pattern_add_color_stop_rgba (glow, 0, colour.red, colour.green, colour.blue, 0.65);
  cairo_pattern_add_color_stop_rgba (glow, 0.5, colour.red, colour.green, colour.blue, 0.2);
  cairo_pattern_add_color_stop_rgba (glow, 1, colour.red, colour.green, colour.blue, 0);
  cairo_set_source (pen.cr, glow);
  trace_box (pen, inset (tile, -tile.width), 0);
  cairo_fill (pen.cr);
  cairo_pattern_destroy (glow);
}

static void
draw_tile (const MockBoard *self, Pen pen, Box tile, QfCell cell, Colour colour)
{
  gint8 state = self->cells[cell.row][cell.column];
  double radius = self->rounding * tile.height;

  if (self->style == STYLE_BEVELLED)
    draw_bevel (pen, tile, colour);
  else if (self->style == STYLE_GRADIENT)
    fill_gradient (pen, tile, radius, mix (colour, grey (1), 0.25), mix (colour, grey (0), 0.25));
  else if (self->style == STYLE_RINGS && state == 0)
    outline_box (pen, tile, radius, MAX (tile.height / 14, 1), self->colours[1]);
  else if (self->style == STYLE_LAMPS || self->style == STYLE_SYMBOLS)
    fill_box (pen, tile, radius, mix (self->page, get_ink (self->page), 0.18));
  else
    fill_box (pen, tile, radius, colour);

  if (self->style == STYLE_RULED)
    outline_box (pen, inset (tile, -0.5), 0, 1, mix (self->page, get_ink (self->page), 0.55));
  else if (self->style == STYLE_LAMPS)
    fill_box (pen, inset (tile, 0.26 * tile.height), tile.height, colour);
  else if (self->style == STYLE_SYMBOLS)
    draw_number (pen, tile, 0.5 * tile.height, state, get_ink (self->page));
  else if (self->style == STYLE_NUMBERED)
    draw_number (pen, tile, 0.35 * tile.height, cell.row * self->size.columns + cell.column + 1,
                 get_ink (colour));
}

/* Toolkits put tiles on whole pixels. */
static Box
get_tile (const MockBoard *self, Box box, QfCell cell)
{
  double width = box.width / self->size.columns;
  double height = box.height / self->size.rows;
  double margin = self->gap > 0 ? MAX (self->gap * MIN (width, height), 1) / 2 : 0;
  double x = round (box.x + cell.column * width + margin);
  double y = round (box.y + cell.row * height + margin);

  return (Box){ x, y, round (box.x + (cell.column + 1) * width - margin) - x,
                round (box.y + (cell.row + 1) * height - margin) - y };
}

void
mock_board_draw (const MockBoard *self, Pen pen, Box box)
{
  int n_cells = self->size.rows * self->size.columns;
  int pointed = chance (pen, 0.3) ? pick_int (pen, 0, n_cells - 1) : -1;
  gboolean hovers = self->style != STYLE_UNSEEN && chance (pen, 0.5);

  for (int i = 0; i < 2 * n_cells; i++)
    {
      QfCell cell = { i % n_cells / self->size.columns, i % self->size.columns };
      gint8 state = self->cells[cell.row][cell.column];
      Box tile = get_tile (self, box, cell);

      if (state != MOCK_HOLE && i < n_cells)
        draw_tile (self, pen, tile, cell,
                   mix (self->colours[state], grey (1), hovers && i == pointed ? 0.12 : 0));
      else if (state > 0 && self->style == STYLE_GLOWING)
        draw_glow (pen, tile, self->colours[state]);
    }

  if (pointed >= 0)
    {
      Box tile = get_tile (self, box,
                           (QfCell){ pointed / self->size.columns, pointed % self->size.columns });

      draw_pointer (pen, tile.x + 0.4 * tile.width, tile.y + 0.4 * tile.height,
                    MIN (18, tile.height));
    }
}

gboolean
mock_board_matches (const MockBoard *self, const QfScan *scan)
{
  int names[G_N_ELEMENTS (self->colours)] = { 0 };
  guint named = 0;

  if (self->style == N_STYLES || !qf_size_equal (scan->lattice.size, self->size) ||
      scan->states.count != self->n_states)
    return FALSE;

  for (int i = 0; i < self->size.rows * self->size.columns; i++)
    {
      gint8 truth = self->cells[i / self->size.columns][i % self->size.columns];
      gint8 read = scan->cells[i / self->size.columns][i % self->size.columns];

      if ((truth == MOCK_HOLE) != (read == QF_SCAN_HOLE))
        return FALSE;
      if (truth == MOCK_HOLE)
        continue;
      if (names[truth] != 0 ? names[truth] != read + 1 : (named >> read & 1) != 0)
        return FALSE;

      names[truth] = read + 1;
      named |= 1U << read;
    }
  return TRUE;
}
