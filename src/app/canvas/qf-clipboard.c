#include "qf-clipboard.h"

#include <glib/gi18n.h>

#include "qf-alerts.h"
#include "qf-error.h"
#include "qf-grid-content.h"
#include "qf-input.h"
#include "qf-read-answer.h"
#include "qf-signals.h"
#include "qf-toasts.h"
#include "qf-widgets.h"

typedef struct
{
  GWeakRef widget;
  QfPastedFunc pasted;
  QfProblem *input; /* what it may be an output for, or NULL */
  const QfJobFuncs *job;
  GInputStream *stream;
  QfReading *reading;
  GError *refusal; /* why it is no grid */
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
  g_clear_pointer (&paste->input, qf_problem_unref);
  g_clear_error (&paste->refusal);
  g_free (paste);
}

static void
opened_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Paste *paste = data;
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&paste->widget);

  paste->stream = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  if (widget != NULL && paste->stream != NULL)
    {
      qf_show_progress (widget, _ ("Pasting…"), qf_job_start (paste->job, paste, NULL, widget));
      return;
    }

  if (widget != NULL)
    qf_show_toast (widget, _ ("The clipboard holds no text or image"));
  paste_free (paste);
}

/* Opens the clipboard, and runs the job of @parts on it. Takes what @parts holds. */
static void
start_paste (GtkWidget *widget, Paste parts)
{
  const char *types[] = {
    QF_TEXT_TYPE, "text/plain", "image/png", "image/jpeg", "image/bmp", NULL
  };
  Paste *paste = g_memdup2 (&parts, sizeof parts);

  g_weak_ref_init (&paste->widget, widget);
  gdk_clipboard_read_async (gtk_widget_get_clipboard (widget), types, G_PRIORITY_DEFAULT, NULL,
                            opened_cb, paste);
}

static gpointer
recognise_run (gpointer input, QfControl *control, GError **error)
{
  Paste *paste = input;
  g_autoptr (GBytes) text =
      qf_read_at_most (paste->stream, qf_answer_max_bytes (paste->input), control, NULL);
  g_autoptr (QfAnswer) answer = text != NULL ? qf_read_answer_bytes (text, paste->input) : NULL;

  if (answer != NULL && answer->kind != QF_ANSWER_MALFORMED)
    return paste;
  g_propagate_error (error, g_steal_pointer (&paste->refusal));
  return NULL;
}

static void
add_as_answer_cb (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "answer.paste", NULL);
}

static void
recognise_done (gpointer widget, gpointer result, const GError *error)
{
  static const QfResponse responses[] = {
    { "cancel", N_ ("_Cancel") },
    { "add", N_ ("_Add as Answer"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  if (result != NULL)
    qf_follow (widget,
               qf_ask (widget, _ ("Judge This as an Answer?"),
                       _ ("The pasted text has the form of an output for this grid."), responses),
               "response::add", add_as_answer_cb);
  else
    qf_show_error (widget, _ ("Could Not Paste"), error);
}

static gpointer
paste_run (gpointer input, QfControl *control, GError **error)
{
  Paste *paste = input;

  paste->reading = qf_read_stream_as (paste->stream, &(QfNotation){ .may_guess = TRUE }, control,
                                      &paste->refusal);
  if (paste->reading != NULL || (paste->input != NULL && paste->refusal->domain == QF_ERROR))
    return paste;
  g_propagate_error (error, g_steal_pointer (&paste->refusal));
  return NULL;
}

static void
paste_done (gpointer widget, gpointer result, const GError *error)
{
  static const QfJobFuncs recognise = { recognise_run, recognise_done, paste_free };
  Paste *paste = result;

  if (paste == NULL)
    qf_show_error (widget, _ ("Could Not Paste"), error);
  else if (paste->reading != NULL)
    paste->pasted (widget, g_steal_pointer (&paste->reading));
  else
    start_paste (widget, (Paste){ .job = &recognise,
                                  .input = g_steal_pointer (&paste->input),
                                  .refusal = g_steal_pointer (&paste->refusal) });
}

void
qf_clipboard_read_for_input (GtkWidget *widget, const QfProblem *input, QfPastedFunc pasted)
{
  static const QfJobFuncs job = { paste_run, paste_done, paste_free };

  start_paste (widget, (Paste){ .job = &job,
                                .pasted = pasted,
                                .input = input != NULL ? qf_problem_ref (input) : NULL });
}

void
qf_clipboard_read (GtkWidget *widget, QfPastedFunc pasted)
{
  qf_clipboard_read_for_input (widget, NULL, pasted);
}
