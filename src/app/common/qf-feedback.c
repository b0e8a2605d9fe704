#include "qf-feedback.h"

#include <glib/gi18n-lib.h>

#include "qf-activity.h"
#include "qf-toast.h"
#include "qf-widgets.h"

#define MAX_LISTED 5
#define ACTIVITIES_KEY "qf-activities"
#define TOAST_KEY "qf-toast"

/* A dialog speaks through the window that it belongs to. */
static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  for (GtkWindow *window = qf_widget_get_window (widget); window != NULL;
       window = gtk_window_get_transient_for (window))
    if (ADW_IS_APPLICATION_WINDOW (window) && gtk_window_get_child (window) != NULL)
      {
        GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));

        if (ADW_IS_TOAST_OVERLAY (content))
          return ADW_TOAST_OVERLAY (content);
      }
  return NULL;
}

/* What is newest replaces the last message, which would else come back when it is no longer true.
 * No toast has high priority: libadwaita 1.2 aborts if one ends while it pushes another aside. */
static void
dismiss_message (AdwToastOverlay *overlay)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), TOAST_KEY);

  if (toast != NULL)
    qf_toast_retire (toast);
}

void
qf_show_toast (GtkWidget *widget, const char *text)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  GtkWidget *label;
  AdwToast *toast;

  if (overlay == NULL)
    return;

  dismiss_message (overlay);

  /* A toast's own title is markup, and is cut short instead of wrapped. */
  label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (label, "heading");
  toast = qf_toast_new (label);
  g_object_set_data_full (G_OBJECT (overlay), TOAST_KEY, g_object_ref (toast), g_object_unref);
  adw_toast_overlay_add_toast (overlay, toast);
}

/* A response may close the parent, and GTK 4.8 would leave the dialog pointing at it. */
static void
leave_parent_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
qf_ask (GtkWidget *widget, const char *heading, const char *body, const QfResponse *responses)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (qf_widget_get_window (widget), heading, body));

  for (const QfResponse *response = responses; response->id != NULL; response++)
    {
      adw_message_dialog_add_response (dialog, response->id, _ (response->label));
      adw_message_dialog_set_response_appearance (dialog, response->id, response->appearance);
      if (response == responses || response->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, response->id);
    }
  adw_message_dialog_set_close_response (dialog, responses->id);
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent_cb), NULL);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
qf_list_in_question (GString *body, guint index, const char *item)
{
  if (index <= MAX_LISTED)
    g_string_append_printf (body, index == 0 ? "\n\n%s" : "\n%s", index < MAX_LISTED ? item : "…");
}

void
qf_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  static const QfResponse responses[] = { { "close", N_ ("_Close") }, { NULL } };
  g_autofree char *body = g_utf8_make_valid (error->message, -1);

  if (qf_widget_get_window (widget) != NULL &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    qf_ask (widget, heading, body, responses);
}

/* From each control to its activity. */
static GHashTable *
get_activities (AdwToastOverlay *overlay)
{
  GHashTable *activities = g_object_get_data (G_OBJECT (overlay), ACTIVITIES_KEY);

  if (activities == NULL)
    {
      activities = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) qf_activity_free);
      g_object_set_data_full (G_OBJECT (overlay), ACTIVITIES_KEY, activities,
                              (GDestroyNotify) g_hash_table_unref);
    }
  return activities;
}

QfControl *
qf_begin_activity (GtkWidget *widget, const char *text)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  QfControl *control = qf_control_new (NULL, NULL);

  if (overlay == NULL)
    return control;

  dismiss_message (overlay);
  g_hash_table_insert (get_activities (overlay), control, qf_activity_new (overlay, text, control));
  return control;
}

void
qf_end_activity (GtkWidget *widget, QfControl *control)
{
  AdwToastOverlay *overlay = find_overlay (widget);

  if (overlay != NULL)
    g_hash_table_remove (get_activities (overlay), control);
}

/* Wraps a job, so that its activity ends before it is told the outcome. */
typedef struct
{
  const QfJobClass *class;
  gpointer input;
  QfControl *control;
  gpointer result;
  GError *error;
} Errand;

static gpointer
errand_run (gpointer data, QfControl *control, GError **error)
{
  Errand *errand = data;

  errand->result = errand->class->run (errand->input, control, &errand->error);
  return errand;
}

static void
errand_done (gpointer widget, gpointer data, const GError *never)
{
  Errand *errand = data;

  qf_end_activity (widget, errand->control);
  errand->class->done (widget, g_steal_pointer (&errand->result), errand->error);
}

static void
errand_free (gpointer data)
{
  g_autofree Errand *errand = data;

  if (errand->result != NULL && errand->class->free_result != NULL)
    errand->class->free_result (errand->result);
  if (errand->class->free_input != NULL)
    errand->class->free_input (errand->input);
  qf_control_unref (errand->control);
  g_clear_error (&errand->error);
}

void
qf_run_activity (GtkWidget *widget, const char *text, const QfJobClass *job_class, gpointer input)
{
  static const QfJobClass errand_class = { errand_run, errand_done, errand_free };
  Errand *errand = g_new (Errand, 1);

  *errand = (Errand){ job_class, input, qf_begin_activity (widget, text) };
  qf_job_start (&errand_class, errand, errand->control, widget);
}
