#pragma once

#include "qf-section.h"

/* What can be done with a board: following its answer along, playing it, or asking why it has no
 * answer. It belongs straight under the headline, where the legend cannot move it. */
#define QF_TYPE_GAME_SECTION (qf_game_section_get_type ())
G_DECLARE_FINAL_TYPE (QfGameSection, qf_game_section, QF, GAME_SECTION, QfSection)
