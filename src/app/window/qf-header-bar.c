#include "qf-header-bar.h"

#include <glib/gi18n-lib.h>

#include "qf-names.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-widgets.h"

struct _QfHeaderBar
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  AdwSplitButton *open_button;
  GtkWidget *new_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *back_button;
  GtkWidget *test_button;
  GtkWidget *sidebar_button;
  GMenu *recent_menu;
  GMenu *examples_section;
  GMenu *overflow_menu;
  GMenu *overflow_section;
  GMenu *copy_section;

  GSettings *settings;
  QfSession *session; /* NULL on the start page */
  GSignalGroup *document_signals;
  const QfPuzzle *puzzle; /* the puzzle that the menu was built for */
  gboolean narrow;
  gboolean shows_goal;
};

G_DEFINE_FINAL_TYPE (QfHeaderBar, qf_header_bar, ADW_TYPE_BIN)

static void
show_buttons (QfHeaderBar *self)
{
  gboolean working = self->session != NULL;
  gboolean overflowing = working && self->narrow;
  gboolean has_program =
      working && qf_document_get_contents (qf_session_get_own (self->session))->program != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->open_button), !overflowing);
  gtk_widget_set_visible (self->new_button, working && !overflowing);
  gtk_widget_set_visible (self->undo_button, working);
  gtk_widget_set_visible (self->redo_button, working && !overflowing);
  gtk_widget_set_visible (self->back_button,
                          working && qf_session_get_visited (self->session) != NULL);
  gtk_widget_set_visible (self->test_button, has_program && !overflowing);
  gtk_widget_set_visible (self->sidebar_button, working);

  if (overflowing == (g_menu_model_get_n_items (G_MENU_MODEL (self->overflow_section)) > 0))
    return;
  if (overflowing)
    g_menu_append_section (self->overflow_section, NULL, G_MENU_MODEL (self->overflow_menu));
  else
    g_menu_remove_all (self->overflow_section);
}

static void
offer_other_puzzles (QfHeaderBar *self, const QfPuzzle *puzzle)
{
  self->puzzle = puzzle;
  g_menu_remove_all (self->copy_section);
  for (int i = 0; qf_puzzles[i] != NULL; i++)
    {
      /* Translators: %s is “Lights Out” or “Quadtree Painting”. */
      g_autofree char *label = g_strdup_printf (_ ("Open a Copy as %s"), _ (qf_puzzles[i]->title));
      g_autofree char *action = g_strconcat ("win.copy-as::", qf_puzzles[i]->id, NULL);

      if (qf_puzzles[i] != puzzle)
        g_menu_append (self->copy_section, label, action);
    }
}

static char *
make_subtitle (QfHeaderBar *self, const QfProblem *problem)
{
  if (self->shows_goal && problem->puzzle->takes_rules)
    return problem->puzzle->describe_goal (problem);
  /* A board with custom moves is not a contest input. Custom colours do not count as a rule. */
  if (!qf_rules_has_plain_moves (&problem->rules) || problem->rules.goal != QF_GOAL_WHITE)
    return g_strjoin (" · ", _ (problem->puzzle->title), _ ("Other rules"), NULL);
  return qf_puzzle_dup_full_name (problem->puzzle);
}

static void
show_document (QfHeaderBar *self)
{
  QfDocument *document = qf_session_get_document (self->session);
  const QfProblem *problem = qf_document_get_problem (document);
  GtkWindow *window = qf_widget_get_window (GTK_WIDGET (self));
  g_autofree char *title = g_strconcat (qf_document_is_modified (document) ? "• " : "",
                                        qf_document_get_origin (document)->name, NULL);
  g_autofree char *subtitle = make_subtitle (self, problem);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  /* Skip an unchanged title, which would be sent to the window manager on every step of a
   * stroke. */
  if (window != NULL && g_strcmp0 (gtk_window_get_title (window), title) != 0)
    gtk_window_set_title (window, title);
  if (problem->puzzle != self->puzzle)
    offer_other_puzzles (self, problem->puzzle);
  show_buttons (self);
}

static void
follow_document (QfHeaderBar *self)
{
  g_signal_group_set_target (self->document_signals, qf_session_get_document (self->session));
  show_document (self);
}

static void
show_recent_files (QfHeaderBar *self)
{
  qf_recent_fill_menu (self->settings, self->recent_menu, "win.open-recent");
}

static void
qf_header_bar_dispose (GObject *object)
{
  QfHeaderBar *self = QF_HEADER_BAR (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->document_signals);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (qf_header_bar_parent_class)->dispose (object);
}

static void
qf_header_bar_class_init (QfHeaderBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_header_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-header-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, title);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, open_button);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, new_button);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, undo_button);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, redo_button);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, back_button);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, test_button);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, examples_section);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, overflow_menu);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, overflow_section);
  gtk_widget_class_bind_template_child (widget_class, QfHeaderBar, copy_section);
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
  show_buttons (self);

  self->settings = qf_settings_new ();
  qf_follow (self, self->settings, "changed::" QF_RECENT_KEY, show_recent_files);
  show_recent_files (self);
}

void
qf_header_bar_set_session (QfHeaderBar *self, QfSession *session)
{
  self->session = g_object_ref (session);
  self->document_signals = g_signal_group_new (QF_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "notify", G_CALLBACK (show_document),
                                  self);
  qf_follow (self, qf_session_get_controller (session), "notify::document", follow_document);
  follow_document (self);
}

void
qf_header_bar_set_narrow (QfHeaderBar *self, gboolean narrow)
{
  self->narrow = narrow;
  show_buttons (self);
}

void
qf_header_bar_show_goal (QfHeaderBar *self, gboolean shown)
{
  self->shows_goal = shown;
  if (self->session != NULL)
    show_document (self);
}
