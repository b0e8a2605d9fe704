#pragma once

#include "qf-rules.h"

/* The geometry of a flip, and its spelling in files and on the command line. */

/* @tiles with @times each amount of @turns added, modulo @states. @times may be negative. */
QfGrid *qf_tiles_add (const QfGrid *tiles, const QfGrid *turns, int times, int states);
/* The cells whose values differ. */
QfGrid *qf_tiles_compare (const QfGrid *a, const QfGrid *b);
/* What @a has in the cells where it has more than @b. */
QfGrid *qf_tiles_find_higher (const QfGrid *a, const QfGrid *b);

/* The tiles that flipping @cell turns, each with its amount: never a hole, and none at all if
 * @cell cannot be pressed. */
QfGrid *qf_reach_of_cell (const QfRules *rules, QfSize size, QfCell cell);

/* TRUE if no flip turns anything, as when no wire has been taught yet. */
gboolean qf_reach_is_untaught (const QfRules *rules, QfSize size);

/* The fewest flips that could even touch @n_tiles tiles. */
gint64 qf_reach_count_least_flips (const QfRules *rules, QfSize size, gint64 n_tiles);

/* How far each tile ends up turned once every cell of @flips has been flipped. */
QfGrid *qf_reach_of_flips (const QfRules *rules, const QfGrid *flips);

/* Reads a name such as "knight" or a pattern such as "010/111/010". @drawn receives the pattern,
 * or NULL for a name. Fails with QF_ERROR_SYNTAX. */
gboolean qf_reach_parse (const char *text, QfReach *reach, QfGrid **drawn, GError **error);
char *qf_reach_to_string (const QfRules *rules);
