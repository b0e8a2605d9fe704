#include <glib/gi18n-lib.h>

#include "qf-command.h"
#include "qf-files.h"
#include "qf-load.h"

static char *kind_name;

static const GOptionEntry options[] = {
  { "kind", 0, 0, G_OPTION_ARG_FILENAME, &kind_name,
    N_ ("One of the kinds below (default: the first)"), "KIND" },
  G_OPTION_ENTRY_NULL,
};

static const QfGenerator *
find_kind (const QfPuzzle *puzzle, GError **error)
{
  const QfGenerator *found;
  g_autoptr (GString) names = NULL;

  if (kind_name == NULL)
    return puzzle->kinds;
  found = qf_puzzle_find_generator (puzzle, kind_name);
  if (found != NULL)
    return found;

  names = g_string_new (puzzle->kinds[0].name);
  for (const QfGenerator *kind = puzzle->kinds + 1; kind->name != NULL; kind++)
    g_string_append_printf (names, ", %s", kind->name);
  qf_refuse_usage (error, _ ("%s has no kind “%s”; its kinds are %s"), puzzle->name, kind_name,
                   names->str);
  return NULL;
}

static QfProblem *
make_blank (const QfArguments *args, GError **error)
{
  g_autoptr (QfGrid) white = qf_grid_new (args->size);
  g_autoptr (QfProblem) plain = qf_problem_new (qf_arguments_get_puzzle (args), white, NULL, error);

  if (plain != NULL)
    return qf_arguments_apply_rules (args, plain, error);

  qf_attribute_size_error (args, error);
  return NULL;
}

static QfProblem *
generate (const QfArguments *args, GError **error)
{
  const QfGenerator *kind = find_kind (qf_arguments_get_puzzle (args), error);
  g_autoptr (QfProblem) blank = kind != NULL ? make_blank (args, error) : NULL;
  g_autoptr (GRand) rand = g_rand_new_with_seed (args->seed);
  g_autoptr (QfGrid) cells = blank != NULL ? kind->generate (blank, rand, error) : NULL;

  return cells != NULL ? qf_problem_with_cells (blank, cells) : NULL;
}

static int
run (QfArguments *args, GError **error)
{
  g_autoptr (QfProblem) problem = NULL;

  if (!qf_arguments_require_puzzle (args, error))
    return QF_FAILED;
  if (args->size.rows == 0)
    {
      qf_refuse_usage (error, _ ("Give a size, such as --size 8"));
      return QF_FAILED;
    }

  problem = generate (args, error);
  if (problem == NULL || !qf_write_problem_to (args->output, problem, error))
    return QF_FAILED;
  if (!args->has_seed)
    qf_print_message (_ ("To get this input again, add --seed %u"), args->seed);
  return QF_EXIT_DONE;
}

static void
list_kinds (GString *help)
{
  for (const QfPuzzle *const *puzzle = qf_puzzles; *puzzle != NULL; puzzle++)
    {
      g_string_append (help, "\n\n");
      g_string_append_printf (help, _ ("Kinds for %s:"), (*puzzle)->name);
      for (const QfGenerator *kind = (*puzzle)->kinds; kind->name != NULL; kind++)
        g_string_append_printf (help, "\n  %-18s %s", kind->name, _ (kind->description));
    }
}

const QfCommand qf_generate_command = {
  .name = "generate",
  .summary = N_ ("Print a test input"),
  .details = N_ ("It needs --puzzle and --size. A seed gives the same input on every machine.\n"
                 "\n"
                 "Exit codes:\n"
                 "  0  Done\n"
                 "  1  A file is malformed, or cannot be read or written\n"
                 "  2  Wrong usage, or there is no such input of that size"),
  .options = QF_OPTION_OUTPUT | QF_OPTION_SIZE | QF_OPTION_SEED | QF_OPTION_RULES,
  .own_options = options,
  .writes_grid = TRUE,
  .run = run,
  .add_help = list_kinds,
};
