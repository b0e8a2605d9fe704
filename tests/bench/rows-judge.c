/* Whole runs of `quadflip-cli grade` and `stress`, on Fliptile solvers. */

#include <sys/resource.h>

#include "bench.h"
#include "qf-temp-folder.h"
#include "qf-test-set.h"
#include "qf-write.h"

#define N_PUPILS 20
#define N_RUNS 5

/* Every script has its own cache folder, and a function that lists the pupils' numbers. */
#define PREAMBLE "export XDG_CACHE_HOME=$PWD/cache; pupils() { seq " G_STRINGIFY (N_PUPILS) "; }; "
#define GRADE                                                                                      \
  "\"$0\" grade --puzzle fliptile --jobs 2 class >grades.csv && ! grep -v ',AC,\\|^program' "      \
  "grades.csv"
#define STRESS_ONCE "\"$0\" stress --puzzle fliptile --runs 1 a.cpp"

/* A solver as a contest student writes it. */
static const char student_source[] =
    "#include <bits/stdc++.h>\n"
    "using namespace std;\n"
    "int main() {\n"
    "  int m, n, least = INT_MAX;\n"
    "  cin >> m >> n;\n"
    "  vector<int> rows(m), flips(m + 1), best;\n"
    "  for (int &row : rows)\n"
    "    for (int j = 0, x; j < n; j++) cin >> x, row = row * 2 + x;\n"
    "  for (flips[0] = 0; flips[0] < 1 << n; flips[0]++) {\n"
    "    int count = 0;\n"
    "    for (int i = 0; i < m; i++) {\n"
    "      int f = flips[i];\n"
    "      flips[i + 1] = (rows[i] ^ f ^ f << 1 ^ f >> 1 ^ (i ? flips[i - 1] : 0)) % (1 << n);\n"
    "      count += __builtin_popcount(f);\n"
    "    }\n"
    "    if (!flips[m] && count < least) least = count, best = flips;\n"
    "  }\n"
    "  if (best.empty()) return puts(\"IMPOSSIBLE\"), 0;\n"
    "  for (int i = 0; i < m; i++)\n"
    "    for (int j = n; j--;) cout << (best[i] >> j & 1) << \" \\n\"[!j];\n"
    "}\n";

typedef struct
{
  double elapsed;
  double processor; /* in all of its processes */
} Times;

static double
get_processor_time_of_children (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

/* Runs @script, which gets the CLI as $0 and the tests' own solver as $1. */
static Times
time_script (const char *folder, const char *script)
{
  g_autofree char *whole = g_strconcat (PREAMBLE, script, NULL);
  const char *argv[] = { "bash", "-c", whole, BENCH_CLI, BENCH_SOLVER, NULL };
  Times start = { bench_now (), get_processor_time_of_children () };
  int status;

  if (!g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                     NULL, NULL, NULL, NULL, &status, NULL) ||
      status != 0)
    g_error ("Could not run: %s", script);
  return (Times){ bench_now () - start.elapsed,
                  get_processor_time_of_children () - start.processor };
}

static void
keep_least (Times *least, Times times)
{
  least->elapsed = MIN (least->elapsed, times.elapsed);
  least->processor = MIN (least->processor, times.processor);
}

/* Reports the time of @ours as a multiple of that of @theirs, of which @most is allowed. */
static void
compare_scripts (const char *folder, const char *work, const char *target, double most, int n_runs,
                 const char *theirs, const char *ours)
{
  Times baseline = { G_MAXDOUBLE, G_MAXDOUBLE }, own = baseline;

  /* In turns, so that other load on the machine affects both alike. */
  for (int i = 0; i < n_runs; i++)
    {
      keep_least (&baseline, time_script (folder, theirs));
      keep_least (&own, time_script (folder, ours));
    }
  bench_report (work, target, own.elapsed <= most * baseline.elapsed, "%.2f ×",
                own.elapsed / baseline.elapsed);
  bench_note ("%.2f s against %.2f s; of processor time, %.2f s against %.2f s", own.elapsed,
              baseline.elapsed, own.processor, baseline.processor);
}

/* A folder with the standard tests, the student's source as a.cpp, and an empty class. */
static QfTempFolder *
set_up_folder (void)
{
  QfTempFolder *folder = qf_temp_folder_new (NULL, NULL);
  g_autoptr (GPtrArray) tests = qf_test_set_new_standard (&qf_fliptile);
  g_autofree char *source = g_build_filename (folder, "a.cpp", NULL);

  for (guint i = 0; i < tests->len; i++)
    {
      const QfTestCase *test = tests->pdata[i];
      g_autoptr (GBytes) text = qf_problem_to_bytes (test->problem);
      g_autofree char *path = g_strconcat (folder, "/", test->name, ".in", NULL);

      g_file_set_contents (path, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text),
                           NULL);
    }
  g_file_set_contents (source, student_source, -1, NULL);
  time_script (folder, "mkdir class");
  return folder;
}

void
bench_grading (void)
{
  g_autoptr (QfTempFolder) folder = set_up_folder ();

  time_script (folder, "for i in $(pupils); do cp \"$1\" class/$i; done");
  compare_scripts (folder, "grade 20 programs, confined", "at most 1.25 × a shell loop", 1.25,
                   N_RUNS, "for p in class/*; do for t in *.in; do $p <$t; done; done", GRADE);
}

void
bench_grading_sources (void)
{
  g_autoptr (QfTempFolder) folder = set_up_folder ();

  time_script (folder, "for i in $(pupils); do cp a.cpp class/$i.cpp; done");
  compare_scripts (folder, "grade 20 C++ sources, empty cache", "at most 0.5 × a loop on two cores",
                   0.5, 1,
                   "pupils | xargs -P2 -I@ bash -c "
                   "'g++ -O2 -std=gnu++20 -o @ class/@.cpp && for t in *.in; do ./@ <$t; done'",
                   GRADE);
}

/* One run of `stress` builds and judges as F5 does in the window. */
void
bench_first_verdict (void)
{
  g_autoptr (QfTempFolder) folder = set_up_folder ();

  /* The first run precompiles the header. */
  time_script (folder, STRESS_ONCE);
  compare_scripts (folder, "first verdict after an edit, warm", "at most 1/3 × a plain compile",
                   1.0 / 3, 3, "g++ -O2 -std=gnu++20 a.cpp", "echo >>a.cpp; " STRESS_ONCE);
}

void
bench_largest_fault (void)
{
  double seconds =
      time_script (NULL, "\"$0\" stress --puzzle fliptile --seed 1 \"$1\" last-tile; test $? = 1")
          .elapsed;

  bench_report ("stress on a fault that needs 15 × 15", "under 5 s", seconds < 5, "%.1f s",
                seconds);
}

/* The peak memory of a zip package with @n_tests pictures of side 512, in bytes. */
static double
measure_package (int n_tests)
{
  g_autoptr (QfTempFolder) folder = qf_temp_folder_new (NULL, NULL);
  g_autofree char *script = g_strdup_printf (
      "mkdir t; \"$0\" generate --puzzle slikar --size 512 --seed 1 -o a.in\n"
      "for i in {1..%d}; do ln a.in t/$i.in; done\n"
      "'%s' \"$0\" package --puzzle slikar --format kattis --tests t -o p.zip >usage",
      n_tests, BENCH_METER);
  g_autofree char *path = g_build_filename (folder, "usage", NULL);
  g_autofree char *usage = NULL;

  time_script (folder, script);
  if (!g_file_get_contents (path, &usage, NULL, NULL))
    g_error ("Could not read %s", path);
  return g_ascii_strtod (strchr (usage, ' '), NULL);
}

/* The peak of 12 MB varies by 2 MB between runs. Keeping the tests in memory would add 9 MB. */
void
bench_package_memory (void)
{
  double few = measure_package (30), many = measure_package (300);

  bench_report ("package memory, 300 tests of 512", "at most 1.25 × that for 30",
                many <= 1.25 * few, "%.2f ×", many / few);
  bench_note ("%.1f MB against %.1f MB", many / BENCH_MB, few / BENCH_MB);
}
