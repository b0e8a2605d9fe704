#pragma once

#include <adwaita.h>

#include "qf-explanation.h"

/* An explanation, as little pictures with their costs. The answer's choice is framed, and the least
 * costs are bold. */
#define QF_TYPE_OPTION_TABLE (qf_option_table_get_type ())
G_DECLARE_FINAL_TYPE (QfOptionTable, qf_option_table, QF, OPTION_TABLE, AdwBin)

/* NULL hides the table. */
void qf_option_table_set_explanation (QfOptionTable *self, const QfExplanation *explanation);
