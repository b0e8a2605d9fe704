#pragma once

#include "qf-puzzle.h"

/* The text and pictures of the guide, as data. All text is untranslated, and every list ends with
 * an entry of zeros. */

#define QF_LESSON_MAX_PICTURES 4

/* A picture is made by the real solver, so it is always correct. Grids are rows of digits separated
 * by slashes, and a dash is a hole. */
typedef struct
{
  const char *cells;
  const char *caption; /* if NULL, the answer's verdict or the solution's headline is used */
  QfView view;         /* QF_VIEW_SIDE_BY_SIDE means only its left pane, the unmarked grid */
  const char *answer;  /* NULL to show the solver's answer */
  gboolean stepping;
  int step;
  QfRules rules;
} QfLessonPicture;

typedef struct
{
  const char *title;
  const char *text;
  QfLessonPicture pictures[QF_LESSON_MAX_PICTURES + 1];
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
} QfGuideChapter;

extern const QfGuideChapter qf_chapters[];

/* Runs the solver, so call this on a worker thread. The diagram's title is the caption. Returns
 * NULL if cancelled. */
QfDiagram *qf_lesson_picture_make_diagram (const QfLessonPicture *self, const QfPuzzle *puzzle,
                                           QfControl *control, GError **error);
