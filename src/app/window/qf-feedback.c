#include "qf-feedback.h"

#include <glib/gi18n-lib.h>

#include "qf-activity.h"
#include "qf-toast.h"

#define ACTIVITIES_KEY "qf-activities"
#define TOAST_KEY "qf-toast"
#define CHOOSER_KEY "qf-file-chooser"

static GtkWindow *
find_window (GtkWidget *widget)
{
  GtkRoot *root = widget != NULL ? gtk_widget_get_root (widget) : NULL;

  return GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;
}

/* A dialog speaks through the window that it belongs to. */
static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  for (GtkWindow *window = find_window (widget); window != NULL;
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
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (find_window (widget), heading, body));

  for (const QfResponse *response = responses; response->id != NULL; response++)
    {
      adw_message_dialog_add_response (dialog, response->id, _(response->label));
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
qf_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  static const QfResponse responses[] = { { "close", N_("_Close") }, { NULL } };
  g_autofree char *body = g_utf8_make_valid (error->message, -1);

  if (find_window (widget) != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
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

typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWidget *widget;
  QfFileChosenFunc chosen;
} Choice;

/* The next chooser opens where the last one ended. */
static GFile *last_folder;

static void
choice_free (gpointer data)
{
  Choice *choice = data;

  g_signal_handlers_disconnect_by_data (choice->chooser, choice);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (choice->chooser));
  g_object_unref (choice->chooser);
  g_free (choice);
}

static void
drop_choice (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, drop_choice, NULL);
  g_object_set_data (G_OBJECT (widget), CHOOSER_KEY, NULL);
}

static void
chooser_response_cb (GtkFileChooser *chooser, int response, Choice *choice)
{
  GtkWidget *widget = choice->widget;
  QfFileChosenFunc chosen = choice->chosen;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  drop_choice (widget);
  if (file != NULL)
    {
      qf_choose_files_beside (file);
      chosen (widget, file);
    }
}

static GtkFileChooser *
make_chooser (GtkWidget *widget, const char *title, GtkFileChooserAction action,
              GtkFileFilter *filter, QfFileChosenFunc chosen)
{
  Choice *choice = g_new (Choice, 1);
  GtkFileChooser *chooser;

  choice->chooser = gtk_file_chooser_native_new (title, find_window (widget), action, NULL, NULL);
  choice->widget = widget;
  choice->chosen = chosen;
  chooser = GTK_FILE_CHOOSER (choice->chooser);

  if (filter != NULL)
    {
      gtk_file_chooser_add_filter (chooser, filter);
      g_object_unref (filter);
    }
  if (last_folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, last_folder, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (chooser_response_cb), choice);

  /* GTK does not keep a native dialog alive, so the widget does, for as long as it is on screen. */
  drop_choice (widget);
  g_object_set_data_full (G_OBJECT (widget), CHOOSER_KEY, choice, choice_free);
  g_signal_connect (widget, "unrealize", G_CALLBACK (drop_choice), NULL);
  return chooser;
}

void
qf_choose_file_to_open (GtkWidget *widget, const char *title, GtkFileFilter *filter,
                        QfFileChosenFunc chosen)
{
  GtkFileChooser *chooser =
      make_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, filter, chosen);

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
qf_choose_file_to_save (GtkWidget *widget, const char *title, const char *suggested_name,
                        GtkFileFilter *filter, QfFileChosenFunc chosen)
{
  GtkFileChooser *chooser =
      make_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_SAVE, filter, chosen);

  gtk_file_chooser_set_current_name (chooser, suggested_name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
qf_choose_files_beside (GFile *file)
{
  g_clear_object (&last_folder);
  last_folder = g_file_get_parent (file);
}
