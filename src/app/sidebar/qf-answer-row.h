#pragma once

#include "qf-section.h"

/* One answer in the list: its name, its verdict and its actions. */

#define QF_TYPE_ANSWER_ROW (qf_answer_row_get_type ())
G_DECLARE_FINAL_TYPE (QfAnswerRow, qf_answer_row, QF, ANSWER_ROW, QfSection)

GtkWidget *qf_answer_row_new (QfController *controller, guint id);
guint qf_answer_row_get_id (QfAnswerRow *self);
