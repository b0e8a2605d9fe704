#include "qf-preview.h"

#include <glib/gstdio.h>

#include "qf-examples.h"
#include "qf-painter.h"
#include "qf-read.h"
#include "qf-screenshot.h"

#define MAX_FILE_BYTES (2 << 20)

static QfDiagram *
show_best_answer (const QfProblem *problem, QfControl *control)
{
  g_autoptr (QfSolution) solution = qf_solve (problem, control, NULL);
  g_autoptr (QfAnswer) answer = NULL;
  g_autoptr (QfScene) scene = NULL;

  if (solution == NULL)
    return NULL;

  answer = qf_answer_new_for_solution (solution);
  scene = qf_annotate (&(QfComparison){ problem, solution, answer, .step = QF_STEP_NONE }, control,
                       NULL);
  return scene != NULL ? qf_diagram_ref (scene->overlay) : NULL;
}

static QfDiagram *
show_grid (const QfProblem *problem)
{
  QfDiagram *diagram = qf_diagram_new (problem, problem->cells, NULL);

  qf_prepare_diagram (diagram);
  return diagram;
}

QfDiagram *
qf_preview_example (const char *name, gboolean solved, QfControl *control)
{
  g_autoptr (QfProblem) problem = qf_example_load (name);

  if (problem == NULL)
    return NULL;
  return solved ? show_best_answer (problem, control) : show_grid (problem);
}

static gboolean
is_quick_to_read (GFile *file)
{
  GStatBuf status;

  return g_file_is_native (file) && g_stat (g_file_peek_path (file), &status) == 0 &&
         S_ISREG (status.st_mode) && status.st_size <= MAX_FILE_BYTES;
}

static QfProblem *
find_board (const QfReadResult *reading, QfControl *control)
{
  QfScreenshot *screenshot =
      qf_screenshot_suits (reading) ? qf_screenshot_new (reading, control, NULL) : NULL;
  QfProblem *board = NULL;

  if (screenshot != NULL && qf_screenshot_shows_board (screenshot))
    board = qf_scan_to_problem (screenshot->scans->pdata[0], NULL, NULL);
  g_clear_pointer (&screenshot, qf_screenshot_unref);
  return board;
}

QfDiagram *
qf_preview_file (GFile *file, QfControl *control)
{
  g_autoptr (QfReadResult) reading =
      is_quick_to_read (file) ? qf_read_file (file, control, NULL) : NULL;
  g_autoptr (QfProblem) problem = reading != NULL ? find_board (reading, control) : NULL;

  /* If the file names no puzzle, use the first puzzle that allows its size. */
  for (int i = 0; reading != NULL && problem == NULL && qf_puzzles[i] != NULL; i++)
    problem = qf_read_result_to_problem (reading, qf_puzzles[i], NULL);
  return problem != NULL ? show_grid (problem) : NULL;
}
