#pragma once

#include <glib.h>

/* The span of some vectors modulo k in Howell normal form, which generalises the echelon form to a
 * k that is not prime.
 *
 * Each row starts in its own column with a divisor of k, its pivot. Modulo 4, twice the row (2 1)
 * is (0 2), which starts later, so that is stored as a row too. With all such rows, every vector of
 * the span that starts in some column is a sum of the rows from that column on. The sum is unique
 * if each row is used fewer than k / pivot times. */
typedef struct _QfHowell QfHowell;

QfHowell *qf_howell_new (int length, int k);
void qf_howell_free (QfHowell *self);

/* Adds @vector to the span, and overwrites it. */
void qf_howell_insert (QfHowell *self, guint8 *vector);
/* The row that starts in @column, or NULL. */
const guint8 *qf_howell_get_row (const QfHowell *self, int column);

/* Adds rows to @vector to make it lexicographically smallest from @column on. */
void qf_howell_reduce (const QfHowell *self, guint8 *vector, int column);
/* Reduces each row from @column on by the later rows. The rows then depend only on their span, so
 * vectors that share no column use different rows. */
void qf_howell_tidy (QfHowell *self, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfHowell, qf_howell_free)
