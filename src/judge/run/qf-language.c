#include "qf-language.h"

#include <stdio.h>
#include <unistd.h>

#include "qf-java.h"

#define SANITIZERS                                                                                 \
  "-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,bounds-strict "                     \
  "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
#define ELF_MAGIC "\177ELF"

const QfLanguage qf_language_c = {
  .name = "C",
  .suffixes = ".c",
  .tool = "gcc",
  .flags = "-O2 -DONLINE_JUDGE",
  .build = "-iquote {home} -o program {source} -lm",
  .run = "{built}/program",
  .empty_program = "int main (void) { return 0; }",
  .sanitize = SANITIZERS,
  .has_headers = TRUE,
};

const QfLanguage qf_language_cpp = {
  .name = "C++",
  .suffixes = ".cpp .cc .cxx .c++ .cp",
  .tool = "g++",
  .flags = "-O2 -std=gnu++20 -DONLINE_JUDGE",
  .build = "-iquote {home} -o program {source}",
  .run = "{built}/program",
  .empty_program = "int main () {}",
  .sanitize = SANITIZERS,
  .has_headers = TRUE,
};

const QfLanguage qf_language_python = {
  .name = "Python",
  .suffixes = ".py",
  .tool = "python3",
  .flags = "-I",
  .build = "-m py_compile {source}",
  .run = "{tool} {built}/{source}",
  .empty_program = "",
  .locate = "-I -c s=__import__('sys');print(s.executable,s.base_prefix,s.prefix,sep='\\n')",
  .located_tool = "",
  .config_files = "/etc/python3*",
};

const QfLanguage qf_language_java = {
  .name = "Java",
  .suffixes = ".java",
  .tool = "javac",
  .flags = "-J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8",
  .build = "-d . {source}",
  .run = "{tools}/java -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp {built} "
         "{entry}",
  .empty_program = "class Main {}",
  .config_files = "/etc/java*",
  .has_heap_limit = TRUE,
  .prepare = qf_java_prepare,
  .find_entry = qf_java_find_main,
};

static const QfLanguage pascal = {
  .name = "Pascal",
  .suffixes = ".pas",
  .tool = "fpc",
  .flags = "-O2 -Sgic -l- -v0 -ve -dONLINE_JUDGE",
  .build = "-oprogram {source}",
  .run = "{built}/program",
  .empty_program = "begin end.",
  .config_files = "/etc/fpc*.cfg",
};

static const QfLanguage rust = {
  .name = "Rust",
  .suffixes = ".rs",
  .tool = "rustc",
  .flags = "-O --edition 2021 --cfg ONLINE_JUDGE",
  .build = "--crate-name program {source}",
  .run = "{built}/program",
  .empty_program = "fn main() {}",
  .locate = "--print sysroot",
  .located_tool = "/bin/rustc",
};

/* Go skips files with names such as “_a.go”, “a_test.go” and “a_windows.go”. */
static char *
prepare_go (GString *text)
{
  return g_strdup ("main.go");
}

static const QfLanguage go = {
  .name = "Go",
  .suffixes = ".go",
  .tool = "go",
  .flags = "build",
  .build = "-o program {source}",
  .run = "{built}/program",
  .empty_program = "package main; func main() {}",
  .locate = "env GOROOT",
  .located_tool = "/bin/go",
  .cache_variable = "GOCACHE",
  .prepare = prepare_go,
};

const QfLanguage *
qf_language_for_name (const char *name)
{
  static const QfLanguage *const languages[] = {
    &qf_language_c, &qf_language_cpp, &qf_language_python, &qf_language_java, &pascal, &rust, &go,
  };
  const char *dot = strrchr (name, '.');
  g_autofree char *suffix = g_ascii_strdown (dot != NULL ? dot : "", -1);

  /* As in gcc, “.C” is the only case-sensitive suffix. */
  if (g_strcmp0 (dot, ".C") == 0)
    return &qf_language_cpp;
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_auto (GStrv) suffixes = g_strsplit (languages[i]->suffixes, " ", -1);

      if (g_strv_contains ((const char *const *) suffixes, suffix))
        return languages[i];
    }
  return NULL;
}

static gboolean
starts_with (const char *path, const char *magic)
{
  FILE *file = fopen (path, "re");
  char start[sizeof ELF_MAGIC] = "";
  gboolean matches;

  if (file == NULL)
    return FALSE;
  matches = fgets (start, sizeof start, file) != NULL && g_str_has_prefix (start, magic);
  fclose (file);
  return matches;
}

const QfLanguage *
qf_language_for_file (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) || starts_with (path, ELF_MAGIC))
    return NULL;
  return qf_language_for_name (path);
}

gboolean
qf_file_is_program (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
         g_file_test (path, G_FILE_TEST_IS_EXECUTABLE) &&
         (starts_with (path, ELF_MAGIC) || starts_with (path, "#!") || access (path, R_OK) != 0);
}
