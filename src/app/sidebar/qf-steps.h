#pragma once

#include "qf-section.h"

/* Goes through the answer step by step, by hand or by itself. */

#define QF_TYPE_STEPS (qf_steps_get_type ())
G_DECLARE_FINAL_TYPE (QfSteps, qf_steps, QF, STEPS, QfSection)
