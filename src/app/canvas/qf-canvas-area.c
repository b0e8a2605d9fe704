#include "qf-canvas-area.h"

#include <math.h>

#include "qf-answer-grid.h"
#include "qf-canvas.h"
#include "qf-describe.h"
#include "qf-minimap.h"
#include "qf-pointer.h"
#include "qf-signals.h"
#include "qf-widgets.h"

#define MIN_SIDE 100
#define SCROLL_STEP 40
/* The canvases are stacked vertically only if that enlarges the cells by this factor. */
#define STACKING_GAIN 1.05
/* An area that is narrower than this shows one pane at a time, unless it can stack them. */
#define MIN_WIDTH_FOR_PAIR 440
#define TOP_PADDING 4
#define MAX_MINIMAP_SIDE 136
#define MIN_MINIMAP_SIDE 24
#define MINIMAP_MARGIN 18

struct _QfCanvasArea
{
  GtkWidget parent_instance;

  GtkWidget *first_header;
  GtkWidget *plane_switch;
  GtkWidget *first_title;
  GtkWidget *second_title;
  GtkWidget *pane_switch; /* replaces the titles while one pane is shown at a time */
  GtkToggleButton *first_button;
  GtkToggleButton *second_button;
  GtkWidget *invitation;
  GtkWidget *slider;
  GtkAdjustment *swipe;
  GtkWidget *horizontal_bar;
  GtkWidget *vertical_bar;

  QfViewModel *view_model;
  GtkWidget *canvases[2];
  QfPointer *pointers[2];
  GtkWidget *answer_grid; /* replaces the canvases and their titles in All Answers */
  GtkWidget *minimap;
  gboolean minimap_at_start;
  QfMode mode; /* at the last refresh */
  /* TRUE while the scrollbars are being set from the camera, so they must not move the camera. */
  gboolean placing;
};

G_DEFINE_FINAL_TYPE (QfCanvasArea, qf_canvas_area, GTK_TYPE_WIDGET)

static int
measure (GtkWidget *widget, GtkOrientation orientation, int *minimum)
{
  int natural;

  gtk_widget_measure (widget, orientation, -1, minimum, &natural, NULL, NULL);
  return natural;
}

/* Allocates @box to @widget, enlarged to the widget's minimum size. */
static void
place (GtkWidget *widget, GdkRectangle box)
{
  int min_width, min_height;

  if (!gtk_widget_should_layout (widget))
    return;

  measure (widget, GTK_ORIENTATION_HORIZONTAL, &min_width);
  measure (widget, GTK_ORIENTATION_VERTICAL, &min_height);
  box.width = MAX (box.width, min_width);
  box.height = MAX (box.height, min_height);
  gtk_widget_size_allocate (widget, &box, -1);
}

static GtkAdjustment *
get_adjustment (GtkWidget *bar)
{
  return gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (bar));
}

/* A scrollbar's value is the negated position of the grid's corner in the canvas. */
static void
place_bar (GtkWidget *bar, GdkRectangle box, double position, double least, double greatest,
           int page)
{
  gtk_adjustment_configure (get_adjustment (bar), -position, -greatest, page - least, SCROLL_STEP,
                            0.9 * page, page);
  gtk_widget_set_child_visible (bar, greatest > least);
  place (bar, box);
}

/* The scrollbars lie over the edges of the canvases, so that zooming moves nothing else. */
static void
place_bars (QfCanvasArea *self, int width, int height, int thickness)
{
  const QfViewport *viewport = qf_view_model_get_viewport (self->view_model);
  double min_x, max_x, min_y, max_y;

  qf_viewport_get_range (viewport, &min_x, &max_x, &min_y, &max_y);
  self->placing = TRUE;
  place_bar (self->horizontal_bar, (GdkRectangle){ 0, height, width, thickness }, viewport->x,
             min_x, max_x, viewport->width);
  place_bar (self->vertical_bar, (GdkRectangle){ width, 0, thickness, height }, viewport->y, min_y,
             max_y, viewport->height);
  self->placing = FALSE;
}

/* The box for a title: directly above the grid's column numbers in @canvas. */
static GdkRectangle
find_title_strip (QfCanvasArea *self, GdkRectangle canvas, int height)
{
  QfBox grid = qf_view_model_get_grid_box (self->view_model);
  QfBox margins = qf_viewport_get_margins (qf_view_model_get_viewport (self->view_model));

  return (GdkRectangle){ canvas.x + grid.left, canvas.y - height + grid.top - margins.top,
                         grid.right - grid.left, height };
}

/* Widens @strip to @wanted, within the width of @canvas. */
static GdkRectangle
widen (GdkRectangle strip, GdkRectangle canvas, int wanted)
{
  strip.width = MIN (MAX (strip.width, wanted), canvas.width);
  strip.x = MIN (strip.x, canvas.x + canvas.width - strip.width);
  return strip;
}

static void
place_title (QfCanvasArea *self, GtkWidget *title, GdkRectangle canvas, int height)
{
  int wanted = measure (title, GTK_ORIENTATION_HORIZONTAL, NULL);

  place (title, widen (find_title_strip (self, canvas, height), canvas, wanted));
}

static void
place_swipe (QfCanvasArea *self, GdkRectangle canvas, int title_height, int slider_height)
{
  QfBox grid = qf_view_model_get_grid_box (self->view_model);
  int first = measure (self->first_header, GTK_ORIENTATION_HORIZONTAL, NULL);
  int second = measure (self->second_title, GTK_ORIENTATION_HORIZONTAL, NULL);
  GdkRectangle strip =
      widen (find_title_strip (self, canvas, title_height), canvas, first + title_height + second);

  first = MIN (first, MAX (strip.width / 2, strip.width - second));
  second = MIN (second, strip.width - first);
  place (self->first_header, (GdkRectangle){ strip.x, strip.y, first, strip.height });
  place (self->second_title,
         (GdkRectangle){ strip.x + strip.width - second, strip.y, second, strip.height });
  place (self->slider, (GdkRectangle){ canvas.x + grid.left, canvas.y + grid.bottom,
                                       grid.right - grid.left, slider_height });
}

/* Places the hint for a blank grid under the grid, or over its last rows if there is no room above
 * @bottom. */
static void
place_invitation (QfCanvasArea *self, GdkRectangle canvas, GdkRectangle room, int bottom)
{
  QfBox grid = qf_view_model_get_grid_box (self->view_model);
  GdkRectangle box = { 0 };

  box.width = MIN (measure (self->invitation, GTK_ORIENTATION_HORIZONTAL, NULL), room.width);
  gtk_widget_measure (self->invitation, GTK_ORIENTATION_VERTICAL, box.width, &box.height, NULL,
                      NULL, NULL);
  box.x = CLAMP (canvas.x + (grid.left + grid.right - box.width) / 2, 0, room.width - box.width);
  box.y = MIN (canvas.y + grid.bottom, bottom - box.height);
  gtk_widget_size_allocate (self->invitation, &box, -1);
}

static gboolean
should_stack (QfSize grid, int width, int height, int title_height)
{
  double beside = fmin (width / 2.0 / grid.columns, (height - title_height) / (double) grid.rows);
  double stacked = fmin (width / (double) grid.columns, (height / 2.0 - title_height) / grid.rows);

  return stacked > STACKING_GAIN * beside;
}

static double
get_text_size (QfCanvasArea *self)
{
  return pango_units_to_double (
      pango_font_description_get_size (qf_theme_for_widget (GTK_WIDGET (self)).font));
}

/* Returns whether to show only one pane. The wire tool needs both panes, and the switch between
 * board and goal needs the title's place. */
static gboolean
should_show_one (QfCanvasArea *self, GdkRectangle room)
{
  int title_height = measure (self->second_title, GTK_ORIENTATION_VERTICAL, NULL);

  return room.width < MIN_WIDTH_FOR_PAIR && gtk_widget_get_visible (self->canvases[1]) &&
         !qf_view_model_is_wiring (self->view_model) &&
         !gtk_widget_get_visible (self->plane_switch) &&
         !should_stack (qf_view_model_get_viewport (self->view_model)->grid, room.width,
                        room.height, title_height);
}

static gboolean
report_front_pane_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QfCanvasArea *self = QF_CANVAS_AREA (widget);

  qf_view_model_set_first_pane_hidden (self->view_model,
                                       gtk_widget_get_opacity (self->canvases[0]) == 0);
  return G_SOURCE_REMOVE;
}

/* When the second canvas is in front, the first is made transparent rather than unmapped, so that
 * it keeps the keyboard focus. */
static void
show_one_or_both (QfCanvasArea *self, gboolean one)
{
  gboolean second_in_front = one && gtk_toggle_button_get_active (self->second_button);

  /* GTK 4.8 shows unmapped children to screen readers. */
  if (one != gtk_widget_get_child_visible (self->pane_switch))
    gtk_accessible_update_state (GTK_ACCESSIBLE (self->pane_switch), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 !one, -1);
  gtk_widget_set_child_visible (self->pane_switch, one);
  gtk_widget_set_child_visible (self->first_header, !one);
  gtk_widget_set_child_visible (self->second_title, !one);
  gtk_widget_set_child_visible (self->invitation, !second_in_front);
  gtk_widget_set_child_visible (self->canvases[1], !one || second_in_front);
  gtk_widget_set_opacity (self->canvases[0], second_in_front ? 0 : 1);
  /* Waits a frame, because the status line must not change during allocation. */
  if (second_in_front != qf_view_model_get_first_pane_hidden (self->view_model))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), report_front_pane_cb, NULL, NULL);
}

static void
place_one_pane (QfCanvasArea *self, GdkRectangle room)
{
  int height = measure (self->pane_switch, GTK_ORIENTATION_VERTICAL, NULL);
  int width = MIN (measure (self->pane_switch, GTK_ORIENTATION_HORIZONTAL, NULL), room.width);
  GdkRectangle canvas = { room.x, room.y + height, MAX (room.width, 1),
                          MAX (room.height - height, 1) };

  qf_camera_set_area (qf_view_model_get_camera (self->view_model), canvas.width, canvas.height,
                      gtk_widget_get_scale_factor (GTK_WIDGET (self)), get_text_size (self), TRUE);
  place (self->pane_switch, (GdkRectangle){ (room.width - width) / 2, room.y, width, height });
  place (self->canvases[0], canvas);
  place (self->canvases[1], canvas);
  if (gtk_widget_should_layout (self->invitation))
    place_invitation (self, canvas, room, room.y + room.height);
}

static void
place_panes (QfCanvasArea *self, GdkRectangle room)
{
  int title_height = MAX (measure (self->first_header, GTK_ORIENTATION_VERTICAL, NULL),
                          measure (self->second_title, GTK_ORIENTATION_VERTICAL, NULL));
  int slider_height = measure (self->slider, GTK_ORIENTATION_VERTICAL, NULL);
  gboolean paired = gtk_widget_get_visible (self->canvases[1]);
  gboolean stacked = paired && should_stack (qf_view_model_get_viewport (self->view_model)->grid,
                                             room.width, room.height, title_height);
  int pane_width = paired && !stacked ? room.width / 2 : room.width;
  int pane_height = stacked ? room.height / 2 : room.height;
  GdkRectangle first = { room.x, room.y + title_height, MAX (pane_width, 1),
                         MAX (pane_height - title_height - slider_height, 1) };
  GdkRectangle second = first;
  GdkRectangle *later = qf_view_model_panes_are_reversed (self->view_model) ? &first : &second;

  later->x += stacked ? 0 : pane_width;
  later->y += stacked ? pane_height : 0;
  qf_camera_set_area (qf_view_model_get_camera (self->view_model), first.width, first.height,
                      gtk_widget_get_scale_factor (GTK_WIDGET (self)), get_text_size (self), TRUE);
  place (self->canvases[0], first);
  place (self->canvases[1], second);
  if (gtk_widget_should_layout (self->invitation))
    place_invitation (self, first, room,
                      stacked ? find_title_strip (self, second, title_height).y
                              : gtk_widget_get_height (GTK_WIDGET (self)));

  if (gtk_widget_get_visible (self->slider))
    place_swipe (self, first, title_height, slider_height);
  else
    {
      place_title (self, self->first_header, first, title_height);
      place_title (self, self->second_title, second, title_height);
    }
}

/* The minimap is at the bottom right. It moves to the top left when the view reaches the grid's
 * bottom right corner, because it would otherwise always cover those cells. */
static void
place_minimap (QfCanvasArea *self, int width, int height)
{
  const QfViewport *viewport = qf_view_model_get_viewport (self->view_model);
  QfSize grid = viewport->grid;
  double cell_size =
      fmin (MAX_MINIMAP_SIDE, MIN (width, height) / 3.0) / MAX (grid.rows, grid.columns);
  GdkRectangle box = { MINIMAP_MARGIN, 2 * MINIMAP_MARGIN,
                       fmax (cell_size * grid.columns, MIN_MINIMAP_SIDE),
                       fmax (cell_size * grid.rows, MIN_MINIMAP_SIDE) };

  if (!qf_minimap_is_dragged (QF_MINIMAP (self->minimap)))
    self->minimap_at_start = qf_rect_contains (qf_viewport_get_visible (viewport),
                                               (QfCell){ grid.rows - 1, grid.columns - 1 });
  if (!self->minimap_at_start)
    {
      box.x = width - box.width - MINIMAP_MARGIN;
      box.y = height - box.height - MINIMAP_MARGIN;
    }
  gtk_widget_set_child_visible (self->minimap, !qf_viewport_shows_all (viewport));
  place (self->minimap, box);
  gtk_widget_queue_draw (self->minimap);
}

static void
qf_canvas_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QfCanvasArea *self = QF_CANVAS_AREA (widget);
  int bar = measure (self->vertical_bar, GTK_ORIENTATION_HORIZONTAL, NULL);
  GdkRectangle room = { 0, TOP_PADDING, width, height - TOP_PADDING };
  gboolean shows_one;

  if (self->view_model == NULL)
    return;

  shows_one = should_show_one (self, room);
  show_one_or_both (self, shows_one);
  if (gtk_widget_get_visible (self->answer_grid))
    place (self->answer_grid, (GdkRectangle){ 0, 0, width, height });
  else if (shows_one)
    place_one_pane (self, room);
  else
    place_panes (self, room);
  place_bars (self, width - bar, height - bar, bar);
  place_minimap (self, width, height);
}

static void
qf_canvas_area_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = MIN_SIDE;
}

static void
scrolled_cb (QfCanvasArea *self, GtkAdjustment *adjustment)
{
  const QfViewport *viewport = qf_view_model_get_viewport (self->view_model);
  QfCamera *camera = qf_view_model_get_camera (self->view_model);
  double position = -gtk_adjustment_get_value (adjustment);

  if (self->placing)
    return;

  if (adjustment == get_adjustment (self->horizontal_bar))
    qf_camera_pan (camera, position - viewport->x, 0);
  else
    qf_camera_pan (camera, 0, position - viewport->y);
}

static void
slid_cb (QfCanvasArea *self)
{
  qf_view_model_set_swipe (self->view_model, gtk_adjustment_get_value (self->swipe));
}

static void
bring_first_to_front (QfCanvasArea *self)
{
  gtk_toggle_button_set_active (self->first_button, TRUE);
}

/* Only the first pane shows a selection, such as a paste. */
static void
selection_changed_cb (QfCanvasArea *self, GParamSpec *pspec, QfEditor *editor)
{
  if (!qf_rect_is_empty (qf_editor_get_selection (editor)))
    bring_first_to_front (self);
}

/* For a blank grid, the user wants to draw. For any other grid, the user wants to see the
 * answer. */
static void
document_changed_cb (QfCanvasArea *self, GParamSpec *pspec, QfController *controller)
{
  const QfProblem *problem = qf_document_get_problem (qf_controller_get_document (controller));

  gtk_toggle_button_set_active (
      qf_grid_is_blank (problem->cells) ? self->first_button : self->second_button, TRUE);
}

static void
refresh_pane_switch (QfCanvasArea *self)
{
  QfMode mode = qf_controller_get_mode (qf_view_model_get_controller (self->view_model));
  GtkToggleButton *buttons[] = { self->first_button, self->second_button };

  for (int i = 0; i < 2; i++)
    {
      GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (buttons[i])));
      const char *title = qf_describe_pane (qf_view_model_get_pane (self->view_model, i));

      if (g_str_equal (title, gtk_label_get_label (label)))
        continue;
      gtk_label_set_label (label, title);
      gtk_accessible_update_property (GTK_ACCESSIBLE (buttons[i]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      title, -1);
    }

  /* Play and drawing an answer start in the pane that takes the clicks. */
  if (mode != self->mode && mode != QF_MODE_DRAW)
    gtk_toggle_button_set_active (buttons[!qf_view_model_get_pane (self->view_model, 0)->editable],
                                  TRUE);
  self->mode = mode;
}

static void
show_answer_grid (QfCanvasArea *self, gboolean show)
{
  GtkWidget *next = show ? self->answer_grid : self->canvases[0];

  if (gtk_widget_get_visible (next))
    return;

  /* When the focused widget is hidden, GTK would move the focus to an unrelated widget. */
  gtk_widget_show (next);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (next);
  gtk_widget_hide (show ? self->canvases[0] : self->answer_grid);
  gtk_widget_set_visible (self->first_header, !show);
  gtk_widget_set_visible (self->horizontal_bar, !show);
  gtk_widget_set_visible (self->vertical_bar, !show);
}

static void
refresh (QfCanvasArea *self)
{
  const QfPane *first = qf_view_model_get_pane (self->view_model, 0);
  gboolean grouped = qf_view_model_shows_groups (self->view_model);
  gboolean paired = !grouped && qf_view_model_get_n_panes (self->view_model) == 2;
  gboolean swiping = first->past_swipe != NULL;
  gboolean has_planes =
      first->is_target &&
      qf_editor_can_draw_on (qf_view_model_get_editor (self->view_model), QF_PLANE_GOAL);
  const char *second_title = swiping ? first->past_swipe->title : "";

  if (paired)
    second_title = qf_describe_pane (qf_view_model_get_pane (self->view_model, 1));
  gtk_label_set_label (GTK_LABEL (self->first_title), qf_describe_pane (first));
  gtk_label_set_label (GTK_LABEL (self->second_title), second_title);
  gtk_adjustment_set_value (self->swipe, qf_view_model_get_swipe (self->view_model));

  refresh_pane_switch (self);
  show_answer_grid (self, grouped);
  gtk_widget_set_visible (self->plane_switch, has_planes);
  gtk_widget_set_visible (self->first_title, !has_planes);
  gtk_widget_set_visible (self->second_title, paired || swiping);
  gtk_widget_set_visible (self->canvases[1], paired);
  gtk_widget_set_visible (self->slider, swiping);
  qf_label_set_optional_text (GTK_LABEL (self->invitation),
                              grouped ? NULL : qf_describe_blank (self->view_model));
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  qf_widget_set_css_class (
      GTK_WIDGET (self), "playing",
      qf_controller_get_mode (qf_view_model_get_controller (self->view_model)) == QF_MODE_PLAY);
}

static void
qf_canvas_area_dispose (GObject *object)
{
  QfCanvasArea *self = QF_CANVAS_AREA (object);
  GtkWidget *child;

  g_clear_object (&self->pointers[0]);
  g_clear_object (&self->pointers[1]);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  g_clear_object (&self->view_model);

  G_OBJECT_CLASS (qf_canvas_area_parent_class)->dispose (object);
}

static void
qf_canvas_area_class_init (QfCanvasAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_canvas_area_dispose;
  widget_class->measure = qf_canvas_area_measure;
  widget_class->size_allocate = qf_canvas_area_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "canvasarea");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-canvas-area.ui");
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, first_header);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, plane_switch);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, first_title);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, second_title);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, pane_switch);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, first_button);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, second_button);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, invitation);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, slider);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, swipe);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, horizontal_bar);
  gtk_widget_class_bind_template_child (widget_class, QfCanvasArea, vertical_bar);
}

static void
qf_canvas_area_init (QfCanvasArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Columns run from left to right in every language. */
  gtk_widget_set_direction (self->slider, GTK_TEXT_DIR_LTR);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
}

void
qf_canvas_area_set_view_model (QfCanvasArea *self, QfViewModel *view_model)
{
  QfController *controller = qf_view_model_get_controller (view_model);

  self->view_model = g_object_ref (view_model);
  for (int i = 0; i < 2; i++)
    {
      /* The canvases are added first, so that the titles are drawn over their empty parts. */
      self->canvases[i] = qf_canvas_new (view_model, i);
      gtk_widget_insert_before (self->canvases[i], GTK_WIDGET (self), self->first_header);
      self->pointers[i] = qf_pointer_new (self->canvases[i], view_model, i);
      qf_follow (self, self->pointers[i], "pressed", qf_canvas_area_focus_canvas);
    }

  self->answer_grid = qf_answer_grid_new (view_model);
  gtk_widget_hide (self->answer_grid);
  gtk_widget_set_parent (self->answer_grid, GTK_WIDGET (self));
  self->minimap = qf_minimap_new (view_model);
  gtk_widget_set_parent (self->minimap, GTK_WIDGET (self));

  qf_follow (self, view_model, "panes-changed", refresh);
  qf_follow (self, qf_view_model_get_camera (view_model), "moved", gtk_widget_queue_allocate);
  qf_follow (self, get_adjustment (self->horizontal_bar), "value-changed", scrolled_cb);
  qf_follow (self, get_adjustment (self->vertical_bar), "value-changed", scrolled_cb);
  qf_follow (self, self->swipe, "value-changed", slid_cb);
  qf_follow (self, self->second_button, "toggled", gtk_widget_queue_allocate);
  qf_follow (self, view_model, "target-wanted", bring_first_to_front);
  qf_follow (self, qf_view_model_get_editor (view_model), "notify::selection",
             selection_changed_cb);
  qf_follow (self, controller, "notify::document", document_changed_cb);
  document_changed_cb (self, NULL, controller);
  refresh (self);
}

void
qf_canvas_area_focus_canvas (QfCanvasArea *self)
{
  gtk_widget_grab_focus (gtk_widget_get_visible (self->answer_grid) ? self->answer_grid
                                                                    : self->canvases[0]);
}
