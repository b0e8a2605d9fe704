#include "qf-clipboard.h"

#include <glib/gi18n.h>

#include "qf-feedback.h"
#include "qf-grid-content.h"
#include "qf-widgets.h"

typedef struct
{
  GWeakRef widget;
  QfPastedFunc pasted;
  GInputStream *stream;
  QfReading *reading;
} Paste;

/* Takes @content. */
static void
copy (GtkWidget *widget, GdkContentProvider *content)
{
  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  g_object_unref (content);
}

void
qf_clipboard_copy_problem (GtkWidget *widget, const QfProblem *problem)
{
  copy (widget, qf_grid_content_new_for_problem (problem));
}

void
qf_clipboard_copy_cells (GtkWidget *widget, const QfGrid *cells)
{
  copy (widget, qf_grid_content_new_for_cells (cells));
}

const QfGrid *
qf_clipboard_peek_cells (GtkWidget *widget)
{
  GdkContentProvider *content = gdk_clipboard_get_content (gtk_widget_get_clipboard (widget));

  return QF_IS_GRID_CONTENT (content) ? qf_grid_content_get_cells (QF_GRID_CONTENT (content))
                                      : NULL;
}

static void
paste_free (gpointer data)
{
  Paste *paste = data;

  g_weak_ref_clear (&paste->widget);
  g_clear_object (&paste->stream);
  g_clear_pointer (&paste->reading, qf_reading_free);
  g_free (paste);
}

static gpointer
paste_run (gpointer input, QfControl *control, GError **error)
{
  Paste *paste = input;

  paste->reading =
      qf_read_stream_as (paste->stream, &(QfNotation){ .may_guess = TRUE }, control, error);
  return paste->reading != NULL ? paste : NULL;
}

static void
paste_done (gpointer widget, gpointer result, const GError *error)
{
  Paste *paste = result;

  if (paste != NULL)
    paste->pasted (widget, g_steal_pointer (&paste->reading));
  else
    qf_show_error (widget, _ ("Could Not Paste"), error);
}

static void
opened_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  static const QfJobClass job = { paste_run, paste_done, paste_free };
  Paste *paste = data;
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&paste->widget);

  paste->stream = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  if (widget != NULL && paste->stream != NULL)
    {
      qf_run_activity (widget, _ ("Pasting…"), &job, paste);
      return;
    }

  if (widget != NULL)
    qf_show_toast (widget, _ ("The clipboard holds no text or image"));
  paste_free (paste);
}

void
qf_clipboard_read (GtkWidget *widget, QfPastedFunc pasted)
{
  const char *types[] = {
    QF_TEXT_TYPE, "text/plain", "image/png", "image/jpeg", "image/bmp", NULL
  };
  Paste *paste = g_new0 (Paste, 1);

  g_weak_ref_init (&paste->widget, widget);
  paste->pasted = pasted;
  gdk_clipboard_read_async (gtk_widget_get_clipboard (widget), types, G_PRIORITY_DEFAULT, NULL,
                            opened_cb, paste);
}
