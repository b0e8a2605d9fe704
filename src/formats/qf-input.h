#pragma once

#include "qf-control.h"
#include "qf-error.h"

/* A stream seen through a small window, which every reader here shares. It posts progress, counts
 * lines and columns, and ends early when it fails: readers see only the end of the input, and
 * qf_input_finish() tells their caller the true cause. */

#define QF_INPUT_END (-1)

/* Both count from 1, and columns count characters. */
typedef struct
{
  int line, column;
} QfPlace;

typedef struct
{
  const guchar *next, *end; /* the bytes at hand; a reader moves @next */
  gint64 limit;             /* the offset past which reading fails with QF_ERROR_LIMIT */
  gint64 size;              /* of the whole stream, or 0 if that is not known */

  /*< private >*/
  GInputStream *stream;
  QfControl *control;
  guchar *window;
  gint64 n_read;
  int line;
  gint64 line_offset;
  gboolean ended;
  GError *error;
} QfInput;

void qf_input_init (QfInput *self, GInputStream *stream, QfControl *control);
void qf_input_clear (QfInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfInput, qf_input_clear)

/* Returns how many bytes are at hand: at least @wanted (up to 128 KiB), unless the input ends. */
gsize qf_input_fill (QfInput *self, gsize wanted);
/* A copy of the next @length bytes (up to 128 KiB), or of as many as come before a zero byte. */
char *qf_input_peek_text (QfInput *self, gsize length);
QfPlace qf_input_get_place (const QfInput *self);

/* Whether @text comes next, in any case. */
gboolean qf_input_looks_at (QfInput *self, const char *text);
void qf_input_skip_byte_order_mark (QfInput *self);
/* Skips LF, CR, CR LF or CR CR LF, if one comes next. */
gboolean qf_input_skip_line_end (QfInput *self);
/* Skips ASCII blanks and line ends. */
void qf_input_skip_space (QfInput *self);

/* The next character, or 0 at the end. What is not UTF-8 text fails the input. */
gunichar qf_input_peek_char (QfInput *self);
void qf_input_skip_char (QfInput *self);

/* Renews the limit after @n_cells were read, so that a grid of any spelling fits within it but
 * endless input around the grid does not. */
void qf_input_credit_cells (QfInput *self, gint64 n_cells);

/* Returns FALSE if the input failed, and then replaces whatever its reader put in @error. */
gboolean qf_input_finish (QfInput *self, GError **error);

static inline int
qf_input_peek (QfInput *self)
{
  return self->next < self->end || qf_input_fill (self, 1) > 0 ? *self->next : QF_INPUT_END;
}

/* Both set an error whose message starts with the place, and return FALSE. */
gboolean qf_refuse (GError **error, QfPlace place, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean qf_refuse_because (GError **error, QfPlace place, const GError *cause);

/* A character as a message shows it: in quotes, or by its number if it cannot be seen. */
char *qf_quote_char (gunichar c);

/* The first @limit bytes of @stream, or all of them. Blocks. */
GBytes *qf_read_at_most (GInputStream *stream, gsize limit, QfControl *control, GError **error);
