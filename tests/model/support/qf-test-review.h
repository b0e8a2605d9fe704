#pragma once

#include "qf-review.h"
#include "qf-test.h"

#define FLIPTILE_SAMPLE "1001/0110/0110/1001"
#define SLIKAR_SAMPLE "0001/0001/0011/1110"

QfReview *qf_test_review_new_for_problem (const QfProblem *problem);
/* Returns once it is settled. */
QfReview *qf_test_review_new (const QfPuzzle *puzzle, const char *rows);

/* Runs the main loop until the scene is of the present grid, answers and choices. */
void qf_test_review_settle (QfReview *review);

/* Gives @review a new document, which is returned without a reference. */
QfDocument *qf_test_review_open (QfReview *review, const QfProblem *problem);

/* A board with far too many solutions to search. */
QfProblem *qf_test_endless_board (void);

#define assert_headline(review, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    qf_test_review_settle (review);                                                                \
    g_assert_cmpstr (qf_review_get_presentation (review)->scene->headline, ==, (expected));        \
  }                                                                                                \
  G_STMT_END
