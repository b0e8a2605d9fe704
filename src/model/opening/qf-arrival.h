#pragma once

#include "qf-document.h"

/* A grid on its way into a window, and what becomes of it there. @at_hand is always the problem
 * that the window shows by then. */
typedef struct
{
  gpointer opener; /* for whoever carries it through the questions on its way */
  QfOrigin *origin;
  GString *notice; /* to be told once it is in */

  /* For reading it. */
  GInputStream *stream; /* read in place of the origin's file */
  QfProblem *input;     /* what the file may be an output for, or NULL */
  QfControl *control;

  /* What was read. */
  QfReading *reading; /* NULL if there is an error */
  GError *error;
  QfAnswerSource *answer; /* if it has the form of an output */

  /* While the person is asked about the work that it would displace. */
  QfDocument *document;
  QfOrigin *displaced;
} QfArrival;

/* @name and @file are as for qf_origin_new(). */
QfArrival *qf_arrival_new (gpointer opener, const char *name, GFile *file);
QfArrival *qf_arrival_ref (QfArrival *self);
void qf_arrival_unref (gpointer data);

/* A job's run function that returns its input, with any error inside that. */
gpointer qf_arrival_read (gpointer data, QfControl *control, GError **error);

/* TRUE if the person must say which of its symbols is which state. */
gboolean qf_arrival_needs_symbols (const QfArrival *self);
/* What was read, or NULL if the person has choices to make first. */
QfProblem *qf_arrival_dup_problem (QfArrival *self, const QfProblem *at_hand);
/* @problem under the rules at hand, unless it has its own or they do not fit: someone who has set
 * up a game's rules means them for its next board too. */
QfProblem *qf_arrival_keep_rules (QfArrival *self, const QfProblem *problem,
                                  const QfProblem *at_hand);
/* The document of a file that held @read. One that names no puzzle keeps the rules in that way. */
QfDocument *qf_arrival_make_document (QfArrival *self, const QfProblem *read,
                                      const QfProblem *at_hand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfArrival, qf_arrival_unref)
