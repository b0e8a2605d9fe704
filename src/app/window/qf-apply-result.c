#include "qf-apply-result.h"

#include <glib/gi18n-lib.h>

#include "qf-alerts.h"
#include "qf-import.h"
#include "qf-toasts.h"

/* The state of applying one result, which may need several dialogs. Each step takes ownership of
 * the Operation. A step succeeds only if it was not cancelled, and only then is @parts known to be
 * valid. */
typedef struct
{
  const QfOpenerParts *parts;
  GCancellable *cancellable;
  QfOpenResult *result; /* NULL for a document that was not read from anywhere */
  QfDocument *document; /* pending until the user confirms discarding work */
  QfLossScope loss;
  GString *notice;
} Operation;

static Operation *
operation_new (const QfOpenerParts *parts, GCancellable *cancellable)
{
  Operation operation = { parts, g_object_ref (cancellable), .loss = QF_LOSE_ALL,
                          .notice = g_string_new (NULL) };

  return g_memdup2 (&operation, sizeof operation);
}

static void
operation_free (Operation *operation)
{
  g_clear_pointer (&operation->result, qf_open_result_unref);
  g_object_unref (operation->cancellable);
  g_clear_object (&operation->document);
  g_string_free (operation->notice, TRUE);
  g_free (operation);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Operation, operation_free)

static GtkWidget *
get_window (const QfOpenerParts *parts)
{
  return GTK_WIDGET (parts->window);
}

static QfDocument *
get_document (const QfOpenerParts *parts)
{
  return qf_session_get_document (parts->session);
}

static void
show_all_answers (const QfOpenerParts *parts, const QfOpenResult *result)
{
  if (result->answers->len > 1 && result->source != QF_SOURCE_TABLE &&
      result->kind != QF_OPEN_FOLDER)
    gtk_widget_activate_action (get_window (parts), "view.mode", "s", "all");
}

static void
add_answers (const QfOpenerParts *parts, const QfOpenResult *result)
{
  QfDocument *document = get_document (parts);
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
      qf_show_error (get_window (parts), _ ("Could Not Add the Answer"), error);
      return;
    }

  qf_controller_set_mode (qf_session_get_controller (parts->session), QF_MODE_DRAW);
  show_all_answers (parts, result);
}

/* Shows the notice, banner, answers and program that accompany a newly opened or pasted grid. */
static void
show_extras (const Operation *operation)
{
  const QfOpenerParts *parts = operation->parts;
  const QfOpenResult *result = operation->result;

  if (operation->notice->len > 0)
    qf_show_toast (get_window (parts), operation->notice->str);
  if (result == NULL)
    return;

  if (result->contents != NULL && result->reading->may_be_board && !result->reading->made_board)
    qf_banner_offer_board (parts->banner);
  if (result->origin->format == QF_FORMAT_DOCUMENT && result->answers->len > 0)
    add_answers (parts, result);
  else
    show_all_answers (parts, result);
  if (result->program != NULL)
    qf_program_panel_open_program (parts->program_panel, result->program);
}

static void
install_document (Operation *taken)
{
  g_autoptr (Operation) operation = taken;
  QfSession *session = operation->parts->session;
  const QfOpenResult *result = operation->result;

  if (operation->loss == QF_LOSE_VISITED)
    qf_session_visit (session, operation->document);
  else if (result != NULL && result->kind == QF_OPEN_FOLDER)
    {
      g_autoptr (QfGridFolder) folder =
          qf_grid_folder_new (result->grid_files, result->folder,
                              qf_document_get_problem (operation->document)->puzzle);

      qf_session_open_folder (session, folder, operation->document);
      qf_program_panel_focus_table (operation->parts->program_panel);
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

/* Takes ownership of @document. */
static void
replace_document (Operation *operation, QfDocument *document)
{
  const QfOpenerParts *parts = operation->parts;

  operation->document = document;
  if (qf_loss_needs_confirming (parts->saver, operation->loss))
    qf_confirm_loss_async (parts->saver, operation->loss, operation->cancellable, loss_confirmed_cb,
                           operation);
  else
    install_document (operation);
}

/* Returns whether @problem would not fit the document's file or answers if it replaced the
 * document's problem. */
static gboolean
needs_new_document (QfDocument *document, const QfProblem *problem)
{
  const QfContents *contents = qf_document_get_contents (document);
  gboolean has_answers = contents->answers->len > (qf_contents_find_output (contents) != NULL);

  if (problem->puzzle != contents->problem->puzzle)
    return has_answers || qf_document_get_origin (document)->file != NULL;
  return has_answers && !qf_size_equal (problem->size, contents->problem->size);
}

/* Opens a problem that no file holds in this form. The problem becomes one undo step if @in_place
 * is set, and otherwise a new, unsaved document called @name. */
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

  qf_document_edit (get_document (operation->parts), problem);
  show_extras (operation);
  operation_free (operation);
}

static void
paste_problem (Operation *operation, const QfProblem *problem)
{
  open_new_problem (operation, problem,
                    !needs_new_document (get_document (operation->parts), problem),
                    _ ("Pasted Grid"));
}

/* Opens a result that has contents. */
static void
open_contents (Operation *operation)
{
  const QfOpenResult *result = operation->result;
  const QfReadResult *reading = result->reading;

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
  QfDocument *document = get_document (operation->parts);
  g_autofree char *name = qf_origin_dup_name_as (result->origin, ".txt");
  /* The next level of a game replaces the previous level without asking for confirmation. */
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
      converted, qf_document_get_problem (get_document (operation->parts)), operation->notice);

  if (operation->result->source == QF_SOURCE_CLIPBOARD)
    paste_problem (operation, problem);
  else
    open_new_problem (operation, problem, FALSE, name);
}

static void
imported_cb (GObject *source, GAsyncResult *result, gpointer operation)
{
  g_autoptr (QfProblem) problem = NULL;
  QfImportResponse outcome = qf_import_finish (result, &problem);

  if (outcome == QF_IMPORT_SCANNED)
    open_scanned_board (operation, problem);
  else if (outcome == QF_IMPORT_CONVERTED)
    open_converted_grid (operation, problem);
  else if (outcome == QF_IMPORT_UNCHANGED)
    open_contents (operation);
  else
    operation_free (operation);
}

/* Opens a result that has a reading (a QfReadResult). */
static void
open_reading (Operation *operation)
{
  const QfOpenerParts *parts = operation->parts;
  const QfOpenResult *result = operation->result;

  if (result->contents != NULL && result->kind != QF_OPEN_SCREENSHOT)
    open_contents (operation);
  else
    qf_import_async (parts->window, result, qf_document_get_problem (get_document (parts)),
                     operation->cancellable, imported_cb, operation);
}

static void
offer_answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Operation) operation = data;
  const char *response = qf_ask_finish (result);

  if (g_strcmp0 (response, "open") == 0)
    open_reading (g_steal_pointer (&operation));
  else if (g_strcmp0 (response, "add") == 0)
    add_answers (operation->parts, operation->result);
}

static void
offer_answers (Operation *operation)
{
  const QfOpenerParts *parts = operation->parts;
  const QfOpenResult *result = operation->result;
  guint n = result->answers->len;
  const QfAlertResponse cancel = { "cancel", N_ ("_Cancel") },
                        open = { "open", N_ ("_Open as a Grid") };
  const QfAlertResponse add = { "add", n == 1 ? N_ ("_Add as Answer") : N_ ("_Add as Answers"),
                                ADW_RESPONSE_SUGGESTED };
  g_autoptr (GString) body = g_string_new (NULL);

  g_string_printf (
      body,
      ngettext ("This looks like an output for “%s”:", "These look like outputs for “%s”:", n),
      qf_document_get_origin (get_document (parts))->name);
  for (guint i = 0; i < n; i++)
    qf_list_in_question (body, i, ((const QfAnswerSource *) result->answers->pdata[i])->name);

  qf_ask_async (get_window (parts),
                n == 1 ? _ ("Judge This as an Answer?") : _ ("Judge These as Answers?"), body->str,
                n == 1 && result->reading != NULL
                    ? (QfAlertResponse[]){ cancel, open, add, { NULL } }
                    : (QfAlertResponse[]){ cancel, add, { NULL } },
                operation->cancellable, offer_answered_cb, operation);
}

static void
report_error (const QfOpenerParts *parts, const QfOpenResult *result)
{
  g_autofree char *heading =
      result->source == QF_SOURCE_CLIPBOARD
          ? g_strdup (_ ("Could Not Paste"))
          : g_strdup_printf (_ ("Could Not Open “%s”"), result->origin->name);
  g_autofree char *text = g_strjoin (": ", result->origin->name, result->error->message, NULL);

  /* A dialog would interrupt keyboard navigation through the table. */
  if (result->source == QF_SOURCE_TABLE)
    qf_show_toast (get_window (parts), text);
  else
    qf_show_error (get_window (parts), heading, result->error);
}

void
qf_apply_open_result (const QfOpenerParts *parts, const QfOpenResult *result,
                      GCancellable *cancellable)
{
  g_autoptr (Operation) operation = operation_new (parts, cancellable);

  operation->result = qf_open_result_ref (result);
  switch (result->kind)
    {
    case QF_OPEN_DOCUMENT:
    case QF_OPEN_IMPORT:
    case QF_OPEN_SCREENSHOT:
      if (!qf_open_result_is_pasted_cells (result) ||
          !qf_workspace_paste_cells (parts->workspace, result->reading->cells))
        open_reading (g_steal_pointer (&operation));
      break;
    case QF_OPEN_ANSWERS:
      add_answers (parts, result);
      break;
    case QF_OPEN_LIKELY_ANSWERS:
      offer_answers (g_steal_pointer (&operation));
      break;
    case QF_OPEN_FOLDER:
      replace_document (g_steal_pointer (&operation), qf_open_result_make_document (result));
      break;
    case QF_OPEN_PROGRAM:
      qf_program_panel_open_program (parts->program_panel, result->program);
      break;
    case QF_OPEN_SUBMISSIONS:
      qf_program_panel_grade_folder (parts->program_panel, result->folder);
      break;
    case QF_OPEN_ERROR:
    default:
      report_error (parts, result);
    }
}

static gboolean
follows_same_file (gconstpointer a, gconstpointer b)
{
  const QfAnswerSource *first = a, *second = b;

  return first->file != NULL && second->file != NULL && g_file_equal (first->file, second->file);
}

static gboolean
has_new_answers (QfDocument *document, const QfOpenResult *result)
{
  for (guint i = 0; i < result->answers->len; i++)
    if (!g_ptr_array_find_with_equal_func (qf_document_get_contents (document)->answers,
                                           result->answers->pdata[i], follows_same_file, NULL))
      return TRUE;
  return FALSE;
}

void
qf_apply_to_open_file (const QfOpenerParts *parts, const QfOpenResult *result)
{
  if (!qf_loss_needs_confirming (parts->saver, QF_LOSE_VISITED) &&
      qf_session_get_visited (parts->session) != NULL)
    qf_session_visit (parts->session, NULL);
  if (qf_session_get_visited (parts->session) == NULL &&
      has_new_answers (get_document (parts), result))
    add_answers (parts, result);
  if (result->program != NULL)
    qf_program_panel_open_program (parts->program_panel, result->program);
}

void
qf_apply_document (const QfOpenerParts *parts, QfDocument *document, QfLossScope loss,
                   GCancellable *cancellable)
{
  Operation *operation = operation_new (parts, cancellable);

  operation->loss = loss;
  replace_document (operation, document != NULL ? g_object_ref (document) : NULL);
}
