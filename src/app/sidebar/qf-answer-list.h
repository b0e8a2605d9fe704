#pragma once

#include "qf-section.h"

/* The list of answers, which chooses the one to show and the one to compare it with. */

#define QF_TYPE_ANSWER_LIST (qf_answer_list_get_type ())
G_DECLARE_FINAL_TYPE (QfAnswerList, qf_answer_list, QF, ANSWER_LIST, QfSection)

/* Whether the rows scroll by themselves. If not, the list asks for the height of all of them. */
void qf_answer_list_set_scrolls (QfAnswerList *self, gboolean scrolls);
