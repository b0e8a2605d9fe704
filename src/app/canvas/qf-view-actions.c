#include "qf-actions.h"

#include "qf-settings.h"

#define VIEW_KEY "view"

static void
mode_cb (GSimpleAction *action, GVariant *name, gpointer presenter)
{
  g_autoptr (GSettings) settings = qf_settings_new ();
  QfView view;

  if (!qf_view_from_name (g_variant_get_string (name, NULL), &view) ||
      !qf_presenter_offers_view (presenter, view))
    return;

  qf_presenter_ask_for_view (presenter, view);
  g_settings_set_value (settings, VIEW_KEY, name);
}

/* About the cell that the person is at, if it is in view. */
static void
zoom (QfPresenter *presenter, double factor)
{
  const QfViewport *viewport = qf_presenter_get_viewport (presenter);
  const QfCell *spot = qf_cursor_get_spot (qf_presenter_get_cursor (presenter));
  QfBox box = { 0, 0, viewport->width, viewport->height };

  if (spot != NULL && qf_rect_contains (qf_viewport_get_visible (viewport), *spot))
    box = qf_viewport_get_box (viewport, qf_rect_spanning (*spot, *spot));
  qf_camera_zoom (qf_presenter_get_camera (presenter), factor, (box.left + box.right) / 2,
                  (box.top + box.bottom) / 2);
}

static void
zoom_in_cb (GSimpleAction *action, GVariant *parameter, gpointer presenter)
{
  zoom (presenter, QF_ZOOM_STEP);
}

static void
zoom_out_cb (GSimpleAction *action, GVariant *parameter, gpointer presenter)
{
  zoom (presenter, 1 / QF_ZOOM_STEP);
}

static void
zoom_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer presenter)
{
  qf_camera_fit (qf_presenter_get_camera (presenter));
}

/* Searches from the cursor if it shows, and past the last stop starts again from @outside. */
static void
visit_stop (QfPresenter *presenter, gboolean (*find) (const QfGrid *, QfCell *), QfCell outside)
{
  const QfGrid *stops = qf_presenter_get_stops (presenter);
  QfCursor *cursor = qf_presenter_get_cursor (presenter);
  QfCell cell = qf_cursor_get_cell (cursor);

  if (!qf_cursor_is_shown (cursor) || !find (stops, &cell))
    {
      cell = outside;
      find (stops, &cell);
    }
  qf_presenter_reveal (presenter, &(QfRect){ cell.row, cell.column, 1, 1 });
}

static void
next_mismatch_cb (GSimpleAction *action, GVariant *parameter, gpointer presenter)
{
  visit_stop (presenter, qf_grid_find_next, (QfCell){ 0, -1 });
}

static void
previous_mismatch_cb (GSimpleAction *action, GVariant *parameter, gpointer presenter)
{
  QfSize size = qf_presenter_get_viewport (presenter)->grid;

  visit_stop (presenter, qf_grid_find_previous, (QfCell){ size.rows - 1, size.columns });
}

void
qf_update_view_actions (GActionMap *map, QfPresenter *presenter)
{
  const char *view = qf_view_to_name (qf_presenter_get_view (presenter));
  gboolean has_stops = qf_presenter_get_stops (presenter) != NULL;

  g_simple_action_set_state (qf_find_simple_action (map, "mode"), g_variant_new_string (view));
  g_simple_action_set_enabled (qf_find_simple_action (map, "mode"),
                               qf_review_get_mode (qf_presenter_get_review (presenter)) ==
                                   QF_MODE_DRAW);
  g_simple_action_set_enabled (qf_find_simple_action (map, "next-mismatch"), has_stops);
  g_simple_action_set_enabled (qf_find_simple_action (map, "previous-mismatch"), has_stops);
}

void
qf_add_view_actions (GActionMap *map, QfPresenter *presenter)
{
  static const GActionEntry entries[] = {
    { "mode", NULL, "s", "'side-by-side'", mode_cb },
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
    qf_presenter_ask_for_view (presenter, view);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), presenter);
}
