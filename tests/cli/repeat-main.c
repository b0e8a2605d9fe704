/* Linked with -Wl,--wrap=main, this calls a program's own main() once for each line of the file
 * “calls”, since starting a sanitized program thousands of times would take minutes. A line has the
 * files for standard input and output, and then the arguments. After each call, “exit N” goes to
 * standard error. */

#include <stdio.h>
#include <string.h>

#define MAX_WORDS 16

int __real_main (int argc, char **argv);
int __wrap_main (int argc, char **argv);

int
__wrap_main (int argc, char **argv)
{
  FILE *calls = fopen ("calls", "r");
  char line[256];

  while (calls != NULL && fgets (line, sizeof line, calls) != NULL)
    {
      char *words[MAX_WORDS] = { argv[0] };
      int n_words = 1;

      if (freopen (strtok (line, " \n"), "r", stdin) == NULL ||
          freopen (strtok (NULL, " \n"), "w", stdout) == NULL)
        break;
      while (n_words + 1 < MAX_WORDS && (words[n_words] = strtok (NULL, " \n")) != NULL)
        n_words++;
      fprintf (stderr, "exit %d\n", __real_main (n_words, words));
    }
  return calls == NULL || fclose (calls) != 0;
}
