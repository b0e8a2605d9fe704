#include "qf-recovery-offer.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-job.h"
#include "qf-toasts.h"

/* The recovery copies stay locked while the dialog is open, so that no other process offers them
 * too. */
typedef struct
{
  QfWindow *window;
  GPtrArray *copies;
} Offer;

typedef struct
{
  QfRecoveryCopy *copy;
  QfContents *contents;
  GError *error;
} Restoration;

static void
restoration_free (gpointer data)
{
  g_autofree Restoration *restoration = data;

  qf_recovery_copy_unref (restoration->copy);
  g_clear_pointer (&restoration->contents, qf_contents_unref);
  g_clear_error (&restoration->error);
}

static gpointer
run_restoration (gpointer data, QfControl *control, GError **error)
{
  Restoration *restoration = data;

  restoration->contents = qf_recovery_copy_read (restoration->copy, control, &restoration->error);
  return restoration;
}

static void
report_failure (QfWindow *window, const Restoration *restoration)
{
  g_autofree char *folder =
      g_filename_display_name (qf_recovery_copy_get_folder (restoration->copy));
  g_autofree char *heading = g_strdup_printf (
      _ ("Could Not Recover “%s”"), qf_recovery_copy_get_origin (restoration->copy)->name);
  g_autoptr (GError) error =
      g_error_new (G_IO_ERROR, G_IO_ERROR_FAILED,
                   /* Translators: the cause of the failure, and a folder. */
                   _ ("%s\n\nIts files are still in %s"), restoration->error->message, folder);

  qf_show_error (GTK_WIDGET (window), heading, error);
}

static void
restoration_done (gpointer owner, gpointer result, const GError *never)
{
  QfWindow *window = owner;
  Restoration *restoration = result;
  g_autoptr (QfDocument) document = NULL;

  if (restoration->contents == NULL)
    {
      report_failure (window, restoration);
      return;
    }

  if (!qf_window_is_starting (window))
    window = qf_window_new (gtk_window_get_application (GTK_WINDOW (window)), NULL);
  document = qf_document_new_unsaved (restoration->contents,
                                      qf_recovery_copy_get_origin (restoration->copy));
  qf_session_open (qf_window_get_session (window), document, restoration->copy);
  gtk_window_present (GTK_WINDOW (window));
}

static void
recover (QfWindow *window, GPtrArray *copies)
{
  static const QfJobFuncs restoration_funcs = { run_restoration, restoration_done,
                                                restoration_free };

  for (guint i = 0; i < copies->len; i++)
    {
      Restoration *restoration = g_new0 (Restoration, 1);

      restoration->copy = qf_recovery_copy_ref (copies->pdata[i]);
      qf_job_start (&restoration_funcs, restoration, NULL, window);
    }
}

static gpointer
run_deletion (gpointer data, QfControl *control, GError **error)
{
  GPtrArray *copies = data;

  for (guint i = 0; i < copies->len; i++)
    qf_recovery_copy_delete (copies->pdata[i]);
  return copies;
}

static void
deletion_done (gpointer window, gpointer result, const GError *never)
{
  qf_show_toast (window, _ ("The unsaved work was discarded"));
}

static void
response_cb (AdwMessageDialog *dialog, const char *response, Offer *offer)
{
  static const QfJobFuncs deletion_funcs = { run_deletion, deletion_done,
                                             (GDestroyNotify) g_ptr_array_unref };

  if (g_str_equal (response, "recover"))
    recover (offer->window, offer->copies);
  else if (g_str_equal (response, "discard"))
    qf_job_start (&deletion_funcs, g_ptr_array_ref (offer->copies), NULL, offer->window);
}

static void
offer_free (gpointer data, GClosure *closure)
{
  g_autofree Offer *offer = data;

  g_ptr_array_unref (offer->copies);
}

static char *
describe (GPtrArray *copies)
{
  GString *body = g_string_new (
      g_dngettext (GETTEXT_PACKAGE, "Quadflip closed before the changes to this grid were saved:",
                   "Quadflip closed before the changes to these grids were saved:", copies->len));

  for (guint i = 0; i < copies->len; i++)
    {
      g_autofree char *line = qf_recovery_copy_describe (copies->pdata[i]);

      qf_list_in_question (body, i, line);
    }
  return g_string_free (body, FALSE);
}

static gpointer
run_search (gpointer input, QfControl *control, GError **error)
{
  return qf_recovery_copy_claim_abandoned ();
}

static void
search_done (gpointer window, gpointer result, const GError *never)
{
  static const QfAlertResponse responses[] = {
    { "later", N_ ("_Not Now") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", N_ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (GPtrArray) copies = result;
  g_autofree char *body = describe (copies);
  Offer *offer;

  if (copies->len == 0)
    return;

  offer = g_new (Offer, 1);
  *offer = (Offer){ window, g_steal_pointer (&copies) };
  g_signal_connect_data (qf_ask (window, _ ("Recover Unsaved Work?"), body, responses), "response",
                         G_CALLBACK (response_cb), offer, offer_free, 0);
}

void
qf_offer_recovery (QfWindow *window)
{
  static const QfJobFuncs search_funcs = { run_search, search_done, NULL,
                                           (GDestroyNotify) g_ptr_array_unref };

  qf_job_start (&search_funcs, NULL, NULL, window);
}
