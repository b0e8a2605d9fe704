#include "qf-test-controller.h"

QfController *
qf_test_controller_new_for_problem (const QfProblem *problem)
{
  g_autoptr (QfDocument) document = qf_document_new (problem, NULL);

  return qf_controller_new (document);
}

QfController *
qf_test_controller_new (const QfPuzzle *puzzle, const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, rows);
  QfController *controller = qf_test_controller_new_for_problem (problem);

  qf_test_controller_settle (controller);
  return controller;
}

void
qf_test_controller_settle (QfController *controller)
{
  qf_test_wait_until (qf_controller_is_settled (controller));
}

QfDocument *
qf_test_controller_open (QfController *controller, const QfProblem *problem)
{
  g_autoptr (QfDocument) document = qf_document_new (problem, NULL);

  qf_controller_set_document (controller, document);
  return qf_controller_get_document (controller);
}

QfProblem *
qf_test_endless_board (void)
{
  g_autoptr (QfGrid) white = qf_grid_new ((QfSize){ 159, 159 });
  g_autoptr (QfProblem) blank = qf_problem_new (&qf_fliptile, white, NULL, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (QfGrid) cells = qf_fliptile.scramble (blank, 0.5, rand);

  return qf_problem_with_cells (blank, cells);
}
