#include "qf-answers.h"

#include <glib/gi18n.h>

#include "qf-signals.h"

struct _QfAnswers
{
  GObject parent_instance;

  GListStore *list; /* owns the candidates */
  QfCandidate *own;
  QfChoices choices;
};

static guint chosen_signal;
static guint edited_signal;

G_DEFINE_FINAL_TYPE (QfAnswers, qf_answers, G_TYPE_OBJECT)

static void
qf_answers_finalize (GObject *object)
{
  g_object_unref (QF_ANSWERS (object)->list);

  G_OBJECT_CLASS (qf_answers_parent_class)->finalize (object);
}

static void
qf_answers_class_init (QfAnswersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_answers_finalize;

  chosen_signal = qf_signal_new_plain ("chosen", QF_TYPE_ANSWERS);
  edited_signal = qf_signal_new_plain ("edited", QF_TYPE_ANSWERS);
}

static void
qf_answers_init (QfAnswers *self)
{
  g_autoptr (QfCandidate) own = qf_candidate_new_own ();

  self->list = g_list_store_new (QF_TYPE_CANDIDATE);
  g_list_store_append (self->list, own);
  self->own = own;
  self->choices = (QfChoices){ .shown = own, .step = QF_STEP_NONE };
}

QfAnswers *
qf_answers_new (void)
{
  return g_object_new (QF_TYPE_ANSWERS, NULL);
}

GListModel *
qf_answers_get_list (QfAnswers *self)
{
  return G_LIST_MODEL (self->list);
}

QfCandidate *
qf_answers_get_own (QfAnswers *self)
{
  return self->own;
}

static gboolean
can_compare (QfChoices choices, QfCandidate *reference)
{
  return reference != choices.shown || choices.best_index > 0;
}

static void
choose (QfAnswers *self, QfChoices choices)
{
  const QfChoices *old = &self->choices;

  if (!can_compare (choices, choices.reference))
    choices.reference = NULL;
  if (choices.shown == old->shown && choices.reference == old->reference &&
      choices.best_index == old->best_index && choices.step == old->step)
    return;

  self->choices = choices;
  g_signal_emit (self, chosen_signal, 0);
}

static void
emit_edited (QfAnswers *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static gboolean
is_same_file (gconstpointer listed, gconstpointer candidate)
{
  return qf_candidate_is_same_file ((QfCandidate *) candidate, (QfCandidate *) listed);
}

void
qf_answers_add (QfAnswers *self, QfCandidate *candidate)
{
  guint position;

  if (g_list_store_find_with_equal_func (self->list, candidate, is_same_file, &position))
    {
      g_autoptr (QfCandidate) old = g_list_model_get_item (G_LIST_MODEL (self->list), position);

      qf_answers_remove (self, old);
    }

  g_list_store_append (self->list, candidate);
  qf_follow (self, candidate, "changed", emit_edited);
  qf_answers_show (self, candidate);
  emit_edited (self);
}

void
qf_answers_remove (QfAnswers *self, QfCandidate *candidate)
{
  guint position;

  if (candidate == self->own || !g_list_store_find (self->list, candidate, &position))
    return;

  if (self->choices.reference == candidate)
    qf_answers_compare_with (self, NULL);
  if (self->choices.shown == candidate)
    qf_answers_show (self, self->own);

  g_signal_handlers_disconnect_by_data (candidate, self);
  g_list_store_remove (self->list, position);
  emit_edited (self);
}

void
qf_answers_clear (QfAnswers *self)
{
  while (g_list_model_get_n_items (G_LIST_MODEL (self->list)) > 1)
    {
      g_autoptr (QfCandidate) candidate = g_list_model_get_item (G_LIST_MODEL (self->list), 1);

      qf_answers_remove (self, candidate);
    }
}

static gboolean
has_name (QfAnswers *self, const char *name)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->list)); i++)
    {
      g_autoptr (QfCandidate) candidate = g_list_model_get_item (G_LIST_MODEL (self->list), i);

      if (g_str_equal (qf_candidate_get_name (candidate), name))
        return TRUE;
    }
  return FALSE;
}

char *
qf_answers_make_name (QfAnswers *self, const char *name)
{
  char *unique = g_strdup (name);

  for (int number = 2; has_name (self, unique); number++)
    {
      g_free (unique);
      /* Translators: the name of an answer, and a number that tells it from others of that name. */
      unique = g_strdup_printf (C_ ("numbered name", "%s %d"), name, number);
    }
  return unique;
}

const QfChoices *
qf_answers_get_choices (QfAnswers *self)
{
  return &self->choices;
}

void
qf_answers_show (QfAnswers *self, QfCandidate *candidate)
{
  if (candidate != self->choices.shown)
    choose (self, (QfChoices){ candidate, self->choices.reference, 0, QF_STEP_NONE });
}

void
qf_answers_show_best (QfAnswers *self, guint64 index)
{
  choose (self, (QfChoices){ self->own, self->choices.reference, index, QF_STEP_NONE });
}

void
qf_answers_compare_with (QfAnswers *self, QfCandidate *reference)
{
  QfChoices choices = self->choices;

  choices.reference = reference;
  choose (self, choices);
}

void
qf_answers_set_step (QfAnswers *self, int step)
{
  QfChoices choices = self->choices;

  choices.step = step;
  choose (self, choices);
}

void
qf_answers_rewind (QfAnswers *self)
{
  choose (self, (QfChoices){ self->choices.shown, NULL, 0, QF_STEP_NONE });
}

gboolean
qf_answers_can_compare_with (QfAnswers *self, QfCandidate *reference)
{
  return can_compare (self->choices, reference);
}
