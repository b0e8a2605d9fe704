#pragma once

#include "qf-section.h"

/* Chooses the answer to show, and what it is compared with. */

#define QF_TYPE_ANSWER_LIST (qf_answer_list_get_type ())
G_DECLARE_FINAL_TYPE (QfAnswerList, qf_answer_list, QF, ANSWER_LIST, QfSection)
