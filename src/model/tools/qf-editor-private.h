#pragma once

#include "qf-draft.h"
#include "qf-editor.h"

/* The values of the properties. */
typedef struct
{
  QfProblem *problem;
  QfTool tool;
  QfPlane plane;
  QfBrush brush;
  QfRect selection;
  gboolean pressed, busy, can_undo, can_redo;
} QfEditorStatus;

struct _QfEditor
{
  GObject parent_instance;

  QfController *controller;
  QfDraft *draft;
  QfEditorStatus notified;

  /* The requested values. The getters limit them to what the current target allows. */
  QfTool tool;
  QfPlane plane;
  QfBrush brush;

  QfGesture gesture; /* the current gesture if the draft is open, or else the last one */
  gboolean passed;   /* qf_editor_pass() has drawn cells that are not shown yet */
  QfOperation join;  /* replaces a click, if it is a QF_OPERATION_LINE */
};

/* Notifies each property whose value has changed since the last call. */
void qf_editor_notify_changes (QfEditor *self);
