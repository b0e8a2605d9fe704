#pragma once

#include "qf-screenshot.h"

/* The state of a board in a picture while the user checks and corrects it. It has no widgets.
 *
 * Signal "board-changed": the result of any getter has changed. */
#define QF_TYPE_SCAN_EDITOR (qf_scan_editor_get_type ())
G_DECLARE_FINAL_TYPE (QfScanEditor, qf_scan_editor, QF, SCAN_EDITOR, GObject)

/* A goal is the state that all tiles must end in, or one of these values. */
#define QF_SCAN_EDITOR_GOAL_SAME (-1)
#define QF_SCAN_EDITOR_GOAL_DRAWN (-2)

/* @last is the open problem. If the picture shows its next level, the goal and the order of the
 * colours are kept. */
QfScanEditor *qf_scan_editor_new (QfScreenshot *screenshot, const QfProblem *last);

const QfScreenshot *qf_scan_editor_get_screenshot (QfScanEditor *self);
/* The scan's states are in the order in which a flip goes through them. */
const QfScan *qf_scan_editor_get_scan (QfScanEditor *self);
/* FALSE while no board has been found or marked, and a placeholder is shown. */
gboolean qf_scan_editor_is_placed (QfScanEditor *self);
/* A translated sentence on what the user should check or do. */
char *qf_scan_editor_describe (QfScanEditor *self);

/* Each of these functions reads the tiles again, which discards the user's corrections. */
void qf_scan_editor_show_next_board (QfScanEditor *self);
void qf_scan_editor_set_size (QfScanEditor *self, QfSize size);
void qf_scan_editor_set_n_states (QfScanEditor *self, int n_states);
/* These two do nothing if the outline would cross itself, or be too small to read. */
void qf_scan_editor_set_box (QfScanEditor *self, QfPoint from, QfPoint to);
void qf_scan_editor_move_corner (QfScanEditor *self, int corner, QfPoint place);
/* Allows the board's outline to be any convex four-sided shape. Otherwise it stays a rectangle. */
void qf_scan_editor_set_slanted (QfScanEditor *self, gboolean slanted);
gboolean qf_scan_editor_is_slanted (QfScanEditor *self);

/* Overrides the state that was read for a tile. @state may be QF_SCAN_HOLE. */
void qf_scan_editor_correct (QfScanEditor *self, QfCell cell, int state);
/* Swaps @state with the previous state in the order of the colours. */
void qf_scan_editor_move_state_back (QfScanEditor *self, int state);
void qf_scan_editor_set_goal (QfScanEditor *self, int goal);
int qf_scan_editor_get_goal (QfScanEditor *self);
gboolean qf_scan_editor_can_keep_drawn_goal (QfScanEditor *self);

/* Describes the rules of the previous board that also fit the scanned board. Returns NULL for the
 * default rules. */
char *qf_scan_editor_describe_last_rules (QfScanEditor *self);
void qf_scan_editor_set_keeps_rules (QfScanEditor *self, gboolean keeps_rules);

QfProblem *qf_scan_editor_dup_problem (QfScanEditor *self, GError **error);
