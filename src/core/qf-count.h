#pragma once

#include <glib.h>

/* A number of answers, as mantissa × 2^exponent, since it can overflow any floating-point type.
 * Below 2^63 it is exact, and the exponent is 0. */
typedef struct
{
  guint64 mantissa;
  gint64 exponent;
} QfCount;

static inline QfCount
qf_count_exact (guint64 value)
{
  return (QfCount){ value, 0 };
}

/* Returns the count as an integer, limited to G_MAXINT64. */
static inline guint64
qf_count_saturate (QfCount self)
{
  return self.exponent == 0 ? self.mantissa : (guint64) G_MAXINT64;
}

QfCount qf_count_add (QfCount a, QfCount b);
QfCount qf_count_multiply (QfCount a, QfCount b);

/* Formats the count for programs, independent of the locale: "192" or "2.1e429". */
char *qf_count_to_string (QfCount self);
/* Formats the count for people, rounded from a million up: "192" or "2.1 × 10⁴²⁹". */
char *qf_count_to_label (QfCount self);
