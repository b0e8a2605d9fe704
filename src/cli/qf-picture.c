#include "qf-picture.h"

#include <glib/gi18n-lib.h>

#include "qf-files.h"

static QfDiagram *
new_white_diagram (const QfProblem *problem, const char *title)
{
  g_autoptr (QfGrid) white = qf_grid_new (problem->size);

  return qf_diagram_new (problem, white, title);
}

/* Returns the view to draw. A scene omits its ideal or result diagram if that would be all
 * white. */
static QfView
provide_view (QfScene *scene, const QfComparison *comparison, QfView view)
{
  gboolean has_result = comparison->answer->kind == QF_ANSWER_CELLS;

  if (view == QF_VIEW_IDEAL && scene->ideal == NULL)
    scene->ideal = new_white_diagram (scene->problem, _ ("Goal"));
  if (view == QF_VIEW_RESULT && scene->result == NULL && has_result)
    scene->result = new_white_diagram (scene->problem, _ ("After the flips"));
  if (qf_scene_offers_view (scene, view))
    return view;

  qf_print_message (_ ("This answer has no result to draw, so the picture is the overlay"));
  return QF_VIEW_OVERLAY;
}

gboolean
qf_write_picture (const char *path, const QfComparison *comparison, const QfExport *options,
                  GError **error)
{
  g_autoptr (QfScene) scene = qf_annotate (comparison, NULL, error);
  QfExport export = *options;

  export.scene = scene;
  export.comparison = comparison;
  if (scene == NULL || (export.slides && qf_export_count_slides (&export, error) == 0))
    return FALSE;

  export.view = provide_view (scene, comparison, export.view);
  return qf_write_output (path, qf_export_write, &export, error);
}
