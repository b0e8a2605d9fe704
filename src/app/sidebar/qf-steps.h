#pragma once

#include "qf-section.h"

/* The slider and buttons that step through an answer. */

#define QF_TYPE_STEPS (qf_steps_get_type ())
G_DECLARE_FINAL_TYPE (QfSteps, qf_steps, QF, STEPS, QfSection)
