#pragma once

#include "qf-count.h"
#include "qf-grid.h"
#include "qf-types.h"

/* For the values that ask their puzzle something. Other code includes qf-puzzle.h. */

/* The shape of a puzzle's judge format. */
typedef struct
{
  int header_numbers;         /* 1 for the side, 2 for rows and columns */
  gboolean spaced;            /* cells are parted by spaces, and in an answer they are counts */
  gboolean answer_has_cost;   /* an answer starts with its cost */
  gboolean may_be_impossible; /* an answer may be the word IMPOSSIBLE */
} QfTextShape;

/* One kind of test input. */
typedef struct
{
  const char *name;        /* as given to --kind */
  const char *description; /* untranslated */

  /* The same state of @rand gives the same cells on every machine. @blank gives the size and the
   * rules. Fails with QF_ERROR_USAGE where there is no such input of that size. */
  QfGrid *(*generate) (const QfProblem *blank, GRand *rand, GError **error);
} QfKind;

/* How to make one of a puzzle's standard tests. */
typedef struct
{
  QfSize size;
  const char *label; /* the name of its kind, unless it has @cells */
  const char *cells; /* a digit for each, in reading order; or NULL */
} QfRecipe;

/* All that differs between the puzzles. Other code asks this table, and never which puzzle it has.
 *
 * Every function is safe on any thread. Those that take a control may be slow and belong on a
 * worker; they fail only when cancelled. Strings that they return are translated. */
struct _QfPuzzle
{
  const char *id;   /* "slikar" */
  const char *name; /* "SLIKAR" */

  /* Untranslated: what people know it as, what it asks, and what its cells and its answer's cells
   * are called. */
  const char *title;        /* "Quadtree Painting" */
  const char *tagline;      /* "The closest quadtree painting" */
  const char *cells_title;  /* "Ideal picture" */
  const char *answer_title; /* "Your painting" */
  const char *best_title;   /* "Closest painting" */

  QfCellStyle cell_style;
  QfTextShape text;
  gboolean takes_rules;
  int default_side;
  int contest_max_side;
  int max_side;

  /* Ended by an entry without a name. The first is the default. */
  const QfKind *kinds;
  /* The standard tests, ended by an entry without a label. The contest's samples come first. */
  const QfRecipe *recipes;
  int n_samples;

  /* Fails with QF_ERROR_LIMIT past max_side, and else with QF_ERROR_SIZE. */
  gboolean (*check_size) (QfSize size, GError **error);
  /* The least size of this puzzle that holds @size, or its largest if none does. */
  QfSize (*round_size_up) (QfSize size);

  QfSolution *(*solve) (const QfProblem *problem, QfControl *control, GError **error);
  /* "35 pixels differ", "4 flips", "Impossible". */
  char *(*headline) (const QfSolution *solution);
  /* What is known of it: "No quadtree painting comes closer", "Not proven: at least 40 are needed".
   */
  char *(*assurance) (const QfSolution *solution);

  /* Returns FALSE if the number of answers that cost the least is not known, or when cancelled. */
  gboolean (*count_best) (const QfProblem *problem, const QfSolution *solution, QfControl *control,
                          QfCount *count);
  /* Best answer number @index, below that count. The first is the solution's own. */
  QfGrid *(*nth_best) (const QfProblem *problem, const QfSolution *solution, guint64 index,
                       QfControl *control, GError **error);

  /* Call qf_judge(), which deals with malformed answers first. */
  QfVerdict *(*judge) (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer,
                       QfControl *control, GError **error);
  /* Call qf_annotate(), which adds the words. */
  QfScene *(*annotate) (const QfComparison *comparison, QfControl *control, GError **error);

  /* Optional. The choice that the answer makes around @cell at this step; or NULL, without an
   * error, if it makes none there. */
  QfExplanation *(*explain_step) (const QfComparison *comparison, QfCell cell, QfControl *control,
                                  GError **error);

  /* Optional: whether @problem can be solved by hand from a chosen first row, and the scene of one
   * step of that. */
  gboolean (*has_method) (const QfProblem *problem);
  QfScene *(*show_method) (const QfComparison *comparison);

  /* The rest is for a puzzle that can be played, and NULL in any other. */

  /* The cells that a move at @cell changes, each with its amount. */
  QfGrid *(*move) (const QfProblem *problem, QfCell cell);
  /* The position after that move, or NULL where none can be made. */
  QfProblem *(*play) (const QfProblem *position, QfCell cell);
  gboolean (*is_won) (const QfProblem *position);
  /* Cells that random moves lead to from the goal, each made with the chance @density. */
  QfGrid *(*scramble) (const QfProblem *problem, double density, GRand *rand);

  /* The goal as cells. Of several, it is the one that @solution ends in, or without one the one
   * that is nearest. */
  QfGrid *(*dup_goal) (const QfProblem *problem, const QfSolution *solution);
  /* "Make every tile white". */
  char *(*describe_goal) (const QfProblem *problem);
  /* "3 states · Knight’s moves · Edges wrap", or NULL for the contest's rules. */
  char *(*describe_rules) (const QfProblem *problem);
  /* "3 flips so far", "Solved in 4 flips". */
  char *(*describe_progress) (const QfProblem *position, guint moves);
  /* "The best is 4 flips." @par solves the board that the game began with, and may be NULL. */
  char *(*describe_par) (const QfProblem *position, guint moves, const QfSolution *par);
};
