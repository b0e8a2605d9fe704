#pragma once

#include "qf-modular-part.h"

/* The search of one part. It goes through the members in the order of the tie-break, and turns back
 * wherever the settled cells already outweigh the best member. */
typedef struct
{
  guint8 *best;
  int weight;
  guint64 count; /* of the members of that weight that it has passed */
  gboolean done;
  guint8 *path; /* the choice for each row that it will try next */
} QfDescent;

void qf_descent_init (QfDescent *self, const QfModularPart *part, const QfDescent *earlier);
void qf_descent_clear (QfDescent *self);

/* Goes on for about @work bytes of arithmetic. If @wanted is not 0, it ends at that count, with
 * that member as its best. */
void qf_descent_advance (QfDescent *self, const QfModularPart *part, gint64 work, guint64 wanted);
/* Takes a member that was found some other way, if it is lighter. */
void qf_descent_offer (QfDescent *self, const QfModularPart *part, const guint8 *member);
/* The share of all members that lies behind it. */
double qf_descent_get_fraction (const QfDescent *self, const QfModularPart *part);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfDescent, qf_descent_clear)
