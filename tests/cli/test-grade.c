#include "qf-test-shell.h"

#define GRADE "quadflip-cli grade --puzzle fliptile --timeout 60 "
#define HEADER "program,verdict,passed,total,seconds,megabytes,first_failure\n"
/* “pupil NAME COMMAND” hands in a script. */
#define CLASS                                                                                      \
  "mkdir -p c/late t; cp fliptile.in t/1.in; cp impossible.in t/2.in\n"                            \
  "pupil() { printf '#!/bin/sh\\nexec %s\\n' \"$2\" >\"$1\"; chmod +x \"./$1\"; }\n"

static const QfShellCase cases[] = {
  { "class",
    CLASS "pupil c/ann fliptile; pupil c/late/bo 'fliptile never-impossible'\n"
          "pupil c/cy 'unruly hog fliptile'; pupil c/di 'unruly flood'; pupil c/ed 'unruly fail'\n"
          "pupil c/flo 'unruly guess'; echo 'int main(' >c/gus.c; echo notes >c/notes.txt\n"
          "pupil c/.hidden fliptile; " GRADE "c --tests t c/ann",
    0,
    HEADER "c/ann,AC,2,2,?.???,*.?,\nc/cy,MLE,0,2,*,1.in\nc/di,WA,0,2,*,1.in\nc/ed,RE,0,2,*,1.in\n"
           "c/flo,WA,0,2,*,1.in\nc/gus.c,CE,0,2,0.000,0.0,\nc/late/bo,WA,1,2,*,2.in\n" },
  { "standard-tests", CLASS "pupil a 'fliptile mirrored'; " GRADE "-o g.csv fliptile a; cat g.csv",
    0, HEADER "a,WA,2?,31,*,1x2-tied\nfliptile,AC,31,31,*,\n" },
  { "dropped-after-three-timeouts",
    CLASS "pupil a 'unruly hang'; : >$QF_TEST_LOCK; " GRADE "--timeout 0.2 a\n"
          "test $(wc -c <$QF_TEST_LOCK) -le 3",
    0, HEADER "a,TLE,0,31,*,sample\n" },
  { "no-memory-limit", CLASS "pupil a 'unruly hog fliptile'; " GRADE "--tests t --memory 0 a", 0,
    HEADER "a,AC,2,2,*,8?.?,\n" },
  { "files", CLASS "pupil a 'unruly files fliptile'; " GRADE "--tests t --files task a", 0,
    HEADER "a,AC,2,2,*" },
  { "leaves-no-litter",
    CLASS "pupil a 'touch litter'; mkdir tmp; TMPDIR=tmp " GRADE "--tests t a >g.csv; rmdir tmp; "
          "test ! -e litter" },
  { "names-stay-text",
    CLASS "pupil '=1+1' fliptile; pupil '@a,\"b\"' fliptile; " GRADE "--tests t -- =1+1 @*", 0,
    HEADER "'=1+1,AC,*\n\"'@a,\"\"b\"\"\",AC,*" },
  { "cannot-start", GRADE "slikar.in", 0, HEADER "slikar.in,CE,0,31,*", "*not an executable*" },
  { "interrupted",
    CLASS "pupil a 'unruly hang'; : >$QF_TEST_LOCK; " GRADE "-o g.csv a &\n"
          "until test -s $QF_TEST_LOCK; do sleep 0.02; done; kill $!; wait $! 2>said; echo $?; "
          "test ! -e g.csv",
    0, "143\n" },
  { "missing", GRADE "none.cpp", 2, NULL, "*none.cpp: No such*" },
  { "empty-folder", CLASS GRADE "c", 2, NULL, "*c holds no sources*" },
  { "bad-test", CLASS "echo 2 2 1 >t/3.in; " GRADE "--tests t fliptile", 1, NULL, "*t/3.in: *" },
  { "no-puzzle", "quadflip-cli grade fliptile", 2, NULL, "*--puzzle*" },
};

int
main (int argc, char **argv)
{
  qf_test_shell_init (&argc, &argv);
  qf_test_add_shell_cases ("/cli/grade", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
