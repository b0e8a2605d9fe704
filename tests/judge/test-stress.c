#include "qf-shrink.h"
#include "qf-stress-inputs.h"
#include "qf-stress.h"
#include "qf-test-programs.h"
#include "qf-test-set.h"
#include "qf-test.h"

#define PATIENT 60.0

typedef struct
{
  const QfPuzzle *puzzle;
  const char *mistake;
  const char *shrunk; /* NULL where it depends on the seed */
  QfVerdictKind verdict;
  int most_cells;
} Mistake;

static const Mistake mistakes[] = {
  { &qf_fliptile, "mirrored", "11", QF_VERDICT_NOT_FIRST },
  { &qf_fliptile, "first-found", NULL, QF_VERDICT_NOT_BEST, 5 },
  { &qf_fliptile, "white-impossible", "0", QF_VERDICT_WRONGLY_IMPOSSIBLE },
  { &qf_fliptile, "never-impossible", "10", QF_VERDICT_MISSED_IMPOSSIBLE },
  { &qf_fliptile, "drops-last-row", "1/1", QF_VERDICT_LEAVES_TILES },
  { &qf_fliptile, "no-spaces", "00", QF_VERDICT_MALFORMED },
  { &qf_fliptile, "last-of-large", NULL, QF_VERDICT_NOT_FIRST, 36 },
  { &qf_slikar, "copies", "00/00", QF_VERDICT_UNPAINTABLE },
  { &qf_slikar, "miscounts", "00/00", QF_VERDICT_WRONG_NUMBER },
  { &qf_slikar, "no-number", "0", QF_VERDICT_MALFORMED },
  { &qf_slikar, "greedy", NULL, QF_VERDICT_NOT_BEST, 64 },
};

/* Each solver is named after its puzzle. */
static QfStressResult *
stress (const QfStress *plan, const char *mistake, guint n_jobs)
{
  const char *argv[] = { plan->puzzle->id, mistake, NULL };
  g_autoptr (GError) error = NULL;
  QfStressResult *result =
      qf_stress_run (plan, &(QfProgram){ argv, PATIENT, n_jobs }, NULL, &error);

  g_assert_no_error (error);
  return result;
}

static void
test_mistake (gconstpointer data)
{
  const Mistake *row = data;
  g_autoptr (QfStressResult) result =
      stress (&(QfStress){ row->puzzle, QF_DEFAULT_RUNS, g_test_rand_int () }, row->mistake, 0);
  const QfAttempt *failure = result->failure;

  g_assert_nonnull (failure);
  g_assert_cmpint (failure->fault, ==, QF_FAULT_WRONG_ANSWER);
  g_assert_cmpint (failure->verdict->kind, ==, row->verdict);
  if (row->shrunk != NULL)
    qf_assert_grid (failure->problem->cells, row->shrunk);
  else
    g_assert_cmpint (failure->problem->size.rows * failure->problem->size.columns, <=,
                     row->most_cells);
}

static guint
count_standard_failures (const QfPuzzle *puzzle, const char *mistake)
{
  const char *argv[] = { puzzle->id, mistake, NULL };
  g_autoptr (GPtrArray) tests = qf_test_set_new_standard (puzzle);
  guint n_failures = 0;

  for (guint i = 0; i < tests->len; i++)
    {
      const QfTestCase *test = tests->pdata[i];
      g_autoptr (QfAttempt) attempt =
          qf_attempt_run (&(QfProgram){ argv, PATIENT }, test->problem, NULL, NULL, NULL);

      n_failures += attempt->fault != QF_FAULT_NONE;
    }
  return n_failures;
}

static void
test_standard_tests_tell_right_from_wrong (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    g_assert_cmpuint (count_standard_failures (mistakes[i].puzzle, mistakes[i].mistake), >, 0);
  g_assert_cmpuint (count_standard_failures (&qf_fliptile, "always-flips"), >, 0);
  g_assert_cmpuint (count_standard_failures (&qf_fliptile, "last-tile"), >, 0);
  for (int i = 0; qf_puzzles[i] != NULL; i++)
    {
      g_assert_cmpuint (count_standard_failures (qf_puzzles[i], "small-arrays"), >, 0);
      g_assert_cmpuint (count_standard_failures (qf_puzzles[i], NULL), ==, 0);
    }
}

static void
test_right_program_passes (void)
{
  for (int i = 0; qf_puzzles[i] != NULL; i++)
    {
      g_autoptr (QfStressResult) result =
          stress (&(QfStress){ qf_puzzles[i], 100, g_test_rand_int () }, NULL, 0);

      g_assert_null (result->failure);
      g_assert_cmpuint (result->n_passed, ==, 100);
      g_assert_false (result->score.left_children);
    }
}

static void
test_crash_at_largest (void)
{
  g_autoptr (QfStressResult) result =
      stress (&(QfStress){ &qf_slikar, 3, g_test_rand_int () }, "small-arrays", 0);

  g_assert_cmpint (result->failure->fault, ==, QF_FAULT_CRASH);
  g_assert_cmpint (result->failure->problem->size.rows, ==, 512);
  g_assert_true (qf_grid_is_blank (result->failure->problem->cells));
}

static void
test_largest_come_early (void)
{
  g_autoptr (QfStressResult) result =
      stress (&(QfStress){ &qf_fliptile, QF_DEFAULT_RUNS, g_test_rand_int () }, "small-arrays", 0);

  g_assert_cmpuint (result->n_passed, <, 150);
  g_assert_cmpint (result->found_size.rows, ==, 15);
}

/* Memory shows what time would, and does not depend on how busy the machine is. */
static void
test_limit_is_passed_twice_over (void)
{
  const char *argv[] = { "unruly", "grow", "fliptile", NULL };
  QfProgram program = { argv, PATIENT, .megabytes = 8 };
  g_autoptr (QfProblem) large = qf_test_problem (&qf_fliptile, "1111/1111/1111");
  g_autoptr (QfProblem) barely = qf_test_problem (&qf_fliptile, "1111");
  g_autoptr (QfAttempt) shrunk = qf_attempt_run (&program, large, NULL, NULL, NULL);
  g_autoptr (QfAttempt) kept = qf_attempt_run (&program, barely, NULL, NULL, NULL);

  shrunk = qf_shrink (&program, shrunk, 1, NULL);
  g_assert_cmpint (shrunk->fault, ==, QF_FAULT_MEMORY);
  g_assert_cmpint (shrunk->problem->size.rows * shrunk->problem->size.columns, <, 12);
  g_assert_cmpfloat (shrunk->run->usage.megabytes, >, 16);
  g_assert_nonnull (strstr (shrunk->sentence, "8 MB"));

  kept = qf_shrink (&program, kept, 1, NULL);
  g_assert_cmpint (kept->fault, ==, QF_FAULT_MEMORY);
  g_assert_true (kept->problem == barely);
}

static void
test_timeout_is_passed_twice_over (void)
{
  const char *argv[] = { "unruly", "hang", NULL };
  QfProgram program = { argv, 0.2 };
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "11");
  g_autoptr (QfAttempt) failure = qf_attempt_run (&program, problem, NULL, NULL, NULL);

  failure = qf_shrink (&program, failure, 1, NULL);
  qf_assert_grid (failure->problem->cells, "0");
  g_assert_cmpfloat (failure->run->elapsed, >, 0.4);
}

static void
test_same_on_any_cores (void)
{
  QfStress plan = { &qf_slikar, QF_DEFAULT_RUNS, g_test_rand_int () };
  g_autoptr (QfStressResult) alone = stress (&plan, "greedy", 1);
  g_autoptr (QfStressResult) together = stress (&plan, "greedy", 5);

  g_assert_cmpuint (alone->n_passed, ==, together->n_passed);
  g_assert_true (qf_problem_equal (alone->failure->problem, together->failure->problem));
}

static void
assert_shrinks (const char *mistake, const char *from, const char *to)
{
  const char *argv[] = { "fliptile", mistake, NULL };
  QfProgram program = { argv, PATIENT };
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, from);
  g_autoptr (QfAttempt) failure = qf_attempt_run (&program, problem, NULL, NULL, NULL);

  g_assert_cmpint (failure->fault, !=, QF_FAULT_NONE);
  failure = qf_shrink (&program, failure, g_test_rand_int (), NULL);
  qf_assert_grid (failure->problem->cells, to);
}

static void
test_shrink (void)
{
  assert_shrinks ("mirrored", "00100", "11");
  assert_shrinks ("small-arrays", "110101101011011/011011101010111", "000000000000000");
  /* It is wrong on “0” and on “11” too, but in other ways. */
  assert_shrinks ("always-flips", "0100/0000/0000/0000", "10");
}

static void
test_inputs_cover_every_size (void)
{
  g_autoptr (QfStressInputs) inputs = qf_stress_inputs_new (&qf_fliptile, g_test_rand_int ());
  guint runs_of_size[16][16] = { 0 };

  for (guint run = 0; run < QF_DEFAULT_RUNS; run++)
    {
      g_autoptr (QfProblem) problem = qf_stress_inputs_dup_for_run (inputs, run, QF_DEFAULT_RUNS);

      runs_of_size[problem->size.rows][problem->size.columns]++;
    }

  for (int rows = 1; rows <= 15; rows++)
    for (int columns = 1; columns <= 15; columns++)
      g_assert_cmpuint (runs_of_size[rows][columns], >=,
                        rows * columns <= 5 ? 1U << rows * columns : 1);
  g_assert_cmpuint (runs_of_size[15][15], >=, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  qf_test_programs_init ();

  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/stress/finds/%s/%s", mistakes[i].puzzle->id, mistakes[i].mistake);

      g_test_add_data_func (path, &mistakes[i], test_mistake);
    }
  g_test_add_func ("/stress/right-program-passes", test_right_program_passes);
  g_test_add_func ("/stress/standard-tests-tell-right-from-wrong",
                   test_standard_tests_tell_right_from_wrong);
  g_test_add_func ("/stress/crash-at-largest", test_crash_at_largest);
  g_test_add_func ("/stress/same-on-any-cores", test_same_on_any_cores);
  g_test_add_func ("/stress/largest-come-early", test_largest_come_early);
  g_test_add_func ("/stress/limit-is-passed-twice-over", test_limit_is_passed_twice_over);
  g_test_add_func ("/stress/timeout-is-passed-twice-over", test_timeout_is_passed_twice_over);
  g_test_add_func ("/stress/shrink", test_shrink);
  g_test_add_func ("/stress/inputs-cover-every-size", test_inputs_cover_every_size);
  return g_test_run ();
}
