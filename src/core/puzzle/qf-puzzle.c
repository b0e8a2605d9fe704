#include "qf-puzzle.h"

#include <glib/gi18n-lib.h>

const QfPuzzle *const qf_puzzles[] = { &qf_slikar, &qf_fliptile, NULL };

const QfPuzzle *
qf_puzzle_find (const char *id)
{
  for (int i = 0; qf_puzzles[i] != NULL; i++)
    if (g_ascii_strcasecmp (id, qf_puzzles[i]->id) == 0)
      return qf_puzzles[i];
  return NULL;
}

char *
qf_puzzle_dup_full_name (const QfPuzzle *self)
{
  /* Translators: what a puzzle is known as, and its name in contests. */
  return g_strdup_printf (C_ ("puzzle", "%s (%s)"), _ (self->title), self->name);
}

const QfKind *
qf_puzzle_find_kind (const QfPuzzle *self, const char *name)
{
  for (const QfKind *kind = self->kinds; kind->name != NULL; kind++)
    if (g_str_equal (name, kind->name))
      return kind;
  return NULL;
}
