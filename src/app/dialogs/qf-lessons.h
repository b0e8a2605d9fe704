#pragma once

#include "qf-puzzle.h"

/* What the guide says and shows, as data. Every text is untranslated, and every list ends with a
 * blank entry. */

#define QF_LESSON_MAX_PICTURES 4

/* A picture is a recipe for a real scene, so it cannot disagree with the solver. Grids are rows of
 * digits parted by slashes, and a dash is a hole. */
typedef struct
{
  const char *cells;
  const char *caption; /* NULL for the verdict on the answer, or else the solution's headline */
  QfView view;         /* side by side stands for its left side, the clean grid */
  const char *answer;  /* NULL for Quadflip's own */
  gboolean stepping;
  int step;
  QfRules rules;
} QfPicture;

typedef struct
{
  const char *title;
  const char *text;
  QfPicture pictures[QF_LESSON_MAX_PICTURES + 1];
} QfLesson;

typedef struct
{
  QfMark mark;
  const char *name;
  const char *meaning;
} QfMarkNote;

typedef struct
{
  const QfPuzzle *puzzle;
  const QfLesson *lessons;
  const QfMarkNote *marks;
} QfChapter;

extern const QfChapter qf_chapters[];

/* Solves, so it belongs on a worker. The diagram's title is the caption. NULL when cancelled. */
QfDiagram *qf_picture_develop (const QfPicture *self, const QfPuzzle *puzzle, QfControl *control,
                               GError **error);
