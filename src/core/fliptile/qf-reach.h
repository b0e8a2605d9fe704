#pragma once

#include "qf-rules.h"

/* A flip's “reach”: which tiles it changes, and how that is written in files and on the command
 * line. */

/* Returns @tiles + @times × @turns, modulo @states. @times may be negative. */
QfGrid *qf_tiles_add (const QfGrid *tiles, const QfGrid *turns, int times, int states);
/* The cells whose values differ. */
QfGrid *qf_tiles_compare (const QfGrid *a, const QfGrid *b);
/* The values of @a in the cells where they are greater than in @b, and 0 elsewhere. */
QfGrid *qf_tiles_find_higher (const QfGrid *a, const QfGrid *b);

/* The amount by which flipping @cell changes each tile. Holes never change, and nothing does if
 * @cell cannot be flipped. */
QfGrid *qf_reach_of_cell (const QfRules *rules, QfSize size, QfCell cell);

/* TRUE if no flip changes any tile, as on a wired board that has no wires yet. */
gboolean qf_reach_is_empty (const QfRules *rules, QfSize size);

/* A lower bound on the number of flips that can change @n_tiles tiles. */
gint64 qf_reach_count_least_flips (const QfRules *rules, QfSize size, gint64 n_tiles);

/* The total change of each tile after all of @flips are made. */
QfGrid *qf_reach_of_flips (const QfRules *rules, const QfGrid *flips);

/* Reads a name such as "knight" or a pattern such as "010/111/010". @drawn receives the pattern,
 * or NULL for a name. Fails with QF_ERROR_SYNTAX. */
gboolean qf_reach_parse (const char *text, QfReach *reach, QfGrid **drawn, GError **error);
char *qf_reach_to_string (const QfRules *rules);
