#pragma once

#include "qf-descent.h"

/* A quick way to light members of a part that is too large to go through. It proves nothing.
 *
 * A light member is zero in most cells. So the wanderer keeps a member that is zero in as many
 * cells as there are rows, and looks at it and at its neighbours, one row away. Then it trades one
 * of those cells for another at random. It takes the same steps on every machine. */
typedef struct _QfWanderer QfWanderer;

QfWanderer *qf_wanderer_new (const QfModularPart *part, guint32 seed);
void qf_wanderer_free (QfWanderer *self);

/* Goes on for about @work bytes of arithmetic, and offers @descent what it finds. */
void qf_wanderer_advance (QfWanderer *self, QfDescent *descent, gint64 work);
