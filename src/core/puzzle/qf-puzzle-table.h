#pragma once

#include "qf-count.h"
#include "qf-grid.h"
#include "qf-types.h"

/* The definition of QfPuzzle, for the files of core/puzzle that call its functions. Other code
 * includes qf-puzzle.h. */

/* The layout of a puzzle's input and output text in the contest. */
typedef struct
{
  int header_numbers;         /* 1 for the side, 2 for rows and columns */
  gboolean spaced;            /* cells are separated by spaces, and in an answer they are counts */
  gboolean answer_has_cost;   /* an answer starts with its cost */
  gboolean may_be_impossible; /* an answer may be the word IMPOSSIBLE */
} QfContestFormat;

/* A generator for one kind of test input. */
typedef struct
{
  const char *name;        /* as given to --kind */
  const char *description; /* untranslated */

  /* The same state of @rand gives the same cells on every machine. @blank gives the size and the
   * rules. Fails with QF_ERROR_USAGE if no such input of that size exists. */
  QfGrid *(*generate) (const QfProblem *blank, GRand *rand, GError **error);
} QfGenerator;

/* The description of one of a puzzle's standard tests. */
typedef struct
{
  QfSize size;
  const char *label; /* the generator's name, unless the test has @cells */
  const char *cells; /* one digit per cell, in reading order; or NULL */
} QfStandardTest;

/* The table of data and functions that differ between the puzzles. Code that works for both puzzles
 * calls through this table.
 *
 * Every function is thread-safe. Those that take a QfControl may be slow, so call them on a worker
 * thread; they fail only when cancelled. Returned strings are translated. */
struct _QfPuzzle
{
  const char *id;   /* "slikar" */
  const char *name; /* "SLIKAR" */

  /* Untranslated labels: the puzzle's familiar name, its task, and the titles of its grids. */
  const char *title;        /* "Quadtree Painting" */
  const char *tagline;      /* "The closest quadtree painting" */
  const char *cells_title;  /* "Ideal picture" */
  const char *answer_title; /* "Your painting" */
  const char *best_title;   /* "Closest painting" */

  QfCellStyle cell_style;
  QfContestFormat text;
  gboolean takes_rules;
  int default_side;
  int contest_max_side;
  int max_side;

  /* The input generators, ended by an entry without a name. The first is the default. */
  const QfGenerator *kinds;
  /* The standard tests, ended by an entry without a label. The contest's samples come first. */
  const QfStandardTest *standard_tests;
  int n_samples;

  /* Fails with QF_ERROR_LIMIT above max_side, and with QF_ERROR_SIZE for any other invalid size. */
  gboolean (*check_size) (QfSize size, GError **error);
  /* Returns the smallest valid size that contains @size, or the largest valid size if none does. */
  QfSize (*round_size_up) (QfSize size);

  QfSolution *(*solve) (const QfProblem *problem, QfControl *control, GError **error);
  /* Returns the result in a few words: "35 pixels differ", "4 flips", "Impossible". */
  char *(*headline) (const QfSolution *solution);
  /* Says what is proven about the solution: "No quadtree painting comes closer", "Not proven: at
   * least 40 are needed". */
  char *(*describe_status) (const QfSolution *solution);

  /* Counts the answers of least cost. Returns FALSE if their number is not known, or when
   * cancelled. */
  gboolean (*count_best) (const QfProblem *problem, const QfSolution *solution, QfControl *control,
                          QfCount *count);
  /* Returns best answer number @index, which must be below the result of count_best(). Number 0 is
   * the answer in @solution. */
  QfGrid *(*nth_best) (const QfProblem *problem, const QfSolution *solution, guint64 index,
                       QfControl *control, GError **error);

  /* Do not call this directly: qf_judge() handles malformed answers first. */
  QfVerdict *(*judge) (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer,
                       QfControl *control, GError **error);
  /* Do not call this directly: qf_annotate() also fills in the scene's texts. */
  QfScene *(*annotate) (const QfComparison *comparison, QfControl *control, GError **error);

  /* Optional. Explains the choice that the answer makes around @cell at the current step. Returns
   * NULL without an error if the answer makes no choice there. */
  QfExplanation *(*explain_step) (const QfComparison *comparison, QfCell cell, QfControl *control,
                                  GError **error);

  /* Optional. has_method() returns whether @problem can be solved by hand from a chosen first row.
   * show_method() builds the scene for one step of that method. */
  gboolean (*has_method) (const QfProblem *problem);
  QfScene *(*show_method) (const QfComparison *comparison);

  /* The functions below are NULL for a puzzle that cannot be played. */

  /* Returns the cells that a move at @cell changes, each with the amount of its change. */
  QfGrid *(*move) (const QfProblem *problem, QfCell cell);
  /* Returns the position after a move at @cell, or NULL if no move can be made there. */
  QfProblem *(*play) (const QfProblem *position, QfCell cell);
  gboolean (*is_won) (const QfProblem *position);
  /* Returns the cells after random moves from the goal. Each move is made with probability
   * @density. */
  QfGrid *(*scramble) (const QfProblem *problem, double density, GRand *rand);

  /* Returns the goal as a grid. If several goals are allowed, it is the one that @solution reaches,
   * or the nearest one if @solution is NULL. */
  QfGrid *(*dup_goal) (const QfProblem *problem, const QfSolution *solution);
  /* For example, "Make every tile white". */
  char *(*describe_goal) (const QfProblem *problem);
  /* "3 states · Knight’s moves · Edges wrap", or NULL for the contest's rules. */
  char *(*describe_rules) (const QfProblem *problem);
  /* For example, "3 flips so far" or "Solved in 4 flips". */
  char *(*describe_progress) (const QfProblem *position, guint moves);
  /* For example, "The best is 4 flips." @par is the solution of the starting board, and may be
   * NULL. */
  char *(*describe_par) (const QfProblem *position, guint moves, const QfSolution *par);
};
