#pragma once

#include "qf-notation.h"
#include "qf-photo.h"
#include "qf-puzzle.h"

typedef enum
{
  QF_FORMAT_TEXT, /* the judge format, or the board format where there are other rules */
  QF_FORMAT_PBM,
  QF_FORMAT_PNG,
  QF_FORMAT_OTHER_PICTURE, /* read, but not written */
  QF_FORMAT_DOCUMENT,      /* holds answers too; see qf-document-file.h */
} QfFormat;

/* What a file held. Its size is within the limits, but may not be one that its puzzle has. */
typedef struct
{
  QfFormat format;
  const QfPuzzle *puzzle; /* named by the header or by holes; NULL if the file does not say */
  gboolean has_header;    /* if not, the lines gave the size, and the person is to be told it */
  gboolean may_be_board;  /* read as SLIKAR, but its one number may be the side of a square board */
  gboolean made_board;    /* it was then taken as such a board */
  QfGrid *cells;          /* for a photo, at the default threshold */
  QfNotation guessed;     /* if it has states, the cells only number these symbols: ask first */
  char beside_dashes;     /* where holes have just one symbol beside them, that one; or 0 */
  QfRules rules;          /* its grids belong to the reading */
  QfPhoto *photo;         /* for a picture with more than black and white in it, or NULL */
  gboolean lossy;         /* writing the cells back would lose something: a title, greys */
  QfContents *contents;   /* all that a document holds, or NULL for any other format */
} QfReading;

void qf_reading_free (QfReading *self);

/* Takes a grid that was read as SLIKAR as a square Fliptile board instead. */
void qf_reading_make_board (QfReading *self);

/* @puzzle is used if the file named none. Fails with QF_ERROR_USAGE if that is NULL too, and with
 * QF_ERROR_SIZE if the grid would have to be padded, cropped or scaled first. */
QfProblem *qf_reading_to_problem (const QfReading *self, const QfPuzzle *puzzle, GError **error);

/* For a reading whose notation was guessed: the same with each symbol in the state that @meanings
 * gives it, or made a hole by QF_MEANS_HOLE. */
#define QF_MEANS_HOLE (-1)
QfReading *qf_reading_interpret (const QfReading *self, const int *meanings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfReading, qf_reading_free)
