#include <glib/gi18n-lib.h>

#include "qf-command.h"
#include "qf-error.h"
#include "qf-files.h"
#include "qf-load.h"
#include "qf-scan.h"

#define MAX_TILES_NAMED 12

static gboolean json;
static gboolean invert;
static guint n_states;
static const char *outline_option; /* whichever of --box and --corners was given */
static QfLattice outline;

static gboolean
parse_numbers (const char *text, double *numbers, guint n_numbers)
{
  g_auto (GStrv) words = g_strsplit (text, ",", -1);

  if (g_strv_length (words) != n_numbers)
    return FALSE;

  for (guint i = 0; i < n_numbers; i++)
    {
      char *end;

      numbers[i] = g_ascii_strtod (words[i], &end);
      if (end == words[i] || *end != '\0' || !(ABS (numbers[i]) <= 2 * QF_GRID_MAX_SIDE))
        return FALSE;
    }
  return TRUE;
}

static gboolean
claim_outline (const char *option, GError **error)
{
  if (outline_option != NULL && !g_str_equal (outline_option, option))
    return qf_refuse_usage (error, _ ("Give --box or --corners, but not both"));

  outline_option = option;
  return TRUE;
}

static gboolean
parse_box (const char *option, const char *text, gpointer unused, GError **error)
{
  double box[4];

  if (!parse_numbers (text, box, 4) || box[2] < 1 || box[3] < 1)
    return qf_refuse_value (option, text, _ ("X,Y,WIDTH,HEIGHT in pixels"), error);

  outline = qf_lattice_upright ((QfSize){ 1, 1 }, (QfPoint){ box[0], box[1] },
                                (QfPoint){ box[2], box[3] });
  return claim_outline ("--box", error);
}

static gboolean
parse_corners (const char *option, const char *text, gpointer unused, GError **error)
{
  double numbers[8];
  QfPoint corners[4];
  gboolean parsed = parse_numbers (text, numbers, 8);

  for (int i = 0; parsed && i < 4; i++)
    corners[i] = (QfPoint){ numbers[2 * i], numbers[2 * i + 1] };
  if (!parsed || !qf_lattice_from_corners ((QfSize){ 1, 1 }, corners, &outline))
    return qf_refuse_value (option, text, _ ("four pairs X,Y, clockwise from the top left"), error);
  return claim_outline ("--corners", error);
}

static gboolean
parse_states (const char *option, const char *text, gpointer unused, GError **error)
{
  return qf_parse_whole (option, text, 2, QF_MAX_STATES, &n_states, error);
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print what was read, and where, as JSON") },
  QF_PARSED_OPTION ("states", 0, parse_states, N_ ("How many colours the tiles have"), "K"),
  { "invert", 0, 0, G_OPTION_ARG_NONE, &invert, N_ ("Make the lightest colour the goal") },
  QF_PARSED_OPTION ("box", 0, parse_box, N_ ("The outer edge of the board"), "X,Y,WIDTH,HEIGHT"),
  QF_PARSED_OPTION ("corners", 0, parse_corners,
                    N_ ("Its corners in a photo, clockwise from the top left"), "X,Y,X,Y,X,Y,X,Y"),
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_usage (const QfArguments *args, GError **error)
{
  if (args->puzzle != NULL && args->puzzle != &qf_fliptile)
    return qf_refuse_usage (error,
                            _ ("scan reads boards of tiles; “convert” makes a picture for %s"),
                            args->puzzle->name);
  if (MAX (args->size.rows, args->size.columns) > QF_SCAN_MAX_SIDE)
    return qf_refuse_usage (error, _ ("A board in a picture is at most %d × %d"), QF_SCAN_MAX_SIDE,
                            QF_SCAN_MAX_SIDE);
  return TRUE;
}

/* A corner may be outside the picture, but most of the board must be inside. */
static gboolean
check_outline (QfSize size, GError **error)
{
  for (int i = 0; outline_option != NULL && i < 4; i++)
    {
      QfPoint point = qf_lattice_locate (&outline, i % 2 == 0 ? 0.1 : 0.9, i < 2 ? 0.1 : 0.9);

      if (point.x < 0 || point.y < 0 || point.x > size.columns || point.y > size.rows)
        return qf_refuse_usage (
            error, _ ("%s reaches outside the picture, which is %d pixels wide and %d high"),
            outline_option, size.columns, size.rows);
    }
  return TRUE;
}

static QfRaster *
load_raster (const QfArguments *args, const char *path, GError **error)
{
  g_autoptr (QfReadResult) reading = qf_load_input (args, path, error);
  g_autoptr (QfPhoto) photo = NULL;

  if (reading == NULL)
    return NULL;

  photo = qf_scan_dup_photo (reading, error);
  if (photo == NULL)
    qf_prefix_input_name (path, error);
  return photo != NULL && check_outline (qf_photo_get_size (photo), error) ? qf_raster_new (photo)
                                                                           : NULL;
}

static QfScan *
find_board (const QfArguments *args, GError **error)
{
  const char *path = qf_arguments_get_operand (args, 0);
  QfScanHints hints = { args->size, n_states, outline_option != NULL ? &outline : NULL };
  g_autoptr (QfRaster) raster = load_raster (args, path, error);
  g_autoptr (GPtrArray) scans = raster != NULL ? qf_scan_find (raster, &hints, NULL, error) : NULL;
  const QfScan *best;

  if (scans == NULL)
    return NULL;

  best = scans->len > 0 ? scans->pdata[0] : NULL;
  if (best == NULL)
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                 _ ("No board of up to %d × %d tiles was found; say where it is with --box, and "
                    "its size with --size"),
                 QF_SCAN_MAX_SIDE, QF_SCAN_MAX_SIDE);
  else if (best->doubts & QF_DOUBT_TOO_LARGE)
    g_set_error_literal (error, QF_ERROR, QF_ERROR_SIZE, qf_scan_describe_doubt (best));
  else
    return g_ptr_array_steal_index (scans, 0);
  qf_prefix_input_name (path, error);
  return NULL;
}

/* Lists the first @most doubtful tiles, separated by commas. */
static char *
list_doubtful (const QfScan *scan, gboolean as_json, int most)
{
  GString *list = g_string_new (NULL);
  int n_listed = 0;

  for (int row = 0; row < scan->lattice.size.rows; row++)
    for (int column = 0; column < scan->lattice.size.columns; column++)
      if (scan->doubtful[row][column] && n_listed++ < most)
        g_string_append_printf (list, as_json ? "%s[%d, %d]" : "%s(%d, %d)",
                                n_listed > 1 ? ", " : "", row + 1, column + 1);
  if (n_listed > most)
    g_string_append (list, ", …");
  return g_string_free (list, FALSE);
}

static char *
to_json (const QfScan *scan)
{
  QfSize size = scan->lattice.size;
  g_autofree char *doubtful = list_doubtful (scan, TRUE, G_MAXINT);
  GString *text = g_string_new (NULL);
  QfPoint corners[4];

  g_string_printf (text, "{\n  \"rows\": %d,\n  \"columns\": %d,\n  \"states\": %d,\n", size.rows,
                   size.columns, scan->states.count);

  qf_lattice_get_corners (&scan->lattice, corners);
  for (int i = 0; i < 4; i++)
    g_string_append_printf (text, "%s[%ld, %ld]", i > 0 ? ", " : "  \"corners\": [",
                            lround (corners[i].x), lround (corners[i].y));
  for (int i = 0; i < scan->states.count; i++)
    g_string_append_printf (text, "%s\"#%06x\"", i > 0 ? ", " : "],\n  \"colours\": [",
                            scan->states.colours[i]);

  for (int row = 0; row < size.rows; row++)
    {
      g_string_append (text, row > 0 ? "\",\n    \"" : "],\n  \"cells\": [\n    \"");
      for (int column = 0; column < size.columns; column++)
        g_string_append_c (
            text, scan->cells[row][column] == QF_SCAN_HOLE ? '-' : '0' + scan->cells[row][column]);
    }
  g_string_append_printf (text, "\"\n  ],\n  \"doubtful\": [%s]\n}\n", doubtful);
  return g_string_free (text, FALSE);
}

static gboolean
write_board (const char *path, const QfScan *scan, GError **error)
{
  g_autofree char *text = json ? to_json (scan) : NULL;
  g_autoptr (QfProblem) problem = json ? NULL : qf_scan_to_problem (scan, NULL, error);

  if (json)
    return qf_write_text (path, text, error);
  return problem != NULL && qf_write_problem_to (path, problem, error);
}

static void
report (const QfScan *scan)
{
  const char *doubt = qf_scan_describe_doubt (scan);
  g_autofree char *doubtful = list_doubtful (scan, FALSE, MAX_TILES_NAMED);

  if (scan->doubts & QF_DOUBT_ALIKE)
    qf_print_message (invert
                          ? _ ("The board is %d × %d. Its colour, #%06x, is not taken as the goal")
                          : _ ("The board is %d × %d. Its colour, #%06x, is taken as the goal; use "
                               "--invert if every tile must change"),
                      scan->lattice.size.rows, scan->lattice.size.columns,
                      scan->states.colours[invert ? scan->states.count - 1 : 0]);
  else
    qf_print_message (
        invert ? _ ("The board is %d × %d. The goal is its lightest colour, #%06x")
               : _ ("The board is %d × %d. The goal is its darkest colour, #%06x; --invert "
                    "makes it the lightest"),
        scan->lattice.size.rows, scan->lattice.size.columns, scan->states.colours[0]);
  if (doubt != NULL)
    qf_print_message ("%s", doubt);
  if (*doubtful != '\0')
    qf_print_message (_ ("Tiles in doubt, by row and column: %s"), doubtful);
}

static int
run (QfArguments *args, GError **error)
{
  g_autoptr (QfScan) scan = check_usage (args, error) ? find_board (args, error) : NULL;

  if (scan == NULL)
    return QF_FAILED;

  if (invert)
    qf_scan_rotate (scan, scan->states.count - 1, TRUE);
  if (!write_board (args->output, scan, error))
    return QF_FAILED;

  report (scan);
  return qf_scan_is_sure (scan) ? QF_EXIT_DONE : QF_EXIT_UNPROVEN;
}

const QfCommand qf_scan_command = {
  .name = "scan",
  .summary = N_ ("Read a Lights Out board from a screenshot"),
  .operands = "PICTURE",
  .details = N_ ("It finds the board and prints it in the game’s colours, ready for “solve”.\n"
                 "The darkest colour is the goal.\n"
                 "\n"
                 "Exit codes:\n"
                 "  0  The board was read with no doubts\n"
                 "  1  No board was found, or a file cannot be read or written\n"
                 "  2  Wrong usage\n"
                 "  3  The board was read, but it or some tiles are in doubt"),
  .options = QF_OPTION_OUTPUT | QF_OPTION_SIZE,
  .own_options = options,
  .min_operands = 1,
  .max_operands = 1,
  .writes_grid = TRUE,
  .run = run,
};
