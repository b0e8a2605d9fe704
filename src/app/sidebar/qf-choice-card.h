#pragma once

#include "qf-section.h"

/* The choices in the square that is pinned or pointed at; or else the wrong one that a verdict
 * blames, beside the best. */
#define QF_TYPE_CHOICE_CARD (qf_choice_card_get_type ())
G_DECLARE_FINAL_TYPE (QfChoiceCard, qf_choice_card, QF, CHOICE_CARD, QfSection)
