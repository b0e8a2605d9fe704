#include "qf-answer-group.h"

#include <glib/gi18n.h>

#include "qf-answer.h"
#include "qf-problem.h"
#include "qf-verdict.h"

#define MAX_NAMES_IN_TITLE 3

static void
group_clear (gpointer data)
{
  QfAnswerGroup *self = data;

  qf_diagram_unref (self->diagram);
  qf_diagram_unref (self->plain);
  g_free (self->summary);
  g_clear_pointer (&self->verdict, qf_verdict_unref);
  g_clear_pointer (&self->ids, g_array_unref);
  g_free (self->names);
  g_free (self->error);
}

static void
group_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, group_clear);
}

static QfAnswerGroup *
group_new (const QfDiagram *diagram, const QfDiagram *plain, const char *summary)
{
  QfAnswerGroup *self = g_atomic_rc_box_new0 (QfAnswerGroup);

  self->diagram = qf_diagram_ref (diagram);
  self->plain = qf_diagram_ref (plain);
  self->summary = g_strdup (summary);
  return self;
}

static gboolean
answers_agree (const QfJudgedAnswer *a, const QfJudgedAnswer *b)
{
  return a->verdict->kind == b->verdict->kind &&
         g_str_equal (a->verdict->summary, b->verdict->summary) &&
         g_str_equal (a->verdict->sentence, b->verdict->sentence) &&
         qf_grid_equal (a->answer->cells, b->answer->cells);
}

static gboolean
have_one_extension (const QfJudgedAnswer *answers, guint n_answers)
{
  for (guint i = 1; i < n_answers; i++)
    if (g_strcmp0 (strrchr (answers[i].name, '.'), strrchr (answers[0].name, '.')) != 0)
      return FALSE;
  return n_answers > 1;
}

/* Returns the names of @members without their common file extension, to save space. The extension
 * of a single name is removed only if @one_extension is TRUE, which means that every answer has
 * that extension. */
static GStrv
shorten_names (GPtrArray *members, gboolean one_extension)
{
  const char *extension = strrchr (((QfJudgedAnswer *) members->pdata[0])->name, '.');
  gsize cut = (members->len > 1 || one_extension) && extension != NULL ? strlen (extension) : 0;
  GStrv names = g_new0 (char *, members->len + 1);

  for (guint i = 0; i < members->len; i++)
    {
      names[i] = g_strdup (((QfJudgedAnswer *) members->pdata[i])->name);
      if (cut > 0 && (strlen (names[i]) <= cut || !g_str_has_suffix (names[i], extension)))
        cut = 0;
    }
  for (guint i = 0; i < members->len; i++)
    names[i][strlen (names[i]) - cut] = '\0';
  return names;
}

static char *
join_names (GStrv names)
{
  /* Translators: this goes between the names in a list. */
  return g_strjoinv (C_ ("list of names", ", "), names);
}

static char *
make_title (GStrv names)
{
  guint n_more = g_strv_length (names) - 2;

  if (g_strv_length (names) <= MAX_NAMES_IN_TITLE)
    return join_names (names);
  /* Translators: each %s is the name of an answer, such as a pupil's name. */
  return g_strdup_printf (ngettext ("%s, %s and %'u more", "%s, %s and %'u more", n_more), names[0],
                          names[1], n_more);
}

static QfDiagram *
copy_with_title (const QfDiagram *diagram, const char *title)
{
  QfDiagram *copy = qf_diagram_copy (diagram);

  g_free (copy->title);
  copy->title = g_strdup (title);
  return copy;
}

static QfAnswerGroup *
make_group (const QfComparison *base, GPtrArray *members, gboolean one_extension,
            QfControl *control, GError **error)
{
  const QfJudgedAnswer *first = members->pdata[0];
  /* Translators: used in a legend, as in “Only in this answer”. */
  const char *name = _ ("this answer");
  QfComparison comparison = {
    base->problem,
    base->solution,
    first->answer,
    name,
    first->verdict,
    .step = QF_STEP_NONE,
    .hides_marks = base->hides_marks,
  };
  g_autoptr (QfScene) scene = qf_annotate (&comparison, control, error);
  g_auto (GStrv) names = shorten_names (members, one_extension);
  g_autofree char *title = make_title (names);
  QfAnswerGroup *group;

  if (scene == NULL)
    return NULL;

  /* The overlay of an answer that says "impossible" shows Quadflip's flips or proof instead. */
  group = group_new (NULL, scene->result, first->verdict->summary);
  group->diagram = copy_with_title (
      first->answer->kind == QF_ANSWER_IMPOSSIBLE ? scene->source : scene->overlay, title);
  group->verdict = qf_verdict_ref (first->verdict);
  group->names = join_names (names);
  if (first->answer->kind == QF_ANSWER_MALFORMED)
    group->error = g_strdup (first->verdict->sentence);
  group->ids = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < members->len; i++)
    g_array_append_val (group->ids, ((QfJudgedAnswer *) members->pdata[i])->id);
  return group;
}

GPtrArray *
qf_group_answers (const QfComparison *comparison, const QfJudgedAnswer *answers, guint n_answers,
                  QfControl *control, GError **error)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (group_unref);
  g_autofree gboolean *grouped = g_new0 (gboolean, n_answers);
  gboolean one_extension = have_one_extension (answers, n_answers);

  g_return_val_if_fail (comparison != NULL, NULL);

  for (guint first = 0; first < n_answers; first++)
    {
      g_autoptr (GPtrArray) members = g_ptr_array_new ();
      QfAnswerGroup *group;

      if (grouped[first])
        continue;

      g_ptr_array_add (members, (gpointer) &answers[first]);
      for (guint i = first + 1; i < n_answers; i++)
        if (!grouped[i] && answers_agree (&answers[first], &answers[i]))
          {
            grouped[i] = TRUE;
            g_ptr_array_add (members, (gpointer) &answers[i]);
          }

      group = make_group (comparison, members, one_extension, control, error);
      if (group == NULL)
        return NULL;
      g_ptr_array_add (groups, group);
    }
  return g_steal_pointer (&groups);
}

void
qf_scene_set_groups (QfScene *self, const QfScene *own, GPtrArray *added)
{
  g_return_if_fail (self->groups == NULL && !own->has_reference);

  self->groups = g_ptr_array_new_with_free_func (group_unref);
  g_ptr_array_add (self->groups, group_new (own->source, NULL, ""));
  g_ptr_array_add (self->groups, group_new (own->overlay, own->result, own->headline));
  for (guint i = 0; i < added->len; i++)
    g_ptr_array_add (self->groups, g_atomic_rc_box_acquire (added->pdata[i]));
}

gboolean
qf_answer_group_contains (const QfAnswerGroup *self, guint id)
{
  for (guint i = 0; self->ids != NULL && i < self->ids->len; i++)
    if (g_array_index (self->ids, guint, i) == id)
      return TRUE;
  return FALSE;
}

char *
qf_scene_dup_groups_headline (const QfScene *self)
{
  guint n_answers = 0, n_right = 0;

  g_return_val_if_fail (self->groups != NULL, NULL);

  for (guint i = QF_FIRST_ADDED_GROUP; i < self->groups->len; i++)
    {
      const QfAnswerGroup *group = self->groups->pdata[i];

      n_answers += group->ids->len;
      n_right += group->verdict->kind == QF_VERDICT_RIGHT ? group->ids->len : 0;
    }
  if (n_answers < 2)
    return g_strdup (((QfAnswerGroup *) self->groups->pdata[self->groups->len - 1])->summary);
  return g_strdup_printf (
      ngettext ("%'u of %'u answers is right", "%'u of %'u answers are right", n_right), n_right,
      n_answers);
}
