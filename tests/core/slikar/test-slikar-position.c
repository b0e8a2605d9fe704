#include "oracle.h"
#include "qf-cpu.h"
#include "qf-draw.h"
#include "qf-error.h"
#include "qf-position.h"

/* NULL if a black pixel would leave the grid. */
static QfGrid *
shift_by_pixel (const QfGrid *picture, QfCell shift)
{
  QfSize size = qf_grid_get_size (picture);
  g_autoptr (QfGrid) moved = qf_grid_new (size);

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (picture, &cell);)
    {
      QfCell to = { cell.row + shift.row, cell.column + shift.column };

      if (!qf_size_contains (size, to))
        return NULL;
      qf_grid_set (moved, to, TRUE);
    }
  return g_steal_pointer (&moved);
}

static QfPicturePosition
try_every_shift (const QfGrid *picture)
{
  int side = qf_grid_get_size (picture).rows;
  QfRect whole = { 0, 0, side, side };
  int cost = oracle_solve (picture, whole).cost;
  QfPicturePosition best = { { 0, 0 }, cost, cost };

  for (int row = 1 - side; row < side; row++)
    for (int column = 1 - side; column < side; column++)
      {
        g_autoptr (QfGrid) moved = shift_by_pixel (picture, (QfCell){ row, column });
        gboolean shorter =
            ABS (row) + ABS (column) < ABS (best.shift.row) + ABS (best.shift.column);

        cost = moved != NULL ? oracle_solve (moved, whole).cost : G_MAXINT;
        if (cost < best.cost || (cost == best.cost && shorter))
          best = (QfPicturePosition){ { row, column }, cost, best.old_cost };
      }
  return best;
}

static void
check_picture (const QfGrid *picture)
{
  QfPicturePosition expected = try_every_shift (picture);
  g_autoptr (QfGrid) expected_picture = shift_by_pixel (picture, expected.shift);
  g_autoptr (QfGrid) moved = NULL;
  QfPicturePosition found;

  g_assert_true (qf_position_find_best (picture, &found, NULL, NULL));
  g_assert_cmpint (found.cost, ==, expected.cost);
  g_assert_cmpint (found.old_cost, ==, expected.old_cost);
  g_assert_cmpint (found.shift.row, ==, expected.shift.row);
  g_assert_cmpint (found.shift.column, ==, expected.shift.column);
  moved = qf_position_move_picture (&found, picture);
  g_assert_true (qf_grid_equal (moved, expected_picture));
}

/* Random pixels in a random rectangle, whose sides are at least @least. */
static QfGrid *
random_picture (int side, int least)
{
  QfSize size = { g_test_rand_int_range (least, side + 1),
                  g_test_rand_int_range (least, side + 1) };
  g_autoptr (QfGrid) pixels = qf_test_random_grid (size, g_test_rand_double ());
  QfGrid *picture = qf_grid_new ((QfSize){ side, side });

  qf_draw_stamp (picture, pixels,
                 (QfCell){ g_test_rand_int_range (0, side - size.rows + 1),
                           g_test_rand_int_range (0, side - size.columns + 1) });
  return picture;
}

static void
test_brute_force (void)
{
  static const struct
  {
    int side, least, n_pictures;
  } rounds[] = { { 1, 1, 8 },   { 2, 1, 30 }, { 4, 1, 200 },  { 8, 1, 100 },
                 { 16, 1, 20 }, { 32, 1, 3 }, { 128, 122, 1 } };

  for (int level = QF_CPU_BASELINE; level <= QF_CPU_AVX512 && qf_cpu_cap_level (level); level++)
    for (gsize i = 0; i < G_N_ELEMENTS (rounds); i++)
      for (int j = 0; j < rounds[i].n_pictures; j++)
        {
          g_autoptr (QfGrid) picture = random_picture (rounds[i].side, rounds[i].least);

          check_picture (picture);
        }
}

static void
test_words (void)
{
  static const struct
  {
    QfPicturePosition position;
    const char *words;
  } rows[] = {
    { { { 0, 0 }, 5, 5 }, "The picture is already in its best position" },
    { { { -2, 3 }, 31, 41 }, "Moved 2 up and 3 right: 31 pixels differ, down from 41" },
    { { { 0, -1 }, 1, 2 }, "Moved 1 left: 1 pixel differs, down from 2" },
    { { { 4, 0 }, 0, 2 }, "Moved 4 down: 0 pixels differ, down from 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *words = qf_position_describe (&rows[i].position);

      g_assert_cmpstr (words, ==, rows[i].words);
    }
}

static void
test_limit (void)
{
  g_autoptr (QfGrid) picture =
      qf_grid_new ((QfSize){ 2 * QF_POSITION_MAX_SIDE, 2 * QF_POSITION_MAX_SIDE });
  g_autoptr (GError) error = NULL;
  QfPicturePosition found;

  g_assert_false (qf_position_find_best (picture, &found, NULL, &error));
  g_assert_error (error, QF_ERROR, QF_ERROR_LIMIT);
}

static void
test_cancel (void)
{
  g_autoptr (QfGrid) picture = random_picture (64, 1);
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autoptr (GError) error = NULL;
  QfPicturePosition found;

  qf_control_cancel (control);
  g_assert_false (qf_position_find_best (picture, &found, control, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/slikar/position/brute-force", test_brute_force);
  g_test_add_func ("/slikar/position/words", test_words);
  g_test_add_func ("/slikar/position/limit", test_limit);
  g_test_add_func ("/slikar/position/cancel", test_cancel);
  return g_test_run ();
}
