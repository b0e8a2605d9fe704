#include "qf-clipboard.h"

#include <glib/gi18n.h>

#include "common/qf-feedback.h"
#include "model/qf-job.h"
#include "qf-write.h"

#define TEXT_TYPE "text/plain;charset=utf-8"
/* A smaller grid is copied at once, so that a paste straight after it finds it there. */
#define MAX_QUICK_CELLS (1 << 20)

/* Each job gives its input back as its result, with the outcome filled in. */
typedef struct
{
  QfProblem *problem; /* or else the cells */
  QfGrid *cells;
  QfControl *control;
  GBytes *text;
} Copy;

typedef struct
{
  GWeakRef widget;
  QfPastedFunc pasted;
  GInputStream *stream;
  QfControl *control;
  QfReading *reading;
  GError *error;
} Paste;

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  g_clear_pointer (&copy->problem, qf_problem_unref);
  qf_grid_unref (copy->cells);
  qf_control_unref (copy->control);
  g_bytes_unref (copy->text);
  g_free (copy);
}

static gpointer
copy_run (gpointer input, QfControl *control, GError **error)
{
  Copy *copy = input;

  copy->text =
      copy->problem != NULL ? qf_problem_to_bytes (copy->problem) : qf_grid_to_bytes (copy->cells);
  return copy;
}

static void
offer (GtkWidget *widget, const Copy *copy)
{
  GdkContentProvider *types[] = {
    gdk_content_provider_new_for_bytes (TEXT_TYPE, copy->text),
    gdk_content_provider_new_for_bytes ("text/plain", copy->text),
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (types, G_N_ELEMENTS (types));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
}

static void
copy_done (gpointer widget, gpointer result, const GError *error)
{
  Copy *copy = result;

  qf_end_activity (widget, copy->control);
  if (!qf_control_set_error_if_cancelled (copy->control, NULL))
    offer (widget, copy);
}

static void
start_copy (GtkWidget *widget, Copy source, QfSize size)
{
  static const QfJobClass job = { copy_run, copy_done, copy_free };
  Copy *copy = g_memdup2 (&source, sizeof source);

  copy->control = qf_begin_activity (widget, _ ("Copying…"));
  if (size.rows * size.columns > MAX_QUICK_CELLS)
    {
      qf_job_start (&job, copy, copy->control, widget);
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
  g_clear_pointer (&paste->control, qf_control_unref);
  g_clear_pointer (&paste->reading, qf_reading_free);
  g_clear_error (&paste->error);
  g_free (paste);
}

static gpointer
paste_run (gpointer input, QfControl *control, GError **error)
{
  Paste *paste = input;

  paste->reading = qf_read_stream (paste->stream, control, &paste->error);
  return paste;
}

static void
paste_done (gpointer widget, gpointer result, const GError *error)
{
  Paste *paste = result;

  qf_end_activity (widget, paste->control);
  if (paste->reading != NULL)
    paste->pasted (widget, g_steal_pointer (&paste->reading));
  else
    qf_show_error (widget, _ ("Could Not Paste"), paste->error);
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
      paste->control = qf_begin_activity (widget, _ ("Pasting…"));
      qf_job_start (&job, paste, paste->control, widget);
      return;
    }

  if (widget != NULL)
    qf_show_toast (widget, _ ("The clipboard holds no text or image"));
  paste_free (paste);
}

void
qf_clipboard_read (GtkWidget *widget, QfPastedFunc pasted)
{
  const char *types[] = { TEXT_TYPE, "text/plain", "image/png", "image/jpeg", "image/bmp", NULL };
  Paste *paste = g_new0 (Paste, 1);

  g_weak_ref_init (&paste->widget, widget);
  paste->pasted = pasted;
  gdk_clipboard_read_async (gtk_widget_get_clipboard (widget), types, G_PRIORITY_DEFAULT, NULL,
                            opened_cb, paste);
}
