#pragma once

#include "qf-answer-group.h"
#include "qf-wire-tool.h"

/* What one canvas shows. */
typedef struct
{
  QfDiagram *diagram;
  QfDiagram *past_swipe; /* shown to the right of the swipe line; NULL without a line */
  gboolean editable;     /* the drawing tools work in this pane */
  gboolean is_target;    /* the diagram is the edit target itself, and not a part of the scene */
  gboolean faded;        /* a placeholder for an answer that is still being computed */

  /* In the All Answers view only. */
  const QfAnswerGroup *group;
  gboolean chosen; /* the sidebar shows one of the group's answers */
} QfPane;

typedef struct
{
  int length; /* more than two only in the All Answers view */
  QfPane at[QF_FIRST_ADDED_GROUP + QF_MAX_ANSWERS];
  gboolean reversed; /* the first pane, which gets keyboard input, is placed after the second */
} QfPanes;

/* What the answers' panes show while the blink key is held. */
typedef enum
{
  QF_BLINK_OFF,
  QF_BLINK_BASELINE, /* the ideal, or the reference answer */
  QF_BLINK_RESULT,   /* the answer without marks */
} QfBlink;

/* The inputs of qf_panes_arrange(). The panes borrow their diagrams from here. */
typedef struct
{
  QfEditor *editor;
  QfDiagram *target;
  QfWireTool wiring;
  QfScene *scene;   /* or NULL */
  gboolean overdue; /* the scene has been outdated long enough to be faded */

  QfBlink blink;

  QfDiagram *beside_play; /* the first pane during play in the second pane, or NULL */
} QfPaneSources;

/* Returns a diagram of the grid that the tools edit. The diagram shows the goal while the user
 * edits the goal or plays towards it. */
QfDiagram *qf_panes_make_target (QfEditor *editor);
/* TRUE if there is a scene with the puzzle and the size of the edited grid, even an outdated
 * one. */
gboolean qf_panes_scene_fits (const QfPaneSources *sources);
QfPanes qf_panes_arrange (const QfPaneSources *sources, QfView view);
