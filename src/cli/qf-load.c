#include "qf-load.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-files.h"
#include "qf-read-answer.h"

static QfReadResult *
load_reading_as (QfNotation notation, const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = qf_open_input (path, error);
  QfReadResult *reading;

  if (stream == NULL)
    return NULL;

  reading = qf_read_stream_as (stream, &notation, NULL, error);
  if (reading == NULL)
    qf_prefix_input_name (path, error);
  return reading;
}

/* Returns a hint that names the flag needed to read the file. */
static char *
suggest_flag (const GError *error)
{
  const QfNotation *notation = qf_notation_error_get_notation (error);
  g_autofree char *symbols = qf_notation_to_string (notation);
  g_autofree char *quoted = g_shell_quote (symbols);

  if (error->code == QF_NOTATION_ERROR_STATES)
    return g_strdup_printf (_ ("If these digits are all tiles, add --states %d"),
                            notation->n_states);
  if (qf_notation_has_digits (notation))
    return g_strdup_printf (_ ("If these characters are all tiles, add --symbols=%s"), quoted);
  if (notation->n_states == 2)
    return g_strdup_printf (
        _ ("Say which is which with --symbols, white first, as in --symbols=%s"), quoted);
  return g_strdup_printf (_ ("Give them in the order of their states, as in --symbols=%s"), quoted);
}

/* Appends a hint about a flag to @error, if this command accepts the flag and the flag would make
 * the file readable. */
static void
add_hint (const QfArguments *args, GError *error)
{
  g_autofree char *hint = NULL;
  g_autofree char *message = NULL;

  if (error->domain != QF_NOTATION_ERROR || (args->accepted & QF_OPTION_RULES) == 0 ||
      (qf_notation_error_get_notation (error)->n_states > 2 && args->puzzle == &qf_slikar))
    return;

  hint = suggest_flag (error);
  message = error->message;
  error->message = g_strjoin (". ", message, hint, NULL);
}

/* --symbols alone does not imply a board, since a picture can be written in other symbols too. */
static gboolean
asks_for_board (const QfArguments *args)
{
  return args->puzzle != NULL ? args->puzzle->takes_rules
                              : qf_arguments_has_rules (args) || args->states > 0;
}

QfReadResult *
qf_load_input (const QfArguments *args, const char *path, GError **error)
{
  GError *cause = NULL;
  QfReadResult *reading = load_reading_as (qf_arguments_get_notation (args), path, &cause);

  if (reading == NULL)
    {
      add_hint (args, cause);
      g_propagate_error (error, cause);
    }
  else if (reading->may_be_board && asks_for_board (args))
    qf_read_result_make_board (reading);
  return reading;
}

static char *
describe_dashes (const QfReadResult *reading)
{
  char other = reading->beside_dashes;

  if (other == 0)
    return g_strdup (_ ("“-” was read as holes; if it is a state, list it in --symbols"));
  if (other == '0' || other == '.')
    return g_strdup_printf (_ ("“-” was read as holes; if it is black, add --symbols='%c-'"),
                            other);
  return g_strdup_printf (_ ("“-” was read as holes; if it is white, add --symbols='-%c'"), other);
}

/* Tells whether a header such as "1 2" would also be a valid row in the given symbols. */
static gboolean
has_size_like_row (const QfArguments *args, const QfReadResult *reading)
{
  QfNotation notation = qf_arguments_get_notation (args);
  QfSize size = qf_grid_get_size (reading->cells);

  return reading->format == QF_FORMAT_TEXT && reading->has_header && reading->puzzle->takes_rules &&
         !reading->made_board && size.columns == 2 && qf_notation_find (&notation, '2') >= 0 &&
         size.rows <= 9 && qf_notation_find (&notation, '0' + size.rows) >= 0;
}

static char *
describe_size (const QfArguments *args, const QfReadResult *reading)
{
  QfSize size = qf_grid_get_size (reading->cells);

  if (!reading->has_header)
    return g_strdup_printf (_ ("The grid has no header; its lines make it %d × %d"), size.rows,
                            size.columns);
  if (reading->may_be_board && args->puzzle == NULL &&
      (args->size.rows == 0 || reading->puzzle->check_size (size, NULL)))
    return g_strdup (_ ("The grid was read as SLIKAR; if it is a square Lights Out board, add "
                        "--puzzle fliptile"));
  if (has_size_like_row (args, reading))
    return g_strdup_printf (
        _ ("“%d %d” was read as the size; if it is a row, put “%d %d” above it"), size.rows,
        size.columns, size.rows + 1, size.columns);
  return NULL;
}

char *
qf_describe_assumptions (const QfArguments *args, const char *path, const QfReadResult *reading)
{
  gboolean doubts_dashes =
      reading->rules.holes != NULL && (!reading->has_header || reading->beside_dashes == '#');
  g_autofree char *dashes = doubts_dashes ? describe_dashes (reading) : NULL;
  g_autofree char *sentence = describe_size (args, reading);

  if (sentence == NULL)
    return dashes != NULL ? g_strjoin (": ", qf_name_input (path), dashes, NULL) : NULL;
  return g_strconcat (qf_name_input (path), ": ", sentence, dashes != NULL ? ". " : NULL, dashes,
                      NULL);
}

QfReadResult *
qf_load_input_with_notice (const QfArguments *args, const char *path, GError **error)
{
  QfReadResult *reading = qf_load_input (args, path, error);
  g_autofree char *remark = reading != NULL ? qf_describe_assumptions (args, path, reading) : NULL;

  if (remark != NULL)
    qf_print_message ("%s", remark);
  return reading;
}

static QfProblem *
interpret (const QfArguments *args, const QfReadResult *reading, GError **error)
{
  if (reading->puzzle == NULL && !qf_arguments_require_puzzle (args, error))
    return NULL;
  if (reading->puzzle != NULL && args->puzzle != NULL && reading->puzzle != args->puzzle)
    {
      /* Translators: both are names of puzzles. */
      qf_refuse_usage (error, _ ("The file is for %s, but --puzzle says %s"), reading->puzzle->name,
                       args->puzzle->name);
      return NULL;
    }
  return qf_read_result_to_problem (reading, qf_arguments_get_puzzle (args), error);
}

QfProblem *
qf_arguments_make_problem (const QfArguments *args, const char *path, const QfReadResult *reading,
                           GError **error)
{
  g_autoptr (QfProblem) problem = interpret (args, reading, error);

  if (problem != NULL)
    return qf_arguments_apply_rules (args, problem, error);

  qf_prefix_input_name (path, error);
  return NULL;
}

QfProblem *
qf_load_problem (const QfArguments *args, const char *path, GError **error)
{
  g_autoptr (QfReadResult) reading = qf_load_input_with_notice (args, path, error);

  if (reading != NULL && reading->photo != NULL)
    qf_print_message (
        _ ("%s: Each pixel became a cell; for a screenshot of a game, use “quadflip-cli scan”"),
        qf_name_input (path));
  return reading != NULL ? qf_arguments_make_problem (args, path, reading, error) : NULL;
}

QfAnswer *
qf_load_answer (const char *path, const QfProblem *problem, GError **error)
{
  g_autoptr (GInputStream) stream = qf_open_input (path, error);
  QfAnswer *answer;

  if (stream == NULL)
    return NULL;

  answer = qf_read_answer_stream (stream, problem, NULL, error);
  if (answer == NULL)
    qf_prefix_input_name (path, error);
  return answer;
}

static QfGoal
parse_goal (const char *text)
{
  if (g_ascii_strcasecmp (text, "white") == 0)
    return QF_GOAL_WHITE;
  if (g_ascii_strcasecmp (text, "same") == 0)
    return QF_GOAL_SAME;
  return g_ascii_strcasecmp (text, "black") == 0 ? QF_GOAL_BLACK : QF_GOAL_DRAWN;
}

static gboolean
check_goal (const QfReadResult *goal, const QfProblem *problem, int states, GError **error)
{
  const QfRules drawn = { .goal = QF_GOAL_DRAWN, .drawn_goal = goal->cells };

  if (!qf_problem_check_size (problem->puzzle, problem->size, &drawn, error))
    return FALSE;
  if (qf_grid_find_highest (goal->cells) >= states)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The goal has more states than the board"));
      return FALSE;
    }

  for (QfCell hole = { 0, -1 };
       goal->rules.holes != NULL && qf_grid_find_next (goal->rules.holes, &hole);)
    if (!qf_problem_is_hole (problem, hole))
      {
        g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                     _ ("The goal has a hole at row %d, column %d, where the board has a tile"),
                     hole.row + 1, hole.column + 1);
        return FALSE;
      }
  return TRUE;
}

static QfGrid *
load_goal (const QfArguments *args, const QfProblem *problem, int states, GError **error)
{
  const char *path = args->goal;
  QfNotation given = qf_arguments_get_notation (args);
  /* No notice about the goal's size is needed, since the goal must have the board's size. */
  g_autoptr (QfReadResult) goal = load_reading_as (
      given.n_states > 0 || states == 2 ? given : qf_notation_for_states (states), path, error);

  if (goal == NULL)
    return NULL;
  if (check_goal (goal, problem, states, error))
    return qf_grid_ref (goal->cells);

  qf_prefix_input_name (path, error);
  return NULL;
}

/* A flag may raise the number of states of a board file, but not lower it. */
static gboolean
apply_states (const QfArguments *args, QfStates *states, GError **error)
{
  int count = qf_arguments_get_notation (args).n_states;

  if (count > 0 && count < states->count)
    return qf_refuse_usage (error, _ ("The file has %d states, but the options say %d"),
                            states->count, count);
  if (count > states->count)
    *states = (QfStates){ count };
  return TRUE;
}

QfProblem *
qf_arguments_apply_rules (const QfArguments *args, const QfProblem *problem, GError **error)
{
  g_autoptr (QfGrid) goal = NULL;
  QfRules rules = problem->rules;

  if (!apply_states (args, &rules.states, error))
    return NULL;

  rules.wrap |= args->wrap;
  if (args->has_reach)
    {
      rules.reach = args->reach;
      rules.drawn_reach = args->drawn_reach;
    }
  if (args->goal != NULL)
    rules.goal = parse_goal (args->goal);

  if (!qf_problem_check_size (problem->puzzle, problem->size, &rules, error))
    {
      qf_attribute_size_error (args, error);
      return NULL;
    }
  if (args->goal != NULL && rules.goal == QF_GOAL_DRAWN)
    {
      rules.drawn_goal = goal = load_goal (args, problem, rules.states.count, error);
      if (goal == NULL)
        return NULL;
    }
  return qf_problem_new (problem->puzzle, problem->cells, &rules, error);
}

void
qf_attribute_size_error (const QfArguments *args, GError **error)
{
  if (args->size.rows > 0)
    qf_make_usage_error (error);
  else
    qf_prefix_input_name (qf_arguments_get_operand (args, 0), error);
}
