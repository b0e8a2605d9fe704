#pragma once

#include "qf-answer-source.h"
#include "qf-score.h"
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
  QfAttempt *attempt;   /* NULL if it has not been run */
  QfAttempt *sanitized; /* the second run, if a sanitizer reported a fault in it; or NULL */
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

/* It leaves out the runs with sanitizers, so that it agrees with `grade`. */
QfScore qf_test_table_get_score (GPtrArray *self);
guint qf_test_table_count_sanitized (GPtrArray *self);

/* Ranks @row for being shown unasked: 0 for a pass, 1 for a failure, 2 for a fault whose source
 * line is known, and -1 for NULL. */
int qf_test_row_get_interest (const QfTestRow *row);

/* What a program printed in @attempt, or its failure if it gave no output to judge. */
QfAnswerSource *qf_answer_source_new_for_attempt (const char *name, const QfAttempt *attempt);
