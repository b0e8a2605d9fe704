#include "qf-swatches.h"

#include <glib/gi18n.h>

#include "qf-scan-overlay.h"

#define SIDE 32
/* Swatches shrink to fit in this width, so that the row keeps its layout. */
#define MAX_WIDTH 180

struct _QfSwatches
{
  GtkBox parent_instance;

  GtkWidget *buttons[QF_MAX_STATES];
  QfStates states;
  gboolean numbered;
  int ticked;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (QfSwatches, qf_swatches, GTK_TYPE_BOX)

static int
find_state (QfSwatches *self, GtkWidget *button)
{
  int state = 0;

  while (state < QF_MAX_STATES - 1 && self->buttons[state] != button)
    state++;
  return state;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  QfSwatches *self = data;
  int state = find_state (self, gtk_widget_get_parent (GTK_WIDGET (area)));
  char number[] = { '1' + state, '\0' };

  qf_scan_overlay_draw_dot (cr, GTK_WIDGET (area), (QfPoint){ width / 2.0, height / 2.0 },
                            MIN (width, height) / 2.0 - 2, self->states.colours[state],
                            self->numbered          ? number
                            : state == self->ticked ? "✓"
                                                    : NULL);
}

static void
clicked_cb (QfSwatches *self, GtkWidget *button)
{
  g_signal_emit (self, picked_signal, 0, find_state (self, button));
}

static void
qf_swatches_class_init (QfSwatchesClass *klass)
{
  picked_signal = g_signal_new ("picked", QF_TYPE_SWATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
qf_swatches_init (QfSwatches *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "swatches");
  for (int state = 0; state < QF_MAX_STATES; state++)
    {
      GtkWidget *area =
          g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SIDE, "content-height", SIDE,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, self, NULL);
      self->buttons[state] =
          g_object_new (GTK_TYPE_BUTTON, "child", area, "has-frame", FALSE, "visible", FALSE, NULL);
      g_signal_connect_swapped (self->buttons[state], "clicked", G_CALLBACK (clicked_cb), self);
      gtk_box_append (GTK_BOX (self), self->buttons[state]);
    }
}

static const char *
describe_colour (const QfStates *states, int state)
{
  float light = qf_scan_color_from_rgb (states->colours[state]).light;
  int n_darker = 0;

  for (int i = 0; i < states->count; i++)
    n_darker += qf_scan_color_from_rgb (states->colours[i]).light < light;
  if (n_darker == 0)
    return _ ("Darkest Colour");
  return n_darker == states->count - 1 ? _ ("Lightest Colour") : _ ("Middle Colour");
}

static void
update (QfSwatches *self, const QfStates *states)
{
  self->states = *states;
  for (int state = 0; state < QF_MAX_STATES; state++)
    gtk_widget_set_visible (self->buttons[state], state < states->count);

  for (int state = 0; state < states->count; state++)
    {
      GtkWidget *button = self->buttons[state];
      GtkWidget *area = gtk_button_get_child (GTK_BUTTON (button));
      g_autofree char *name = self->numbered
                                  ? g_strdup_printf (_ ("Move Colour %d Earlier"), state + 1)
                                  : g_strdup (describe_colour (states, state));

      gtk_widget_set_tooltip_text (button, name);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      if (!self->numbered)
        gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED,
                                     state == self->ticked, -1);
      gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (area),
                                          MIN (SIDE, MAX_WIDTH / states->count));
      gtk_widget_queue_draw (area);
    }
}

void
qf_swatches_show_choice (QfSwatches *self, const QfStates *states, int ticked)
{
  self->numbered = FALSE;
  self->ticked = ticked;
  update (self, states);
}

void
qf_swatches_show_order (QfSwatches *self, const QfStates *states)
{
  self->numbered = TRUE;
  update (self, states);
}
