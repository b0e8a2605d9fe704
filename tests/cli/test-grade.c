#include "qf-test-shell.h"

#define CONFINED "quadflip-cli grade --puzzle fliptile --timeout 60 "
/* For scripts that run the tests' own programs, which a confined script cannot reach. */
#define GRADE CONFINED "--unconfined "
#define HEADER "program,verdict,passed,total,seconds,megabytes,first_failure,reason\n"
/* “pupil NAME COMMAND” hands in a script. */
#define CLASS                                                                                      \
  "mkdir c t; cp fliptile.in t/1.in; cp impossible.in t/2.in\n"                                    \
  "pupil() { printf '#!/bin/sh\\nexec %s\\n' \"$2\" >\"$1\"; chmod +x \"./$1\"; }\n"
#define SOLVER "'" QF_TEST_SOURCE_ROOT "/tests/judge/programs/fliptile.c'"

static const QfShellCase cases[] = {
  { "class",
    CLASS "mkdir c/late; pupil c/ann fliptile; pupil c/late/bo 'fliptile never-impossible'\n"
          "pupil c/cy 'unruly hog fliptile'; pupil c/di 'unruly flood'; pupil c/ed 'unruly fail'\n"
          "pupil c/flo 'unruly guess'; echo 'int main(' >c/gus.c; echo notes >c/notes.txt\n"
          "pupil c/.hidden fliptile; " GRADE "c --tests t c/ann",
    0,
    HEADER "c/ann,AC,2,2,?.???,*.?,,\nc/cy,MLE,0,2,*,1.in,2 use too much memory\n"
           "c/di,WA,0,2,*,1.in,2 print too much\nc/ed,RE,0,2,*,1.in,2 end with an error\n"
           "c/flo,WA,0,2,*,1.in,*\nc/gus.c,CE,0,2,0.000,0.0,,*does not compile*\n"
           "c/late/bo,WA,1,2,*,2.in,1 should say IMPOSSIBLE\n",
    "*Skipped c/notes.txt*" },
  { "standard-tests",
    CLASS "pupil a 'fliptile first-found'; " GRADE "-o g.csv fliptile a; cat g.csv", 0,
    HEADER "a,WA,*,31,*,* too many flips\nfliptile,AC,31,31,*,\n" },
  { "dropped-after-three-timeouts", CLASS "pupil a 'unruly hang'; " GRADE "--timeout 0.1 a", 0,
    HEADER "a,TLE,0,31,*,sample,3 time out\n" },
  { "no-memory-limit", CLASS "pupil a 'unruly hog fliptile'; " GRADE "--tests t --memory 0 a", 0,
    HEADER "a,AC,2,2,*,8?.?,,\n" },
  { "files", CLASS "pupil a 'unruly files fliptile'; " GRADE "--tests t --files task a", 0,
    HEADER "a,AC,2,2,*" },
  { "leaves-no-litter",
    CLASS "pupil a 'touch litter'; mkdir tmp; TMPDIR=tmp " GRADE "--tests t a >g.csv; rmdir tmp; "
          "test ! -e litter" },
  { "other-puzzle", GRADE "slikar", 0, HEADER "slikar,*,0,31,*,It is a program for SLIKAR.\n",
    "*sample input of SLIKAR*" },
  { "names-stay-text",
    CLASS "pupil '=1+1' fliptile; pupil '@a,\"b\"' fliptile; pupil 'a;b' fliptile\n" GRADE
          "--tests t -- =1+1 @* a?b",
    0, HEADER "'=1+1,AC,*\n\"'@a,\"\"b\"\"\",AC,*\n\"a;b\",AC,*" },
  { "names-stay-different",
    CLASS
    "for n in '\\350' '\\351' '\\\\xE9'; do pupil \"$(printf \"c/$n\")\" fliptile; done\n" GRADE
    "--tests t c",
    0, HEADER "c/\\x5CxE9,AC,*\nc/\\xE8,AC,*\nc/\\xE9,AC,*" },
  { "byte-order-mark",
    CLASS "pupil é fliptile; for o in g.csv - /dev/stdout; do " GRADE
          "--tests t -o $o é >>out; done\n"
          "grep -c ^program out; cat g.csv",
    0, "2\n\uFEFF" HEADER "é,AC,*" },
  { "nothing-to-grade",
    CLASS "mkdir c/bo c/cy; pupil c/ann fliptile; : >c/cy/work.zip; : >c/di.zip\n" GRADE
          "--tests t c",
    0,
    HEADER
    "c/ann,AC,*\nc/bo,NONE,0,2,*no source*\nc/cy/work.zip,NONE,*unpack*\nc/di.zip,NONE,*unpack*",
    "*c/bo: *" },
  { "archive", ": >c.zip; " GRADE "c.zip", 2, NULL, "*unpack*" },
  { "unreadable-folder",
    CLASS "pupil c/ann fliptile; mkdir c/bo; chmod 0 c/bo; as_user=; test $(id -u) = 0 &&\n"
          "as_user='setpriv --bounding-set -dac_override,-dac_read_search'\n"
          "$as_user " GRADE "--tests t c; echo $?; chmod 700 c/bo",
    0, HEADER "c/ann,AC,*\nc/bo,ERROR,0,2,*\n1\n", "*c/bo: *" },
  { "no-compiler", "echo >a.go; cp \"$(command -v quadflip-cli)\" .; PATH=$PWD " CONFINED "a.go", 1,
    HEADER "a.go,ERROR,0,31,*", "*needs “go”*" },
  { "no-interpreter",
    CLASS "echo '#!/usr/bin/env none' >c/a; echo '#!/usr/bin/none -w' >c/b; chmod +x c/?\n" CONFINED
          "c",
    1, HEADER "c/a,ERROR,*needs “none”*\nc/b,ERROR,*needs “/usr/bin/none”*", "*" },
  { "command-outside-the-system", CLASS "pupil a fliptile; " CONFINED "--tests t a", 0,
    HEADER "a,RE,*", "*Confinement may be the cause*commands*" },
  { "links",
    CLASS "mkdir c/ann c/bo; pupil c/ann/a fliptile; ln -s a c/ann/b; ln -s ../ann/a c/bo/a\n"
          "echo secret >mine; ln -s ../../mine c/bo/b.c; ln -s ann/a c/cy\n" GRADE
          "--tests t --feedback f c; ! grep -r secret f",
    0, HEADER "c/ann/a,AC,*\nc/ann/b,AC,*\nc/bo/a,NONE,*link*\nc/bo/b.c,NONE,*link*\nc/cy,AC,*",
    "*link*" },
  { "own-headers",
    CLASS
    "mkdir -p c/ann/bits; cp " SOLVER " c/ann/bits/stdc++.h\n"
    "echo '#include \"bits/stdc++.h\"' >c/ann/a.c; echo '#include \"ann/a.c\"' >c/bo.c\n" CONFINED
    "--tests t c",
    0, HEADER "c/ann/a.c,AC,*\nc/bo.c,CE,*only the headers beside it*" },
  { "no-landlock",
    "export QUADFLIP_LANDLOCK_ABI=0; " CONFINED "fliptile; echo $?; " GRADE "fliptile", 0,
    "2\n" HEADER "fliptile,AC,*", "*no Landlock*--unconfined*" },
  { "feedback",
    CLASS "mkdir c/bo; pupil c/ann fliptile; pupil c/bo/a 'fliptile never-impossible'; echo 'x(' "
          ">c/cy.c\n" GRADE
          "--tests t --feedback f -o g.csv c; cat f/ann.txt f/bo/a.txt f/cy.c.txt",
    0,
    "ok *2 of 2 inputs passed.\n*failed *2.in*Input:*A right output:\nIMPOSSIBLE\n*cy.c:*does not "
    "compile*" },
  { "cannot-start", GRADE "slikar.in", 0, HEADER "slikar.in,CE,0,31,*", "*not an executable*" },
  { "interrupted",
    CLASS
    "pupil a fliptile; pupil b 'unruly hang'; : >$QF_TEST_LOCK; " GRADE "--jobs 1 -o g.csv a b &\n"
    "await '! flock -n $QF_TEST_LOCK true'; kill $!; wait $! 2>said; echo $?; cut -c-10 g.csv",
    0, "143\nprogram,ve\na,AC,31,31\n", "*Interrupted, with 1 of 2 graded\n" },
  { "closed-error-pipe",
    CLASS "mkdir c/bo; pupil c/ann fliptile; mkfifo p; exec 3<>p 4>p 3<&-\n"
          "(" GRADE "--tests t -o g.csv c 2>&4) 2>said; cat g.csv",
    0, HEADER "c/ann,AC,*\nc/bo,NONE,*", "*" },
  { "bad-output-is-found-first",
    CLASS "pupil a \"touch $PWD/ran\"; for o in '-o none/g.csv' '-o t' '--feedback t'; do\n" GRADE
          "$o a; echo $?; done; test ! -e ran",
    0, "1\n1\n1\n", "*none/g.csv: No such*t: Is a directory*t: The folder is not empty*" },
  { "output-is-an-input",
    CLASS "pupil c/a fliptile; for o in c/a t/1.in; do " GRADE "--tests t -o $o c; echo $?; done",
    0, "2\n2\n", "*c/a would replace*t/1.in would replace*" },
  { "missing", GRADE "none.cpp", 2, NULL, "*none.cpp: No such*" },
  { "empty-folder", CLASS GRADE "c", 2, NULL, "*c holds no sources*" },
  { "bad-test", CLASS "echo 2 2 1 >t/3.in; " GRADE "--tests t fliptile", 1, NULL, "*t/3.in: *" },
  { "no-puzzle", "quadflip-cli grade fliptile", 2, NULL, "*--puzzle*" },
};

/* Right, old-style, named-file, missing and unruly programs, graded with no flags. Afterwards,
 * every file is as it was. */
static const QfShellCase mixed_class = {
  "mixed-class",
  "mkdir c c/ann c/bo c/cy c/di c/ed; echo mine >fliptile.out; cp " SOLVER " c/ann/a.c\n"
  "insert() { sed \"s|^  read_board ();|$1&|\" " SOLVER "; }\n"
  "{ echo '#include <vector>'; echo 'using namespace std; int data[9], *p = data;'; cat " SOLVER
  "; } >c/bo/a.cpp\n"
  "insert 'freopen (\"fliptile.in\", \"r\", stdin); freopen (\"fliptile.out\", \"w\", stdout);' "
  ">c/cy/a.c\n"
  "insert \"fputs (\\\"x\\\", fopen (\\\"$PWD/c/ann/a.c\\\", \\\"w\\\"));\" >c/ed/a.c\n"
  "printf '#!/bin/sh\\nrm -f \"%s\"; echo IMPOSSIBLE\\n' \"$PWD/fliptile.out\" >c/flo; chmod +x "
  "c/flo\n"
  "sums() { find . -type f | sort | xargs cksum; }; before=$(sums)\n"
  "quadflip-cli grade --puzzle fliptile c; test \"$before\" = \"$(sums)\"",
  0,
  HEADER "c/ann/a.c,AC,31,31,*\nc/bo/a.cpp,AC,31,31,*\nc/cy/a.c,AC,31,31,*\nc/di,NONE,*\n"
         "c/ed/a.c,RE,0,31,*\nc/flo,WA,5,31,*",
  "*c/bo/a.cpp: *14*c/cy/a.c: *fliptile.in*c/di: *",
};

static const QfShellCase java_class = {
  "java",
  CLASS
  "cat >c/a.java <<E\n"
  "class Test { public static void main(String[] a) {} }\n"
  "public class Main { static int[] big = new int[8000000];\n"
  "  public static void main(String[] a) { java.util.Scanner in = new "
  "java.util.Scanner(System.in);\n"
  "    java.util.Arrays.fill(big, 1); in.next(); in.next(); System.out.println(in.next()); } }\nE\n"
  "rm t/*; echo 1 1 1 >t/1.in; quadflip-cli grade --puzzle fliptile --tests t c",
  0,
  HEADER "c/a.java,AC,1,1,*",
};

static const QfShellCase node_script = {
  "node",
  CLASS "rm t/*; echo 1 1 0 >t/1.in; pupil a 'node -p 0'; " CONFINED "--tests t --memory 0 a",
  0,
  HEADER "a,AC,1,1,*",
};

int
main (int argc, char **argv)
{
  g_autofree char *javac = g_find_program_in_path ("javac");

  qf_test_shell_init (&argc, &argv);
  qf_test_add_shell_cases ("/cli/grade", cases, G_N_ELEMENTS (cases));
  qf_test_add_shell_cases ("/cli/grade", &mixed_class, 1);
  qf_test_add_shell_cases ("/cli/grade", &java_class, javac != NULL);
  qf_test_add_shell_cases ("/cli/grade", &node_script,
                           g_file_test ("/usr/bin/node", G_FILE_TEST_EXISTS));
  return g_test_run ();
}
