#include "qf-view-switcher.h"

#include <glib/gi18n.h>

#include "qf-signals.h"

/* The last view that has its own button. */
#define LAST_BUTTON_VIEW QF_VIEW_ALL

struct _QfViewSwitcher
{
  AdwBin parent_instance;

  AdwSqueezer *squeezer;
  GtkBox *view_buttons;
  GtkWidget *marks_button;
  GtkMenuButton *menu_button;
  GMenu *views;
  GMenu *marks;

  guint offered; /* a bit for each available view */
  const QfPuzzle *puzzle;
};

G_DEFINE_FINAL_TYPE (QfViewSwitcher, qf_view_switcher, ADW_TYPE_BIN)

/* Runs each time the menu opens. The menu lists the items that have no visible button. */
static void
fill_menu_cb (GtkMenuButton *button, gpointer data)
{
  QfViewSwitcher *self = data;
  gboolean shows_buttons = adw_squeezer_get_visible_child (self->squeezer) != NULL;

  g_menu_remove_all (self->views);
  for (int view = shows_buttons ? LAST_BUTTON_VIEW + 1 : 0; view < QF_N_VIEWS; view++)
    {
      g_autofree char *action = g_strconcat ("view.mode::", qf_view_to_name (view), NULL);

      if (view <= LAST_BUTTON_VIEW || self->offered & 1U << view)
        g_menu_append (self->views, qf_view_get_label (view, self->puzzle), action);
    }

  g_menu_remove_all (self->marks);
  if (!shows_buttons && gtk_widget_get_visible (self->marks_button))
    g_menu_append (self->marks, _ ("Marks"), "view.marks");
}

static void
refresh (QfViewSwitcher *self, QfViewModel *view_model)
{
  QfDocument *document = qf_controller_get_document (qf_view_model_get_controller (view_model));

  self->puzzle = qf_document_get_problem (document)->puzzle;
  self->offered = 0;
  for (int view = 0; view < QF_N_VIEWS; view++)
    if (qf_view_model_offers_view (view_model, view))
      self->offered |= 1U << view;
  gtk_widget_set_visible (self->marks_button, qf_view_model_can_hide_marks (view_model));
}

static void
qf_view_switcher_class_init (QfViewSwitcherClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-view-switcher.ui");
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, squeezer);
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, view_buttons);
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, marks_button);
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, views);
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, marks);
}

static void
qf_view_switcher_init (QfViewSwitcher *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu_cb, self, NULL);

  for (int view = 0; view <= LAST_BUTTON_VIEW; view++)
    gtk_box_append (self->view_buttons,
                    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", qf_view_get_title (view),
                                  "action-target", g_variant_new_string (qf_view_to_name (view)),
                                  "action-name", "view.mode", "focus-on-click", FALSE, NULL));
}

void
qf_view_switcher_follow (QfViewSwitcher *self, QfViewModel *view_model)
{
  qf_follow (self, view_model, "panes-changed", refresh);
  refresh (self, view_model);
}

const char *
qf_view_get_label (QfView view, const QfPuzzle *puzzle)
{
  return view == QF_VIEW_RESULT && puzzle->play != NULL ? _ ("After the Flips")
                                                        : qf_view_get_title (view);
}
