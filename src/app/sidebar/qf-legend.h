#pragma once

#include "qf-section.h"

/* The meaning and the count of each mark, with buttons that go to the mismatches. */

#define QF_TYPE_LEGEND (qf_legend_get_type ())
G_DECLARE_FINAL_TYPE (QfLegend, qf_legend, QF, LEGEND, QfSection)
