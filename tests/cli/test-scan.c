#include <glib/gstdio.h>

#include "qf-test-screenshot.h"
#include "qf-test-shell.h"

/* The scripts find these in $SHOTS. */
static const char *const shots[][2] = {
  { "plus.png", "0200/2220/0200/0000" },
  { "three.png", "-120/2011/1002" },
  { "hover.png", "02002/20?20/00220/22002/02020" },
  { "dark.png", "0000/0000/0000/0000" },
  { "wide.png", "0220200202220020200022020220002022020020222000202202000220202200202202/"
                "2002220020200220222000202022200202002220020022020022202002020222002020/"
                "0202002202022002020220220002020220200202202220002020022202200202220002" },
  { "empty.png", "---/---" },
};

#define SCAN "cd \"$SHOTS\" && quadflip-cli scan "

static const QfShellCase cases[] = {
  { "board", SCAN "plus.png", 0,
    "quadflip-board 2\nsize 4 4\nstates 2\n*goal white\ncolours #203040 #ffd020\n*tile-row 1 1 1 "
    "0\n*",
    "*4 × 4*darkest colour, #203040*" },
  { "solved", SCAN "- <plus.png | quadflip-cli solve", 0, "0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0\n",
    "*" },
  { "invert", SCAN "three.png --invert", 0,
    "*colours #ffd020 #d04030 #203040\n*tile-row - 1 0 2\n*", "*lightest colour, #ffd020\n" },
  { "json", SCAN "three.png --json", 0,
    "{\n  \"rows\": 3,\n  \"columns\": 4,\n  \"states\": 3,\n"
    "  \"corners\": [[60, 60], [220, 60], [220, 180], [60, 180]],\n"
    "  \"colours\": [\"#203040\", \"#d04030\", \"#ffd020\"],\n"
    "  \"cells\": [\n    \"-120\",\n    \"2011\",\n    \"1002\"\n  ],\n  \"doubtful\": []\n}\n",
    "*" },
  { "doubt", SCAN "hover.png --json", 3, "*\"doubtful\": [[2, 3]]*", "*in doubt*: (2, 3)\n" },
  { "one-colour", SCAN "dark.png", 3, "*size 4 4*", "*#203040, is taken as the goal*one colour*" },
  { "too-large", SCAN "wide.png", 1, NULL, "*wide.png: *at most 64 rows and 64 columns*" },
  { "box", SCAN "plus.png --json --box 58,63,125,78 --size 2x3", 0, "*\"010\",\n    \"111\"\n*",
    "*2 × 3*" },
  { "corners", SCAN "plus.png --json --corners 60,62,181,58,178,141,61,138 --size 2x3 --states 2",
    0, "*\"010\",\n    \"111\"\n*", "*" },
  { "to-file", "quadflip-cli scan \"$SHOTS/plus.png\" -o a.txt && head -1 a.txt", 0,
    "quadflip-board 2\n", "*" },
  { "none", SCAN "empty.png", 1, NULL,
    "*empty.png: No board of up to 64 × 64 tiles was found*--box*" },
  { "text", "quadflip-cli scan fliptile.in", 1, NULL, "*fliptile.in: *not a picture\n" },
  { "usage",
    "for o in '--box 1,2,3' '--box 0,0,9,nan' '--box 0,0,900,900' '--corners 0,0,9,9,9,0,0,9' \\\n"
    "  '--box 0,0,9,9 --corners 0,0,9,0,9,9,0,9' '--size 65' '--states 1' '--puzzle slikar'; do\n"
    "  quadflip-cli scan \"$SHOTS/plus.png\" $o 2>errors; printf $?\n"
    "done",
    0, "22222222" },
  { "solve-names-it", "quadflip-cli solve --puzzle fliptile \"$SHOTS/empty.png\" >out", 0, NULL,
    "*Each pixel became a cell*quadflip-cli scan*" },
};

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("quadflip-shots-XXXXXX", NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  int status;

  g_setenv ("SHOTS", folder, TRUE);
  qf_test_shell_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (shots); i++)
    {
      g_autoptr (GBytes) png = qf_test_screenshot_png (shots[i][1]);

      g_ptr_array_add (paths, g_build_filename (folder, shots[i][0], NULL));
      g_assert_true (g_file_set_contents (paths->pdata[i], g_bytes_get_data (png, NULL),
                                          g_bytes_get_size (png), NULL));
    }

  qf_test_add_shell_cases ("/cli/scan", cases, G_N_ELEMENTS (cases));
  status = g_test_run ();

  for (guint i = 0; i < paths->len; i++)
    g_remove (paths->pdata[i]);
  g_rmdir (folder);
  return status;
}
