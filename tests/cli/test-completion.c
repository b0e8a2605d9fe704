#include "qf-test-shell.h"

/* Prints what Bash would offer for the last of the words. */
#define COMPLETE(words)                                                                            \
  "bash -c '. \"$0/$1\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1))\n"                            \
  "\"_${1/-/_}\" \"$1\" \"${@: -1}\" \"${@: -2:1}\"; echo \"${COMPREPLY[*]}\"' "                   \
  "'" QF_TEST_SOURCE_ROOT "/data/completions' " words

#define COMMANDS "$(quadflip-cli --help | sed -n 's/^  \\([a-z]*\\)   .*/\\1/p')"
#define LIST_OPTIONS "grep -oe '--[a-z][a-zA-Z-]*' | sort -u"
#define SAME_OPTIONS_AS(page)                                                                      \
  "for c in " COMMANDS "; do quadflip-cli $c --help; done | " LIST_OPTIONS " >options\n"           \
  "sed 's/\\\\-/-/g' '" QF_TEST_SOURCE_ROOT "/" page "' | " LIST_OPTIONS " | diff options -"

static const QfShellCase cases[] = {
  { "commands", COMPLETE ("quadflip-cli c"), 0, "convert check\n" },
  { "options", COMPLETE ("quadflip-cli stress --t"), 0, "--timeout --tests\n" },
  { "option-with-letter", COMPLETE ("quadflip-cli solve --o"), 0, "--output\n" },
  { "value-after-equals", COMPLETE ("quadflip-cli render --view = o"), 0, "overlay\n" },
  { "values-from-help", COMPLETE ("quadflip-cli package --format ''"), 0, "kattis testlib\n" },
  { "values-or-file", COMPLETE ("quadflip-cli solve --goal ''"), 0, "white black same\n" },
  { "number", COMPLETE ("quadflip-cli generate --size ''"), 0, "\n" },
  { "option-after-switch", COMPLETE ("quadflip-cli solve --json --wr"), 0, "--wrap\n" },
  { "kinds-of-the-puzzle", COMPLETE ("quadflip-cli generate --puzzle slikar --kind s"), 0,
    "sparse\n" },
  { "kinds-of-both", COMPLETE ("quadflip-cli generate --kind so"), 0, "solvable\n" },
  { "program", COMPLETE ("quadflip-cli stress -- unrul"), 0, "unruly*" },
  { "options-of-the-program", COMPLETE ("quadflip-cli stress -- unruly --t"), 0, "\n" },
  { "window", COMPLETE ("quadflip --puzzle f"), 0, "fliptile\n" },
  { "manual-has-every-option", SAME_OPTIONS_AS ("data/man/quadflip-cli.1.in") },
  { "reference-has-every-option", SAME_OPTIONS_AS ("docs/commands.md") },
  /* scripts/run tells a command from a file to open by this. */
  { "each-command-has-its-source", "for c in " COMMANDS "; do test -f '" QF_TEST_SOURCE_ROOT
                                   "/src/cli/commands/'qf-$c-command.c || echo $c; done" },
};

int
main (int argc, char **argv)
{
  qf_test_shell_init (&argc, &argv);
  qf_test_add_shell_cases ("/cli/completion", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
