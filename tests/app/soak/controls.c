#include "controls.h"

#include "qf-test-widgets.h"

/* Sizes stay small, so that thousands of steps are quick. */
#define MAX_SPAN 80
#define MAX_ITEMS 8

typedef gboolean (*WantFunc) (GtkWidget *widget);

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_RANGE (widget) || GTK_IS_SPIN_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) ||
         GTK_IS_ENTRY (widget) || GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_EXPANDER (widget) ||
         GTK_IS_FLOW_BOX_CHILD (widget) ||
         g_str_equal (gtk_widget_get_css_name (widget), "modelbutton");
}

static gboolean
is_pointer_target (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  if (!g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Qf") || GTK_IS_WINDOW (widget))
    return FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE (controller))
        return TRUE;
    }
  return FALSE;
}

static GPtrArray *
collect (GtkWidget *widget, WantFunc wanted, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return found;

  if (wanted (widget))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, wanted, found);
  return found;
}

GPtrArray *
list_controls (GtkWindow *window)
{
  return collect (GTK_WIDGET (window), is_control, g_ptr_array_new ());
}

GPtrArray *
list_pointer_targets (GtkWindow *window)
{
  return collect (GTK_WIDGET (window), is_pointer_target, g_ptr_array_new ());
}

static void
add_action (GPtrArray *actions, const char *name, GVariant *target)
{
  g_autofree char *detailed = name != NULL ? g_action_print_detailed_name (name, target) : NULL;

  /* The others are GTK's own, for its windows and entries. */
  if (detailed != NULL &&
      !g_regex_match_simple ("^(window|text|clipboard|selection|misc|menu|link|default|list)", name,
                             0, 0) &&
      !g_ptr_array_find_with_equal_func (actions, detailed, g_str_equal, NULL))
    g_ptr_array_add (actions, g_steal_pointer (&detailed));
}

static void
add_menu_actions (GPtrArray *actions, GMenuModel *menu)
{
  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      g_autoptr (GVariant) target =
          g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
      g_autofree char *name = NULL;

      g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &name);
      add_action (actions, name, target);
      add_menu_actions (actions, section);
      add_menu_actions (actions, submenu);
    }
}

static void
add_shortcut_actions (GPtrArray *actions, GListModel *shortcuts)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);

      if (GTK_IS_NAMED_ACTION (action))
        add_action (actions, gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)),
                    gtk_shortcut_get_arguments (shortcut));
    }
}

static void
add_widget_actions (GPtrArray *actions, GtkWidget *widget)
{
  if (GTK_IS_ACTIONABLE (widget))
    add_action (actions, gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)),
                gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)));
  if (GTK_IS_POPOVER_MENU (widget))
    add_menu_actions (actions, gtk_popover_menu_get_menu_model (GTK_POPOVER_MENU (widget)));
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      add_widget_actions (actions, child);
}

GPtrArray *
list_actions (GtkWindow *window)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  GPtrArray *actions = g_ptr_array_new_with_free_func (g_free);

  add_widget_actions (actions, GTK_WIDGET (window));
  /* These have the application's accelerators, and the shortcuts that widgets hand up. */
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller))
        add_shortcut_actions (actions, G_LIST_MODEL (controller));
    }
  return actions;
}

static const char *
get_words (GtkWidget *control)
{
  GtkLabel *label = qf_test_find_type (control, GTK_TYPE_LABEL);
  const char *tooltip = gtk_widget_get_tooltip_text (control);

  if (label != NULL)
    return gtk_label_get_text (label);
  if (tooltip == NULL && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (control)))
    tooltip = gtk_widget_get_tooltip_text (gtk_widget_get_parent (control));
  return tooltip != NULL ? tooltip : "";
}

char *
name_control (GPtrArray *controls, guint index)
{
  GtkWidget *control = controls->pdata[index];
  int ordinal = 1;

  for (guint i = 0; i < index; i++)
    ordinal += G_OBJECT_TYPE (controls->pdata[i]) == G_OBJECT_TYPE (control) &&
               g_str_equal (get_words (controls->pdata[i]), get_words (control));
  return g_strdelimit (
      g_strdup_printf ("%s “%s” %d", G_OBJECT_TYPE_NAME (control), get_words (control), ordinal),
      "\n", ' ');
}

GtkWidget *
find_control (GtkWindow *window, const char *name)
{
  g_autoptr (GPtrArray) controls = list_controls (window);

  for (guint i = 0; i < controls->len; i++)
    {
      g_autofree char *its_name = name_control (controls, i);

      if (g_str_equal (its_name, name))
        return controls->pdata[i];
    }
  return NULL;
}

static void
move_adjustment (GtkAdjustment *adjustment, int choice)
{
  double lower = gtk_adjustment_get_lower (adjustment);
  double upper = MIN (gtk_adjustment_get_upper (adjustment), lower + MAX_SPAN);

  gtk_adjustment_set_value (adjustment, lower + (upper - lower) * choice / 99);
}

static void
choose_item (GObject *chooser, int choice)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (chooser, "model", &model, NULL);
  if (model != NULL && g_list_model_get_n_items (model) > 0)
    g_object_set (chooser, "selected", choice % MIN (g_list_model_get_n_items (model), MAX_ITEMS),
                  NULL);
}

void
use_control (GtkWidget *control, int choice)
{
  /* An entry may take a command to run, so these are all harmless as commands. */
  static const char *const texts[] = { "", "true", "false", "cat", "'", "3 4", "<b>&" };

  if (GTK_IS_RANGE (control))
    move_adjustment (gtk_range_get_adjustment (GTK_RANGE (control)), choice);
  else if (GTK_IS_SPIN_BUTTON (control))
    move_adjustment (gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (control)), choice);
  else if (GTK_IS_DROP_DOWN (control) || ADW_IS_COMBO_ROW (control))
    choose_item (G_OBJECT (control), choice);
  else if (GTK_IS_EDITABLE (control))
    gtk_editable_set_text (GTK_EDITABLE (control), texts[choice % G_N_ELEMENTS (texts)]);
  else if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else
    gtk_widget_activate (control);
}
