#include "qf-opener.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-confirm-loss.h"
#include "qf-file-chooser.h"
#include "qf-import.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-toasts.h"

struct _QfOpener
{
  GObject parent_instance;

  QfOpenerParts parts;
  GSettings *settings;
  QfJob *classifier; /* a new one for each request, so that a blocked read delays no other */
  GCancellable *cancellable; /* of the latest operation */
};

/* One result on its way through the dialogs. Each function that gets it takes it. A step succeeds
 * only if it was not cancelled, and only then is the opener known to be alive. */
typedef struct
{
  QfOpener *opener;
  QfOpenResult *result; /* NULL for a document that was not read from anywhere */
  QfDocument *document; /* waits for the user to confirm the loss */
  QfLoss loss;
  GString *notice;
} Operation;

/* The openers of all windows, for finding the one that has a file open. */
static GList *openers;

G_DEFINE_FINAL_TYPE (QfOpener, qf_opener, G_TYPE_OBJECT)

static Operation *
operation_new (QfOpener *opener, QfOpenResult *result)
{
  Operation operation = { opener, result, NULL, QF_LOSE_ALL, g_string_new (NULL) };

  return g_memdup2 (&operation, sizeof operation);
}

static void
operation_free (Operation *operation)
{
  g_clear_pointer (&operation->result, qf_open_result_unref);
  g_clear_object (&operation->document);
  g_string_free (operation->notice, TRUE);
  g_free (operation);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Operation, operation_free)

static GtkWidget *
get_window (QfOpener *self)
{
  return GTK_WIDGET (self->parts.window);
}

static QfDocument *
get_document (QfOpener *self)
{
  return qf_session_get_document (self->parts.session);
}

static void
show_all_answers (QfOpener *self, const QfOpenResult *result)
{
  if (result->answers->len > 1 && result->source != QF_SOURCE_TABLE &&
      result->kind != QF_OPEN_FOLDER)
    gtk_widget_activate_action (get_window (self), "view.mode", "s", "all");
}

static void
add_answers (QfOpener *self, const QfOpenResult *result)
{
  QfDocument *document = get_document (self);
  GPtrArray *answers = result->answers;
  g_autoptr (GError) error = NULL;
  gboolean added;

  if (result->source == QF_SOURCE_CLIPBOARD)
    added = qf_document_add_pasted_answer (
        document, ((const QfAnswerSource *) answers->pdata[0])->text, &error);
  else
    added = qf_document_add_answers (document, (QfAnswerSource **) answers->pdata, answers->len,
                                     &error);

  if (!added)
    {
      qf_show_error (get_window (self), _ ("Could Not Add the Answer"), error);
      return;
    }

  qf_controller_set_mode (qf_session_get_controller (self->parts.session), QF_MODE_DRAW);
  show_all_answers (self, result);
}

/* Shows what goes with a grid that has just been opened or pasted. */
static void
show_extras (const Operation *operation)
{
  QfOpener *self = operation->opener;
  const QfOpenResult *result = operation->result;

  if (operation->notice->len > 0)
    qf_show_toast (get_window (self), operation->notice->str);
  if (result == NULL)
    return;

  if (result->contents != NULL && result->reading->may_be_board && !result->reading->made_board)
    qf_banner_offer_board (self->parts.banner);
  if (result->origin->format == QF_FORMAT_DOCUMENT && result->answers->len > 0)
    add_answers (self, result);
  else
    show_all_answers (self, result);
  if (result->program != NULL)
    qf_program_panel_open_program (self->parts.program_panel, result->program);
}

static void
install_document (Operation *taken)
{
  g_autoptr (Operation) operation = taken;
  QfSession *session = operation->opener->parts.session;
  const QfOpenResult *result = operation->result;

  if (operation->loss == QF_LOSE_VISITED)
    qf_session_visit (session, operation->document);
  else if (result != NULL && result->kind == QF_OPEN_FOLDER)
    {
      g_autoptr (QfGridFolder) folder = qf_grid_folder_new (
          result->grid_files, qf_document_get_problem (operation->document)->puzzle);

      qf_session_open_folder (session, folder, operation->document);
      qf_program_panel_focus_table (operation->opener->parts.program_panel);
    }
  else
    qf_session_open (session, operation->document, NULL);
  show_extras (operation);
}

static void
loss_confirmed_cb (GObject *saver, GAsyncResult *result, gpointer operation)
{
  if (qf_confirm_loss_finish (result))
    install_document (operation);
  else
    operation_free (operation);
}

/* Takes @document. */
static void
replace_document (Operation *operation, QfDocument *document)
{
  QfOpener *self = operation->opener;

  operation->document = document;
  if (qf_loss_needs_confirming (self->parts.saver, operation->loss))
    qf_confirm_loss_async (self->parts.saver, operation->loss, self->cancellable, loss_confirmed_cb,
                           operation);
  else
    install_document (operation);
}

/* Whether @problem, in place of the document's, would not fit the document's file or answers. */
static gboolean
needs_new_document (QfDocument *document, const QfProblem *problem)
{
  const QfContents *contents = qf_document_get_contents (document);
  gboolean has_answers = contents->answers->len > (qf_contents_find_output (contents) != NULL);

  if (problem->puzzle != contents->problem->puzzle)
    return has_answers || qf_document_get_origin (document)->file != NULL;
  return has_answers && !qf_size_equal (problem->size, contents->problem->size);
}

/* For a problem that no file holds in this form. It becomes one undo step if @in_place is set, and
 * otherwise a new, unsaved document called @name. */
static void
open_new_problem (Operation *operation, const QfProblem *problem, gboolean in_place,
                  const char *name)
{
  g_autoptr (QfContents) contents = qf_contents_new (problem);
  g_autoptr (QfOrigin) origin = qf_origin_new (name, NULL);

  if (!in_place)
    {
      replace_document (operation, qf_document_new_unsaved (contents, origin));
      return;
    }

  qf_document_edit (get_document (operation->opener), problem);
  show_extras (operation);
  operation_free (operation);
}

static void
paste_problem (Operation *operation, const QfProblem *problem)
{
  open_new_problem (operation, problem,
                    !needs_new_document (get_document (operation->opener), problem),
                    _ ("Pasted Grid"));
}

/* For a result that has contents. */
static void
open_contents (Operation *operation)
{
  const QfOpenResult *result = operation->result;
  const QfReading *reading = result->reading;

  g_string_assign (operation->notice, result->source != QF_SOURCE_TABLE ? result->notice->str : "");
  if (result->source != QF_SOURCE_CLIPBOARD || reading->contents != NULL)
    replace_document (operation, qf_open_result_make_document (result));
  else
    paste_problem (operation, result->problem);
}

static void
open_scanned_board (Operation *operation, const QfProblem *board)
{
  const QfOpenResult *result = operation->result;
  QfDocument *document = get_document (operation->opener);
  g_autofree char *name = qf_origin_dup_name_as (result->origin, ".txt");
  /* The next level of a game replaces the last one without a question. */
  gboolean is_next_level = qf_document_get_problem (document)->states.coloured &&
                           qf_document_get_origin (document)->file == NULL;

  open_new_problem (operation, board, is_next_level,
                    result->origin->file != NULL ? name : _ ("Screenshot"));
}

static void
open_converted_grid (Operation *operation, const QfProblem *converted)
{
  g_autofree char *name = qf_origin_dup_name_as (operation->result->origin, ".in");
  g_autoptr (QfProblem) problem = qf_keep_rules (
      converted, qf_document_get_problem (get_document (operation->opener)), operation->notice);

  if (operation->result->source == QF_SOURCE_CLIPBOARD)
    paste_problem (operation, problem);
  else
    open_new_problem (operation, problem, FALSE, name);
}

static void
imported_cb (GObject *source, GAsyncResult *result, gpointer operation)
{
  g_autoptr (QfProblem) problem = NULL;
  QfImportOutcome outcome = qf_import_finish (result, &problem);

  if (outcome == QF_IMPORT_SCANNED)
    open_scanned_board (operation, problem);
  else if (outcome == QF_IMPORT_CONVERTED)
    open_converted_grid (operation, problem);
  else if (outcome == QF_IMPORT_UNCHANGED)
    open_contents (operation);
  else
    operation_free (operation);
}

/* For a result that has a reading. */
static void
open_reading (Operation *operation)
{
  QfOpener *self = operation->opener;
  const QfOpenResult *result = operation->result;

  if (result->contents != NULL && result->kind != QF_OPEN_SCREENSHOT)
    open_contents (operation);
  else
    qf_import_async (self->parts.window, result, qf_document_get_problem (get_document (self)),
                     self->cancellable, imported_cb, operation);
}

static void
offer_answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Operation) operation = data;
  const char *response = qf_ask_finish (result);

  if (g_strcmp0 (response, "open") == 0)
    open_reading (g_steal_pointer (&operation));
  else if (g_strcmp0 (response, "add") == 0)
    add_answers (operation->opener, operation->result);
}

static void
offer_answers (Operation *operation)
{
  QfOpener *self = operation->opener;
  const QfOpenResult *result = operation->result;
  guint n = result->answers->len;
  const QfResponse cancel = { "cancel", N_ ("_Cancel") }, open = { "open", N_ ("_Open as a Grid") };
  const QfResponse add = { "add", n == 1 ? N_ ("_Add as Answer") : N_ ("_Add as Answers"),
                           ADW_RESPONSE_SUGGESTED };
  g_autoptr (GString) body = g_string_new (NULL);

  g_string_printf (
      body,
      ngettext ("This looks like an output for “%s”:", "These look like outputs for “%s”:", n),
      qf_document_get_origin (get_document (self))->name);
  for (guint i = 0; i < n; i++)
    qf_list_in_question (body, i, ((const QfAnswerSource *) result->answers->pdata[i])->name);

  qf_ask_async (get_window (self),
                n == 1 ? _ ("Judge This as an Answer?") : _ ("Judge These as Answers?"), body->str,
                n == 1 && result->reading != NULL ? (QfResponse[]){ cancel, open, add, { NULL } }
                                                  : (QfResponse[]){ cancel, add, { NULL } },
                self->cancellable, offer_answered_cb, operation);
}

static void
report_error (QfOpener *self, const QfOpenResult *result)
{
  g_autofree char *heading =
      result->source == QF_SOURCE_CLIPBOARD
          ? g_strdup (_ ("Could Not Paste"))
          : g_strdup_printf (_ ("Could Not Open “%s”"), result->origin->name);
  g_autofree char *text = g_strjoin (": ", result->origin->name, result->error->message, NULL);

  /* A dialog would stop the user from going through the table with the keys. */
  if (result->source == QF_SOURCE_TABLE)
    qf_show_toast (get_window (self), text);
  else
    qf_show_error (get_window (self), heading, result->error);
}

static void
update_recent_files (QfOpener *self, const QfOpenResult *result)
{
  GFile *file = result->kind == QF_OPEN_FOLDER ? result->folder : result->origin->file;

  if (file == NULL || result->source != QF_SOURCE_FILES)
    return;

  if (result->kind == QF_OPEN_FOLDER || result->reading != NULL)
    {
      qf_recent_add (self->settings, file);
      qf_choose_files_beside (result->origin->file);
    }
  else if (g_error_matches (result->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
           result->kind == QF_OPEN_ERROR)
    qf_recent_remove (self->settings, file);
}

/* Returns the opener of the window whose own document is the file of @result, or NULL. */
static QfOpener *
find_opener_with_file (const QfOpenResult *result)
{
  if (result->kind != QF_OPEN_DOCUMENT || result->source != QF_SOURCE_FILES)
    return NULL;

  for (GList *link = openers; link != NULL; link = link->next)
    {
      QfOpener *opener = link->data;
      const QfOrigin *origin = qf_document_get_origin (qf_session_get_own (opener->parts.session));

      if (gtk_widget_get_visible (get_window (opener)) &&
          qf_origin_same_file (origin, result->origin))
        return opener;
    }
  return NULL;
}

/* Raises the window that has the file of @result open, and adds what came with the file. */
static void
raise_window (QfOpener *self, const QfOpenResult *result)
{
  QfSession *session = self->parts.session;

  gtk_window_present (self->parts.window);
  if (!qf_loss_needs_confirming (self->parts.saver, QF_LOSE_VISITED) &&
      qf_session_get_visited (session) != NULL)
    qf_session_visit (session, NULL);
  if (result->answers->len > 0 && qf_session_get_visited (session) == NULL)
    add_answers (self, result);
  if (result->program != NULL)
    qf_program_panel_open_program (self->parts.program_panel, result->program);
}

static void
apply (Operation *taken)
{
  g_autoptr (Operation) operation = taken;
  QfOpener *self = operation->opener;
  const QfOpenResult *result = operation->result;

  switch (result->kind)
    {
    case QF_OPEN_DOCUMENT:
    case QF_OPEN_IMPORT:
    case QF_OPEN_SCREENSHOT:
      if (!qf_open_result_is_pasted_cells (result) ||
          !qf_workspace_paste_cells (self->parts.workspace, result->reading->cells))
        open_reading (g_steal_pointer (&operation));
      break;
    case QF_OPEN_ANSWERS:
      offer_answers (g_steal_pointer (&operation));
      break;
    case QF_OPEN_FOLDER:
      replace_document (g_steal_pointer (&operation), qf_open_result_make_document (result));
      break;
    case QF_OPEN_PROGRAM:
      qf_program_panel_open_program (self->parts.program_panel, result->program);
      break;
    case QF_OPEN_SUBMISSIONS:
      qf_program_panel_grade_folder (self->parts.program_panel, result->folder);
      break;
    case QF_OPEN_ERROR:
    default:
      report_error (self, result);
    }
}

static void
show_window (QfOpener *self)
{
  if (!gtk_widget_get_visible (get_window (self)))
    gtk_window_present (self->parts.window);
}

static gpointer
classify_run (gpointer request, QfControl *control, GError **error)
{
  return qf_classify (request, control);
}

static void
classify_done (gpointer owner, gpointer data, const GError *never)
{
  QfOpener *self = owner;
  g_autoptr (QfOpenResult) result = data;
  QfOpener *other = find_opener_with_file (result);

  update_recent_files (self, result);
  if (other == NULL)
    {
      show_window (self);
      apply (operation_new (self, g_steal_pointer (&result)));
      return;
    }

  raise_window (other, result);
  if (!gtk_widget_get_visible (get_window (self)))
    gtk_window_destroy (self->parts.window);
}

static void
cancel_operation (QfOpener *self)
{
  g_clear_object (&self->classifier);
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  self->cancellable = g_cancellable_new ();
}

static void
qf_opener_finalize (GObject *object)
{
  QfOpener *self = QF_OPENER (object);

  openers = g_list_remove (openers, self);
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_object (&self->classifier);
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
  self->cancellable = g_cancellable_new ();
  openers = g_list_prepend (openers, self);
}

QfOpener *
qf_opener_new (const QfOpenerParts *parts)
{
  QfOpener *self = g_object_new (QF_TYPE_OPENER, NULL);

  self->parts = *parts;
  return self;
}

const QfOpenerParts *
qf_opener_get_parts (QfOpener *self)
{
  return &self->parts;
}

void
qf_opener_open (QfOpener *self, QfOpenRequest *request)
{
  static const QfJobFuncs funcs = { classify_run, classify_done,
                                    (GDestroyNotify) qf_open_request_free,
                                    (GDestroyNotify) qf_open_result_unref };
  g_autofree char *text = qf_open_request_describe (request);

  cancel_operation (self);
  qf_open_request_set_document (request, get_document (self));
  self->classifier = qf_job_new_latest_only (&funcs, self);
  qf_follow (self, self->classifier, "progress", show_window);
  qf_job_submit (self->classifier, request, NULL);
  qf_show_progress (get_window (self), text, self->classifier);
}

void
qf_opener_open_file (QfOpener *self, GFile *file)
{
  QfOpenRequest *request = qf_open_request_new (QF_SOURCE_FILES);

  g_ptr_array_add (request->files, g_object_ref (file));
  qf_opener_open (self, request);
}

void
qf_opener_open_document (QfOpener *self, QfDocument *document)
{
  cancel_operation (self);
  replace_document (operation_new (self, NULL), g_object_ref (document));
}

void
qf_opener_open_problem (QfOpener *self, const QfProblem *problem, const char *name)
{
  g_autoptr (QfDocument) document = qf_document_new (problem, name);

  qf_opener_open_document (self, document);
}

void
qf_opener_visit (QfOpener *self, QfDocument *document)
{
  Operation *operation = operation_new (self, NULL);

  cancel_operation (self);
  operation->loss = QF_LOSE_VISITED;
  replace_document (operation, document != NULL ? g_object_ref (document) : NULL);
}
