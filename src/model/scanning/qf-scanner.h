#pragma once

#include "qf-survey.h"

/* A board in a picture, while a person checks it and corrects it. It has no widgets.
 *
 * Signal "board-changed": anything that it tells has changed. */
#define QF_TYPE_SCANNER (qf_scanner_get_type ())
G_DECLARE_FINAL_TYPE (QfScanner, qf_scanner, QF, SCANNER, GObject)

/* A goal is the state that must be left at the end, or one of these. */
#define QF_SCANNER_GOAL_SAME (-1)
#define QF_SCANNER_GOAL_DRAWN (-2)

/* @last is the problem at hand. If the picture shows its next level, the goal and the order of the
 * colours are kept. */
QfScanner *qf_scanner_new (QfSurvey *survey, const QfProblem *last);

const QfSurvey *qf_scanner_get_survey (QfScanner *self);
/* Its states are in the order in which a press goes through them. */
const QfScan *qf_scanner_get_scan (QfScanner *self);
/* FALSE while the lattice is a mere placeholder. */
gboolean qf_scanner_is_placed (QfScanner *self);
/* What the person should know or do, translated. */
char *qf_scanner_describe (QfScanner *self);

/* Each of these reads the tiles anew, and so drops the corrections. */
void qf_scanner_show_next_board (QfScanner *self);
void qf_scanner_set_size (QfScanner *self, QfSize size);
void qf_scanner_set_n_states (QfScanner *self, int n_states);
/* These two do nothing where the board would fold over, or be too small to read. */
void qf_scanner_set_box (QfScanner *self, QfPoint from, QfPoint to);
void qf_scanner_move_corner (QfScanner *self, int corner, QfPoint place);
/* Unless it is slanted, the board stays a rectangle. */
void qf_scanner_set_slanted (QfScanner *self, gboolean slanted);
gboolean qf_scanner_is_slanted (QfScanner *self);

/* @state may be QF_SCAN_HOLE. */
void qf_scanner_correct (QfScanner *self, QfCell cell, int state);
/* Swaps @state with the one before it in the order. */
void qf_scanner_move_state_back (QfScanner *self, int state);
void qf_scanner_set_goal (QfScanner *self, int goal);
int qf_scanner_get_goal (QfScanner *self);
gboolean qf_scanner_can_keep_drawn_goal (QfScanner *self);

/* What a press did on the last board, as far as that suits this one; NULL for the usual. */
char *qf_scanner_describe_last_rules (QfScanner *self);
void qf_scanner_set_keeps_rules (QfScanner *self, gboolean keeps_rules);

QfProblem *qf_scanner_dup_problem (QfScanner *self, GError **error);
