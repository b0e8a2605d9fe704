#include "qf-arguments.h"

#include <glib/gi18n-lib.h>

#include "qf-board.h"
#include "qf-error.h"
#include "qf-reach.h"

#define MAX_SECONDS 1e9

gboolean
qf_refuse_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (QF_ERROR, QF_ERROR_USAGE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
qf_make_usage_error (GError **error)
{
  (*error)->domain = QF_ERROR;
  (*error)->code = QF_ERROR_USAGE;
  return FALSE;
}

gboolean
qf_refuse_value (const char *option, const char *text, const char *expected, GError **error)
{
  /* Translators: for example, “--fit takes pad, crop or scale, not “stretch””. */
  return qf_refuse_usage (error, _ ("%s takes %s, not “%s”"), option, expected, text);
}

gboolean
qf_is_option (const char *word)
{
  return word[0] == '-' && word[1] != '\0';
}

gboolean
qf_refuse_option (const char *word, GError **error)
{
  return qf_refuse_usage (error, _ ("Unknown option %s"), word);
}

gboolean
qf_refuse_operand (const char *word, GError **error)
{
  return qf_refuse_usage (error, _ ("“%s” is one argument too many"), word);
}

gboolean
qf_ignore_value (const char *option, const char *text, gpointer unused, GError **error)
{
  return TRUE;
}

gboolean
qf_parse_whole (const char *option, const char *text, guint min, guint max, guint *value,
                GError **error)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, min, max, &number, NULL))
    return qf_refuse_usage (error, _ ("%s takes a whole number from %u to %u, not “%s”"), option,
                            min, max, text);
  *value = number;
  return TRUE;
}

gboolean
qf_parse_real (const char *option, const char *text, double max, double *value, GError **error)
{
  char *end;

  *value = g_ascii_strtod (text, &end);
  if (end != text && *end == '\0' && *value >= 0 && *value <= max)
    return TRUE;
  return qf_refuse_usage (error, _ ("%s takes a number from 0 to %g, not “%s”"), option, max, text);
}

gboolean
qf_parse_seconds (const char *option, const char *text, double *seconds, GError **error)
{
  return qf_parse_real (option, text, MAX_SECONDS, seconds, NULL) ||
         qf_refuse_value (option, text, _ ("a number of seconds such as 2.5"), error);
}

static gboolean
parse_puzzle (const char *option, const char *text, QfArguments *self, GError **error)
{
  self->puzzle = qf_puzzle_find (text);
  return self->puzzle != NULL || qf_refuse_value (option, text, _ ("slikar or fliptile"), error);
}

static gboolean
parse_size (const char *option, const char *text, QfArguments *self, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_auto (GStrv) sides = g_strsplit (lower, strstr (lower, "×") != NULL ? "×" : "x", 2);
  guint rows = 0, columns = 0;

  if (sides[0] == NULL || !qf_parse_whole (option, sides[0], 1, QF_GRID_MAX_SIDE, &rows, NULL) ||
      !qf_parse_whole (option, sides[sides[1] != NULL], 1, QF_GRID_MAX_SIDE, &columns, NULL))
    return qf_refuse_usage (error, _ ("%s takes N or ROWSxCOLUMNS, each from 1 to %d, not “%s”"),
                            option, QF_GRID_MAX_SIDE, text);
  self->size = (QfSize){ (int) rows, (int) columns };
  return TRUE;
}

static gboolean
parse_seed (const char *option, const char *text, QfArguments *self, GError **error)
{
  self->has_seed = TRUE;
  return qf_parse_whole (option, text, 0, G_MAXUINT32, &self->seed, error);
}

static gboolean
parse_time_limit (const char *option, const char *text, QfArguments *self, GError **error)
{
  return qf_parse_seconds (option, text, &self->time_limit, error);
}

static gboolean
parse_reach (const char *option, const char *text, QfArguments *self, GError **error)
{
  self->has_reach = TRUE;
  g_clear_pointer (&self->drawn_reach, qf_grid_unref);
  return qf_reach_parse (text, &self->reach, &self->drawn_reach, error);
}

static gboolean
check_states (const QfArguments *self, GError **error)
{
  return self->states == 0 || self->symbols.n_states == 0 ||
         (int) self->states == self->symbols.n_states ||
         qf_refuse_usage (error, _ ("--states says %u, but --symbols gives %d"), self->states,
                          self->symbols.n_states);
}

static gboolean
parse_states (const char *option, const char *text, QfArguments *self, GError **error)
{
  return qf_parse_whole (option, text, 2, QF_MAX_STATES, &self->states, error) &&
         check_states (self, error);
}

static gboolean
parse_symbols (const char *option, const char *text, QfArguments *self, GError **error)
{
  return qf_notation_parse (text, &self->symbols, error) && check_states (self, error);
}

void
qf_arguments_init (QfArguments *self)
{
  *self = (QfArguments){ .seed = g_random_int (), .time_limit = QF_DEFAULT_TIME_LIMIT };
}

void
qf_arguments_clear (QfArguments *self)
{
  g_strfreev (self->operands);
  g_free (self->output);
  g_free (self->goal);
  qf_grid_unref (self->drawn_reach);
}

GOptionGroup *
qf_arguments_new_option_group (QfArguments *self, QfSharedOptions options)
{
  const struct
  {
    QfSharedOptions needs;
    GOptionEntry entry;
  } table[] = {
    { 0, QF_PARSED_OPTION ("puzzle", 0, parse_puzzle, N_ ("The puzzle, where no header says which"),
                           "slikar|fliptile") },
    { QF_OPTION_OUTPUT,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output, N_ ("The file to write"),
        "FILE" } },
    { QF_OPTION_SIZE,
      QF_PARSED_OPTION ("size", 0, parse_size, N_ ("The size of the grid"), "N|ROWSxCOLUMNS") },
    { QF_OPTION_SEED,
      QF_PARSED_OPTION ("seed", 0, parse_seed, N_ ("Repeat the same random choices"), "N") },
    { QF_OPTION_TIME_LIMIT,
      QF_PARSED_OPTION ("time-limit", 0, parse_time_limit,
                        N_ ("How long to search, or 0 for no limit (default: 10)"), "SECONDS") },
    { QF_OPTION_RULES,
      { "wrap", 0, 0, G_OPTION_ARG_NONE, &self->wrap, N_ ("Fliptile: the edges wrap around") } },
    { QF_OPTION_RULES,
      { "goal", 0, 0, G_OPTION_ARG_FILENAME, &self->goal, N_ ("Fliptile: how the board must end"),
        "white|black|same|FILE" } },
    { QF_OPTION_RULES, QF_PARSED_OPTION ("reach", 0, parse_reach,
                                         N_ ("Fliptile: plus, cross, square, knight, lines, none "
                                             "or a pattern such as 010/111/010"),
                                         "REACH") },
    { QF_OPTION_RULES,
      QF_PARSED_OPTION ("states", 0, parse_states,
                        N_ ("Fliptile: each tile has K states, written 0 to K − 1"), "K") },
    { QF_OPTION_RULES,
      QF_PARSED_OPTION ("symbols", 0, parse_symbols,
                        N_ ("The characters of the file for state 0, 1 and so on, such as wb"),
                        "CHARACTERS") },
  };
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, self, NULL);

  self->accepted = options;
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if ((table[i].needs & ~options) == 0)
      g_option_group_add_entries (group, (GOptionEntry[]){ table[i].entry, G_OPTION_ENTRY_NULL });
  return group;
}

const char *
qf_arguments_get_operand (const QfArguments *self, guint index)
{
  return self->operands != NULL && index < g_strv_length (self->operands) ? self->operands[index]
                                                                          : NULL;
}

gboolean
qf_arguments_has_rules (const QfArguments *self)
{
  return self->wrap || self->goal != NULL || self->has_reach ||
         qf_arguments_get_notation (self).n_states > 2;
}

const QfPuzzle *
qf_arguments_get_puzzle (const QfArguments *self)
{
  gboolean implied = qf_arguments_has_rules (self) || qf_arguments_get_notation (self).n_states > 0;

  return self->puzzle == NULL && implied ? qf_board_get_puzzle () : self->puzzle;
}

QfNotation
qf_arguments_get_notation (const QfArguments *self)
{
  return self->symbols.n_states > 0 ? self->symbols : qf_notation_for_states ((int) self->states);
}

gboolean
qf_arguments_require_puzzle (const QfArguments *self, GError **error)
{
  return qf_arguments_get_puzzle (self) != NULL ||
         qf_refuse_usage (error,
                          _ ("Say which puzzle it is, with --puzzle slikar or --puzzle fliptile"));
}
