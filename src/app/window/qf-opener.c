#include "qf-opener.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-examples.h"
#include "qf-feedback.h"
#include "qf-file-chooser.h"
#include "qf-import-dialog.h"
#include "qf-job.h"
#include "qf-new-dialog.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "qf-signals.h"

struct _QfOpener
{
  GObject parent_instance;

  GtkWidget *window;
  QfWork *work;
  QfSaver *saver;
  GSettings *settings;
  QfControl *loading;
};

/* A grid on its way into the window. */
typedef struct
{
  QfOpener *opener;
  GInputStream *stream; /* read in place of the source's file */
  QfSource *source;
  QfControl *control;
  QfReading *reading;
  GError *error;
  QfProblem *problem;
  gboolean unsaved;
  gboolean tell_size;
  QfSource *displaced; /* the work's source when the person was asked about its changes */
} Arrival;

G_DEFINE_FINAL_TYPE (QfOpener, qf_opener, G_TYPE_OBJECT)

static Arrival *
arrival_new (QfOpener *opener, const char *name, GFile *file)
{
  Arrival *arrival = g_rc_box_new0 (Arrival);

  arrival->opener = opener;
  arrival->source = qf_source_new (name, file);
  return arrival;
}

static void
arrival_clear (gpointer data)
{
  Arrival *arrival = data;

  g_clear_object (&arrival->stream);
  g_clear_pointer (&arrival->source, qf_source_unref);
  g_clear_pointer (&arrival->control, qf_control_unref);
  g_clear_pointer (&arrival->reading, qf_reading_free);
  g_clear_error (&arrival->error);
  g_clear_pointer (&arrival->problem, qf_problem_unref);
  g_clear_pointer (&arrival->displaced, qf_source_unref);
}

static void
arrival_unref (gpointer data)
{
  g_rc_box_release_full (data, arrival_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Arrival, arrival_unref)

static const QfPuzzle *
get_puzzle_at_hand (QfOpener *self)
{
  return qf_work_get_problem (self->work)->puzzle;
}

static void
tell_size (QfOpener *self, const QfProblem *problem)
{
  g_autofree char *text =
      /* Translators: rows, columns and the name of a puzzle. */
      g_strdup_printf (_ ("There was no header, so the grid was read as %d × %d for %s"),
                       problem->size.rows, problem->size.columns, problem->puzzle->name);

  qf_show_toast (self->window, text);
}

/* TRUE if the changes that were in the way have just been saved to the very file being opened. */
static gboolean
is_outdated (const Arrival *arrival)
{
  const QfSource *now = qf_work_get_source (arrival->opener->work);

  return now != arrival->displaced && now->file != NULL && arrival->source->file != NULL &&
         g_file_equal (now->file, arrival->source->file);
}

static void
install (gpointer data)
{
  Arrival *arrival = data;
  QfOpener *self = arrival->opener;

  if (is_outdated (arrival))
    return;

  qf_work_reset (self->work, arrival->problem, arrival->source, arrival->unsaved);
  if (arrival->tell_size)
    tell_size (self, arrival->problem);
}

static void
admit (Arrival *arrival, const QfProblem *problem)
{
  QfOpener *self = arrival->opener;

  arrival->problem = qf_problem_ref (problem);
  arrival->displaced = qf_source_ref (qf_work_get_source (self->work));
  qf_saver_confirm_loss (self->saver, install, g_rc_box_acquire (arrival), arrival_unref);
}

/* What comes out of the import dialog is new work, with no file to be saved over. */
static void
imported_cb (QfOpener *self, const QfProblem *problem, GObject *dialog)
{
  g_autoptr (Arrival) arrival = arrival_new (self, g_object_get_data (dialog, "name"), NULL);

  arrival->unsaved = TRUE;
  admit (arrival, problem);
}

/* Returns NULL if the person has choices to make first. */
static QfProblem *
take_as_it_is (QfOpener *self, const QfReading *reading)
{
  if (reading->photo != NULL)
    return NULL;
  return qf_reading_to_problem (reading, get_puzzle_at_hand (self), NULL);
}

static gboolean
needs_size_told (const QfReading *reading)
{
  return reading->format == QF_FORMAT_TEXT && !reading->has_header;
}

/* Takes @reading. */
static GObject *
offer_import (QfOpener *self, const char *name, QfReading *reading, GCallback chosen)
{
  QfImportDialog *dialog =
      qf_import_dialog_new (GTK_WINDOW (self->window), name, reading, get_puzzle_at_hand (self));

  qf_follow (self, dialog, "chosen", chosen);
  gtk_window_present (GTK_WINDOW (dialog));
  return G_OBJECT (dialog);
}

static void
receive (Arrival *arrival)
{
  QfOpener *self = arrival->opener;
  g_autoptr (QfProblem) problem = take_as_it_is (self, arrival->reading);

  if (problem != NULL)
    {
      arrival->tell_size = needs_size_told (arrival->reading);
      admit (arrival, problem);
    }
  else
    g_object_set_data_full (offer_import (self, arrival->source->name,
                                          g_steal_pointer (&arrival->reading),
                                          G_CALLBACK (imported_cb)),
                            "name", qf_source_dup_text_name (arrival->source), g_free);
}

static gpointer
run_load (gpointer data, QfControl *control, GError **error)
{
  Arrival *arrival = data;
  QfSource *read = NULL;

  if (arrival->stream != NULL)
    arrival->reading = qf_read_stream (arrival->stream, control, &arrival->error);
  else
    arrival->reading = qf_source_read (arrival->source->file, &read, control, &arrival->error);

  if (read != NULL)
    {
      qf_source_unref (arrival->source);
      arrival->source = read;
    }
  return arrival;
}

static void
report_failure (QfOpener *self, const Arrival *arrival)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), arrival->source->name);
  g_autoptr (GError) error = g_error_copy (arrival->error);

  if (error->domain == QF_ERROR && !qf_source_names_a_picture (arrival->source))
    {
      g_autofree char *cause = error->message;

      error->message = g_strjoin ("\n\n", cause,
                                  _ ("If this is a program’s output, open its input first, and "
                                     "then add this under Answers."),
                                  NULL);
    }
  qf_show_error (self->window, heading, error);
}

static void
load_done (gpointer owner, gpointer result, const GError *never)
{
  QfOpener *self = owner;
  Arrival *arrival = result;
  GFile *file = arrival->source->file;

  qf_end_activity (self->window, arrival->control);
  if (qf_control_set_error_if_cancelled (arrival->control, NULL))
    return;

  if (file != NULL && arrival->error == NULL)
    {
      qf_recent_add (self->settings, file);
      qf_choose_files_beside (file);
    }
  else if (file != NULL && g_error_matches (arrival->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    qf_recent_remove (self->settings, file);

  if (arrival->error != NULL)
    report_failure (self, arrival);
  else
    receive (arrival);
}

static void
cancel_loading (QfOpener *self)
{
  if (self->loading != NULL)
    qf_control_cancel (self->loading);
  g_clear_pointer (&self->loading, qf_control_unref);
}

/* Takes @arrival. */
static void
load (QfOpener *self, Arrival *arrival)
{
  static const QfJobClass load_class = { run_load, load_done, arrival_unref };
  g_autofree char *text = g_strdup_printf (_ ("Opening “%s”"), arrival->source->name);

  cancel_loading (self);
  arrival->control = qf_begin_activity (self->window, text);
  self->loading = qf_control_ref (arrival->control);
  qf_job_start (&load_class, arrival, arrival->control, self);
}

void
qf_opener_open_file (QfOpener *self, GFile *file)
{
  load (self, arrival_new (self, NULL, file));
}

void
qf_opener_open_stream (QfOpener *self, GInputStream *stream, const char *name)
{
  Arrival *arrival = arrival_new (self, name, NULL);

  arrival->stream = g_object_ref (stream);
  load (self, arrival);
}

static void
edit (QfOpener *self, const QfProblem *problem)
{
  qf_document_edit (qf_work_get_document (self->work), problem);
}

void
qf_opener_paste (QfOpener *self, QfReading *reading)
{
  g_autoptr (QfProblem) problem = take_as_it_is (self, reading);

  if (problem == NULL)
    {
      offer_import (self, _ ("Clipboard"), reading, G_CALLBACK (edit));
      return;
    }

  edit (self, problem);
  if (needs_size_told (reading))
    tell_size (self, problem);
  qf_reading_free (reading);
}

void
qf_opener_open_problem (QfOpener *self, const QfProblem *problem, const char *name)
{
  g_autoptr (Arrival) arrival = arrival_new (self, name, NULL);

  cancel_loading (self);
  admit (arrival, problem);
}

static void
blank_chosen_cb (QfOpener *self, const QfProblem *problem)
{
  qf_opener_open_problem (self, problem, _ ("Untitled"));
}

static void
new_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfOpener *self = data;
  QfNewDialog *dialog = qf_new_dialog_new (GTK_WINDOW (self->window), get_puzzle_at_hand (self));

  qf_follow (self, dialog, "chosen", blank_chosen_cb);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
file_chosen_cb (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = qf_choose_file_finish (result);

  if (file != NULL)
    qf_opener_open_file (data, file);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfOpener *self = data;

  /* No filter: the content decides the format, and contest files have all kinds of names. */
  qf_choose_file_async (self->window, &(QfFileRequest){ _ ("Open a Grid or Picture") },
                        file_chosen_cb, self);
}

static void
open_recent_action (GSimpleAction *action, GVariant *uri, gpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  qf_opener_open_file (data, file);
}

static void
open_example_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *name = g_variant_get_string (parameter, NULL);
  g_autoptr (QfProblem) problem = qf_example_load (name);

  if (problem != NULL)
    qf_opener_open_problem (data, problem, name);
}

static void
qf_opener_finalize (GObject *object)
{
  QfOpener *self = QF_OPENER (object);

  cancel_loading (self);
  g_object_unref (self->work);
  g_object_unref (self->saver);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qf_opener_parent_class)->finalize (object);
}

static void
qf_opener_class_init (QfOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_opener_finalize;
}

static void
qf_opener_init (QfOpener *self)
{
  self->settings = qf_settings_new ();
}

QfOpener *
qf_opener_new (GtkApplicationWindow *window, QfWork *work, QfSaver *saver)
{
  static const GActionEntry entries[] = {
    { "new", new_action },
    { "open", open_action },
    { "open-recent", open_recent_action, "s" },
    { "open-example", open_example_action, "s" },
  };
  QfOpener *self = g_object_new (QF_TYPE_OPENER, NULL);

  self->window = GTK_WIDGET (window);
  self->work = g_object_ref (work);
  self->saver = g_object_ref (saver);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}
