#pragma once

#include <glib-object.h>

#include "qf-comparison.h"
#include "qf-diagram.h"

typedef enum
{
  QF_VIEW_SIDE_BY_SIDE, /* the problem beside the overlay */
  QF_VIEW_OVERLAY,
  QF_VIEW_ALL,   /* the problem and every answer, a diagram for each group */
  QF_VIEW_SWIPE, /* the ideal (or reference) and the result, split by a movable line */
  QF_VIEW_IDEAL,
  QF_VIEW_RESULT,
} QfView;

#define QF_N_VIEWS (QF_VIEW_RESULT + 1)

/* Everything needed to draw a comparison: its diagrams and its texts. It is immutable once
 * shared. */
struct _QfScene
{
  QfProblem *problem;

  QfDiagram *source;  /* the problem without marks, or the reference answer if there is one */
  QfDiagram *overlay; /* the answer with its marks; the layers with labels are the legend */
  QfDiagram *ideal;   /* the ideal picture or the goal; NULL if it would be blank */
  QfDiagram *result;  /* the plain painting or the board after the flips; NULL if blank */

  GPtrArray *groups; /* of QfAnswerGroup, for All Answers; or NULL */

  /* The cells that Next Mismatch visits: the cells that show the verdict if there are any, or else
   * the mismatches. May be NULL. */
  QfGrid *stops;

  gboolean has_reference;
  QfGrid *remedies;            /* the marked cells that would make an impossible problem solvable */
  gboolean needs_all_remedies; /* all @remedies must change; otherwise any one is enough */

  /* qf_annotate() fills in the headline and the sentence, unless the puzzle has done so. The other
   * texts may be NULL. */
  char *headline;     /* consistent with the numbers in the legend */
  char *sentence;     /* goes under the headline */
  char *caption;      /* explains the marks, or how two answers differ */
  char *proof;        /* why there is no answer, if the overlay shows a proof */
  QfVerdict *verdict; /* the verdict that the headline states, or NULL */

  int n_steps;         /* 0 if the scene has no steps */
  int step;            /* the step that is shown, or QF_STEP_NONE */
  gboolean has_method; /* the steps can show the puzzle's method in place of the answer */
};

#define QF_TYPE_SCENE (qf_scene_get_type ())
GType qf_scene_get_type (void);

/* Builds the scene for @comparison, including its texts. Returns NULL only when cancelled. */
QfScene *qf_annotate (const QfComparison *comparison, QfControl *control, GError **error);

QfScene *qf_scene_new (const QfProblem *problem);
QfScene *qf_scene_ref (const QfScene *self);
void qf_scene_unref (QfScene *self);

/* The diagram that the result is compared with: the reference answer, or else the ideal. May be
 * NULL. */
QfDiagram *qf_scene_get_baseline (const QfScene *self);
/* The first wrong choice of the verdict in the headline, or NULL. */
const QfExplanation *qf_scene_get_wrong_choice (const QfScene *self);
gboolean qf_scene_offers_view (const QfScene *self, QfView view);

/* Counts the layers of @diagram that have a line in the legend. */
guint qf_legend_count_lines (const QfDiagram *diagram);

/* The names that commands, actions and settings use, such as "side-by-side". */
const char *qf_view_to_name (QfView view);
gboolean qf_view_from_name (const char *name, QfView *view);
/* Translated, such as "Side by Side". */
const char *qf_view_get_title (QfView view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfScene, qf_scene_unref)
