#include "qf-program-setup.h"

QfProgramSetup *
qf_program_setup_copy (const QfProgramSetup *self)
{
  QfProgramSetup *copy;

  if (self == NULL)
    return NULL;
  copy = g_memdup2 (self, sizeof *self);
  copy->command = g_strdup (self->command);
  copy->files = g_strdup (self->files);
  return copy;
}

void
qf_program_setup_free (QfProgramSetup *self)
{
  if (self == NULL)
    return;
  g_free ((char *) self->command);
  g_free ((char *) self->files);
  g_free (self);
}

gboolean
qf_program_setup_equal (const QfProgramSetup *a, const QfProgramSetup *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->puzzle == b->puzzle && g_str_equal (a->command, b->command) &&
         a->timeout == b->timeout && a->megabytes == b->megabytes &&
         g_str_equal (a->files, b->files) && a->sanitize == b->sanitize &&
         a->unconfined == b->unconfined && a->graded == b->graded;
}

char *
qf_command_quote_word (const char *word)
{
  return *word == '\0' || strpbrk (word, " \t\n'\"\\#") != NULL ? g_shell_quote (word)
                                                                : g_strdup (word);
}
