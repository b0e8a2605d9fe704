#include "qf-read.h"
#include "qf-test-screenshot.h"
#include "qf-test.h"

static QfScan *
scan_photo (const QfPhoto *photo, QfScanHints hints)
{
  g_autoptr (QfRaster) raster = qf_raster_new (photo);
  g_autoptr (GPtrArray) scans = qf_scan_find (raster, &hints, NULL, NULL);

  return scans->len > 0 ? g_ptr_array_steal_index (scans, 0) : NULL;
}

static QfScan *
scan_rows (const char *rows, QfScanHints hints)
{
  g_autoptr (QfPhoto) photo = qf_test_screenshot (rows);

  return scan_photo (photo, hints);
}

static void
test_place_and_colours (void)
{
  g_autoptr (QfScan) scan = scan_rows ("0120/2011/1002", (QfScanHints){ 0 });
  QfPoint corners[4];

  qf_assert_scan (scan, "0120/2011/1002");
  g_assert_true (qf_scan_is_sure (scan));
  g_assert_cmphex (scan->states.colours[0], ==, QF_TEST_DARK);
  g_assert_cmphex (scan->states.colours[1], ==, QF_TEST_MIDDLE);
  g_assert_cmphex (scan->states.colours[2], ==, QF_TEST_LIGHT);

  qf_lattice_get_corners (&scan->lattice, corners);
  g_assert_cmpfloat_with_epsilon (corners[0].x, QF_TEST_MARGIN, 0.5);
  g_assert_cmpfloat_with_epsilon (corners[2].x, QF_TEST_MARGIN + 4 * QF_TEST_PITCH, 0.5);
  g_assert_cmpfloat_with_epsilon (corners[2].y, QF_TEST_MARGIN + 3 * QF_TEST_PITCH, 0.5);
}

static void
test_holes (void)
{
  g_autoptr (QfScan) holed = scan_rows ("-010-/01101/10-01/01100/-011-", (QfScanHints){ 0 });
  g_autoptr (QfScan) unseen = scan_rows ("-000-/00--0/0--00/-00-0/0-00-", (QfScanHints){ 0 });
  g_autoptr (QfProblem) problem = qf_scan_to_problem (holed, NULL, NULL);

  qf_assert_scan (holed, "-010-/01101/10-01/01100/-011-");
  qf_assert_grid (problem->holes, "10001/00000/00100/00000/10001");
  g_assert_true (problem->states.coloured);

  /* With one kind of tile, the background is the other state. */
  qf_assert_scan (unseen, "10001/00110/01100/10010/01001");
}

static void
test_doubts (void)
{
  static const struct
  {
    const char *rows;
    QfScanDoubts doubt;
  } boards[] = {
    { "0000/0000/0000/0000", QF_DOUBT_ALIKE },
    { "-----/--0--/-000-/--0--", QF_DOUBT_EDGES },
    { "0101----0010/1100----0111/0110----1001/1011----0100", QF_DOUBT_RIVAL },
    { "0000/1111/0000/1111", QF_DOUBT_BOARD },
    { "0-0-0/11111/0-0-0/11111", QF_DOUBT_BOARD },
    { "001100/110011/111100/000011", QF_DOUBT_BOARD },
  };
  g_autoptr (QfScan) hovered = scan_rows ("02002/20?20/00220/22002/02020", (QfScanHints){ 0 });

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (QfScan) scan = scan_rows (boards[i].rows, (QfScanHints){ 0 });

      g_test_message ("%s", boards[i].rows);
      g_assert_nonnull (scan);
      g_assert_cmphex (scan->doubts & boards[i].doubt, !=, 0);
      g_assert_nonnull (qf_scan_describe_doubt (scan));
    }

  qf_assert_scan (hovered, "01001/10110/00110/11001/01010");
  g_assert_cmpint (qf_scan_count_doubtful (hovered), ==, 1);
  g_assert_true (hovered->doubtful[1][2]);
  g_assert_false (qf_scan_is_sure (hovered));
}

static QfScan *
scan_file (const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "scan", "pictures", name, NULL));
  g_autoptr (QfReadResult) reading = qf_read_file (file, NULL, NULL);
  g_autoptr (QfPhoto) photo = qf_scan_dup_photo (reading, NULL);

  return scan_photo (photo, (QfScanHints){ 0 });
}

static void
test_flawed_pictures (void)
{
  g_autoptr (QfScan) cut_off = scan_file ("cut-off-board.png");
  g_autoptr (QfScan) hovered = scan_file ("hover-hides-tile.png");
  g_autoptr (QfScan) marked = scan_file ("marked-tiles.png");
  g_autoptr (QfScan) dark = scan_file ("one-colour-board.png");

  g_assert_cmphex (cut_off->doubts, ==, QF_DOUBT_CUT_OFF);

  g_assert_cmpint (qf_scan_count_doubtful (hovered), ==, 1);
  g_assert_true (hovered->doubtful[1][2]);

  qf_assert_scan (marked, "10010/01101/11000/00111/10100");
  g_assert_cmphex (marked->doubts, ==, QF_DOUBT_MARKS);

  qf_assert_scan (dark, "00000/00000/00000/00000/00000");
  g_assert_true (dark->doubts & QF_DOUBT_ALIKE);
}

/* Square tiles on a white page, with a grey line @gap pixels wide after each. */
typedef struct
{
  QfSize size;
  int pitch, gap;
  gboolean scrambled; /* or else all are black */
} PlainBoard;

static QfScan *
scan_plain_board (PlainBoard board)
{
  const int margin = 40;
  QfSize size = { board.size.rows * board.pitch + 2 * margin,
                  board.size.columns * board.pitch + 2 * margin };
  gsize length = (gsize) 3 * size.rows * size.columns;
  guchar *rgb = memset (g_malloc (length), 0xff, length);
  g_autoptr (GBytes) bytes = g_bytes_new_take (rgb, length);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (QfPhoto) photo = NULL;

  for (int i = 0; i < board.size.rows * board.size.columns; i++)
    {
      int grey = board.scrambled && g_rand_boolean (rand) ? 0xc0 : 0;
      gsize left = margin + i % board.size.columns * board.pitch;
      gsize top = margin + i / board.size.columns * board.pitch;

      for (int y = 0; y < board.pitch; y++)
        for (int x = 0; x < board.pitch; x++)
          memset (rgb + 3 * ((top + y) * size.columns + left + x),
                  MAX (x, y) < board.pitch - board.gap ? grey : 0x60, 3);
    }
  photo = qf_photo_new (size, bytes);
  return scan_photo (photo, (QfScanHints){ 0 });
}

static void
test_one_colour (void)
{
  static const PlainBoard boards[] = {
    { { 3, 3 }, 40, 1 },
    { { 4, 4 }, 80, 1 },
    { { 5, 5 }, 100, 1 },
    { { 6, 7 }, 30, 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (QfScan) scan = scan_plain_board (boards[i]);

      g_assert_nonnull (scan);
      g_assert_true (qf_size_equal (scan->lattice.size, boards[i].size));
      g_assert_true (scan->doubts & QF_DOUBT_ALIKE);
    }
}

static void
test_size_limit (void)
{
  static const PlainBoard boards[] = {
    { { 64, 64 }, 12, 2, TRUE }, { { 65, 65 }, 12, 2, TRUE }, { { 10, 80 }, 16, 2, TRUE },
    { { 64, 64 }, 10, 0, TRUE }, { { 70, 70 }, 10, 0, TRUE }, { { 100, 100 }, 10, 1, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (QfScan) scan = scan_plain_board (boards[i]);

      g_test_message ("%d × %d", boards[i].size.rows, boards[i].size.columns);
      if (boards[i].size.columns > QF_SCAN_MAX_SIDE)
        g_assert_true (scan->doubts & QF_DOUBT_TOO_LARGE);
      else
        g_assert_true (qf_size_equal (scan->lattice.size, boards[i].size) &&
                       qf_scan_is_sure (scan));
    }
}

static void
test_close_colours (void)
{
  g_autoptr (QfScan) scrambled = scan_rows ("0+00+/+0++0/00++0/++00+/0+0+0", (QfScanHints){ 0 });
  g_autoptr (QfScan) hovered = scan_rows ("00000/0+000/00000/00000/00000", (QfScanHints){ 0 });

  qf_assert_scan (scrambled, "01001/10110/00110/11001/01010");
  g_assert_true (qf_scan_is_sure (scrambled));
  g_assert_false (qf_scan_is_sure (hovered));
}

static void
test_hints (void)
{
  QfLattice rough =
      qf_lattice_upright ((QfSize){ 1, 1 }, (QfPoint){ 51, 68 }, (QfPoint){ 205, 150 });
  g_autoptr (QfScan) boxed =
      scan_rows ("-----/--0--/-000-/--0--", (QfScanHints){ .outline = &rough });
  g_autoptr (QfScan) single = scan_rows ("0110/1001/0120", (QfScanHints){ .n_states = 3 });
  g_autoptr (QfScan) absent = scan_rows ("0110/1001/0100", (QfScanHints){ .n_states = 4 });
  g_autoptr (QfScan) forced = scan_rows ("0110/1001/0100", (QfScanHints){ { 6, 8 } });

  qf_assert_scan (boxed, "11111/11011/10001/11011");
  qf_assert_scan (single, "0110/1001/0120");

  qf_assert_scan (absent, "0110/1001/0100");
  g_assert_cmpint (absent->states.count, ==, 4);
  g_assert_cmphex (absent->states.colours[2], !=, absent->states.colours[3]);
  g_assert_cmphex (absent->doubts, ==, QF_DOUBT_STATES);

  g_assert_true (qf_size_equal (forced->lattice.size, (QfSize){ 6, 8 }));
  g_assert_false (qf_scan_is_sure (forced));
}

static void
test_rotate (void)
{
  g_autoptr (QfScan) scan = scan_rows ("0120/2011/1002", (QfScanHints){ 0 });

  qf_scan_rotate (scan, 1, FALSE);
  qf_assert_scan (scan, "2012/1200/0221");
  g_assert_cmphex (scan->states.colours[0], ==, QF_TEST_MIDDLE);

  qf_scan_rotate (scan, 0, TRUE);
  qf_assert_scan (scan, "1021/2100/0112");
  g_assert_cmphex (scan->states.colours[1], ==, QF_TEST_DARK);
}

/* Whatever the size of the picture, and however little is in it. */
static void
test_noise_is_no_board (void)
{
  static const QfSize sizes[] = { { 1, 1 }, { 1, 300 }, { 300, 2 }, { 5, 5 }, { 160, 200 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      gsize length = (gsize) 3 * sizes[i].rows * sizes[i].columns;
      guchar *rgb = g_malloc (length);
      g_autoptr (GBytes) bytes = g_bytes_new_take (rgb, length);
      g_autoptr (QfPhoto) photo = NULL;
      g_autoptr (QfScan) unaided = NULL;
      g_autoptr (QfScan) forced = NULL;

      for (gsize j = 0; j < length; j++)
        rgb[j] = g_rand_int (rand);
      photo = qf_photo_new (sizes[i], bytes);
      unaided = scan_photo (photo, (QfScanHints){ 0 });
      forced = scan_photo (photo, (QfScanHints){ { 7, 9 }, 9 });
      g_assert_null (unaided);
      g_assert_false (qf_scan_is_sure (forced));
    }
}

static void
test_cancel (void)
{
  g_autoptr (QfPhoto) photo = qf_test_screenshot ("010/110/001");
  g_autoptr (QfRaster) raster = qf_raster_new (photo);
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autoptr (GError) error = NULL;

  qf_control_cancel (control);
  g_assert_null (qf_scan_find (raster, &(QfScanHints){ 0 }, control, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_perspective (void)
{
  QfPoint corners[] = { { 3010, 2020 }, { 3400, 2050 }, { 3380, 2300 }, { 2990, 2420 } };
  QfPoint crossed[] = { corners[0], corners[2], corners[1], corners[3] };
  QfPoint found[4];
  QfLattice lattice;
  QfPoint place;

  g_assert_false (qf_lattice_from_corners ((QfSize){ 3, 64 }, crossed, &lattice));
  g_assert_true (qf_lattice_from_corners ((QfSize){ 3, 64 }, corners, &lattice));
  qf_lattice_get_corners (&lattice, found);
  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat (qf_point_distance (found[i], corners[i]), <, 0.01);

  place = qf_lattice_find (&lattice, qf_lattice_locate (&lattice, 17.25, 1.5));
  g_assert_cmpfloat (qf_point_distance (place, (QfPoint){ 17.25, 1.5 }), <, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scan/place-and-colours", test_place_and_colours);
  g_test_add_func ("/scan/holes", test_holes);
  g_test_add_func ("/scan/doubts", test_doubts);
  g_test_add_func ("/scan/flawed-pictures", test_flawed_pictures);
  g_test_add_func ("/scan/one-colour", test_one_colour);
  g_test_add_func ("/scan/size-limit", test_size_limit);
  g_test_add_func ("/scan/close-colours", test_close_colours);
  g_test_add_func ("/scan/hints", test_hints);
  g_test_add_func ("/scan/rotate", test_rotate);
  g_test_add_func ("/scan/noise-is-no-board", test_noise_is_no_board);
  g_test_add_func ("/scan/cancel", test_cancel);
  g_test_add_func ("/scan/perspective", test_perspective);
  return g_test_run ();
}
