#include "qf-recovery-offer.h"

#include <glib/gi18n-lib.h>

#include "qf-examples.h"
#include "qf-feedback.h"
#include "qf-job.h"

#define MAX_NAMES_SHOWN 5
#define STASHES_KEY "qf-stashes"

typedef struct
{
  QfRecoveryCopy *stash;
  QfProblem *problem;
  GError *error;
} Restoration;

static void
restoration_free (gpointer data)
{
  g_autofree Restoration *restoration = data;

  qf_recovery_copy_unref (restoration->stash);
  g_clear_pointer (&restoration->problem, qf_problem_unref);
  g_clear_error (&restoration->error);
}

static gpointer
run_restoration (gpointer data, QfControl *control, GError **error)
{
  Restoration *restoration = data;

  restoration->problem = qf_recovery_copy_read (restoration->stash, control, &restoration->error);
  return restoration;
}

static void
report_failure (QfWindow *window, const Restoration *restoration)
{
  g_autofree char *folder =
      g_filename_display_name (qf_recovery_copy_get_folder (restoration->stash));
  g_autofree char *heading = g_strdup_printf (
      _ ("Could Not Recover “%s”"), qf_recovery_copy_get_source (restoration->stash)->name);
  g_autoptr (GError) error =
      g_error_new (G_IO_ERROR, G_IO_ERROR_FAILED,
                   /* Translators: the cause of the failure, and a folder. */
                   _ ("%s\n\nIts files are still in %s"), restoration->error->message, folder);

  qf_show_error (GTK_WIDGET (window), heading, error);
}

static gboolean
restore_into (QfWindow *window, const Restoration *restoration)
{
  return qf_recovery_restore (qf_window_get_recovery (window), restoration->stash,
                              restoration->problem);
}

static void
restoration_done (gpointer owner, gpointer result, const GError *never)
{
  QfWindow *window = owner;
  Restoration *restoration = result;
  const QfSource *source = qf_work_get_source (qf_window_get_work (window));
  gboolean as_started = source->file == NULL && g_str_equal (source->name, QF_FIRST_EXAMPLE);

  if (restoration->problem == NULL)
    report_failure (window, restoration);
  else if (!as_started || !restore_into (window, restoration))
    {
      window = qf_window_new (gtk_window_get_application (GTK_WINDOW (window)), NULL);
      restore_into (window, restoration);
      gtk_window_present (GTK_WINDOW (window));
    }
}

static void
recover_cb (GObject *dialog, const char *response, gpointer window)
{
  static const QfJobClass restoration_class = { run_restoration, restoration_done,
                                                restoration_free };
  GPtrArray *stashes = g_object_get_data (dialog, STASHES_KEY);

  for (guint i = 0; i < stashes->len; i++)
    {
      Restoration *restoration = g_new0 (Restoration, 1);

      restoration->stash = qf_recovery_copy_ref (stashes->pdata[i]);
      qf_job_start (&restoration_class, restoration, NULL, window);
    }
}

static gpointer
run_deletion (gpointer data, QfControl *control, GError **error)
{
  GPtrArray *stashes = data;

  for (guint i = 0; i < stashes->len; i++)
    qf_recovery_copy_delete (stashes->pdata[i]);
  return stashes;
}

static void
deletion_done (gpointer window, gpointer result, const GError *never)
{
  qf_show_toast (window, _ ("The unsaved work was discarded"));
}

static void
discard_cb (GObject *dialog, const char *response, gpointer window)
{
  static const QfJobClass deletion_class = { run_deletion, deletion_done,
                                             (GDestroyNotify) g_ptr_array_unref };

  qf_job_start (&deletion_class, g_ptr_array_ref (g_object_get_data (dialog, STASHES_KEY)), NULL,
                window);
}

static char *
describe (GPtrArray *stashes)
{
  GString *body = g_string_new (
      g_dngettext (GETTEXT_PACKAGE, "Quadflip closed before the changes to this grid were saved:",
                   "Quadflip closed before the changes to these grids were saved:", stashes->len));

  g_string_append_c (body, '\n');
  for (guint i = 0; i < MIN (stashes->len, MAX_NAMES_SHOWN); i++)
    {
      g_autofree char *line = qf_recovery_copy_describe (stashes->pdata[i]);

      g_string_append_printf (body, "\n%s", line);
    }
  if (stashes->len > MAX_NAMES_SHOWN)
    g_string_append (body, "\n…");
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
  static const QfResponse responses[] = {
    { "later", N_ ("_Not Now") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", N_ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (GPtrArray) stashes = result;
  g_autofree char *body = describe (stashes);
  GObject *dialog;

  if (stashes->len == 0)
    return;

  /* The dialog holds the locks, so that a second process does not offer the same work. */
  dialog = G_OBJECT (qf_ask (window, _ ("Recover Unsaved Work?"), body, responses));
  g_object_set_data_full (dialog, STASHES_KEY, g_ptr_array_ref (stashes),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (dialog, "response::recover", G_CALLBACK (recover_cb), window);
  g_signal_connect (dialog, "response::discard", G_CALLBACK (discard_cb), window);
}

void
qf_offer_recovery (QfWindow *window)
{
  static const QfJobClass search_class = { run_search, search_done, NULL,
                                           (GDestroyNotify) g_ptr_array_unref };

  qf_job_start (&search_class, NULL, NULL, window);
}
