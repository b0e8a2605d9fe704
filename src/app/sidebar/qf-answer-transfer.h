#pragma once

#include "qf-section.h"

/* The sidebar's actions that add answers from files or the clipboard, and that save or copy one. */

void qf_answer_open (QfSection *section);
/* Adds all @files as one undo step, or none if any cannot be read. */
void qf_answer_add_files (QfSection *section, GListModel *files);
void qf_answer_paste (QfSection *section);
/* @value holds a GdkFileList or a string. */
void qf_answer_add_value (QfSection *section, const GValue *value);

/* These act on the answer that is shown. */
gboolean qf_answer_can_be_written (const QfDisplayState *shown);
void qf_answer_save (QfSection *section);
void qf_answer_copy (QfSection *section);

/* Copies the flips of that answer as lines like “Row 1, column 2”. */
gboolean qf_answer_can_be_listed (const QfDisplayState *shown);
void qf_answer_copy_list (QfSection *section);
