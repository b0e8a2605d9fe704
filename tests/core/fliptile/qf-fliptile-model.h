#pragma once

#include <string.h>

#include "qf-test.h"

/* Fliptile written straight from its rules, a cell at a time, to hold the real one against. */

#define SAMPLE "1001/0110/0110/1001"
#define SAMPLE_BEST "0000/1001/1001/0000"
#define SAMPLE_TIED "0110/0000/0000/0110"
#define STUCK "01000/00100/11000/00100/01110"

/* On failing, prints the whole text. */
#define qf_assert_says(text, words)                                                                \
  g_assert_cmpstr (strstr ((text), (words)) != NULL ? (words) : (text), ==, (words))

/* NULL @rows say IMPOSSIBLE. */
QfAnswer *qf_model_answer (const char *rows);

QfGrid *qf_model_play (const QfProblem *problem, const QfGrid *flips);

/* Every set of flips that solves a small board, in the order of the tie-break. */
GPtrArray *qf_model_list_answers (const QfProblem *problem);
/* The first of the shortest of @answers, or NULL if there are none. */
const QfGrid *qf_model_pick_best (GPtrArray *answers);

/* Random cells, reach, wrapping, goal and holes. */
QfProblem *qf_model_random_problem (QfSize size);
QfSize qf_model_random_size (int max_rows, int max_columns);
