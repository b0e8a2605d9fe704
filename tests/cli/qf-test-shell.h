#pragma once

#include <glib.h>

/* For tests of the real quadflip-cli, written as a person would type them. */

/* Starts the harness with a fresh folder for each test, and with quadflip-cli and the programs
 * under test on the PATH. */
void qf_test_shell_init (int *argc, char ***argv);

/* Runs @script with sh in the test's folder, and returns its exit status. */
int qf_test_shell (const char *script, char **output, char **errors);

/* A script and what it must give. A star in a text matches anything; NULL is an empty text. */
typedef struct
{
  const char *name;
  const char *script;
  int status;
  const char *output;
  const char *errors;
} QfShellCase;

/* Adds a test for each. Its folder holds the samples slikar.in and fliptile.in, a best answer to
 * each as .ans, and impossible.in. A script waits for its background job with: await 'COMMAND'. */
void qf_test_add_shell_cases (const char *prefix, const QfShellCase *cases, gsize n_cases);
