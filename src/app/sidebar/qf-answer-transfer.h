#pragma once

#include "qf-section.h"

/* The sidebar's actions that save or copy the answer that is shown. */

gboolean qf_answer_can_be_written (const QfDisplayState *shown);
void qf_answer_save (QfSection *section);
void qf_answer_copy (QfSection *section);

/* Copies the flips of the shown answer as lines like “Row 1, column 2”. */
gboolean qf_answer_can_be_listed (const QfDisplayState *shown);
void qf_answer_copy_list (QfSection *section);
