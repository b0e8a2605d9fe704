#pragma once

#include "qf-explanation.h"
#include "qf-export-text.h"

/* Draws the choice that an answer made and the best one, side by side if @beside is TRUE and
 * otherwise one above the other. Returns the y coordinate below them. */
int qf_export_wrong_choice (QfTextColumn column, const QfExplanation *explanation, gboolean beside);

/* Draws the table of all the choices, with its heading and its conclusion. */
void qf_export_choice_table (QfTextColumn column, const QfExplanation *explanation);
