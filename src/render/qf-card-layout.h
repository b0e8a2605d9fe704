#pragma once

#include "qf-viewport.h"

#define QF_CARD_GAP 8

/* The layout of the cards in All Answers: equal boxes in rows, centred in an area. */
typedef struct
{
  int n_columns;
  int card_width, card_height;
  int left, top;    /* the position of the first card */
  int total_height; /* the area's height, or more if the cards must scroll */
} QfCardLayout;

/* Chooses the number of columns that gives the largest cells. Each card holds a grid of the size
 * @grid, and @text_height pixels of text. */
QfCardLayout qf_card_layout_choose (int n_cards, QfSize grid, int width, int height,
                                    int text_height);
QfBox qf_card_layout_get_box (const QfCardLayout *self, int index);
