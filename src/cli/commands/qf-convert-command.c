#include <glib/gi18n-lib.h>

#include "qf-command.h"
#include "qf-files.h"
#include "qf-load.h"
#include "qf-position.h"
#include "qf-repair.h"
#include "qf-watch.h"

typedef struct
{
  const QfGrid *cells;
  QfFormat format;
} FormattedGrid;

static QfImportOptions import_options = { .fit = QF_FIT_SCALE,
                                          .threshold = QF_PHOTO_DEFAULT_THRESHOLD };
static gboolean has_fit;
static gboolean has_threshold;
static gboolean best_position;
static gboolean make_solvable;

static gboolean
parse_fit (const char *option, const char *text, gpointer args, GError **error)
{
  static const char *const names[] = {
    [QF_FIT_PAD] = "pad", [QF_FIT_CROP] = "crop", [QF_FIT_SCALE] = "scale"
  };

  has_fit = TRUE;
  for (import_options.fit = 0; import_options.fit < G_N_ELEMENTS (names); import_options.fit++)
    if (g_str_equal (text, names[import_options.fit]))
      return TRUE;
  return qf_refuse_value (option, text, _ ("pad, crop or scale"), error);
}

static gboolean
parse_threshold (const char *option, const char *text, gpointer args, GError **error)
{
  has_threshold = TRUE;
  return qf_parse_real (option, text, 1, &import_options.threshold, error);
}

static const GOptionEntry options[] = {
  QF_PARSED_OPTION ("fit", 0, parse_fit, N_ ("How to reach that size (default: scale)"),
                    "pad|crop|scale"),
  QF_PARSED_OPTION ("threshold", 0, parse_threshold,
                    N_ ("Greys darker than T, from 0 to 1, become black (default: 0.5)"), "T"),
  { "dither", 0, 0, G_OPTION_ARG_NONE, &import_options.dither,
    N_ ("Turn greys into patterns of dots") },
  { "enhance", 0, 0, G_OPTION_ARG_NONE, &import_options.enhance,
    N_ ("Raise a photo’s contrast and sharpen it first") },
  { "invert", 0, 0, G_OPTION_ARG_NONE, &import_options.invert, N_ ("Swap black and white") },
  { "best-position", 0, 0, G_OPTION_ARG_NONE, &best_position,
    N_ ("Move a SLIKAR picture to where it is painted best") },
  { "make-solvable", 0, 0, G_OPTION_ARG_NONE, &make_solvable,
    N_ ("Change the fewest tiles that make a Fliptile board solvable") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_usage (const QfArguments *args, QfFormat *format, GError **error)
{
  if (args->output == NULL)
    return qf_refuse_usage (error, _ ("Name the file to write, with -o FILE"));
  if (has_fit && args->size.rows == 0)
    return qf_refuse_usage (error, _ ("--fit needs a --size"));
  if (has_threshold && import_options.dither)
    return qf_refuse_usage (error, _ ("Choose either --threshold or --dither"));
  if (best_position && make_solvable)
    return qf_refuse_usage (error, _ ("Choose either --best-position or --make-solvable"));
  if (args->puzzle != NULL && args->size.rows > 0 && !args->puzzle->check_size (args->size, error))
    return qf_make_usage_error (error);
  return qf_path_is_standard (args->output) || qf_format_for_name (args->output, format, error);
}

static QfGrid *
resize (const QfGrid *grid)
{
  if (qf_size_equal (qf_grid_get_size (grid), import_options.size))
    return qf_grid_ref (grid);
  return qf_grid_resize (grid, import_options.size, import_options.fit);
}

static QfGrid *
import_cells (const QfReadResult *reading, GError **error)
{
  QfSize from = qf_grid_get_size (reading->cells), to = import_options.size;
  g_autoptr (QfGrid) cells = NULL;

  if (reading->photo != NULL)
    return qf_photo_to_grid (reading->photo, &import_options, NULL, error);

  if (import_options.fit == QF_FIT_PAD && (from.rows > to.rows || from.columns > to.columns))
    qf_print_message (_ ("The grid is %d × %d, so it is cropped to fit %d × %d"), from.rows,
                      from.columns, to.rows, to.columns);
  cells = resize (reading->cells);
  return import_options.invert
             ? qf_grid_invert_values (cells, qf_rules_get_states (&reading->rules))
             : g_steal_pointer (&cells);
}

/* The file's rules are resized with its cells, and then the flags' rules replace them. */
static QfProblem *
make_problem (const QfArguments *args, const QfPuzzle *puzzle, const QfGrid *cells,
              const QfReadResult *reading, GError **error)
{
  g_autoptr (QfProblem) problem = NULL;
  g_auto (QfRules) rules = { 0 };

  if (qf_rules_resize (&reading->rules, qf_grid_get_size (reading->cells), import_options.size,
                       import_options.fit, &rules, error))
    problem = qf_problem_new (puzzle, cells, &rules, error);
  if (problem != NULL)
    return qf_arguments_apply_rules (args, problem, error);

  qf_attribute_size_error (args, error);
  return NULL;
}

static gboolean
write_grid (GOutputStream *stream, gconstpointer data, QfControl *control, GError **error)
{
  const FormattedGrid *formatted = data;

  return qf_write_grid (stream, formatted->cells, formatted->format, control, error);
}

static char *
describe_progress (QfControl *control)
{
  double fraction = qf_control_get_progress (control, NULL);

  return fraction < 0 ? g_strdup (_ ("Searching…"))
                      : g_strdup_printf (_ ("Searching… %d%%"), (int) (100 * fraction));
}

static QfProblem *
improve (const QfProblem *problem, char **report, GError **error)
{
  static const QfWatchFuncs funcs = { describe_progress, qf_control_cancel };
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  QfWatch *watch = qf_watch_begin (&funcs, control);
  QfProblem *improved = best_position ? qf_move_to_best_position (problem, report, control, error)
                                      : qf_make_solvable (problem, report, control, error);

  qf_watch_reraise (qf_watch_end (watch));
  return improved;
}

/* For --best-position and --make-solvable. */
static gboolean
write_improved (const QfArguments *args, const QfProblem *problem, GError **error)
{
  g_autofree char *report = NULL;
  g_autoptr (QfProblem) improved = improve (problem, &report, error);

  if (improved == NULL || !qf_write_problem_to (args->output, improved, error))
    return FALSE;
  qf_print_message ("%s", report);
  return TRUE;
}

static gboolean
convert (const QfArguments *args, const QfReadResult *reading, QfFormat format, GError **error)
{
  const QfPuzzle *puzzle = args->puzzle == NULL && reading->puzzle != NULL
                               ? reading->puzzle
                               : qf_arguments_get_puzzle (args);
  const QfPuzzle *needed = best_position ? &qf_slikar : make_solvable ? &qf_fliptile : NULL;
  gboolean only_cells = format != QF_FORMAT_TEXT && args->puzzle == NULL && needed == NULL &&
                        !qf_arguments_has_rules (args) && qf_rules_is_plain (&reading->rules);
  g_autoptr (QfGrid) cells = NULL;
  g_autoptr (QfProblem) problem = NULL;

  if (puzzle == NULL)
    puzzle = needed;
  if (needed != NULL && puzzle != needed)
    return qf_refuse_usage (error, _ ("%s is for %s; add --puzzle %s to convert this grid"),
                            best_position ? "--best-position" : "--make-solvable", needed->name,
                            needed->id);
  if (!only_cells && puzzle == NULL)
    return qf_arguments_require_puzzle (args, error);

  import_options.size = args->size.rows > 0 ? args->size : qf_grid_get_size (reading->cells);
  cells = import_cells (reading, error);
  if (cells == NULL)
    return FALSE;
  if (only_cells)
    return qf_write_output (args->output, write_grid, &(FormattedGrid){ cells, format }, error);

  problem = make_problem (args, puzzle, cells, reading, error);
  if (problem == NULL)
    return FALSE;
  return needed != NULL ? write_improved (args, problem, error)
                        : qf_write_problem_to (args->output, problem, error);
}

static int
run (QfArguments *args, GError **error)
{
  g_autoptr (QfReadResult) reading = NULL;
  QfFormat format = QF_FORMAT_TEXT;

  if (!check_usage (args, &format, error))
    return QF_FAILED;

  reading = qf_load_input_with_notice (args, qf_arguments_get_operand (args, 0), error);
  return reading != NULL && convert (args, reading, format, error) ? QF_EXIT_DONE : QF_FAILED;
}

const QfCommand qf_convert_command = {
  .name = "convert",
  .summary = N_ ("Turn a grid or a picture into another format or size"),
  .operands = "FILE -o FILE",
  .details = N_ ("The content decides how a file is read, and the extension how one is written:\n"
                 ".in and .txt are the judge format, and .pbm and .png are pictures. A FILE of\n"
                 "“-” is standard input, or text on standard output.\n"
                 "\n"
                 "Exit codes:\n"
                 "  0  Done\n"
                 "  1  A file is malformed, or cannot be read or written\n"
                 "  2  Wrong usage"),
  .options = QF_OPTION_OUTPUT | QF_OPTION_SIZE | QF_OPTION_RULES,
  .own_options = options,
  .max_operands = 1,
  .may_replace_input = TRUE,
  .run = run,
};
