#pragma once

#include <glib.h>

/* All the sums of some vectors modulo k, in Howell's form: what the echelon form is to a field.
 *
 * Each row starts in a column of its own with a divisor of k, its pivot. Modulo 4, the row (2 1)
 * doubled is (0 2), which starts later; so that is a row too. With all such rows there, every sum
 * that starts in some column is made of the rows from that column on, and in just one way if each
 * row is taken fewer than k / pivot times. */
typedef struct _QfHowell QfHowell;

QfHowell *qf_howell_new (int length, int k);
void qf_howell_free (QfHowell *self);

/* Overwrites @vector. */
void qf_howell_insert (QfHowell *self, guint8 *vector);
/* The row that starts in @column, or NULL. */
const guint8 *qf_howell_get_row (const QfHowell *self, int column);

/* Adds rows to @vector until it is the first in order that it can be, from @column on. */
void qf_howell_reduce (const QfHowell *self, guint8 *vector, int column);
/* Reduces each row from @column on by the later ones. They then depend only on what they span, so
 * that sums which share no column share no row. */
void qf_howell_tidy (QfHowell *self, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfHowell, qf_howell_free)
