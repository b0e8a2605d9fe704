#pragma once

#include "qf-scene.h"

/* One diagram of the All Answers view, with the answers that share it. The first two groups of a
 * scene are the problem itself and Quadflip's answer. Immutable once shared. */
typedef struct
{
  QfDiagram
      *diagram; /* includes the marks; the title names the answers, as in "ben, wei and 3 more" */
  QfDiagram *plain; /* the painting without marks, or NULL */
  char *summary;    /* the short text under the diagram; empty for the problem */

  /* NULL for the first two groups. */
  QfVerdict *verdict;
  GArray *ids; /* of guint: the answers in this group, in their original order */
  char *names; /* the names of all answers in the group */
  char *error; /* shown instead of the diagram if the answers are unreadable; or NULL */
} QfAnswerGroup;

#define QF_PROBLEM_GROUP 0
#define QF_OWN_GROUP 1
#define QF_FIRST_ADDED_GROUP 2

/* An answer to sort into a group. The pointers are borrowed. */
typedef struct
{
  guint id;
  const char *name;
  const QfAnswer *answer;
  const QfVerdict *verdict;
} QfJudgedAnswer;

/* Groups the answers that have the same cells and the same verdict, in order of first appearance.
 * @comparison gives the problem, the solution and whether marks are hidden. Returns an array of
 * QfAnswerGroup, or NULL if cancelled. */
GPtrArray *qf_group_answers (const QfComparison *comparison, const QfJudgedAnswer *answers,
                             guint n_answers, QfControl *control, GError **error);

/* Adds the All Answers view to @self, which must not be shared yet. @own is a scene of Quadflip's
 * answer, possibly @self, and @added comes from qf_group_answers(). */
void qf_scene_set_groups (QfScene *self, const QfScene *own, GPtrArray *added);

gboolean qf_answer_group_contains (const QfAnswerGroup *self, guint id);
/* A headline for all added answers of a scene, such as "2 of 6 answers are right". */
char *qf_scene_dup_groups_headline (const QfScene *self);
