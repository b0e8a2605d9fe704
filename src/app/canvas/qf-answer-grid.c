#include "qf-answer-grid.h"

#include <glib/gi18n.h>

#include "qf-canvas.h"
#include "qf-card-layout.h"
#include "qf-pointer.h"
#include "qf-signals.h"
#include "qf-widgets.h"

#define WHEEL_CLICK_PIXELS 80
#define MAX_ERROR_LINES 5

/* All these widgets are children of the grid. The canvas and the labels lie over the background. */
typedef struct
{
  GtkWidget *background;
  GtkWidget *title;
  GtkWidget *canvas;
  GtkWidget *error; /* replaces the canvas for an answer that could not be read */
  GtkWidget *verdict;
  QfPointer *pointer;
} Card;

struct _QfAnswerGrid
{
  GtkWidget parent_instance;

  QfViewModel *view_model;
  GArray *cards; /* of Card. Unused cards are only hidden: they may still be handling a click. */
  int n_shown;
  GtkWidget *scrollbar;
  GtkAdjustment *scroll;
  int chosen;
  gboolean reveals_chosen; /* scroll to the chosen card in the next layout */
};

G_DEFINE_FINAL_TYPE (QfAnswerGrid, qf_answer_grid, GTK_TYPE_WIDGET)

static Card *
get_card (QfAnswerGrid *self, int index)
{
  return &g_array_index (self->cards, Card, index);
}

static int
measure_height (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

static int
measure_verdicts (QfAnswerGrid *self, int width)
{
  int height = 0;

  for (int i = 0; i < self->n_shown; i++)
    height = MAX (height, measure_height (get_card (self, i)->verdict, width));
  return height;
}

/* Cards that are scrolled out of view are unmapped, so they are not painted. The first card stays
 * mapped, because it has the keyboard focus. */
static void
place_card (QfAnswerGrid *self, int index, GdkRectangle box, int title_height, int canvas_height)
{
  const Card *card = get_card (self, index);
  GtkWidget *parts[] = { card->title,
                         gtk_widget_get_visible (card->error) ? card->error : card->canvas,
                         card->verdict };
  int heights[] = { title_height, canvas_height, measure_height (card->verdict, box.width) };
  gboolean in_view =
      index == 0 || (box.y + box.height > 0 && box.y < gtk_widget_get_height (GTK_WIDGET (self)));

  gtk_widget_set_child_visible (card->background, in_view);
  if (in_view)
    gtk_widget_size_allocate (card->background, &box, -1);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); box.y += heights[i++])
    {
      gboolean shown = in_view && measure_height (parts[i], box.width) <= heights[i];

      box.height = heights[i];
      gtk_widget_set_child_visible (parts[i], shown);
      if (shown)
        gtk_widget_size_allocate (parts[i], &box, -1);
    }
}

static void
place_scrollbar (QfAnswerGrid *self, const QfCardLayout *layout, int width, int height)
{
  int thickness;

  g_signal_handlers_block_by_func (self->scroll, gtk_widget_queue_allocate, self);
  gtk_adjustment_configure (self->scroll, gtk_adjustment_get_value (self->scroll), 0,
                            layout->total_height, WHEEL_CLICK_PIXELS, 0.9 * height, height);
  if (self->reveals_chosen)
    {
      QfBox box = qf_card_layout_get_box (layout, self->chosen);

      gtk_adjustment_clamp_page (self->scroll, box.top - QF_CARD_GAP, box.bottom + QF_CARD_GAP);
      self->reveals_chosen = FALSE;
    }
  g_signal_handlers_unblock_by_func (self->scroll, gtk_widget_queue_allocate, self);

  gtk_widget_set_child_visible (self->scrollbar, layout->total_height > height);
  gtk_widget_measure (self->scrollbar, GTK_ORIENTATION_HORIZONTAL, -1, &thickness, NULL, NULL,
                      NULL);
  gtk_widget_size_allocate (self->scrollbar,
                            &(GdkRectangle){ width - thickness, 0, thickness,
                                             MAX (height, measure_height (self->scrollbar, -1)) },
                            -1);
}

static void
qf_answer_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QfAnswerGrid *self = QF_ANSWER_GRID (widget);
  QfSize grid = qf_view_model_get_viewport (self->view_model)->grid;
  int title_height = 0, text_height, canvas_height;
  QfCardLayout layout;

  if (self->n_shown == 0)
    return;

  for (int i = 0; i < self->n_shown; i++)
    title_height = MAX (title_height, measure_height (get_card (self, i)->title, -1));

  /* Verdicts wrap, so their height is known only once the cards have a width. */
  text_height = title_height + measure_verdicts (self, -1);
  layout = qf_card_layout_choose (self->n_shown, grid, width, height, text_height);
  text_height = title_height + measure_verdicts (self, layout.card_width);
  layout = qf_card_layout_choose (self->n_shown, grid, width, height, text_height);
  canvas_height =
      MAX (layout.card_height - title_height - measure_verdicts (self, layout.card_width), 1);

  qf_camera_set_area (qf_view_model_get_camera (self->view_model), layout.card_width, canvas_height,
                      gtk_widget_get_scale_factor (widget), 0, FALSE);
  place_scrollbar (self, &layout, width, height);
  for (int i = 0; i < self->n_shown; i++)
    {
      QfBox box = qf_card_layout_get_box (&layout, i);

      place_card (self, i,
                  (GdkRectangle){ box.left, box.top - gtk_adjustment_get_value (self->scroll),
                                  layout.card_width, layout.card_height },
                  title_height, canvas_height);
    }
}

/* Runs before the canvases see the scroll event. The event is passed on to them if there is nothing
 * to scroll here, or if a modifier is held. */
static gboolean
scroll_cb (QfAnswerGrid *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  if (!gtk_widget_get_child_visible (self->scrollbar) ||
      modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
    return GDK_EVENT_PROPAGATE;

  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll) +
                                              dy * (wheel ? WHEEL_CLICK_PIXELS : 1));
  return GDK_EVENT_STOP;
}

static void
background_clicked_cb (QfAnswerGrid *self, int n_presses, double x, double y,
                       GtkEventController *click)
{
  for (int i = 0; i < self->n_shown; i++)
    if (get_card (self, i)->background == gtk_event_controller_get_widget (click))
      qf_view_model_choose_pane (self->view_model, i);
}

static gboolean
qf_answer_grid_grab_focus (GtkWidget *widget)
{
  QfAnswerGrid *self = QF_ANSWER_GRID (widget);

  return self->n_shown > 0 && gtk_widget_grab_focus (get_card (self, 0)->canvas);
}

static GtkWidget *
add_child (QfAnswerGrid *self, GtkWidget *child)
{
  gtk_widget_insert_before (child, GTK_WIDGET (self), self->scrollbar);
  return child;
}

static GtkWidget *
make_label (const char *css_class, int n_lines)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "wrap", n_lines > 1, "lines",
                    n_lines, "justify", GTK_JUSTIFY_CENTER, "can-target", FALSE, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
add_card (QfAnswerGrid *self)
{
  int index = (int) self->cards->len;
  GtkGesture *click = gtk_gesture_click_new ();
  Card card;

  card.background = add_child (self, adw_bin_new ());
  card.title = add_child (self, make_label ("heading", 1));
  card.canvas = add_child (self, qf_canvas_new (self->view_model, index));
  card.error = add_child (self, make_label ("read-error", MAX_ERROR_LINES));
  card.verdict = add_child (self, make_label ("verdict", 2));
  card.pointer = qf_pointer_new (card.canvas, self->view_model, index);
  g_array_append_val (self->cards, card);

  gtk_widget_add_css_class (card.background, "answer-card");
  gtk_widget_add_controller (card.background, GTK_EVENT_CONTROLLER (click));
  qf_follow (self, click, "released", background_clicked_cb);
  qf_follow (self, card.pointer, "pressed", gtk_widget_grab_focus);
}

static void
fill_card (const Card *card, const QfPane *pane)
{
  const QfAnswerGroup *group = pane->group;
  QfVerdictKind kind = group->verdict != NULL ? group->verdict->kind : QF_VERDICT_UNPROVEN;
  g_autofree char *tooltip = group->verdict != NULL
                                 ? g_strconcat (group->names, "\n", group->verdict->sentence, NULL)
                                 : NULL;
  GtkWidget *coloured[] = { card->background, card->verdict };

  gtk_label_set_label (GTK_LABEL (card->title),
                       (pane->is_target ? pane->diagram : group->diagram)->title);
  gtk_label_set_label (GTK_LABEL (card->verdict), pane->faded ? _ ("Solving…") : group->summary);
  qf_label_set_optional_text (GTK_LABEL (card->error), group->error);
  gtk_widget_set_visible (card->canvas, group->error == NULL);
  gtk_widget_set_tooltip_text (card->background, tooltip);
  qf_widget_set_css_class (card->background, "chosen", pane->chosen);
  for (gsize i = 0; i < G_N_ELEMENTS (coloured); i++)
    {
      qf_widget_set_css_class (coloured[i], "right", !pane->faded && kind == QF_VERDICT_RIGHT);
      qf_widget_set_css_class (coloured[i], "wrong",
                               !pane->faded && kind != QF_VERDICT_RIGHT &&
                                   kind != QF_VERDICT_UNPROVEN);
    }
}

static void
refresh (QfAnswerGrid *self)
{
  self->n_shown = qf_view_model_shows_groups (self->view_model)
                      ? qf_view_model_get_n_panes (self->view_model)
                      : 0;
  while ((int) self->cards->len < self->n_shown)
    add_card (self);

  for (int i = 0; i < (int) self->cards->len; i++)
    {
      const Card *card = get_card (self, i);

      gtk_widget_set_visible (card->background, i < self->n_shown);
      gtk_widget_set_visible (card->title, i < self->n_shown);
      gtk_widget_set_visible (card->verdict, i < self->n_shown);
      /* The first canvas may have the focus, which the parent moves before it hides the grid. */
      if (i >= MAX (self->n_shown, 1))
        {
          gtk_widget_hide (card->canvas);
          gtk_widget_hide (card->error);
        }
    }

  for (int i = 0; i < self->n_shown; i++)
    {
      const QfPane *pane = qf_view_model_get_pane (self->view_model, i);

      fill_card (get_card (self, i), pane);
      if (pane->chosen && i != self->chosen)
        {
          /* The view opens scrolled to the top. Only later choices are scrolled into view. */
          self->reveals_chosen = self->chosen != QF_PROBLEM_GROUP;
          self->chosen = i;
        }
    }
  if (self->n_shown == 0)
    self->chosen = QF_PROBLEM_GROUP;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
qf_answer_grid_dispose (GObject *object)
{
  QfAnswerGrid *self = QF_ANSWER_GRID (object);
  GtkWidget *child;

  for (guint i = 0; self->cards != NULL && i < self->cards->len; i++)
    g_object_unref (get_card (self, (int) i)->pointer);
  g_clear_pointer (&self->cards, g_array_unref);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  g_clear_object (&self->view_model);

  G_OBJECT_CLASS (qf_answer_grid_parent_class)->dispose (object);
}

static void
qf_answer_grid_class_init (QfAnswerGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_answer_grid_dispose;
  widget_class->size_allocate = qf_answer_grid_size_allocate;
  widget_class->grab_focus = qf_answer_grid_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "answergrid");
}

static void
qf_answer_grid_init (QfAnswerGrid *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->cards = g_array_new (FALSE, FALSE, sizeof (Card));
  self->scrollbar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, NULL);
  self->scroll = gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (self->scrollbar));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scrollbar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Answers in View"), -1);
  gtk_widget_set_parent (self->scrollbar, GTK_WIDGET (self));
  qf_follow (self, self->scroll, "value-changed", gtk_widget_queue_allocate);

  gtk_event_controller_set_propagation_phase (scroll, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  qf_follow (self, scroll, "scroll", scroll_cb);
}

GtkWidget *
qf_answer_grid_new (QfViewModel *view_model)
{
  QfAnswerGrid *self = g_object_new (QF_TYPE_ANSWER_GRID, NULL);

  self->view_model = g_object_ref (view_model);
  qf_follow (self, view_model, "panes-changed", refresh);
  refresh (self);
  return GTK_WIDGET (self);
}
