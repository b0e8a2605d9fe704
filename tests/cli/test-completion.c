#include "qf-test-shell.h"

/* Prints what Bash would offer for the last of the words. */
#define COMPLETE(words)                                                                            \
  "bash -c '. \"$0/$1\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1))\n"                            \
  "\"_${1/-/_}\" \"$1\" \"${@: -1}\" \"${@: -2:1}\"; echo \"${COMPREPLY[*]}\"' "                   \
  "'" QF_TEST_SOURCE_ROOT "/data/completions' " words

#define COMMANDS "$(quadflip-cli --help | sed -n 's/^  \\([a-z]*\\)   .*/\\1/p')"

static const QfShellCase cases[] = {
  { "commands", COMPLETE ("quadflip-cli c"), 0, "convert check\n" },
  { "options", COMPLETE ("quadflip-cli stress --t"), 0, "--timeout --tests\n" },
  { "option-with-letter", COMPLETE ("quadflip-cli solve --o"), 0, "--output\n" },
  { "value-after-equals", COMPLETE ("quadflip-cli render --view = o"), 0, "overlay\n" },
  { "kinds-of-the-puzzle", COMPLETE ("quadflip-cli generate --puzzle slikar --kind s"), 0,
    "sparse\n" },
  { "kinds-of-both", COMPLETE ("quadflip-cli generate --kind so"), 0, "solvable\n" },
  { "program", COMPLETE ("quadflip-cli stress -- unrul"), 0, "unruly*" },
  { "options-of-the-program", COMPLETE ("quadflip-cli stress -- unruly --t"), 0, "\n" },
  { "window", COMPLETE ("quadflip --puzzle f"), 0, "fliptile\n" },
  { "manual-has-every-option",
    "for c in " COMMANDS "; do quadflip-cli $c --help; done "
    "| grep -oe '--[a-z-]*' | sort -u >options\n"
    "sed 's/\\\\-/-/g' '" QF_TEST_SOURCE_ROOT
    "/data/man/quadflip-cli.1.in' | grep -oe '--[a-z-]*' | sort -u | diff options -" },
};

int
main (int argc, char **argv)
{
  qf_test_shell_init (&argc, &argv);
  qf_test_add_shell_cases ("/cli/completion", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
