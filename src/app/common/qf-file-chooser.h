#pragma once

#include <gtk/gtk.h>

/* The desktop's file chooser. */

/* An entry in the chooser's list of file types. */
typedef struct
{
  const char *name;        /* untranslated */
  const char *patterns[9]; /* globs or MIME types; when saving, the first gives the extension */
} QfFileType;

typedef struct
{
  const char *title;
  GtkFileChooserAction action; /* the default, zero, opens a file */
  gboolean several;
  const char *name;        /* the file name to suggest when saving */
  GtkFileFilter *filter;   /* optional */
  const QfFileType *types; /* optional; a static array that ends with a nameless entry */
} QfFileRequest;

/* Shows a file chooser over the window of @widget. @widget is the source object of @callback. */
void qf_choose_file_async (GtkWidget *widget, const QfFileRequest *request,
                           GAsyncReadyCallback callback, gpointer user_data);
/* Both functions return NULL if the user cancelled or the widget is no longer on screen. In the
 * second case, the callback's user data may have been freed with the widget. */
GFile *qf_choose_file_finish (GAsyncResult *result);
GListModel *qf_choose_files_finish (GAsyncResult *result);

/* TRUE while a file chooser is open. The chooser may run in another process. */
gboolean qf_is_choosing_file (void);

/* The next chooser opens in the folder of @file. */
void qf_choose_files_beside (GFile *file);
