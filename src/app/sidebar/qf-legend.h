#pragma once

#include "qf-section.h"

/* What each mark means and how many there are, with a way to visit them. */

#define QF_TYPE_LEGEND (qf_legend_get_type ())
G_DECLARE_FINAL_TYPE (QfLegend, qf_legend, QF, LEGEND, QfSection)
