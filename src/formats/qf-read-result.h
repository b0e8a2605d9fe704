#pragma once

#include "qf-notation.h"
#include "qf-photo.h"
#include "qf-puzzle.h"

typedef enum
{
  QF_FORMAT_TEXT, /* the judge format, or the board format for custom rules */
  QF_FORMAT_PBM,
  QF_FORMAT_PNG,
  QF_FORMAT_OTHER_PICTURE, /* can be read, but not written */
  QF_FORMAT_DOCUMENT,      /* holds answers too; see qf-document-file.h */
} QfFormat;

/* The result of reading a file. The grid is within the limits, but its size may not suit its
 * puzzle. */
typedef struct
{
  QfFormat format;
  const QfPuzzle *puzzle; /* named by the header or by holes; NULL if the file does not say */
  gboolean has_header;    /* if FALSE, the size was inferred from the lines; tell the user */
  gboolean may_be_board;  /* read as SLIKAR, but its one number may be the side of a square board */
  gboolean made_board;    /* converted by qf_read_result_make_board() */
  QfGrid *cells;          /* for a photo, the result of the default threshold */
  QfNotation guessed;     /* the guessed symbols, if any; ask the user what they mean */
  char beside_dashes;     /* if the text has only dashes and one other symbol, that symbol; or 0 */
  QfRules rules;          /* holes, goal and so on; the result owns their grids */
  QfPhoto *photo;         /* for a picture with greys or colours, or NULL */
  gboolean
      lossy; /* saving the cells to the same file would lose something, such as a title or greys */
  QfContents *contents; /* everything in a .quadflip document, or NULL for other formats */
} QfReadResult;

void qf_read_result_free (QfReadResult *self);

/* Reinterprets a grid that was read as SLIKAR as a square Fliptile board. */
void qf_read_result_make_board (QfReadResult *self);

/* Creates the problem, using @puzzle if the file named no puzzle. Fails with QF_ERROR_USAGE if
 * @puzzle is NULL too, and with QF_ERROR_SIZE if the grid would have to be padded, cropped or
 * scaled first. */
QfProblem *qf_read_result_to_problem (const QfReadResult *self, const QfPuzzle *puzzle,
                                      GError **error);

/* Applies the user's choices to a result whose symbols were guessed. @meanings has the state of
 * each symbol, or QF_MEANS_HOLE. Returns a new result. */
#define QF_MEANS_HOLE (-1)
QfReadResult *qf_read_result_assign_symbols (const QfReadResult *self, const int *meanings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfReadResult, qf_read_result_free)
