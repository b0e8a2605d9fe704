#pragma once

#include "qf-draw.h"
#include "qf-plane.h"

typedef enum
{
  QF_TOOL_PENCIL,
  QF_TOOL_LINE,
  QF_TOOL_RECTANGLE,
  QF_TOOL_FILL,
  QF_TOOL_SELECT,
  QF_TOOL_HOLE,
} QfTool;

/* What a drawing tool makes of a problem between a press and a release. */
typedef struct _QfStroke QfStroke;

/* @tool is any but QF_TOOL_SELECT. Cells may lie outside the grid. */
QfStroke *qf_stroke_new (const QfProblem *problem, QfPlane plane, QfTool tool, QfBrush brush,
                         QfCell start);
void qf_stroke_free (QfStroke *self);

/* Draws on to @cell if the tool is a freehand one and is not there yet. Returns whether it did. */
gboolean qf_stroke_pass (QfStroke *self, QfCell cell);
/* Returns the problem as it would be if the stroke ended at @cell. */
QfProblem *qf_stroke_extend (QfStroke *self, QfCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfStroke, qf_stroke_free)
