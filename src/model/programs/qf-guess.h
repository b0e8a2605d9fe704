#pragma once

#include "qf-puzzle.h"

/* The puzzle that the program at @path gives away by its name or its words, or NULL. For a folder,
 * it is what most of its programs say. Blocks. */
const QfPuzzle *qf_guess_puzzle (const char *path);

typedef void (*QfGuessedFunc) (gpointer owner, const char *path, const QfPuzzle *puzzle);

/* The same as a job of @owner's. */
void qf_guess_puzzle_later (const char *path, QfGuessedFunc done, gpointer owner);
