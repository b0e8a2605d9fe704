#pragma once

#include "qf-answer-group.h"
#include "qf-wiring.h"

/* What one canvas shows. */
typedef struct
{
  QfDiagram *diagram;
  QfDiagram *past_swipe; /* what lies to the right of the swipe line, or NULL if there is no line */
  gboolean editable;     /* the tools work here */
  gboolean is_target;    /* the diagram is the edit target itself, and not a part of the scene */
  gboolean faded;        /* it stands in for an answer that has not come yet */

  /* In the All Answers view only. */
  const QfAnswerGroup *group;
  gboolean chosen; /* the sidebar shows one of the group's answers */
} QfPane;

typedef struct
{
  int length; /* more than two only in the All Answers view */
  QfPane at[QF_FIRST_ADDED_GROUP + QF_MAX_ANSWERS];
  gboolean reversed; /* the first pane, which takes the keyboard, is placed after the second */
} QfPanes;

/* What the answers' panes show while the blink key is held. */
typedef enum
{
  QF_BLINK_OFF,
  QF_BLINK_BASELINE, /* the ideal, or the reference answer */
  QF_BLINK_RESULT,   /* the answer without marks */
} QfBlink;

/* All that panes are made of. They borrow its diagrams. */
typedef struct
{
  QfEditor *editor;
  QfDiagram *target;
  QfWiring wiring;
  QfScene *scene;   /* or NULL */
  gboolean overdue; /* the scene has been outdated for long enough to say so */

  QfBlink blink;

  QfDiagram *beside_play; /* the first pane, if play goes on in the second; or NULL */
} QfPaneSources;

/* The edit target as a picture; or the goal, where that is drawn on or played towards. */
QfDiagram *qf_panes_make_target (QfEditor *editor);
/* FALSE if the scene could not even stand in for the next one. */
gboolean qf_panes_scene_fits (const QfPaneSources *sources);
QfPanes qf_panes_arrange (const QfPaneSources *sources, QfView view);
