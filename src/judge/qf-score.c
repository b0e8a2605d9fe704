#include "qf-score.h"

#include <glib/gi18n-lib.h>

static QfFailureKind
classify_answer (const QfAttempt *attempt)
{
  switch (attempt->verdict->kind)
    {
    case QF_VERDICT_UNPAINTABLE:
      return QF_FAILURE_UNPAINTABLE;
    case QF_VERDICT_WRONG_NUMBER:
      return QF_FAILURE_WRONG_NUMBER;
    case QF_VERDICT_WRONGLY_IMPOSSIBLE:
      return QF_FAILURE_WRONGLY_IMPOSSIBLE;
    case QF_VERDICT_MISSED_IMPOSSIBLE:
      return QF_FAILURE_MISSED_IMPOSSIBLE;
    case QF_VERDICT_LEAVES_TILES:
      return QF_FAILURE_UNSOLVED;
    case QF_VERDICT_NOT_BEST:
      return attempt->problem->puzzle->move != NULL ? QF_FAILURE_TOO_LONG : QF_FAILURE_NOT_CLOSEST;
    case QF_VERDICT_NOT_FIRST:
      return QF_FAILURE_TIE;
    default:
      return QF_FAILURE_FORMAT;
    }
}

static QfFailureKind
classify (const QfAttempt *attempt)
{
  switch (attempt->fault)
    {
    case QF_FAULT_MEMORY:
      return QF_FAILURE_MEMORY;
    case QF_FAULT_FLOOD:
      return QF_FAILURE_FLOOD;
    case QF_FAULT_HANG:
      return QF_FAILURE_TIME;
    case QF_FAULT_RESOURCES:
      return QF_FAILURE_RESOURCES;
    case QF_FAULT_NO_OUTPUT_FILE:
      return QF_FAILURE_NO_OUTPUT_FILE;
    case QF_FAULT_UNREAD_INPUT:
      return QF_FAILURE_UNREAD_INPUT;
    case QF_FAULT_WRONG_ANSWER:
      return classify_answer (attempt);
    default:
      return QF_FAILURE_CRASH;
    }
}

void
qf_score_add (QfScore *self, const QfAttempt *attempt)
{
  g_return_if_fail (self != NULL && attempt != NULL);

  self->n_run++;
  if (attempt->fault == QF_FAULT_NONE)
    self->n_passed++;
  else
    self->n_failed[classify (attempt)]++;
  qf_resource_usage_keep_max (&self->most, attempt->run->usage);
  self->left_children |= attempt->run->left_children;
  if (self->files_note == NULL)
    self->files_note = g_intern_string (attempt->run->files_note);
}

static char *
describe_kind (QfFailureKind kind, guint n)
{
  switch (kind)
    {
    case QF_FAILURE_MEMORY:
      return g_strdup_printf (ngettext ("%u uses too much memory", "%u use too much memory", n), n);
    case QF_FAILURE_FLOOD:
      return g_strdup_printf (ngettext ("%u prints too much", "%u print too much", n), n);
    case QF_FAILURE_TIME:
      return g_strdup_printf (ngettext ("%u times out", "%u time out", n), n);
    case QF_FAILURE_CRASH:
      return g_strdup_printf (ngettext ("%u ends with an error", "%u end with an error", n), n);
    case QF_FAILURE_RESOURCES:
      return g_strdup_printf (ngettext ("%u makes too many files or processes",
                                        "%u make too many files or processes", n),
                              n);
    case QF_FAILURE_NO_OUTPUT_FILE:
      return g_strdup_printf (ngettext ("%u writes no output file", "%u write no output file", n),
                              n);
    case QF_FAILURE_UNREAD_INPUT:
      return g_strdup_printf (
          ngettext ("%u does not read the input", "%u do not read the input", n), n);
    case QF_FAILURE_FORMAT:
      return g_strdup_printf (ngettext ("%u has the wrong format", "%u have the wrong format", n),
                              n);
    case QF_FAILURE_UNPAINTABLE:
      return g_strdup_printf (ngettext ("%u cannot be painted", "%u cannot be painted", n), n);
    case QF_FAILURE_WRONG_NUMBER:
      return g_strdup_printf (ngettext ("%u gives the wrong number", "%u give the wrong number", n),
                              n);
    case QF_FAILURE_NOT_CLOSEST:
      return g_strdup_printf (ngettext ("%u is not the closest", "%u are not the closest", n), n);
    case QF_FAILURE_WRONGLY_IMPOSSIBLE:
      return g_strdup_printf (
          ngettext ("%u wrongly says IMPOSSIBLE", "%u wrongly say IMPOSSIBLE", n), n);
    case QF_FAILURE_MISSED_IMPOSSIBLE:
      return g_strdup_printf (ngettext ("%u should say IMPOSSIBLE", "%u should say IMPOSSIBLE", n),
                              n);
    case QF_FAILURE_UNSOLVED:
      return g_strdup_printf (
          ngettext ("%u does not solve the board", "%u do not solve the board", n), n);
    case QF_FAILURE_TOO_LONG:
      return g_strdup_printf (ngettext ("%u has too many flips", "%u have too many flips", n), n);
    default:
      return g_strdup_printf (ngettext ("%u loses the tie", "%u lose the tie", n), n);
    }
}

char *
qf_score_describe_failures (const QfScore *self)
{
  QfScore rest;
  GString *text;

  g_return_val_if_fail (self != NULL, NULL);

  rest = *self;
  text = g_string_new (NULL);
  for (;;)
    {
      g_autofree char *part = NULL;
      QfFailureKind most = 0;

      for (QfFailureKind kind = 0; kind < QF_N_FAILURE_KINDS; kind++)
        if (rest.n_failed[kind] > rest.n_failed[most])
          most = kind;
      if (rest.n_failed[most] == 0)
        return g_string_free (text, FALSE);

      part = describe_kind (most, rest.n_failed[most]);
      /* Translators: separates the parts of “5 lose the tie, 3 time out”, which count tests. */
      g_string_append_printf (text, "%s%s", text->len > 0 ? C_ ("failures", ", ") : "", part);
      rest.n_failed[most] = 0;
    }
}

static void
append_line (GString *text, const char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s\n", line);
}

char *
qf_score_describe_notes (const QfScore *self, const QfBuild *build)
{
  GString *notes;

  g_return_val_if_fail (self != NULL && build != NULL, NULL);

  notes = g_string_new (NULL);
  if (self->other_puzzle != NULL)
    g_string_append_printf (
        notes, _ ("The program solves the sample input of %s, and not this puzzle’s.\n"),
        self->other_puzzle->name);
  append_line (notes, build->note);
  append_line (notes, self->files_note);
  if (self->left_children)
    append_line (notes, _ ("The program left child processes running, and they have been ended."));
  return g_string_free (notes, FALSE);
}
