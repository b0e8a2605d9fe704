#pragma once

#include "qf-grid.h"

#define QF_RULES_MAX_SIDE 64

/* Which tiles a flip turns. Every named reach includes the tile itself. */
typedef enum
{
  QF_REACH_PLUS,
  QF_REACH_CROSS,
  QF_REACH_SQUARE,
  QF_REACH_KNIGHT,
  QF_REACH_LINES,
  QF_REACH_DRAWN,
} QfReach;

typedef enum
{
  QF_GOAL_WHITE,
  QF_GOAL_BLACK,
  QF_GOAL_DRAWN,
} QfGoal;

/* How a board of tiles behaves. All zeros are the contest's rules. The struct owns nothing: its
 * grids belong to the problem it came from, or to whoever filled it in. */
typedef struct
{
  QfReach reach;
  const QfGrid *drawn_reach; /* for QF_REACH_DRAWN: odd sides, centred on the flipped tile */
  gboolean wrap;
  QfGoal goal;
  const QfGrid *drawn_goal; /* for QF_GOAL_DRAWN: the size of the board */
  const QfGrid *holes;      /* the size of the board, or NULL for none */
} QfRules;

gboolean qf_rules_is_plain (const QfRules *self);
gboolean qf_rules_equal (const QfRules *a, const QfRules *b);
gboolean qf_rules_is_hole (const QfRules *self, QfCell cell);

/* The colours that the board must end with; holes are off. */
QfGrid *qf_rules_dup_goal (const QfRules *self, QfSize size);
