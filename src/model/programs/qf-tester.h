#pragma once

#include "qf-session.h"
#include "qf-test-job.h"
#include "qf-test-table.h"

/* Tests the program of a session's own document, and keeps the table of results. The selected test
 * is shown by visiting its grid, so the person's own document stays as it is. Nothing runs but
 * through qf_tester_run().
 *
 * If the session has a folder, the table lists its files, with or without a program.
 *
 * Property "report", read-only.
 * Signal "file-chosen" (GFile *): this file of the folder should be opened. */
#define QF_TYPE_TESTER (qf_tester_get_type ())
G_DECLARE_FINAL_TYPE (QfTester, qf_tester, QF, TESTER, GObject)

/* The current state of testing. It is valid until the next notification. */
typedef struct
{
  QfProgramSetup *setup; /* NULL if the document has no program */
  GPtrArray *rows;       /* a test table */
  QfGridFolder *folder;  /* the session's folder, or NULL */
  QfTestRow *selected;   /* or NULL */
  QfBuild *refusal;      /* why the program could not be run, or NULL */

  gboolean has_run; /* a program is running, has results, or was refused */
  QfTestPhase phase;
  double progress; /* from 0 to 1, or negative if it is not known */
  char *status;    /* a short summary: "28 of 31 passed" */
  char *reason;    /* sums up the failures, as in the grades; may be empty */
  char *remark;    /* further explanation; may be empty */
  enum
  {
    QF_OUTCOME_OPEN,
    QF_OUTCOME_PASSED,
    QF_OUTCOME_FAILED,
  } outcome;
} QfTestReport;

/* Flags for a run. Every run covers the whole table; these say which tests to add to it first. */
typedef enum
{
  QF_RUN_GRID = 1 << 0,     /* the shown grid, if it is of the program's puzzle */
  QF_RUN_STANDARD = 1 << 1, /* the standard tests, unless a folder is open */
  QF_RUN_SEARCH = 1 << 2,   /* any failure that a search finds */
} QfRunFlags;

typedef gboolean (*QfIsBusyFunc) (gpointer data);

QfTester *qf_tester_new (QfSession *session);
/* While @is_busy returns TRUE, a failure is added to the table but not shown. */
void qf_tester_set_busy_func (QfTester *self, QfIsBusyFunc is_busy, gpointer data);

const QfTestReport *qf_tester_get_report (QfTester *self);

/* Starts a test run, which replaces any run in progress. The document must have a program. If the
 * program turns out to solve the other puzzle, its puzzle setting is changed and the standard tests
 * are run. */
void qf_tester_run (QfTester *self, QfRunFlags flags);
void qf_tester_stop (QfTester *self);

/* Shows the grid of @row with the program's answer, unless that would discard edits to the test
 * grid that is shown now. NULL goes back to the user's own document. */
void qf_tester_select (QfTester *self, QfTestRow *row);
/* TRUE if selecting a row would discard edits to the test grid that is shown. */
gboolean qf_tester_would_lose_changes (QfTester *self, const QfTestRow *row);

/* Makes @setup the document's program and @grade its results, and selects test number @shown, or
 * for -1 the first failure. @others is NULL, or the QfAnswerSources of the rest of the class, which
 * are then shown with that test. */
void qf_tester_adopt_grade (QfTester *self, const QfProgramSetup *setup, const QfGrade *grade,
                            int shown, GPtrArray *others);
