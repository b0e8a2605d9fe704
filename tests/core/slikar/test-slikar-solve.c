#include <math.h>

#include "oracle.h"
#include "qf-cpu.h"
#include "qf-error.h"

static QfCount
count_best (const QfProblem *problem, const QfSolution *solution)
{
  QfCount count;

  g_assert_true (qf_slikar.count_best (problem, solution, NULL, &count));
  return count;
}

static void
assert_reaches (const QfGrid *painting, const QfProblem *problem, gint64 cost)
{
  g_assert_true (oracle_is_legal (painting));
  g_assert_cmpint (oracle_count_differences (painting, problem->cells), ==, cost);
}

static void
test_every_4x4 (void)
{
  for (guint pixels = 0; pixels < N_PICTURES_4X4; pixels++)
    {
      g_autoptr (QfProblem) problem = take_as_problem (oracle_unpack_4x4 (pixels));
      g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
      int n_best;

      g_assert_cmpint (solution->cost, ==, oracle_try_all_4x4 (pixels, &n_best));
      g_assert_cmpuint (qf_count_saturate (count_best (problem, solution)), ==, n_best);
      assert_reaches (solution->cells, problem, solution->cost);
    }
}

/* As many different best paintings as were counted, so they are all there. */
static void
assert_lists_best (const QfProblem *problem, const QfSolution *solution, guint64 n_best)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint64 i = 0; i < n_best; i++)
    {
      g_autoptr (QfGrid) painting = qf_slikar.nth_best (problem, solution, i, NULL, NULL);

      assert_reaches (painting, problem, solution->cost);
      g_assert_true (g_hash_table_add (seen, qf_test_spell (painting)));
      g_assert_cmpint (qf_grid_equal (painting, solution->cells), ==, i == 0);
    }
}

static void
test_samples (void)
{
  static const struct
  {
    const char *ideal, *headline;
    int cost, n_best;
  } samples[] = {
    { SAMPLE_1, "1 pixel differs", 1, 1 },   { SAMPLE_2, "6 pixels differ", 6, 192 },
    { SAMPLE_3, "16 pixels differ", 16, 2 }, { "1", "0 pixels differ", 0, 1 },
    { "10/01", "0 pixels differ", 0, 1 },    { "00/00", "1 pixel differs", 1, 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, samples[i].ideal);
      g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
      g_autofree char *headline = qf_slikar.headline (solution);

      g_assert_cmpint (solution->status, ==, QF_STATUS_OPTIMAL);
      g_assert_cmpint (solution->cost, ==, samples[i].cost);
      g_assert_cmpint (solution->lower_bound, ==, samples[i].cost);
      g_assert_cmpstr (headline, ==, samples[i].headline);
      g_assert_cmpuint (qf_count_saturate (count_best (problem, solution)), ==, samples[i].n_best);
      assert_lists_best (problem, solution, samples[i].n_best);
    }
}

static void
assert_agrees_with_recursion (const QfProblem *problem)
{
  OracleResult expected =
      oracle_solve (problem->cells, (QfRect){ 0, 0, problem->size.rows, problem->size.columns });

  for (QfCpuLevel level = QF_CPU_BASELINE; level <= QF_CPU_AVX512; level++)
    if (qf_cpu_cap_level (level))
      {
        g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
        QfCount count = count_best (problem, solution);

        g_assert_cmpint (solution->cost, ==, expected.cost);
        assert_reaches (solution->cells, problem, expected.cost);
        if (isfinite (expected.n_best))
          g_assert_cmpfloat_with_epsilon (
              ldexp ((double) count.mantissa, (int) count.exponent) / expected.n_best, 1, 1e-12);
      }
}

static void
test_every_kind_and_processor (void)
{
  for (const QfGenerator *kind = qf_slikar.kinds; kind->name != NULL; kind++)
    for (int side = 1; side <= 512; side *= 2)
      for (int round = 0; round < MAX (128 / side, 1); round++)
        {
          g_autoptr (QfProblem) problem = generate_problem (kind->name, side);

          if (problem != NULL)
            assert_agrees_with_recursion (problem);
        }
}

/* Wide enough for the widest vectors on several levels of the tree. */
static void
test_large (void)
{
  g_autoptr (QfProblem) problem = generate_problem ("patchy", 2048);

  assert_agrees_with_recursion (problem);
}

static void
test_plain_pictures (void)
{
  for (int side = 2; side <= QF_GRID_MAX_SIDE; side *= 2)
    {
      g_autoptr (QfProblem) problem = generate_problem (side == 8192 ? "full" : "blank", side);
      g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
      g_autoptr (QfGrid) wrong = qf_grid_combine (solution->cells, QF_GRID_XOR, problem->cells);
      g_autofree char *count = qf_count_to_string (count_best (problem, solution));

      g_assert_cmpint (solution->cost, ==, side * (side - 1) / 2);
      g_assert_cmpint (qf_grid_count (wrong), ==, solution->cost);
      if (side == 512)
        g_assert_cmpstr (count, ==, "2.1e429");
    }
}

static void
test_lists_best (void)
{
  for (int round = 0; round < 60; round++)
    {
      g_autoptr (QfProblem) problem =
          generate_problem (round % 2 ? "tied" : "patchy", 4 << round % 3);
      g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
      guint64 n_best = qf_count_saturate (count_best (problem, solution));

      assert_lists_best (problem, solution, MIN (n_best, 500));
    }
}

static void
test_far_into_countless_best (void)
{
  g_autoptr (QfProblem) problem = generate_problem ("blank", 256);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfGrid) last = qf_slikar.nth_best (problem, solution, G_MAXINT64 - 1, NULL, NULL);
  g_autoptr (QfGrid) before = qf_slikar.nth_best (problem, solution, G_MAXINT64 - 2, NULL, NULL);

  assert_reaches (last, problem, solution->cost);
  assert_reaches (before, problem, solution->cost);
  g_assert_false (qf_grid_equal (last, before));
}

static void
test_cancelled (void)
{
  g_autoptr (QfProblem) problem = generate_problem ("tied", 256);
  g_autoptr (QfSolution) solution = qf_slikar.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autoptr (GError) error = NULL;
  QfComparison comparison = { problem, solution, answer, .step = QF_STEP_NONE };
  QfCount count;

  qf_control_cancel (control);
  g_assert_null (qf_slikar.solve (problem, control, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (qf_slikar.count_best (problem, solution, control, &count));
  g_assert_null (qf_slikar.nth_best (problem, solution, 5, control, NULL));
  g_assert_null (qf_judge (problem, solution, answer, control, NULL));
  g_assert_null (qf_slikar.annotate (&comparison, control, NULL));
}

static void
test_sizes (void)
{
  static const struct
  {
    QfSize size;
    QfError code;
    int rounded;
  } refused[] = {
    { { 0, 0 }, QF_ERROR_SIZE, 1 },
    { { 6, 6 }, QF_ERROR_SIZE, 8 },
    { { 4, 16 }, QF_ERROR_SIZE, 16 },
    { { 16385, 16385 }, QF_ERROR_LIMIT, 16384 },
    { { 1, G_MAXINT }, QF_ERROR_LIMIT, 16384 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;
      QfSize rounded = qf_slikar.round_size_up (refused[i].size);

      g_assert_false (qf_slikar.check_size (refused[i].size, &error));
      g_assert_error (error, QF_ERROR, (int) refused[i].code);
      g_assert_cmpint (rounded.rows, ==, refused[i].rounded);
      g_assert_true (qf_slikar.check_size (rounded, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/slikar/solve/every-4x4", test_every_4x4);
  g_test_add_func ("/slikar/solve/samples", test_samples);
  g_test_add_func ("/slikar/solve/every-kind-and-processor", test_every_kind_and_processor);
  g_test_add_func ("/slikar/solve/large", test_large);
  g_test_add_func ("/slikar/solve/plain-pictures", test_plain_pictures);
  g_test_add_func ("/slikar/best/lists", test_lists_best);
  g_test_add_func ("/slikar/best/far-into-countless", test_far_into_countless_best);
  g_test_add_func ("/slikar/cancelled", test_cancelled);
  g_test_add_func ("/slikar/sizes", test_sizes);
  return g_test_run ();
}
