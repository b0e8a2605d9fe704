#include "qf-arrival.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"

QfArrival *
qf_arrival_new (gpointer opener, const char *name, GFile *file)
{
  QfArrival *self = g_rc_box_new0 (QfArrival);

  self->opener = opener;
  self->notice = g_string_new (NULL);
  self->origin = qf_origin_new (name, file);
  return self;
}

static void
arrival_clear (gpointer data)
{
  QfArrival *self = data;

  g_clear_object (&self->stream);
  g_clear_pointer (&self->origin, qf_origin_unref);
  g_clear_pointer (&self->control, qf_control_unref);
  g_clear_pointer (&self->reading, qf_reading_free);
  g_clear_error (&self->error);
  g_clear_object (&self->document);
  g_clear_pointer (&self->input, qf_problem_unref);
  g_clear_pointer (&self->answer, qf_answer_source_unref);
  g_string_free (self->notice, TRUE);
  g_clear_pointer (&self->displaced, qf_origin_unref);
}

QfArrival *
qf_arrival_ref (QfArrival *self)
{
  return g_rc_box_acquire (self);
}

void
qf_arrival_unref (gpointer data)
{
  g_rc_box_release_full (data, arrival_clear);
}

static void add_notice (QfArrival *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_notice (QfArrival *self, const char *format, ...)
{
  va_list arguments;

  if (self->notice->len > 0)
    g_string_append_c (self->notice, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (self->notice, format, arguments);
  va_end (arguments);
}

/* Whatever becomes of them is told, since the answer under other rules would look just as sure. */
static QfProblem *
keep_rules (QfArrival *self, const QfProblem *problem, const QfProblem *at_hand, gboolean may_keep)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *rules = NULL;
  /* Bare digits tell the least number of states, and nothing else of the rules. */
  gboolean only_states = self->reading != NULL && self->reading->guessed.n_states > 0 &&
                         problem->holes == NULL && problem->states.count <= at_hand->states.count;
  QfProblem *kept;

  if (qf_problem_is_plain (at_hand) || (!qf_problem_is_plain (problem) && !only_states))
    return qf_problem_ref (problem);
  if (!may_keep || problem->puzzle != at_hand->puzzle)
    {
      add_notice (self, _ ("This grid has the contest’s rules, not those of the last board"));
      return qf_problem_ref (problem);
    }

  kept = qf_problem_refill (at_hand, problem->cells, &error);
  if (kept == NULL)
    {
      /* Translators: %s is a sentence that says why. */
      add_notice (self, _ ("The rules were not kept. %s"), error->message);
      return qf_problem_ref (problem);
    }

  rules = kept->puzzle->describe_rules (kept);
  add_notice (self, _ ("The rules were kept: %s"), rules);
  return kept;
}

QfProblem *
qf_arrival_keep_rules (QfArrival *self, const QfProblem *problem, const QfProblem *at_hand)
{
  return keep_rules (self, problem, at_hand, TRUE);
}

gboolean
qf_arrival_needs_symbols (const QfArrival *self)
{
  return !qf_notation_is_counting (&self->reading->guessed);
}

QfProblem *
qf_arrival_dup_problem (QfArrival *self, const QfProblem *at_hand)
{
  const QfReading *reading = self->reading;
  QfProblem *problem = NULL;

  if (reading->photo == NULL && !qf_arrival_needs_symbols (self))
    problem = qf_reading_to_problem (reading, at_hand->puzzle, NULL);
  if (problem != NULL && reading->format == QF_FORMAT_TEXT && !reading->has_header)
    /* Translators: rows, columns and the name of a puzzle. */
    add_notice (self, _ ("There was no header, so the grid was read as %d × %d for %s"),
                problem->size.rows, problem->size.columns, problem->puzzle->name);
  if (problem != NULL && reading->format == QF_FORMAT_TEXT && !reading->has_header &&
      problem->holes != NULL)
    add_notice (self, _ ("Each “-” was read as a hole"));
  if (problem != NULL && reading->guessed.n_states > at_hand->states.count)
    add_notice (self, _ ("Its tiles were given %d states; change that under Rules"),
                problem->states.count);
  return problem;
}

QfDocument *
qf_arrival_make_document (QfArrival *self, const QfProblem *read, const QfProblem *at_hand)
{
  g_autoptr (QfContents) contents = qf_contents_new (read);
  g_autoptr (QfProblem) problem =
      keep_rules (self, read, at_hand,
                  self->reading->puzzle == NULL ||
                      (self->reading->guessed.n_states > 0 && !self->reading->has_header));
  QfDocument *document = qf_document_new_saved (contents, self->origin);

  /* As a step of its own, so that Undo gives the file as it is. */
  qf_document_edit (document, problem);
  return document;
}

/* A painting whose cost is its side is also a good input, so then only its name can tell. */
static gboolean
may_be_output (const QfArrival *self)
{
  const QfReading *reading = self->reading;
  const char *name = self->origin->name;

  if (reading == NULL)
    return self->error->domain == QF_ERROR;
  return reading->format == QF_FORMAT_TEXT &&
         (!reading->has_header || g_str_has_suffix (name, ".out") ||
          g_str_has_suffix (name, ".ans"));
}

gpointer
qf_arrival_read (gpointer data, QfControl *control, GError **error)
{
  QfArrival *self = data;
  QfOrigin *read = NULL;

  if (self->stream != NULL)
    self->reading =
        qf_read_stream_as (self->stream, &(QfNotation){ .may_guess = TRUE }, control, &self->error);
  else
    self->reading = qf_origin_read (self->origin->file, &read, control, &self->error);

  if (read != NULL)
    {
      qf_origin_unref (self->origin);
      self->origin = read;
    }
  if (self->origin->file != NULL && self->input != NULL && may_be_output (self))
    self->answer = qf_answer_source_recognise (self->origin->file, self->input, control);
  return self;
}
