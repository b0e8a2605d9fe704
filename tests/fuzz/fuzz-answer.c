#include "qf-fuzz.h"
#include "qf-read-answer.h"
#include "qf-test.h"
#include "qf-write.h"

static void
read_answer (GBytes *bytes, const QfPuzzle *puzzle, const char *cells)
{
  g_autoptr (QfProblem) problem = qf_test_problem (puzzle, cells);
  g_autoptr (QfAnswer) answer = qf_read_answer_bytes (bytes, problem);
  g_autoptr (GBytes) written = NULL;
  g_autoptr (QfAnswer) again = NULL;

  if (answer->kind == QF_ANSWER_MALFORMED)
    {
      g_assert_true (g_utf8_validate (answer->remark, -1, NULL));
      return;
    }

  written = qf_answer_to_bytes (problem, answer);
  again = qf_read_answer_bytes (written, problem);
  g_assert_cmpint (again->kind, ==, answer->kind);
  g_assert_cmpint (again->stated_cost, ==, answer->stated_cost);
  g_assert_true (qf_grid_equal (again->cells, answer->cells));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree char *wide = g_strnfill (70, '0');

  read_answer (bytes, &qf_slikar, "10/01");
  read_answer (bytes, &qf_fliptile, "101/010");
  read_answer (bytes, &qf_fliptile, "1-/01");
  read_answer (bytes, &qf_fliptile, wide);
  return 0;
}
