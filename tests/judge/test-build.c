#include <glib/gstdio.h>
#include <sys/stat.h>

#include "qf-attempt.h"
#include "qf-build.h"
#include "qf-test.h"

#define PATIENT 100.0

/* Each source solves a board of one tile that is white, and fails on a black one. */
typedef struct
{
  const char *name;
  const char *tool; /* without which the test is skipped; NULL if it is always there */
  const char *text;
  int crash_line; /* 0 where the language does not tell it */
} Source;

static const Source sources[] = {
  { "-a b.C", NULL,
    "#include <stdio.h>\n"
    "int main(void) { volatile char deep[50 << 20]; int x; scanf(\"%*d%*d%d\", &x);\n"
    "  deep[0] = ONLINE_JUDGE; puts(\"0\"); return x * deep[0]; }\n" },
  { "a.cpp", NULL,
    "#include <cstdio>\n"
    "int main() { int x; std::scanf(\"%*d%*d%d\", &x);\n"
    "  if (x) throw x; std::puts(\"0\"); }\n" },
  { "a.py", NULL,
    "def solve(tile: int) -> int:\n"
    "    return [0][tile]\n"
    "print(solve(int(open(0).read().split()[2])))\n",
    2 },
  { "pupil 7.java", "javac",
    "\xEF\xBB\xBFpackage school; /* \xB9\xD8 public class Old */\n"
    "public class Main { public static void main(String[] a) throws Exception {\n"
    "  System.out.println((new int[1])[System.in.readAllBytes()[4] - 48]); } }\n",
    3 },
  { "a b.pas", "fpc",
    "var r, c, x: integer;\n"
    "begin read(r, c, x);\n"
    "  writeln(0); halt(x) end.\n" },
  { "a b.rs", "rustc",
    "fn main() {\n"
    "  let text = std::io::read_to_string(std::io::stdin()).unwrap();\n"
    "  println!(\"{}\", vec![0][text.as_bytes()[4] as usize - 48]); }\n",
    3 },
  { "a_test.go", "go",
    "package main; import \"fmt\"\n"
    "func main() { var r, c, x int; fmt.Scan(&r, &c, &x)\n"
    "  fmt.Println([]int{0}[x]) }\n",
    3 },
};

static char *
write_source (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static QfBuild *
build_text (const char *name, const char *text, gboolean sanitize)
{
  g_autofree char *path = write_source (name, text);

  return qf_build_new ((const char *[]){ path, NULL }, &(QfBuildOptions){ PATIENT, sanitize }, NULL,
                       NULL);
}

static QfAttempt *
run (const QfBuild *build, const char *board)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, board);
  QfProgram program = qf_build_get_program (build, &(QfProgram){ NULL, PATIENT, .megabytes = 64 });

  g_assert_cmpstr (build->failure, ==, NULL);
  return qf_attempt_run (&program, problem, NULL, NULL, NULL);
}

static void
assert_only_file (const char *name)
{
  g_autoptr (GDir) dir = g_dir_open (g_get_user_data_dir (), 0, NULL);

  g_assert_cmpstr (g_dir_read_name (dir), ==, name);
  g_assert_null (g_dir_read_name (dir));
}

static void
test_language (gconstpointer data)
{
  const Source *source = data;
  g_autofree char *tool = source->tool != NULL ? g_find_program_in_path (source->tool) : NULL;
  g_autofree char *spoilt = g_strconcat (source->text, ") (\n", NULL);
  g_autoptr (QfBuild) build = NULL;
  g_autoptr (QfBuild) broken = NULL;
  g_autoptr (QfAttempt) right = NULL;
  g_autoptr (QfAttempt) crash = NULL;

  if (source->tool != NULL && tool == NULL)
    {
      g_test_skip_printf ("%s is not installed", source->tool);
      return;
    }

  qf_test_empty_home ();
  build = build_text (source->name, source->text, FALSE);
  right = run (build, "0");
  crash = run (build, "1");
  g_assert_cmpstr (qf_fault_get_code (right->fault), ==, "AC");
  g_assert_cmpstr (qf_fault_get_code (crash->fault), ==, "RE");
  g_assert_cmpint (crash->blame.line, ==, source->crash_line);
  g_assert_true (qf_build_is_current (build));
  assert_only_file (source->name);

  /* Pascal reads no further than “end.” */
  broken = build_text (source->name,
                       g_str_has_suffix (source->name, ".pas") ? "\n\n\n) (\n" : spoilt, FALSE);
  g_assert_false (qf_build_is_current (build));
  g_assert_cmpstr (broken->failure, ==, "The program does not compile. Look at line 4.");
  g_assert_cmpstr (broken->blame.code, ==, ") (");
}

static void
test_sanitizers_name_the_line (void)
{
  g_autoptr (QfBuild) build = build_text (
      "small.cc",
      "#include <array>\n"
      "#include <cstdio>\n"
      "int main() { int r, c, plain[2] = {}; std::scanf(\"%d%d\", &r, &c);\n"
      "  std::array<int, 2> checked = {}; int *heap = new int[2]();\n"
      "  for (int i = 0; i < 9999; i++) std::fputs(\"small.cc:1: a print\\n\", stderr);\n"
      "  if (c == 2) plain[c] = 1;\n"
      "  if (r == 2) checked[r] = 1;\n"
      "  if (c == 3) heap[c - 1] = 1;\n"
      "  std::printf(\"%d\", plain[0] + checked[0] + heap[0]); }\n",
      TRUE);
  g_autoptr (QfAttempt) leaky = run (build, "0");
  static const char *const boards[] = { "00", "0/0", "000" };

  g_assert_cmpint (leaky->fault, ==, QF_FAULT_NONE);
  for (int i = 0; i < 3; i++)
    {
      g_autoptr (QfAttempt) attempt = run (build, boards[i]);

      g_assert_cmpint (attempt->fault, ==, QF_FAULT_SANITIZER);
      g_assert_cmpint (attempt->blame.line, ==, 6 + i);
    }
}

static void
test_compiler_is_timed (void)
{
  g_autofree char *path = write_source ("waits.c", "#include \"pipe.h\"\n");
  g_autofree char *pipe = g_build_filename (g_get_user_data_dir (), "pipe.h", NULL);
  g_autoptr (QfBuild) build = NULL;

  g_assert_no_errno (mkfifo (pipe, 0600));
  build =
      qf_build_new ((const char *[]){ path, NULL }, &(QfBuildOptions){ 0.3, FALSE }, NULL, NULL);
  g_assert_cmpstr (build->failure, ==, "The compiler was still running after 0.3 s.");
  g_assert_null (build->log);
}

static void
test_what_is_a_source (void)
{
  g_autofree char *script = write_source ("script.py", "#!/bin/sh\nread size; echo 0\n");
  g_autofree char *from_stick = write_source ("stick.c", "not C\n");
  g_autoptr (QfBuild) kept = NULL;
  g_autoptr (QfBuild) compiled = NULL;
  g_autoptr (QfAttempt) attempt = NULL;

  g_assert_no_errno (g_chmod (script, 0700) + g_chmod (from_stick, 0700));
  kept = qf_build_new ((const char *[]){ script, NULL }, &(QfBuildOptions){ PATIENT, FALSE }, NULL,
                       NULL);
  compiled = qf_build_new ((const char *[]){ from_stick, NULL },
                           &(QfBuildOptions){ PATIENT, FALSE }, NULL, NULL);
  attempt = run (kept, "0");
  g_assert_cmpint (attempt->fault, ==, QF_FAULT_NONE);
  g_assert_nonnull (compiled->log);
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autofree char *path =
          g_strconcat ("/build/language/", strchr (sources[i].name, '.') + 1, NULL);

      g_test_add_data_func (path, &sources[i], test_language);
    }
  g_test_add_func ("/build/sanitizers-name-the-line", test_sanitizers_name_the_line);
  g_test_add_func ("/build/compiler-is-timed", test_compiler_is_timed);
  g_test_add_func ("/build/what-is-a-source", test_what_is_a_source);
  return g_test_run ();
}
