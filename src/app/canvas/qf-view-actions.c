#include "qf-actions.h"

#include "qf-settings.h"

#define VIEW_KEY "view"

static void
mode_cb (GSimpleAction *action, GVariant *name, gpointer view_model)
{
  g_autoptr (GSettings) settings = qf_settings_new ();
  QfView view;

  if (!qf_view_from_name (g_variant_get_string (name, NULL), &view) ||
      (view != QF_VIEW_ALL && !qf_view_model_offers_view (view_model, view)))
    return;

  qf_view_model_ask_for_view (view_model, view);
  /* A new window has no answers to compare. */
  if (view != QF_VIEW_ALL)
    g_settings_set_value (settings, VIEW_KEY, name);
}

static void
marks_cb (GSimpleAction *action, GVariant *state, gpointer view_model)
{
  qf_controller_hide_marks (qf_view_model_get_controller (view_model),
                            !g_variant_get_boolean (state));
}

static void
plan_cb (GSimpleAction *action, GVariant *state, gpointer view_model)
{
  qf_controller_show_plan (qf_view_model_get_controller (view_model),
                           g_variant_get_boolean (state));
}

/* Zooms around the pointer's or the cursor's cell if it is in view, or else around the middle. */
static void
zoom (QfViewModel *view_model, double factor)
{
  const QfViewport *viewport = qf_view_model_get_viewport (view_model);
  const QfCell *spot = qf_cursor_get_active_cell (qf_view_model_get_cursor (view_model));
  QfBox box = { 0, 0, viewport->width, viewport->height };

  if (spot != NULL && qf_rect_contains (qf_viewport_get_visible (viewport), *spot))
    box = qf_viewport_get_box (viewport, qf_rect_spanning (*spot, *spot));
  qf_camera_zoom (qf_view_model_get_camera (view_model), factor, (box.left + box.right) / 2,
                  (box.top + box.bottom) / 2);
}

static void
zoom_in_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  zoom (view_model, QF_ZOOM_STEP);
}

static void
zoom_out_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  zoom (view_model, 1 / QF_ZOOM_STEP);
}

static void
zoom_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  qf_camera_fit (qf_view_model_get_camera (view_model));
}

/* Moves to the cell that @find returns. The search starts from the cursor. If the cursor is hidden
 * or nothing is found, the search starts from @outside. */
static void
visit_stop (QfViewModel *view_model, gboolean (*find) (const QfGrid *, QfCell *), QfCell outside)
{
  const QfGrid *stops = qf_view_model_get_stops (view_model);
  QfCursor *cursor = qf_view_model_get_cursor (view_model);
  QfCell cell = qf_cursor_get_cell (cursor);

  if (!qf_cursor_is_shown (cursor) || !find (stops, &cell))
    {
      cell = outside;
      find (stops, &cell);
    }
  qf_controller_visit (qf_view_model_get_controller (view_model), cell);
}

static void
next_mismatch_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  visit_stop (view_model, qf_grid_find_next, (QfCell){ 0, -1 });
}

static void
previous_mismatch_cb (GSimpleAction *action, GVariant *parameter, gpointer view_model)
{
  QfSize size = qf_view_model_get_viewport (view_model)->grid;

  visit_stop (view_model, qf_grid_find_previous, (QfCell){ size.rows - 1, size.columns });
}

void
qf_update_view_actions (GActionMap *map, QfViewModel *view_model)
{
  const char *view = qf_view_to_name (qf_view_model_get_view (view_model));
  gboolean has_stops = qf_view_model_get_stops (view_model) != NULL;
  const QfDisplayState *shown =
      qf_controller_get_display_state (qf_view_model_get_controller (view_model));

  g_simple_action_set_state (qf_find_simple_action (map, "mode"), g_variant_new_string (view));
  g_simple_action_set_enabled (qf_find_simple_action (map, "mode"), shown->mode == QF_MODE_DRAW);
  g_simple_action_set_state (qf_find_simple_action (map, "marks"),
                             g_variant_new_boolean (!shown->hides_marks));
  g_simple_action_set_enabled (qf_find_simple_action (map, "marks"),
                               qf_view_model_can_hide_marks (view_model));
  g_simple_action_set_state (qf_find_simple_action (map, "plan"),
                             g_variant_new_boolean (shown->shows_plan));
  g_simple_action_set_enabled (qf_find_simple_action (map, "plan"),
                               shown->mode == QF_MODE_DRAW &&
                                   shown->contents->problem->puzzle == &qf_slikar);
  g_simple_action_set_enabled (qf_find_simple_action (map, "next-mismatch"), has_stops);
  g_simple_action_set_enabled (qf_find_simple_action (map, "previous-mismatch"), has_stops);
}

void
qf_add_view_actions (GActionMap *map, QfViewModel *view_model)
{
  static const GActionEntry entries[] = {
    { "mode", NULL, "s", "'side-by-side'", mode_cb },
    { "marks", NULL, NULL, "true", marks_cb },
    { "plan", NULL, NULL, "false", plan_cb },
    { "zoom-in", zoom_in_cb },
    { "zoom-out", zoom_out_cb },
    { "zoom-fit", zoom_fit_cb },
    { "next-mismatch", next_mismatch_cb },
    { "previous-mismatch", previous_mismatch_cb },
  };
  g_autoptr (GSettings) settings = qf_settings_new ();
  g_autofree char *remembered = g_settings_get_string (settings, VIEW_KEY);
  QfView view;

  if (qf_view_from_name (remembered, &view))
    qf_view_model_ask_for_view (view_model, view);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), view_model);
}
