#pragma once

#include "qf-system.h"

/* For any rules, up to QF_RULES_MAX_SIDE. Fails only when cancelled. */
QfSystem *qf_system_new_eliminated (QfSize size, const QfRules *rules, QfControl *control,
                                    GError **error);
