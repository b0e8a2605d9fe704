#include "monkey-hands.h"

#include "qf-test-widgets.h"

#define EDGE 16
#define LET_GO "mouseup 1"
/* The server stops the pointer at the far corner of the screen. */
#define MOVE_AWAY "mousemove 9999 9999"

static gboolean withdrawn;

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_RANGE (widget) || GTK_IS_SPIN_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) ||
         GTK_IS_ENTRY (widget) || GTK_IS_LIST_BOX_ROW (widget);
}

static void
collect_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;

  if (is_control (widget))
    g_ptr_array_add (controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_controls (child, controls);
}

/* Sizes stay small, so that thousands of steps are quick. */
static void
move_adjustment (GtkAdjustment *adjustment)
{
  double lower = gtk_adjustment_get_lower (adjustment);
  double upper = MIN (gtk_adjustment_get_upper (adjustment), lower + 80);

  gtk_adjustment_set_value (adjustment, lower + (upper - lower) * g_test_rand_double ());
}

static void
choose_item (GObject *chooser)
{
  g_autoptr (GListModel) model = NULL;
  int n_items;

  g_object_get (chooser, "model", &model, NULL);
  n_items = MIN ((int) g_list_model_get_n_items (model), 8);
  if (n_items > 0)
    g_object_set (chooser, "selected", g_test_rand_int_range (0, n_items), NULL);
}

static void
use_control (GtkWidget *widget)
{
  /* One entry takes a command to run, so these are all harmless as commands. */
  static const char *const texts[] = { "", "true", "false", "cat", "'", "3 4", "<b>&" };

  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else if (GTK_IS_RANGE (widget))
    move_adjustment (gtk_range_get_adjustment (GTK_RANGE (widget)));
  else if (GTK_IS_SPIN_BUTTON (widget))
    move_adjustment (gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (widget)));
  else if (GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget))
    choose_item (G_OBJECT (widget));
  else if (GTK_IS_EDITABLE (widget))
    gtk_editable_set_text (GTK_EDITABLE (widget), monkey_pick (texts));
  else
    gtk_widget_activate (widget);
}

void
monkey_use_a_control (GtkWindow *window)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  g_autoptr (GtkWidget) control = NULL;

  collect_controls (GTK_WIDGET (window), controls);
  if (controls->len == 0)
    return;

  control = g_object_ref (controls->pdata[g_test_rand_int_range (0, (int) controls->len)]);
  use_control (control);
}

static void
append_move (GString *script, const graphene_rect_t *area)
{
  g_string_append_printf (script, " mousemove %d %d",
                          (int) (area->origin.x + area->size.width * g_test_rand_double ()),
                          (int) (area->origin.y + area->size.height * g_test_rand_double ()));
}

static void
append_gesture (GString *script, const graphene_rect_t *area)
{
  static const char *const buttons[] = { "1", "1", "1", "2", "3" };
  static const char *const others[] = {
    "click 4",
    "keydown ctrl click 4 keyup ctrl",
    "keydown ctrl click 5 keyup ctrl",
    "keydown shift click 1 keyup shift",
    "key Right Down space",
    "key shift+Left shift+Up Return",
    "key Escape",
    "key Delete",
    /* A button that stays down lets the next steps land in the middle of a stroke. */
    "mousedown 1",
  };
  const char *button = monkey_pick (buttons);

  append_move (script, area);
  if (g_test_rand_bit ())
    {
      g_string_append_printf (script, " %s", monkey_pick (others));
      return;
    }

  g_string_append_printf (script, " mousedown %s", button);
  append_move (script, area);
  append_move (script, area);
  g_string_append_printf (script, " mouseup %s", button);
}

void
monkey_use_the_pointer (GtkWidget *widget)
{
  g_autoptr (GString) script = g_string_new (LET_GO);
  graphene_rect_t area;

  /* With no window manager, every window is at the screen's origin. */
  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &area) ||
      area.size.width == 0)
    return;

  /* A drag on the window's very edge would resize it. */
  graphene_rect_inset (&area, EDGE, EDGE);
  append_gesture (script, &area);
  qf_test_drive (script->str);
  withdrawn = FALSE;
}

void
monkey_withdraw (void)
{
  if (!withdrawn)
    qf_test_drive (LET_GO " " MOVE_AWAY);
  withdrawn = TRUE;

  /* Once the server has answered, it has sent every event that came before. */
  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    ;
}
