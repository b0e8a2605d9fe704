#include "qf-write.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "qf-board.h"
#include "qf-error.h"
#include "qf-output.h"
#include "qf-pbm.h"
#include "qf-png.h"

gboolean
qf_format_for_name (const char *file_name, QfFormat *format, GError **error)
{
  static const struct
  {
    const char *extension;
    QfFormat format;
  } known[] = {
    { ".in", QF_FORMAT_TEXT },
    { ".txt", QF_FORMAT_TEXT },
    { ".pbm", QF_FORMAT_PBM },
    { ".png", QF_FORMAT_PNG },
  };
  const char *extension = strrchr (file_name, '.');

  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (known); i++)
    if (g_ascii_strcasecmp (extension, known[i].extension) == 0)
      {
        *format = known[i].format;
        return TRUE;
      }

  g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
               _ ("The name must end in .in, .txt, .pbm or .png, to say which format to write"));
  return FALSE;
}

static char
separator_of (const QfPuzzle *puzzle)
{
  return puzzle->text.spaced ? ' ' : 0;
}

static void
put_judge_input (QfOutput *output, const QfProblem *problem)
{
  if (problem->puzzle->text.header_numbers == 1)
    qf_output_printf (output, "%d\n", problem->size.rows);
  else
    qf_output_printf (output, "%d %d\n", problem->size.rows, problem->size.columns);
  qf_output_put_rows (output, "", problem->cells, NULL, separator_of (problem->puzzle));
}

static void
put_bare_rows (QfOutput *output, const QfGrid *cells)
{
  /* In digits, these two rows would be read back as the header 1 and one cell. */
  if (qf_size_equal (qf_grid_get_size (cells), (QfSize){ 2, 1 }) &&
      qf_grid_get (cells, (QfCell){ 0, 0 }) && qf_grid_get_above (cells) == NULL)
    qf_output_printf (output, "#\n%c\n", qf_grid_get (cells, (QfCell){ 1, 0 }) ? '#' : '.');
  else
    qf_output_put_rows (output, "", cells, NULL, 0);
}

gboolean
qf_write_grid (GOutputStream *stream, const QfGrid *cells, QfFormat format, QfControl *control,
               GError **error)
{
  QfOutput output;

  g_return_val_if_fail (G_IS_OUTPUT_STREAM (stream) && cells != NULL, FALSE);

  if (format == QF_FORMAT_PNG)
    return qf_png_write (stream, cells, control, error);
  if (format == QF_FORMAT_OTHER_PICTURE)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE, _ ("Pictures are saved only as PBM or PNG"));
      return FALSE;
    }

  qf_output_init (&output, stream, control);
  if (format == QF_FORMAT_PBM)
    qf_pbm_write (&output, cells);
  else
    put_bare_rows (&output, cells);
  return qf_output_finish (&output, error);
}

gboolean
qf_write_problem (GOutputStream *stream, const QfProblem *problem, QfFormat format,
                  QfControl *control, GError **error)
{
  gboolean plain;
  QfOutput output;

  g_return_val_if_fail (G_IS_OUTPUT_STREAM (stream) && problem != NULL, FALSE);

  plain = qf_problem_is_plain (problem);
  if (format != QF_FORMAT_TEXT && !plain)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_USAGE,
                   _ ("A picture cannot hold holes or other rules; save this board as text"));
      return FALSE;
    }
  if (format != QF_FORMAT_TEXT)
    return qf_write_grid (stream, problem->cells, format, control, error);

  qf_output_init (&output, stream, control);
  if (plain)
    put_judge_input (&output, problem);
  else
    qf_board_write (&output, problem);
  return qf_output_finish (&output, error);
}

static gint64
cost_to_state (const QfProblem *problem, const QfAnswer *answer)
{
  g_autoptr (QfGrid) mismatches = NULL;

  if (answer->states_cost)
    return answer->stated_cost;

  mismatches = qf_grid_combine (problem->cells, QF_GRID_XOR, answer->cells);
  return qf_grid_count (mismatches);
}

gboolean
qf_write_answer (GOutputStream *stream, const QfProblem *problem, const QfAnswer *answer,
                 QfControl *control, GError **error)
{
  g_autoptr (QfGrid) holes = qf_problem_dup_answer_holes (problem);
  QfOutput output;

  g_return_val_if_fail (answer->kind != QF_ANSWER_MALFORMED, FALSE);

  qf_output_init (&output, stream, control);
  if (answer->kind == QF_ANSWER_IMPOSSIBLE)
    qf_output_printf (&output, "IMPOSSIBLE\n");
  else
    {
      if (problem->puzzle->text.answer_has_cost)
        qf_output_printf (&output, "%" G_GINT64_FORMAT "\n", cost_to_state (problem, answer));
      qf_output_put_rows (&output, "", answer->cells, holes, separator_of (problem->puzzle));
    }
  return qf_output_finish (&output, error);
}

gboolean
qf_write_answer_picture (GOutputStream *stream, const QfProblem *problem, const QfAnswer *answer,
                         QfFormat format, QfControl *control, GError **error)
{
  g_autoptr (QfGrid) holes = qf_problem_dup_answer_holes (problem);
  const char *refusal = NULL;

  g_return_val_if_fail (answer->kind != QF_ANSWER_MALFORMED, FALSE);

  if (answer->kind == QF_ANSWER_IMPOSSIBLE)
    refusal = _ ("The answer is IMPOSSIBLE, which has no picture; save it as text");
  else if (holes != NULL || qf_grid_find_highest (answer->cells) > 1)
    refusal = _ ("A picture cannot hold holes or repeated flips; save this answer as text");
  if (refusal == NULL)
    return qf_write_grid (stream, answer->cells, format, control, error);

  g_set_error_literal (error, QF_ERROR, QF_ERROR_USAGE, refusal);
  return FALSE;
}

static GBytes *
steal_bytes (GOutputStream *memory)
{
  g_output_stream_close (memory, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

GBytes *
qf_problem_to_bytes (const QfProblem *problem)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  qf_write_problem (memory, problem, QF_FORMAT_TEXT, NULL, NULL);
  return steal_bytes (memory);
}

GBytes *
qf_grid_to_bytes (const QfGrid *cells)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  qf_write_grid (memory, cells, QF_FORMAT_TEXT, NULL, NULL);
  return steal_bytes (memory);
}

GBytes *
qf_answer_to_bytes (const QfProblem *problem, const QfAnswer *answer)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  qf_write_answer (memory, problem, answer, NULL, NULL);
  return steal_bytes (memory);
}
