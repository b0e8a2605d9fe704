#pragma once

#include "qf-section.h"

/* The headline with its sentences, and the progress of a slow job. */

#define QF_TYPE_SUMMARY (qf_summary_get_type ())
G_DECLARE_FINAL_TYPE (QfSummary, qf_summary, QF, SUMMARY, QfSection)
