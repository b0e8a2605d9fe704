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

/* Runs the main loop until @condition holds. It is also looked at when the loop is idle, so it may
 * depend on a thread or a process. If it is still false after a minute, or after the seconds in
 * $QF_TEST_PATIENCE, the test fails and names this line. */
#define qf_test_wait_until(condition) QF_TEST_WAIT (condition, #condition, qf_test_turn_loop ())
/* The same without running the main loop, for any thread. */
#define qf_test_sleep_until(condition) QF_TEST_WAIT (condition, #condition, g_usleep (1000))

#define QF_TEST_WAIT(condition, text, pause)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 since_ = g_get_monotonic_time ();                                                       \
    while (!(condition))                                                                           \
      {                                                                                            \
        qf_test_check_deadline (since_, __FILE__, __LINE__, G_STRFUNC, text);                      \
        (pause);                                                                                   \
      }                                                                                            \
  }                                                                                                \
  G_STMT_END

void qf_test_turn_loop (void);
void qf_test_check_deadline (gint64 since, const char *file, int line, const char *function,
                             const char *condition);
