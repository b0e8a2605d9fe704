#pragma once

#include "qf-scene-job.h"
#include "qf-solver.h"

/* What a click on the grid does. */
typedef enum
{
  QF_MODE_DRAW,   /* edits the problem */
  QF_MODE_PLAY,   /* makes a move on a copy of it */
  QF_MODE_ANSWER, /* edits an answer of the person's own */
} QfMode;

typedef enum
{
  QF_SCENE_CURRENT,
  QF_SCENE_STALE,   /* of an older problem or older answers; the next is on its way */
  QF_SCENE_WAITING, /* not worth showing: there is none yet, or its job is slow or stopped */
} QfFreshness;

/* All that the widgets show at one moment. Comparing and playing each make one, so no widget need
 * ask which is going on. Once shared, it never changes. */
typedef struct
{
  QfMode mode;
  QfContents *contents;  /* of the document, as they are now */
  QfSolverStatus solver; /* for the document's problem, or in play for the position */

  /* NULL before the first. Unless current, it may be of any puzzle and size. In play, its overlay
   * is the position with any marks. */
  QfScene *scene;
  QfFreshness freshness;

  /* While comparing; else all zeros. */
  QfSceneJob *findings;
  const QfComparison *comparison; /* what the scene shows */
  QfExplanation *explanation;     /* of the choice that is pinned or pointed at, or NULL */
  gboolean pinned;
  gboolean shows_method;
  QfCount n_best; /* zero if it is not known */
  gboolean count_is_current;

  /* While playing; else all zeros. */
  gboolean can_play_another; /* this one is won */
  gboolean can_hint;
  gboolean shows_moves;
} QfPresentation;

#define QF_TYPE_PRESENTATION (qf_presentation_get_type ())
GType qf_presentation_get_type (void);

QfPresentation *qf_presentation_new (const QfContents *contents);
QfPresentation *qf_presentation_ref (const QfPresentation *self);
void qf_presentation_unref (QfPresentation *self);

/* All three are NULL while waiting. */
const QfScene *qf_presentation_get_scene (const QfPresentation *self);
const QfComparison *qf_presentation_get_comparison (const QfPresentation *self);
/* The latest on that answer, or NULL if it has none yet. */
const QfVerdict *qf_presentation_get_verdict (const QfPresentation *self, guint id);
/* Empty for none. */
QfRect qf_presentation_get_explained_square (const QfPresentation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfPresentation, qf_presentation_unref)
