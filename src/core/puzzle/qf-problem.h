#pragma once

#include <glib-object.h>

#include "qf-rules.h"
#include "qf-states.h"
#include "qf-transform.h"
#include "qf-types.h"

/* A puzzle's input: the puzzle, a grid and the rules. It is immutable, so any thread may read its
 * fields.
 *
 * A problem is normalised, so that equal problems have equal fields: cells under holes are off,
 * every value is a valid state, and @holes is NULL if there are none. */
struct _QfProblem
{
  const QfPuzzle *puzzle;
  QfSize size;
  const QfGrid *cells; /* each cell's value is its state */

  /* The parts of the rules that code for any puzzle may read. */
  QfStates states;
  const QfGrid *holes;      /* or NULL */
  const QfGrid *wired;      /* the cells with wires, or NULL; a wired hole is a lever */
  const QfGrid *drawn_goal; /* NULL unless the goal is a picture to draw on */

  /* Fliptile's rules. Only Fliptile, and code that reads, writes or edits rules, uses this
   * field. */
  QfRules rules;
};

#define QF_TYPE_PROBLEM (qf_problem_get_type ())
GType qf_problem_get_type (void);

/* Fails unless @size is valid for @puzzle under @rules. NULL @rules means the contest's rules. */
gboolean qf_problem_check_size (const QfPuzzle *puzzle, QfSize size, const QfRules *rules,
                                GError **error);

QfProblem *qf_problem_new (const QfPuzzle *puzzle, const QfGrid *cells, const QfRules *rules,
                           GError **error);
QfProblem *qf_problem_ref (const QfProblem *self);
void qf_problem_unref (QfProblem *self);
/* Like g_set_object(): stores a reference to @problem in @slot, and returns TRUE if @slot
 * changed. */
gboolean qf_problem_assign (QfProblem **slot, const QfProblem *problem);

/* These return a copy with one grid replaced by another of the same size. Holes require
 * qf_problem_takes_rules(). */
QfProblem *qf_problem_with_cells (const QfProblem *self, const QfGrid *cells);
QfProblem *qf_problem_with_holes (const QfProblem *self, const QfGrid *holes);
QfProblem *qf_problem_with_goal (const QfProblem *self, const QfGrid *goal);
/* Returns a copy in which flipping @cell changes each tile of @wire by its value. A NULL @wire
 * removes the cell's wires. Requires qf_problem_takes_wires(). */
QfProblem *qf_problem_with_wire (const QfProblem *self, QfCell cell, const QfGrid *wire);
/* Returns a problem with the same rules and new @cells of any size. Fails if the rules do not fit
 * that size. */
QfProblem *qf_problem_refill (const QfProblem *self, const QfGrid *cells, GError **error);
/* Returns the same cells as a problem of @puzzle. The rules are kept if @puzzle supports them. */
QfProblem *qf_problem_convert (const QfProblem *self, const QfPuzzle *puzzle, GError **error);
/* These transform or resize the rules (holes, goal, wires) together with the cells. */
QfProblem *qf_problem_turn (const QfProblem *self, QfTurn turn);
QfProblem *qf_problem_resize (const QfProblem *self, QfSize size, QfFitMode fit, GError **error);

/* TRUE if the problem has the contest's rules, and so can be written as the judge's input. */
gboolean qf_problem_is_plain (const QfProblem *self);
/* TRUE if the puzzle supports custom rules, and the problem is small enough for them. */
gboolean qf_problem_takes_rules (const QfProblem *self);
/* TRUE if the puzzle supports wires and more than two states, and the problem is small enough for
 * them. */
gboolean qf_problem_takes_wires (const QfProblem *self);
/* TRUE above 4096 × 4096, where solving takes longer than a frame and tens of megabytes. */
gboolean qf_problem_is_huge (const QfProblem *self);
/* Returns the longest side that the problem's puzzle and rules allow. */
int qf_problem_get_max_side (const QfProblem *self);
gboolean qf_problem_is_hole (const QfProblem *self, QfCell cell);
/* Returns the cells for which an answer has no number: the holes that are not levers. May return
 * NULL. */
QfGrid *qf_problem_dup_answer_holes (const QfProblem *self);

/* The translated title to show above the cells. It names the goal unless that is all white. */
const char *qf_problem_get_title (const QfProblem *self);

gboolean qf_problem_equal (const QfProblem *a, const QfProblem *b);
/* TRUE if the two problems are equal apart from their cells. */
gboolean qf_problem_same_rules (const QfProblem *a, const QfProblem *b);
/* TRUE if every answer text is parsed in the same way for both problems. */
gboolean qf_problem_same_answer_shape (const QfProblem *a, const QfProblem *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfProblem, qf_problem_unref)
