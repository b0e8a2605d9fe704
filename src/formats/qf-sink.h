#pragma once

#include "qf-control.h"
#include "qf-grid.h"

/* Output through a small buffer, which every writer here shares. After a failure it drops what it
 * is given, so writers need not check, and qf_sink_finish() reports the cause. */
typedef struct
{
  /*< private >*/
  GOutputStream *stream;
  QfControl *control;
  char *buffer;
  gsize length;
  GError *error;
} QfSink;

void qf_sink_init (QfSink *self, GOutputStream *stream, QfControl *control);
/* Writes what is left and frees the buffer. */
gboolean qf_sink_finish (QfSink *self, GError **error);

/* Room for the next @length bytes, which the caller fills. It has room for any one row. */
char *qf_sink_claim (QfSink *self, gsize length);
void qf_sink_printf (QfSink *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Posts the progress before a row is written. Returns FALSE if there is no use in going on. */
gboolean qf_sink_begin_row (QfSink *self, int row, int n_rows);

/* A line for each row: @prefix, and then digits parted by @separator unless that is 0. A dash
 * stands for each of @holes, which may be NULL. */
void qf_sink_put_rows (QfSink *self, const char *prefix, const QfGrid *cells, const QfGrid *holes,
                       char separator);
