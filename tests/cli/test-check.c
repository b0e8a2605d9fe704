#include "qf-test-shell.h"

#define CHECK_FLIPTILE(output) "printf '" output "' >out; quadflip-cli check fliptile.in out"
#define LATER_TIE "0 1 1 0\\n0 0 0 0\\n0 0 0 0\\n0 1 1 0\\n"
#define KATTIS "mkdir feedback; quadflip-cli check --kattis fliptile.in "

/* A board that has too many answers to search, and is made by flipping its whole first row. That is
 * the short answer, and the long one is what Quadflip has before it searches. */
#define TWO_ANSWERS                                                                                \
  "cells() { yes $1 | head -n $2; }\n"                                                             \
  "{ echo 159 159 0; cells 1 157; echo 0; cells 1 159; cells 0 24963; } | xargs -n 99999 >in\n"    \
  "{ cells 1 159; cells 0 25122; } >short; quadflip-cli solve --time-limit 1e-9 in >long 2>said\n" \
  "quadflip-cli check --time-limit 1e-9 in "

static const QfShellCase testlib_cases[] = {
  { "right", "quadflip-cli check slikar.in slikar.ans", 0, NULL, "ok *\n" },
  { "right-with-jury", "quadflip-cli check fliptile.in fliptile.ans fliptile.ans", 0, NULL,
    "ok *\n" },
  { "any-spacing", CHECK_FLIPTILE ("\\357\\273\\2770 0 0 0 1 0 0 1 \\r\\n1 0 0 1 0 0 0 0"), 0, NULL,
    "ok *" },
  { "tie-break", CHECK_FLIPTILE (LATER_TIE), 1, NULL, "wrong answer *row 1, column 2*" },
  { "two-is-a-count", CHECK_FLIPTILE ("2 0 0 0 1 0 0 1 1 0 0 1 0 0 0 0"), 1, NULL,
    "wrong answer *" },
  { "run-together", CHECK_FLIPTILE ("0000\\n1001\\n1001\\n0000\\n"), 2, NULL,
    "wrong output format *" },
  { "empty-output", CHECK_FLIPTILE (""), 2, NULL, "wrong output format *" },
  { "extra-output", "echo 0 >>fliptile.ans; quadflip-cli check fliptile.in fliptile.ans", 2, NULL,
    "wrong output format *" },
  { "no-output-file", "quadflip-cli check fliptile.in none", 2, NULL,
    "wrong output format none: *" },
  { "lower-case", "echo impossible | quadflip-cli check impossible.in -", 0, NULL,
    "ok *capitals*" },
  { "wrong-number", "sed 1s/1/2/ slikar.ans | quadflip-cli check slikar.in -", 1, NULL,
    "wrong answer *" },
  { "empty-jury",
    "printf '\\357\\273\\277\\r\\n' >jury; quadflip-cli check slikar.in slikar.ans jury", 3, NULL,
    "FAIL jury: The jury’s answer is empty*" },
  { "empty-output-in-the-last-place", ": >out; quadflip-cli check fliptile.in fliptile.ans out", 3,
    NULL, "FAIL out: *" },
  { "empty-jury-for-kattis", ": >jury; quadflip-cli check --kattis slikar.in jury . <slikar.ans",
    42, NULL, "ok *" },
  { "report-is-an-input",
    "cp slikar.ans out; quadflip-cli check slikar.in out slikar.ans out; cmp out slikar.ans", 0,
    NULL, "FAIL *would replace an input*" },
  { "xml-has-no-forbidden-character",
    "quadflip-cli check slikar.in \"$(printf 'a\\357\\277\\276')\" slikar.ans r -appes; cat r", 0,
    "*>a\uFFFD: *", "wrong output format *" },
  { "wrong-jury", "echo IMPOSSIBLE >jury; quadflip-cli check fliptile.in fliptile.ans jury", 3,
    NULL, "FAIL jury: The jury’s answer is wrong*" },
  { "missing-jury", "quadflip-cli check fliptile.in fliptile.ans none", 3, NULL, "FAIL none: *" },
  { "bad-input", "echo 2 01 >bad.in; quadflip-cli check bad.in slikar.ans", 3, NULL,
    "FAIL bad.in: *" },
  { "too-few-arguments", "quadflip-cli check slikar.in", 3, NULL, "FAIL An argument is missing*" },
  { "unknown-option", "quadflip-cli check --fast a b", 3, NULL, "FAIL *--fast*" },
  { "input-twice", "quadflip-cli check - - <slikar.in", 3, NULL, "FAIL Only one*" },
  { "one-line", "quadflip-cli check 'two\nlines' out 2>&1 | wc -l", 0, "1\n" },
  { "no-header", "echo '##' >in; echo 0 1 | quadflip-cli check --puzzle fliptile in -", 0, NULL,
    "ok *. (in: The grid has no header; its lines make it 1 × 2)\n" },
  { "rules", "echo 1 2 0 0 >in; echo 0 1 | quadflip-cli check --goal black in -", 0, NULL, "ok *" },
  { "report",
    CHECK_FLIPTILE (
        LATER_TIE) " fliptile.ans report 2>said; sed 's/^wrong answer //' said | cmp - report" },
  { "report-of-failure", "quadflip-cli check none.in out jury report; cat report", 0,
    "none.in: No such*", "FAIL none.in*" },
  { "report-not-written", "quadflip-cli check slikar.in slikar.ans slikar.ans none/report", 3, NULL,
    "FAIL none/report: *" },
  { "testlib-options", "quadflip-cli check --testset tests slikar.in slikar.ans --group ''", 0,
    NULL, "ok *" },
  { "xml-report", "quadflip-cli check slikar.in slikar.ans slikar.ans report -appes; cat report", 0,
    "<?xml *?><result outcome = \"accepted\">The painting*</result>\n", "ok *" },
  { "xml-is-escaped", CHECK_FLIPTILE ("<&>") " fliptile.ans report -APPES; cat report", 0,
    "*\"presentation-error\">*“&lt;&amp;&gt;”*</result>\n", "wrong output format *" },
  { "xml-of-wrong-answer", CHECK_FLIPTILE (LATER_TIE) " fliptile.ans report -appes; cat report", 0,
    "*outcome = \"wrong-answer\"*", "wrong answer *" },
  { "xml-of-failure", "quadflip-cli check none.in out jury report -appes; cat report", 0,
    "*outcome = \"fail\">none.in*", "FAIL *" },
  { "option-for-report", "quadflip-cli check slikar.in slikar.ans slikar.ans -appes", 3, NULL,
    "FAIL Unknown option -appes\n" },
  { "too-many-arguments", "quadflip-cli check a b c d -appes e", 3, NULL, "FAIL “e” is one*" },
  { "name-with-dash", "cp slikar.in ./-a; quadflip-cli check -- -a slikar.ans", 0, NULL, "ok *" },
  { "jury-beats-output", TWO_ANSWERS "long short", 1, NULL,
    "wrong answer The answer works, but *solved in 159. The jury’s answer was used*" },
  { "output-beats-jury", TWO_ANSWERS "short long", 3, NULL, "FAIL *not proven*" },
  { "output-equals-jury", TWO_ANSWERS "short short", 3, NULL, "FAIL *not proven.\n" },
  { "unproven",
    "quadflip-cli generate --puzzle fliptile --size 159 --kind solvable --seed 1 >hard.in\n"
    "quadflip-cli solve hard.in --time-limit 0.5 >out 2>said\n"
    "quadflip-cli check hard.in out --time-limit 0.000001",
    3, NULL, "FAIL *" },
};

static const QfShellCase kattis_cases[] = {
  { "accept", KATTIS "/dev/null feedback/ <fliptile.ans; echo $?; ls feedback", 0,
    "42\njudgemessage.txt\n", "ok *" },
  { "reject",
    "printf '" LATER_TIE "' >out; " KATTIS "fliptile.ans feedback <out; echo $?\n"
    "cat feedback/judgemessage.txt; head -c 4 feedback/judgeimage.png | tail -c 3",
    0, "43\n*row 1, column 2*\nPNG", "wrong answer *" },
  { "reject-format", KATTIS "/dev/null feedback </dev/null; echo $?; ls feedback", 0,
    "43\njudgeimage.png\njudgemessage.txt\n", "wrong output format *" },
  { "wrong-jury", KATTIS "slikar.ans feedback <fliptile.ans; echo $?; cat feedback/*", 0,
    "3\n*jury*", "FAIL *" },
  { "validator-flags",
    KATTIS "fliptile.ans feedback/ case_sensitive float_tolerance 1e-6 --more -x <fliptile.ans", 42,
    NULL, "ok *" },
  { "own-option-last", KATTIS "/dev/null feedback --goal black <fliptile.ans", 43, NULL,
    "wrong answer *" },
  { "unknown-option", KATTIS "--wrpa fliptile.ans feedback", 3, NULL, "FAIL *--wrpa*" },
  { "picture-not-written",
    "mkdir -p feedback/judgeimage.png; quadflip-cli check --kattis slikar.in slikar.ans feedback <"
    "/dev/null",
    43, NULL, "wrong output format *" },
  { "picture-cut-short",
    "ulimit -f 1; " KATTIS "/dev/null feedback </dev/null; echo $?; ls feedback", 0,
    "43\njudgemessage.txt\n", "wrong output format The output is empty\n" },
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
  /* A thread's stack is as large as that limit, so none can start. */
  { "no-threads",
    "ulimit -s 1000000; ulimit -v 500000; " KATTIS "/dev/null feedback </dev/null; echo $?; ls -A "
    "feedback",
    0, "43\n*judgemessage.txt\n", "wrong output format The output is empty\n" },
#endif
  { "no-folder", KATTIS "fliptile.ans none <fliptile.ans", 3, NULL,
    "FAIL none/judgemessage.txt: *" },
  { "no-folder-named", KATTIS "fliptile.ans <fliptile.ans", 3, NULL, "FAIL *FEEDBACK_DIR*" },
};

static const QfShellCase validate_cases[] = {
  { "valid", "quadflip-cli validate slikar.in && quadflip-cli validate <fliptile.in" },
  { "kattis", "quadflip-cli validate --kattis <slikar.in", 42 },
  { "testlib-options",
    "quadflip-cli validate --testset tests --group 1 --testOverviewLogFileName log <slikar.in && "
    "cat log" },
  { "kattis-invalid", "quadflip-cli validate --kattis </dev/null", 3, NULL, "*standard input: *" },
  { "stray-blank", "printf '1 2\\n1 1 \\n' | quadflip-cli validate", 3, NULL,
    "*Line 2, column 4*" },
  { "carriage-return", "printf '1\\r\\n1\\r\\n' | quadflip-cli validate", 3, NULL,
    "*Line 1, column 2*" },
  { "past-contest",
    "quadflip-cli generate --puzzle fliptile --size 1x16 --seed 1 | quadflip-cli validate", 3, NULL,
    "*15*" },
  { "other-puzzle", "quadflip-cli validate --puzzle slikar fliptile.in", 3, NULL, "*Line 1*" },
  { "missing", "quadflip-cli validate none.in", 3, NULL, "*none.in: No such*" },
};

int
main (int argc, char **argv)
{
  qf_test_shell_init (&argc, &argv);
  qf_test_add_shell_cases ("/cli/check", testlib_cases, G_N_ELEMENTS (testlib_cases));
  qf_test_add_shell_cases ("/cli/check-kattis", kattis_cases, G_N_ELEMENTS (kattis_cases));
  qf_test_add_shell_cases ("/cli/validate", validate_cases, G_N_ELEMENTS (validate_cases));
  return g_test_run ();
}
