#include "qf-templates.h"

#include "qf-templates-resources.h"

char *
qf_template_dup (const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat ("/templates/", folder, "/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (qf_templates_get_resource (), path, 0, NULL);

  /* A GResource's data is always NUL-terminated. */
  return bytes != NULL ? g_strdup (g_bytes_get_data (bytes, NULL)) : NULL;
}

static gboolean
paste_header (const GMatchInfo *match, GString *source, gpointer format)
{
  g_autofree char *name = g_match_info_fetch (match, 1);
  g_autofree char *header = qf_template_dup_source (format, name, format);

  if (header == NULL)
    header = qf_template_dup_source ("common", name, format);
  g_string_append (source, header);
  return FALSE;
}

char *
qf_template_dup_source (const char *folder, const char *name, const char *format)
{
  g_autoptr (GRegex) include = g_regex_new ("^#include \"(.*)\"\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *source = qf_template_dup (folder, name);

  if (source == NULL)
    return NULL;
  return g_regex_replace_eval (include, source, -1, 0, 0, paste_header, (gpointer) format, NULL);
}

/* The only Markdown that the statements use. Their formulas are already LaTeX. */
static const struct
{
  const char *markdown, *latex;
} markup[] = {
  { "^# (.*)", "\\\\problemname{\\1}" },
  { "^## (.*)", "\\\\section*{\\1}" },
  { "`(.*?)`", "\\\\texttt{\\1}" },
};

char *
qf_template_dup_latex (const char *folder)
{
  char *text = qf_template_dup (folder, "statement.md");

  for (gsize i = 0; i < G_N_ELEMENTS (markup); i++)
    {
      g_autoptr (GRegex) pattern = g_regex_new (markup[i].markdown, G_REGEX_MULTILINE, 0, NULL);
      g_autofree char *before = text;

      text = g_regex_replace (pattern, before, -1, 0, markup[i].latex, 0, NULL);
    }
  return text;
}
