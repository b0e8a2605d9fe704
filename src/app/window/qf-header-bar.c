#include "qf-header-bar.h"

#include <glib/gi18n-lib.h>

#include "qf-names.h"
#include "qf-puzzle-switch.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "qf-signals.h"

struct _QfHeaderBar
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  AdwSplitButton *open_button;
  QfPuzzleSwitch *puzzle_switch;
  GMenu *recent_menu;
  GMenu *examples_section;

  GSettings *settings;
  GSignalGroup *document_signals;
};

G_DEFINE_FINAL_TYPE (QfHeaderBar, qf_header_bar, ADW_TYPE_BIN)

static void
show_document (QfHeaderBar *self)
{
  g_autoptr (QfDocument) document = g_signal_group_dup_target (self->document_signals);
  const QfProblem *problem = qf_document_get_problem (document);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autofree char *title = g_strconcat (qf_document_is_modified (document) ? "• " : "",
                                        qf_document_get_origin (document)->name, NULL);
  g_autofree char *size = g_strdup_printf ("%d × %d", problem->size.rows, problem->size.columns);
  g_autofree char *subtitle =
      g_strjoin (" · ", problem->puzzle->name, size,
                 qf_problem_is_plain (problem) ? NULL : _ ("Other rules"), NULL);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  /* Setting the same title again would reach the window manager on every step of a stroke. */
  if (window != NULL && g_strcmp0 (gtk_window_get_title (window), title) != 0)
    gtk_window_set_title (window, title);
}

static void
show_recent_files (QfHeaderBar *self)
{
  qf_recent_fill_menu (self->settings, self->recent_menu, "win.open-recent");
}

static void
qf_header_bar_dispose (GObject *object)
{
  g_clear_object (&QF_HEADER_BAR (object)->settings);
  g_clear_object (&QF_HEADER_BAR (object)->document_signals);

  G_OBJECT_CLASS (qf_header_bar_parent_class)->dispose (object);
}

static void
qf_header_bar_class_init (QfHeaderBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_header_bar_dispose;

  g_type_ensure (QF_TYPE_PUZZLE_SWITCH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-header-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, title);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, open_button);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, puzzle_switch);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, examples_section);
}

static void
qf_header_bar_init (QfHeaderBar *self)
{
  g_autoptr (GtkBuilder) examples =
      gtk_builder_new_from_resource ("/io/github/quadflip/Quadflip/qf-examples-menu.ui");

  gtk_widget_init_template (GTK_WIDGET (self));
  qf_name_part (self->open_button, GTK_TYPE_MENU_BUTTON,
                adw_split_button_get_dropdown_tooltip (self->open_button));
  g_menu_append_section (self->examples_section, NULL,
                         G_MENU_MODEL (gtk_builder_get_object (examples, "examples_menu")));

  self->settings = qf_settings_new ();
  qf_follow (self, self->settings, "changed::" QF_RECENT_KEY, show_recent_files);
  show_recent_files (self);
}

void
qf_header_bar_set_review (QfHeaderBar *self, QfReview *review)
{
  qf_puzzle_switch_set_review (self->puzzle_switch, review);
  g_action_map_add_action (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self))),
                           qf_puzzle_switch_get_action (self->puzzle_switch));

  self->document_signals = g_signal_group_new (QF_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "notify", G_CALLBACK (show_document),
                                  self);
  qf_follow (self, self->document_signals, "bind", show_document);
  g_object_bind_property (review, "document", self->document_signals, "target",
                          G_BINDING_SYNC_CREATE);
}
