#pragma once

#include "qf-panel.h"

/* One thing that could be done at a step. */
typedef struct
{
  QfPanel *picture;  /* a few cells that show it */
  char *description; /* the same in words, with its cost */
  gint64 cost;
  gboolean chosen; /* it is what the answer does */
} QfOption;

/* What each option at one step of an answer would cost. Once shared, it never changes. */
struct _QfExplanation
{
  QfRect square; /* where the choice is made */
  char *heading;
  GArray *options; /* of QfOption */
  gint64 least_cost;
  char *conclusion; /* a sentence on how good the answer's choice is */
};

/* Takes @heading. */
QfExplanation *qf_explanation_new (QfRect square, char *heading);
QfExplanation *qf_explanation_ref (const QfExplanation *self);
void qf_explanation_unref (QfExplanation *self);

/* Takes the picture and the description of @option. */
void qf_explanation_add_option (QfExplanation *self, QfOption option);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfExplanation, qf_explanation_unref)
