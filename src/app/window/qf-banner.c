#include "qf-banner.h"

#include <glib/gi18n-lib.h>

#include "qf-signals.h"

struct _QfBanner
{
  AdwBin parent_instance;

  GtkInfoBar *bar;
  GtkLabel *label;
  GtkButton *button;

  QfSession *session;
  GSignalGroup *reloader_signals;
  gboolean offers_reload;
  QfProblem *offered_board; /* the problem that may be a board, or NULL */
};

G_DEFINE_FINAL_TYPE (QfBanner, qf_banner, ADW_TYPE_BIN)

static void
update (QfBanner *self)
{
  QfDocument *document = qf_session_get_document (self->session);

  if (self->offered_board != qf_document_get_problem (document))
    g_clear_pointer (&self->offered_board, qf_problem_unref);
  gtk_widget_set_visible (GTK_WIDGET (self), self->offers_reload || self->offered_board != NULL);

  if (self->offers_reload)
    {
      gtk_label_set_label (self->label, _ ("Another program has changed this file"));
      gtk_button_set_label (self->button, _ ("Reload"));
    }
  else if (self->offered_board != NULL)
    {
      gtk_label_set_label (self->label, _ ("This was read as SLIKAR, but may be a square board"));
      gtk_button_set_label (self->button, _ ("Switch to Lights Out"));
    }
}

static void
reloader_changed_cb (QfBanner *self)
{
  self->offers_reload = qf_reloader_is_waiting (qf_session_get_reloader (self->session));
  update (self);
}

static void
document_changed_cb (QfBanner *self)
{
  g_signal_group_set_target (self->reloader_signals, qf_session_get_reloader (self->session));
  reloader_changed_cb (self);
}

static void
switch_to_board (QfDocument *document)
{
  const QfOrigin *origin = qf_document_get_origin (document);
  g_autoptr (QfProblem) board =
      qf_problem_new (&qf_fliptile, qf_document_get_problem (document)->cells, NULL, NULL);
  g_autoptr (QfContents) contents = NULL;

  if (board == NULL)
    return;

  /* Reading the same file in another way is not an unsaved change. */
  contents = qf_contents_new (board);
  if (origin->file != NULL && !qf_document_is_modified (document))
    qf_document_reload (document, contents, origin);
  else
    qf_document_edit (document, board);
}

static void
response_cb (QfBanner *self, int response)
{
  if (response == GTK_RESPONSE_ACCEPT && self->offers_reload)
    qf_reloader_reload (qf_session_get_reloader (self->session));
  else if (response == GTK_RESPONSE_ACCEPT && self->offered_board != NULL)
    switch_to_board (qf_session_get_document (self->session));

  self->offers_reload = FALSE;
  g_clear_pointer (&self->offered_board, qf_problem_unref);
  update (self);
}

static void
qf_banner_finalize (GObject *object)
{
  QfBanner *self = QF_BANNER (object);

  g_object_unref (self->reloader_signals);
  g_clear_object (&self->session);
  g_clear_pointer (&self->offered_board, qf_problem_unref);

  G_OBJECT_CLASS (qf_banner_parent_class)->finalize (object);
}

static void
qf_banner_class_init (QfBannerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_banner_finalize;
}

static void
qf_banner_init (QfBanner *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "hexpand", TRUE, NULL);
  self->bar = g_object_new (GTK_TYPE_INFO_BAR, "show-close-button", TRUE, NULL);
  gtk_info_bar_add_child (self->bar, GTK_WIDGET (self->label));
  self->button = GTK_BUTTON (gtk_info_bar_add_button (self->bar, "", GTK_RESPONSE_ACCEPT));
  gtk_widget_set_valign (GTK_WIDGET (self->button), GTK_ALIGN_CENTER);
  qf_follow (self, self->bar, "response", response_cb);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->bar));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);

  self->reloader_signals = g_signal_group_new (QF_TYPE_RELOADER);
  g_signal_group_connect_object (self->reloader_signals, "changed",
                                 G_CALLBACK (reloader_changed_cb), self, G_CONNECT_SWAPPED);
}

void
qf_banner_set_session (QfBanner *self, QfSession *session)
{
  QfController *controller = qf_session_get_controller (session);

  self->session = g_object_ref (session);
  qf_follow (self, controller, "notify::document", document_changed_cb);
  qf_follow (self, controller, "notify::display-state", update);
  document_changed_cb (self);
}

void
qf_banner_offer_board (QfBanner *self)
{
  g_clear_pointer (&self->offered_board, qf_problem_unref);
  self->offered_board =
      qf_problem_ref (qf_document_get_problem (qf_session_get_document (self->session)));
  update (self);
}
