#include "qf-load.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-files.h"
#include "qf-read-answer.h"

static QfReading *
load_reading_as (QfNotation notation, const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = qf_open_input (path, error);
  QfReading *reading;

  if (stream == NULL)
    return NULL;

  reading = qf_read_stream_as (stream, &notation, NULL, error);
  if (reading == NULL)
    qf_blame_input (path, error);
  return reading;
}

QfReading *
qf_load_reading (const QfCall *call, const char *path, GError **error)
{
  return load_reading_as (qf_call_get_notation (call), path, error);
}

static char *
describe_dashes (const QfReading *reading)
{
  char other = reading->beside_dashes;

  if (other == 0)
    return g_strdup (_ ("“-” was read as holes; if it is a state, list it in --symbols"));
  if (other == '0' || other == '.')
    return g_strdup_printf (_ ("“-” was read as holes; if it is black, add --symbols='%c-'"),
                            other);
  return g_strdup_printf (_ ("“-” was read as holes; if it is white, add --symbols='-%c'"), other);
}

/* Whether the two numbers of the size, in the symbols that were given, would make a row too. */
static gboolean
has_size_like_row (const QfCall *call, const QfReading *reading)
{
  QfNotation notation = qf_call_get_notation (call);
  QfSize size = qf_grid_get_size (reading->cells);

  return reading->format == QF_FORMAT_TEXT && reading->has_header && reading->puzzle->takes_rules &&
         size.columns == 2 && qf_notation_find (&notation, '2') >= 0 && size.rows <= 9 &&
         qf_notation_find (&notation, '0' + size.rows) >= 0;
}

static char *
describe_size (const QfCall *call, const QfReading *reading)
{
  QfSize size = qf_grid_get_size (reading->cells);

  if (!reading->has_header)
    return g_strdup_printf (_ ("The grid has no header; its lines make it %d × %d"), size.rows,
                            size.columns);
  if (has_size_like_row (call, reading))
    return g_strdup_printf (
        _ ("“%d %d” was read as the size; if it is a row, put “%d %d” above it"), size.rows,
        size.columns, size.rows + 1, size.columns);
  return NULL;
}

char *
qf_describe_assumptions (const QfCall *call, const char *path, const QfReading *reading)
{
  gboolean doubts_dashes =
      reading->rules.holes != NULL && (!reading->has_header || reading->beside_dashes == '#');
  g_autofree char *dashes = doubts_dashes ? describe_dashes (reading) : NULL;
  g_autofree char *sentence = describe_size (call, reading);

  if (sentence == NULL)
    return dashes != NULL ? g_strjoin (": ", qf_name_input (path), dashes, NULL) : NULL;
  return g_strconcat (qf_name_input (path), ": ", sentence, dashes != NULL ? ". " : NULL, dashes,
                      NULL);
}

QfReading *
qf_load_reading_aloud (const QfCall *call, const char *path, GError **error)
{
  QfReading *reading = qf_load_reading (call, path, error);
  g_autofree char *remark = reading != NULL ? qf_describe_assumptions (call, path, reading) : NULL;

  if (remark != NULL)
    qf_say ("%s", remark);
  return reading;
}

static QfProblem *
interpret (const QfCall *call, const QfReading *reading, GError **error)
{
  if (reading->puzzle == NULL && !qf_call_require_puzzle (call, error))
    return NULL;
  if (reading->puzzle != NULL && call->puzzle != NULL && reading->puzzle != call->puzzle)
    {
      /* Translators: both are names of puzzles. */
      qf_refuse_usage (error, _ ("The file is for %s, but --puzzle says %s"), reading->puzzle->name,
                       call->puzzle->name);
      return NULL;
    }
  return qf_reading_to_problem (reading, qf_call_get_puzzle (call), error);
}

/* Someone who names the states seldom means a lone number as the header of a painting. */
static void
blame_lone_number (const QfCall *call, const QfReading *reading, GError **error)
{
  int side = qf_grid_get_size (reading->cells).rows;

  if (qf_call_get_notation (call).n_states > 0 && reading->format == QF_FORMAT_TEXT &&
      reading->has_header && !reading->puzzle->takes_rules && call->puzzle != reading->puzzle)
    g_prefix_error (error,
                    /* Translators: %s is the name of a puzzle. Another sentence follows. */
                    _ ("A lone number above the grid is the header of %s; for a board of tiles, "
                       "write “%d %d” there or remove it. "),
                    reading->puzzle->name, side, side);
}

QfProblem *
qf_call_make_problem (const QfCall *call, const char *path, const QfReading *reading,
                      GError **error)
{
  g_autoptr (QfProblem) problem = interpret (call, reading, error);

  if (problem != NULL)
    return qf_call_apply_rules (call, problem, error);

  blame_lone_number (call, reading, error);
  qf_blame_input (path, error);
  return NULL;
}

QfProblem *
qf_load_problem (const QfCall *call, const char *path, GError **error)
{
  g_autoptr (QfReading) reading = qf_load_reading_aloud (call, path, error);

  if (reading != NULL && reading->photo != NULL)
    qf_say (_ ("%s: Each pixel became a cell; for a screenshot of a game, use “quadflip-cli scan”"),
            qf_name_input (path));
  return reading != NULL ? qf_call_make_problem (call, path, reading, error) : NULL;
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
    qf_blame_input (path, error);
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
check_goal (const QfReading *goal, const QfProblem *problem, int states, GError **error)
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
load_goal (const QfCall *call, const QfProblem *problem, int states, GError **error)
{
  const char *path = call->goal;
  QfNotation given = qf_call_get_notation (call);
  /* Its size need not be told, since any but the board's is refused. */
  g_autoptr (QfReading) goal = load_reading_as (
      given.n_states > 0 || states == 2 ? given : qf_notation_for_states (states), path, error);

  if (goal == NULL)
    return NULL;
  if (check_goal (goal, problem, states, error))
    return qf_grid_ref (goal->cells);

  qf_blame_input (path, error);
  return NULL;
}

/* A board file has states of its own, which a flag may raise but never cut down. */
static gboolean
apply_states (const QfCall *call, QfStates *states, GError **error)
{
  int count = qf_call_get_notation (call).n_states;

  if (count > 0 && count < states->count)
    return qf_refuse_usage (error, _ ("The file has %d states, but the options say %d"),
                            states->count, count);
  if (count > states->count)
    *states = (QfStates){ count };
  return TRUE;
}

QfProblem *
qf_call_apply_rules (const QfCall *call, const QfProblem *problem, GError **error)
{
  g_autoptr (QfGrid) goal = NULL;
  QfRules rules = problem->rules;

  if (!apply_states (call, &rules.states, error))
    return NULL;

  rules.wrap |= call->wrap;
  if (call->has_reach)
    {
      rules.reach = call->reach;
      rules.drawn_reach = call->drawn_reach;
    }
  if (call->goal != NULL)
    rules.goal = parse_goal (call->goal);

  if (!qf_problem_check_size (problem->puzzle, problem->size, &rules, error))
    {
      qf_call_blame_size (call, error);
      return NULL;
    }
  if (call->goal != NULL && rules.goal == QF_GOAL_DRAWN)
    {
      rules.drawn_goal = goal = load_goal (call, problem, rules.states.count, error);
      if (goal == NULL)
        return NULL;
    }
  return qf_problem_new (problem->puzzle, problem->cells, &rules, error);
}

void
qf_call_blame_size (const QfCall *call, GError **error)
{
  if (call->size.rows > 0)
    qf_blame_usage (error);
  else
    qf_blame_input (qf_call_get_operand (call, 0), error);
}
