#pragma once

#include "qf-scan.h"

/* A plain screenshot of one board, for the tests of what is done with it. */

#define QF_TEST_PITCH 40
#define QF_TEST_MARGIN 60

/* The tiles of "012", from the darkest. */
#define QF_TEST_DARK 0x203040
#define QF_TEST_MIDDLE 0xd04030
#define QF_TEST_LIGHT 0xffd020

/* @rows are spelled as for qf_test_grid(). A dash is a hole, "+" is a tile a little lighter
 * than 0, and "?" is one that is most of the way from 0 to 2. */
GBytes *qf_test_screenshot_png (const char *rows);
QfPhoto *qf_test_screenshot (const char *rows);
char *qf_test_spell_scan (const QfScan *scan);

#define qf_assert_scan(scan, rows)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *spelled_ = qf_test_spell_scan (scan);                                         \
    g_assert_cmpstr (spelled_, ==, (rows));                                                        \
  }                                                                                                \
  G_STMT_END
