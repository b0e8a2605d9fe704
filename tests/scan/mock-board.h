#pragma once

#include "mock-paint.h"
#include "qf-scan.h"

#define MOCK_MAX_SIDE 32
#define MOCK_HOLE (-1)

typedef enum
{
  STYLE_GAPS,
  STYLE_GAPLESS,
  STYLE_RULED,
  STYLE_ROUND,
  STYLE_GRADIENT,
  STYLE_NUMBERED,
  STYLE_UNSEEN, /* unlit tiles match the page */
  STYLE_EQUAL_LIGHTNESS,
  STYLE_LAMPS, /* only the middle of a tile changes */
  STYLE_BEVELLED,
  STYLE_GLOWING,
  STYLE_RINGS,
  STYLE_SYMBOLS,
  STYLE_OBLONG,
  N_STYLES,
} Style;

typedef struct
{
  Style style;
  QfSize size;
  int n_states;
  gint8 cells[MOCK_MAX_SIDE][MOCK_MAX_SIDE];
  Colour page, colours[4];
  double aspect;        /* of a cell: its width over its height */
  double gap, rounding; /* in heights of a cell */
} MockBoard;

const char *mock_style_get_name (Style style);
MockBoard mock_board_invent (Pen pen, Style style);
/* On a page that is painted already. @box holds whole cells, each with half a gap around it. */
void mock_board_draw (const MockBoard *self, Pen pen, Box box);
/* Whether @scan is this board, with its states in any order. */
gboolean mock_board_matches (const MockBoard *self, const QfScan *scan);
