#pragma once

#include "qf-call.h"
#include "qf-run.h"

/* The options of the subcommands that run programs. */

/* What they say: limits, without a command. */
extern QfProgram qf_given_terms;

gboolean qf_parse_timeout (const char *option, const char *text, gpointer call, GError **error);
gboolean qf_parse_memory (const char *option, const char *text, gpointer call, GError **error);
gboolean qf_parse_files (const char *option, const char *text, gpointer call, GError **error);
gboolean qf_parse_jobs (const char *option, const char *text, gpointer call, GError **error);

/* All but --memory, whose default differs. */
#define QF_RUN_OPTIONS                                                                             \
  QF_PARSED_OPTION ("timeout", 0, qf_parse_timeout,                                                \
                    N_ ("How long one run may take: 5 unless given, 0 for no limit"), "SECONDS"),  \
      QF_PARSED_OPTION ("files", 0, qf_parse_files,                                                \
                        N_ ("The program reads NAME.in and writes NAME.out"), "NAME"),             \
      QF_PARSED_OPTION ("jobs", 0, qf_parse_jobs,                                                  \
                        N_ ("How many runs at once; one per core unless given"), "N")
