#include "qf-puzzle-switch.h"

#include <glib/gi18n-lib.h>

#include "qf-feedback.h"
#include "qf-import-dialog.h"
#include "qf-signals.h"

struct _QfPuzzleSwitch
{
  GtkBox parent_instance;

  QfReview *review;
  GSimpleAction *action;
};

G_DEFINE_FINAL_TYPE (QfPuzzleSwitch, qf_puzzle_switch, GTK_TYPE_BOX)

static void
show_puzzle (QfPuzzleSwitch *self)
{
  const QfPuzzle *puzzle = qf_document_get_problem (qf_review_get_document (self->review))->puzzle;

  g_simple_action_set_state (self->action, g_variant_new_string (puzzle->id));
}

static void
switch_to (QfPuzzleSwitch *self, const QfProblem *problem)
{
  if (!qf_problem_is_plain (qf_document_get_problem (qf_review_get_document (self->review))) &&
      qf_problem_is_plain (problem))
    qf_show_toast (GTK_WIDGET (self),
                   _ ("The holes and other rules were dropped. Undo brings them back."));
  qf_document_edit (qf_review_get_document (self->review), problem);
}

static void
offer_resize (QfPuzzleSwitch *self, const QfPuzzle *puzzle, const QfGrid *cells)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  QfImportDialog *dialog = qf_import_dialog_new_for_switch (window, cells, puzzle);

  qf_follow (self, dialog, "chosen", switch_to);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
change_state_cb (QfPuzzleSwitch *self, GVariant *id)
{
  const QfPuzzle *puzzle = qf_puzzle_find (g_variant_get_string (id, NULL));
  const QfProblem *now = qf_document_get_problem (qf_review_get_document (self->review));
  g_autoptr (QfProblem) problem = NULL;

  if (puzzle == NULL || puzzle == now->puzzle)
    return;

  problem = qf_problem_convert (now, puzzle, NULL);
  if (problem != NULL)
    switch_to (self, problem);
  else
    offer_resize (self, puzzle, now->cells);
}

static void
qf_puzzle_switch_finalize (GObject *object)
{
  QfPuzzleSwitch *self = QF_PUZZLE_SWITCH (object);

  g_clear_object (&self->review);
  g_object_unref (self->action);

  G_OBJECT_CLASS (qf_puzzle_switch_parent_class)->finalize (object);
}

static void
qf_puzzle_switch_class_init (QfPuzzleSwitchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_puzzle_switch_finalize;
}

static void
qf_puzzle_switch_init (QfPuzzleSwitch *self)
{
  self->action =
      g_simple_action_new_stateful ("puzzle", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  qf_follow (self, self->action, "change-state", change_state_cb);

  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  for (int i = 0; qf_puzzles[i] != NULL; i++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (qf_puzzles[i]->name);

      gtk_widget_set_tooltip_text (button, _ (qf_puzzles[i]->tagline));
      gtk_widget_set_focus_on_click (button, FALSE);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", qf_puzzles[i]->id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.puzzle");
      gtk_box_append (GTK_BOX (self), button);
    }
}

void
qf_puzzle_switch_set_review (QfPuzzleSwitch *self, QfReview *review)
{
  self->review = g_object_ref (review);
  qf_follow (self, review, "notify::presentation", show_puzzle);
  show_puzzle (self);
}

GAction *
qf_puzzle_switch_get_action (QfPuzzleSwitch *self)
{
  return G_ACTION (self->action);
}
