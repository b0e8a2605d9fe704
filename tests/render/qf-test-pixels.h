#pragma once

#include <cairo.h>
#include <glib.h>

/* Reading painted pictures. */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

#define WHITE 0xffffff
#define BLACK 0x241f31
#define SHOULD_BE_BLACK_DOT 0xc64600
#define SHOULD_BE_WHITE_FILL 0x1a56ad

/* 0xRRGGBB, at a device pixel. */
static inline guint32
get_pixel (cairo_surface_t *image, double x, double y)
{
  const guchar *row =
      cairo_image_surface_get_data (image) + (int) y * cairo_image_surface_get_stride (image);

  return ((const guint32 *) row)[(int) x] & 0xffffff;
}

static inline int
to_grey (guint32 pixel)
{
  return (int) (0.2126 * (pixel >> 16) + 0.7152 * (pixel >> 8 & 0xff) + 0.0722 * (pixel & 0xff));
}

static inline int
count_pixels (cairo_surface_t *image, guint32 color)
{
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (image); x++)
      count += get_pixel (image, x, y) == color;
  return count;
}

/* How many pixels of two pictures of one size differ in grey by @least or more. */
static inline int
count_differences (cairo_surface_t *a, cairo_surface_t *b, int least)
{
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (a); y++)
    for (int x = 0; x < cairo_image_surface_get_width (a); x++)
      count += ABS (to_grey (get_pixel (a, x, y)) - to_grey (get_pixel (b, x, y))) >= least;
  return count;
}
