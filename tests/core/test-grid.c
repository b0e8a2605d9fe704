#include "qf-test.h"

/* Sides on both sides of a word and of a band. */
static QfSize
random_size (void)
{
  return (QfSize){ g_test_rand_int_range (1, 140), g_test_rand_int_range (1, 200) };
}

static gint64
count_by_cell (const QfGrid *grid)
{
  QfSize size = qf_grid_get_size (grid);
  gint64 count = 0;

  for (int i = 0; i < size.rows * size.columns; i++)
    count += qf_grid_get (grid, (QfCell){ i / size.columns, i % size.columns });
  return count;
}

static void
test_copy_on_write (void)
{
  g_autoptr (QfGrid) original = qf_grid_new ((QfSize){ 200, 70 });
  g_autoptr (QfGrid) copy = qf_grid_copy (original);

  qf_grid_set (copy, (QfCell){ 100, 69 }, TRUE);

  g_assert_true (qf_grid_is_blank (original));
  g_assert_cmpint (qf_grid_count (copy), ==, 1);
  g_assert_false (qf_grid_equal (original, copy));
  g_assert_true (qf_grid_shares_band (original, copy, 0));
  g_assert_false (qf_grid_shares_band (original, copy, 100));
}

static void
test_fill (void)
{
  for (int run = 0; run < 100; run++)
    {
      QfSize size = random_size ();
      QfRect rect = { g_test_rand_int_range (-9, 140), g_test_rand_int_range (-9, 200),
                      g_test_rand_int_range (0, 140), g_test_rand_int_range (0, 200) };
      g_autoptr (QfGrid) before = qf_test_random_grid (size, 0.5);
      g_autoptr (QfGrid) after = qf_grid_copy (before);

      qf_grid_fill (after, rect, run % 2);
      for (int i = 0; i < size.rows * size.columns; i++)
        {
          QfCell cell = { i / size.columns, i % size.columns };

          g_assert_cmpint (qf_grid_get (after, cell), ==,
                           qf_rect_contains (rect, cell) ? run % 2 : qf_grid_get (before, cell));
        }
      g_assert_cmpint (qf_grid_count (after), ==, count_by_cell (after));
    }
}

static void
test_combine (void)
{
  g_autoptr (QfGrid) a = qf_test_grid ("00/11");
  g_autoptr (QfGrid) b = qf_test_grid ("01/01");
  g_autoptr (QfGrid) inverse = qf_grid_invert (a);
  const char *expected[] = {
    [QF_GRID_XOR] = "01/10",
    [QF_GRID_AND] = "00/01",
    [QF_GRID_OR] = "01/11",
    [QF_GRID_AND_NOT] = "00/10",
  };

  for (gsize op = 0; op < G_N_ELEMENTS (expected); op++)
    {
      g_autoptr (QfGrid) result = qf_grid_combine (a, op, b);

      qf_assert_grid (result, expected[op]);
    }
  qf_assert_grid (inverse, "11/00");
  g_assert_cmpint (qf_grid_count (inverse), ==, 2);
}

static void
test_find (void)
{
  for (int run = 0; run < 100; run++)
    {
      QfSize size = random_size ();
      g_autoptr (QfGrid) grid = qf_test_random_grid (size, run % 2 ? 0.5 : 0.002);
      g_autoptr (QfGrid) visited = qf_grid_new (size);

      for (QfCell cell = { 0, -1 }; qf_grid_find_next (grid, &cell);)
        qf_grid_toggle (visited, cell);
      g_assert_true (qf_grid_equal (visited, grid));

      for (QfCell cell = { size.rows - 1, size.columns }; qf_grid_find_previous (grid, &cell);)
        qf_grid_toggle (visited, cell);
      g_assert_cmpint (count_by_cell (visited), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/copy-on-write", test_copy_on_write);
  g_test_add_func ("/grid/fill", test_fill);
  g_test_add_func ("/grid/combine", test_combine);
  g_test_add_func ("/grid/find", test_find);
  return g_test_run ();
}
