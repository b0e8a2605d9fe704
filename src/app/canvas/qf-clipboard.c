#include "qf-clipboard.h"

#include <glib/gi18n.h>

#include "qf-feedback.h"
#include "qf-widgets.h"
#include "qf-write.h"

/* A smaller grid is copied at once, so that a paste straight after it finds it there. */
#define MAX_QUICK_CELLS (1 << 20)

typedef struct
{
  QfProblem *problem; /* or else the cells */
  QfGrid *cells;
} Copy;

typedef struct
{
  GWeakRef widget;
  QfPastedFunc pasted;
  GInputStream *stream;
  QfReading *reading;
} Paste;

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  g_clear_pointer (&copy->problem, qf_problem_unref);
  qf_grid_unref (copy->cells);
  g_free (copy);
}

static gpointer
copy_run (gpointer input, QfControl *control, GError **error)
{
  const Copy *copy = input;
  g_autoptr (GBytes) text =
      copy->problem != NULL ? qf_problem_to_bytes (copy->problem) : qf_grid_to_bytes (copy->cells);

  return qf_control_set_error_if_cancelled (control, error) ? NULL : g_steal_pointer (&text);
}

static void
copy_done (gpointer widget, gpointer result, const GError *error)
{
  g_autoptr (GBytes) text = result;

  if (text != NULL)
    qf_widget_copy_text (widget, text);
}

static void
start_copy (GtkWidget *widget, Copy source, QfSize size)
{
  static const QfJobClass job = { copy_run, copy_done, copy_free, (GDestroyNotify) g_bytes_unref };
  Copy *copy = g_memdup2 (&source, sizeof source);

  if (size.rows * size.columns > MAX_QUICK_CELLS)
    {
      qf_run_activity (widget, _ ("Copying…"), &job, copy);
      return;
    }

  copy_done (widget, copy_run (copy, NULL, NULL), NULL);
  copy_free (copy);
}

void
qf_clipboard_copy_problem (GtkWidget *widget, const QfProblem *problem)
{
  start_copy (widget, (Copy){ .problem = qf_problem_ref (problem) }, problem->size);
}

void
qf_clipboard_copy_cells (GtkWidget *widget, const QfGrid *cells)
{
  start_copy (widget, (Copy){ .cells = qf_grid_ref (cells) }, qf_grid_get_size (cells));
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

  paste->reading = qf_read_stream (paste->stream, control, error);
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
