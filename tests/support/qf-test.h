#pragma once

#include "qf-puzzle.h"

/* What many tests share. Grids are spelled as rows of digits parted by slashes: "10/01". */

QfGrid *qf_test_grid (const char *rows);
/* A dash is a hole. */
QfProblem *qf_test_problem (const QfPuzzle *puzzle, const char *rows);
char *qf_test_spell (const QfGrid *grid);

/* Drawn from the test's seed, which the harness prints so that a failure can be repeated. */
QfGrid *qf_test_random_grid (QfSize size, double density);

/* Gives the program, and any that it starts, empty XDG folders that are removed at exit. Call it
 * before anything else. G_TEST_OPTION_ISOLATE_DIRS would do much the same, but it leaks, and it
 * hides the system's icons and file types. */
void qf_test_use_own_home (void);
/* Removes all that is in those folders. */
void qf_test_empty_home (void);

/* A path in the folder of public test data. Without that folder, skips the test and is NULL. */
char *qf_test_find_case (const char *name);

#define qf_assert_grid(grid, rows)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *spelled_ = qf_test_spell (grid);                                              \
    g_assert_cmpstr (spelled_, ==, (rows));                                                        \
  }                                                                                                \
  G_STMT_END

/* Runs the main loop until @condition holds. The test's timeout catches one that never does. */
#define qf_test_wait_until(condition)                                                              \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)
