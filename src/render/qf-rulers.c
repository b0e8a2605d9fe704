#include "qf-rulers.h"

#include <math.h>

#include "qf-grid.h"

#define GAP 5
/* The distance from one number to the next, as a multiple of a number's size. */
#define SPACING 1.6

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  const QfViewport *viewport;
  QfBox room;
} Rulers;

QfBox
qf_rulers_get_room (const QfViewport *viewport, const QfTheme *theme)
{
  QfBox margins = qf_viewport_get_margins (viewport);
  QfBox room = { 0, 0, viewport->width, viewport->height };

  /* Cells are clipped only where the grid is scrolled under the numbers. Otherwise outlines may
   * extend into the margin. */
  if (theme->font != NULL && viewport->x < margins.left - 1)
    room.left = round (margins.left * viewport->scale) / viewport->scale;
  if (theme->font != NULL && viewport->y < margins.top - 1)
    room.top = round (margins.top * viewport->scale) / viewport->scale;
  return room;
}

static void
set_number (const Rulers *self, int number, int *width, int *height)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", number);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_size (self->layout, width, height);
}

/* Returns the interval between numbers. It is a power of two, to match the quadtree's divisions. */
static int
find_step (double cell_size, double spacing)
{
  int step = 1;

  while (step < QF_GRID_MAX_SIDE && step * cell_size < spacing)
    step *= 2;
  return step;
}

/* The numbers are 1 and then the multiples of @step. */
static int
find_next (int number, int step)
{
  return number == 0 && step != 2 ? 1 : (number / step + 1) * step;
}

static void
show_at (const Rulers *self, double x, double y)
{
  cairo_move_to (self->cr, round (x), round (y));
  pango_cairo_show_layout (self->cr, self->layout);
}

static void
number_columns (const Rulers *self, QfRect visible)
{
  const QfViewport *viewport = self->viewport;
  int last = visible.column + visible.columns;
  int width, height, step;

  set_number (self, viewport->grid.columns, &width, &height);
  step = find_step (viewport->cell_size, width * SPACING);
  for (int n = find_next (visible.column, step); n <= last; n = find_next (n, step))
    {
      double middle = viewport->x + (n - 0.5) * viewport->cell_size;

      set_number (self, n, &width, &height);
      if (middle >= self->room.left && middle <= self->room.right)
        show_at (self, fmin (middle - width / 2.0, self->room.right - width),
                 fmax (viewport->y, self->room.top) - height - GAP / 2.0);
    }
}

static void
number_rows (const Rulers *self, QfRect visible)
{
  const QfViewport *viewport = self->viewport;
  int last = visible.row + visible.rows;
  int width, height, step;

  /* Rows use the same interval as columns, unless their numbers would be too close. */
  set_number (self, viewport->grid.rows, &width, &height);
  step = find_step (viewport->cell_size,
                    fmax (width, qf_viewport_get_number_size (viewport)) * SPACING);
  for (int n = find_next (visible.row, step); n <= last; n = find_next (n, step))
    {
      double middle = viewport->y + (n - 0.5) * viewport->cell_size;

      set_number (self, n, &width, &height);
      if (middle >= self->room.top && middle + height / 2.0 <= self->room.bottom)
        show_at (self, fmax (viewport->x, self->room.left) - width - GAP, middle - height / 2.0);
    }
}

void
qf_rulers_paint (cairo_t *cr, const QfViewport *viewport, const QfTheme *theme)
{
  Rulers self = { cr, pango_cairo_create_layout (cr), viewport,
                  qf_rulers_get_room (viewport, theme) };
  PangoFontDescription *font = pango_font_description_copy (theme->font);
  QfRect visible = qf_viewport_get_visible (viewport);

  pango_font_description_set_absolute_size (font,
                                            qf_viewport_get_number_size (viewport) * PANGO_SCALE);
  pango_layout_set_font_description (self.layout, font);
  qf_set_foreground (cr, theme, 0.56);
  number_columns (&self, visible);
  number_rows (&self, visible);

  cairo_new_path (cr);
  pango_font_description_free (font);
  g_object_unref (self.layout);
}
