#include "qf-java.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Matches a brace, “public”, or a declaration with the type's name as group 1. Comments, text
 * blocks, strings and characters are skipped. */
#define TOKEN_PATTERN                                                                              \
  "(?://[^\\n]*+|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++')"  \
  "(*SKIP)(*FAIL)|[{}]|\\bpublic\\b|\\b(?:class|interface|enum|record)\\s+([\\w$]+)"

/* The names of the top-level types in @text, in order. Sets @public_type to one of them, or NULL.
 */
static GPtrArray *
list_top_level_types (const char *text, const char **public_type)
{
  g_autoptr (GRegex) regex = g_regex_new (TOKEN_PATTERN, G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *types = g_ptr_array_new_with_free_func (g_free);
  gboolean is_public = FALSE;
  int depth = 0;

  *public_type = NULL;
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *token = g_match_info_fetch (match, 0);

      depth += (token[0] == '{') - (token[0] == '}');
      if (depth == 0 && g_match_info_get_match_count (match) > 1)
        {
          g_ptr_array_add (types, g_match_info_fetch (match, 1));
          if (is_public && *public_type == NULL)
            *public_type = types->pdata[types->len - 1];
        }
      is_public = g_str_equal (token, "public");
    }
  return types;
}

char *
qf_java_prepare (GString *text)
{
  gsize start = g_str_has_prefix (text->str, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  g_autofree char *valid = g_utf8_make_valid (text->str + start, (gssize) (text->len - start));
  const char *public_type;
  GPtrArray *types = list_top_level_types (valid, &public_type);
  char *name = public_type != NULL ? g_strconcat (public_type, ".java", NULL) : NULL;

  g_ptr_array_unref (types);
  g_string_assign (text, valid);
  return name;
}

/* A class file holds the names and types of its methods as text, each after its length. */
static gboolean
has_main (const char *path)
{
  static const char name[] = "\0\4main", type[] = "([Ljava/lang/String;)V";
  g_autofree char *code = NULL;
  gsize size;

  return g_file_get_contents (path, &code, &size, NULL) &&
         memmem (code, size, name, sizeof name - 1) != NULL &&
         memmem (code, size, type, sizeof type - 1) != NULL;
}

/* Adds the full names of the classes with a main method. Each subfolder is a package. */
static void
add_main_classes (GPtrArray *classes, const char *folder, const char *package)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *inner = g_strconcat (package, name, ".", NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        add_main_classes (classes, path, inner);
      else if (g_str_has_suffix (name, ".class") && has_main (path))
        g_ptr_array_add (classes, g_strndup (inner, strlen (inner) - strlen (".class.")));
    }
}

/* A lower rank is preferred. Nested classes come last. */
static gint64
rank_class (const char *full_name, GPtrArray *types, const char *public_type)
{
  const char *dot = strrchr (full_name, '.');
  const char *name = dot != NULL ? dot + 1 : full_name;
  guint position;

  if (g_strcmp0 (name, public_type) == 0)
    return -2;
  if (g_str_equal (name, "Main"))
    return -1;
  return g_ptr_array_find_with_equal_func (types, name, g_str_equal, &position) ? position
                                                                                : types->len;
}

char *
qf_java_find_main (const char *source)
{
  g_autofree char *folder = g_path_get_dirname (source);
  g_autoptr (GPtrArray) classes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) types = NULL;
  g_autofree char *text = NULL;
  const char *public_type, *best = NULL;
  gint64 best_rank = G_MAXINT64;

  if (!g_file_get_contents (source, &text, NULL, NULL))
    return NULL;
  types = list_top_level_types (text, &public_type);
  add_main_classes (classes, folder, "");

  for (guint i = 0; i < classes->len; i++)
    {
      gint64 rank = rank_class (classes->pdata[i], types, public_type);

      if (rank < best_rank || (rank == best_rank && g_strcmp0 (classes->pdata[i], best) < 0))
        {
          best = classes->pdata[i];
          best_rank = rank;
        }
    }
  return g_strdup (best);
}
