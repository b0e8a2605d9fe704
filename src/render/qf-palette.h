#pragma once

#include <pango/pangocairo.h>

/* The desktop's style, used for everything around the cells. White and black cells ignore it. */
typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  const PangoFontDescription *font; /* for row and column numbers; NULL hides them */
  gboolean quadrant_lines;          /* for a picture that is being drawn */
} QfTheme;

/* 0xRRGGBB. Most are from GNOME's palette. */
typedef guint32 QfColor;

#define QF_COLOR_WHITE 0xffffff
#define QF_COLOR_BLACK 0x241f31
#define QF_COLOR_GREY 0x9a9996
#define QF_COLOR_RED 0xe01b24
#define QF_COLOR_ORANGE 0xff7800
#define QF_COLOR_YELLOW 0xf6d32d
#define QF_COLOR_GREEN 0x26a269
#define QF_COLOR_BLUE 0x3584e4
#define QF_COLOR_PURPLE 0xa347ba

static inline void
qf_set_color (cairo_t *cr, QfColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

/* Returns the colour @to blended over @from with the opacity @share. */
static inline QfColor
qf_mix_colors (QfColor from, QfColor to, double share)
{
  QfColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (QfColor) ((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share + 0.5)
             << shift;
  return mixed;
}

/* Returns the colour for text and lines on the background around the grid. */
static inline QfColor
qf_get_foreground (const QfTheme *theme)
{
  return theme->dark ? 0xffffff : 0x000000;
}

/* High contrast moves @alpha halfway to opaque. */
static inline double
qf_get_foreground_alpha (const QfTheme *theme, double alpha)
{
  return theme->high_contrast ? (1 + alpha) / 2 : alpha;
}

static inline void
qf_set_foreground (cairo_t *cr, const QfTheme *theme, double alpha)
{
  qf_set_color (cr, qf_get_foreground (theme), qf_get_foreground_alpha (theme, alpha));
}

/* Rounds @width to a whole number of device pixels, and to at least one pixel. */
static inline double
qf_crisp_width (double width, double scale)
{
  return MAX ((int) (width * scale + 0.4), 1) / scale;
}
