#include "qf-test-review.h"

QfReview *
qf_test_review_new_for_problem (const QfProblem *problem)
{
  g_autoptr (QfDocument) document = qf_document_new (problem, NULL);

  return qf_review_new (document);
}

QfReview *
qf_test_review_new (const QfPuzzle *puzzle, const char *rows)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, rows);
  QfReview *review = qf_test_review_new_for_problem (problem);

  qf_test_review_settle (review);
  return review;
}

void
qf_test_review_settle (QfReview *review)
{
  qf_test_wait_until (qf_review_is_settled (review));
}

QfDocument *
qf_test_review_open (QfReview *review, const QfProblem *problem)
{
  g_autoptr (QfDocument) document = qf_document_new (problem, NULL);

  qf_review_set_document (review, document);
  return qf_review_get_document (review);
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
