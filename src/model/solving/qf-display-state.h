#pragma once

#include "qf-evaluation.h"
#include "qf-solver.h"

/* What a click on the grid does. */
typedef enum
{
  QF_MODE_DRAW,   /* edits the problem */
  QF_MODE_PLAY,   /* makes a move on a copy of the problem */
  QF_MODE_ANSWER, /* edits an answer that the user draws */
} QfMode;

typedef enum
{
  QF_SCENE_CURRENT,
  QF_SCENE_STALE,   /* made for an older problem or older answers; a new one is coming */
  QF_SCENE_WAITING, /* there is no scene yet, or the solver is slow or stopped */
} QfSceneStatus;

/* The cell that Next Mismatch went to last. @number is 0 if it has not been used on this scene. */
typedef struct
{
  QfCell cell;
  gint64 number, total; /* as in "2 of 6" */
} QfVisitedMismatch;

/* A snapshot of everything that the widgets show. The scene builder or the game fills it in, so
 * widgets treat both modes alike. Immutable once shared. */
typedef struct
{
  QfMode mode;
  QfContents *contents;    /* the document's current contents */
  QfSolverProgress solver; /* for the document's problem, or in play for the position */

  /* NULL until the first scene is built. An outdated scene may have any puzzle and size. In play,
   * its overlay is the position with its marks. */
  QfScene *scene;
  QfSceneStatus scene_status;

  /* The fields below are zero during play. */
  QfEvaluation *evaluation;
  const QfComparison *comparison; /* what the scene shows */
  QfExplanation *explanation;     /* of the choice that is pinned or pointed at, or NULL */
  gboolean pinned;
  gboolean shows_method;
  QfCount n_best; /* the number of best answers; zero if it is not known */
  gboolean count_is_current;
  gboolean hides_marks; /* as requested; the scene may be outdated */
  gboolean shows_plan;  /* as requested; the scene may be outdated */
  QfVisitedMismatch visit;

  /* The fields below are zero except during play. */
  gboolean can_play_another; /* the game is won */
  gboolean can_hint;
  gboolean shows_moves;
} QfDisplayState;

#define QF_TYPE_DISPLAY_STATE (qf_display_state_get_type ())
GType qf_display_state_get_type (void);

QfDisplayState *qf_display_state_new (const QfContents *contents);
QfDisplayState *qf_display_state_ref (const QfDisplayState *self);
void qf_display_state_unref (QfDisplayState *self);

/* These three return NULL while the freshness is QF_SCENE_WAITING. */
const QfScene *qf_display_state_get_scene (const QfDisplayState *self);
const QfComparison *qf_display_state_get_comparison (const QfDisplayState *self);
/* The latest verdict on answer @id, or NULL if it has none yet. */
const QfVerdict *qf_display_state_get_verdict (const QfDisplayState *self, guint id);
/* Returns the square that the explanation describes, or an empty rectangle. */
QfRect qf_display_state_get_explained_square (const QfDisplayState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfDisplayState, qf_display_state_unref)
