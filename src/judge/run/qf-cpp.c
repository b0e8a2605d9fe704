#include "qf-cpp.h"

const char *const qf_cpp_older_standards[] = { "gnu++17", "gnu++14", "gnu++11", "gnu++98", NULL };

/* Some headers declare names that programs use for their own globals, such as “y1”, “index” and
 * “time”. Such a header is included only if the source calls one of its functions. */
static const struct
{
  const char *header;
  const char *calls; /* a regular expression, or NULL to always include the header */
} c_headers[] = {
  { "cstdio" },
  { "cstdlib" },
  { "climits" },
  { "cctype" },
  { "stdint.h" },
  { "cstring", "mem(set|cpy|move|cmp|chr)|strn?(len|cpy|cmp|cat)|str(r?chr|str|tok)" },
  { "cmath", "sqrt|pow|fabs|floor|ceil|round|log(2|10)?|exp|a?(sin|cos|tan)|atan2|hypot|fmod" },
  { "ctime", "time|clock" },
  { "cassert", "assert" },
};

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_RAW, 0);
}

char *
qf_cpp_get_older_flags (const char *standard, const char *text)
{
  GString *flags = g_string_new (NULL);

  /* Only the first compile's errors are shown, so later compiles can stop at their first error. */
  g_string_printf (flags, "-Wfatal-errors -std=%s", standard);
  for (gsize i = 0; i < G_N_ELEMENTS (c_headers); i++)
    {
      g_autofree char *call = g_strconcat ("\\b(", c_headers[i].calls, ")\\s*\\(", NULL);

      if (c_headers[i].calls == NULL || matches (call, text))
        g_string_append_printf (flags, " -include %s", c_headers[i].header);
    }
  return g_string_free (flags, FALSE);
}

gboolean
qf_cpp_is_plain_mistake (const char *log, const char *code, gboolean had_c_headers)
{
  const char *start = strstr (log, "error: ");
  g_autofree char *error = start != NULL ? g_strndup (start, strcspn (start, "\n")) : g_strdup ("");

  /* Newer standards added these keywords and removed gets(). */
  if (code != NULL &&
      matches ("\\b(gets|concept|requires|char(8|16|32)_t|co_(await|return|yield)|const(eval|init|"
               "expr)|decltype|noexcept|nullptr|align(as|of)|static_assert|thread_local)\\b",
               code))
    return FALSE;
  /* C++20 refuses a constructor that is declared as “Queue<T> ()”. */
  if (code != NULL && matches ("\\w\\s*<[\\w\\s,]+>\\s*\\(", code) &&
      matches ("^error: expected (unqualified-id|\\S*\\)\\S*) before", error))
    return FALSE;
  return matches ("^error: (expected |stray |missing terminating|ld returned|lvalue required|"
                  "a function-definition)|without a previous|has no member named|No such file|"
                  "Permission denied",
                  error) ||
         (had_c_headers &&
          matches ("was not declared|does not name a type|is not a member of", error));
}

gboolean
qf_cpp_starts_with_all_headers (const char *text)
{
  return matches ("(?s)^(\xEF\xBB\xBF)?(?:\\s++|//[^\\n]*+|(?>/\\*.*?\\*/))*+"
                  "#\\s*include\\s*[<\"]bits/stdc\\+\\+\\.h[>\"]",
                  text);
}
