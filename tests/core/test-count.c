#include "qf-test.h"

static void
assert_spelled (QfCount count, const char *for_programs, const char *for_people)
{
  g_autofree char *string = qf_count_to_string (count);
  g_autofree char *label = qf_count_to_label (count);

  g_assert_cmpstr (string, ==, for_programs);
  g_assert_cmpstr (label, ==, for_people);
}

static QfCount
power (guint64 base, int exponent)
{
  QfCount count = qf_count_exact (1);

  for (int i = 0; i < exponent; i++)
    count = qf_count_multiply (count, qf_count_exact (base));
  return count;
}

static void
test_exact_below_2_to_63 (void)
{
  QfCount largest = qf_count_add (qf_count_exact (G_MAXINT64 - 5), qf_count_exact (5));

  assert_spelled (qf_count_exact (0), "0", "0");
  assert_spelled (power (3, 39), "4052555153018976267", "4.1 × 10¹⁸");
  assert_spelled (largest, "9223372036854775807", "9.2 × 10¹⁸");
  assert_spelled (qf_count_exact (999999), "999999", "999999");
  assert_spelled (qf_count_exact (1000000), "1000000", "1.0 × 10⁶");
  assert_spelled (qf_count_add (largest, qf_count_exact (1)), "9.2e18", "9.2 × 10¹⁸");
  assert_spelled (power (2, 63), "9.2e18", "9.2 × 10¹⁸");
  g_assert_cmpuint (qf_count_saturate (power (2, 62)), ==, (guint64) 1 << 62);
  g_assert_cmpuint (qf_count_saturate (power (2, 63)), ==, G_MAXINT64);
}

static void
test_past_any_float (void)
{
  QfCount huge = power (10, 5000);

  assert_spelled (huge, "1.0e5000", "1.0 × 10⁵⁰⁰⁰");
  assert_spelled (qf_count_multiply (huge, huge), "1.0e10000", "1.0 × 10¹⁰⁰⁰⁰");
  assert_spelled (qf_count_add (power (10, 4999), huge), "1.1e5000", "1.1 × 10⁵⁰⁰⁰");
  assert_spelled (qf_count_add (huge, qf_count_exact (7)), "1.0e5000", "1.0 × 10⁵⁰⁰⁰");
  assert_spelled (qf_count_multiply (huge, qf_count_exact (0)), "0", "0");
}

static void
test_rounds_up_to_next_power (void)
{
  assert_spelled (qf_count_multiply (power (10, 30), qf_count_exact (994)), "9.9e32", "9.9 × 10³²");
  assert_spelled (qf_count_multiply (power (10, 30), qf_count_exact (996)), "1.0e33", "1.0 × 10³³");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/count/exact-below-2-to-63", test_exact_below_2_to_63);
  g_test_add_func ("/count/past-any-float", test_past_any_float);
  g_test_add_func ("/count/rounds-up-to-next-power", test_rounds_up_to_next_power);
  return g_test_run ();
}
