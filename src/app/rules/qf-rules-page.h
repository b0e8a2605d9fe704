#pragma once

#include "qf-section.h"

/* The sidebar's page of rules. Each change is an undo step. */
#define QF_TYPE_RULES_PAGE (qf_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (QfRulesPage, qf_rules_page, QF, RULES_PAGE, QfSection)
