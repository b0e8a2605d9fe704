/* Holds the C++ programs of a package, as it has them, against Quadflip's own judge, validator and
 * solver, which share no code with them. */

#include "qf-fliptile.h"
#include "qf-read-answer.h"
#include "qf-stress-inputs.h"
#include "qf-test-shell.h"
#include "qf-validate.h"
#include "qf-write.h"

#define BUILD_SCRIPT                                                                               \
  "quadflip-cli package --puzzle %s --format testlib -o package && pwd &&\n"                       \
  "g++ -std=c++14 -Wall -Wextra -Wpedantic -Wshadow -Werror -fsanitize=address,undefined "         \
  "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -o program package/%s.cpp "                     \
  "-Wl,--wrap=main '" QF_TEST_REPEAT_MAIN "'"

/* Many calls of one program, and what came of them. */
typedef struct
{
  const QfPuzzle *puzzle;
  QfStressInputs *inputs;
  GRand *rand;
  char *folder;
  GString *calls;
  GStrv said;    /* by each call, on standard error */
  int *statuses; /* of each call */
} Batch;

static void
batch_init (Batch *self, const QfPuzzle *puzzle, const char *program)
{
  g_autofree char *script = g_strdup_printf (BUILD_SCRIPT, puzzle->id, program);

  *self = (Batch){ puzzle, qf_stress_inputs_new (puzzle, 1), g_rand_new_with_seed (1) };
  self->calls = g_string_new (NULL);
  g_assert_cmpint (qf_test_shell (script, &self->folder, NULL), ==, 0);
  g_strchomp (self->folder);
}

static void
batch_clear (Batch *self)
{
  qf_stress_inputs_free (self->inputs);
  g_rand_free (self->rand);
  g_free (self->folder);
  g_string_free (self->calls, TRUE);
  g_strfreev (self->said);
  g_free (self->statuses);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Batch, batch_clear)

static guint
scale (guint n)
{
  return g_test_thorough () ? 20 * n : n;
}

static int
pick (Batch *self, int n)
{
  return g_rand_int_range (self->rand, 0, n);
}

static char *
name_file (Batch *self, guint number, const char *extension)
{
  return g_strdup_printf ("%s/%u.%s", self->folder, number, extension);
}

static void
put_file (Batch *self, guint number, const char *extension, GBytes *bytes)
{
  g_autofree char *path = name_file (self, number, extension);
  gsize length;
  const char *contents = g_bytes_get_data (bytes, &length);

  g_assert_true (g_file_set_contents_full (path, length > 0 ? contents : "", (gssize) length,
                                           G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

/* Most are small, where one wrong character is a large part of the whole. */
static QfProblem *
make_problem (Batch *self, guint number)
{
  guint n_sizes = qf_stress_inputs_count_sizes_below (self->inputs, (QfSize){ 16, 16 });
  guint n_small = qf_stress_inputs_count_sizes_below (self->inputs, (QfSize){ 8, 8 });

  return qf_stress_inputs_generate (self->inputs,
                                    pick (self, number % 20 == 0 ? n_sizes : n_small + 1), number);
}

static void
batch_run (Batch *self, guint n_calls)
{
  g_autofree char *path = g_build_filename (self->folder, "calls", NULL);
  g_autofree char *errors = NULL;
  g_auto (GStrv) parts = NULL;

  g_assert_true (g_file_set_contents (path, self->calls->str, -1, NULL));
  if (qf_test_shell ("./program", NULL, &errors) != 0)
    g_error ("%s", errors + strlen (errors) - MIN (strlen (errors), 4000));

  parts = g_regex_split_simple ("^exit (\\d+)\n", errors, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
  self->said = g_new0 (char *, n_calls + 1);
  self->statuses = g_new (int, n_calls);
  g_assert_cmpuint (g_strv_length (parts), >=, 2 * n_calls);
  for (guint i = 0; i < n_calls; i++)
    {
      self->said[i] = g_strdup (parts[2 * i]);
      self->statuses[i] = (int) g_ascii_strtoll (parts[2 * i + 1], NULL, 10);
    }
}

/* Takes @text, and returns it with a slip or two, each as likely at an end as in between. */
static GBytes *
spoil (Batch *self, GBytes *text)
{
  static const char *const strays[] = {
    "",  " ", "\n", "\r\n", "\t",     "\v",   "0",          "1",          "2",
    "3", "-", "+",  ".0",   "\uFEFF", "\xff", "IMPOSSIBLE", "9999999999", "99999999999999999999",
  };
  GByteArray *bytes = g_bytes_unref_to_array (text);
  g_autoptr (GString) spoilt = g_string_new_len ((const char *) bytes->data, bytes->len);

  g_byte_array_unref (bytes);
  for (int slips = 1 + pick (self, 2); slips > 0; slips--)
    {
      int length = (int) spoilt->len;
      int place = pick (self, 4) == 0 ? length * pick (self, 2) : pick (self, length + 1);
      int lost = pick (self, 20) == 0 ? length : pick (self, 2);

      g_string_erase (spoilt, place, MIN (lost, length - place));
      if (pick (self, 10) == 0)
        g_string_insert_c (spoilt, place, (char) (pick (self, 2) * pick (self, 256)));
      else
        g_string_insert (spoilt, place, strays[pick (self, G_N_ELEMENTS (strays))]);
    }
  return g_string_free_to_bytes (g_steal_pointer (&spoilt));
}

static GBytes *
write_cells (const QfProblem *problem, const QfGrid *cells)
{
  g_autoptr (QfAnswer) answer = qf_answer_new_for_cells (cells);

  return qf_answer_to_bytes (problem, answer);
}

static GBytes *
write_solution (const QfProblem *problem, const QfSolution *solution)
{
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);

  return qf_answer_to_bytes (problem, answer);
}

static GBytes *
write_any_best (Batch *self, const QfProblem *problem, const QfSolution *solution)
{
  g_autoptr (QfGrid) cells = NULL;
  QfCount count;

  if (solution->cells == NULL || !self->puzzle->count_best (problem, solution, NULL, &count))
    return write_solution (problem, solution);

  cells = self->puzzle->nth_best (
      problem, solution, pick (self, (int) MIN (qf_count_saturate (count), G_MAXINT)), NULL, NULL);
  return write_cells (problem, cells);
}

static QfGrid *
make_noise (Batch *self, QfSize size)
{
  QfGrid *noise = qf_grid_new (size);

  for (int row = 0; row < size.rows; row++)
    for (int column = 0; column < size.columns; column++)
      qf_grid_set (noise, (QfCell){ row, column }, pick (self, 2));
  return noise;
}

/* An answer within the rules that need not be a best one: a painting of another picture, or flips
 * with a quiet pattern added, which is two answers to one board laid over each other. */
static GBytes *
write_legal (Batch *self, const QfProblem *problem, const QfSolution *solution)
{
  g_autoptr (QfGrid) noise = make_noise (self, problem->size);
  g_autoptr (QfGrid) white = qf_grid_new (problem->size);
  g_autoptr (QfProblem) blank = qf_problem_with_cells (problem, white);
  g_autoptr (QfGrid) cells =
      self->puzzle == &qf_fliptile ? qf_fliptile_play (blank, noise) : qf_grid_ref (noise);
  g_autoptr (QfProblem) other = qf_problem_with_cells (problem, cells);
  g_autoptr (QfSolution) best = self->puzzle->solve (other, NULL, NULL);
  g_autoptr (QfGrid) quiet = qf_grid_combine (noise, QF_GRID_XOR, best->cells);
  g_autoptr (QfGrid) flips = NULL;

  if (self->puzzle == &qf_slikar || solution->cells == NULL)
    return write_cells (problem, best->cells);
  flips = qf_grid_combine (solution->cells, QF_GRID_XOR, quiet);
  return write_cells (problem, flips);
}

static GBytes *
make_output (Batch *self, const QfProblem *problem, const QfSolution *solution)
{
  g_autoptr (QfGrid) noise = make_noise (self, problem->size);
  int choice = pick (self, 10);
  GBytes *output = choice < 5   ? write_any_best (self, problem, solution)
                   : choice < 8 ? write_legal (self, problem, solution)
                   : choice < 9 ? write_cells (problem, noise)
                                : g_bytes_new_static ("Impossible\n", strlen ("Impossible\n"));

  return pick (self, 2) == 0 ? spoil (self, output) : output;
}

static QfVerdictKind
judge (const QfProblem *problem, const QfSolution *solution, GBytes *output)
{
  g_autoptr (QfAnswer) answer = qf_read_answer_bytes (output, problem);
  g_autoptr (QfVerdict) verdict = qf_judge (problem, solution, answer, NULL, NULL);

  return verdict->kind;
}

/* Adds calls for several outputs to one input, and what Quadflip makes of each. */
static void
add_outputs (Batch *self, guint number, GArray *kinds)
{
  g_autoptr (QfProblem) problem = make_problem (self, number);
  g_autoptr (QfSolution) solution = self->puzzle->solve (problem, NULL, NULL);
  g_autoptr (GBytes) input = qf_problem_to_bytes (problem);
  g_autoptr (GBytes) jury = write_solution (problem, solution);

  put_file (self, number, "in", input);
  put_file (self, number, "ans", jury);
  for (int i = 0; i < 10; i++)
    {
      g_autoptr (GBytes) output = make_output (self, problem, solution);
      QfVerdictKind kind = judge (problem, solution, output);

      put_file (self, kinds->len, "out", output);
      g_string_append_printf (self->calls, "/dev/null /dev/null %u.in %u.out %u.ans\n", number,
                              kinds->len, number);
      g_array_append_val (kinds, kind);
    }
}

/* How the checker's line goes for each of Quadflip's verdicts. */
static const struct
{
  const QfPuzzle *puzzle; /* NULL for both */
  int status;
  const char *pattern;
} lines[] = {
  [QF_VERDICT_RIGHT] = { NULL, 0, "ok " },
  [QF_VERDICT_MALFORMED] = { NULL, 2, "wrong output format " },
  [QF_VERDICT_NOT_BEST] = { NULL, 1,
                            "wrong answer The (painting follows the rule|flips work), but" },
  [QF_VERDICT_UNPAINTABLE] = { &qf_slikar, 1, "wrong answer The painter cannot" },
  [QF_VERDICT_WRONG_NUMBER] = { &qf_slikar, 1, "wrong answer The first line" },
  [QF_VERDICT_WRONGLY_IMPOSSIBLE] = { &qf_fliptile, 1, "wrong answer .*IMPOSSIBLE" },
  [QF_VERDICT_MISSED_IMPOSSIBLE] = { &qf_fliptile, 1, "wrong answer After these flips" },
  [QF_VERDICT_LEAVES_TILES] = { &qf_fliptile, 1, "wrong answer After these flips" },
  [QF_VERDICT_NOT_FIRST] = { &qf_fliptile, 1, "wrong answer .*sorts first" },
};

static void
test_checker (gconstpointer puzzle)
{
  g_autoptr (GArray) kinds = g_array_new (FALSE, FALSE, sizeof (QfVerdictKind));
  int n_seen[G_N_ELEMENTS (lines)] = { 0 };
  g_auto (Batch) batch;

  batch_init (&batch, puzzle, "checker");
  for (guint number = 0; number < scale (200); number++)
    add_outputs (&batch, number, kinds);
  batch_run (&batch, kinds->len);

  for (guint i = 0; i < kinds->len; i++)
    {
      QfVerdictKind kind = g_array_index (kinds, QfVerdictKind, i);
      g_autofree char *one_line = g_strconcat ("\\A", lines[kind].pattern, "[ -~]*\n\\z", NULL);

      if (!g_regex_match_simple (one_line, batch.said[i], G_REGEX_RAW, 0))
        g_assert_cmpstr (batch.said[i], ==, lines[kind].pattern);
      g_assert_cmpint (batch.statuses[i], ==, lines[kind].status);
      n_seen[kind]++;
    }
  for (gsize kind = 0; kind < G_N_ELEMENTS (lines); kind++)
    if (lines[kind].pattern != NULL && (lines[kind].puzzle == NULL || lines[kind].puzzle == puzzle))
      g_assert_cmpint (n_seen[kind], >=, 10);
}

/* Returns the place of the first fault, as in “Line 2, column 4:”, or NULL if there is none. */
static char *
find_fault (const QfPuzzle *puzzle, GBytes *input)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (input);
  g_autoptr (GError) error = NULL;

  if (qf_validate_stream (stream, puzzle, &error))
    return NULL;
  return g_strndup (error->message, strcspn (error->message, ":") + 1);
}

static void
test_validator (gconstpointer puzzle)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  guint n_valid = 0;
  g_auto (Batch) batch;

  batch_init (&batch, puzzle, "validator");
  for (guint i = 0; i < scale (1200); i++)
    {
      g_autoptr (QfProblem) problem = make_problem (&batch, i);
      g_autoptr (GBytes) input = qf_problem_to_bytes (problem);

      if (i % 5 != 0)
        input = spoil (&batch, input);
      put_file (&batch, i, "in", input);
      g_string_append_printf (batch.calls, "%u.in /dev/null\n", i);
      g_ptr_array_add (places, find_fault (puzzle, input));
    }
  batch_run (&batch, places->len);

  for (guint i = 0; i < places->len; i++)
    {
      const char *place = places->pdata[i];

      g_assert_cmpint (batch.statuses[i], ==, place == NULL ? 0 : 3);
      /* Where a side is too long and something follows it, either may be told first. */
      if (place != NULL && !g_str_has_prefix (place, "Line 1,") &&
          strstr (batch.said[i], place) == NULL)
        g_assert_cmpstr (batch.said[i], ==, place);
      n_valid += place == NULL;
    }
  g_assert_cmpuint (n_valid, <, places->len / 2);
}

static void
test_solution (gconstpointer puzzle)
{
  g_autoptr (GPtrArray) problems =
      g_ptr_array_new_with_free_func ((GDestroyNotify) qf_problem_unref);
  guint n_calls = scale (200);
  g_auto (Batch) batch;

  batch_init (&batch, puzzle, "solution");
  for (guint i = 0; i < n_calls; i++)
    {
      QfProblem *problem = make_problem (&batch, i + 1);
      g_autoptr (GBytes) input = qf_problem_to_bytes (problem);

      put_file (&batch, i, "in", input);
      g_string_append_printf (batch.calls, "%u.in %u.out\n", i, i);
      g_ptr_array_add (problems, problem);
    }
  batch_run (&batch, n_calls);

  for (guint i = 0; i < n_calls; i++)
    {
      const QfProblem *problem = problems->pdata[i];
      g_autoptr (QfSolution) solution = batch.puzzle->solve (problem, NULL, NULL);
      g_autofree char *path = name_file (&batch, i, "out");
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GBytes) output = g_file_load_bytes (file, NULL, NULL, NULL);

      g_assert_cmpint (batch.statuses[i], ==, 0);
      g_assert_cmpint (judge (problem, solution, output), ==, QF_VERDICT_RIGHT);
    }
}

int
main (int argc, char **argv)
{
  qf_test_shell_init (&argc, &argv);
  g_test_add_data_func ("/templates/slikar/checker", &qf_slikar, test_checker);
  g_test_add_data_func ("/templates/slikar/validator", &qf_slikar, test_validator);
  g_test_add_data_func ("/templates/slikar/solution", &qf_slikar, test_solution);
  g_test_add_data_func ("/templates/fliptile/checker", &qf_fliptile, test_checker);
  g_test_add_data_func ("/templates/fliptile/validator", &qf_fliptile, test_validator);
  g_test_add_data_func ("/templates/fliptile/solution", &qf_fliptile, test_solution);
  return g_test_run ();
}
