#pragma once

#include "qf-display-state.h"

/* Fills in the display state outside play. Separate jobs build the scene, count the best answers
 * and explain the cell under the pointer.
 *
 * Signal "updated": one of those jobs has delivered a result. */
#define QF_TYPE_SCENE_BUILDER (qf_scene_builder_get_type ())
G_DECLARE_FINAL_TYPE (QfSceneBuilder, qf_scene_builder, QF, SCENE_BUILDER, GObject)

QfSceneBuilder *qf_scene_builder_new (void);

/* Call this before the other setters. @is_new is TRUE if the contents have no file. */
void qf_scene_builder_set_contents (QfSceneBuilder *self, const QfContents *contents,
                                    gboolean is_new, QfMode mode);
/* @problem may be older than the problem in the contents. */
void qf_scene_builder_set_solution (QfSceneBuilder *self, const QfProblem *problem,
                                    const QfSolution *solution);
/* While steps are shown, explains the choice made at @cell. NULL clears the explanation. */
void qf_scene_builder_point_at (QfSceneBuilder *self, const QfCell *cell);
/* Handles a click on @cell: pins the explanation of the choice made there, or unpins it if the same
 * cell was clicked last. */
void qf_scene_builder_pick (QfSceneBuilder *self, QfCell cell);
void qf_scene_builder_unpin (QfSceneBuilder *self);
void qf_scene_builder_hide_marks (QfSceneBuilder *self, gboolean hide);
void qf_scene_builder_show_plan (QfSceneBuilder *self, gboolean show);
/* Records that Next Mismatch has gone to @cell, which must be in the scene's "stops" grid. */
void qf_scene_builder_visit (QfSceneBuilder *self, QfCell cell);

/* Fills in @display_state, whose solver status must already be set. */
void qf_scene_builder_present (QfSceneBuilder *self, QfDisplayState *display_state);
gboolean qf_scene_builder_is_busy (QfSceneBuilder *self);
