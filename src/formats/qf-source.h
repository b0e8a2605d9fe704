#pragma once

#include "qf-control.h"
#include "qf-error.h"

/* A stream seen through a small window, which every reader here shares. It posts progress, counts
 * lines and columns, and ends early when it fails: readers see only the end of the input, and
 * qf_source_finish() tells their caller the true cause. */

#define QF_SOURCE_END (-1)

/* Both count from 1, and columns count characters. */
typedef struct
{
  int line, column;
} QfPlace;

typedef struct
{
  const guchar *next, *end; /* the bytes at hand; a reader moves @next */
  gint64 limit;             /* the offset past which reading fails with QF_ERROR_LIMIT */

  /*< private >*/
  GInputStream *stream;
  QfControl *control;
  guchar *window;
  gint64 n_read, size;
  int line;
  gint64 line_offset;
  gboolean ended;
  GError *error;
} QfSource;

void qf_source_init (QfSource *self, GInputStream *stream, QfControl *control);
void qf_source_clear (QfSource *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfSource, qf_source_clear)

/* Returns how many bytes are at hand: at least @wanted (up to 128 KiB), unless the input ends. */
gsize qf_source_fill (QfSource *self, gsize wanted);
gint64 qf_source_get_offset (const QfSource *self);
QfPlace qf_source_get_place (const QfSource *self);

/* Whether @text comes next, in any case. */
gboolean qf_source_looks_at (QfSource *self, const char *text);
void qf_source_skip_byte_order_mark (QfSource *self);
/* Skips LF, CR, CR LF or CR CR LF, if one comes next. */
gboolean qf_source_skip_line_end (QfSource *self);
/* Skips ASCII blanks and line ends. */
void qf_source_skip_space (QfSource *self);

/* The next character, or 0 at the end. What is not UTF-8 text fails the source. */
gunichar qf_source_peek_char (QfSource *self);
void qf_source_skip_char (QfSource *self);

/* Renews the limit after @n_cells were read, so that a grid of any spelling fits within it but
 * endless input around the grid does not. */
void qf_source_credit_cells (QfSource *self, gint64 n_cells);

/* Returns FALSE if the source failed, and then replaces whatever its reader put in @error. */
gboolean qf_source_finish (QfSource *self, GError **error);

static inline int
qf_source_peek (QfSource *self)
{
  return self->next < self->end || qf_source_fill (self, 1) > 0 ? *self->next : QF_SOURCE_END;
}

/* Both set an error whose message starts with the place, and return FALSE. */
gboolean qf_refuse (GError **error, QfPlace place, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean qf_refuse_because (GError **error, QfPlace place, const GError *cause);

/* A character as a message shows it: in quotes, or by its number if it cannot be seen. */
char *qf_quote_char (gunichar c);
