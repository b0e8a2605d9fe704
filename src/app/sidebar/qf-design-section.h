#pragma once

#include "qf-section.h"

/* Offers the edits that bring a drawing closer to what its puzzle allows: Find Best Position and
 * Use Painting as Picture for SLIKAR, and Make Solvable for Fliptile. */
#define QF_TYPE_DESIGN_SECTION (qf_design_section_get_type ())
G_DECLARE_FINAL_TYPE (QfDesignSection, qf_design_section, QF, DESIGN_SECTION, QfSection)
