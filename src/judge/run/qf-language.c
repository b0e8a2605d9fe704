#include "qf-language.h"

#include <stdio.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SANITIZERS                                                                                 \
  "-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,bounds-strict "                     \
  "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

/* A public class must be in a file of its name, whatever the pupil's file is called. And javac
 * refuses a byte order mark, and a comment in another encoding. */
static char *
prepare_java (GString *text)
{
  gsize start = g_str_has_prefix (text->str, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  g_autofree char *valid = g_utf8_make_valid (text->str + start, (gssize) (text->len - start));
  g_autoptr (GRegex) public_class = g_regex_new ("(?://[^\\n]*+|/\\*.*?\\*/)(*SKIP)(*FAIL)"
                                                 "|\\bpublic\\s+(?:final\\s+)?class\\s+(\\w+)",
                                                 G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_string_assign (text, valid);
  if (!g_regex_match (public_class, valid, 0, &match))
    return NULL;
  return g_match_info_expand_references (match, "\\1.java", NULL);
}

/* A class file spells out the names and types of its methods, each after its length. */
static gboolean
has_java_main (const char *path)
{
  static const char name[] = "\0\4main", type[] = "([Ljava/lang/String;)V";
  g_autofree char *code = NULL;
  gsize size;

  return g_file_get_contents (path, &code, &size, NULL) &&
         memmem (code, size, name, sizeof name - 1) != NULL &&
         memmem (code, size, type, sizeof type - 1) != NULL;
}

/* The folders inside are packages. Of several classes, the first by name is taken. */
static char *
find_java_main (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  char *best = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *inner = find_java_main (path);
      g_autofree char *found = inner != NULL ? g_strconcat (name, ".", inner, NULL) : NULL;

      if (found == NULL && g_str_has_suffix (name, ".class") && has_java_main (path))
        found = g_strndup (name, strlen (name) - strlen (".class"));
      if (found != NULL && (best == NULL || strcmp (found, best) < 0))
        {
          g_free (best);
          best = g_steal_pointer (&found);
        }
    }
  return best;
}

/* Go passes over files with names such as “_a.go”, “a_test.go” and “a_windows.go”. */
static char *
prepare_go (GString *text)
{
  return g_strdup ("main.go");
}

const QfLanguage qf_languages[] = {
  { "C", ".c", "gcc -O2 -DONLINE_JUDGE -iquote {home} -o program {source} -lm", SANITIZERS,
    "{built}/program" },
  { "C++", ".cpp .cc", "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -iquote {home} -o program {source}",
    SANITIZERS, "{built}/program" },
  { "Python", ".py", "python3 -I -m py_compile {source}", NULL, "python3 {built}/{source}" },
  /* A heap that starts small grows only as the program needs, so its size says something. */
  { "Java", ".java", "javac -encoding UTF-8 -d . {source}", NULL,
    "java -Xss256m -Xms8m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp {built} "
    "{entry}",
    prepare_java, find_java_main },
  { "Pascal", ".pas", "fpc -O2 -Sgic -l- -v0 -ve -dONLINE_JUDGE -oprogram {source}", NULL,
    "{built}/program" },
  { "Rust", ".rs", "rustc -O --edition 2021 --cfg ONLINE_JUDGE --crate-name program {source}", NULL,
    "{built}/program" },
  { "Go", ".go", "go build -o program {source}", NULL, "{built}/program", prepare_go },
  { NULL },
};

const QfLanguage *
qf_language_for_name (const char *name)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *suffix = g_ascii_strdown (dot != NULL ? dot : "", -1);

  for (const QfLanguage *language = qf_languages; language->name != NULL; language++)
    {
      g_auto (GStrv) suffixes = g_strsplit (language->suffixes, " ", -1);

      if (g_strv_contains ((const char *const *) suffixes, suffix))
        return language;
    }
  return NULL;
}

const QfLanguage *
qf_language_for_file (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) || qf_file_is_program (path))
    return NULL;
  return qf_language_for_name (path);
}

gboolean
qf_file_is_program (const char *path)
{
  char start[5] = "";
  gboolean understood;
  FILE *file;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) || !g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
    return FALSE;
  file = fopen (path, "re");
  if (file == NULL)
    return TRUE;

  understood = fgets (start, sizeof start, file) != NULL &&
               (g_str_has_prefix (start, "#!") || g_str_equal (start, "\177ELF"));
  fclose (file);
  return understood;
}
