#pragma once

#include "qf-attempt.h"
#include "qf-test-set.h"

/* The tests that a program is run on, with what it last did on each. A table is a GPtrArray that
 * owns its rows. They are in the order of their kinds, and no two have the same problem. */

typedef enum
{
  QF_ROW_GRID,  /* the person's own; there is at most one */
  QF_ROW_FOUND, /* by a search; the latest is first */
  QF_ROW_FIXED, /* a standard test, or one of those that a class was graded on */
} QfRowKind;

typedef struct
{
  QfRowKind kind;
  QfTestCase *test;
  QfAttempt *attempt; /* NULL if it has not been run */
} QfTestRow;

GPtrArray *qf_test_table_new (void);

/* Returns NULL if there is none. */
QfTestRow *qf_test_table_find (GPtrArray *self, const QfProblem *problem);
/* Returns the row with the problem of @test, which is added unless there is one. */
QfTestRow *qf_test_table_add (GPtrArray *self, QfRowKind kind, const QfTestCase *test);

/* Adds the tests to @tests: the one of @first (which may be NULL), those that failed, and the rest.
 */
void qf_test_table_plan (GPtrArray *self, const QfTestRow *first, GPtrArray *tests);
void qf_test_table_forget_attempts (GPtrArray *self);

typedef struct
{
  guint n_run, n_passed;
} QfTestTally;

QfTestTally qf_test_table_tally (GPtrArray *self);

/* How much there is to see in @row: nothing in a pass, more in a failure, and most in one that
 * names its line. NULL has less than any. */
int qf_test_row_get_interest (const QfTestRow *row);
