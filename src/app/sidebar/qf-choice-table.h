#pragma once

#include <adwaita.h>

#include "qf-explanation.h"

/* A table of the choices for one square with their costs, scaled to fill its allocation. */
#define QF_TYPE_CHOICE_TABLE (qf_choice_table_get_type ())
G_DECLARE_FINAL_TYPE (QfChoiceTable, qf_choice_table, QF, CHOICE_TABLE, AdwBin)

typedef enum
{
  QF_CHOICE_TABLE_ALL,
  QF_CHOICE_TABLE_CONTRAST, /* only the answer's choice and the best choice */
} QfChoiceTableMode;

void qf_choice_table_set_explanation (QfChoiceTable *self, const QfExplanation *explanation,
                                      QfChoiceTableMode shown);
