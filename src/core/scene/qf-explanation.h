#pragma once

#include "qf-geometry.h"
#include "qf-types.h"

typedef enum
{
  QF_FILL_WHITE,
  QF_FILL_BLACK,
  QF_FILL_OPEN, /* painted by later steps */
} QfQuadrantFill;

#define QF_CHOICE_PARTS 4

/* One way to fill the four quadrants of a square, and its cost. The quadrants are in reading
 * order. */
typedef struct
{
  QfQuadrantFill fills[QF_CHOICE_PARTS];
  int costs[QF_CHOICE_PARTS]; /* for an open quadrant, the least possible cost */
  int cost;                   /* the sum of @costs */
  char *name;                 /* a description of the fills */
  gboolean chosen;            /* the answer makes this choice */
} QfChoiceCost;

/* The cost of every possible choice at one step of an answer. It is immutable once shared. */
struct _QfExplanation
{
  QfRect square; /* where the choice is made */
  char *heading;
  GArray *options; /* of QfChoiceCost */
  guint chosen;    /* the index of the answer's option */
  guint best;      /* the index of a cheapest option; the chosen one wins a tie */
};

/* Takes ownership of @heading. */
QfExplanation *qf_explanation_new (QfRect square, char *heading);
QfExplanation *qf_explanation_ref (const QfExplanation *self);
void qf_explanation_unref (QfExplanation *self);

/* Adds @option and computes its total cost. Takes ownership of the option's name. */
void qf_explanation_add_option (QfExplanation *self, QfChoiceCost option);

static inline const QfChoiceCost *
qf_explanation_get_option (const QfExplanation *self, guint index)
{
  return &g_array_index (self->options, QfChoiceCost, index);
}

/* "Its choice: 17 pixels", or "The best: 17 pixels" if @option is not the chosen one. */
char *qf_choice_cost_dup_title (const QfChoiceCost *option);

/* Returns the cost of the answer's option minus the cost of the best option. */
int qf_explanation_get_loss (const QfExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfExplanation, qf_explanation_unref)
