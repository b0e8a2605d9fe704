#include "qf-view-switcher.h"

#include <glib/gi18n.h>

#include "qf-signals.h"

struct _QfViewSwitcher
{
  AdwBin parent_instance;

  GtkBox *row;
  GtkLabel *current;
  GMenu *menu;

  GtkWidget *buttons[QF_N_VIEWS];
  guint offered; /* a bit for each view */
};

static const char *const labels[QF_N_VIEWS] = {
  [QF_VIEW_SIDE_BY_SIDE] = N_ ("Side by Side"),
  [QF_VIEW_OVERLAY] =
      /* Translators: a view with the answer laid over the ideal. */
  N_ ("Overlay"),
  /* Translators: a view where a line that can be dragged parts the ideal from the
     result. */
  [QF_VIEW_SWIPE] = N_ ("Swipe"),
  [QF_VIEW_IDEAL] = N_ ("Ideal"),
  [QF_VIEW_RESULT] = N_ ("Result"),
};

G_DEFINE_FINAL_TYPE (QfViewSwitcher, qf_view_switcher, ADW_TYPE_BIN)

static char *
make_action_name (QfView view)
{
  return g_strconcat ("view.mode::", qf_view_to_name (view), NULL);
}

static void
offer (QfViewSwitcher *self, guint offered)
{
  self->offered = offered;
  g_menu_remove_all (self->menu);
  for (int view = 0; view < QF_N_VIEWS; view++)
    {
      g_autofree char *action = make_action_name (view);
      gboolean shown = (offered & 1U << view) != 0;

      gtk_widget_set_visible (self->buttons[view], shown);
      if (shown)
        g_menu_append (self->menu, gettext (labels[view]), action);
    }
}

static void
refresh (QfViewSwitcher *self, QfPresenter *presenter)
{
  guint offered = 0;

  for (int view = 0; view < QF_N_VIEWS; view++)
    if (qf_presenter_offers_view (presenter, view))
      offered |= 1U << view;

  if (offered != self->offered)
    offer (self, offered);
  gtk_label_set_label (self->current, gettext (labels[qf_presenter_get_view (presenter)]));
}

static void
qf_view_switcher_class_init (QfViewSwitcherClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-view-switcher.ui");
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, row);
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, current);
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, menu);
}

static void
qf_view_switcher_init (QfViewSwitcher *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int view = 0; view < QF_N_VIEWS; view++)
    {
      g_autofree char *action = make_action_name (view);
      GtkWidget *button = gtk_toggle_button_new_with_label (gettext (labels[view]));

      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
      gtk_widget_set_focus_on_click (button, FALSE);
      gtk_box_append (self->row, button);
      self->buttons[view] = button;
    }
}

void
qf_view_switcher_follow (QfViewSwitcher *self, QfPresenter *presenter)
{
  qf_follow (self, presenter, "changed", refresh);
  refresh (self, presenter);
}
