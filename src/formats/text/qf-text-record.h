#pragma once

#include "qf-text-token.h"

/* A record is one row, or one header, or one title: a line that is not blank, or a pair of
 * brackets. A whole grid on one line is one record too. */

typedef enum
{
  QF_RECORD_END,
  QF_RECORD_CELLS, /* or what should have been cells, or a header */
  QF_RECORD_TITLE,
  QF_RECORD_FENCE,
  QF_RECORD_RULER, /* of a table */
  QF_RECORD_BOARD, /* a line of the board format comes next; it has not been read */
} QfTextRecordKind;

/* A header's two numbers and the first cells. */
#define QF_RECORD_LEADING_TOKENS 3
#define QF_RECORD_MAX_TOKENS (QF_RECORD_LEADING_TOKENS + 8)

typedef struct
{
  QfTextRecordKind kind;
  QfPlace place;
  int n_tokens;

  /* The leading tokens, and of the rest those that are the first with some trait. So the first
   * fault is among them, whether or not the record starts with a header. */
  QfToken kept[QF_RECORD_MAX_TOKENS];
  int n_kept;

  gboolean bracketed;
  gboolean like_ruler; /* it is |-|-|, but was read as holes */
  gboolean too_long;   /* reading stopped at the limit on cells */
  const char *fault;   /* untranslated: what is wrong between its tokens, or NULL */
  QfPlace fault_place;

  /* How much a title looks like a row. */
  gboolean comment; /* it starts with # or //, or only names the list that it opens */
  int n_fields;     /* as a spreadsheet would count them, with spaces inside */
  int n_chars, n_single_cells, longest_run;
} QfTextRecord;

typedef struct
{
  QfInput *input;
  QfCells cells; /* of the last record */
  int depth;     /* of brackets */
  gboolean in_line;
  gboolean expects_ruler; /* the next line |-|-| is a ruler and not a row of holes */
} QfTextReader;

/* As a limit on cells: those of a row, or of the grid whose header starts the record. */
#define QF_RECORD_FROM_HEADER 0

void qf_text_record_read (QfTextReader *reader, int max_cells, QfTextRecord *record);
void qf_text_reader_clear (QfTextReader *reader);

/* Checks that the tokens from number @first on are cells, well parted, and in the spelling of
 * @traits, to which it adds their own. */
gboolean qf_text_record_check_cells (const QfTextRecord *self, int first, guint *traits,
                                     GError **error);
/* The first token from number @first on that is not @length long, or NULL. */
const QfToken *qf_text_record_find_uneven (const QfTextRecord *self, int first, int length);
/* The first token with @trait, or NULL. */
const QfToken *qf_text_record_find_trait (const QfTextRecord *self, QfTrait trait);
