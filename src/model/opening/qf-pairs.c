#include "qf-pairs.h"

#include "qf-language.h"

/* Returns where @extension starts in @name, or NULL. Only a test's number may follow it. */
static const char *
find_extension (const char *name, const char *extension)
{
  gsize length = strlen (extension);

  for (const char *dot = strchr (name, '.'); dot != NULL; dot = strchr (dot + 1, '.'))
    {
      const char *rest, *digits;

      if (g_ascii_strncasecmp (dot + 1, extension, length) != 0)
        continue;

      rest = dot + 1 + length;
      if (*rest == '\0')
        return dot + 1;

      digits = rest + (*rest == '.');
      rest = digits + strspn (digits, "0123456789");
      if (rest > digits && rest[g_ascii_isalpha (*rest) ? 1 : 0] == '\0')
        return dot + 1;
    }
  return NULL;
}

/* Returns NULL unless @file has the extension @from. An upper-case name stays upper-case. */
static GFile *
replace_extension (GFile *file, const char *from, const char *to)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *old = name != NULL ? find_extension (name, from) : NULL;
  g_autoptr (GFile) folder = old != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *new = NULL;
  g_autofree char *new_name = NULL;

  if (folder == NULL)
    return NULL;

  new = g_ascii_isupper (*old) ? g_ascii_strup (to, -1) : g_strdup (to);
  new_name = g_strdup_printf ("%.*s%s%s", (int) (old - name), name, new, old + strlen (from));
  return g_file_get_child (folder, new_name);
}

gboolean
qf_file_is_named_input (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL && find_extension (name, "in") != NULL;
}

gboolean
qf_file_is_named_output (GFile *file)
{
  g_autoptr (GFile) input = qf_get_paired_input (file);

  return input != NULL;
}

GFile *
qf_get_paired_input (GFile *output)
{
  GFile *input = replace_extension (output, "out", "in");

  return input != NULL ? input : replace_extension (output, "ans", "in");
}

gboolean
qf_file_is_regular (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

GFile *
qf_find_paired_input (GFile *output)
{
  g_autoptr (GFile) input = qf_get_paired_input (output);

  return input != NULL && qf_file_is_regular (input) ? g_steal_pointer (&input) : NULL;
}

void
qf_find_paired_outputs (GFile *input, GPtrArray *files)
{
  static const char *const extensions[] = { "out", "ans" };

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    {
      g_autoptr (GFile) output = replace_extension (input, "in", extensions[i]);

      if (output != NULL && qf_file_is_regular (output) &&
          !(g_file_is_native (output) && qf_file_is_program (g_file_peek_path (output))))
        g_ptr_array_add (files, g_steal_pointer (&output));
    }
}
