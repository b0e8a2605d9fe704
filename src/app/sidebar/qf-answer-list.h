#pragma once

#include "qf-section.h"

/* The list of answers, where the user chooses which answer to show and which to compare it with. */

#define QF_TYPE_ANSWER_LIST (qf_answer_list_get_type ())
G_DECLARE_FINAL_TYPE (QfAnswerList, qf_answer_list, QF, ANSWER_LIST, QfSection)

/* Sets whether the list has its own scrolling. If not, it requests the height of all its rows. */
void qf_answer_list_set_scrolls (QfAnswerList *self, gboolean scrolls);
