#pragma once

#include "qf-control.h"
#include "qf-grid.h"

/* The buffered output that all file writers use. After an error it discards further output, so
 * writers need no checks, and qf_output_finish() reports the error. */
typedef struct
{
  /*< private >*/
  GOutputStream *stream;
  QfControl *control;
  char *buffer;
  gsize length;
  GError *error;
} QfOutput;

void qf_output_init (QfOutput *self, GOutputStream *stream, QfControl *control);
/* Flushes and frees the buffer. */
gboolean qf_output_finish (QfOutput *self, GError **error);

/* Returns buffer space for the next @length bytes, which the caller fills. The buffer is large
 * enough for any single row. */
char *qf_output_claim (QfOutput *self, gsize length);
void qf_output_printf (QfOutput *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reports progress before a row is written. Returns FALSE past the last row or after an error. */
gboolean qf_output_begin_row (QfOutput *self, int row, int n_rows);

/* Writes the digits of @row with @separator between them (0 for none), and then @ending. Each of
 * @holes, which may be NULL, is written as a dash. */
void qf_output_put_row (QfOutput *self, const QfGrid *cells, const QfGrid *holes, int row,
                        char separator, char ending);
/* Writes every row as qf_output_put_row() does, each on a line that starts with @prefix. */
void qf_output_put_rows (QfOutput *self, const char *prefix, const QfGrid *cells,
                         const QfGrid *holes, char separator);
