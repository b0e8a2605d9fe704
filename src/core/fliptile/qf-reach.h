#pragma once

#include "qf-rules.h"

/* The geometry of a flip, and its spelling in files and on the command line. */

/* The tiles that flipping @cell turns: never a hole, and none at all if @cell is one. */
QfGrid *qf_reach_of_cell (const QfRules *rules, QfSize size, QfCell cell);

/* No flip turns more tiles than this. */
int qf_reach_get_most (const QfRules *rules, QfSize size);

/* The tiles that end up turned once every cell of @flips has been flipped. */
QfGrid *qf_reach_of_flips (const QfRules *rules, const QfGrid *flips);

/* Reads a name such as "knight" or a pattern such as "010/111/010". @drawn receives the pattern,
 * or NULL for a name. Fails with QF_ERROR_SYNTAX. */
gboolean qf_reach_parse (const char *text, QfReach *reach, QfGrid **drawn, GError **error);
char *qf_reach_to_string (const QfRules *rules);
