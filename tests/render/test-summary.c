#include "qf-cpu.h"
#include "qf-grid-summary.h"
#include "qf-test.h"

static int
count_block (const QfGrid *grid, int level, int block_row, int block_column)
{
  int side = 1 << level;
  QfRect block = qf_rect_clip ((QfRect){ block_row * side, block_column * side, side, side },
                               qf_grid_get_size (grid));
  int count = 0;

  for (int row = 0; row < block.rows; row++)
    for (int column = 0; column < block.columns; column++)
      count += qf_grid_get (grid, (QfCell){ block.row + row, block.column + column });
  return count;
}

static void
assert_level (QfGridSummary *summary, const QfGrid *grid, int level)
{
  int first_word = g_test_rand_int_range (0, qf_grid_get_row_words (grid));
  int n_words = qf_grid_get_row_words (grid) - first_word;
  int per_word = 64 >> level;
  g_autofree guint8 *coverage = g_malloc_n (n_words, per_word);

  for (int row = 0; row << level < qf_grid_get_size (grid).rows; row++)
    {
      qf_grid_summary_read (summary, level, row, first_word, n_words, coverage);
      for (int i = 0; i < n_words * per_word; i++)
        {
          int count = count_block (grid, level, row, first_word * per_word + i);
          double exact = (double) count * QF_COVERAGE_FULL / (1 << 2 * level);

          /* Each level above the third rounds up. */
          g_assert_cmpfloat (coverage[i], >=, exact);
          g_assert_cmpfloat (coverage[i], <=, exact + MAX (level - 3, 0));
          g_assert_cmpint (coverage[i] == 0, ==, count == 0);
        }
    }
}

static void
assert_summary (QfGridSummary *summary, const QfGrid *grid)
{
  for (int level = 0; level <= QF_GRID_SUMMARY_MAX_LEVEL; level++)
    assert_level (summary, grid, level);
}

static QfGrid *
pick_grid (double density)
{
  QfSize size = { g_test_rand_int_range (1, 200), g_test_rand_int_range (1, 700) };

  return qf_test_random_grid (size, density);
}

static void
test_counts (void)
{
  static const double densities[] = { 0, 0.0005, 0.5, 1 };
  g_autoptr (QfGridSummary) summary = qf_grid_summary_new ();

  for (int level = QF_CPU_BASELINE; level <= QF_CPU_AVX512 && qf_cpu_cap_level (level); level++)
    for (guint i = 0; i < G_N_ELEMENTS (densities); i++)
      {
        g_autoptr (QfGrid) grid = pick_grid (densities[i]);

        qf_grid_summary_set_grid (summary, grid);
        assert_summary (summary, grid);
      }
}

/* Large areas of one colour are not counted again, so a single cell must be enough to break one. */
static void
test_plain_areas (void)
{
  for (int i = 0; i < 8; i++)
    {
      QfSize size = { 64 * 3 + i % 2, 512 * 4 + i / 2 * 32 };
      g_autoptr (QfGrid) grid = qf_grid_new (size);
      g_autoptr (QfGridSummary) summary = qf_grid_summary_new ();

      qf_grid_fill (grid, (QfRect){ 64, 512 * (i % 3), size.rows, size.columns }, TRUE);
      for (int j = 0; j < 4; j++)
        qf_grid_toggle (grid, (QfCell){ g_test_rand_int_range (0, size.rows),
                                        g_test_rand_int_range (0, size.columns) });
      qf_grid_summary_set_grid (summary, grid);
      qf_grid_summary_complete (summary);
      assert_summary (summary, grid);
    }
}

static void
test_follows_edits (void)
{
  g_autoptr (QfGridSummary) summary = qf_grid_summary_new ();
  g_autoptr (QfGrid) grid = qf_grid_new ((QfSize){ 300, 100 });

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (QfGrid) before = grid;

      grid = qf_grid_copy (before);
      qf_grid_toggle (grid,
                      (QfCell){ g_test_rand_int_range (0, 300), g_test_rand_int_range (0, 100) });
      qf_grid_summary_set_grid (summary, grid);
      if (g_test_rand_bit ())
        assert_summary (summary, grid);
    }
  assert_summary (summary, grid);
}

static void
test_outlives_its_teacher (void)
{
  g_autoptr (QfGrid) grid = pick_grid (0.3);
  g_autoptr (QfGridSummary) summary = qf_grid_summary_new ();
  QfGridSummary *teacher = qf_grid_summary_new ();

  qf_grid_summary_set_grid (teacher, grid);
  qf_grid_summary_complete (teacher);
  qf_grid_summary_set_grid (summary, grid);
  qf_grid_summary_reuse (summary, teacher);
  qf_grid_summary_free (teacher);
  assert_summary (summary, grid);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/summary/counts", test_counts);
  g_test_add_func ("/summary/plain-areas", test_plain_areas);
  g_test_add_func ("/summary/follows-edits", test_follows_edits);
  g_test_add_func ("/summary/outlives-its-teacher", test_outlives_its_teacher);
  return g_test_run ();
}
