#include "qf-puzzle-switch.h"

#include <glib/gi18n-lib.h>

#include "qf-import-dialog.h"
#include "qf-signals.h"
#include "qf-toasts.h"

struct _QfPuzzleSwitch
{
  GObject parent_instance;

  GtkApplicationWindow *window;
  QfSession *session;
  QfOpener *opener;
};

typedef void (*ConvertedFunc) (QfPuzzleSwitch *self, const QfProblem *problem);

static guint copied_signal;

G_DEFINE_FINAL_TYPE (QfPuzzleSwitch, qf_puzzle_switch, G_TYPE_OBJECT)

static const QfProblem *
get_problem (QfPuzzleSwitch *self)
{
  return qf_document_get_problem (qf_session_get_document (self->session));
}

static void
show_puzzle (QfPuzzleSwitch *self)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), "puzzle")),
      g_variant_new_string (get_problem (self)->puzzle->id));
}

static void
convert (QfPuzzleSwitch *self, GVariant *id, ConvertedFunc converted)
{
  const QfPuzzle *puzzle = qf_puzzle_find (g_variant_get_string (id, NULL));
  const QfProblem *now = get_problem (self);
  g_autoptr (QfProblem) problem = NULL;
  QfImportDialog *dialog;

  if (puzzle == NULL || puzzle == now->puzzle)
    return;

  problem = qf_problem_convert (now, puzzle, NULL);
  if (problem != NULL)
    {
      converted (self, problem);
      return;
    }

  dialog = qf_import_dialog_new_for_switch (GTK_WINDOW (self->window), now->cells, puzzle);
  qf_follow (self, dialog, "chosen", converted);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
put_in_place (QfPuzzleSwitch *self, const QfProblem *problem)
{
  if (!qf_problem_is_plain (get_problem (self)) && qf_problem_is_plain (problem))
    qf_show_toast (GTK_WIDGET (self->window),
                   _ ("The holes and other rules were dropped. Undo brings them back."));
  qf_document_edit (qf_session_get_document (self->session), problem);
}

static void
hand_out_copy (QfPuzzleSwitch *self, const QfProblem *problem)
{
  g_autoptr (QfDocument) copy = qf_document_new (problem, NULL);

  g_signal_emit (self, copied_signal, 0, copy);
}

static void
puzzle_action (GSimpleAction *action, GVariant *id, gpointer self)
{
  convert (self, id, put_in_place);
}

static void
copy_as_action (GSimpleAction *action, GVariant *id, gpointer self)
{
  convert (self, id, hand_out_copy);
}

static void
new_blank_action (GSimpleAction *action, GVariant *id, gpointer data)
{
  QfPuzzleSwitch *self = data;
  const QfPuzzle *puzzle = qf_puzzle_find (g_variant_get_string (id, NULL));
  g_autoptr (QfDocument) blank = puzzle != NULL ? qf_document_new_blank (puzzle) : NULL;

  if (blank != NULL)
    qf_opener_open_document (self->opener, blank);
}

static void
qf_puzzle_switch_finalize (GObject *object)
{
  QfPuzzleSwitch *self = QF_PUZZLE_SWITCH (object);

  g_object_unref (self->opener);
  g_object_unref (self->session);

  G_OBJECT_CLASS (qf_puzzle_switch_parent_class)->finalize (object);
}

static void
qf_puzzle_switch_class_init (QfPuzzleSwitchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_puzzle_switch_finalize;

  copied_signal = g_signal_new ("copied", QF_TYPE_PUZZLE_SWITCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, QF_TYPE_DOCUMENT);
}

static void
qf_puzzle_switch_init (QfPuzzleSwitch *self)
{
}

QfPuzzleSwitch *
qf_puzzle_switch_new (GtkApplicationWindow *window, QfSession *session, QfOpener *opener)
{
  static const GActionEntry entries[] = {
    { "new-blank", new_blank_action, "s" },
    { "copy-as", copy_as_action, "s" },
    { "puzzle", NULL, "s", "''", puzzle_action },
  };
  QfPuzzleSwitch *self = g_object_new (QF_TYPE_PUZZLE_SWITCH, NULL);

  self->window = window;
  self->session = g_object_ref (session);
  self->opener = g_object_ref (opener);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  qf_follow (self, qf_session_get_controller (session), "notify::display-state", show_puzzle);
  show_puzzle (self);
  return self;
}
