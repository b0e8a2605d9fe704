/* Proofs of the fewest flips by the split and by parts, on two cores. */

#include <math.h>

#include "baselines.h"
#include "job.h"
#include "qf-fliptile-solver.h"
#include "qf-parts.h"
#include "qf-search.h"
#include "qf-system-cache.h"

/* Every step of the Gray code costs the same, so 2^24 of them stand for all. */
#define SAMPLED_BITS 24
#define LONG_TIME_LIMIT 60
#define MAX_BYTES (256 * BENCH_MB)
/* A board with fewer answers needs only a few megabytes, so it is spared a process of its own. */
#define MIN_NULLITY_TO_METER 40

static QfProblem *
all_black (int side)
{
  g_autoptr (QfGrid) white = qf_grid_new ((QfSize){ side, side });
  g_autoptr (QfGrid) black = qf_grid_invert (white);

  return qf_problem_new (&qf_fliptile, black, NULL, NULL);
}

static void
run_gray_code (gpointer data)
{
  const BaselineFlips *flips = data;

  g_assert_cmpint (baseline_gray_code (flips[0], flips + 1, SAMPLED_BITS), >, 0);
}

void
bench_fliptile_61 (void)
{
  g_autoptr (QfProblem) problem = bench_scrambled_board ((QfSize){ 61, 61 }, 0.5, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  BaselineFlips flips[1 + SAMPLED_BITS] = { 0 };
  double baseline, command;

  qf_system_pack (problem->cells, flips[0].words);
  for (int i = 1; i <= SAMPLED_BITS; i++)
    {
      g_autoptr (QfGrid) quiet = qf_fliptile_pick_quiet_flips (problem, rand);

      qf_system_pack (quiet, flips[i].words);
    }

  baseline = ldexp (bench_time (run_gray_code, flips, 3), 40 - SAMPLED_BITS);
  command = bench_run_solve (problem).seconds;
  bench_report ("solve on Fliptile 61 × 61, proven", "30,000 × Gray code and popcount",
                baseline / command >= 30000, "%.0f ×", baseline / command);
  bench_note ("%.1f ms against %.0f s on one core, scaled up from 2^%d of the 2^40 solutions",
              command * 1e3, baseline, SAMPLED_BITS);
}

/* A board's answers, without the hint that the split needs. */
typedef struct
{
  QfSystem *system;
  guint64 *origin;
  QfCoset coset;
} Answers;

static Answers
answers_find (const QfProblem *problem)
{
  QfSystem *system = qf_system_obtain (problem, NULL, NULL);
  g_autofree guint64 *tiles = qf_bits_new (system->n_cells);
  guint64 *origin = qf_bits_new (system->n_cells);

  qf_system_pack (problem->cells, tiles);
  g_assert_true (system->solve (system, tiles, origin));
  return (Answers){ system,
                    origin,
                    { system->n_cells, system->nullity, origin, system->add_quiet, system } };
}

static void
answers_clear (Answers *self)
{
  qf_system_unref (self->system);
  g_free (self->origin);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Answers, answers_clear)

/* The least time on the clock in @n_runs. */
static double
time_search (const QfCoset *coset, int n_runs)
{
  g_autoptr (QfControl) control = qf_control_new (&(QfJobLimits){ 0, BENCH_N_THREADS }, NULL);
  double least = INFINITY;

  for (int i = 0; i < n_runs; i++)
    {
      double start = bench_now ();
      g_autoptr (QfSearch) search = qf_search_run (coset, NULL, control, NULL, NULL);

      least = fmin (least, bench_now () - start);
      g_assert_true (qf_search_get_outcome (search)->proven);
    }
  return least;
}

void
bench_fliptile_39 (void)
{
  g_autoptr (QfProblem) problem = bench_scrambled_board ((QfSize){ 39, 39 }, 0.5, NULL);
  g_auto (Answers) answers = answers_find (problem);
  double sweep = time_search (&answers.coset, 3);
  double solver = INFINITY;

  for (int i = 0; i < 10; i++)
    solver = fmin (solver, job_time_proof (problem, 0));
  bench_report ("Fliptile 39 × 39, the solver alone", "at least 50 × the sweep",
                sweep / solver >= 50, "%.0f ×", sweep / solver);
  bench_note ("%.2f ms against %.0f ms", solver * 1e3, sweep * 1e3);
}

static void
report_parts (const char *work, const QfProblem *problem)
{
  g_auto (Answers) answers = answers_find (problem);
  g_autoptr (GPtrArray) parts = qf_parts_find (&answers.coset);
  double whole = time_search (&answers.coset, 100);
  double sum = 0;

  for (guint i = 0; i < parts->len; i++)
    sum += time_search (&((QfCosetPart *) parts->pdata[i])->coset, 100);
  bench_report (work, "proven, in at most 2 × its parts", parts->len > 1 && whole <= 2 * sum,
                "%.2f ×", whole / sum);
  bench_note ("%.2f ms against %.2f ms for its %u parts", whole * 1e3, sum * 1e3, parts->len);
}

void
bench_parts (void)
{
  const QfSize size = { 59, 59 };
  g_autoptr (QfGrid) holes = qf_grid_new (size);
  g_autoptr (QfProblem) islands = NULL;
  g_autoptr (QfProblem) cross =
      bench_scrambled_under ((QfSize){ 61, 61 }, &(QfRules){ .reach = QF_REACH_CROSS });

  for (int line = 19; line < size.rows; line += 20)
    {
      qf_grid_fill (holes, (QfRect){ line, 0, 1, size.columns }, TRUE);
      qf_grid_fill (holes, (QfRect){ 0, line, size.rows, 1 }, TRUE);
    }
  islands = bench_scrambled_under (size, &(QfRules){ .holes = holes });

  report_parts ("Nine islands of 19 × 19", islands);
  report_parts ("The cross at 61 × 61", cross);
}

/* How a series of boards has fared. */
typedef struct
{
  double time_limit;
  int n_tried, n_proven;
  QfSize slowest;
  BenchUsage most;
} Series;

static void
series_try (Series *self, const QfProblem *problem)
{
  BenchUsage usage = { 0 };

  if (qf_fliptile_get_nullity (problem) >= MIN_NULLITY_TO_METER)
    usage = bench_run_proof (problem);
  else
    usage.seconds = job_time_proof (problem, self->time_limit);

  self->n_tried++;
  self->n_proven += usage.seconds <= self->time_limit && usage.peak_bytes <= MAX_BYTES;
  if (usage.seconds > self->most.seconds)
    self->slowest = problem->size;
  self->most = (BenchUsage){ fmax (self->most.seconds, usage.seconds),
                             fmax (self->most.peak_bytes, usage.peak_bytes) };
}

static void
series_report (const Series *self, const char *work)
{
  g_autofree char *target = g_strdup_printf ("proven in %.0f s and 256 MB", self->time_limit);

  bench_report (work, target, self->n_proven == self->n_tried, "%d of %d", self->n_proven,
                self->n_tried);
  bench_note ("the slowest, %d × %d, takes %.2f s; the most memory is %.0f MB", self->slowest.rows,
              self->slowest.columns, self->most.seconds, self->most.peak_bytes / BENCH_MB);
}

static void
try_every_size (int most_side, double time_limit)
{
  g_autofree char *work = g_strdup_printf ("A board of every size up to %d", most_side);
  Series series = { time_limit };

  for (QfSize size = { 1, 1 }; size.rows <= most_side; size.rows++)
    for (size.columns = 1; size.columns <= most_side; size.columns++)
      {
        g_autoptr (QfProblem) problem = bench_scrambled_board (size, 0.5, NULL);

        series_try (&series, problem);
      }
  series_report (&series, work);
}

void
bench_fliptile_up_to_78 (void)
{
  try_every_size (78, QF_DEFAULT_TIME_LIMIT);
}

void
bench_fliptile_up_to_122 (void)
{
  try_every_size (122, LONG_TIME_LIMIT);
}

void
bench_black_79 (void)
{
  g_autoptr (QfProblem) problem = all_black (79);
  BenchUsage usage = bench_run_proof (problem);

  bench_report ("All-black 79 × 79", "proven in the time limit",
                usage.seconds <= QF_DEFAULT_TIME_LIMIT, "%.2f s", usage.seconds);
}

void
bench_black_up_to_128 (void)
{
  Series series = { LONG_TIME_LIMIT };

  for (int side = 1; side <= 128; side++)
    if (side != 123)
      {
        g_autoptr (QfProblem) problem = all_black (side);

        series_try (&series, problem);
      }
  series_report (&series, "All-black squares to 128, but 123");
}
