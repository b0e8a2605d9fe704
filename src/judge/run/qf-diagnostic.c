#include "qf-diagnostic.h"

#include <glib/gi18n-lib.h>

#include "qf-excerpt.h"

#define MAX_COLUMNS 160

/* The first pattern that matches wins. Group 1 is the sanitizer's finding. */
static const char *const report_patterns[] = {
  "^.*: runtime error: (.*)",
  "^.*: (Assertion .* failed)\\.\\n(?:.*\\n){0,3}.*AddressSanitizer",
  "^.*ERROR: AddressSanitizer: ((?:attempting )?[\\w-]+)",
  NULL,
};

/* Group 1 is the line number, and NAME stands for the source's name. */
static const char *const line_patterns[] = {
  "(?s).*\"NAME\", line (\\d+)", /* Python names the innermost call last */
  "\\bNAME[:(](\\d+)[:,\\d)]* (?i:fatal )?(?i:error|fatal)", /* a compiler's error, not a warning */
  "^error.*\\n *--> NAME:(\\d+)",                            /* an error from rustc */
  "NAME:(\\d+)",
  NULL,
};

/* Returns group 1 of the first pattern that matches @text, which need not be UTF-8. */
static char *
find_first (const char *const *patterns, const char *name, const char *text, gsize size,
            gsize *offset)
{
  g_autofree char *escaped = g_regex_escape_string (name, -1);

  for (; *patterns != NULL; patterns++)
    {
      g_autoptr (GString) pattern = g_string_new (*patterns);
      g_autoptr (GRegex) regex = NULL;
      g_autoptr (GMatchInfo) match = NULL;
      int start;

      g_string_replace (pattern, "NAME", escaped, 0);
      regex = g_regex_new (pattern->str, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
      if (!g_regex_match_full (regex, text, (gssize) size, 0, 0, &match, NULL))
        continue;

      g_match_info_fetch_pos (match, 0, &start, NULL);
      *offset = start;
      return g_match_info_fetch (match, 1);
    }
  return NULL;
}

static char *
make_readable (const char *line)
{
  g_autoptr (GBytes) bytes = g_bytes_new (line, strlen (line));

  return g_strstrip (qf_excerpt (bytes, 1, MAX_COLUMNS));
}

static char *
read_line (const char *source, int number)
{
  g_autofree char *text = NULL;
  char *rest, *line = NULL;

  if (!g_file_get_contents (source, &text, NULL, NULL))
    return NULL;
  for (rest = text; number > 0 && rest != NULL; number--)
    line = strsep (&rest, "\n");
  return number == 0 && line != NULL ? make_readable (line) : NULL;
}

void
qf_diagnostic_init (QfDiagnostic *self, GBytes *errors, const char *source)
{
  gsize size, unused;
  const char *text = g_bytes_get_data (errors, &size);
  g_autofree char *name = g_path_get_basename (source);
  g_autofree char *report = NULL;
  g_autofree char *number = NULL;

  *self = (QfDiagnostic){ 0 };
  if (size == 0)
    return;

  report = find_first (report_patterns, name, text, size, &self->offset);
  if (report != NULL)
    self->report = make_readable (report);

  number = find_first (line_patterns, name, text + self->offset, size - self->offset, &unused);
  if (number != NULL && strlen (number) < 9)
    self->line = (int) strtol (number, NULL, 10);
  if (self->line > 0)
    self->code = read_line (source, self->line);
}

void
qf_diagnostic_clear (QfDiagnostic *self)
{
  g_clear_pointer (&self->code, g_free);
  g_clear_pointer (&self->report, g_free);
}

char *
qf_diagnostic_extend_sentence (const QfDiagnostic *self, char *sentence)
{
  g_autofree char *first = sentence;

  if (self->line == 0)
    return g_steal_pointer (&first);
  /* Translators: a sentence that says what went wrong, and a line of the program’s source. */
  return g_strdup_printf (_ ("%s Look at line %d."), first, self->line);
}

void
qf_hide_library_frames (GString *errors)
{
  /* A stack frame names the library's source file if debugging symbols are installed, and otherwise
   * its binary. */
  g_autoptr (GRegex) frame = g_regex_new (
      "^ +#\\d+ 0x[0-9a-f]+ (in (_start|__libc_\\w+|__GI_\\w+)\\b|.*(/libc\\.so|/libc-"
      "[\\d.]+\\.so| \\.\\.?/(sysdeps|csu|nptl|stdlib|libio|stdio-common|assert)/)).*\\n",
      G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  /* Skip output that contains NUL bytes, since the result of the replacement is a C string. */
  g_autofree char *hidden = strlen (errors->str) == errors->len
                                ? g_regex_replace_literal (frame, errors->str, -1, 0, "", 0, NULL)
                                : NULL;

  if (hidden != NULL)
    g_string_assign (errors, hidden);
}
