#pragma once

#include "qf-wiring.h"

/* What one canvas shows. */
typedef struct
{
  QfDiagram *diagram;
  QfDiagram *past_swipe; /* what lies to the right of the swipe line, or NULL if there is no line */
  gboolean editable;     /* the tools work here */
  gboolean is_target;    /* the diagram is the edit target itself, and not a part of the scene */
  gboolean faded;        /* it stands in for an answer that has not come yet */
} QfPane;

typedef struct
{
  int length; /* one or two */
  QfPane at[2];
} QfPanes;

/* All that panes are made of. They borrow its diagrams. */
typedef struct
{
  QfEditor *editor;
  QfDiagram *target;
  QfWiring wiring;
  QfScene *scene;   /* or NULL */
  gboolean overdue; /* the scene has been outdated for long enough to say so */

  QfDiagram *beside_play; /* the first pane, if play goes on in the second; or NULL */
} QfPaneSources;

/* The edit target as a picture; or the goal, where that is drawn on or played towards. */
QfDiagram *qf_panes_make_target (QfEditor *editor);
/* FALSE if the scene could not even stand in for the next one. */
gboolean qf_panes_scene_fits (const QfPaneSources *sources);
QfPanes qf_panes_arrange (const QfPaneSources *sources, QfView view);
