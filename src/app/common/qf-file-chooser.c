#include "qf-file-chooser.h"

#include "qf-widgets.h"

#define CHOOSER_KEY "qf-file-chooser"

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

  choice->chooser =
      gtk_file_chooser_native_new (title, qf_widget_get_window (widget), action, NULL, NULL);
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
