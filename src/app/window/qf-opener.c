#include "qf-opener.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-arrival.h"
#include "qf-document-file.h"
#include "qf-error.h"
#include "qf-examples.h"
#include "qf-file-chooser.h"
#include "qf-import-dialog.h"
#include "qf-job.h"
#include "qf-language.h"
#include "qf-new-dialog.h"
#include "qf-picture-offer.h"
#include "qf-recent.h"
#include "qf-screenshot.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-symbols-dialog.h"
#include "qf-toasts.h"

struct _QfOpener
{
  GObject parent_instance;

  GtkWidget *window;
  QfSession *session;
  QfSaver *saver;
  GSettings *settings;
  QfControl *loading;
};

G_DEFINE_FINAL_TYPE (QfOpener, qf_opener, G_TYPE_OBJECT)

static const QfProblem *
get_problem_at_hand (QfOpener *self)
{
  return qf_document_get_problem (qf_session_get_document (self->session));
}

static const QfPuzzle *
get_puzzle_at_hand (QfOpener *self)
{
  return get_problem_at_hand (self)->puzzle;
}

static void
tell (const QfArrival *arrival)
{
  if (arrival->notice->len > 0)
    qf_show_toast (QF_OPENER (arrival->opener)->window, arrival->notice->str);
}

/* TRUE if the changes that were in the way have just been saved to the very file being opened. */
static gboolean
is_outdated (const QfArrival *arrival)
{
  const QfOrigin *now =
      qf_document_get_origin (qf_session_get_own (QF_OPENER (arrival->opener)->session));

  return now != arrival->displaced && now->file != NULL && arrival->origin->file != NULL &&
         g_file_equal (now->file, arrival->origin->file);
}

static void
install (gpointer data)
{
  QfArrival *arrival = data;
  QfOpener *self = arrival->opener;

  if (is_outdated (arrival))
    return;

  qf_session_open (self->session, arrival->document, NULL);
  tell (arrival);
}

/* Takes @document. */
static void
admit (QfArrival *arrival, QfDocument *document)
{
  QfOpener *self = arrival->opener;

  arrival->document = document;
  arrival->displaced = qf_origin_ref (qf_document_get_origin (qf_session_get_own (self->session)));
  qf_saver_confirm_loss (self->saver, QF_LOSE_ALL, install, qf_arrival_ref (arrival),
                         qf_arrival_unref);
}

/* What comes out of the import dialog is new work, with no file to be saved over. */
static void
imported_cb (gpointer data, const QfProblem *imported)
{
  QfArrival *import = data;
  g_autofree char *name = qf_origin_dup_name_as (import->origin, ".in");
  g_autoptr (QfArrival) arrival = qf_arrival_new (import->opener, name, NULL);
  g_autoptr (QfProblem) problem =
      qf_arrival_keep_rules (arrival, imported, get_problem_at_hand (arrival->opener));
  g_autoptr (QfContents) contents = qf_contents_new (problem);

  admit (arrival, qf_document_new_unsaved (contents, arrival->origin));
}

static void
closure_ended_cb (gpointer arrival, GClosure *closure)
{
  qf_arrival_unref (arrival);
}

static void
offer_import (QfArrival *arrival, void (*chosen) (gpointer, const QfProblem *))
{
  QfOpener *self = arrival->opener;
  GtkWindow *parent = GTK_WINDOW (self->window);
  gboolean needs_symbols = qf_arrival_needs_symbols (arrival);
  QfReading *reading = g_steal_pointer (&arrival->reading);
  GtkWindow *dialog = needs_symbols
                          ? GTK_WINDOW (qf_symbols_dialog_new (parent, reading))
                          : GTK_WINDOW (qf_import_dialog_new (parent, arrival->origin->name,
                                                              reading, get_puzzle_at_hand (self)));

  g_signal_connect_data (dialog, "chosen", G_CALLBACK (chosen), qf_arrival_ref (arrival),
                         closure_ended_cb, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
receive (QfArrival *arrival)
{
  g_autoptr (QfProblem) problem =
      qf_arrival_dup_problem (arrival, get_problem_at_hand (arrival->opener));

  if (arrival->reading->contents != NULL)
    admit (arrival, qf_document_new_saved (arrival->reading->contents, arrival->origin));
  else if (problem != NULL)
    admit (arrival,
           qf_arrival_make_document (arrival, problem, get_problem_at_hand (arrival->opener)));
  else
    offer_import (arrival, imported_cb);
}

/* The scan dialog has settled the rules. The next level of a game takes the place of the last. */
static void
scanned_cb (gpointer data, const QfProblem *problem)
{
  QfArrival *picture = data;
  QfDocument *at_hand = qf_session_get_document (QF_OPENER (picture->opener)->session);
  g_autofree char *name = qf_origin_dup_name_as (picture->origin, ".txt");
  g_autoptr (QfArrival) arrival = qf_arrival_new (picture->opener, name, NULL);
  g_autoptr (QfContents) contents = qf_contents_new (problem);

  if (qf_document_get_problem (at_hand)->states.coloured &&
      qf_document_get_origin (at_hand)->file == NULL)
    qf_document_edit (at_hand, problem);
  else
    admit (arrival, qf_document_new_unsaved (contents, arrival->origin));
}

static void
opened_grid_cb (gpointer data, QfReading *reading)
{
  QfArrival *arrival = data;

  arrival->reading = reading;
  receive (arrival);
}

static void
offer_picture (QfArrival *arrival, const QfPictureFuncs *funcs)
{
  qf_offer_picture (GTK_WINDOW (QF_OPENER (arrival->opener)->window), arrival->origin->name,
                    g_steal_pointer (&arrival->reading), get_problem_at_hand (arrival->opener),
                    funcs, qf_arrival_ref (arrival));
}

static void
report_failure (QfOpener *self, const QfArrival *arrival)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), arrival->origin->name);
  g_autoptr (GError) error = g_error_copy (arrival->error);

  if (error->domain == QF_ERROR && !qf_origin_names_a_picture (arrival->origin) &&
      !g_str_has_suffix (arrival->origin->name, QF_DOCUMENT_SUFFIX))
    {
      g_autofree char *cause = error->message;

      error->message = g_strjoin ("\n\n", cause,
                                  _ ("If this is a program’s output, open its input first, and "
                                     "then this."),
                                  NULL);
    }
  qf_show_error (self->window, heading, error);
}

static void
offer_answered_cb (QfArrival *arrival, const char *response)
{
  QfOpener *self = arrival->opener;
  g_autoptr (GError) error = NULL;

  if (g_str_equal (response, "open"))
    receive (arrival);
  else if (g_str_equal (response, "add") &&
           !qf_document_add_answers (qf_session_get_document (self->session), &arrival->answer, 1,
                                     &error))
    qf_show_error (self->window, _ ("Could Not Add the Answer"), error);
}

static void
offer_as_answer (QfArrival *arrival)
{
  const QfResponse cancel = { "cancel", N_ ("_Cancel") }, open = { "open", N_ ("_Open as a Grid") };
  const QfResponse add = { "add", N_ ("_Add as Answer"), ADW_RESPONSE_SUGGESTED };
  QfOpener *self = arrival->opener;
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has the form of an output for “%s”."), arrival->origin->name,
                       qf_document_get_origin (qf_session_get_document (self->session))->name);
  AdwMessageDialog *dialog =
      qf_ask (self->window, _ ("Judge This as an Answer?"), body,
              arrival->reading != NULL ? (QfResponse[]){ cancel, open, add, { NULL } }
                                       : (QfResponse[]){ cancel, add, { NULL } });

  g_signal_connect_data (dialog, "response", G_CALLBACK (offer_answered_cb),
                         qf_arrival_ref (arrival), closure_ended_cb, G_CONNECT_SWAPPED);
}

/* Sources and folders of them are the program diagram's. Returns FALSE if the window has none. */
static gboolean
hand_over (QfOpener *self, const char *action, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  return gtk_widget_activate_action (self->window, action, "s", uri);
}

static void
load_done (gpointer owner, gpointer result, const GError *never)
{
  static const QfPictureFuncs funcs = { scanned_cb, imported_cb, opened_grid_cb, qf_arrival_unref };
  QfOpener *self = owner;
  QfArrival *arrival = result;
  GFile *file = arrival->origin->file;

  if (qf_control_set_error_if_cancelled (arrival->control, NULL))
    return;

  if (file != NULL && g_error_matches (arrival->error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY) &&
      hand_over (self, "program.grade-folder", file))
    return;

  if (file != NULL && arrival->error == NULL)
    {
      qf_recent_add (self->settings, file);
      qf_choose_files_beside (file);
    }
  else if (file != NULL && g_error_matches (arrival->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    qf_recent_remove (self->settings, file);

  if (arrival->answer != NULL)
    offer_as_answer (arrival);
  else if (arrival->error != NULL)
    report_failure (self, arrival);
  else if (qf_screenshot_suits (arrival->reading))
    offer_picture (arrival, &funcs);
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

/* As behind the start page. Such a grid is nobody's input. */
static gboolean
has_nothing_open (QfOpener *self)
{
  QfDocument *document = qf_session_get_document (self->session);

  return qf_document_get_origin (document)->file == NULL && !qf_document_is_modified (document) &&
         qf_grid_is_blank (qf_document_get_problem (document)->cells);
}

/* Takes @arrival. */
static void
load (QfOpener *self, QfArrival *arrival)
{
  static const QfJobFuncs load_funcs = { qf_arrival_read, load_done, qf_arrival_unref };
  g_autofree char *text = g_strdup_printf (_ ("Opening “%s”"), arrival->origin->name);
  QfJob *job;

  cancel_loading (self);
  if (!has_nothing_open (self))
    arrival->input = qf_problem_ref (get_problem_at_hand (self));
  job = qf_job_start (&load_funcs, arrival, NULL, self);
  arrival->control = qf_control_ref (qf_job_get_control (job));
  self->loading = qf_control_ref (arrival->control);
  qf_show_progress (self->window, text, job);
}

void
qf_opener_open_file (QfOpener *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name == NULL || qf_language_for_name (name) == NULL ||
      !hand_over (self, "program.open", file))
    load (self, qf_arrival_new (self, NULL, file));
}

void
qf_opener_open_stream (QfOpener *self, GInputStream *stream, const char *name)
{
  QfArrival *arrival = qf_arrival_new (self, name, NULL);

  arrival->stream = g_object_ref (stream);
  load (self, arrival);
}

/* Whether @problem, in place of the document's, would spoil its file or make its answers absurd. */
static gboolean
is_other_work (QfDocument *document, const QfProblem *problem)
{
  const QfContents *contents = qf_document_get_contents (document);
  gboolean has_answers = contents->answers->len > (qf_contents_find_output (contents) != NULL);

  if (problem->puzzle != contents->problem->puzzle)
    return has_answers || qf_document_get_origin (document)->file != NULL;
  return has_answers && !qf_size_equal (problem->size, contents->problem->size);
}

static void
paste (gpointer data, const QfProblem *pasted)
{
  QfArrival *arrival = data;
  QfDocument *at_hand = qf_session_get_document (QF_OPENER (arrival->opener)->session);
  g_autoptr (QfProblem) problem = NULL;

  if (is_other_work (at_hand, pasted))
    {
      imported_cb (arrival, pasted);
      return;
    }

  problem = qf_arrival_keep_rules (arrival, pasted, qf_document_get_problem (at_hand));
  qf_document_edit (at_hand, problem);
  tell (arrival);
}

static void
pasted_grid_cb (gpointer data, QfReading *reading)
{
  QfArrival *arrival = data;
  g_autoptr (QfProblem) problem = NULL;

  arrival->reading = reading;
  problem = qf_arrival_dup_problem (arrival, get_problem_at_hand (arrival->opener));
  if (reading->contents != NULL)
    admit (arrival, qf_document_new_unsaved (reading->contents, arrival->origin));
  else if (problem != NULL)
    paste (arrival, problem);
  else
    offer_import (arrival, paste);
}

void
qf_opener_paste (QfOpener *self, QfReading *reading)
{
  static const QfPictureFuncs funcs = { scanned_cb, paste, pasted_grid_cb, qf_arrival_unref };
  g_autoptr (QfArrival) arrival = qf_arrival_new (self, _ ("Clipboard"), NULL);

  arrival->reading = reading;
  if (qf_screenshot_suits (reading))
    offer_picture (arrival, &funcs);
  else
    pasted_grid_cb (arrival, reading);
}

void
qf_opener_open_document (QfOpener *self, QfDocument *document)
{
  g_autoptr (QfArrival) arrival =
      qf_arrival_new (self, qf_document_get_origin (document)->name, NULL);

  cancel_loading (self);
  admit (arrival, g_object_ref (document));
}

void
qf_opener_open_problem (QfOpener *self, const QfProblem *problem, const char *name)
{
  g_autoptr (QfDocument) document = qf_document_new (problem, name);

  qf_opener_open_document (self, document);
}

static void
visit (gpointer data)
{
  QfArrival *arrival = data;

  qf_session_visit (QF_OPENER (arrival->opener)->session, arrival->document);
}

void
qf_opener_visit (QfOpener *self, QfDocument *document)
{
  QfArrival *arrival = qf_arrival_new (self, "", NULL);

  g_set_object (&arrival->document, document);
  qf_saver_confirm_loss (self->saver, QF_LOSE_VISITED, visit, arrival, qf_arrival_unref);
}

static void
blank_chosen_cb (QfOpener *self, const QfProblem *problem)
{
  qf_opener_open_problem (self, problem, NULL);
}

static void
new_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QfOpener *self = data;
  QfNewDialog *dialog = qf_new_dialog_new (GTK_WINDOW (self->window), get_puzzle_at_hand (self));

  qf_new_dialog_recall (dialog);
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
  g_object_unref (self->session);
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
qf_opener_new (GtkApplicationWindow *window, QfSession *session, QfSaver *saver)
{
  static const GActionEntry entries[] = {
    { "new", new_action },
    { "open", open_action },
    { "open-recent", open_recent_action, "s" },
    { "open-example", open_example_action, "s" },
  };
  QfOpener *self = g_object_new (QF_TYPE_OPENER, NULL);

  self->window = GTK_WIDGET (window);
  self->session = g_object_ref (session);
  self->saver = g_object_ref (saver);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}
