#pragma once

#include "qf-controller.h"
#include "qf-test.h"

#define FLIPTILE_SAMPLE "1001/0110/0110/1001"
#define SLIKAR_SAMPLE "0001/0001/0011/1110"

QfController *qf_test_controller_new_for_problem (const QfProblem *problem);
/* Returns once it is settled. */
QfController *qf_test_controller_new (const QfPuzzle *puzzle, const char *rows);

/* Runs the main loop until the scene is of the present grid, answers and choices. */
void qf_test_controller_settle (QfController *controller);

/* Gives @controller a new document, which is returned without a reference. */
QfDocument *qf_test_controller_open (QfController *controller, const QfProblem *problem);

/* A board with far too many solutions to search. */
QfProblem *qf_test_endless_board (void);

#define assert_headline(controller, expected)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    qf_test_controller_settle (controller);                                                        \
    g_assert_cmpstr (qf_controller_get_display_state (controller)->scene->headline, ==,            \
                     (expected));                                                                  \
  }                                                                                                \
  G_STMT_END
