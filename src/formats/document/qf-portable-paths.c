#include "qf-portable-paths.h"

#define FOLDER_PREFIX "$FOLDER/"
#define HOME_PREFIX "~/"

/* Returns the rewritten path, or NULL if @path is unchanged. @folder is the document's folder, or
 * NULL if the document is not local. */
typedef char *(*RewriteFunc) (const char *path, GFile *folder);

static char *
make_portable (const char *path, GFile *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autofree char *from_home = g_file_get_relative_path (home, file);
  g_autoptr (GString) prefix = g_string_new (FOLDER_PREFIX);
  g_autoptr (GFile) ancestor = folder != NULL ? g_object_ref (folder) : NULL;

  if (!g_path_is_absolute (path))
    return NULL;

  /* A relative path through the root, or down into the home folder, would reveal the folder names
   * that must stay private. */
  while (ancestor != NULL && g_file_has_parent (ancestor, NULL) &&
         !(from_home != NULL && g_file_has_prefix (home, ancestor)))
    {
      g_autoptr (GFile) current = ancestor;
      g_autofree char *relative = g_file_get_relative_path (current, file);

      ancestor = g_file_get_parent (current);
      if (relative != NULL)
        return g_strconcat (prefix->str, relative, NULL);
      g_string_append (prefix, "../");
    }
  return from_home != NULL ? g_strconcat (HOME_PREFIX, from_home, NULL) : NULL;
}

static char *
make_local (const char *path, GFile *folder)
{
  if (g_str_has_prefix (path, HOME_PREFIX))
    return g_canonicalize_filename (path + strlen (HOME_PREFIX), g_get_home_dir ());
  if (g_str_has_prefix (path, FOLDER_PREFIX) && folder != NULL)
    return g_canonicalize_filename (path + strlen (FOLDER_PREFIX), g_file_peek_path (folder));
  return NULL;
}

/* A command with no path to rewrite keeps the spacing and quotes that were typed. */
static char *
rewrite_command (const char *command, RewriteFunc rewrite, GFile *folder)
{
  g_auto (GStrv) words = NULL;
  gboolean changed = FALSE;

  g_shell_parse_argv (command, NULL, &words, NULL);
  for (int i = 0; words != NULL && words[i] != NULL; i++)
    {
      g_autofree char *typed = words[i];
      g_autofree char *path = rewrite (typed, folder);
      gboolean usable = path != NULL && g_utf8_validate (path, -1, NULL);

      changed |= usable;
      words[i] = qf_command_quote_word (usable ? path : typed);
    }
  return changed ? g_strjoinv (" ", words) : g_strdup (command);
}

static QfContents *
rewrite_paths (const QfContents *contents, RewriteFunc rewrite, GFile *document)
{
  g_autoptr (GFile) folder = g_file_is_native (document) ? g_file_get_parent (document) : NULL;
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();
  g_autoptr (QfContents) rewritten = NULL;
  g_autofree char *command = NULL;
  QfProgramSetup program;

  for (guint i = 0; i < contents->answers->len; i++)
    {
      const QfAnswerSource *answer = contents->answers->pdata[i];
      g_autofree char *path = answer->path != NULL ? rewrite (answer->path, folder) : NULL;

      g_ptr_array_add (answers, path != NULL ? qf_answer_source_with_path (answer, path)
                                             : qf_answer_source_ref (answer));
    }
  rewritten = qf_contents_with_answers (contents, answers);
  if (contents->program == NULL)
    return g_steal_pointer (&rewritten);

  program = *contents->program;
  command = rewrite_command (program.command, rewrite, folder);
  program.command = command;
  return qf_contents_with_program (rewritten, &program);
}

QfContents *
qf_contents_with_portable_paths (const QfContents *contents, GFile *document)
{
  g_return_val_if_fail (contents != NULL && G_IS_FILE (document), NULL);

  return rewrite_paths (contents, make_portable, document);
}

QfContents *
qf_contents_with_local_paths (const QfContents *contents, GFile *document)
{
  g_return_val_if_fail (contents != NULL && G_IS_FILE (document), NULL);

  return rewrite_paths (contents, make_local, document);
}
