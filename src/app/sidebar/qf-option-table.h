#pragma once

#include <adwaita.h>

#include "qf-explanation.h"

/* The options of an explanation with their costs, as large as there is room for. */
#define QF_TYPE_OPTION_TABLE (qf_option_table_get_type ())
G_DECLARE_FINAL_TYPE (QfOptionTable, qf_option_table, QF, OPTION_TABLE, AdwBin)

typedef enum
{
  QF_OPTIONS_ALL,
  QF_OPTIONS_CONTRAST, /* only the chosen one, beside the best */
} QfOptionsShown;

void qf_option_table_set_explanation (QfOptionTable *self, const QfExplanation *explanation,
                                      QfOptionsShown shown);
