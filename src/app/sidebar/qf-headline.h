#pragma once

#include "qf-section.h"

/* The headline, and the progress of a slow job. */

#define QF_TYPE_HEADLINE (qf_headline_get_type ())
G_DECLARE_FINAL_TYPE (QfHeadline, qf_headline, QF, HEADLINE, QfSection)
