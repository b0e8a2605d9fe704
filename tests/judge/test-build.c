#include <glib/gstdio.h>
#include <sys/stat.h>

#include "qf-attempt.h"
#include "qf-build.h"
#include "qf-cpp.h"
#include "qf-excerpt.h"
#include "qf-header-cache.h"
#include "qf-test.h"

#define PATIENT 100.0

/* Each source solves a board of one tile that is white, and fails on a black one. */
typedef struct
{
  const char *name;
  const char *text;
  int crash_line; /* 0 where the language does not tell it */
} Source;

static const Source sources[] = {
  { "-a b.c", "#include <stdio.h>\n"
              "int main(void) { volatile char deep[50 << 20]; int x; scanf(\"%*d%*d%d\", &x);\n"
              "  deep[0] = ONLINE_JUDGE; puts(\"0\"); return x * deep[0]; }\n" },
  { "a.cpp", "#include <cstdio>\n"
             "int main() { int x; std::scanf(\"%*d%*d%d\", &x);\n"
             "  if (x) throw x; std::puts(\"0\"); }\n" },
  { "a.py",
    "def solve(tile: int) -> int:\n"
    "    return [0][tile]\n"
    "print(solve(int(open(0).read().split()[2])))\n",
    2 },
  { "pupil 7.java",
    "\xEF\xBB\xBFpackage school; /* \xB9\xD8 public class Old */\n"
    "public class Main { public static void main(String[] a) throws Exception {\n"
    "  System.out.println((new int[1])[System.in.readAllBytes()[4] - 48]); } }\n",
    3 },
  { "a b.pas", "var r, c, x: integer;\n"
               "begin read(r, c, x);\n"
               "  writeln(0); halt(x) end.\n" },
  { "a b.rs",
    "fn main() {\n"
    "  let text = std::io::read_to_string(std::io::stdin()).unwrap();\n"
    "  println!(\"{}\", vec![0][text.as_bytes()[4] as usize - 48]); }\n",
    3 },
  { "a_test.go",
    "package main; import \"fmt\"\n"
    "func main() { var r, c, x int; fmt.Scan(&r, &c, &x)\n"
    "  fmt.Println([]int{0}[x]) }\n",
    3 },
};

/* Sources that a fair judge accepts. Each prints the answer for a board of one white tile. */
typedef struct
{
  const char *case_name;
  const char *name;
  const char *text;
  const char *build_note, *files_note; /* words in them, or NULL for no note */
  const char *verdict;                 /* NULL for AC */
} FairCase;

#define JAVA_MAIN "public static void main(String[] a) "
#define JAVA_ANSWER "System.out.println(0); "

static const FairCase fair_cases[] = {
  { "global-data", "a.cpp",
    "#include <string>\nusing namespace std; int data;\n"
    "int main() { printf(\"%d\", data); }",
    "gnu++14" },
  { "global-end", "a.cpp",
    "#include <string>\nusing namespace std; int end, y1, index;\n"
    "int main() { printf(\"%d\", end + y1 + index); }",
    "gnu++98" },
  { "gets", "a.cpp", "#include <cstdio>\nchar s[99];\nint main() { gets(s); puts(\"0\"); }",
    "gnu++11" },
  { "read-into-pointer", "a.cpp",
    "#include <istream>\nchar s[99];\n"
    "void f(std::istream &in) { in >> s + 1; }\nint main() { puts(\"0\"); }",
    "gnu++17" },
  { "no-headers", "a.cpp", "char s[2];\nint main() { memcpy(s, \"0\", 2 + sqrt(0.)); puts(s); }",
    "gnu++17" },
  { "new-keyword", "a.cpp", "int requires;\nint main() { printf(\"%d\", requires); }", "gnu++17" },
  { "cxx", "a.cxx", "#include <cstdio>\nint main() { std::puts(\"0\"); }" },
  { "c-plus-plus", "a.C++", "#include <cstdio>\nint main() { std::puts(\"0\"); }" },
  { "capital-c", "a.C", "#include <cstdio>\nint main() { std::puts(\"0\"); }" },
  { "capital-c-in-c", "A.C",
    "#include <stdio.h>\nint main() { int class = 0; printf(\"%d\", class); }" },
  { "crlf", "a.py", "#!/usr/bin/env python3\r\nprint(0)\r\n" },
  { "foreign-interpreter", "a.py", "#!C:\\Python\\python.exe\nprint(0)\n" },
  { "file-in", "a.py", "print(open('fliptile.in').read()[4])", NULL, "reads the file" },
  { "file-out", "a.py", "print('debug'); open('fliptile.out', 'w').write('0')", NULL,
    "writes the file" },
  { "files", "a.c",
    "#include <stdio.h>\nint main() { freopen(\"fliptile.in\", \"r\", stdin); getchar();\n"
    "freopen(\"fliptile.out\", \"w\", stdout); puts(\"0\"); }",
    NULL, "uses the files" },
  { "empty-file-out", "a.py", "open('fliptile.out', 'w'); print(0)" },
  { "java-whole-heap", "a.java",
    "class A { " JAVA_MAIN "{ int[] x = new int[16 << 20]; " JAVA_ANSWER "} }" },
  { "java-many-arrays", "a.java",
    "class A { " JAVA_MAIN "{ int[][] x = new int[60][1 << 18]; " JAVA_ANSWER "} }" },
  { "java-out-of-heap", "a.java",
    "class A { " JAVA_MAIN "{ new Thread(() -> { int[] x = new int[20 << 20]; }).start(); } }",
    .verdict = "MLE" },
  { "java-second-main", "a.java",
    "class Aid { " JAVA_MAIN "{} }\npublic class Z { " JAVA_MAIN "{ " JAVA_ANSWER "} }" },
  { "java-nested-public", "a.java",
    "class Z { char c = '}'; String s = \"} public class S\"; public class Node {}\n"
    "static class Aid { " JAVA_MAIN "{} } " JAVA_MAIN "{ " JAVA_ANSWER "} }\nclass B { " JAVA_MAIN
    "{} }" },
  /* The current folder holds a file named “Main”. */
  { "java-named-like-file", "a.java",
    "class A { " JAVA_MAIN "{} }\nclass Main { " JAVA_MAIN "{ " JAVA_ANSWER "} }" },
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
  QfProgram program = qf_build_get_program (
      build, &(QfProgram){ NULL, PATIENT, .megabytes = 64, .optional_files = "fliptile" });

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

static gboolean
skip_without_tool (const char *name)
{
  g_autoptr (GError) error = NULL;

  if (qf_toolchain_find (qf_language_for_name (name), NULL, &error) == NULL)
    g_test_skip (error->message);
  return error != NULL;
}

static void
test_language (gconstpointer data)
{
  const Source *source = data;
  g_autofree char *spoilt = g_strconcat (source->text, ") (\n", NULL);
  g_autoptr (QfBuild) build = NULL;
  g_autoptr (QfBuild) broken = NULL;
  g_autoptr (QfAttempt) right = NULL;
  g_autoptr (QfAttempt) crash = NULL;

  if (skip_without_tool (source->name))
    return;

  qf_test_empty_home ();
  build = build_text (source->name, source->text, FALSE);
  right = run (build, "0");
  crash = run (build, "1");
  g_assert_cmpstr (qf_fault_get_code (right->fault), ==, "AC");
  g_assert_cmpstr (qf_fault_get_code (crash->fault), ==, "RE");
  g_assert_cmpint (crash->diagnostic.line, ==, source->crash_line);
  g_assert_cmpstr (right->run->denial_note, ==, NULL);
  g_assert_cmpstr (crash->run->denial_note, ==, NULL);
  g_assert_true (qf_build_is_current (build));
  assert_only_file (source->name);

  /* Pascal reads no further than “end.” */
  broken = build_text (source->name,
                       g_str_has_suffix (source->name, ".pas") ? "\n\n\n) (\n" : spoilt, FALSE);
  g_assert_false (qf_build_is_current (build));
  g_assert_cmpstr (broken->failure, ==, "The program does not compile. Look at line 4.");
  g_assert_cmpstr (broken->diagnostic.code, ==, ") (");
}

static void
test_language_at_abi_2 (gconstpointer data)
{
  const Source *source = data;
  g_autoptr (QfBuild) build = NULL;
  g_autoptr (QfAttempt) attempt = NULL;

  if (skip_without_tool (source->name))
    return;

  g_setenv ("QUADFLIP_LANDLOCK_ABI", "2", TRUE);
  build = build_text (source->name, source->text, FALSE);
  attempt = run (build, "0");
  g_unsetenv ("QUADFLIP_LANDLOCK_ABI");
  g_assert_cmpint (attempt->fault, ==, QF_FAULT_NONE);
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
      g_autofree char *errors = qf_excerpt (attempt->run->errors, G_MAXINT, G_MAXINT);

      g_assert_nonnull (strstr (errors, " in main "));
      g_assert_false (g_regex_match_simple ("#\\d.*(libc\\.so|_start)", errors, 0, 0));
      g_assert_cmpint (attempt->fault, ==, QF_FAULT_SANITIZER);
      g_assert_cmpint (attempt->diagnostic.line, ==, 6 + i);
    }
}

static void
assert_note (const char *note, const char *words)
{
  if (words == NULL || note == NULL || strstr (note, words) == NULL)
    g_assert_cmpstr (note, ==, words);
}

static void
test_fair_case (gconstpointer data)
{
  const FairCase *fair = data;
  g_autofree char *path = write_source (fair->name, fair->text);
  g_autoptr (QfBuild) build = NULL;
  g_autoptr (QfAttempt) attempt = NULL;

  if (skip_without_tool (fair->name))
    return;

  g_free (write_source ("Main", ""));
  /* Every file on a memory stick is executable. */
  g_assert_no_errno (g_chmod (path, 0700) + g_chdir (g_get_user_data_dir ()));
  build = qf_build_new ((const char *[]){ path, NULL }, &(QfBuildOptions){ PATIENT }, NULL, NULL);
  attempt = run (build, "0");
  g_assert_no_errno (g_chdir ("/"));
  g_assert_cmpstr (qf_fault_get_code (attempt->fault), ==,
                   fair->verdict != NULL ? fair->verdict : "AC");
  assert_note (build->note, fair->build_note);
  assert_note (attempt->run->files_note, fair->files_note);
}

static void
test_typo_is_compiled_once (void)
{
  static const char *const texts[] = { "int main() { int x }", "#include <none>", "int f();",
                                       "struct { int x; } a; int y = a.y;",
                                       "int main() { else; }" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (QfBuild) build = build_text ("a.cpp", texts[i], FALSE);
      g_autofree char *log = qf_excerpt (build->log, G_MAXINT, G_MAXINT);

      g_assert_false (build->own_fault);
      g_assert_true (qf_cpp_is_plain_mistake (log, build->diagnostic.code, FALSE));
    }
  g_assert_true (qf_cpp_is_plain_mistake ("error: ‘cuot’ was not declared", "cuot << 1;", TRUE));
  /* Some versions of gcc say this of constructors that were valid until C++20. */
  g_assert_false (qf_cpp_is_plain_mistake ("error: expected unqualified-id before ‘)’ token",
                                           "Q<T>() {}", TRUE));
  g_assert_false (qf_cpp_is_plain_mistake ("error: expected ‘)’ before ‘t’", "Q<T>(T t) {}", TRUE));
}

/* Under gnu++98 the first error would be on line 1. */
static void
test_newest_standard_gives_the_error (void)
{
  g_autoptr (QfBuild) build = build_text ("a.cpp", "auto f = [] {};\nint x = f;\n", FALSE);

  g_assert_cmpint (build->diagnostic.line, ==, 2);
}

/* Builds a right C source with a PATH that holds only @script as gcc, or nothing. */
static void
assert_own_fault (const char *folder_name, const char *script, double timeout, const char *words)
{
  g_autofree char *source = write_source ("a.c", "int main() {}");
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), folder_name, NULL);
  g_autofree char *gcc = g_build_filename (folder, "gcc", NULL);
  g_autofree char *old_path = g_strdup (g_getenv ("PATH"));
  g_autoptr (QfBuild) build = NULL;

  g_assert_no_errno (g_mkdir (folder, 0700));
  if (script != NULL)
    g_assert_true (
        g_file_set_contents_full (gcc, script, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
  g_setenv ("PATH", folder, TRUE);
  build = qf_build_new ((const char *[]){ source, NULL }, &(QfBuildOptions){ timeout }, NULL, NULL);
  g_setenv ("PATH", old_path, TRUE);
  g_assert_true (build->own_fault);
  assert_note (build->failure, words);
}

static void
test_own_faults (void)
{
  assert_own_fault ("missing", NULL, PATIENT, "needs “gcc”");
  assert_own_fault ("slow", "#!/bin/sh\nsleep 300\n", 0.1, "did not finish within 0.1 s");
  assert_own_fault ("broken", "#!/bin/sh\necho no cc1; exit 1\n", PATIENT, "does not work. no cc1");
  assert_own_fault ("killed", "#!/bin/sh\nkill -9 $$\n", PATIENT, "was killed");
}

static void
test_source_cannot_fake_own_fault (void)
{
  g_autoptr (QfBuild) build = build_text ("a.c", "#error No space left on device\n", FALSE);

  g_assert_nonnull (build->failure);
  g_assert_false (build->own_fault);
}

/* Returns the path of the only finished precompiled header, or NULL if there is none. */
static char *
find_precompiled_header (void)
{
  g_autofree char *cache = g_build_filename (g_get_user_cache_dir (), "quadflip/headers", NULL);
  g_autoptr (GDir) dir = g_dir_open (cache, 0, NULL);
  const char *name = dir != NULL ? g_dir_read_name (dir) : NULL;

  if (name == NULL || g_str_has_prefix (name, QF_TEMP_FOLDER_PREFIX))
    return NULL;
  return g_build_filename (cache, name, "bits/stdc++.h.gch", NULL);
}

static void
assert_builds_and_passes (const char *path)
{
  g_autoptr (QfBuild) build = qf_build_new (
      (const char *[]){ path, NULL }, &(QfBuildOptions){ PATIENT, .precompile = TRUE }, NULL, NULL);
  g_autoptr (QfAttempt) attempt = run (build, "0");

  g_assert_cmpint (attempt->fault, ==, QF_FAULT_NONE);
  g_assert_null (build->note);
}

static void
test_precompiled_header (void)
{
  g_autofree char *path =
      write_source ("a.cpp", "// Twice, as after a pasted template\n#include <bits/stdc++.h>\n"
                             "#include <bits/stdc++.h>\nint main() { std::cout << 0; }");
  g_autofree char *header = NULL;
  GStatBuf status;

  /* The first build starts the header's compile. The second goes on without it. */
  assert_builds_and_passes (path);
  assert_builds_and_passes (path);
  qf_header_cache_wait (NULL);
  header = find_precompiled_header ();
  g_assert_nonnull (header);
  assert_builds_and_passes (path);
  g_assert_no_errno (g_stat (header, &status));

  /* Only a header that the compiler really reads is found to be damaged, and deleted. */
  g_assert_no_errno (truncate (header, status.st_size / 100));
  assert_builds_and_passes (path);
  g_assert_false (g_file_test (header, G_FILE_TEST_EXISTS));

  g_assert_false (qf_cpp_starts_with_all_headers ("#define int long\n#include <bits/stdc++.h>"));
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
      g_autofree char *old_path = g_strconcat (path, "-at-abi-2", NULL);

      g_test_add_data_func (path, &sources[i], test_language);
      g_test_add_data_func (old_path, &sources[i], test_language_at_abi_2);
    }
  g_test_add_func ("/build/sanitizers-name-the-line", test_sanitizers_name_the_line);
  for (gsize i = 0; i < G_N_ELEMENTS (fair_cases); i++)
    {
      g_autofree char *path = g_strconcat ("/build/fair/", fair_cases[i].case_name, NULL);

      g_test_add_data_func (path, &fair_cases[i], test_fair_case);
    }
  g_test_add_func ("/build/typo-is-compiled-once", test_typo_is_compiled_once);
  g_test_add_func ("/build/newest-standard-gives-the-error", test_newest_standard_gives_the_error);
  g_test_add_func ("/build/own-faults", test_own_faults);
  g_test_add_func ("/build/source-cannot-fake-own-fault", test_source_cannot_fake_own_fault);
  g_test_add_func ("/build/precompiled-header", test_precompiled_header);
  return g_test_run ();
}
