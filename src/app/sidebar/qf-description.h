#pragma once

#include "qf-section.h"

/* The sentences that explain the headline. */

#define QF_TYPE_DESCRIPTION (qf_description_get_type ())
G_DECLARE_FINAL_TYPE (QfDescription, qf_description, QF, DESCRIPTION, QfSection)
