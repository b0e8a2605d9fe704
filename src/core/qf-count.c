#include "qf-count.h"

#include <math.h>

#define MANTISSA_BITS 63

/* Labels round counts of this size or more, since long numbers are hard to read. */
#define LEAST_ROUNDED_LABEL 1000000

/* Returns the approximate count @value × 2^@exponent, which is 2^63 or more. */
static QfCount
approximate (double value, gint64 exponent)
{
  int bits;
  double fraction = frexp (value, &bits);

  return (QfCount){ (guint64) ldexp (fraction, MANTISSA_BITS), exponent + bits - MANTISSA_BITS };
}

QfCount
qf_count_add (QfCount a, QfCount b)
{
  QfCount large = a.exponent >= b.exponent ? a : b;
  QfCount small = a.exponent >= b.exponent ? b : a;
  gint64 gap = large.exponent - small.exponent;
  guint64 sum = large.mantissa + (gap < MANTISSA_BITS ? small.mantissa >> gap : 0);

  if (sum > G_MAXINT64)
    return (QfCount){ sum / 2, large.exponent + 1 };
  return (QfCount){ sum, large.exponent };
}

QfCount
qf_count_multiply (QfCount a, QfCount b)
{
  gint64 exponent = a.exponent + b.exponent;
  guint64 product;

  if (a.mantissa == 0 || b.mantissa == 0)
    return qf_count_exact (0);
  if (g_uint64_checked_mul (&product, a.mantissa, b.mantissa) && product <= G_MAXINT64)
    return (QfCount){ product, exponent };
  return approximate ((double) a.mantissa * (double) b.mantissa, exponent);
}

/* Rounds to two digits: @tenths / 10 × 10^@power, with @tenths from 10 to 99. */
static void
round_to_decimal (QfCount self, int *tenths, gint64 *power)
{
  double logarithm = log10 ((double) self.mantissa) + (double) self.exponent * log10 (2);

  *power = (gint64) logarithm;
  *tenths = (int) lround (10 * pow (10, logarithm - (double) *power));
  if (*tenths == 100)
    {
      *tenths = 10;
      ++*power;
    }
}

char *
qf_count_to_string (QfCount self)
{
  int tenths;
  gint64 power;

  if (self.exponent == 0)
    return g_strdup_printf ("%" G_GUINT64_FORMAT, self.mantissa);

  round_to_decimal (self, &tenths, &power);
  return g_strdup_printf ("%d.%de%" G_GINT64_FORMAT, tenths / 10, tenths % 10, power);
}

static void
append_superscript (GString *text, gint64 number)
{
  static const char *const digits[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };

  if (number >= 10)
    append_superscript (text, number / 10);
  g_string_append (text, digits[number % 10]);
}

char *
qf_count_to_label (QfCount self)
{
  GString *label;
  int tenths;
  gint64 power;

  if (qf_count_saturate (self) < LEAST_ROUNDED_LABEL)
    return g_strdup_printf ("%'" G_GUINT64_FORMAT, self.mantissa);

  round_to_decimal (self, &tenths, &power);
  label = g_string_new (NULL);
  g_string_printf (label, "%.1f × 10", tenths / 10.0);
  append_superscript (label, power);
  return g_string_free (label, FALSE);
}
