#pragma once

#include "qf-rules.h"

/* A wire as the board format spells it: the pressed cell, then its tiles, as in "2,3 1,2*2 1,3". */

/* Adds it to @wires, which belong to a board of @size with the holes and states of @rules. Returns
 * the number of its tiles, or −1 with a QF_ERROR_SYNTAX. */
int qf_wire_parse (const char *text, const QfRules *rules, QfSize size, QfWires *wires,
                   GError **error);
char *qf_wire_to_string (const QfWires *wires, QfCell cell);
