#include "qf-window.h"

#include <glib/gi18n-lib.h>

#include "qf-clicks.h"
#include "qf-confirm-loss.h"
#include "qf-export-actions.h"
#include "qf-focus.h"
#include "qf-guide.h"
#include "qf-header-bar.h"
#include "qf-layout.h"
#include "qf-names.h"
#include "qf-open-actions.h"
#include "qf-program-panel.h"
#include "qf-puzzle-switch.h"
#include "qf-settings.h"
#include "qf-side-pages.h"
#include "qf-signals.h"
#include "qf-start-page.h"
#include "qf-toasts.h"
#include "qf-workspace.h"

struct _QfWindow
{
  AdwApplicationWindow parent_instance;

  QfLayout *layout;
  QfHeaderBar *header;
  QfStartPage *start_page;
  QfBanner *banner;
  QfWorkspace *workspace;
  QfSidePages *sidebar;
  QfProgramPanel *program_panel;

  GSettings *settings;
  QfSession *session;
  QfSaver *saver;
  QfOpener *opener;
  QfPuzzleSwitch *puzzle_switch;
  GCancellable *closing; /* set while the user is asked about unsaved changes */
  gboolean wants_sidebar;
};

G_DEFINE_FINAL_TYPE (QfWindow, qf_window, ADW_TYPE_APPLICATION_WINDOW)

static GSimpleAction *
find_action (QfWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
restore_layout (QfWindow *self)
{
  gtk_window_set_default_size (GTK_WINDOW (self),
                               g_settings_get_int (self->settings, "window-width"),
                               g_settings_get_int (self->settings, "window-height"));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  self->wants_sidebar = g_settings_get_boolean (self->settings, "show-sidebar");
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

static void
arrange (QfWindow *self)
{
  const QfPuzzle *puzzle =
      qf_document_get_problem (qf_session_get_document (self->session))->puzzle;
  gboolean narrow = qf_layout_is_narrow (self->layout);
  gboolean has_room = !qf_window_is_starting (self) && !qf_layout_is_crowded (self->layout);
  gboolean shows_sidebar = has_room && self->wants_sidebar;
  /* The goal is hidden while the program panel is open, to leave vertical space for the verdict. */
  gboolean has_room_for_goal =
      shows_sidebar && !gtk_widget_get_visible (GTK_WIDGET (self->program_panel));

  /* A puzzle with rules needs the height for the Rules page and its switcher. */
  qf_layout_set_short_sidebar (self->layout, !puzzle->takes_rules);
  qf_header_bar_set_narrow (self->header, narrow);
  qf_start_page_set_narrow (self->start_page, narrow);
  qf_program_panel_set_narrow (self->program_panel, narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), shows_sidebar);
  qf_workspace_show_headline (self->workspace, !shows_sidebar);
  qf_side_pages_show_goal (self->sidebar, has_room_for_goal);
  qf_header_bar_show_goal (self->header, !has_room_for_goal);
  g_simple_action_set_enabled (find_action (self, "show-sidebar"), has_room);
  g_simple_action_set_state (find_action (self, "show-sidebar"),
                             g_variant_new_boolean (shows_sidebar));
}

static void
set_can_save (QfWindow *self, gboolean can_save)
{
  g_simple_action_set_enabled (find_action (self, "save"), can_save);
  g_simple_action_set_enabled (find_action (self, "save-as"), can_save);
}

/* Adds the actions only now, so that no action can change the blank grid that is hidden behind the
 * start page. */
static void
leave_start_page (QfWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GActionGroup *export;

  if (!qf_window_is_starting (self))
    return;

  export = qf_export_actions_new (self->workspace, qf_window_get_controller (self));
  gtk_widget_insert_action_group (widget, "edit", qf_workspace_get_edit_actions (self->workspace));
  gtk_widget_insert_action_group (widget, "view", qf_workspace_get_view_actions (self->workspace));
  gtk_widget_insert_action_group (
      widget, "answer", qf_sidebar_get_actions (qf_side_pages_get_sidebar (self->sidebar)));
  gtk_widget_insert_action_group (widget, "export", export);
  g_object_unref (export);
  set_can_save (self, TRUE);

  gtk_widget_set_visible (GTK_WIDGET (self->workspace), TRUE);
  qf_workspace_focus_canvas (self->workspace);
  gtk_widget_set_visible (GTK_WIDGET (self->start_page), FALSE);
  qf_header_bar_set_session (self->header, self->session);
  arrange (self);
}

static void
document_changed_cb (QfWindow *self)
{
  leave_start_page (self);
  g_simple_action_set_enabled (find_action (self, "go-back"),
                               qf_session_get_visited (self->session) != NULL);
  /* Leave the focus in the table of tests, where each row that is selected shows another
   * document. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->program_panel)) == NULL)
    qf_workspace_focus_canvas (self->workspace);
}

/* When a program is opened on the start page, show the sample input of its contest. */
static void
needs_document_cb (QfWindow *self, const QfPuzzle *puzzle)
{
  if (qf_window_is_starting (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.open-example", "s",
                                puzzle == &qf_fliptile ? "fliptile-sample.in"
                                                       : "slikar-sample-3.in");
}

static void
copied_cb (QfWindow *self, QfDocument *copy)
{
  QfWindow *window = qf_window_new (gtk_window_get_application (GTK_WINDOW (self)), NULL);

  qf_session_open (window->session, copy, NULL);
  gtk_window_present (GTK_WINDOW (window));
}

static void
recovery_failed_cb (QfWindow *self, const GError *error)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Unsaved changes cannot be kept for recovery: %s"), error->message);

  qf_show_toast (GTK_WIDGET (self), text);
}

static void
finish_closing (QfWindow *self)
{
  store_size (self);
  qf_session_close (self->session);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
closing_confirmed_cb (GObject *saver, GAsyncResult *result, gpointer self)
{
  if (qf_confirm_loss_finish (result))
    finish_closing (self);
}

static void
cancel_closing (QfWindow *self)
{
  g_cancellable_cancel (self->closing);
  g_clear_object (&self->closing);
}

static void
confirm_closing (gpointer data)
{
  QfWindow *self = data;

  cancel_closing (self);
  self->closing = g_cancellable_new ();
  if (qf_loss_needs_confirming (self->saver, QF_LOSE_ALL))
    qf_confirm_loss_async (self->saver, QF_LOSE_ALL, self->closing, closing_confirmed_cb, self);
  else
    finish_closing (self);
}

static gboolean
qf_window_close_request (GtkWindow *window)
{
  qf_program_panel_confirm_loss (QF_WINDOW (window)->program_panel, confirm_closing, window);
  return GDK_EVENT_STOP;
}

static void
close_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static void
go_back_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  qf_opener_visit (QF_WINDOW (data)->opener, NULL);
}

static void
show_guide_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfWindow *self = data;
  const QfProblem *problem = qf_document_get_problem (qf_session_get_document (self->session));

  gtk_window_present (GTK_WINDOW (qf_guide_new (data, problem->puzzle)));
}

static void
show_sidebar_action (GSimpleAction *action, GVariant *state, gpointer data)
{
  QfWindow *self = data;

  self->wants_sidebar = g_variant_get_boolean (state);
  g_settings_set_boolean (self->settings, "show-sidebar", self->wants_sidebar);
  arrange (self);
}

static void
qf_window_dispose (GObject *object)
{
  static const char *const groups[] = { "edit", "view", "answer", "export", "program" };
  QfWindow *self = QF_WINDOW (object);

  for (gsize i = 0; self->session != NULL && i < G_N_ELEMENTS (groups); i++)
    gtk_widget_insert_action_group (GTK_WIDGET (self), groups[i], NULL);
  g_clear_object (&self->puzzle_switch);
  cancel_closing (self);
  g_clear_object (&self->opener);
  g_clear_object (&self->saver);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (qf_window_parent_class)->dispose (object);
  g_clear_object (&self->settings);
}

static gboolean
leave_fullscreen (GtkWidget *window, GVariant *arguments, gpointer data)
{
  if (!gtk_window_is_fullscreen (GTK_WINDOW (window)))
    return GDK_EVENT_PROPAGATE;

  gtk_window_unfullscreen (GTK_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
qf_window_class_init (QfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = qf_window_close_request;

  g_type_ensure (QF_TYPE_BANNER);
  g_type_ensure (QF_TYPE_HEADER_BAR);
  g_type_ensure (QF_TYPE_LAYOUT);
  g_type_ensure (QF_TYPE_PROGRAM_PANEL);
  g_type_ensure (QF_TYPE_SIDE_PAGES);
  g_type_ensure (QF_TYPE_START_PAGE);
  g_type_ensure (QF_TYPE_WORKSPACE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QfWindow, layout);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, header);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, start_page);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, workspace);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, program_panel);
  gtk_widget_class_bind_template_child (widget_class, QfWindow, banner);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_fullscreen, NULL);
}

static void
qf_window_init (QfWindow *self)
{
  self->settings = qf_settings_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  qf_keep_focus_on_screen (GTK_WINDOW (self));
  qf_keep_quick_clicks (GTK_WINDOW (self));
  qf_name_menu_items (GTK_WINDOW (self));
  restore_layout (self);
}

static void
add_actions (QfWindow *self)
{
  static const GActionEntry entries[] = {
    { "close", close_action },
    { "go-back", go_back_action },
    { "show-guide", show_guide_action },
    { "show-sidebar", NULL, NULL, "false", show_sidebar_action },
  };
  GtkApplicationWindow *window = GTK_APPLICATION_WINDOW (self);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  self->saver = qf_saver_new (window, self->session);
  self->opener =
      qf_opener_new (&(QfOpenerParts){ GTK_WINDOW (self), self->session, self->saver,
                                       self->workspace, self->program_panel, self->banner });
  qf_add_open_actions (self->opener);
  qf_add_answer_actions (self->opener, qf_side_pages_get_sidebar (self->sidebar));
  self->puzzle_switch = qf_puzzle_switch_new (window, self->session, self->opener);
  qf_follow (self, self->puzzle_switch, "copied", copied_cb);
  set_can_save (self, FALSE);
  g_simple_action_set_enabled (find_action (self, "go-back"), FALSE);
}

static void
attach_parts (QfWindow *self)
{
  QfController *controller = qf_window_get_controller (self);

  qf_banner_set_session (self->banner, self->session);
  qf_workspace_set_controller (self->workspace, controller);
  qf_section_set_controller (QF_SECTION (self->sidebar), controller);
  qf_side_pages_follow_tool (self->sidebar, qf_workspace_get_edit_actions (self->workspace));
  qf_program_panel_attach (self->program_panel, self->session, self->saver);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "program",
                                  qf_program_panel_get_actions (self->program_panel));

  qf_follow (self, self->layout, "notify::narrow", arrange);
  qf_follow (self, self->layout, "notify::crowded", arrange);
  qf_follow (self, self->program_panel, "notify::visible", arrange);
  qf_follow (self, self->session, "recovery-failed", recovery_failed_cb);
  qf_follow (self, controller, "notify::document", document_changed_cb);
  qf_follow (self, controller, "notify::document", arrange);
  qf_follow (self, qf_session_get_own (self->session), "notify::contents", leave_start_page);
  qf_follow (self, self->program_panel, "needs-document", needs_document_cb);
  arrange (self);
}

static void
mend_shortcuts_window (QfWindow *self)
{
  GtkShortcutsWindow *shortcuts =
      gtk_application_window_get_help_overlay (GTK_APPLICATION_WINDOW (self));

  qf_keep_focus_on_screen (GTK_WINDOW (shortcuts));
  qf_name_part (shortcuts, GTK_TYPE_SEARCH_ENTRY, _ ("Search Shortcuts"));
  qf_name_part (shortcuts, GTK_TYPE_TOGGLE_BUTTON, _ ("Search Shortcuts"));
  qf_name_part (shortcuts, GTK_TYPE_MENU_BUTTON, _ ("Sections"));
}

QfWindow *
qf_window_new (GtkApplication *application, const QfPuzzle *puzzle)
{
  QfWindow *self = g_object_new (QF_TYPE_WINDOW, "application", application, NULL);
  /* Each window has its own group, so that its modal dialogs leave the other windows usable. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  g_autoptr (QfDocument) blank = qf_document_new_blank (puzzle != NULL ? puzzle : qf_puzzles[0]);

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  self->session = qf_session_new (blank);
  add_actions (self);
  attach_parts (self);
  mend_shortcuts_window (self);
  if (puzzle != NULL)
    leave_start_page (self);
  else
    qf_start_page_focus (self->start_page);
  return self;
}

gboolean
qf_window_is_starting (QfWindow *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->start_page));
}

QfSession *
qf_window_get_session (QfWindow *self)
{
  return self->session;
}

QfController *
qf_window_get_controller (QfWindow *self)
{
  return qf_session_get_controller (self->session);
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
