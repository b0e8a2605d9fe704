#include <glib/gi18n-lib.h>

#include "qf-answer-group.h"
#include "qf-command.h"
#include "qf-contents.h"
#include "qf-error.h"
#include "qf-files.h"
#include "qf-load.h"
#include "qf-picture.h"
#include "qf-solving.h"

static QfExport picture = { .view = QF_VIEW_SIDE_BY_SIDE };

static gboolean
parse_view (const char *option, const char *text, gpointer args, GError **error)
{
  return (qf_view_from_name (text, &picture.view) && picture.view != QF_VIEW_SWIPE) ||
         qf_refuse_value (option, text, _ ("side-by-side, overlay, all, ideal or result"), error);
}

static const GOptionEntry options[] = {
  QF_PARSED_OPTION ("view", 0, parse_view,
                    N_ ("side-by-side (the default), overlay, all, ideal or result"), "VIEW"),
  { "steps", 0, 0, G_OPTION_ARG_NONE, &picture.slides,
    N_ ("Draw every step of the answer, as the slides of a PDF") },
  { "bare", 0, 0, G_OPTION_ARG_NONE, &picture.bare, N_ ("Leave out the headline and the legend") },
  { "transparent", 0, 0, G_OPTION_ARG_NONE, &picture.transparent, N_ ("Leave out the background") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_usage (const QfArguments *args, GError **error)
{
  if (args->output == NULL)
    return qf_refuse_usage (error, _ ("Name the picture to write, with -o PICTURE"));
  if (picture.view == QF_VIEW_ALL && picture.slides)
    return qf_refuse_usage (error, _ ("--steps shows one answer, so it cannot go with --view all"));
  if (picture.view != QF_VIEW_ALL && qf_arguments_get_operand (args, 2) != NULL)
    return qf_refuse_usage (error, _ ("To draw several answers, add --view all"));
  return qf_export_take_format (&picture, args->output, error);
}

static int
draw_own (const QfArguments *args, const QfProblem *problem, GError **error)
{
  g_autoptr (QfSolution) solution = qf_solve_watched (args, problem, error);
  g_autoptr (QfAnswer) answer = solution != NULL ? qf_answer_new_for_solution (solution) : NULL;
  QfComparison comparison = { problem, solution, answer, .step = QF_STEP_NONE };

  if (answer == NULL || !qf_write_picture (args->output, &comparison, &picture, error))
    return QF_FAILED;
  return qf_report_status (solution);
}

static char *
name_answer (const char *path)
{
  return qf_path_is_standard (path) ? g_strdup (_ ("Output")) : g_filename_display_basename (path);
}

static int
draw_given (const QfArguments *args, const QfProblem *problem, const char *path, GError **error)
{
  g_autoptr (QfAnswer) answer = qf_load_answer (path, problem, error);
  g_autoptr (QfSolution) solution = answer != NULL ? qf_solve_watched (args, problem, error) : NULL;
  g_autoptr (QfVerdict) verdict =
      solution != NULL ? qf_judge (problem, solution, answer, NULL, error) : NULL;
  g_autofree char *name = name_answer (path);
  QfComparison comparison = { problem, solution, answer, name, verdict, .step = QF_STEP_NONE };

  if (verdict == NULL)
    return QF_FAILED;
  if (verdict->kind == QF_VERDICT_MALFORMED)
    {
      g_set_error_literal (error, QF_ERROR, QF_ERROR_SYNTAX, verdict->sentence);
      qf_prefix_input_name (path, error);
      return QF_FAILED;
    }

  if (!qf_write_picture (args->output, &comparison, &picture, error))
    return QF_FAILED;
  if (verdict->kind != QF_VERDICT_UNPROVEN)
    return QF_EXIT_DONE;
  qf_print_message ("%s", verdict->sentence);
  return QF_EXIT_UNPROVEN;
}

static void
judged_answer_clear (gpointer data)
{
  QfJudgedAnswer *it = data;

  g_free ((char *) it->name);
  qf_answer_unref ((QfAnswer *) it->answer);
  if (it->verdict != NULL)
    qf_verdict_unref ((QfVerdict *) it->verdict);
}

/* Answers with the same file name are named by their paths. */
static char *
name_among (const char *path, char **paths)
{
  g_autofree char *name = name_answer (path);

  for (char **other = paths; *other != NULL; other++)
    {
      g_autofree char *other_name = name_answer (*other);

      if (!g_str_equal (*other, path) && g_str_equal (other_name, name))
        return g_filename_display_name (path);
    }
  return g_steal_pointer (&name);
}

/* Returns an array of QfJudgedAnswer, which have no verdicts yet. */
static GArray *
load_answers (char **paths, const QfProblem *problem, GError **error)
{
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (QfJudgedAnswer));

  g_array_set_clear_func (answers, judged_answer_clear);
  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      QfJudgedAnswer it = { i + 1, .answer = qf_load_answer (paths[i], problem, error) };

      if (it.answer == NULL)
        return NULL;
      it.name = name_among (paths[i], paths);
      g_array_append_val (answers, it);
    }
  return g_steal_pointer (&answers);
}

/* A malformed answer is drawn with its verdict, so that one bad file does not prevent drawing the
 * other answers. */
static int
draw_all (const QfArguments *args, const QfProblem *problem, GError **error)
{
  g_autoptr (GArray) answers = load_answers (
      qf_arguments_get_operand (args, 1) != NULL ? args->operands + 1 : NULL, problem, error);
  g_autoptr (QfSolution) solution =
      answers != NULL ? qf_solve_watched (args, problem, error) : NULL;
  g_autoptr (QfAnswer) own = solution != NULL ? qf_answer_new_for_solution (solution) : NULL;
  QfComparison comparison = { problem, solution, own, .step = QF_STEP_NONE };
  g_autoptr (QfScene) scene = NULL;
  g_autoptr (GPtrArray) groups = NULL;

  if (own == NULL)
    return QF_FAILED;

  /* No QfControl is passed, so the calls below cannot be cancelled. */
  for (guint i = 0; i < answers->len; i++)
    {
      QfJudgedAnswer *it = &g_array_index (answers, QfJudgedAnswer, i);

      it->verdict = qf_judge (problem, solution, it->answer, NULL, NULL);
    }
  groups = qf_group_answers (&comparison, (gpointer) answers->data, answers->len, NULL, NULL);
  picture.scene = scene = qf_annotate (&comparison, NULL, NULL);
  qf_scene_set_groups (scene, scene, groups);

  if (!qf_write_output (args->output, qf_export_write, &picture, error))
    return QF_FAILED;
  return qf_report_status (solution);
}

static int
run (QfArguments *args, GError **error)
{
  const char *answer_path = qf_arguments_get_operand (args, 1);
  g_autoptr (QfProblem) problem = NULL;

  if (!check_usage (args, error))
    return QF_FAILED;
  problem = qf_load_problem (args, qf_arguments_get_operand (args, 0), error);
  if (problem == NULL)
    return QF_FAILED;
  if (picture.view == QF_VIEW_ALL)
    return draw_all (args, problem, error);
  return answer_path != NULL ? draw_given (args, problem, answer_path, error)
                             : draw_own (args, problem, error);
}

const QfCommand qf_render_command = {
  .name = "render",
  .summary = N_ ("Draw an answer over its grid, with every mismatch marked"),
  .operands = "FILE [ANSWER…] -o PICTURE",
  .details =
      N_ ("Without an ANSWER, Quadflip’s own is drawn. The PICTURE is a .png, .svg or .pdf.\n"
          "With --view all, it shows the ideal, Quadflip’s answer and up to 200 ANSWERs.\n"
          "\n"
          "Exit codes:\n"
          "  0  Done, whether the answer is right or wrong\n"
          "  1  A file is malformed, or cannot be read or written\n"
          "  2  Wrong usage\n"
          "  3  The answer is not proven best"),
  .options = QF_OPTION_OUTPUT | QF_OPTION_TIME_LIMIT | QF_OPTION_RULES,
  .own_options = options,
  .max_operands = 1 + QF_MAX_ANSWERS,
  .run = run,
};
