#include <string.h>

#include "mock-flaws.h"
#include "qf-read.h"
#include "qf-test.h"

/* Screenshots of real games. Each line of their index has a file, its board or "none", and perhaps
 * its rough box. */

#define FIRST_SEED (g_getenv ("SEED") ? atoi (g_getenv ("SEED")) : 1000)

/* These are not read, even in their box: a photo of lamps that drown in their own bloom, and a tile
 * that a cursor hides whole. They count against the rates. */
static const char *const known_misses[] = { "05.png", "31.png", NULL };

typedef struct
{
  int n_boards, n_exact, n_sure, n_boxes, n_exact_in_box;
  FlawTally flaws[N_FLAWS];
} Tally;

static MockBoard
parse_board (const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);
  MockBoard board = { .size = { g_strv_length (rows), strlen (rows[0]) } };

  for (int row = 0; row < board.size.rows; row++)
    for (int column = 0; column < board.size.columns; column++)
      {
        board.cells[row][column] = g_ascii_digit_value (rows[row][column]);
        board.n_states = MAX (board.n_states, board.cells[row][column] + 1);
      }
  return board;
}

static QfRaster *
load (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (QfReadResult) reading = qf_read_file (file, NULL, NULL);
  g_autoptr (QfPhoto) photo = qf_scan_dup_photo (reading, NULL);

  return qf_raster_new (photo);
}

static gboolean
matches_in_box (const QfRaster *raster, const MockBoard *board, const char *text)
{
  g_auto (GStrv) box = g_strsplit (text, ",", -1);
  QfLattice outline = qf_lattice_upright (
      (QfSize){ 1, 1 }, (QfPoint){ g_ascii_strtod (box[0], NULL), g_ascii_strtod (box[1], NULL) },
      (QfPoint){ g_ascii_strtod (box[2], NULL), g_ascii_strtod (box[3], NULL) });
  g_autoptr (GPtrArray) scans =
      qf_scan_find (raster, &(QfScanHints){ board->size, .outline = &outline }, NULL, NULL);

  return mock_board_matches (board, scans->pdata[0]);
}

static void
try_picture (const char *folder, char **fields, Tally *tally)
{
  g_autoptr (QfRaster) raster = load (folder, fields[0]);
  g_autoptr (GPtrArray) scans = qf_scan_find (raster, &(QfScanHints){ 0 }, NULL, NULL);
  gboolean has_board = !g_str_equal (fields[1], "none");
  MockBoard board = parse_board (fields[1]);
  gboolean exact = has_board && scans->len > 0 && mock_board_matches (&board, scans->pdata[0]);
  gboolean sure = scans->len > 0 && qf_scan_is_sure (scans->pdata[0]);

  g_test_message ("%s: %s, %s", fields[0], exact ? "exact" : "not read",
                  sure ? "sure" : "not sure");
  g_assert_true (exact || !sure);

  tally->n_boards += has_board;
  tally->n_exact += exact;
  tally->n_sure += sure;
  for (int i = 0; exact && i < (g_test_thorough () ? 6 : 2); i++)
    mock_flaws_try (raster, scans->pdata[0], &board, 100 * (FIRST_SEED + i) + tally->n_boards,
                    tally->flaws);
  if (*fields[2] != '\0')
    {
      gboolean exact_in_box = matches_in_box (raster, &board, fields[2]);

      g_assert_true (exact_in_box || g_strv_contains (known_misses, fields[0]));
      tally->n_boxes++;
      tally->n_exact_in_box += exact_in_box;
    }
}

static void
test_screenshots (void)
{
  g_autofree char *folder = qf_test_find_case ("screenshots");
  g_autofree char *path = NULL;
  g_autofree char *index = NULL;
  g_auto (GStrv) lines = NULL;
  Tally tally = { 0 };

  if (folder == NULL)
    return;

  path = g_build_filename (folder, "index.tsv", NULL);
  g_assert_true (g_file_get_contents (path, &index, NULL, NULL));
  lines = g_strsplit (g_strchomp (index), "\n", -1);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);

      try_picture (folder, fields, &tally);
    }

  g_test_message ("%d boards: %d exact, %d sure; %d of %d exact in their box", tally.n_boards,
                  tally.n_exact, tally.n_sure, tally.n_exact_in_box, tally.n_boxes);
  g_assert_cmpint (tally.n_boxes, >, 0);
  g_assert_cmpfloat (tally.n_exact, >=, 0.85 * tally.n_boards);
  g_assert_cmpfloat (tally.n_sure, >=, 0.75 * tally.n_boards);
  mock_flaws_check (tally.flaws);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scan-cases/screenshots", test_screenshots);
  return g_test_run ();
}
