#include <glib/gi18n-lib.h>

#include "qf-command.h"
#include "qf-files.h"
#include "qf-json.h"
#include "qf-load.h"
#include "qf-solving.h"

static gboolean as_json;

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json,
    N_ ("Print the answer and its details as a JSON object") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
print_answer (const QfArguments *args, const QfProblem *problem, const QfSolution *solution,
              GError **error)
{
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);

  return qf_write_answer_to (args->output, problem, answer, error);
}

static gboolean
print_json (const QfArguments *args, const QfProblem *problem, const QfSolution *solution,
            GError **error)
{
  QfCount optima;
  gboolean counted = problem->puzzle->count_best (problem, solution, NULL, &optima);
  QfJsonReport report = { problem, solution, counted ? &optima : NULL };

  return qf_write_output (args->output, qf_json_write, &report, error);
}

static int
run (QfArguments *args, GError **error)
{
  g_autoptr (QfProblem) problem = qf_load_problem (args, qf_arguments_get_operand (args, 0), error);
  g_autoptr (QfSolution) solution =
      problem != NULL ? qf_solve_watched (args, problem, error) : NULL;

  if (solution == NULL || !(as_json ? print_json : print_answer) (args, problem, solution, error))
    return QF_FAILED;
  return qf_report_status (solution);
}

const QfCommand qf_solve_command = {
  .name = "solve",
  .summary = N_ ("Print the best answer, in the judge’s output format"),
  .operands = "[FILE]",
  .details = N_ ("A FILE of “-”, or none, is standard input. At the time limit or on Ctrl+C, the\n"
                 "best answer so far is printed. With -o, a name that ends in .png or .pbm gets\n"
                 "the painting or the flips as a picture.\n"
                 "\n"
                 "Exit codes:\n"
                 "  0  Done (IMPOSSIBLE is an answer)\n"
                 "  1  A file is malformed, or cannot be read or written\n"
                 "  2  Wrong usage\n"
                 "  3  The answer is not proven best"),
  .options = QF_OPTION_OUTPUT | QF_OPTION_TIME_LIMIT | QF_OPTION_RULES,
  .own_options = options,
  .max_operands = 1,
  .writes_grid = TRUE,
  .run = run,
};
