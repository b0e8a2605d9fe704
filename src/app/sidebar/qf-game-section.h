#pragma once

#include "qf-section.h"

/* The Fliptile controls: ticking off an answer, showing the method, playing, and asking why there
 * is no answer. The section is above the legend, so that it does not move when the legend
 * changes. */
#define QF_TYPE_GAME_SECTION (qf_game_section_get_type ())
G_DECLARE_FINAL_TYPE (QfGameSection, qf_game_section, QF, GAME_SECTION, QfSection)
