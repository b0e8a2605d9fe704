#include "qf-puzzle-switch.h"

#include "qf-import-dialog.h"
#include "qf-signals.h"

struct _QfPuzzleSwitch
{
  GObject parent_instance;

  GtkApplicationWindow *window;
  QfSession *session;
  QfOpener *opener;
};

static guint copied_signal;

G_DEFINE_FINAL_TYPE (QfPuzzleSwitch, qf_puzzle_switch, G_TYPE_OBJECT)

static void
emit_copy (QfPuzzleSwitch *self, const QfProblem *problem)
{
  g_autoptr (QfDocument) copy = qf_document_new (problem, NULL);

  g_signal_emit (self, copied_signal, 0, copy);
}

static void
copy_as_action (GSimpleAction *action, GVariant *id, gpointer data)
{
  QfPuzzleSwitch *self = data;
  const QfPuzzle *puzzle = qf_puzzle_find (g_variant_get_string (id, NULL));
  const QfProblem *now = qf_document_get_problem (qf_session_get_document (self->session));
  g_autoptr (QfProblem) problem = NULL;
  QfImportDialog *dialog;

  if (puzzle == NULL || puzzle == now->puzzle)
    return;

  problem = qf_problem_convert (now, puzzle, NULL);
  if (problem != NULL)
    {
      emit_copy (self, problem);
      return;
    }

  dialog = qf_import_dialog_new_for_switch (GTK_WINDOW (self->window), now->cells, puzzle);
  qf_follow (self, dialog, "chosen", emit_copy);
  gtk_window_present (GTK_WINDOW (dialog));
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
  };
  QfPuzzleSwitch *self = g_object_new (QF_TYPE_PUZZLE_SWITCH, NULL);

  self->window = window;
  self->session = g_object_ref (session);
  self->opener = g_object_ref (opener);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}
