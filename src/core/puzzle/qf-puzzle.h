#pragma once

#include "qf-answer.h"
#include "qf-control.h"
#include "qf-explanation.h"
#include "qf-problem.h"
#include "qf-puzzle-table.h"
#include "qf-scene.h"
#include "qf-solution.h"
#include "qf-verdict.h"

extern const QfPuzzle qf_slikar;
extern const QfPuzzle qf_fliptile;

/* A NULL-terminated array of all puzzles. */
extern const QfPuzzle *const qf_puzzles[];

/* Returns NULL for an unknown @id. */
const QfPuzzle *qf_puzzle_find (const char *id);
/* Returns the name that the window shows, with the familiar title first: "Lights Out
 * (Fliptile)". */
char *qf_puzzle_dup_full_name (const QfPuzzle *self);
/* Returns NULL for an unknown @name. */
const QfGenerator *qf_puzzle_find_generator (const QfPuzzle *self, const char *name);

/* Solves @problem with its puzzle's solver, and logs the result. It may be slow, so call it on a
 * worker thread. Returns NULL only when cancelled. */
QfSolution *qf_solve (const QfProblem *problem, QfControl *control, GError **error);
