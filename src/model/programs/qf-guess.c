#include "qf-guess.h"

#include "qf-grade.h"
#include "qf-job.h"

#define MAX_GUESSED_BYTES QF_MEGABYTE
#define MAX_VOTES 50

static gboolean
mentions (GBytes *text, const char *word)
{
  return text != NULL && g_bytes_get_size (text) > 0 &&
         memmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), word, strlen (word)) !=
             NULL;
}

static const QfPuzzle *
guess_for_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GFileInputStream) stream =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_file_read (file, NULL, NULL) : NULL;
  g_autoptr (GBytes) text =
      stream != NULL
          ? g_input_stream_read_bytes (G_INPUT_STREAM (stream), MAX_GUESSED_BYTES, NULL, NULL)
          : NULL;

  for (const QfPuzzle *const *puzzle = qf_puzzles; *puzzle != NULL; puzzle++)
    if (strcasestr (name, (*puzzle)->id) != NULL)
      return *puzzle;
  for (const QfPuzzle *const *puzzle = qf_puzzles; *puzzle != NULL; puzzle++)
    if (mentions (text, (*puzzle)->id) || mentions (text, (*puzzle)->name) ||
        ((*puzzle)->text.may_be_impossible && mentions (text, "IMPOSSIBLE")))
      return *puzzle;
  return NULL;
}

const QfPuzzle *
qf_guess_puzzle (const char *path)
{
  g_autoptr (GPtrArray) programs = qf_list_programs ((const char *[]){ path, NULL }, NULL);
  const QfPuzzle *leader = NULL;
  int lead = 0;

  /* Each vote for another puzzle cancels one for the leader, so a majority is left standing. */
  for (guint i = 0; programs != NULL && i < MIN (programs->len, MAX_VOTES); i++)
    {
      const QfPuzzle *vote = guess_for_file (programs->pdata[i]);

      if (vote == NULL)
        continue;
      leader = lead == 0 ? vote : leader;
      lead += vote == leader ? 1 : -1;
    }
  return lead > 0 ? leader : NULL;
}

typedef struct
{
  char *path;
  QfGuessedFunc done;
  const QfPuzzle *puzzle;
} Guess;

static gpointer
run_guess (gpointer input, QfControl *control, GError **error)
{
  Guess *guess = input;

  guess->puzzle = qf_guess_puzzle (guess->path);
  return guess;
}

static void
guess_done (gpointer owner, gpointer result, const GError *never)
{
  const Guess *guess = result;

  guess->done (owner, guess->path, guess->puzzle);
}

static void
free_guess (gpointer input)
{
  g_autofree Guess *guess = input;

  g_free (guess->path);
}

void
qf_guess_puzzle_later (const char *path, QfGuessedFunc done, gpointer owner)
{
  static const QfJobFuncs job_funcs = { run_guess, guess_done, free_guess };

  qf_job_start (&job_funcs, g_memdup2 (&(Guess){ g_strdup (path), done }, sizeof (Guess)), NULL,
                owner);
}
