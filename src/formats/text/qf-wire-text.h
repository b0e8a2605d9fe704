#pragma once

#include "qf-rules.h"

/* Reads and writes a wire in the board format: the pressed cell and then the tiles that it flips,
 * as in "2,3 1,2*2 1,3". */

/* Adds the wire in @text to @wires, for a board of @size with the holes and states of @rules.
 * Returns the number of its tiles, or −1 with a QF_ERROR_SYNTAX. */
int qf_wire_parse (const char *text, const QfRules *rules, QfSize size, QfWires *wires,
                   GError **error);
char *qf_wire_to_string (const QfWires *wires, QfCell cell);
