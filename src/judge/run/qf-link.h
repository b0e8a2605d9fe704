#pragma once

#include <gio/gio.h>

#include "qf-supervisor-protocol.h"

/* What joins Quadflip to a supervisor and its program: the input, two pipes and the channel. */
typedef struct
{
  int theirs[QF_SUPERVISOR_N_FDS]; /* for the supervisor */

  /*< private >*/
  int ours[QF_SUPERVISOR_N_FDS];
  GByteArray *output, *errors;
  gsize max_output, max_errors;
  gboolean dropped_errors;
} QfLink;

/* With a @max_output of 0, standard output joins standard error. */
void qf_link_init (QfLink *self, gsize max_output, gsize max_errors);
void qf_link_clear (QfLink *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfLink, qf_link_clear)

/* A NULL @input is an empty one. Sets errno on failure. */
gboolean qf_link_open (QfLink *self, GBytes *input, const QfSupervisorOrders *orders);

/* Gathers what the program writes until it is over, has written too much, is cancelled or has had
 * its @seconds (0 for no limit). Returns FALSE in the last case. */
gboolean qf_link_follow (QfLink *self, GPid supervisor, double seconds, GCancellable *cancellable);
/* Has everything ended, and reaps the @supervisor. */
QfSupervisorReport qf_link_dismiss (QfLink *self, GPid supervisor);

gboolean qf_link_input_was_read (const QfLink *self);
/* Up to one byte more than the most allowed. */
GBytes *qf_link_take_output (QfLink *self);
/* Of too long a text, the start and the end, with an ellipsis on a line between them. */
GString *qf_link_take_errors (QfLink *self);
