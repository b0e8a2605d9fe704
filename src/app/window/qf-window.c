#include "qf-window.h"

#include <glib/gi18n-lib.h>

#include "qf-examples.h"
#include "qf-export-actions.h"
#include "qf-feedback.h"
#include "qf-focus.h"
#include "qf-guide.h"
#include "qf-header-bar.h"
#include "qf-names.h"
#include "qf-program-panel.h"
#include "qf-settings.h"
#include "qf-sidebar.h"
#include "qf-signals.h"
#include "qf-workspace.h"

struct _QfWindow
{
  AdwApplicationWindow parent_instance;

  QfHeaderBar *header;
  AdwFlap *flap;
  QfWorkspace *workspace;
  QfSidebar *sidebar;
  QfProgramPanel *program_panel;

  GSettings *settings;
  QfSession *session;
  QfSaver *saver;
  QfOpener *opener;
};

G_DEFINE_FINAL_TYPE (QfWindow, qf_window, ADW_TYPE_APPLICATION_WINDOW)

static void
restore_layout (QfWindow *self)
{
  gtk_window_set_default_size (GTK_WINDOW (self),
                               g_settings_get_int (self->settings, "window-width"),
                               g_settings_get_int (self->settings, "window-height"));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  adw_flap_set_reveal_flap (self->flap, g_settings_get_boolean (self->settings, "show-sidebar"));
}

static void
store_size (QfWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

/* The setting is the person's choice for a window with room, so folding leaves it alone. */
static void
folded_cb (QfWindow *self)
{
  adw_flap_set_reveal_flap (self->flap,
                            !adw_flap_get_folded (self->flap) &&
                                g_settings_get_boolean (self->settings, "show-sidebar"));
}

static void
revealed_cb (QfWindow *self)
{
  gboolean revealed = adw_flap_get_reveal_flap (self->flap);

  qf_workspace_show_headline (self->workspace, !revealed);
  if (!adw_flap_get_folded (self->flap))
    g_settings_set_boolean (self->settings, "show-sidebar", revealed);
}

static void
import_cb (QfWindow *self, QfReading *reading)
{
  qf_opener_paste (self->opener, reading);
}

static gboolean
drop_cb (QfWindow *self, const GValue *value)
{
  qf_opener_open_file (self->opener, g_value_get_object (value));
  return TRUE;
}

/* Going through the table of tests shows one document after another. */
static void
document_changed_cb (QfWindow *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->program_panel)) == NULL)
    qf_workspace_focus_canvas (self->workspace);
}

static void
recovery_failed_cb (QfWindow *self, const GError *error)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Unsaved changes cannot be kept for recovery: %s"), error->message);

  qf_show_toast (GTK_WIDGET (self), text);
}

static void
finish_closing (gpointer data)
{
  QfWindow *self = data;

  store_size (self);
  qf_session_close (self->session);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
qf_window_close_request (GtkWindow *window)
{
  qf_saver_confirm_loss (QF_WINDOW (window)->saver, QF_LOSE_ALL, finish_closing, window, NULL);
  return GDK_EVENT_STOP;
}

static void
close_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_close (data);
}

static void
show_guide_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfWindow *self = data;

  gtk_window_present (GTK_WINDOW (qf_guide_new (
      data, qf_document_get_problem (qf_session_get_document (self->session))->puzzle)));
}

static void
qf_window_dispose (GObject *object)
{
  static const char *const groups[] = { "edit", "view", "answer", "export", "program" };
  QfWindow *self = QF_WINDOW (object);

  for (gsize i = 0; self->session != NULL && i < G_N_ELEMENTS (groups); i++)
    gtk_widget_insert_action_group (GTK_WIDGET (self), groups[i], NULL);
  /* It holds the flap with all that is in it, and GTK 4.8 never frees a window's actions. */
  g_action_map_remove_action (G_ACTION_MAP (self), "show-sidebar");
  g_clear_object (&self->opener);
  g_clear_object (&self->saver);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (qf_window_parent_class)->dispose (object);
  g_clear_object (&self->settings);
}

static void
qf_window_class_init (QfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = qf_window_close_request;

  g_type_ensure (QF_TYPE_HEADER_BAR);
  g_type_ensure (QF_TYPE_PROGRAM_PANEL);
  g_type_ensure (QF_TYPE_SIDEBAR);
  g_type_ensure (QF_TYPE_WORKSPACE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QfWindow, header);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, workspace);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, program_panel);
  gtk_widget_class_bind_template_callback (widget_class, drop_cb);
  gtk_widget_class_bind_template_callback (widget_class, folded_cb);
  gtk_widget_class_bind_template_callback (widget_class, import_cb);
  gtk_widget_class_bind_template_callback (widget_class, revealed_cb);
}

static void
qf_window_init (QfWindow *self)
{
  self->settings = qf_settings_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  qf_keep_focus_on_screen (GTK_WINDOW (self));
  qf_name_menu_items (GTK_WINDOW (self));
  restore_layout (self);
}

static QfDocument *
make_first_document (const QfPuzzle *puzzle)
{
  g_autoptr (QfProblem) problem = NULL;

  if (puzzle != NULL)
    {
      g_autoptr (QfGrid) cells =
          qf_grid_new ((QfSize){ puzzle->default_side, puzzle->default_side });

      problem = qf_problem_new (puzzle, cells, NULL, NULL);
    }
  else
    problem = qf_example_load (QF_FIRST_EXAMPLE);
  return qf_document_new (problem, puzzle != NULL ? NULL : QF_FIRST_EXAMPLE);
}

static void
add_actions (QfWindow *self)
{
  static const GActionEntry entries[] = { { "close", close_action },
                                          { "show-guide", show_guide_action } };
  GtkWidget *widget = GTK_WIDGET (self);
  QfReview *review = qf_session_get_review (self->session);
  g_autoptr (GPropertyAction) sidebar =
      g_property_action_new ("show-sidebar", self->flap, "reveal-flap");
  GActionGroup *export = qf_export_actions_new (self->workspace, review);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (sidebar));
  gtk_widget_insert_action_group (widget, "edit", qf_workspace_get_edit_actions (self->workspace));
  gtk_widget_insert_action_group (widget, "view", qf_workspace_get_view_actions (self->workspace));
  gtk_widget_insert_action_group (widget, "answer", qf_sidebar_get_actions (self->sidebar));
  gtk_widget_insert_action_group (widget, "export", export);
  gtk_widget_insert_action_group (widget, "program",
                                  qf_program_panel_get_actions (self->program_panel));
  g_object_unref (export);
}

static void
name_shortcuts_controls (QfWindow *self)
{
  GtkShortcutsWindow *shortcuts =
      gtk_application_window_get_help_overlay (GTK_APPLICATION_WINDOW (self));

  qf_name_part (shortcuts, GTK_TYPE_SEARCH_ENTRY, _ ("Search Shortcuts"));
  qf_name_part (shortcuts, GTK_TYPE_TOGGLE_BUTTON, _ ("Search Shortcuts"));
  qf_name_part (shortcuts, GTK_TYPE_MENU_BUTTON, _ ("Sections"));
}

QfWindow *
qf_window_new (GtkApplication *application, const QfPuzzle *puzzle)
{
  QfWindow *self = g_object_new (QF_TYPE_WINDOW, "application", application, NULL);
  /* A group of its own, so that its modal dialogs leave the other windows usable. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  g_autoptr (QfDocument) document = make_first_document (puzzle);
  QfReview *review;

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  self->session = qf_session_new (document);
  review = qf_session_get_review (self->session);
  self->saver = qf_saver_new (GTK_APPLICATION_WINDOW (self), self->session);
  self->opener = qf_opener_new (GTK_APPLICATION_WINDOW (self), self->session, self->saver);
  qf_follow (self, self->session, "recovery-failed", recovery_failed_cb);

  qf_header_bar_set_review (self->header, review);
  qf_workspace_set_review (self->workspace, review);
  qf_section_set_review (QF_SECTION (self->sidebar), review);
  qf_program_panel_attach (self->program_panel, self->session, self->saver);
  add_actions (self);
  name_shortcuts_controls (self);
  qf_follow (self, review, "notify::document", document_changed_cb);
  qf_workspace_focus_canvas (self->workspace);
  return self;
}

QfSession *
qf_window_get_session (QfWindow *self)
{
  return self->session;
}

QfReview *
qf_window_get_review (QfWindow *self)
{
  return qf_session_get_review (self->session);
}

QfOpener *
qf_window_get_opener (QfWindow *self)
{
  return self->opener;
}

QfSaver *
qf_window_get_saver (QfWindow *self)
{
  return self->saver;
}
