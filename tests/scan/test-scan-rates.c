#include "mock-flaws.h"
#include "mock-shot.h"

/* The rates on made-up screenshots. The seeds are fixed, and those of the trials were not
 * used for tuning. */

#define FIRST_SEED (g_getenv ("SEED") ? atoi (g_getenv ("SEED")) : 1000)

typedef struct
{
  const char *path;
  Style first, last;
  Setting setting;
  gboolean outlined; /* the corners and the size are given */
  int n_seeds;       /* for each style; a thorough run has four times as many */
  double least_exact, least_sure;
} Trial;

typedef struct
{
  int n_shots, n_exact, n_sure, n_wrong;
} Tally;

static const Trial trials[] = {
  { "/scan-rates/unaided", 0, N_STYLES - 1, SETTING_ANY, FALSE, 5, 0.9, 0.75 },
  { "/scan-rates/box-and-size", 0, N_STYLES - 1, SETTING_ANY, TRUE, 2, 0.95 },
  { "/scan-rates/photo-with-corners", 0, N_STYLES - 1, SETTING_PHOTO, TRUE, 1, 0.85 },
  { "/scan-rates/no-board", N_STYLES, N_STYLES, SETTING_ANY, FALSE, 25 },
};

static void
try_shot (const Trial *trial, Style style, guint32 seed, Tally *tally)
{
  g_autoptr (MockShot) shot = mock_shot_new (style, trial->setting, seed);
  g_autoptr (QfPhoto) photo = mock_shot_decode (shot);
  g_autoptr (QfRaster) raster = qf_raster_new (photo);
  g_autoptr (GPtrArray) scans = NULL;
  QfScanHints hints = { 0 };
  QfLattice outline;
  gboolean exact, sure;

  g_assert_true (qf_lattice_from_corners ((QfSize){ 1, 1 }, shot->corners, &outline));
  if (trial->outlined)
    hints = (QfScanHints){ shot->board.size, .outline = &outline };
  scans = qf_scan_find (raster, &hints, NULL, NULL);

  exact = scans->len > 0 && mock_board_matches (&shot->board, scans->pdata[0]);
  sure = scans->len > 0 && qf_scan_is_sure (scans->pdata[0]);
  tally->n_shots++;
  tally->n_exact += exact;
  tally->n_sure += exact && sure;
  tally->n_wrong += !exact && sure;
  if (!exact && (sure || style < N_STYLES))
    g_test_message ("%s, seed %u: %s", mock_style_get_name (style), seed,
                    sure ? "sure and wrong" : "wrong");
}

static void
test_rates (gconstpointer data)
{
  const Trial *trial = data;
  int n_seeds = trial->n_seeds * (g_test_thorough () ? 4 : 1);
  Tally tally = { 0 };

  for (Style style = trial->first; style <= trial->last; style++)
    for (int i = 0; i < n_seeds; i++)
      try_shot (trial, style, FIRST_SEED + i, &tally);

  g_test_message ("%d pictures: %d exact, %d exact and sure, %d wrong and sure", tally.n_shots,
                  tally.n_exact, tally.n_sure, tally.n_wrong);
  g_assert_cmpfloat (tally.n_exact, >=, trial->least_exact * tally.n_shots);
  g_assert_cmpfloat (tally.n_sure, >=, trial->least_sure * tally.n_shots);
  g_assert_cmpint (25 * tally.n_wrong, <=, tally.n_shots);
}

static void
try_flaws (Style style, Setting setting, guint32 seed, FlawTally tallies[N_FLAWS])
{
  g_autoptr (MockShot) shot = mock_shot_new (style, setting, seed);
  g_autoptr (QfPhoto) photo = mock_shot_decode (shot);
  g_autoptr (QfRaster) raster = qf_raster_new (photo);
  g_autoptr (GPtrArray) scans = qf_scan_find (raster, &(QfScanHints){ 0 }, NULL, NULL);

  if (scans->len > 0 && mock_board_matches (&shot->board, scans->pdata[0]))
    mock_flaws_try (raster, scans->pdata[0], &shot->board, 100 * seed + style, tallies);
}

/* A flawed picture must be read exactly, or be in doubt. */
static void
test_flaws (void)
{
  FlawTally tallies[N_FLAWS] = { 0 };

  for (Style style = 0; style < N_STYLES; style++)
    for (int i = 0; i < (g_test_thorough () ? 12 : 2); i++)
      try_flaws (style, i % 2 == 0 ? SETTING_WINDOW : SETTING_CROPPED, FIRST_SEED + i, tallies);
  mock_flaws_check (tallies);
}

/* Pictures in which something else looks much like the board. */
static void
test_decoys (void)
{
  static const struct
  {
    Style style;
    Setting setting;
    guint32 seed;
  } decoys[] = {
    { STYLE_OBLONG, SETTING_DESKTOP, 243 },          /* its own tiles, cut in halves */
    { STYLE_EQUAL_LIGHTNESS, SETTING_DESKTOP, 230 }, /* icons, with a window over some */
    { N_STYLES, SETTING_DESKTOP, 239 },              /* a speck of a chequered background */
    { STYLE_UNSEEN, SETTING_WINDOW, 3090 },          /* a square part of it */
  };
  Tally tally = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (decoys); i++)
    try_shot (&(Trial){ .setting = decoys[i].setting }, decoys[i].style, decoys[i].seed, &tally);
  g_assert_cmpint (tally.n_wrong, ==, 0);
}

/* Pictures in which another lattice once scored more than the board. */
static void
test_ranking (void)
{
  static const struct
  {
    Style style;
    guint32 seed;
  } shots[] = {
    { STYLE_ROUND, 5012 },           /* four of its own tiles in each cell */
    { STYLE_GAPLESS, 5011 },         /* a title bar, partly outside the picture */
    { STYLE_GAPLESS, 5004 },         /* a keypad beside a single row */
    { STYLE_EQUAL_LIGHTNESS, 6029 }, /* a chequered background */
    { STYLE_EQUAL_LIGHTNESS, 5016 }, /* anything, beside a row that changes state once */
    { STYLE_LAMPS, 5012 },           /* larger icons, some under a window */
  };
  Tally tally = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (shots); i++)
    try_shot (&(Trial){ .setting = SETTING_ANY }, shots[i].style, shots[i].seed, &tally);
  g_assert_cmpint (tally.n_exact, ==, tally.n_shots);
}

/* Marks and highlights that look much like a state. */
static void
test_misleading_flaws (void)
{
  static const struct
  {
    Style style;
    Setting setting;
    guint32 seed;
  } shots[] = {
    { STYLE_LAMPS, SETTING_CROPPED, 5003 },   /* squares that hide round lamps */
    { STYLE_GRADIENT, SETTING_WINDOW, 5010 }, /* flat marks on shaded tiles */
    { STYLE_SYMBOLS, SETTING_CROPPED, 5007 }, /* squares that hide digits */
    { STYLE_RULED, SETTING_CROPPED, 5015 },   /* a highlight in the other state's colour */
    { STYLE_LAMPS, SETTING_WINDOW, 5002 },    /* one that leaves a row clearer than the board */
  };
  FlawTally tallies[N_FLAWS] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (shots); i++)
    try_flaws (shots[i].style, shots[i].setting, shots[i].seed, tallies);
  for (Flaw flaw = 0; flaw < N_FLAWS; flaw++)
    {
      g_assert_cmpint (tallies[flaw].n_pictures, ==, G_N_ELEMENTS (shots));
      g_assert_cmpint (tallies[flaw].n_wrong, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (trials); i++)
    g_test_add_data_func (trials[i].path, &trials[i], test_rates);
  g_test_add_func ("/scan-rates/flaws", test_flaws);
  g_test_add_func ("/scan-rates/decoys", test_decoys);
  g_test_add_func ("/scan-rates/ranking", test_ranking);
  g_test_add_func ("/scan-rates/misleading-flaws", test_misleading_flaws);
  return g_test_run ();
}
