#pragma once

#include <adwaita.h>

#include "qf-run.h"

/* A line of a judge's table, for a test or for a whole program. */
#define QF_TYPE_RESULT_ROW (qf_result_row_get_type ())
G_DECLARE_FINAL_TYPE (QfResultRow, qf_result_row, QF, RESULT_ROW, GtkListBoxRow)

typedef struct
{
  const char *name;
  const char *code;     /* "AC"; NULL while there is no result */
  const char *summary;  /* a few words */
  const char *sentence; /* the whole reason */
  const QfUsage *usage; /* NULL if it has not run */
} QfResult;

/* The rows of a table share @names, so that the next column is straight. @footer goes under the
 * line, and may be NULL. */
GtkWidget *qf_result_row_new (GtkSizeGroup *names, GtkWidget *footer);
GtkWidget *qf_result_row_get_footer (QfResultRow *self);
void qf_result_row_show (QfResultRow *self, const QfResult *result);
