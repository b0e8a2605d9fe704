#pragma once

#include "qf-states.h"
#include "qf-types.h"
#include "qf-wires.h"

#define QF_RULES_MAX_SIDE 64
/* The size limit for a board with wires, or with more than two states. */
#define QF_RULES_MAX_WIRED_SIDE 32

/* Which tiles a flip changes. Every named shape except QF_REACH_NONE includes the flipped tile. */
typedef enum
{
  QF_REACH_PLUS,
  QF_REACH_CROSS,
  QF_REACH_SQUARE,
  QF_REACH_KNIGHT,
  QF_REACH_LINES,
  QF_REACH_NONE, /* only wired cells can be pressed */
  QF_REACH_DRAWN,
} QfReach;

typedef enum
{
  QF_GOAL_WHITE, /* all in the first state */
  QF_GOAL_BLACK, /* all in the last state */
  QF_GOAL_DRAWN,
  QF_GOAL_SAME, /* all in any one state */
} QfGoal;

/* The rules of a Fliptile board. A zeroed struct is the contest's rules. A struct that the caller
 * fills in borrows its grids. A struct that a function below fills in must be cleared with
 * qf_rules_clear(). */
struct _QfRules
{
  QfReach reach;
  const QfGrid *drawn_reach; /* for QF_REACH_DRAWN: odd sides, centred on the flipped tile */
  gboolean wrap;
  QfGoal goal;
  const QfGrid *drawn_goal; /* for QF_GOAL_DRAWN: the size of the board */
  const QfGrid *holes;      /* the size of the board, or NULL for none */
  const QfWires *wires;     /* the size of the board, or NULL for none */
  QfStates states;          /* a count of 0 means 2 */
};

int qf_rules_get_states (const QfRules *self);
gboolean qf_rules_is_plain (const QfRules *self);
/* TRUE if a flip changes the same tiles as in the contest. The goal and the colours may differ. */
gboolean qf_rules_has_plain_moves (const QfRules *self);
gboolean qf_rules_equal (const QfRules *a, const QfRules *b);
gboolean qf_rules_is_hole (const QfRules *self, QfCell cell);
gboolean qf_rules_can_press (const QfRules *self, QfCell cell);

/* The states that the board must end with; holes are 0. For QF_GOAL_SAME, qf_rules_dup_goal() gives
 * all white, and qf_rules_dup_goal_near() gives the most common state of @board. */
QfGrid *qf_rules_dup_goal (const QfRules *self, QfSize size);
QfGrid *qf_rules_dup_goal_near (const QfRules *self, const QfGrid *board);
/* @tiles with the holes set to 0, and every state clamped to the number of states. */
QfGrid *qf_rules_trim_tiles (const QfRules *self, const QfGrid *tiles);

/* Fails unless a board of @size can have these rules. */
gboolean qf_rules_check (const QfRules *self, QfSize size, GError **error);

/* Copies @self without its unused fields, so that equivalent rules compare equal. */
void qf_rules_normalise (const QfRules *self, QfRules *result);
void qf_rules_copy (const QfRules *self, QfRules *result);
void qf_rules_turn (const QfRules *self, QfTurn turn, QfRules *result);
/* Adapts the rules of a board of size @from to @size. On failure, @result is unchanged. */
gboolean qf_rules_resize (const QfRules *self, QfSize from, QfSize size, QfFitMode fit,
                          QfRules *result, GError **error);
void qf_rules_clear (QfRules *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfRules, qf_rules_clear)
