#pragma once

#include <adwaita.h>

#include "qf-program-setup.h"

/* The form for a program's puzzle, limits and files. It emits no signal; read its values when
 * needed. */
#define QF_TYPE_LIMITS_FORM (qf_limits_form_get_type ())
G_DECLARE_FINAL_TYPE (QfLimitsForm, qf_limits_form, QF, LIMITS_FORM, AdwBin)

void qf_limits_form_fill (QfLimitsForm *self, const QfProgramSetup *setup);
void qf_limits_form_set_puzzle (QfLimitsForm *self, const QfPuzzle *puzzle);
/* Returns a setup without a command or sanitizers. The form owns its strings. */
QfProgramSetup qf_limits_form_read (QfLimitsForm *self);
