#pragma once

#include "qf-section.h"

/* Shows the cost of each choice in the square that is pinned or under the pointer. Otherwise, shows
 * the first wrong choice of an answer beside the best one. */
#define QF_TYPE_CHOICE_CARD (qf_choice_card_get_type ())
G_DECLARE_FINAL_TYPE (QfChoiceCard, qf_choice_card, QF, CHOICE_CARD, QfSection)
