#pragma once

#include "qf-answer-source.h"
#include "qf-grid-folder.h"
#include "qf-score.h"
#include "qf-test-set.h"

/* The tests that a program is run on, each with its latest result. A table is a GPtrArray that owns
 * its rows. The rows are sorted by kind, and only file rows can have the same problem. */

typedef enum
{
  QF_ROW_GRID,  /* the user's own grid; there is at most one */
  QF_ROW_FOUND, /* found by a stress search; the latest is first */
  QF_ROW_FIXED, /* a standard test, or one of those that a class was graded on */
  QF_ROW_FILE,  /* a file of the open folder, whose test has no problem in memory */
} QfRowKind;

typedef struct
{
  QfRowKind kind;
  QfTestCase *test;
  QfAttempt *attempt;     /* NULL if the test has not been run */
  QfAttempt *sanitized;   /* the second run, if a sanitizer reported a fault in it; or NULL */
  const QfGridFile *file; /* for QF_ROW_FILE, and otherwise NULL */
} QfTestRow;

GPtrArray *qf_test_table_new (void);

/* Returns the row for @problem, or NULL if there is none. */
QfTestRow *qf_test_table_find (GPtrArray *self, const QfProblem *problem);
/* Returns the row with the problem of @test, adding a row if there is none. */
QfTestRow *qf_test_table_add (GPtrArray *self, QfRowKind kind, const QfTestCase *test);

/* Adds a row for each file of @folder that has none. @folder must outlive the rows. */
void qf_test_table_add_folder (GPtrArray *self, QfGridFolder *folder);
/* Returns the row for @file, or NULL if there is none. @file may be NULL. */
QfTestRow *qf_test_table_find_file (GPtrArray *self, GFile *file);
/* The number of rows, without the files that a program for @puzzle cannot be run on. */
guint qf_test_table_count_tests (GPtrArray *self, const QfPuzzle *puzzle);

/* Appends the tests to @tests in this order: the test of @first (which may be NULL), the failed
 * tests, and all other tests. */
void qf_test_table_plan (GPtrArray *self, const QfTestRow *first, GPtrArray *tests);
void qf_test_table_forget_attempts (GPtrArray *self);

/* The score excludes the runs with sanitizers, so that it agrees with `grade`. */
QfScore qf_test_table_get_score (GPtrArray *self);
guint qf_test_table_count_sanitized (GPtrArray *self);

/* TRUE if the program failed on @row or, before the program has run, if an output of the row's file
 * is wrong. */
gboolean qf_test_row_is_wrong (const QfTestRow *row);
/* Returns the priority of @row for being shown automatically: 0 for a pass, 1 for a failure, 2 for
 * a fault whose source line is known, and -1 for NULL. */
int qf_test_row_get_interest (const QfTestRow *row);

/* What a program printed in @attempt, or its failure if it gave no output to judge. */
QfAnswerSource *qf_answer_source_new_for_attempt (const char *name, const QfAttempt *attempt);
