#pragma once

#include <gtk/gtk.h>

#include "qf-reading.h"

/* Asks what is to become of a picture. It looks for a board on a worker, and then shows the scan
 * dialog or the import dialog, each of which leads to the other. At most one of the first three
 * functions is called. */
typedef struct
{
  void (*scanned) (gpointer data, const QfProblem *problem);
  void (*imported) (gpointer data, const QfProblem *problem);
  /* It is only black and white, and no screenshot: a grid like any other. Takes @reading. */
  void (*passed) (gpointer data, QfReading *reading);
  GDestroyNotify free;
} QfPictureFuncs;

/* Takes @reading, for which qf_screenshot_suits() holds, and @data. @funcs is static. */
void qf_offer_picture (GtkWindow *parent, const char *name, QfReading *reading,
                       const QfProblem *at_hand, const QfPictureFuncs *funcs, gpointer data);
