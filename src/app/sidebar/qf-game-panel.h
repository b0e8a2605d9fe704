#pragma once

#include "qf-section.h"

/* Hints and a fresh start, while a board is being played. */

#define QF_TYPE_GAME_PANEL (qf_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (QfGamePanel, qf_game_panel, QF, GAME_PANEL, QfSection)
