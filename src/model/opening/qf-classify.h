#pragma once

#include "qf-open-result.h"

/* Decides what the user wants to open, and reads it. Everything that is chosen, dropped, pasted or
 * named on the command line goes through here. */

/* A request has files, a stream, or both. With both, the stream is an answer. */
typedef struct
{
  QfOpenSource source;
  GPtrArray *files; /* of GFile; never NULL */
  GInputStream *stream;
  char *stream_name;
  const QfPuzzle *puzzle; /* for QF_SOURCE_TABLE: the puzzle of a grid that names none */
  /* TRUE if the request came from Add Answer or a drop on the sidebar. Any text is then an answer,
   * even a malformed one, unless it comes with an input, a folder, a program, a picture or a
   * document. */
  gboolean wants_answers;

  QfProblem *current; /* the problem in the window */
  gboolean has_grid;  /* FALSE for the untouched blank document, which has no outputs */
} QfOpenRequest;

/* The caller fills in the other fields, and the request then owns them. */
QfOpenRequest *qf_open_request_new (QfOpenSource source);
void qf_open_request_free (QfOpenRequest *self);
/* Sets the last two fields from the document in the window. */
void qf_open_request_set_document (QfOpenRequest *self, QfDocument *document);
/* For a progress message: “Opening “a.in””. */
char *qf_open_request_describe (const QfOpenRequest *self);

/* Does blocking I/O. Never returns NULL: a failure is a result of the kind QF_OPEN_ERROR. */
QfOpenResult *qf_classify (const QfOpenRequest *request, QfControl *control);
/* Like qf_classify(), but for one file of a folder. A grid that names no puzzle is read as
 * @puzzle. */
QfOpenResult *qf_classify_grid_file (GFile *file, const QfPuzzle *puzzle, QfControl *control);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfOpenRequest, qf_open_request_free)
