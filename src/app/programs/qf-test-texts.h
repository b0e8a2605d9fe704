#pragma once

#include <adwaita.h>

#include "qf-attempt.h"
#include "qf-build.h"

/* The input, output and errors of a run, as text that can be copied. */
#define QF_TYPE_TEST_TEXTS (qf_test_texts_get_type ())
G_DECLARE_FINAL_TYPE (QfTestTexts, qf_test_texts, QF, TEST_TEXTS, AdwBin)

/* Shows the @refusal if there is one, and else the @attempt, with the errors of its @sanitized run.
 * Each may be NULL. */
void qf_test_texts_show (QfTestTexts *self, const QfAttempt *attempt, const QfAttempt *sanitized,
                         const QfBuild *refusal);
/* When the texts are shown without the table, adds a Back button for the action "results.back". */
void qf_test_texts_set_alone (QfTestTexts *self, gboolean alone);
