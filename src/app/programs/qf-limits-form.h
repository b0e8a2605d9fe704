#pragma once

#include <adwaita.h>

#include "qf-program-setup.h"

/* The rows that set a program's puzzle, limits and files. It is only read when it is needed. */
#define QF_TYPE_LIMITS_FORM (qf_limits_form_get_type ())
G_DECLARE_FINAL_TYPE (QfLimitsForm, qf_limits_form, QF, LIMITS_FORM, AdwBin)

void qf_limits_form_fill (QfLimitsForm *self, const QfProgramSetup *setup);
void qf_limits_form_set_puzzle (QfLimitsForm *self, const QfPuzzle *puzzle);
/* A setup without a command or sanitizers. Its strings are the form's. */
QfProgramSetup qf_limits_form_read (QfLimitsForm *self);
