#pragma once

#include <glib-object.h>

#include "qf-rules.h"
#include "qf-states.h"
#include "qf-transform.h"
#include "qf-types.h"

/* What is to be solved. It never changes, so read its fields freely, on any thread.
 *
 * A problem is normalised, so that equal problems have equal fields: cells are off under holes and
 * in no state past the last, and no holes is NULL. */
struct _QfProblem
{
  const QfPuzzle *puzzle;
  QfSize size;
  const QfGrid *cells; /* their values are their states */

  /* What any code may know of the rules. */
  QfStates states;
  const QfGrid *holes;      /* or NULL */
  const QfGrid *wired;      /* the cells with wires, or NULL; a wired hole is a lever */
  const QfGrid *drawn_goal; /* NULL unless the goal is a picture to draw on */

  /* The puzzle's own. Other code asks the puzzle's table. */
  QfRules rules;
};

#define QF_TYPE_PROBLEM (qf_problem_get_type ())
GType qf_problem_get_type (void);

/* Fails unless @puzzle has this size under these rules. NULL @rules are the plain ones. */
gboolean qf_problem_check_size (const QfPuzzle *puzzle, QfSize size, const QfRules *rules,
                                GError **error);

QfProblem *qf_problem_new (const QfPuzzle *puzzle, const QfGrid *cells, const QfRules *rules,
                           GError **error);
QfProblem *qf_problem_ref (const QfProblem *self);
void qf_problem_unref (QfProblem *self);
/* As g_set_object(): makes @slot hold @problem, and returns TRUE if it held another, or NULL. */
gboolean qf_problem_assign (QfProblem **slot, const QfProblem *problem);

/* The same problem but for one grid, of the same size. Holes need qf_problem_takes_rules(). */
QfProblem *qf_problem_with_cells (const QfProblem *self, const QfGrid *cells);
QfProblem *qf_problem_with_holes (const QfProblem *self, const QfGrid *holes);
QfProblem *qf_problem_with_goal (const QfProblem *self, const QfGrid *goal);
/* With @cell turning the tiles of @wire, by their values; a NULL one gives it back to the reach.
 * It needs qf_problem_takes_wires(). */
QfProblem *qf_problem_with_wire (const QfProblem *self, QfCell cell, const QfGrid *wire);
/* Cells of any size under the same rules. Fails where the rules cannot be kept whole. */
QfProblem *qf_problem_refill (const QfProblem *self, const QfGrid *cells, GError **error);
/* The same cells as another puzzle, with the rules if that takes any. */
QfProblem *qf_problem_convert (const QfProblem *self, const QfPuzzle *puzzle, GError **error);
/* The rules go along with the cells. */
QfProblem *qf_problem_turn (const QfProblem *self, QfTurn turn);
QfProblem *qf_problem_resize (const QfProblem *self, QfSize size, QfFit fit, GError **error);

/* TRUE if it has the contest's rules, and so can be written as the judge's input. */
gboolean qf_problem_is_plain (const QfProblem *self);
/* TRUE if its puzzle has other rules too, and it is small enough for them. */
gboolean qf_problem_takes_rules (const QfProblem *self);
/* The same for wires, and for more than two states. */
gboolean qf_problem_takes_wires (const QfProblem *self);
/* TRUE past 4096 × 4096, where an answer takes more than a frame and tens of megabytes. */
gboolean qf_problem_is_huge (const QfProblem *self);
/* The longest side that its puzzle and its rules allow. */
int qf_problem_get_max_side (const QfProblem *self);
gboolean qf_problem_is_hole (const QfProblem *self, QfCell cell);
/* The cells that an answer has no number for: the holes that are no buttons. May be NULL. */
QfGrid *qf_problem_dup_answer_holes (const QfProblem *self);

/* What to write over its cells, translated. It tells of a goal that is not white. */
const char *qf_problem_get_title (const QfProblem *self);

gboolean qf_problem_equal (const QfProblem *a, const QfProblem *b);
/* Equal but for the cells. */
gboolean qf_problem_same_rules (const QfProblem *a, const QfProblem *b);
/* Any text reads as the same answer to both. */
gboolean qf_problem_same_answer_shape (const QfProblem *a, const QfProblem *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfProblem, qf_problem_unref)
