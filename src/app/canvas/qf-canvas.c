#include "qf-canvas.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "qf-describe.h"
#include "qf-diagram-texture.h"
#include "qf-keys.h"
#include "qf-signals.h"
#include "qf-widgets.h"

#define FADED_OPACITY 0.35
/* No outline is drawn farther than this from its rectangle. */
#define OUTLINE_BLEED 24
/* How far an outline may extend into the row and column numbers. */
#define OUTLINE_OVERHANG 4
#define MIN_CELL_SIZE_FOR_REACH 4

struct _QfCanvas
{
  GtkWidget parent_instance;

  QfViewModel *view_model;
  int index;
  QfKeys keys;
  char *label, *description; /* the accessible texts that were last set */

  QfDiagramTexture *texture;
  QfDiagramTexture *past_swipe_texture;
  QfGrid *reach;
};

G_DEFINE_FINAL_TYPE (QfCanvas, qf_canvas, GTK_TYPE_WIDGET)

static const QfPane *
get_pane (QfCanvas *self)
{
  return qf_view_model_get_pane (self->view_model, self->index);
}

/* Returns whether to preview the tiles that a flip would change. The pane that edits the goal has
 * no preview, because a click there sets one cell. */
static gboolean
previews_reach (QfCanvas *self)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);
  const QfProblem *problem = qf_editor_get_problem (editor);
  const QfPane *pane = get_pane (self);

  return problem->puzzle->move != NULL && !pane->is_target && !pane->faded &&
         pane->past_swipe == NULL && pane->group == NULL && !qf_editor_is_pressed (editor) &&
         qf_view_model_get_viewport (self->view_model)->cell_size >= MIN_CELL_SIZE_FOR_REACH;
}

static void
update_reach (QfCanvas *self)
{
  const QfProblem *problem = qf_editor_get_problem (qf_view_model_get_editor (self->view_model));
  const QfCell *spot = qf_cursor_get_active_cell (qf_view_model_get_cursor (self->view_model));
  g_autoptr (QfGrid) reach =
      spot != NULL && previews_reach (self) ? problem->puzzle->move (problem, *spot) : NULL;

  if (!qf_grid_equal (reach, self->reach))
    {
      qf_grid_unref (self->reach);
      self->reach = g_steal_pointer (&reach);
    }
}

static void
snapshot_swipe (QfCanvas *self, GtkSnapshot *snapshot, const QfTheme *theme)
{
  const QfViewport *viewport = qf_view_model_get_viewport (self->view_model);
  const QfPane *pane = get_pane (self);
  QfBox box = qf_view_model_get_grid_box (self->view_model);
  float x = round (box.left + qf_view_model_get_swipe (self->view_model) * (box.right - box.left));
  float length = box.bottom - box.top;

  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, 0, x, viewport->height));
  qf_diagram_texture_snapshot (self->texture, snapshot, pane->diagram, NULL, viewport, theme);
  gtk_snapshot_pop (snapshot);

  gtk_snapshot_push_clip (snapshot,
                          &GRAPHENE_RECT_INIT (x, 0, viewport->width - x, viewport->height));
  qf_diagram_texture_snapshot (self->past_swipe_texture, snapshot, pane->past_swipe, NULL, viewport,
                               theme);
  gtk_snapshot_pop (snapshot);

  /* A blue line with white edges is visible on both cell colours. */
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 },
                             &GRAPHENE_RECT_INIT (x - 2, box.top, 4, length));
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.21F, 0.52F, 0.89F, 1 },
                             &GRAPHENE_RECT_INIT (x - 1, box.top, 2, length));
}

/* Each outline gets a small render node, so that moving it redraws little. */
static void
snapshot_outline (QfCanvas *self, GtkSnapshot *snapshot, QfOutlineKind kind, QfRect rect,
                  const QfTheme *theme)
{
  const QfViewport *viewport = qf_view_model_get_viewport (self->view_model);
  QfBox box = qf_viewport_get_box (viewport, rect);
  QfBox grid = qf_view_model_get_grid_box (self->view_model);
  float left = floor (MAX (box.left - OUTLINE_BLEED, grid.left - OUTLINE_OVERHANG));
  float top = floor (MAX (box.top - OUTLINE_BLEED, grid.top - OUTLINE_OVERHANG));
  float right = MIN (ceil (box.right) + OUTLINE_BLEED, viewport->width);
  float bottom = MIN (ceil (box.bottom) + OUTLINE_BLEED, viewport->height);
  cairo_t *cr;

  if (qf_rect_is_empty (rect) || right <= left || bottom <= top)
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (left, top, right - left, bottom - top));
  qf_paint_outline (cr, &(QfOutline){ kind, rect }, viewport, theme);
  cairo_destroy (cr);
}

/* Outlines every cell that a press at @cell would draw on, with its mirror images. */
static void
snapshot_brush (QfCanvas *self, GtkSnapshot *snapshot, QfCell cell, const QfTheme *theme)
{
  QfEditor *editor = qf_view_model_get_editor (self->view_model);
  QfSize size = qf_editor_get_problem (editor)->size;
  QfBrush brush = get_pane (self)->editable && qf_editor_uses_brush (editor)
                      ? qf_editor_get_brush (editor)
                      : (QfBrush){ .size = 1 };
  QfRect images[4];
  int n_images =
      qf_symmetry_list_images (brush.symmetry, size, qf_brush_get_footprint (brush, cell), images);

  for (int i = 0; i < n_images; i++)
    snapshot_outline (self, snapshot, QF_OUTLINE_POINTER, qf_rect_clip (images[i], size), theme);
}

static void
snapshot_outlines (QfCanvas *self, GtkSnapshot *snapshot, const QfTheme *theme)
{
  QfCursor *cursor = qf_view_model_get_cursor (self->view_model);
  const QfCell *pointer = qf_cursor_get_pointer (cursor);
  QfCell cell = qf_cursor_get_cell (cursor);

  snapshot_outline (self, snapshot, QF_OUTLINE_SUBJECT,
                    qf_display_state_get_explained_square (qf_controller_get_display_state (
                        qf_view_model_get_controller (self->view_model))),
                    theme);
  if (self->index == 0)
    snapshot_outline (self, snapshot, QF_OUTLINE_SELECTION,
                      qf_editor_get_selection (qf_view_model_get_editor (self->view_model)), theme);
  if (pointer != NULL)
    snapshot_brush (self, snapshot, *pointer, theme);
  else if (qf_cursor_is_shown (cursor) && get_pane (self)->editable)
    snapshot_brush (self, snapshot, cell, theme);
  if (qf_cursor_is_shown (cursor))
    snapshot_outline (self, snapshot,
                      qf_cursor_has_focus (cursor) ? QF_OUTLINE_CURSOR : QF_OUTLINE_IDLE_CURSOR,
                      qf_rect_spanning (cell, cell), theme);
}

static void
qf_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QfCanvas *self = QF_CANVAS (widget);
  const QfPane *pane = get_pane (self);
  QfTheme theme = qf_theme_for_widget (widget);

  if (gtk_widget_get_width (widget) == 0 || gtk_widget_get_height (widget) == 0)
    return;

  theme.quadrant_lines = pane->editable;
  update_reach (self);
  gtk_snapshot_push_opacity (snapshot, pane->faded ? FADED_OPACITY : 1);
  if (pane->past_swipe != NULL)
    snapshot_swipe (self, snapshot, &theme);
  else
    {
      qf_diagram_texture_clear (self->past_swipe_texture);
      qf_diagram_texture_snapshot (self->texture, snapshot, pane->diagram, self->reach,
                                   qf_view_model_get_viewport (self->view_model), &theme);
    }
  gtk_snapshot_pop (snapshot);
  snapshot_outlines (self, snapshot, &theme);
}

/* Sets an accessible property only if its text has changed. */
static void
set_accessible_text (QfCanvas *self, GtkAccessibleProperty property, char **told, const char *text)
{
  if (g_strcmp0 (text, *told) == 0)
    return;

  g_free (*told);
  *told = g_strdup (text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), property, text, -1);
}

static void
refresh (QfCanvas *self)
{
  /* Only the first canvas has the keyboard's cursor. */
  g_autofree char *spot = self->index == 0 ? qf_describe_active_cell (self->view_model) : NULL;

  set_accessible_text (self, GTK_ACCESSIBLE_PROPERTY_LABEL, &self->label,
                       qf_describe_pane (get_pane (self)));
  if (self->index == 0)
    set_accessible_text (self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, &self->description,
                         spot != NULL ? spot : _ ("Use the arrow keys to move over the cells"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Frees the textures, which hold references to the grids of their diagrams. */
static void
qf_canvas_unmap (GtkWidget *widget)
{
  QfCanvas *self = QF_CANVAS (widget);

  GTK_WIDGET_CLASS (qf_canvas_parent_class)->unmap (widget);
  qf_diagram_texture_clear (self->texture);
  qf_diagram_texture_clear (self->past_swipe_texture);
}

static gboolean
key_pressed_cb (QfCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  return qf_keys_press (&self->keys, keyval, modifiers);
}

static void
key_released_cb (QfCanvas *self, guint keyval)
{
  qf_keys_release (&self->keys, keyval);
}

static void
focus_left_cb (QfCanvas *self)
{
  qf_keys_release_all (&self->keys);
}

static void
has_focus_cb (QfCanvas *self)
{
  qf_cursor_set_has_focus (qf_view_model_get_cursor (self->view_model),
                           gtk_widget_has_focus (GTK_WIDGET (self)));
}

/* When Tab moves the focus here, the cursor is shown as the focus indicator. */
static gboolean
qf_canvas_focus (GtkWidget *widget, GtkDirectionType direction)
{
  QfCursor *cursor = qf_view_model_get_cursor (QF_CANVAS (widget)->view_model);

  if (!GTK_WIDGET_CLASS (qf_canvas_parent_class)->focus (widget, direction))
    return FALSE;

  if (gtk_widget_get_mapped (widget))
    qf_cursor_show_at (cursor, qf_cursor_get_cell (cursor));
  return TRUE;
}

static void
take_keyboard (QfCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->keys.view_model = self->view_model;
  qf_follow (self, keys, "key-pressed", key_pressed_cb);
  qf_follow (self, keys, "key-released", key_released_cb);
  qf_follow (self, focus, "leave", focus_left_cb);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (has_focus_cb), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static void
qf_canvas_finalize (GObject *object)
{
  QfCanvas *self = QF_CANVAS (object);

  qf_diagram_texture_free (self->texture);
  qf_diagram_texture_free (self->past_swipe_texture);
  qf_grid_unref (self->reach);
  g_free (self->label);
  g_free (self->description);
  g_object_unref (self->view_model);

  G_OBJECT_CLASS (qf_canvas_parent_class)->finalize (object);
}

static void
qf_canvas_class_init (QfCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_canvas_finalize;
  widget_class->snapshot = qf_canvas_snapshot;
  widget_class->unmap = qf_canvas_unmap;
  widget_class->focus = qf_canvas_focus;
  gtk_widget_class_set_css_name (widget_class, "gridcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qf_canvas_init (QfCanvas *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->texture = qf_diagram_texture_new ();
  self->past_swipe_texture = qf_diagram_texture_new ();
  qf_follow (self, style, "notify::dark", gtk_widget_queue_draw);
  qf_follow (self, style, "notify::high-contrast", gtk_widget_queue_draw);
}

GtkWidget *
qf_canvas_new (QfViewModel *view_model, int index)
{
  QfCanvas *self = g_object_new (QF_TYPE_CANVAS, NULL);

  self->view_model = g_object_ref (view_model);
  self->index = index;
  if (index == 0)
    take_keyboard (self);

  qf_follow (self, view_model, "panes-changed", refresh);
  qf_follow (self, qf_view_model_get_cursor (view_model), "moved", refresh);
  qf_follow (self, qf_view_model_get_cursor (view_model), "focus-changed", gtk_widget_queue_draw);
  qf_follow (self, qf_view_model_get_editor (view_model), "notify", gtk_widget_queue_draw);
  qf_follow (self, qf_view_model_get_camera (view_model), "moved", gtk_widget_queue_draw);
  refresh (self);
  return GTK_WIDGET (self);
}

QfViewModel *
qf_canvas_get_view_model (QfCanvas *self)
{
  return self->view_model;
}
