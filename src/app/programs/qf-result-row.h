#pragma once

#include <adwaita.h>

#include "qf-file-summary.h"
#include "qf-run.h"

/* A line of a judge's table, for a test, a file or a whole program. This widget is the child of a
 * list's row. */
#define QF_TYPE_RESULT_ROW (qf_result_row_get_type ())
G_DECLARE_FINAL_TYPE (QfResultRow, qf_result_row, QF, RESULT_ROW, AdwBin)

typedef struct
{
  const char *name;
  const char *code;             /* such as "AC"; NULL while there is no result */
  const char *summary;          /* a few words */
  const char *sentence;         /* the whole reason */
  const QfResourceUsage *usage; /* NULL if the program has not run */
  const QfFileSummary *file; /* for a file that has been read: its thumbnail, size and best cost */
  gboolean is_file;          /* reserves room for a file's details */
  gboolean is_narrow;        /* leaves out the best cost, so that the summary has room */
} QfResultRowData;

/* Rows that share @names have equally wide names. @footer goes under the line. Both may be NULL. */
GtkWidget *qf_result_row_new (GtkSizeGroup *names, GtkWidget *footer);
GtkWidget *qf_result_row_get_footer (QfResultRow *self);
void qf_result_row_show (QfResultRow *self, const QfResultRowData *result);
/* Sets the width of the name, for rows that share no size group. */
void qf_result_row_set_name_width (QfResultRow *self, int n_chars);
