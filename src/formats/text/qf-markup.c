#include "qf-markup.h"

#include <string.h>

#define MAX_RULER_BYTES 100000
#define MAX_COMMAND_BYTES 4096
#define LATEX_SEARCH_BYTES 16384

#define RULER_CHARS "|+-=: \t"

#define LATEX_PATTERN                                                                              \
  "\\\\begin\\{\\w+\\*?\\}(?:\\{[lcr| ]*\\})?" /* including an array's column specification */     \
  "|\\\\end\\{\\w+\\*?\\}[.,]?"                                                                    \
  "|\\\\(?:left|right)[][()|.]"                                                                    \
  "|\\\\\\\\(?:\\[[0-9.]+[a-z]{2}\\])?" /* a row end, with optional spacing */                     \
  "|\\\\(?:hline|cr)(?![a-z])"                                                                     \
  "|\\\\[][()]|\\$"

static GRegex *
get_latex_regex (void)
{
  static GRegex *regex;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (LATEX_PATTERN, G_REGEX_RAW, 0, NULL));
  return regex;
}

static QfRuler
classify_line (const char *line)
{
  gboolean has_pipe = strchr (line, '|') != NULL;
  gboolean has_run = strstr (line, "--") != NULL || strstr (line, "==") != NULL;

  if (line[strspn (line, RULER_CHARS)] != '\0' || strpbrk (line, "-=") == NULL)
    return QF_RULER_NONE;
  if (!has_pipe)
    return has_run && strchr (line, '+') != NULL ? QF_RULER_CERTAIN : QF_RULER_NONE;
  return has_run || strpbrk (line, "+:") != NULL ? QF_RULER_CERTAIN : QF_RULER_OR_HOLES;
}

QfRuler
qf_markup_peek_ruler (QfInput *input)
{
  g_autofree char *line = NULL;
  gsize length = 0;

  for (; qf_input_fill (input, length + 1) > length; length++)
    {
      char c = input->next[length];

      if (c == '\n' || c == '\r')
        break;
      if (c == '\0' || strchr (RULER_CHARS, c) == NULL || length == MAX_RULER_BYTES)
        return QF_RULER_NONE;
    }
  line = g_strndup ((const char *) input->next, length);
  return classify_line (line);
}

/* Other grids use $, & or a backslash as symbols, so one such character does not prove that the
 * text is LaTeX. */
static gboolean
is_latex (const char *text)
{
  return strstr (text, "\\begin{") != NULL ||
         (strchr (text, '&') != NULL && strstr (text, "\\\\") != NULL);
}

gboolean
qf_markup_has_latex (QfInput *input)
{
  g_autofree char *text = qf_input_peek_text (input, LATEX_SEARCH_BYTES);

  return is_latex (text);
}

gboolean
qf_markup_skip_latex (QfInput *input)
{
  g_autofree char *text = qf_input_peek_text (input, MAX_COMMAND_BYTES);
  g_autoptr (GMatchInfo) match = NULL;
  int end;

  if (!g_regex_match (get_latex_regex (), text, G_REGEX_MATCH_ANCHORED, &match))
    return FALSE;

  g_match_info_fetch_pos (match, 0, NULL, &end);
  input->next += end;
  return TRUE;
}

static char *
strip_latex (const char *text)
{
  /* A command that ends a line must not add a blank line, which would separate two boards. */
  char *plain = g_regex_replace_literal (get_latex_regex (), text, -1, 0, "\r", 0, NULL);

  return g_strdelimit (plain, "&", ' ');
}

char *
qf_markup_strip (const char *text)
{
  g_auto (GStrv) lines = NULL;
  GString *plain;

  if (is_latex (text))
    return strip_latex (text);
  /* Without a table, a line such as +-- is a row in the symbols - and +. */
  if (strchr (text, '|') == NULL)
    return g_strdup (text);

  plain = g_string_new (NULL);
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (classify_line (g_strchomp (*line)) == QF_RULER_NONE)
      g_string_append_printf (plain, "%s\n", *line);
  return g_string_free (plain, FALSE);
}
