#pragma once

#include "qf-editor.h"
#include "qf-latest-job.h"

/* What qf-editor.c shares with qf-editor-gestures.c. */

typedef enum
{
  GESTURE_NONE,
  GESTURE_STROKE,
  GESTURE_SELECT,
  GESTURE_MOVE,
} Gesture;

struct _QfEditor
{
  GObject parent_instance;

  QfReview *review;
  QfDocument *sheet;
  QfProblem *known; /* the sheet as the gesture and the selection last saw it */
  gboolean writing; /* the sheet's next change is our own */
  QfLatestJob *lane;
  gboolean busy;

  QfTool tool;
  QfPlane plane;
  int brush_size;
  QfSelection selection;

  Gesture gesture;
  QfStroke *stroke;
  QfCell start, last;
  gboolean passed; /* the stroke has gone on since the last draft */
  QfCell grip;     /* the cell by which the selection is moved, from its corner */
  gboolean ink;
  gboolean can_join;
};

void qf_editor_emit_changed (QfEditor *self);
QfGrid *qf_editor_dup_plane (QfEditor *self);
/* TRUE if the grid is small enough to do without a worker. */
gboolean qf_editor_is_quick (QfEditor *self);

/* Takes @problem. */
void qf_editor_draft (QfEditor *self, QfProblem *problem);
void qf_editor_draft_selection (QfEditor *self);
void qf_editor_end_gesture (QfEditor *self);
/* Ends the gesture, and makes the draft an undo step. */
void qf_editor_commit (QfEditor *self);
