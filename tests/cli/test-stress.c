#include "qf-test-shell.h"

#define STRESS "quadflip-cli stress --puzzle fliptile --timeout 60 "
#define FOLDER                                                                                     \
  "mkdir -p t/sub; cp fliptile.in t/10.in; cp impossible.in t/9.in; cp fliptile.ans t/9.ans; "     \
  "echo 1 1 1 >t/sub/a.in.1; "
#define USAGE "Most in one run: *.??? s of processor time, *.? MB of memory\n"
/* Starts a test that would never end, and waits until the program runs. */
#define ENDLESS                                                                                    \
  STRESS "--timeout 0 --jobs 1 -- unruly hang &\n"                                                 \
         "await '! flock -n $QF_TEST_LOCK true'\n"

static const QfShellCase stress_cases[] = {
  { "right", STRESS "--runs 30 --seed 7 -- fliptile", 0,
    "No failure in 30 runs.\nSeed: 7\n" USAGE },
  { "mirrored", STRESS "--seed 7 -o small.in -- fliptile mirrored; echo $?; cat small.in", 0,
    "*Input:\n1 2\n1 1\n\nThe program’s output:\n1 0\n\nA right output:\n0 1\n\nVerdict: *sorts "
    "first*\nSeed: 7\n" USAGE "1\n1 2\n1 1\n" },
  { "seed-repeats", "quadflip-cli stress --puzzle slikar --timeout 60 slikar greedy | sed '$d' >a\n"
                    "quadflip-cli stress --puzzle slikar --timeout 60 --jobs 1 --seed $(sed -n "
                    "'s/^Seed: //p' a) slikar greedy | sed '$d' | cmp - a" },
  { "options-of-the-program", STRESS "-- echo --runs -o", 1,
    "*output:\n--runs -o\n*never read its input*" },
  { "options-without-dashes", STRESS "echo --runs -o", 1, "*output:\n--runs -o\n*" },
  { "crash", STRESS "-- unruly crash", 1, "*standard error:\nlast words\n*Verdict: Crashed\n*" },
  { "exit-status", STRESS "-- unruly fail", 1, "*exit code 7*" },
  { "hang", STRESS "--timeout 0.3 -- unruly hang", 1, "*Verdict: Timed out\n*0.3 s*" },
  { "flood", STRESS "-- unruly flood", 1, "*0 0\n…\n*Verdict: Too much output\n*" },
  { "children", STRESS "--runs 9 -- unruly children fliptile", 0,
    "No failure*left child processes*" },
  { "memory", STRESS "--memory 32 -- unruly hog fliptile", 1,
    "*Verdict: Too much memory\n*32 MB*" USAGE },
  { "no-limit-unless-asked", STRESS "--runs 1 -- unruly hog fliptile", 0, "No failure*, 8?.? MB*" },
  { "files",
    "cp \"$(command -v fliptile)\" mine; " STRESS
    "--runs 9 --files task -- unruly files ./mine && ls task*",
    2, "No failure*", "ls: *" },
  { "files-in-a-folder", STRESS "--files a/b -- fliptile", 2, NULL, "*--files takes*" },
  { "source",
    "printf 'int a[2];\\nint main(int n) {\\n  return a[n + 1];\\n}' >a.c; " STRESS
    "--sanitize a.c",
    1,
    "*Verdict: Caught by a sanitizer\n*index 2 out of bounds*line 3.\n    3 | return a[n + "
    "1];\n*" },
  { "compile-error", "echo 'int main() { return x; }' >a.c; " STRESS "a.c", 2, NULL,
    "*a.c:1:*undeclared*a.c: The program does not compile. Look at line 1.\n" },
  { "no-compiler", "echo >a.go; cp \"$(command -v quadflip-cli)\" .; PATH=$PWD " STRESS "a.go", 2,
    NULL, "*ERROR: *needs “go”*" },
  { "closed-input", STRESS "--runs 9 -- fliptile <&-", 0, "No failure*" },
  { "ctrl-c", ENDLESS "kill -INT $!; wait $!", 130, "No failure in 0 runs*" },
  { "terminated", ENDLESS "kill -TERM $!; wait $! 2>said", 143, "No failure in 0 runs*" },
  { "killed", ENDLESS "kill -KILL $!; flock $QF_TEST_LOCK true 2>said" },
  { "cannot-start", STRESS "-- ./none", 2, NULL, "*Cannot start “./none”: No such*" },
  { "quoted-command", STRESS "-- 'fliptile mirrored'", 2, NULL, "*no quotes*" },
  { "not-on-path", STRESS "-- slikar.in", 2, NULL, "*put “./” before*" },
  { "never-a-shell",
    "echo 'echo ran >proof' >s; chmod +x s; " STRESS "-- ./s; echo $?; test ! -e proof", 0, "2\n",
    "*not an executable*" },
  { "other-puzzle", STRESS "-- slikar", 1, "*sample input of SLIKAR*Try --puzzle slikar.\n*" },
  { "no-landlock", "QUADFLIP_LANDLOCK_ABI=0 " STRESS "--runs 1 -- fliptile", 0, "No failure*",
    "*no Landlock*" },
  { "unconfined", STRESS "-- touch a >said; " STRESS "--unconfined -- touch b >said; ls ?", 0,
    "b\n" },
  { "no-program", STRESS "--", 2, NULL, "*PROGRAM*" },
  { "no-puzzle", "quadflip-cli stress -- fliptile", 2, NULL, "*--puzzle*" },
  { "no-runs", STRESS "--runs 0 -- fliptile", 2, NULL, "*--runs*" },
};

static const QfShellCase folder_cases[] = {
  { "right", FOLDER STRESS "--tests t -- fliptile", 0,
    "ok  *.??? s  t/9.in\nok  * s  t/10.in\nok  * s  t/sub/a.in.1\n3 of 3 inputs passed.\n" USAGE },
  { "wrong", FOLDER STRESS "--tests t -- fliptile never-impossible", 1,
    "failed *t/9.in  *\nok *\nok *\n2 of 3 inputs passed.\nFailures: 1 should say "
    "IMPOSSIBLE.\n" USAGE },
  { "shrunk",
    "mkdir t; echo 1 5 0 0 1 0 0 >t/a.in; " STRESS
    "--tests t -o small.in -- fliptile mirrored; cat small.in",
    0, "failed *\n1 2\n1 1\n" },
  { "bad-input", FOLDER "echo 2 2 1 >t/11.in; " STRESS "--tests t -- fliptile", 2,
    "ok *ok *ok *\n3 of 4 inputs passed.\n", "*t/11.in: *" },
  { "text-files",
    "mkdir t; cp fliptile.in t/input1.txt; cp fliptile.ans t/output1.txt; " STRESS
    "--tests t -- fliptile",
    0, "ok *input1.txt\n1 of 1 input passed.\n" USAGE },
  { "three-timeouts", FOLDER "cp t/9.in t/8.in; " STRESS "--timeout 0.05 --tests t -- unruly hang",
    1, "*0 of 4 inputs passed.\nFailures: 3 time out.\nThe rest were skipped*" },
  { "output-is-a-test", FOLDER STRESS "--tests t -o t/9.in -- fliptile mirrored", 2, NULL,
    "*would replace an input*" },
  { "no-inputs", "mkdir t; " STRESS "--tests t -- fliptile", 2, NULL, "*no inputs*" },
  { "missing", STRESS "--tests none -- fliptile", 2, NULL, "*none*" },
};

int
main (int argc, char **argv)
{
  qf_test_shell_init (&argc, &argv);
  qf_test_add_shell_cases ("/cli/stress", stress_cases, G_N_ELEMENTS (stress_cases));
  qf_test_add_shell_cases ("/cli/stress-folder", folder_cases, G_N_ELEMENTS (folder_cases));
  return g_test_run ();
}
