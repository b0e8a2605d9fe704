#pragma once

#include "qf-system.h"

/* The linear system for any rules, up to QF_RULES_MAX_SIDE, solved by elimination. Fails only when
 * cancelled. */
QfSystem *qf_system_new_eliminated (QfSize size, const QfRules *rules, QfControl *control,
                                    GError **error);
