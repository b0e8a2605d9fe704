#pragma once

#include "qf-arguments.h"

/* The exit codes that most subcommands share. */
enum
{
  QF_EXIT_DONE = 0,
  QF_EXIT_BAD_FILE = 1,
  QF_EXIT_USAGE = 2,
  QF_EXIT_UNPROVEN = 3,
  QF_EXIT_KATTIS_ACCEPT = 42,
  QF_EXIT_KATTIS_REJECT = 43,
};

/* The value that run() returns when it has set its error. */
#define QF_FAILED (-1)

/* One subcommand of quadflip-cli. Its texts are untranslated. */
typedef struct
{
  const char *name;
  const char *summary;
  const char *operands; /* the pattern of its operands, as --help shows it */
  const char *details;  /* the text below the options in --help */

  QfSharedOptions options;
  const GOptionEntry *own_options; /* optional */
  int min_operands, max_operands;
  gboolean takes_command_line; /* the operands are another program's command line */
  /* Any further words, even unknown options, are allowed and passed to run() as operands. */
  gboolean has_trailer;
  gboolean may_replace_input; /* -o may name an input file */
  gboolean writes_grid;       /* -o is a grid or an answer; its file name decides the format */

  /* Returns the exit code. */
  int (*run) (QfArguments *args, GError **error);
  /* Optional. Reports any error, wrong usage included, and returns the exit code for it. */
  int (*fail) (const GError *error);
  /* Optional. Appends text to the subcommand's --help. */
  void (*add_help) (GString *help);
} QfCommand;

extern const QfCommand qf_check_command;
extern const QfCommand qf_convert_command;
extern const QfCommand qf_generate_command;
extern const QfCommand qf_grade_command;
extern const QfCommand qf_package_command;
extern const QfCommand qf_render_command;
extern const QfCommand qf_scan_command;
extern const QfCommand qf_solve_command;
extern const QfCommand qf_stress_command;
extern const QfCommand qf_validate_command;
