#include "qf-test-shell.h"

#define LEVERS                                                                                     \
  "printf 'quadflip-board 2\\nsize 2 3\\nstates 3\\nreach none\\nwrap no\\ngoal same\\n"           \
  "tile-row 0 2 1\\ntile-row - - -\\nwire 2,1 1,1 1,2\\nwire 2,2 1,1 1,2 1,3\\n"                   \
  "wire 2,3 1,2*2 1,3\\n' >levers.txt; "

#define SIDE_HEADER "printf '4\\n1 1 0 0\\n1 0 1 0\\n0 1 1 1\\n0 0 1 0\\n' >a; "

static const QfShellCase cases[] = {
  { "cubes", "echo 1 2 0 1 | quadflip-cli solve --states 3 --goal same", 0, "1 1 2 0\n",
    "*1 × 4\n" },
  { "buttons", LEVERS "quadflip-cli solve levers.txt", 0, "0 0 0\n0 0 2\n" },
  { "json", LEVERS "quadflip-cli solve --json levers.txt", 0,
    "*\"cost\": 2,*\"optima\": \"1\",*\"000\",*\"002\"*" },
  { "proof-has-no-buttons",
    "printf 'quadflip-board 2\\nsize 1 2\\nstates 4\\nreach none\\nwrap no\\ngoal white\\n"
    "tile-row 1 -\\nwire 1,2 1,1*2\\n' | quadflip-cli solve --json",
    0, "*\"impossible\"*\"proof\": [*\"2-\"*" },
  { "check",
    LEVERS "for a in '0 0 0 0 0 2' '0 0 0 0 3 2' '1 0 0 0 0 2' '0 0 0 0 0 1' '0 0 0 - 0 2'; do\n"
           "  echo $a >out; quadflip-cli check levers.txt out; echo $?\n"
           "done",
    0, "0\n1\n1\n1\n2\n", "ok *at least 3 times*only wired cells*differ*not a number*" },
  { "symbols", "printf 'XOX\\nOOO\\nXOX\\n' | quadflip-cli solve --symbols XO", 0,
    "0 0 0\n0 1 0\n0 0 0\n", "*3 × 3\n" },
  { "side-with-states", "printf '2\\n21\\n10\\n' | quadflip-cli convert --states 3 -o -", 0,
    "*size 2 2\nstates 3*" },
  { "side-header",
    SIDE_HEADER "for f in '--puzzle fliptile' '--goal white' '--reach plus' '--states 2'; do\n"
                "  quadflip-cli solve a $f; done | sort | uniq -c | tr -s ' '",
    0, " 8 0 0 0 0\n 4 0 0 1 0\n 4 1 0 0 0\n" },
  { "side-header-wraps", SIDE_HEADER "quadflip-cli solve a --wrap --json", 0, "*\"fliptile\"*" },
  { "side-header-alone", SIDE_HEADER "quadflip-cli solve a --json", 0, "*\"slikar\"*",
    "*read as SLIKAR*--puzzle fliptile\n" },
  { "side-header-for-slikar", SIDE_HEADER "quadflip-cli solve a --puzzle slikar --json", 0,
    "*\"slikar\"*" },
  { "side-header-in-symbols",
    "printf '2\\nqq\\nqp\\n' >a; quadflip-cli solve a --symbols pq >out &&\n"
    "quadflip-cli solve a --symbols pq --puzzle fliptile",
    0, "1 0\n0 0\n", "*read as SLIKAR*--puzzle fliptile\n" },
  { "slikar-is-no-board", "quadflip-cli solve slikar.in --puzzle fliptile", 2, NULL,
    "*is for SLIKAR*" },
  { "hint/symbols", "printf 'XOX\\nOOO\\n' | quadflip-cli solve", 1, NULL,
    "*in “O” and “X”. Say which*--symbols='OX'\n" },
  { "hint/states", "echo 0 2 1 1 | quadflip-cli solve", 1, NULL,
    "*column 3: “2” is not a cell*add --states 3\n" },
  { "hint/none-if-no-flag-reads-it",
    "echo '[#.#] (0,1) (1,2) (1) {4,6,2}' >a; printf '1 2\\n0 7\\n' >b; echo 0 2 1 1 >c\n"
    "for f in a b 'c --puzzle slikar' 'fliptile.in --goal c'; do quadflip-cli solve $f 2>&1; done "
    "|\n"
    "grep -vc -e --s",
    0, "4\n" },
  { "size-like-row", "printf '1 2\\n2 1\\n' | quadflip-cli solve --states 3", 0, "*",
    "*“1 2” was read as the size*put “2 2” above it\n" },
  { "symbols-for-slikar",
    "printf 'wb\\nbb\\n' | quadflip-cli convert --symbols wb --puzzle slikar -o -", 0,
    "2\n01\n11\n", "*2 × 2\n" },
  { "dashes", "printf -- '-#-\\n###\\n-#-\\n' | quadflip-cli solve", 0, "- 0 -\n0 1 0\n- 0 -\n",
    "*“-” was read as holes*--symbols='-#'\n" },
  { "dashes-as-white", "printf -- '-#-\\n###\\n-#-\\n' | quadflip-cli solve --symbols=-#", 0,
    "0 0 0\n0 1 0\n0 0 0\n", "*3 × 3\n" },
  { "goal-with-states", "echo 2 2 >goal; echo 0 0 | quadflip-cli solve --states 3 --goal goal", 0,
    "0 2\n", "*" },
  { "flag-implies-fliptile", "echo '##' | quadflip-cli solve --wrap", 0, "0 1\n", "*no header*" },
  { "header-says-otherwise", "quadflip-cli solve --states 3 slikar.in", 2, NULL,
    "*SLIKAR has no*only two colours*" },
  { "bad-flags",
    LEVERS
    "for f in '--states 1' '--states 10' '--symbols a' '--symbols aa' '--states 2' \\\n"
    "  '--states 3 --symbols ab'; do quadflip-cli solve $f levers.txt 2>errors; echo $?; done",
    0, "2\n2\n2\n2\n2\n2\n" },
  { "game-id", "echo 3x2:d3a6665cb,c4 | quadflip-cli convert -o -", 0, "2 3\n1 1 0\n0 0 1\n" },
  { "convert-keeps-wires",
    LEVERS "quadflip-cli convert levers.txt --size 3x4 --fit pad -o big.txt &&\n"
           "quadflip-cli convert big.txt --size 2x3 --fit crop -o - | grep . | cmp - levers.txt" },
  { "convert-cannot-scale-wires", LEVERS "quadflip-cli convert levers.txt --size 4x6 -o -", 2, NULL,
    "*wires cannot be scaled*" },
  { "generate",
    "for k in solvable impossible; do\n"
    "  quadflip-cli generate --states 6 --size 5 --kind $k --seed 1 | quadflip-cli solve --json |\n"
    "  grep status\n"
    "done",
    0, "*optimal*impossible*" },
};

int
main (int argc, char **argv)
{
  qf_test_shell_init (&argc, &argv);
  qf_test_add_shell_cases ("/rules", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
