#pragma once

#include "qf-section.h"

/* The sidebar's page of rules. Each change is an undo step. */
#define QF_TYPE_RULES_PANEL (qf_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (QfRulesPanel, qf_rules_panel, QF, RULES_PANEL, QfSection)
