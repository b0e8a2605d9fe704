#pragma once

#include "qf-control.h"
#include "qf-error.h"

/* The buffered input that all file readers use. It reports progress, and counts lines and columns.
 * After an I/O error or a cancel, a reader just sees the end of the input, and qf_input_finish()
 * reports the real cause. */

#define QF_INPUT_END (-1)

/* A position in a text. Both count from 1, and columns count characters. */
typedef struct
{
  int line, column;
} QfTextPosition;

typedef struct
{
  const guchar *next, *end; /* the buffered bytes; a reader advances @next */
  gint64 limit;             /* the offset past which reading fails with QF_ERROR_LIMIT */
  gint64 size;              /* the stream's total size, or 0 if unknown */

  /*< private >*/
  GInputStream *stream;
  QfControl *control;
  guchar *buffer;
  gint64 n_read;
  int line;
  gint64 line_offset;
  gboolean ended;
  GError *error;
} QfInput;

void qf_input_init (QfInput *self, GInputStream *stream, QfControl *control);
void qf_input_clear (QfInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfInput, qf_input_clear)

/* Buffers at least @wanted bytes (up to 128 KiB) unless the input ends, and returns how many there
 * are. */
gsize qf_input_fill (QfInput *self, gsize wanted);
/* Returns a copy of the next @length bytes (up to 128 KiB). The copy ends early at a zero byte. */
char *qf_input_peek_text (QfInput *self, gsize length);
QfTextPosition qf_input_get_position (const QfInput *self);

/* Tells whether @text comes next, ignoring ASCII case. */
gboolean qf_input_looks_at (QfInput *self, const char *text);
void qf_input_skip_byte_order_mark (QfInput *self);
/* Skips LF, CR, CR LF or CR CR LF, if one comes next. */
gboolean qf_input_skip_line_end (QfInput *self);
/* Skips ASCII blanks and line ends. */
void qf_input_skip_space (QfInput *self);

/* Returns the next character, or 0 at the end. Invalid UTF-8 ends the input with an error. */
gunichar qf_input_peek_char (QfInput *self);
void qf_input_skip_char (QfInput *self);

/* Raises the byte limit after @n_cells were read. A grid in any spelling thus stays within the
 * limit, but endless text that is not cells exceeds it. */
void qf_input_credit_cells (QfInput *self, gint64 n_cells);

/* Returns FALSE if reading the stream failed. That error then replaces any in @error. */
gboolean qf_input_finish (QfInput *self, GError **error);

static inline int
qf_input_peek (QfInput *self)
{
  return self->next < self->end || qf_input_fill (self, 1) > 0 ? *self->next : QF_INPUT_END;
}

/* The functions below set an error whose message starts with the line and column, and return
 * FALSE. */
gboolean qf_refuse (GError **error, QfTextPosition place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean qf_refuse_because (GError **error, QfTextPosition place, const GError *cause);

/* Formats a character for a message: in quotation marks, or as U+XXXX if it is invisible. */
char *qf_quote_char (gunichar c);

/* Reads @stream to its end, or up to @limit bytes. This does blocking I/O. */
GBytes *qf_read_at_most (GInputStream *stream, gsize limit, QfControl *control, GError **error);
