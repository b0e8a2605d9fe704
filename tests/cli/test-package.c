#include "qf-test-shell.h"

#define KATTIS(puzzle) "quadflip-cli package --puzzle " puzzle " --format kattis "
#define TESTLIB(puzzle) "quadflip-cli package --puzzle " puzzle " --format testlib "
#define OWN_TEST "mkdir own; cp fliptile.in own; "
#define IN_EMPTY_FOLDER "mkdir here; cd here; "

/* Builds a Kattis package in p with nothing but g++, and defines “judge COMMAND…”, which prints AC
 * or the first failure. A submission gets a second of processor time and 32 MB of addresses. */
#define KATTIS_JUDGE(puzzle)                                                                       \
  KATTIS (puzzle)                                                                                  \
  "-o p; mkdir feedback\n"                                                                         \
  "g++ -o validator p/input_validators/*/*; g++ -o checker p/output_validators/*/*\n"              \
  "g++ -O2 -o solution p/submissions/accepted/*\n"                                                 \
  "for t in p/data/*/*.in; do ./validator any flags <$t; [ $? = 42 ] || echo $t; done\n"           \
  "judge() { for t in p/data/*/*.in; do\n"                                                         \
  "  (ulimit -c 0; ulimit -t 1; ulimit -v 32768; \"$@\" <$t >out; exit) || { echo RE; return; }\n" \
  "  ./checker $t ${t%.in}.ans feedback/ case_sensitive <out\n"                                    \
  "  case $? in 42) ;; 43) echo WA; return ;; *) echo JE; return ;; esac\n"                        \
  "done 2>/dev/null; echo AC; }\n"                                                                 \
  "judge ./solution; judge " puzzle "\n"

static const QfShellCase command_cases[] = {
  { "kattis-layout", OWN_TEST KATTIS ("fliptile") "--tests own -o p/; cd p; find . -type f | sort",
    0,
    "./data/sample/01.ans\n./data/sample/01.in\n./data/secret/01.ans\n./data/secret/01.in\n"
    "./domjudge-problem.ini\n./input_validators/validator/validator.cpp\n"
    "./output_validators/checker/checker.cpp\n./problem.yaml\n"
    "./problem_statement/problem.en.tex\n./submissions/accepted/solution.cpp\n" },
  { "testlib-layout", OWN_TEST TESTLIB ("fliptile") "--tests own -o p; ls p | xargs", 0,
    "01.in 01.out checker.cpp config.yaml solution.cpp statement.md validator.cpp\n" },
  { "latex", KATTIS ("slikar") "-o p; cat p/*/*.tex; grep -c '[#`]' p/*/*.tex", 1,
    "\\problemname{SLIKAR}\n*\\section*{Input}\n*\\texttt{0} for white*\n0\n" },
  { "samples-in-statement", TESTLIB ("slikar") "-o p; cat p/statement.md", 0,
    "# SLIKAR\n*## Sample input 1\n\n```\n4\n0001\n0001\n0011\n1110\n```\n*Sample output 3*" },
  { "own-tests-are-cleaned",
    "mkdir own; printf '1 2\\r\\n1 1' >own/b10.in; echo 1 1 0 >own/b9.in\n" TESTLIB (
        "fliptile") "--tests own -o p; cat p/01.in p/01.out p/02.in p/02.out",
    0, "1 1\n0\n0\n1 2\n1 1\n0 1\n" },
  { "names-sort-in-order",
    "mkdir own; for i in $(seq 100); do printf '1\\n1\\n' >own/$i.in; done\n" TESTLIB (
        "slikar") "--tests own -o p 2>&1; ls p/*.in | sed -n '1p; $p'",
    0, "p/001.in\np/100.in\n" },
  { "zip-is-the-folder",
    KATTIS ("slikar") "-o p; " KATTIS ("slikar") "-o p.ZIP; unzip -qd q p.ZIP; diff -r p q" },
  { "same-bytes",
    TESTLIB ("fliptile") "-o a.zip; umask 077; TZ=Asia/Tokyo " TESTLIB (
        "fliptile") "-o b.zip; cmp a.zip b.zip; unzip -ZT a.zip 01.in",
    0, "* 19800101.000000 01.in\n" },
  { "into-this-folder", IN_EMPTY_FOLDER TESTLIB ("slikar") "-o .; ls checker.cpp", 0,
    "checker.cpp\n" },
  { "folder-not-empty", "mkdir p; touch p/.mine; " TESTLIB ("slikar") "-o p; echo $?; ls -A p", 0,
    "1\n.mine\n", "*p: The folder is not empty*" },
  { "file-in-the-way", TESTLIB ("slikar") "-o slikar.in; echo $?; head -1 slikar.in", 0, "1\n4\n",
    "*slikar.in*Not a directory*" },
  { "no-parent", TESTLIB ("slikar") "-o none/p", 1, NULL, "*none/p: No such*" },
  { "failure-leaves-nothing",
    IN_EMPTY_FOLDER "mkdir empty; echo old >old.zip; ulimit -f 100\n"
                    "for o in new empty new.zip old.zip; do " KATTIS (
                        "slikar") "-o $o; echo $?; done; find . | sort; cat old.zip",
    0, "1\n1\n1\n1\n.\n./empty\n./old.zip\nold\n", "*new: File too large*old.zip: *too large*" },
  { "test-too-large",
    "mkdir own; quadflip-cli generate --puzzle fliptile --size 2x16 --seed 1 -o own/a.in\n" KATTIS (
        "fliptile") "--tests own -o p; echo $?; test ! -e p",
    0, "1\n", "*a.in: It is 2 × 16, but the contest allows at most 15 × 15\n" },
  { "test-with-hole",
    "mkdir own; printf '1 2\\n1 -\\n' >own/a.in; " KATTIS ("fliptile") "--tests own -o p", 1, NULL,
    "*a.in: It has other rules*" },
  { "test-of-other-puzzle", OWN_TEST KATTIS ("slikar") "--tests own -o p", 2, NULL,
    "*fliptile.in: *not for SLIKAR*" },
  { "default-limits",
    KATTIS ("slikar") "-o k; " TESTLIB (
        "fliptile") "-o t; grep -hE 'memory:|^time' k/*.ini k/*.yaml t/*.yaml",
    0, "timelimit = 5\n  memory: 256\ntime: 1s\nmemory: 64m\n" },
  { "given-limits",
    KATTIS ("fliptile") "--timeout 2.5 --memory 100 -o k; " TESTLIB (
        "fliptile") "--timeout 2 --memory 32 -o t\n"
                    "grep -hE 'memory:|^time' k/*.ini k/*.yaml t/*.yaml",
    0, "timelimit = 2.5\n  memory: 100\ntime: 2s\nmemory: 32m\n", "*disable Java*" },
  { "no-limit", KATTIS ("slikar") "--timeout 0 -o p", 2, NULL, "*--timeout takes*" },
  { "output-is-a-test",
    OWN_TEST "ln own/fliptile.in p.zip; " KATTIS ("fliptile") "--tests own -o p.zip", 2, NULL,
    "*would replace an input*" },
  { "no-puzzle", "quadflip-cli package --format kattis -o p", 2, NULL, "*--puzzle*" },
  { "no-format", "quadflip-cli package --puzzle slikar -o p", 2, NULL, "*--format*" },
  { "unknown-format", "quadflip-cli package --format cms", 2, NULL, "*kattis or testlib*cms*" },
  { "no-output", KATTIS ("slikar") "-o -", 2, NULL, "*with -o*" },
};

static const QfShellCase judge_cases[] = {
  { "kattis-slikar",
    KATTIS_JUDGE ("slikar") "for m in greedy copies no-number miscounts small-arrays; do\n"
                            "judge slikar $m; done\n"
                            "./checker slikar.in fliptile.ans feedback/ <slikar.ans 2>said\n"
                            "echo $?; cat feedback/judgemessage.txt",
    0, "AC\nAC\nWA\nWA\nWA\nWA\nRE\n3\nThe jury's answer is wrong*" },
  { "kattis-fliptile",
    KATTIS_JUDGE ("fliptile") "for m in first-found mirrored last-of-large always-flips no-spaces "
                              "never-impossible white-impossible drops-last-row small-arrays; do\n"
                              "judge fliptile $m; done; ./validator <slikar.in; echo $?\n"
                              "./checker impossible.in fliptile.ans feedback/ <out; echo $?",
    0, "AC\nAC\nWA\nWA\nWA\nWA\nWA\nWA\nWA\nWA\nRE\n43\n3\n", "FAIL Line 1, column 2: *jury*" },
  { "testlib-calls",
    TESTLIB ("slikar") "-o p; g++ p/checker.cpp -o checker; exec 2>&1\n"
                       "try() { ./checker \"$@\"; echo $?; }\n"
                       "printf '1\\n0001\\n0001\\n0011\\n1111\\n' | tr 1 '<' >odd\n"
                       "printf '3 0000 0001 0011 0111' >worse; yes '' | head -c 3000000 >blank\n"
                       "try --testset tests slikar.in slikar.ans slikar.ans report --group 1\n"
                       "cat report; try slikar.in odd slikar.ans report -appes; cat report\n"
                       "try slikar.in /dev/zero slikar.ans; try slikar.in blank slikar.ans\n"
                       "try slikar.in none slikar.ans; try slikar.in slikar.ans /dev/null\n"
                       "try slikar.in slikar.ans worse; try slikar.in slikar.ans",
    0,
    "ok The painting follows the rule*\n0\nThe painting follows the rule*\nwrong output format "
    "*\n2\n"
    "<?xml *?><result outcome = \"presentation-error\">* found \"&lt;\".</result>\n"
    "wrong output format * far longer *\n2\nwrong output format * far longer *\n2\n"
    "wrong output format *\n2\nFAIL The jury's answer is wrong*\n3\n"
    "FAIL The jury's answer is wrong. Its difference is *\n3\nFAIL Usage*\n3\n" },
  { "testlib-validator-calls",
    TESTLIB (
        "slikar") "-o p; g++ p/validator.cpp\n"
                  "./a.out --testset tests --group 1 --testOverviewLogFileName log <slikar.in\n"
                  "echo $?; cat log; echo 1024 | ./a.out",
    3, "0\n", "FAIL Line 1, column 1: a side is at most 512\n" },
};

int
main (int argc, char **argv)
{
  qf_test_shell_init (&argc, &argv);
  qf_test_add_shell_cases ("/cli/package", command_cases, G_N_ELEMENTS (command_cases));
  qf_test_add_shell_cases ("/cli/package-judged", judge_cases, G_N_ELEMENTS (judge_cases));
  return g_test_run ();
}
