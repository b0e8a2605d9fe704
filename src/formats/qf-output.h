#pragma once

#include "qf-control.h"
#include "qf-grid.h"

/* Output through a small buffer, which every writer here shares. After a failure it drops what it
 * is given, so writers need not check, and qf_output_finish() reports the cause. */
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
/* Writes what is left and frees the buffer. */
gboolean qf_output_finish (QfOutput *self, GError **error);

/* Room for the next @length bytes, which the caller fills. It has room for any one row. */
char *qf_output_claim (QfOutput *self, gsize length);
void qf_output_printf (QfOutput *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Posts the progress before a row is written. Returns FALSE if there is no use in going on. */
gboolean qf_output_begin_row (QfOutput *self, int row, int n_rows);

/* The digits of @row, parted by @separator unless that is 0, and then @ending. A dash stands for
 * each of @holes, which may be NULL. */
void qf_output_put_row (QfOutput *self, const QfGrid *cells, const QfGrid *holes, int row,
                        char separator, char ending);
/* Each row like that, on a line that starts with @prefix. */
void qf_output_put_rows (QfOutput *self, const char *prefix, const QfGrid *cells,
                         const QfGrid *holes, char separator);
