#pragma once

#include "qf-section.h"

/* Answers on their way between the review of @section and files or the clipboard. */

void qf_answer_open (QfSection *section);
void qf_answer_paste (QfSection *section);
/* @value holds a GdkFileList or a string. */
void qf_answer_add_value (QfSection *section, const GValue *value);

/* These act on the answer that is shown. */
gboolean qf_answer_can_be_written (QfReview *review);
void qf_answer_save (QfSection *section);
void qf_answer_copy (QfSection *section);
