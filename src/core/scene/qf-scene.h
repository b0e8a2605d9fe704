#pragma once

#include <glib-object.h>

#include "qf-panel.h"

#define QF_STEP_NONE (-1)

/* What a person has asked to see. It owns nothing. */
struct _QfComparison
{
  const QfProblem *problem;
  const QfSolution *solution;

  const QfAnswer *answer;   /* of any kind and size; it may be made from the solution */
  const char *answer_name;  /* NULL for one of Quadflip's own */
  const QfVerdict *verdict; /* on the answer; NULL for one of Quadflip's own */

  /* Another answer to lay it over, with cells of the problem's size, or NULL for the ideal. */
  const QfAnswer *reference;
  const char *reference_name;

  int step; /* how many of the answer's steps have been taken, or QF_STEP_NONE */
};

typedef enum
{
  QF_VIEW_SIDE_BY_SIDE, /* the source beside the overlay */
  QF_VIEW_OVERLAY,
  QF_VIEW_SWIPE, /* the ideal and the result, parted by a line that moves */
  QF_VIEW_IDEAL,
  QF_VIEW_RESULT,
} QfView;

#define QF_N_VIEWS (QF_VIEW_RESULT + 1)

/* A comparison, ready to paint. Once shared, it never changes. */
struct _QfScene
{
  QfProblem *problem;

  QfPanel *source;  /* the problem's cells, clean; or the reference answer, if there is one */
  QfPanel *overlay; /* the answer with its marks; the layers with labels are the legend */
  QfPanel *ideal;   /* what is aimed at, or NULL if that would be blank */
  QfPanel *result;  /* what the answer gives, or NULL if that would be blank */

  /* What Next Mismatch visits: the cells that show the verdict if there are any, or else the
   * mismatches. It may be NULL. */
  QfGrid *stops;

  char *caption; /* a sentence on the step, the proof or how the two answers differ, or NULL */
  int n_steps;   /* that the answer has; 0 if it cannot be stepped through */
};

#define QF_TYPE_SCENE (qf_scene_get_type ())
GType qf_scene_get_type (void);

QfScene *qf_scene_new (const QfProblem *problem);
QfScene *qf_scene_ref (const QfScene *self);
void qf_scene_unref (QfScene *self);

gboolean qf_scene_offers_view (const QfScene *self, QfView view);

/* The names that commands, actions and settings use, such as "side-by-side". */
const char *qf_view_to_name (QfView view);
gboolean qf_view_from_name (const char *name, QfView *view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfScene, qf_scene_unref)
