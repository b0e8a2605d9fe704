#pragma once

#include <glib.h>

#include "qf-states.h"

/* The characters that stand for each state in a text grid that does not use the default symbols (0
 * and 1, or . and #). */
typedef struct
{
  int n_states;                    /* 0 for the default symbols */
  gunichar symbols[QF_MAX_STATES]; /* one for each state */
  gboolean may_guess;              /* also read text in other symbols; the result lists them */
} QfNotation;

QfNotation qf_notation_for_states (int n_states);
/* Fails with QF_ERROR_USAGE unless @text has from 2 to 9 characters, all different. */
gboolean qf_notation_parse (const char *text, QfNotation *notation, GError **error);
char *qf_notation_to_string (const QfNotation *self);

/* Returns −1 if @c is not a symbol. */
int qf_notation_find (const QfNotation *self, gunichar c);
/* TRUE if the symbols are the digits 0, 1, 2 and so on, in that order. */
gboolean qf_notation_is_counting (const QfNotation *self);
gboolean qf_notation_has_digits (const QfNotation *self);

/* The error domain for a text that the current notation cannot read, but another notation could.
 * Each front end adds its own advice on how to choose that notation. */
#define QF_NOTATION_ERROR (qf_notation_error_quark ())

typedef enum
{
  QF_NOTATION_ERROR_STATES,  /* digits above 1 */
  QF_NOTATION_ERROR_SYMBOLS, /* other characters */
} QfNotationError;

GQuark qf_notation_error_quark (void);
GError *qf_notation_error_new (const QfNotation *notation, const char *message);
/* Returns the notation that could read the text. */
const QfNotation *qf_notation_error_get_notation (const GError *error);

/* The variation selector that often follows an emoji. It is ignored. */
#define QF_EMOJI_SELECTOR 0xfe0f
