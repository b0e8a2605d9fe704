#pragma once

#include <gtk/gtk.h>

/* The desktop's file chooser. */

typedef struct
{
  const char *title;
  GtkFileChooserAction action; /* zero is to open */
  gboolean several;
  const char *name;      /* to suggest when saving */
  GtkFileFilter *filter; /* optional */
} QfFileRequest;

/* Asks over the window of @widget, which is the source object of @callback. */
void qf_choose_file_async (GtkWidget *widget, const QfFileRequest *request,
                           GAsyncReadyCallback callback, gpointer user_data);
/* Both return NULL if the person cancelled or the widget has left the screen. In that last case,
 * whatever went with the widget may be gone too. */
GFile *qf_choose_file_finish (GAsyncResult *result);
GListModel *qf_choose_files_finish (GAsyncResult *result);

/* TRUE while a chooser is open, which may be in another process. */
gboolean qf_is_choosing_file (void);

/* The next chooser opens in the folder of @file. */
void qf_choose_files_beside (GFile *file);
