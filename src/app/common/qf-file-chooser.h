#pragma once

#include <gtk/gtk.h>

/* The desktop's file chooser, over the window of @widget. */

typedef void (*QfFileChosenFunc) (GtkWidget *widget, GFile *file);

/* @chosen is not called if the person cancels or @widget goes first. @filter is optional, and is
 * taken. */
void qf_choose_file_to_open (GtkWidget *widget, const char *title, GtkFileFilter *filter,
                             QfFileChosenFunc chosen);
void qf_choose_file_to_save (GtkWidget *widget, const char *title, const char *suggested_name,
                             GtkFileFilter *filter, QfFileChosenFunc chosen);
/* The next chooser opens in the folder of @file. */
void qf_choose_files_beside (GFile *file);
