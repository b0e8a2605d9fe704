#pragma once

#include "qf-notation.h"
#include "qf-puzzle.h"

/* The options that several subcommands take. All take --puzzle. */
typedef enum
{
  QF_OPTION_OUTPUT = 1 << 0,
  QF_OPTION_SIZE = 1 << 1,
  QF_OPTION_SEED = 1 << 2,
  QF_OPTION_TIME_LIMIT = 1 << 3,
  QF_OPTION_RULES = 1 << 4,
} QfSharedOptions;

/* The parsed command line: its operands and the shared options. Options that were not given are
 * zero, unless noted. */
typedef struct
{
  QfSharedOptions accepted; /* the shared options that the subcommand accepts */
  GStrv operands;
  const QfPuzzle *puzzle;
  char *output;
  QfSize size;
  gboolean has_seed;
  guint32 seed;      /* random unless given */
  double time_limit; /* QF_DEFAULT_TIME_LIMIT unless given */

  gboolean wrap;
  char *goal; /* white, black, same, or a file name */
  gboolean has_reach;
  QfReach reach;
  QfGrid *drawn_reach;
  guint states;
  QfNotation symbols;
} QfArguments;

void qf_arguments_init (QfArguments *self);
void qf_arguments_clear (QfArguments *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfArguments, qf_arguments_clear)

/* Makes a group of the shared @options, which fills in @self when it is parsed. */
GOptionGroup *qf_arguments_new_option_group (QfArguments *self, QfSharedOptions options);

/* Returns operand number @index, or NULL past the last one. */
const char *qf_arguments_get_operand (const QfArguments *self, guint index);
gboolean qf_arguments_has_rules (const QfArguments *self);
/* Returns the puzzle that --puzzle names, or else the puzzle that the rule flags imply, or NULL. */
const QfPuzzle *qf_arguments_get_puzzle (const QfArguments *self);
/* The notation that --symbols or --states gives. */
QfNotation qf_arguments_get_notation (const QfArguments *self);
gboolean qf_arguments_require_puzzle (const QfArguments *self, GError **error);

/* Helpers for a subcommand's own options. They parse numbers in the same way in every locale. */

/* An option whose value is passed to a GOptionArgFunc without a change of encoding. */
#define QF_PARSED_OPTION(name, letter, parse, description, placeholder)                            \
  {                                                                                                \
    name, letter, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, parse, description, placeholder   \
  }

/* testlib-based judges pass these options to checkers and validators. */
#define QF_TESTLIB_OPTIONS QF_IGNORED_OPTION ("testset"), QF_IGNORED_OPTION ("group")
#define QF_IGNORED_OPTION(name)                                                                    \
  QF_PARSED_OPTION (name, 0, qf_ignore_value, N_ ("Ignored; judges pass it"), "NAME")

gboolean qf_ignore_value (const char *option, const char *text, gpointer unused, GError **error);

gboolean qf_is_option (const char *word);
/* These set a usage error for an unknown option or an extra operand, and return FALSE. */
gboolean qf_refuse_option (const char *word, GError **error);
gboolean qf_refuse_operand (const char *word, GError **error);

/* Sets the usage error "@option takes @expected, not @text", and returns FALSE. @expected is
 * already translated. */
gboolean qf_refuse_value (const char *option, const char *text, const char *expected,
                          GError **error);
gboolean qf_parse_whole (const char *option, const char *text, guint min, guint max, guint *value,
                         GError **error);
gboolean qf_parse_real (const char *option, const char *text, double max, double *value,
                        GError **error);
gboolean qf_parse_seconds (const char *option, const char *text, double *seconds, GError **error);

/* Sets a QF_ERROR_USAGE, and returns FALSE. */
gboolean qf_refuse_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Turns @error into a QF_ERROR_USAGE, for when a flag caused it and not a file. Returns FALSE. */
gboolean qf_make_usage_error (GError **error);
