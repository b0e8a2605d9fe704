#include "qf-view-switcher.h"

#include <glib/gi18n.h>

#include "qf-signals.h"

struct _QfViewSwitcher
{
  AdwBin parent_instance;

  GtkStack *names;
  GMenu *views;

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

static void
offer (QfViewSwitcher *self, guint offered)
{
  self->offered = offered;
  g_menu_remove_all (self->views);
  for (int view = 0; view < QF_N_VIEWS; view++)
    {
      g_autofree char *action = g_strconcat ("view.mode::", qf_view_to_name (view), NULL);

      if (offered & 1U << view)
        g_menu_append (self->views, gettext (labels[view]), action);
    }
}

static void
refresh (QfViewSwitcher *self, QfViewModel *view_model)
{
  guint offered = 0;

  for (int view = 0; view < QF_N_VIEWS; view++)
    if (qf_view_model_offers_view (view_model, view))
      offered |= 1U << view;

  if (offered != self->offered)
    offer (self, offered);
  gtk_stack_set_visible_child_name (self->names,
                                    qf_view_to_name (qf_view_model_get_view (view_model)));
}

static void
qf_view_switcher_class_init (QfViewSwitcherClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-view-switcher.ui");
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, names);
  gtk_widget_class_bind_template_child (widget_class, QfViewSwitcher, views);
}

static void
qf_view_switcher_init (QfViewSwitcher *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int view = 0; view < QF_N_VIEWS; view++)
    gtk_stack_add_named (
        self->names,
        g_object_new (GTK_TYPE_LABEL, "label", gettext (labels[view]), "xalign", 1.0, NULL),
        qf_view_to_name (view));
}

void
qf_view_switcher_follow (QfViewSwitcher *self, QfViewModel *view_model)
{
  qf_follow (self, view_model, "panes-changed", refresh);
  refresh (self, view_model);
}
