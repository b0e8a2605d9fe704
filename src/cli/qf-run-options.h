#pragma once

#include "qf-arguments.h"
#include "qf-run.h"

/* The options of the subcommands that run programs. */

/* The limits that these options set. Its command is unset. */
extern QfProgram qf_given_limits;

gboolean qf_parse_timeout (const char *option, const char *text, gpointer args, GError **error);
gboolean qf_parse_memory (const char *option, const char *text, gpointer args, GError **error);
gboolean qf_parse_files (const char *option, const char *text, gpointer args, GError **error);
gboolean qf_parse_jobs (const char *option, const char *text, gpointer args, GError **error);

/* Lists the inputs in @folder, and fails if @output is one of them. */
GPtrArray *qf_list_test_inputs (const char *folder, const char *output, GError **error);

/* The shared options except --memory, whose default depends on the command. */
#define QF_RUN_OPTIONS                                                                             \
  QF_PARSED_OPTION ("timeout", 0, qf_parse_timeout,                                                \
                    N_ ("Processor time for one run, or 0 for no limit (default: 5)"), "SECONDS"), \
      QF_PARSED_OPTION ("files", 0, qf_parse_files,                                                \
                        N_ ("The program reads NAME.in and writes NAME.out"), "NAME"),             \
      QF_PARSED_OPTION ("jobs", 0, qf_parse_jobs,                                                  \
                        N_ ("How many runs at once (default: one per core)"), "N"),                \
  {                                                                                                \
    "unconfined", 0, 0, G_OPTION_ARG_NONE, &qf_given_limits.unconfined,                            \
        N_ ("Do not confine programs: run them with all your rights")                              \
  }
